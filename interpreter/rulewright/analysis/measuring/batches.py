"""Plays batches of compiled fights, and notes how each ends."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, filterfalse
from operator import sub
from typing import Any

from rulewright.analysis.measuring.asking import MOST_RUNS
from rulewright.analysis.measuring.totals import GRAIN, ArmTotals, Failure, Figure, Figures, Sums, Totals
from rulewright.compiler.program import compile_fight
from rulewright.compiler.runtime import Queries
from rulewright.encounters.encounter import Encounter
from rulewright.engine.state import State
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL
from rulewright.source.diagnostics import RulesError

#: A figure's value in each fight of a batch. Those of `bytes` are all 0 or 1.
Columns = dict[Figure, Sequence[int]]
#: Of one fight: its winners or else whether it ended, its rounds, the tests, the measures, the newcomers.
_Ending = tuple[Any, ...]


def seed_of(seed: int, run: int) -> int:
    """Each seed has a stretch of fights to itself. Runs count from 0."""
    return seed * MOST_RUNS + run


class _Failed(Exception):
    """Its arguments are the place in the batch, and the diagnostics."""


class CompiledArm:
    def __init__(self, encounter: Encounter, measures: dict[str, Term]) -> None:
        self.encounter, self.measures = encounter, measures
        self.cast = [(side.id, member.id) for side in encounter.scene.sides for member in side.members]
        report = encounter.ruleset.report
        self.states = list(report.states)
        #: Whoever fails this test counts as a loss.
        self.survives = report.survives or next(iter(report.states.values()), None)
        if self.survives and "inherited" not in (text := self.survives.span.text):
            # It is often one of the states, and then need not be tested twice.
            self.survives = next(
                (each for each in report.states.values() if each.span.text == text), self.survives
            )
        self.tests = list(dict.fromkeys(filter(None, [*report.states.values(), self.survives])))
        self.fight = compile_fight(encounter.scene, [*self.tests, *measures.values()])

    def play(self, seed: int, runs: range) -> tuple[ArmTotals, Columns]:
        fight, limit, totals, size = self.fight, self.encounter.rounds, ArmTotals(), len(self.cast)
        tests, measures = self.tests, list(self.measures.values())
        endings: list[_Ending] = []
        before, mapped = list(fight.fired), self.encounter.scene.map
        fallen: list[list[tuple[str, tuple[float, float]]]] = []

        # This is all that a fight pays for being measured: the counting is done by the batch.
        def observe(ended: State, ask: Queries) -> _Ending:
            cast = ended.combatants
            if mapped and self.survives:
                lost = filterfalse(ask[self.survives], cast)
                fallen.append([(who.side.id, ended.ground.at(who)) for who in lost])
            return (
                tuple([side.id for side in ended.winners]) or ended.ended,
                ended.round,
                [bytes(map(ask[test], cast)) for test in tests],
                [ask[measure](None) for measure in measures],
                cast[size:],
            )

        try:
            for each in range(seed_of(seed, runs.start), seed_of(seed, runs.stop)):
                endings.append(fight.play(each, limit, observe))
        except RulesError as error:
            raise _Failed(len(endings), error.diagnostics) from None

        outcomes, rounds, passed, measured, newcomers = (
            [ending[part] for ending in endings] for part in range(5)
        )
        spawned: list[tuple[int, str, str, list[bool]]] = []
        for run, late in enumerate(newcomers):
            for place, who in enumerate(late, size):
                totals.names[who.id] = min(who.name, totals.names.get(who.id, who.name))
                spawned.append((run, who.side.id, who.id, [bool(each[place]) for each in passed[run]]))
        columns = self._outcomes(outcomes)
        totals.examples = {figure: runs[column.index(1)] for figure, column in columns.items() if 1 in column}
        totals.shared = sum(n for won, n in Counter(outcomes).items() if isinstance(won, tuple) and won[1:])
        totals.rounds.update(rounds)
        totals.falls.update(chain.from_iterable(fallen))
        totals.fired.update(dict(enumerate(map(sub, fight.fired, before))))
        columns[Figure("rounds")] = rounds
        columns |= self._fates(
            [b"".join(row[n][:size] for row in passed) for n in range(len(tests))], spawned, len(runs)
        )
        for place, (text, term) in enumerate(self.measures.items()):
            grain = grain_of(term)
            columns[Figure("measure", detail=text)] = [round(row[place] * grain) for row in measured]
        totals.figures = Figures({figure: _sums(column) for figure, column in columns.items()})
        return totals, columns

    def _outcomes(self, outcomes: list[tuple[str, ...] | bool]) -> Columns:
        won = [each if isinstance(each, tuple) else () for each in outcomes]
        return {
            **{
                Figure("wins", side): bytes([side in each for each in won])
                for side in (each.id for each in self.encounter.scene.sides)
            },
            Figure("draws"): bytes([each is True for each in outcomes]),
            Figure("unfinished"): bytes([each is False for each in outcomes]),
        }

    def _fates(
        self, passed: list[bytes], spawned: list[tuple[int, str, str, list[bool]]], runs: int
    ) -> Columns:
        if not self.survives:
            return {}
        size, survives = len(self.cast), self.tests.index(self.survives)
        lost = passed[survives].translate(bytes.maketrans(b"\0\1", b"\1\0"))
        columns: Columns = {}
        for place, (side, member) in enumerate(self.cast):
            columns[Figure("lost", side, member)] = lost[place::size]
            for state, results in zip(self.states, passed, strict=False):
                columns[Figure("state", side, member, state)] = results[place::size]
        late = defaultdict[Figure, bytearray](lambda: bytearray(runs))
        for run, side, member, holds in spawned:
            late[Figure("present", side, member)][run] = 1
            late[Figure("lost", side, member)][run] = not holds[survives]
            for state, held in zip(self.states, holds, strict=False):
                late[Figure("state", side, member, state)][run] = held
        columns |= {figure: bytes(column) for figure, column in late.items()}
        by_side = defaultdict(list)
        for figure, column in columns.items():
            if figure.what == "lost":
                by_side[Figure("losses", figure.side)].append(column)
        return columns | {side: list(map(sum, zip(*each, strict=True))) for side, each in by_side.items()}


def grain_of(measure: Term) -> int:
    return 1 if measure.type is BOOL else GRAIN


def _sums(column: Sequence[int]) -> Sums:
    return Sums.of({1: column.count(1)} if isinstance(column, bytes) else Counter(column))


def play_batch(arms: Sequence[CompiledArm], seed: int, runs: range, paired: bool) -> Totals:
    """The same runs of every arm."""
    totals, first, zeros = Totals([], len(runs)), None, bytes(len(runs))
    for place, compiled in enumerate(arms):
        try:
            arm, columns = compiled.play(seed, runs)
        except _Failed as failed:
            # A later arm may fail sooner, and which failure is told must not depend on the batches.
            played, diagnostics = failed.args
            totals.failure, runs = Failure(runs[played], place, diagnostics), runs[:played]
            continue
        totals.arms.append(arm)
        if first is None:
            first = columns
        elif paired and not totals.failure:
            for figure in first.keys() | columns.keys():
                old, new = first.get(figure, zeros), columns.get(figure, zeros)
                if old != new:
                    arm.differences[figure] = Sums.of(Counter(map(sub, new, old)))
    return totals
