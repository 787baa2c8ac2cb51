"""What `new` writes, for any front."""

import os
from pathlib import Path
from typing import NamedTuple

from rulewright.source import saving, shipped
from rulewright.starters import copies, examples

_USUAL_RULESET = "brawl"
_SCHEMA_FOLDER = ".rulewright"


class Starter(NamedTuple):
    #: The main file comes first.
    paths: list[Path]
    #: The id of a new house rule's trigger.
    rule: str


def write_starter(
    sort: str,
    path: Path,
    ruleset: str | None = None,
    house_rules: tuple[str, ...] = (),
    original: str | None = None,
) -> Starter:
    """`sort` is `house-rule`, `encounter` or `ruleset`. No file is ever overwritten."""
    _refuse_existing([path])
    rule = ""
    if original:
        texts = (copies.copy_encounter if sort == "encounter" else copies.copy_rules)(original, path)
    elif sort == "ruleset" and not (ruleset or house_rules):
        texts = {path: examples.ruleset(path)}
    else:
        base = examples.Base.load(ruleset or examples.game_of(house_rules) or _USUAL_RULESET, house_rules)
        text, rule = (
            (examples.encounter(base, path), "") if sort == "encounter" else examples.house_rule(base, path)
        )
        texts = {path: text}
    _write(texts, "encounter" if sort == "encounter" else "ruleset")
    return Starter(list(texts), rule)


def _refuse_existing(paths: list[Path]) -> None:
    for path in filter(os.path.lexists, paths):
        raise FileExistsError(f"{path} already exists, and is left as it is: pick another name")


def _write(texts: dict[Path, str], schema: str) -> None:
    """The schema goes beside the file, so that an editor finds it offline and wherever the folder goes."""
    _refuse_existing(list(texts))
    main, name = next(iter(texts)), f"{schema}.schema.json"
    texts = texts | {main: f"# yaml-language-server: $schema={_SCHEMA_FOLDER}/{name}\n{texts[main]}"}
    if not os.path.lexists(beside := main.parent / _SCHEMA_FOLDER / name):
        texts = {beside: (shipped.SCHEMAS / name).read_text(encoding="utf-8")} | texts
    for path, text in texts.items():
        saving.create(path, text)
