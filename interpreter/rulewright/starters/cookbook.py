"""Rules to start from: those of the manual's cookbook, and a bare trigger for any event."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.language.formatting import plain_words
from rulewright.rules.model import Event
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings
from rulewright.source.files import Files
from rulewright.source.writing import inline
from rulewright.starters.naming import title

_COOKBOOK = shipped.RULESETS.parent / "docs" / "cookbook.md"
_ROW = re.compile(r"^\| (.+?) \| \[([\w/-]+)\]\(.*?\) \|", re.MULTILINE)
_RECIPE = re.compile(r"^### (.+)\n(?:(?!#|```).*\n)*```yaml\n# (.+)\.yaml\n((?:(?!```).*\n)*)", re.MULTILINE)
_MOST_SAID = 3


class Recipe(NamedTuple):
    aim: str
    game: str
    stem: str
    about: str = ""
    #: Its YAML, unless it is the shipped house rule `GAME/STEM`.
    text: str = ""

    def named(self, path: Path) -> str:
        return self.text.replace("\nextends:", f"\nname: {inline(title(path))}\nextends:", 1)


def recipes() -> list[Recipe]:
    """A shipped house rule that the cookbook does not mention goes by its name."""
    manual, files = _COOKBOOK.read_text(encoding="utf-8"), Files(Findings())
    aims, found = {name: aim for aim, name in _ROW.findall(manual)}, []
    for name, path in shipped.named(shipped.house_rules).items():
        aim, about = aims.get(name, path.stem.replace("-", " ")), files.read(path).text("text")
        found.append(Recipe(aim[0].upper() + aim[1:], name.partition("/")[0], path.stem, about))
    for aim, stem, text in _RECIPE.findall(manual):
        if (game := re.search(r"^extends: (\w+)$", text, re.MULTILINE)) and game[1] in shipped.rulesets():
            said = re.search(r"^text: (.+)$", text, re.MULTILINE)
            found.append(Recipe(aim, game[1], stem, said[1] if said else "", text))
    return found


def trigger(event: Event, stage: str) -> dict[str, Any]:
    """One that only says that it fired, and shows how the event's fields are named."""
    moment = f"{'Instead of' if stage == 'instead' else stage.title()} {plain_words(event.name)}"
    said = ", ".join(f"{plain_words(name)} is {{{name}}}" for name in list(event.fields)[:_MOST_SAID])
    return {
        "text": "Say here what the rule does, in plain words.",
        stage: event.name,
        "effects": [{"say": ", ".join(filter(None, (moment, said))) + "."}],
    }
