"""A folder outside which no file is read or written, whatever a name or a link says.

The workbench sets one. It is kept in the environment, so that every process started afterwards has it too.
"""

import os
from pathlib import Path

from rulewright.source import shipped
from rulewright.source.diagnostics import Span, fault

_VARIABLE = "RULEWRIGHT_CONFINED_TO"


def confine(folder: Path) -> None:
    os.environ[_VARIABLE] = os.path.realpath(folder)


def is_confined() -> bool:
    return _VARIABLE in os.environ


def may_write(path: Path) -> bool:
    return not is_confined() or _leads_into(path, os.environ[_VARIABLE])


def may_read(path: Path) -> bool:
    return may_write(path) or _leads_into(path, shipped.RULESETS)


def check_readable(path: Path, name: str, at: Span) -> None:
    if not may_read(path):
        message = f"`{name}` is outside the folder that the workbench was started in"
        hint = "copy it into the folder, or start the workbench in one that holds both"
        raise fault(at, "outside-folder", message, hint)


def _leads_into(path: Path, folder: Path | str) -> bool:
    try:
        return Path(os.path.realpath(path)).is_relative_to(folder)
    except (OSError, ValueError):
        return False
