"""Tries many versions of a tactic on the same seeds. They are compiled together, with weights as options."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import thread_time
from typing import Any
from uuid import uuid4

import numpy as np

from rulewright.analysis.measuring.batches import CompiledArm, seed_of
from rulewright.analysis.measuring.jobs import Snapshot
from rulewright.analysis.measuring.totals import Totals
from rulewright.analysis.tuning.clauses import Clause, Tactic, adjustable, by_key
from rulewright.analysis.tuning.draft import Draft, DraftFiles
from rulewright.compiler.runtime import FAULTS
from rulewright.encounters.encounter import Changes, Encounter, load_encounter
from rulewright.rules.model import Field
from rulewright.rules.terms import Call
from rulewright.source.diagnostics import RulesError

#: A win scores this much, and a fight that breaks a rule or a limit scores `FAILED`. Up to `_MARGIN` more is
#: for survivors in a win, or for foes felled otherwise, which guides a side that always or never wins.
WIN, _MARGIN, FAILED = 200, 30, 255
_OPTION = "tuning_weight_{}"
_this_thread = threading.local()


def make_adjustable(option: Field, values: list[float], place: int) -> None:
    """From now on the option is what the list holds as a fight is set up."""
    option.value = Call(option.type, option.span, (), lambda _: values[place], "reads the fight")


class _Player:
    def __init__(self, encounter: Encounter, side: str, size: int) -> None:
        self._weights, self._side = [0.0] * size, side
        for place in range(size):
            make_adjustable(encounter.ruleset.options[_OPTION.format(place)], self._weights, place)
        self._arm = CompiledArm(encounter, {})

    def play(self, weights: list[float], seeds: range) -> bytes:
        fight, scores = self._arm.fight, bytearray()
        if self._weights != weights:
            self._weights[:] = weights
            fight.set_up_afresh()
        try:
            for seed in seeds:
                fight.run(seed, self._arm.encounter.rounds)
                fight.refuel()
                won = any(side.id == self._side for side in fight.winners)
                judged = [who for who in fight.combatants if (who.side.id == self._side) == won]
                survives = fight.queries[self._arm.survives] if self._arm.survives else bool
                good = sum(survives(who) == won for who in judged)
                scores.append(WIN * won + _MARGIN * good // max(1, len(judged)))
        except FAULTS:
            return bytes([FAILED]) * len(seeds)
        return bytes(scores)


@dataclass
class Program:
    """A tactic with room for many clauses, and all that a worker needs to compile it."""

    name: str
    changes: Changes
    files: Snapshot
    side: str
    #: The option of each clause, and of each key's gate.
    places: dict[Clause | str, int]
    gated: set[Clause]
    token: str = field(default_factory=lambda: uuid4().hex)

    @classmethod
    def of(cls, draft: Draft, settled: Sequence[Clause], tried: Sequence[Clause] = ()) -> "Program":
        """Few of the `tried` clauses are in use at once. One that the checker refuses is left out."""
        clauses = [each for each in dict.fromkeys([*settled, *tried]) if each.key in draft.starts]
        while True:
            gated, keys = set(clauses).difference(settled), by_key(clauses)
            adjusted: list[Clause | str] = [*clauses, *keys]
            places = {each: place for place, each in enumerate(adjusted)}
            names = {each: f"options.{_OPTION.format(place)}" for each, place in places.items()}
            weights, gates = (
                {each: names[each] for each in clauses},
                {each: names[each.key] for each in gated},
            )
            text = draft.document(
                {key: adjustable(draft.starts[key], own, weights, gates) for key, own in keys.items()},
                options={_OPTION.format(place): {"type": "number"} for place in places.values()},
            )
            try:
                encounter = draft.load(text)
            except RulesError as error:
                spans = [each.span for each in error.diagnostics if draft.is_about_it(each)]
                if not (
                    refused := {
                        place for span in spans for place in _weights_at(span.whole_line, span.column)
                    }
                ):
                    raise
                clauses = [each for each in clauses if refused.isdisjoint((places[each], places[each.key]))]
            else:
                program = cls(draft.name, draft.changes, draft.files(text), draft.side.id, places, gated)
                program.player(encounter)
                return program

    def holds(self, tactic: Tactic) -> bool:
        return all(clause in self.places for clause in tactic)

    def weights(self, tactic: Tactic) -> list[float]:
        weights = [0.0] * len(self.places)
        for clause, weight in tactic.items():
            weights[self.places[clause]] = weight
            weights[self.places[clause.key]] += clause in self.gated
        return weights

    def player(self, encounter: Encounter | None = None) -> _Player:
        """A process keeps the last one, so that it compiles once for any number of trials."""
        if getattr(_this_thread, "token", None) != self.token:
            encounter = encounter or load_encounter(
                self.name, self.changes, DraftFiles(self.files, self.changes)
            )
            _this_thread.player = _Player(encounter, self.side, len(self.places))
            _this_thread.token = self.token
        return _this_thread.player  # type: ignore[no-any-return]


def _weights_at(line: str, column: int) -> list[int]:
    """The weight whose clause has this place of a line, or else all that the line has."""
    pattern = _OPTION.format(r"(\d+)")
    return list(map(int, re.findall(pattern, line[:column])[-1:] or re.findall(pattern, line)))


@dataclass
class Scores(Totals):
    #: Each batch, by its first run.
    batches: dict[int, bytes] = field(default_factory=dict)

    def add(self, other: Totals) -> None:
        assert isinstance(other, Scores)
        super().add(other)
        self.batches |= other.batches

    def table(self, rows: int) -> np.ndarray[Any, Any]:
        """A row for each tactic, in wins. One that ever failed is worse than any other in every fight."""
        scores = np.frombuffer(b"".join(each for _, each in sorted(self.batches.items())), np.uint8)
        scores = scores.reshape(rows, -1)
        return np.where((scores == FAILED).any(axis=1, keepdims=True), -1.0, scores / WIN)


@dataclass
class Trial:
    """A job whose runs are each of the `fights` for the first weights, then for the second, and so on."""

    program: Program
    weights: list[list[float]]
    seed: int
    fights: range
    arms: tuple[()] = ()
    #: A fault, such as an action that is taken without end, may take long to meet again.
    _failed: set[int] = field(default_factory=set)

    def play(self, runs: range) -> Scores:
        player, size, scores = self.program.player(), len(self.fights), b""
        began = thread_time()
        for row in range(runs.start // size, (runs.stop - 1) // size + 1):
            own = self.fights[max(runs.start - row * size, 0) : runs.stop - row * size]
            seeds = range(seed_of(self.seed, own.start), seed_of(self.seed, own.stop))
            scores += (
                bytes([FAILED]) * len(own) if row in self._failed else player.play(self.weights[row], seeds)
            )
            if scores[-1] == FAILED:
                self._failed.add(row)
        return Scores([], len(runs), None, thread_time() - began, {runs.start: scores})
