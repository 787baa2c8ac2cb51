"""A job: all that a worker needs to play its share, the text of the files included."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from time import thread_time
from typing import Protocol

from rulewright.analysis.measuring.batches import CompiledArm, play_batch
from rulewright.analysis.measuring.totals import Totals
from rulewright.encounters.encounter import Changes, Encounter, load_encounter
from rulewright.maps.plan import Plan
from rulewright.rules.checker.conversions import fit
from rulewright.rules.checker.expressions import loose
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL, DICE, INT, NUMBER, UNKNOWN
from rulewright.source.diagnostics import Findings, RulesError, Span, fault
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Mapping, loose_scalar
from rulewright.source.shipped import home_of


@dataclass
class Snapshot:
    """Files as they were first read."""

    #: Where each path led, as it was asked for.
    places: dict[Path, Path] = field(default_factory=dict)
    texts: dict[Path, str] = field(default_factory=dict)
    #: What messages call each file, which would otherwise depend on a worker's folder.
    names: dict[Path, str] = field(default_factory=dict)
    maps: dict[Path, Plan] = field(default_factory=dict)


class SnapshotFiles(Files):
    """Reads from a snapshot, and adds to it whatever has to come from the disk."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(Findings(), snapshot.texts)
        self.snapshot, self.maps = snapshot, snapshot.maps

    def trusts(self, node: Mapping) -> bool:
        return bool(home_of(node.span.source.path))

    def has(self, path: Path) -> bool:
        return path in self.snapshot.places or super().has(path)

    def read(self, path: Path, named_at: Span | None = None) -> Mapping:
        place = self.snapshot.places.get(path)
        tree = super().read(place if place and place != real_path(path) else path, named_at)
        source = tree.span.source
        if source.path:
            self.snapshot.places.setdefault(path, source.path)
            self.snapshot.texts.setdefault(source.path, source.text)
            source.name = self.snapshot.names.setdefault(source.path, source.name)
        return tree


@dataclass(frozen=True)
class Arm:
    """One version of the encounter."""

    changes: Changes
    measures: tuple[str, ...]
    #: The value that it has of each setting that is swept.
    swept: dict[str, int]


class Playable(Protocol):
    """What can be shared out among workers. It has to pickle."""

    @property
    def arms(self) -> Sequence[object]: ...

    def play(self, runs: range) -> Totals: ...


@dataclass
class Job:
    name: str
    arms: list[Arm]
    snapshot: Snapshot
    seed: int
    #: Whether each arm is set against the first, fight by fight.
    paired: bool

    @cached_property
    def compiled(self) -> list[CompiledArm]:
        files, compiled = SnapshotFiles(self.snapshot), []
        for arm in self.arms:
            encounter = load_encounter(self.name, arm.changes, files.fresh())
            compiled.append(
                CompiledArm(encounter, {text: check_measure(text, encounter) for text in arm.measures})
            )
        return compiled

    def play(self, runs: range) -> Totals:
        compiled, began = self.compiled, thread_time()
        totals = play_batch(compiled, self.seed, runs, self.paired)
        totals.seconds = thread_time() - began
        return totals

    def __getstate__(self) -> dict[str, object]:
        """Compiled code does not travel: each process makes its own."""
        return {name: value for name, value in vars(self).items() if name != "compiled"}


def check_measure(text: str, encounter: Encounter) -> Term:
    findings = encounter.context.findings = Findings()
    node, scope = loose_scalar("--measure", text), encounter.scope.without_dice("a measure")
    term = loose(node, scope)
    with findings.caught():
        term = fit(term, NUMBER, scope) if term.type is DICE else term
    findings.raise_errors()
    if term.type is UNKNOWN:
        raise RulesError()
    if term.type not in (BOOL, INT, NUMBER):
        message = f"a measure is a number or a test, and this is {term.type.described}"
        raise fault(node.span, "wrong-type", message, "count it, or compare it with something")
    return term
