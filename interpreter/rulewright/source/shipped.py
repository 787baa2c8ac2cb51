"""The rulesets and schemas that come with Rulewright."""

from collections.abc import Iterable
from pathlib import Path

from rulewright.source.diagnostics import Span

_PACKAGE = Path(__file__).resolve().parents[1]
_HOME = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

RULESETS = _HOME / "rulesets"
SCHEMAS = _HOME / "schemas"


def rulesets() -> list[str]:
    return sorted(path.parent.name for path in RULESETS.glob("*/ruleset.yaml"))


def house_rules(ruleset: str) -> dict[str, Path]:
    return _by_stem((RULESETS / ruleset).glob("house-rules/*.yaml")) if ruleset in rulesets() else {}


def encounters(ruleset: str) -> dict[str, Path]:
    return _by_stem((RULESETS / ruleset).glob("encounters/**/*.yaml")) if ruleset in rulesets() else {}


def home_of(path: Path | None) -> str | None:
    """The shipped ruleset in whose folder a file lies."""
    if path and RULESETS in path.parent.parents:
        return path.relative_to(RULESETS).parts[0]
    return None


def shown(path: Path | None) -> str | None:
    """A shipped file's name, without the folder in which Rulewright is installed."""
    return path.relative_to(_HOME).as_posix() if path and home_of(path) else None


def place(span: Span) -> str:
    return f"{shown(span.source.path) or span.source.name}:{span.line}"


def _by_stem(paths: Iterable[Path]) -> dict[str, Path]:
    return {path.stem: path for path in sorted(paths, key=lambda path: (len(path.parts), path))}
