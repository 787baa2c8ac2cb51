"""A job: all that a worker needs to play its share, the text of the files included."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from time import thread_time
from typing import Protocol

from rulewright.analysis.measuring.batches import CompiledArm, play_batch
from rulewright.analysis.measuring.snapshots import Snapshot as Snapshot
from rulewright.analysis.measuring.snapshots import SnapshotFiles as SnapshotFiles
from rulewright.analysis.measuring.totals import Totals
from rulewright.encounters.encounter import Changes, Encounter, load_encounter
from rulewright.rules.checker.conversions import fit
from rulewright.rules.checker.expressions import loose
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL, DICE, INT, NUMBER, UNKNOWN
from rulewright.source.diagnostics import Findings, RulesError, fault
from rulewright.source.nodes import loose_scalar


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
