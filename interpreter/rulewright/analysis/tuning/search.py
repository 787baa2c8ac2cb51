"""The search for a better tactic: races among many changes, CMA-ES on the weights, and then pruning.

Every comparison is on paired seeds, and whatever is picked as the best of many must win again on new ones.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from rulewright.analysis.measuring.asking import MOST_RUNS
from rulewright.analysis.measuring.batches import seed_of
from rulewright.analysis.measuring.dispatch import Dispatcher
from rulewright.analysis.tuning.clauses import Clause, Tactic
from rulewright.analysis.tuning.draft import Draft
from rulewright.analysis.tuning.moves import Move, propose, rounded
from rulewright.analysis.tuning.survey import Surveyor
from rulewright.analysis.tuning.trials import Program, Scores, Trial

Row = np.ndarray[Any, Any]
#: The search's fights are numbered from here, so that those of `simulate` are new to it.
FIRST_FIGHT = MOST_RUNS // 2
#: The shares of the budget. What is left is for pruning.
_RACING, _POLISHING = 0.72, 0.14
_FEWEST_RACES, _MOST_RACES, _FIGHTS_FOR_A_RACE = 2, 12, 30_000
#: A race has this many heats, and then a final which costs as much as two.
_HEATS, _FINALISTS = 3, 6
#: How many of the side's questions are noted before a race.
_SURVEYED = 800
_FEWEST_FIGHTS, _MOST_FIGHTS = 8, 20
_MOST_POLISHED, _POPULATION, _GENERATIONS = 10, 12, 8
#: In standard errors: the gain that lets a move in, the loss that keeps a clause, and the gain of the whole.
_TO_ADOPT, _TO_KEEP, _TO_BELIEVE = 1.5, 1.0, 2.0
#: In wins. Less than this is not worth a line, however sure.
_LEAST_GAIN = 0.003


def better(new: Row, old: Row, errors: float) -> bool:
    gains = new - old
    return bool(gains.mean() > max(_LEAST_GAIN, errors * gains.std() / np.sqrt(len(gains))))


def wins(scores: Row) -> int:
    return int((scores >= 1).sum())


class Search:
    """`tactic` is the best so far at every moment, so a search may be cut short."""

    def __init__(
        self, draft: Draft, seed: int, budget: int, dispatcher: Dispatcher, advanced: Callable[[int], object]
    ) -> None:
        """`advanced` is told of each so many more fights."""
        self.draft, self._seed, self._budget = draft, seed, budget
        self._dispatcher, self._advanced = dispatcher, advanced
        self._random, self._next = np.random.default_rng(seed % 2**64), FIRST_FIGHT
        self._tried: set[Clause] = set()
        self.tactic: Tactic = {}
        self.played = 0
        #: Fights played so far, with the wins and the fights in the latest trial of the best tactic.
        self.history: list[tuple[int, int, int]] = []

    def run(self) -> None:
        races = min(_FEWEST_RACES + self._budget // _FIGHTS_FOR_A_RACE, _MOST_RACES)
        near_misses: list[Move] = []
        for _ in range(races):
            near_misses = self._race(int(self._budget * _RACING / races), near_misses)
        self._polish(int(self._budget * _POLISHING), near_misses)
        self._prune(int(self._budget * (1 - _RACING - _POLISHING)))

    def consider(self, other: Tactic, fights: int, on_a_tie: bool) -> None:
        """Take up a tactic from elsewhere, as far as it fits these rules, if it is the better one."""
        program = Program.of(self.draft, [*other, *self.tactic])
        other = {clause: weight for clause, weight in other.items() if clause in program.places}
        if other != self.tactic:
            own, theirs = self._trial(program, [self.tactic, other], self._fresh(fights))
            if not better(own, theirs, _TO_ADOPT) if on_a_tie else better(theirs, own, _TO_ADOPT):
                self.tactic = other

    def _fresh(self, fights: int) -> range:
        self._next += max(fights, 2)
        return range(self._next - max(fights, 2), self._next)

    def _trial(self, program: Program, tactics: Sequence[Tactic], fights: range) -> Row:
        trial, scores = Trial(program, list(map(program.weights, tactics)), self._seed, fights), Scores([])
        self._dispatcher.run(trial, range(len(tactics) * len(fights)), self._advanced, scores)
        self.played += scores.runs
        return scores.table(len(tactics))

    def _settle(self, tactic: Tactic, scores: Row) -> None:
        self.tactic = tactic
        self.history.append((self.played if self.history else 0, wins(scores), len(scores)))

    def _race(self, budget: int, near_misses: list[Move]) -> list[Move]:
        """Successive halving: each heat gives fewer moves more fights. Gives those that just missed."""
        draft, a_heat, surveyed = self.draft, budget // (_HEATS + 2), self._fresh(100)
        encounter = draft.load(draft.document(draft.expressions(self.tactic)))
        seeds = range(seed_of(self._seed, surveyed.start), seed_of(self._seed, surveyed.stop))
        survey = Surveyor(encounter, draft.side.id, draft.tactic).play(seeds, min(budget // 10, _SURVEYED))
        self._advanced(0)
        most = max(a_heat // int(np.clip(a_heat // 100, _FEWEST_FIGHTS, _MOST_FIGHTS)), _FINALISTS)
        moves = propose(survey, self.tactic, self._tried, most, self._random)
        moves += [each for each in near_misses if each not in moves]
        program = Program.of(draft, [*self.tactic], [clause for move in moves for clause in move])
        moves = [each for each in moves if program.holds(each) and program.holds(self.tactic)]
        self._tried.update(clause for move in moves for clause in move)

        def made(move: Move) -> Tactic:
            weights = self.tactic | move
            return {
                each: weights[each]
                for each in sorted(weights, key=program.places.__getitem__)
                if weights[each]
            }

        gains, count = np.zeros(len(moves)), len(moves)
        for heat in range(1, _HEATS + 1) if count > _FINALISTS else ():
            fights = self._fresh(a_heat // (len(moves) + 1))
            table = self._trial(program, [self.tactic, *map(made, moves)], fights)
            gains += (table[1:] - table[0]).sum(axis=1)
            places = round(count * (_FINALISTS / count) ** (heat / _HEATS))
            kept = _varied(moves, np.argsort(-gains, kind="stable").tolist(), places)
            moves, gains = [moves[place] for place in kept], gains[kept]

        fights, missed = self._fresh(2 * a_heat // (_FINALISTS + 1)), []
        (best,) = self._trial(program, [self.tactic], fights)
        if not self.history:
            self._settle(self.tactic, best)
        for move in moves:
            (scores,) = self._trial(program, [made(move)], fights)
            if better(scores, best, _TO_ADOPT):
                self.tactic, best = made(move), scores
            elif better(scores, best, 0):
                missed.append(move)
        self._settle(self.tactic, best)
        return missed

    def _polish(self, budget: int, near_misses: list[Move]) -> None:
        """All the weights together, each as a multiple of what it was. The near misses start from nothing."""
        from cmaes import CMA

        units = {clause: weight for move in (self.tactic, *near_misses) for clause, weight in move.items()}
        units |= self.tactic
        free = [each for each in units if each.sort not in ("trigger", "whole") and units[each]][
            :_MOST_POLISHED
        ]
        if len(free) < 2:
            return
        program = Program.of(self.draft, [*self.tactic, *free])
        free = [each for each in free if each in program.places]

        def made(point: Row) -> Tactic:
            # Even a small weight breaks ties, so there has to be a way to reach none at all.
            weights = {
                each: rounded(x * units[each]) * (x > 0.2)
                for each, x in zip(free, point.tolist(), strict=True)
            }
            return {clause: weight for clause, weight in (self.tactic | weights).items() if weight}

        start = np.array([float(each in self.tactic) for each in free])
        optimiser = CMA(start, 0.5, seed=int(self._random.integers(2**32)), population_size=_POPULATION)
        for _ in range(_GENERATIONS):
            points = [optimiser.ask() for _ in range(_POPULATION)]
            fights = self._fresh(int(0.8 * budget / _GENERATIONS / _POPULATION))
            table = self._trial(program, list(map(made, points)), fights)
            optimiser.tell(list(zip(points, (-table.mean(axis=1)).tolist(), strict=True)))
        old, new = self._trial(program, [self.tactic, made(optimiser.mean)], self._fresh(budget // 10))
        self._settle(*(made(optimiser.mean), new) if better(new, old, _TO_ADOPT) else (self.tactic, old))

    def _prune(self, budget: int) -> None:
        """Takes out each clause, or else its tests, if they are not missed; and then all, if that is not."""
        if not self.tactic:
            return
        simpler = {clause: _simpler(clause) for clause in reversed(self.tactic)}
        program = Program.of(
            self.draft, [each for clause in self.tactic for each in (*simpler[clause], clause)]
        )
        fights = self._fresh(budget // (2 + sum(1 + len(each) for each in simpler.values())))
        start, best = self._trial(program, [{}, self.tactic], fights)
        for clause, forms in simpler.items():
            if clause not in self.tactic:
                continue
            for form in (None, *(each for each in forms if each in program.places)):
                tactic = _replaced(self.tactic, clause, form)
                (scores,) = self._trial(program, [tactic], fights)
                if not better(best, scores, _TO_KEEP):
                    self.tactic, best = tactic, scores
                    break
        self._settle(*(self.tactic, best) if better(best, start, _TO_BELIEVE) else ({}, start))


def _varied(moves: list[Move], ranked: list[int], places: int) -> list[int]:
    """The best, but no more than half for one question while there are others: they are mostly one idea."""
    seen: Counter[str] = Counter()

    def crowded(place: int) -> bool:
        seen[key := next(iter(moves[place])).key] += 1
        return seen[key] > places // 2

    return sorted(ranked, key=crowded)[:places]


def _replaced(tactic: Tactic, old: Clause, new: Clause | None) -> Tactic:
    made: Tactic = {}
    for clause, weight in tactic.items():
        if kept := new if clause == old else clause:
            made[kept] = rounded(weight + made.get(kept, 0) * (kept.sort != "trigger"), 3)
    return {clause: weight for clause, weight in made.items() if weight}


def _simpler(clause: Clause) -> list[Clause]:
    """The same in every situation."""
    tests = tuple(each for each in clause.tests if each.subject == "it" or each.value == "none")
    tests = tests if clause.amount or any(each.subject == "it" for each in tests) else ()
    return [clause._replace(tests=tests)] if tests != clause.tests else []
