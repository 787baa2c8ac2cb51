"""Draws docs/fight.svg from what `rulewright run` prints in a terminal for the README's example."""

import re
import tempfile
from html import escape
from pathlib import Path

from click.testing import CliRunner

from rulewright.cli.main import rulewright

ROOT = Path(__file__).parent.parent
STYLES = {"1": 'font-weight="bold" fill="#fff"', "2": 'fill="#8b949e"', "36": 'fill="#56d4dd"'}


def picture():
    rule = re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "last-stand.yaml")).write_text(rule, encoding="utf-8")
        words = ["run", "warband/skirmish", "--with", str(path), "--seed", "3"]
        story = CliRunner().invoke(rulewright, words, color=True).output.splitlines()
    lines = story[: next(place for place, line in enumerate(story) if "Round 2" in line) - 1]
    rows = []
    for place, line in enumerate(lines):
        line = re.sub(
            r"\x1b\[(\d+)m(.*?)\x1b\[0m", lambda m: f"<tspan {STYLES[m[1]]}>{m[2]}</tspan>", escape(line)
        )
        rows.append(f'<text x="18" y="{30 + 18 * place}" xml:space="preserve">{line}</text>\n')
    size = f'width="760" height="{30 + 18 * len(lines)}"'
    font = 'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="13" fill="#d1d7e0"'
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>\n<rect {size} rx="8" fill="#151b23"/>\n'
    return f"{frame}{''.join(rows)}</svg>\n"


if __name__ == "__main__":
    (ROOT / "docs" / "fight.svg").write_text(picture(), encoding="utf-8")
