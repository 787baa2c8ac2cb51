"""The answers to a question that are worth weighing against each other."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from math import dist, hypot
from typing import Any

from rulewright.engine.questions import Question
from rulewright.engine.things import Combatant
from rulewright.language.limits import Refusal
from rulewright.play.typed_answers import listed, next_choice
from rulewright.rules.types import NUMBERS, POINT

#: While there are no more than this, an action is weighed once for each answer to its next choice.
_MOST_IN_DETAIL = 12
_GOLDEN = 0.618033988749895


def alternatives(whole: Question, begun: dict[str, Any]) -> tuple[list[Any], bool]:
    """Whole answers, the suggestion first; and whether the legal ones can be listed. A roll has just None.

    Any first few of them are spread over the list, so that squares come from all over a map.
    """
    if whole.sort in ("roll", "chance"):
        return [None], True
    asked = next_choice(whole, begun, _usual(whole)) if whole.sort == "action" else whole
    assert asked
    answers = _actions(whole, begun, asked) if whole.sort == "action" else _answers(asked)
    spread = sorted(range(len(answers)), key=lambda place: place * _GOLDEN % 1)
    return [answers[place] for place in spread], asked.options is not None


def _usual(question: Question) -> Any:
    with suppress(Refusal):
        return question.usual


def _actions(whole: Question, begun: dict[str, Any], asked: Question) -> list[Any]:
    ways = _further(whole, begun, asked)
    while (finer := _finer(whole, ways)) != ways:
        ways = finer
    return list(_completed(whole, ways))


def _finer(whole: Question, ways: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each with every answer to one more choice, unless that makes too many."""
    finer = []
    for way in ways:
        part = next_choice(whole, way, _usual(whole))
        finer += _further(whole, way, part) if part and part.options else [way]
        if len(finer) > _MOST_IN_DETAIL:
            return ways
    return finer


def _further(whole: Question, begun: dict[str, Any], asked: Question) -> list[dict[str, Any]]:
    if asked is whole:
        usual = _usual(whole)
        first = usual.offer.name if usual else "pass"
        return [{"action": name} for name in sorted(whole.options or (), key=first.__ne__)]
    return [{**begun, asked.name: each} for each in _answers(asked)]


def _completed(whole: Question, ways: list[dict[str, Any]]) -> Iterator[Any]:
    """With the other choices as tactics make them. One that they cannot complete is left out."""
    for way in ways:
        with suppress(Refusal):
            while part := next_choice(whole, way, _usual(whole)):
                way = {**way, part.name: part.suggested}
            yield way if len(way) > 1 else way["action"]


def _answers(question: Question) -> list[Any]:
    suggested = []
    with suppress(Refusal):
        suggested = list(_legal(question, [question.suggested]))
    others: Iterable[Any] = listed(question) or ()
    if question.about is POINT and question.options is None:
        others = _points(question)
    elif question.about in NUMBERS and question.options is None:
        usual = _usual(question) or 0
        others = _legal(question, [usual + step for step in (1, -1, 2, -2, 5, -5, usual, -usual)])
    return list({str(each): each for each in [*suggested, *others]}.values())


def _legal(question: Question, answers: Iterable[Any]) -> Iterator[Any]:
    for each in answers:
        with suppress(Refusal):
            yield question.spell(question.accept(each))


def _points(question: Question) -> Iterator[Any]:
    """Where others stand, and about as far as is legal in each of eight directions."""
    fight, who = question.fight, question.who
    position, battlemap = fight.scene.ruleset.report.position, fight.scene.map
    if not (position and position.type is POINT and isinstance(who, Combatant)):
        return
    x, y = here = who[position.name]
    others = [each[position.name] for each in fight.combatants if each is not who]
    farthest = max((dist(here, each) for each in others), default=0)
    for across, down in filter(any, product((1, -1, 0), repeat=2)):
        lengths = (farthest * 0.8**step / hypot(across, down) for step in range(16))
        points: Iterator[Any] = ((round(x + across * each), round(y + down * each)) for each in lengths)
        if battlemap:
            points = map(
                battlemap.grid.centre, map(battlemap.grid.square_at, filter(battlemap.grid.holds, points))
            )
        yield from filter(None, [next(_legal(question, dict.fromkeys(points)), None)])
    yield from _legal(question, others)
