"""Which files there are to lint, what each one is, and who names it."""

import os
import re
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Literal

from rulewright.rules.file_kinds import ENCOUNTER_KEYS, RULE_KEYS, SHARED_KEYS, sort_of
from rulewright.rules.merge import is_inherited
from rulewright.rules.on_demand import OnDemand
from rulewright.rules.resolution import Finder, Layer, beside
from rulewright.source import shipped
from rulewright.source.diagnostics import RulesError, Source, Span, did_you_mean, fault, nearest, suggest
from rulewright.source.files import SUFFIXES, Files, real_path, yaml_under
from rulewright.source.nodes import Mapping, as_list, loose_scalar, words

Sort = Literal["ruleset", "house rule", "encounter"]

_OUR_KEYS = (ENCOUNTER_KEYS | RULE_KEYS | SHARED_KEYS) - {"format"}
#: Other tools' files have these too, so alone they say nothing.
_COMMON_KEYS = {"$schema", "name", "text", "include", "extends", "script", "options", "seed"}
_KEY = re.compile(r"""^([ {]*)["']?([\w$-]+)["']? *:[ "']*(\d?)""", re.MULTILINE)
_LEVELS_UP, _MOST_NEIGHBOURS = 3, 1000


def files_named(name: str, files: Files) -> list[Path]:
    """The files that a path, a folder or a shipped name stands for."""
    at = Span(Source(name, ""))
    if os.path.isdir(name):
        if found := [path for path in yaml_under(Path(name)) if is_ours(path, files)]:
            return found
        hint = "expected `.yaml` files of rules or encounters, which begin with `format: 2`"
        raise fault(at, "missing-file", f"the folder `{name}` has no YAML files for Rulewright", hint)
    if name.lower().endswith(SUFFIXES) or os.path.lexists(name):
        return [Path(name)]
    known = {game: shipped.ruleset(game) for game in shipped.rulesets()}
    known |= shipped.named(shipped.encounters) | shipped.named(shipped.house_rules)
    if name in known:
        return [known[name]]
    beside_it = [name + suffix for suffix in SUFFIXES if os.path.isfile(name + suffix)]
    hint = did_you_mean(beside_it[0]) if beside_it else suggest(name, known)
    hint = hint if hint.meant else "expected a `.yaml` file, a folder, or a name from `rulewright list`"
    raise fault(at, "missing-file", f"there is no file, folder or shipped name `{name}`", hint)


def is_ours(path: Path, files: Files) -> bool:
    """Judged by the look of the text, since a file of ours may well be broken."""
    try:
        found = _KEY.findall(files.text(path))
    except RulesError:
        return False
    keys = {key: digit for indent, key, digit in found if len(indent) <= len(found[0][0])}
    ours = keys.keys() & _OUR_KEYS
    if keys.get("format"):
        return bool(ours - {"name"}) or len(keys) <= 3
    return bool(ours - _COMMON_KEYS) and 2 * len(ours) > len(keys)


class Neighbourhood:
    """The files being linted, and those that lie near them."""

    def __init__(self, files: Files, linted: Iterable[Path] = ()) -> None:
        self._files = files
        self._linted = list(linted)
        self._around = cache(self._list_around)

    def _list_around(self, folder: Path) -> list[tuple[Path, str]]:
        above = [Path(os.path.normpath(folder / ("../" * up))) for up in range(_LEVELS_UP + 1)]
        near = (path for up, each in enumerate(above) for path in yaml_under(each, deepest=int(up < 2)))
        texts = {}
        for path in dict.fromkeys([*self._linted, *islice(near, _MOST_NEIGHBOURS)]):
            try:
                texts[path] = self._files.text(path)
            except RulesError:
                continue
        return list(texts.items())

    def naming(self, path: Path, key: str) -> list[Path]:
        """The files that list this one under a key."""
        found: dict[Path, Path] = {}
        real = real_path(path)
        for other, text in self._around(path.parent):
            if path.name in text and key in text and (tree := self.tree(other)):
                lists = [
                    tree,
                    *(each for each in as_list(tree.get("house_rules")) if isinstance(each, Mapping)),
                ]
                names = [word for each in lists for word in words(each.get(key)) if path.name in word.text]
                if any(real_path(beside(name)) == real for name in names):
                    found.setdefault(real_path(other), other)
        return list(found.values())

    def tree(self, path: Path) -> Mapping | None:
        try:
            return self._files.fresh().read(path)
        except RulesError:
            return None

    def wholes(self, path: Path) -> list[Path]:
        """The files through which this one is checked: those that include it, or else itself."""
        found, waiting, seen = [], [path], {real_path(path)}
        for each in waiting:
            tree = self.tree(each)
            needed = {"format"} if each.stem == "ruleset" else {"format", "ruleset", "sides"}
            stands_alone = tree and tree.keys.keys() >= needed
            includers = [] if stands_alone else self.naming(each, "include")
            found += [] if includers else [each]
            waiting += [other for other in includers if real_path(other) not in seen]
            seen.update(map(real_path, includers))
        return found or waiting[-1:]

    def sort(self, path: Path) -> Sort:
        """A `ruleset` brings all its layers; a `house rule` does not say what it goes over."""
        files = self._files.fresh()
        if sort_of(files.read(path)) == "encounter":
            return "encounter"
        if words(files.read(path).get("extends")):
            return "ruleset"
        layer = Finder(files, outline=OnDemand().outline).ruleset(loose_scalar("the command line", str(path)))
        if layer.listed("extends") or shipped.home_of(layer.path) or path.stem == "ruleset":
            return "ruleset"
        if self.naming(path, "house_rules"):
            return "house rule"
        return "house rule" if _leans_on_others(layer) and not self.naming(path, "ruleset") else "ruleset"


def _leans_on_others(layer: Layer) -> bool:
    """Whether a layer has no order of play of its own, slips of the pen aside."""

    def entries(section: str) -> dict[str, Mapping]:
        sections = [part.section(section) for part in layer.parts]
        return {name: each.section(name) for each in sections for name in each.values}

    phases = entries("phases")
    named = [
        word
        for entry in (*phases.values(), *entries("actions").values())
        for key in ("steps", "follows", "precedes", "phase")
        for word in words(entry.get(key))
    ]
    foreign = [word for word in named if word.text not in phases and not nearest(word.text, phases)]
    if not phases or layer.listed("remove") or any(map(is_inherited, named)):
        return True
    if "round" in phases:
        return 2 * len(foreign) > len(named) > 1 or any(
            map(is_inherited, words(phases["round"].get("effects")))
        )
    return bool(foreign) or not (named or nearest("round", phases))
