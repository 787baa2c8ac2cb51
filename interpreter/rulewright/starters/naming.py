"""What a new file calls itself and other files, as YAML."""

from pathlib import Path

from rulewright.source import shipped
from rulewright.source.files import real_path
from rulewright.source.writing import inline, path_from


def title(path: Path) -> str:
    return path.absolute().parent.name if path.stem == "ruleset" else path.stem


def reference(layer: Path, folder: Path) -> str:
    """How a file in a folder names another: by its shipped name, or else by a path that survives a move."""
    if name := shipped.name_of(layer):
        return name
    return inline(path_from(real_path(folder), layer).as_posix())
