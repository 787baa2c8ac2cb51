"""Changes to a tactic that are worth a trial: each alters some answer in the survey, and no two alike."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, product, zip_longest
from math import ceil, floor, log10
from typing import Any

import numpy as np

from rulewright.analysis.tuning.clauses import USUAL, Clause, Feature, Tactic, figure
from rulewright.analysis.tuning.features import Reading
from rulewright.analysis.tuning.survey import Asked, Survey

#: New weights for some clauses. A weight of 0 takes a clause out.
Move = Tactic
#: A value for each case and each answer.
Column = np.ndarray[Any, Any]
_Tests = tuple[tuple[Feature, ...], Column]
_CUTS = ("at most", "above")
_MOST_CUTS, _MOST_WORDS = 7, 8
#: A question's clauses have to fit into one expression.
_ROOM, _ROOM_FOR_A_WEIGHT = 3000, 60
#: So many ways to put a test on a choice are looked at for each that is wanted.
_MOST_TRIES = 400


def propose(
    survey: Survey, tactic: Tactic, tried: set[Clause], most: int, random: np.random.Generator
) -> list[Move]:
    """The plainest come first, and those not `tried` before the rest. Questions take turns."""
    tables = {key: _Table(key, asked, tactic) for key, asked in survey.questions.items() if asked.cases}
    plain = {key: list(table.plain()) for key, table in tables.items()}
    met = [key for key in tables if survey.met[key]]
    # What is never taken may pay only together with another change: loading a gun, and then firing it.
    openers = [
        move
        for key in met
        if tables[key].sort in ("action", "trigger") and not survey.taken[key]
        for move in plain[key]
        if min(move.values()) > 0
    ]
    followers = [move for key in tables if not survey.taken[key] for move in plain[key]]
    pairs = [
        (one | other, next(iter(other)).key not in met)
        for one, other in product(openers, followers)
        if next(iter(one)).key != (key := next(iter(other)).key) and (key not in met or other in openers)
    ]
    shuffled = [pairs[place] for place in random.permutation(len(pairs))]
    together = (move for move, _ in sorted(shuffled, key=lambda pair: not pair[1]))

    def new_first(moves: Iterator[Move]) -> Iterator[Move]:
        old = []
        for move in moves:
            if tried.issuperset(move):
                old.append(move)
            else:
                yield move
        yield from old

    upkeep = [
        move
        for (action, name, condition), _ in survey.given.most_common()
        if action in met and (move := _upkeep(tables, action, name, condition)) and move.keys() - tactic
    ]
    upkeep = list(islice(new_first(iter(upkeep)), max(most // 6, 1)))
    simple = list(_in_turn(plain[key] for key in met))
    fresh = [move for move in simple if not tried.issuperset(move)][: most * 2 // 3]
    again = iter([simple[place] for place in random.permutation(len(simple)) if simple[place] not in fresh])
    detailed = _in_turn(new_first(tables[key].conditional(random)) for key in met)
    shifted = _in_turn(new_first(tables[key].shifted()) for key in met)
    room: Counter[str] = Counter()

    def fits(move: Move) -> bool:
        for clause in move:
            features = filter(None, [*clause.tests, clause.amount])
            room[clause.key] += _ROOM_FOR_A_WEIGHT + sum(len(each.text) for each in features)
        return all(room[clause.key] < _ROOM for clause in move)

    fits(tactic)
    others = _in_turn([detailed, again, detailed, together, detailed, shifted])
    return list(islice(filter(fits, islice(chain(upkeep, fresh, others), 4 * most)), most))


def _upkeep(tables: dict[str, "_Table"], action: str, name: str, condition: str) -> Move:
    """Take an action while someone lacks the condition that it gives them, and pick one who lacks it.

    Neither half pays alone: an action is scored for its usual pick, which matters only if it is taken.
    """
    move = tables[action].favouring_lack(name, condition)
    choice = tables.get(f"{action}.{name}")
    return move | choice.favouring_lack("it", condition) if move and choice else move


def _in_turn(sources: Any) -> Iterator[Move]:
    return filter(None, chain.from_iterable(zip_longest(*sources)))


def _shares(tests: list[tuple[Feature, ...]]) -> list[float]:
    """All the cuts of one number, on one side, get as many turns as any other test."""
    cuts = [each[-1][1:4] if each and each[-1].relation in _CUTS else None for each in tests]
    about = [cut or place for place, cut in enumerate(cuts)]
    counts = Counter(about)
    return [1 / counts[each] for each in about]


def rounded(weight: float, digits: int = 2) -> float:
    return float(f"{weight:.{digits}g}")


def _rounded_up(weight: float) -> float:
    unit = 10.0 ** floor(log10(weight))
    return rounded(ceil(weight / unit) * unit)


class _Table:
    """The cases of one question side by side. The last answer of each is its rival."""

    def __init__(self, key: str, asked: Asked, tactic: Tactic) -> None:
        self.key, self.sort, self._asked = key, asked.sort, asked
        self._tactic, width = tactic, max(len(case.scores) for case in asked.cases) + 1
        self._scores = np.full((len(asked.cases), width), -np.inf)
        self._own = np.zeros(self._scores.shape, bool)
        for row, case in enumerate(asked.cases):
            self._scores[row, : len(case.scores)], self._own[row, : len(case.scores)] = case.scores, True
            # A tie with a pass or with `none` is lost.
            self._scores[row, -1] = -np.inf if case.rival is None else case.rival + 1e-9
        self._seen = {self._answers(self._scores)}
        #: Tests and amounts that are about the candidate of a choice, and those about the situation.
        self._traits: list[tuple[tuple[Feature, ...], Feature | None, Column]] = [((), None, self._own * 1.0)]
        self._situations: dict[bytes, _Tests] = {}
        for place, reading in enumerate(asked.readings):
            self._take_in(reading, [row[place] for case in asked.cases for row in case.values])
        if self.sort != "trigger" and all(clause.key != key for clause in tactic):
            self._traits.append(((), USUAL, np.where(self._own, self._scores, 0)))

    def _take_in(self, reading: Reading, values: list[Any]) -> None:
        doubtful = [name for name in reading.needs if name in self._asked.doubtful and self._is_thing(name)]
        guards = tuple(Feature(f"{name} != none", name, "", "is not", "none") for name in doubtful)
        known = [each for each in values if each is not None]
        if not known or (len(known) < len(values) and not guards and reading.sort != "entry"):
            return
        of_it = "it" in reading.needs
        if reading.sort == "number" and (of_it or self.sort in ("number", "whole")):
            self._traits.append((guards, reading.feature, self._column([each or 0 for each in values])))
        for test, holds in sorted(_tests(reading, known), key=lambda each: each[0].relation == "is not"):
            column = self._column([each is not None and holds(each) for each in values])
            if not column.any() or (column == self._own).all():
                continue
            if not of_it:
                # Of situations that come to the same, the first is the simplest to say, and stands for all.
                self._situations.setdefault(column.tobytes(), ((*guards, test), column))
            elif test.relation not in ("is not", "lacks", "above"):  # A weight below 0 does for those.
                self._traits.append(((*guards, test), None, column))

    def _is_thing(self, name: str) -> bool:
        return hasattr(dict(self._asked.subjects)[name], "fields")

    def _column(self, values: list[Any]) -> Column:
        column = np.zeros(self._scores.shape)
        column[self._own] = values
        return column

    def _answers(self, scores: Column) -> bytes:
        return bytes((scores[:, 0] if self.sort in ("number", "whole") else scores.argmax(axis=1)).tobytes())

    def plain(self) -> Iterator[Move]:
        """Moves that hold in every situation. Amounts go first, as they say the most in the fewest words."""
        for tests, amount, column in sorted(self._traits, key=lambda trait: bool(trait[0]) and not trait[1]):
            if all(each.relation != "at most" for each in tests):
                yield from self._weighed(Clause(self.key, self.sort, tests, amount), column)

    def favouring_lack(self, name: str, condition: str) -> Move:
        """Enough to outweigh any score, also after another move has been adopted in the same race."""
        readings = (each for each in self._asked.readings if each.sort == "conditions")
        reading = next((each for each in readings if each.needs == (name,)), None)
        if not reading or name in self._asked.doubtful:
            return {}
        (has, _), (lacks, _) = _tests(reading, [[condition]])
        weight = _rounded_up(4 * max(float(np.ptp(self._scores[np.isfinite(self._scores)])), 1))
        test, sign = (lacks, 1) if self.sort == "action" else (has, -1)
        return {Clause(self.key, self.sort, (test,)): sign * weight}

    def shifted(self) -> Iterator[Move]:
        """Each clause of the tactic with one of its tests cut at another value."""
        known = [tests[-1] for tests, _ in self._situations.values()]
        known += [tests[-1] for tests, _, _ in self._traits if tests]
        for clause, weight in self._tactic.items():
            for old, new in product(clause.tests, known) if clause.key == self.key else ():
                if old.relation in _CUTS and old[1:4] == new[1:4] and new not in clause.tests:
                    tests = tuple(new if each == old else each for each in clause.tests)
                    yield {clause._replace(tests=tests): weight, clause: 0}

    def conditional(self, random: np.random.Generator) -> Iterator[Move]:
        """Moves that hold in some situations only, in a random order."""
        situations = [*self._situations.values(), ((), self._own * 1.0)]
        traits = self._traits if self.sort != "action" else self._traits[:1]
        odds = np.outer(
            _shares([each[0] for each in situations]), _shares([each[0] for each in traits])
        ).ravel()
        for way in random.choice(len(odds), min(len(odds), _MOST_TRIES), replace=False, p=odds / odds.sum()):
            (when, holds), (tests, amount, column) = situations[way // len(traits)], traits[way % len(traits)]
            clause = Clause(self.key, self.sort, tuple(dict.fromkeys(when + tests)), amount)
            yield from self._weighed(clause, holds * column)

    def _weighed(self, clause: Clause, column: Column) -> Iterator[Move]:
        for weight in chain(self._weights(column), (-each for each in self._weights(-column))):
            if (answers := self._answers(self._scores + weight * column)) not in self._seen:
                self._seen.add(answers)
                weight = np.sign(weight) if self.sort == "trigger" else weight + self._tactic.get(clause, 0)
                yield {clause: rounded(weight, 3)}

    def _weights(self, column: Column) -> list[float]:
        """Enough to have its way nearly always, about half of the time, and where it takes least."""
        if self.sort in ("number", "whole"):
            usual = max(1, round(float(np.abs(self._scores[:, 0]).mean())))
            return sorted({1, 2, 3, 5, usual, 3 * usual}) if column.max() <= 1 and column.min() >= -1 else [1]
        if self.sort == "trigger":
            return [2]
        rows, best = np.arange(len(column)), self._scores.argmax(axis=1)
        gain = column - column[rows, best][:, None]
        open_ = (gain > 1e-9) & np.isfinite(self._scores)
        if not open_.any():
            return []
        needed = np.sort((self._scores[rows, best][:, None] - self._scores)[open_] / gain[open_])
        positive = needed[needed > 1e-6]
        least = positive[0] / 2 if len(positive) else 1 / np.median(gain[open_])
        steps = (2 * needed[int(0.9 * (len(needed) - 1))], 1.05 * np.median(needed), 1.05 * needed[0])
        return list(dict.fromkeys(_rounded_up(max(each, least, 1e-6)) for each in steps))


def _tests(reading: Reading, values: list[Any]) -> Iterator[tuple[Feature, Any]]:
    """Each test that the values suggest, with a function that works it out."""
    feature, text = reading.feature, reading.feature.text

    def both(
        yes: str, no: str, relations: tuple[str, str], value: str, holds: Any
    ) -> Iterator[tuple[Feature, Any]]:
        yield feature._replace(text=yes, relation=relations[0], value=value), holds
        yield feature._replace(text=no, relation=relations[1], value=value), lambda each: not holds(each)

    if reading.sort == "test":
        opposite = text.replace(" == ", " != ") if " == " in text else f"not {text}"
        yield from both(text, opposite, ("is", "is not"), "true", bool)
    elif reading.sort == "conditions":
        for word, _ in Counter(chain.from_iterable(values)).most_common(_MOST_WORDS):
            has = f"has({text.removesuffix('.conditions')}, {word})"
            yield from both(has, f"not {has}", ("has", "lacks"), word, lambda each, word=word: word in each)
    if reading.sort in ("word", "entry") or (text == "it" and reading.sort == "number"):
        same, other = ("is", "is not") if reading.sort == "entry" else ("==", "!=")
        for value, _ in Counter(values).most_common(_MOST_WORDS):
            word = value if isinstance(value, str) else figure(value)
            yes, no = f"{text} {same} {word}", f"{text} {other} {word}"
            yield from both(yes, no, ("is", "is not"), word, lambda each, value=value: each == value)
    if reading.sort == "number":
        cuts = sorted(set(values))[:-1]
        if len(cuts) > _MOST_CUTS:
            cuts = list(np.quantile(values, np.linspace(0.08, 0.92, _MOST_CUTS), method="lower"))
        for cut in dict.fromkeys(each if each == int(each) else rounded(each) for each in cuts):
            yes, no = f"{text} <= {figure(cut)}", f"{text} > {figure(cut)}"
            yield from both(yes, no, _CUTS, figure(cut), lambda each, cut=cut: each <= cut)
