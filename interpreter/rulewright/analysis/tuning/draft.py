"""The house rule that holds a side's tuned tactic, and the encounter played with it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from rulewright.analysis.measuring.asking import PlanError
from rulewright.analysis.measuring.jobs import Snapshot, SnapshotFiles
from rulewright.analysis.tuning.clauses import Tactic, by_key, expression
from rulewright.analysis.tuning.starts import Starts
from rulewright.encounters.encounter import Changes, Encounter, load_encounter
from rulewright.language.formatting import in_a_row
from rulewright.rules.loading import load_ruleset
from rulewright.rules.model import BUILT_IN_TACTICS
from rulewright.rules.scene import Side
from rulewright.source import shipped, writing
from rulewright.source.diagnostics import Diagnostic, RulesError, suggest
from rulewright.source.files import real_path
from rulewright.source.nodes import Mapping, Scalar, loose_scalar

_LONGEST_LINE = 90


def side_of(encounter: Encounter, side: str) -> Side:
    sides = {each.id: each for each in encounter.scene.sides}
    if side not in sides:
        raise PlanError(f"there is no side `{side}`: {suggest(side, sides)}")
    return sides[side]


class DraftFiles(SnapshotFiles):
    """The draft is of our own making, so it skips the schema, which is slow for one with many options."""

    def __init__(self, snapshot: Snapshot, changes: Changes) -> None:
        super().__init__(snapshot)
        self._draft = snapshot.places[Path(changes.house_rules[-1])]

    def trusts(self, node: Mapping) -> bool:
        return node.span.source.path == self._draft or super().trusts(node)


class Draft:
    """It is read as if it were saved at `path`."""

    def __init__(
        self, name: str, changes: Changes, files: Snapshot, encounter: Encounter, side: str, path: Path
    ) -> None:
        """`encounter` is what the `name`, the `changes` and the `files` give."""
        self.name, self.encounter, self.path, self._files = name, encounter, path, files
        self.side = side_of(encounter, side)
        if real_path(path) in files.places.values():
            raise PlanError(f"{path} is one of the files of this fight, and would be lost: name another")
        names = (f"tuned_{number}" if number > 1 else "tuned" for number in count(1))
        self.tactic = next(each for each in names if each not in encounter.ruleset.tactics)
        self.changes = replace(
            changes,
            house_rules=(*changes.house_rules, str(path)),
            settings=(*changes.settings, f"{side}.tactic={self.tactic}"),
        )
        #: What the side's tactics say now, which the new one has to repeat.
        self._repeated: dict[str, str] = {}
        given = side_of(self.load(self.document({})), side).members
        #: The members who take up the side's tactic. The others have one of their own in the encounter.
        self.followers = [
            old for old, new in zip(self.side.members, given, strict=True) if new.tactic == self.tactic
        ]
        self.starts = Starts(encounter, self.side, self.followers)
        self._repeated = {key: self.starts[key].text for key in self.starts.keys}

    def files(self, text: str, onto: Snapshot | None = None) -> Snapshot:
        """Shipped files are left out, since a process that has read them need not do so again."""
        old = onto or self._files
        places = {asked: real for asked, real in old.places.items() if not shipped.is_shipped(real)}
        texts = {real: text for real, text in old.texts.items() if not shipped.is_shipped(real)}
        places[self.path], texts[real_path(self.path)] = real_path(self.path), text
        return Snapshot(places, texts, dict(old.names), old.maps)

    def load(self, text: str) -> Encounter:
        return load_encounter(self.name, self.changes, DraftFiles(self.files(text), self.changes))

    def is_about_it(self, found: Diagnostic) -> bool:
        return found.span.source.path == real_path(self.path)

    def expressions(self, tactic: Tactic) -> dict[str, str]:
        return {key: expression(self.starts[key], each, tactic) for key, each in by_key(tactic).items()}

    def document(self, expressions: dict[str, str], folds: bool = False, **sections: object) -> str:
        """`expressions` go over those that the side starts with. Unless it `folds`, each is on one line."""

        def scalar(text: str) -> Scalar:
            return replace(loose_scalar("", text), style=">" * (folds and len(text) > _LONGEST_LINE))

        tactic = {
            "text": f"How {self.side.name} plays best in {self.encounter.name}, as far as a search found."
        }
        written = {key: scalar(text) for key, text in (tactic | self._repeated | expressions).items()}
        head = {"format": self.encounter.format, "name": self.tactic}
        return writing.document({**head, **sections, "tactics": {self.tactic: written}}, {})

    def house_rule(self, tactic: Tactic) -> str:
        """The file to keep. It `extends` no more than it needs, so that it can be checked alone."""
        expressions = self.expressions(tactic)
        for layers in self._bases():
            text = self.document(expressions, folds=True, extends=layers if layers[1:] else layers[0])
            try:
                files = SnapshotFiles(self.files(text))
                load_ruleset(str(self.path), files=files, format=self.encounter.format, mentions=[])
            except RulesError:
                continue
            return text
        return self.document(expressions, folds=True)

    def _bases(self) -> Iterator[list[str]]:
        layers = [each for each in self.encounter.context.stack.layers if each.path]
        folder = real_path(self.path).parent
        names = {
            each: shipped.name_of(each.path) or writing.path_from(folder, each.path).as_posix()
            for each in layers
            if each.path
        }
        game = [names[each] for each in layers if not each.house_rule][-1:]
        yield game
        if more := [names[each] for each in layers if each.house_rule]:
            yield game + more

    def notes(self) -> Iterator[str]:
        if others := [each.name for each in self.side.members if each not in self.followers]:
            yield (
                f"Not tuned: {in_a_row(others)}. A `tactic` that the encounter gives to a member goes before "
                "the side's: take it out to tune that member too."
            )
        for tactic in BUILT_IN_TACTICS:
            if any(each.tactic == tactic for each in self.followers):
                yield f"A tactic cannot build on `{tactic}`, so the search started from each rule's `prefer`."
