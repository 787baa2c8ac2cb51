"""Plays a few fights in the engine, and notes what a side is asked: each answer's score and features."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from rulewright.analysis.tuning.clauses import Sort
from rulewright.analysis.tuning.features import Features, Reading, Subjects
from rulewright.encounters.encounter import Encounter
from rulewright.engine.action_question import ActionChoice, ActionQuestion
from rulewright.engine.actions import Chosen, Offer, Plan
from rulewright.engine.fight import Fight
from rulewright.engine.questions import Answerer, ChoiceQuestion, OpenQuestion, Question, TriggerQuestion
from rulewright.engine.things import Cell, Combatant, Names, Thing
from rulewright.language.limits import Refusal
from rulewright.rules.model import Choice, Rule
from rulewright.rules.terms import Var
from rulewright.rules.types import BOOL, INT, NUMBER, NUMBERS, Type
from rulewright.source.diagnostics import RulesError

#: A survey has at least so many fights, however few questions it needs. None is followed past so many rolls
#: and questions.
_FEWEST_FIGHTS, _LONGEST_FIGHT = 4, 1500
#: So many cases of a question are all noted. After that, ever fewer are.
_ALWAYS_NOTED = 30
_MOST_CANDIDATES = 12
#: In every other fight, the chance that an answer is picked at random, to meet what tactics never do.
_STRAYING = 0.2
#: In half of those, the chance that what can be used up is held back, to meet its later chances.
_SAVING = 0.7
#: The type and the value of each name.
Given = dict[str, tuple[Type, Any]]
_TYPES: dict[type, Type] = {bool: BOOL, int: INT, float: NUMBER}


class Case(NamedTuple):
    """One time that a question was asked."""

    #: The score of each answer that a clause can change, and the value of each reading for that answer.
    scores: list[float]
    values: list[list[Any]]
    #: The best of the answers that no clause of this key can change: another action, a pass, or `none`.
    rival: float | None


@dataclass
class Asked:
    sort: Sort
    subjects: Subjects
    readings: list[Reading]
    #: The subjects that may be `none`.
    doubtful: set[str]
    cases: list[Case] = field(default_factory=list)
    met: int = 0


@dataclass
class Survey:
    questions: dict[str, Asked] = field(default_factory=dict)
    #: In the fights without straying: how often each question was met, and each action or trigger taken.
    met: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    #: How often an action left a new condition on its actor or on someone chosen: the action, the name that
    #: it has for them, and the condition.
    given: Counter[tuple[str, str, str]] = field(default_factory=Counter)


class Surveyor(Answerer):
    def __init__(self, encounter: Encounter, side: str, tactic: str | None, exploring: bool = True) -> None:
        """It heeds those of the side who have the `tactic`, or all. Unless `exploring`, it only counts."""
        self._encounter, self._side, self._tactic = encounter, side, tactic
        self._features = Features(encounter) if exploring else None
        self._fight, self._survey, self._straying = Fight(encounter.scene), Survey(), False
        self._questions, self._saving = 0, False
        self._tried: set[str] = set()
        #: Those whom the side's last action was about, each with the conditions that they had before it.
        self._involved: list[tuple[str, str, Combatant, list[str]]] = []

    def play(self, seeds: range, enough: int) -> Survey:
        """It ends once the side has had `enough` questions."""
        self._random, fight = Random(seeds.start).random, self._fight
        for number, seed in enumerate(seeds):
            if self._questions >= enough and number >= _FEWEST_FIGHTS:
                break
            self._straying, left = bool(self._features and number % 2), _LONGEST_FIGHT
            self._saving = self._straying and number % 4 == 1
            self._involved = []
            # A fault is for the trials to find, and may come of straying.
            with suppress(RulesError):
                fight.reset()
                fight.start(seed, self._encounter.rounds)
                while fight.pending and (left := left - 1):
                    fight.consult([self])
        return self._survey

    def answer(self, question: Question) -> Any:
        who, answers = question.who, list[Any]()
        ours = who and getattr(who, "side", who).id == self._side and self._tactic in (None, who.tactic)
        if question.sort == "action":
            self._note_conditions_given()
        if ours and not question.draws:
            self._questions += 1
            with suppress(Refusal, RulesError), self._fight.looking():
                answers = self._note(question)
        untried = [each for each in answers if isinstance(each, Plan) and each.offer.name not in self._tried]
        if untried and self._straying:
            # A short survey might never stray to it, and so never see what it does.
            picked = untried[int(self._random() * len(untried))]
        elif answers and self._straying and self._random() < _STRAYING:
            picked = answers[int(self._random() * len(answers))]
        elif answers:
            picked = self._held_back(question, answers) if self._saving else question.usual
        else:
            return super().answer(question)
        if isinstance(picked, Plan):
            self._tried.add(picked.offer.name)
            self._involved = [
                (picked.offer.name, name, each, _conditions(each))
                for name, (_, each) in _at_hand(picked.offer.names(picked.chosen), picked.offer).items()
                if isinstance(each, Combatant)
            ]
            with suppress(Refusal, RulesError), self._fight.looking():
                for place in range(len(picked.chosen)):
                    self._action_choice(picked.offer, picked.chosen[:place])
        if picked and not self._straying and question.sort in ("action", "trigger"):
            self._survey.taken[picked.offer.name if isinstance(picked, Plan) else question.name] += 1
        return picked

    def _note_conditions_given(self) -> None:
        for action, name, who, before in self._involved:
            self._survey.given.update((action, name, each) for each in _conditions(who) if each not in before)
        self._involved = []

    def _held_back(self, question: Question, answers: list[Any]) -> Any:
        usual = question.usual
        rule = usual.offer.action if isinstance(usual, Plan) else question.source
        if not (usual and isinstance(rule, Rule) and (rule.limit or rule.cost) and self._random() < _SAVING):
            return usual
        if not isinstance(usual, Plan):
            return False
        others = [each for each in answers if each and each.offer.action is not rule]
        return max(others, key=lambda plan: plan.offer.score(plan.chosen), default=None)

    def _note(self, question: Question) -> list[Any]:
        """Gives the answers to stray among."""
        match question:
            case ActionQuestion():
                return self._actions(question)
            case ActionChoice():
                self._action_choice(question.offer, question.chosen)
            case TriggerQuestion():
                given = _at_hand(question.names)
                if asked := self._meet(question.name, "trigger", given, question.who, set(given)):
                    self._add(asked, [1 if question.usual else -1], [given], 0)
                return [False, True]
            case ChoiceQuestion() | OpenQuestion():
                given = _at_hand(question.names)
                items = question.items if isinstance(question, ChoiceQuestion) else []
                self._choice(question.name, question.choice, items, question.names, question.who, set(given))
                return items
        return []

    def _actions(self, question: ActionQuestion) -> list[Any]:
        plans = [Plan(offer, chosen) for offer in question.open if (chosen := offer.best()) is not None]
        scored = [(plan, float(plan.offer.score(plan.chosen))) for plan in plans]
        for name in dict.fromkeys(plan.offer.name for plan in plans):
            own = [(plan, score) for plan, score in scored if plan.offer.name == name]
            given = [_at_hand(offer.names(chosen), offer) for (offer, chosen), _ in own]
            if asked := self._meet(name, "action", given[0], question.actor, _optional(own[0][0].offer)):
                rival = max([0, *(score for plan, score in scored if plan.offer.name != name)])
                self._add(asked, [score for _, score in own], given, rival)
        return [*plans, None] if plans else []

    def _action_choice(self, offer: Offer, chosen: Chosen) -> None:
        choice = offer.action.choices[len(chosen)]
        items = [each for each in offer.candidates(chosen) if each is not None] if choice.items else []
        items = [each for each in items if offer.completes((*chosen, each))] if self._features else []
        names, key = offer.names(chosen), f"{offer.name}.{choice.name}"
        self._choice(key, choice, items, names, offer.actor, _optional(offer), offer)

    def _choice(
        self,
        key: str,
        choice: Choice,
        items: list[Any],
        names: Names,
        who: Thing | None,
        doubtful: set[str],
        offer: Offer | None = None,
    ) -> None:
        assert who
        given, prefer = _at_hand(names, offer), choice.prefer.of(who.tactic)

        def score(item: Any) -> float:
            return float(self._fight.evaluate(prefer, {**names, choice.it: item}))

        if choice.items is None:
            sort: Sort = "whole" if choice.type is INT else "number"
            if choice.type in NUMBERS and (asked := self._meet(key, sort, given, who, doubtful)):
                self._add(asked, [score(None)], [given], None)
        elif len(items) + choice.declines > 1:
            about = {"it": (choice.type, None), **given}
            if asked := self._meet(key, "choice", about, who, doubtful):
                if len(items) > _MOST_CANDIDATES:
                    best = max(range(len(items)), key=lambda place: score(items[place]))
                    places = {best, *(int(self._random() * len(items)) for _ in range(_MOST_CANDIDATES))}
                    items = [items[place] for place in sorted(places)]
                rows = [{**about, "it": (choice.type, each)} for each in items]
                self._add(asked, list(map(score, items)), rows, score(None) if choice.declines else None)

    def _meet(
        self, key: str, sort: Sort, given: Given, who: Thing | None, doubtful: set[str]
    ) -> Asked | None:
        """The question's record, if this case is to go into it."""
        self._survey.met[key] += not self._straying
        if not self._features:
            return None
        if key not in self._survey.questions:
            subjects = tuple((name, type_) for name, (type_, _) in given.items())
            name = next((name for name, (_, value) in given.items() if value is who), "")
            readings = self._features.readings(subjects, name)
            self._survey.questions[key] = Asked(sort, subjects, readings, doubtful - {name, "this", "bearer"})
        asked = self._survey.questions[key]
        asked.met += 1
        fits = asked.sort == sort and all(
            name in given and given[name][0] == type_ for name, type_ in asked.subjects
        )
        return asked if fits and self._random() * asked.met < _ALWAYS_NOTED else None

    def _add(self, asked: Asked, scores: list[float], rows: list[Given], rival: float | None) -> None:
        assert self._features
        values: list[list[Any]] = []
        for row in rows:
            given = {name: value for name, (_, value) in row.items()}
            same = {name for name in given if values and given[name] is rows[0][name][1]}
            values.append(
                [
                    values[0][place]
                    if values and same.issuperset(reading.needs)
                    else self._features.value(self._fight, reading, asked.subjects, given)
                    for place, reading in enumerate(asked.readings)
                ]
            )
        asked.cases.append(Case(scores, values, rival))


def _at_hand(names: Names, offer: Offer | None = None) -> Given:
    given: Given = {}
    # The bearer of an action is its actor.
    unwanted = ("", "it", "bearer") if offer else ("", "it")
    for key, value in names.items():
        if isinstance(value, Cell):
            given[key] = value.field.type, value.value
        elif isinstance(key, Var) and key.name not in unwanted and (type_ := _type_of(value)):
            given[key.name] = type_, value
    return given


def _conditions(who: Combatant) -> list[str]:
    return list(dict.fromkeys(dose.condition.name for dose in who.doses))


def _type_of(value: object) -> Type | None:
    return value.kind if isinstance(value, Thing) else _TYPES.get(type(value))


def _optional(offer: Offer) -> set[str]:
    return {each.name for each in offer.action.choices if each.optional}
