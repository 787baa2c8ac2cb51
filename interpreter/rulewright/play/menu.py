"""A question as answers to point at, in groups, for a front that has buttons and a map."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from rulewright.engine.action_question import ActionChoice, ActionQuestion
from rulewright.engine.actions import Chosen, Offer
from rulewright.engine.answers import as_value, scripted
from rulewright.engine.questions import Question
from rulewright.engine.things import Thing
from rulewright.language.formatting import labels, plain_words, proper_name
from rulewright.language.operations import spoken
from rulewright.language.symbols import Counts
from rulewright.maps.grid import Point
from rulewright.play import wording
from rulewright.play.game import Game
from rulewright.play.standing import field_paying, resource_fields
from rulewright.play.typed_answers import candidates, listed, own_name, truth_word
from rulewright.rules.terms import Lookup
from rulewright.rules.types import BOOL, POINT

#: One die of up to so many sides is answered with a button for each.
_MOST_FACES = 20
_UNPRICED = "Other"


@dataclass(frozen=True)
class Option:
    #: For `Game.answer`.
    answer: Any
    label: str
    note: str = ""
    #: The figure or the point that it stands for.
    figure: str = ""
    point: Point | None = None
    suggested: bool = False


@dataclass(frozen=True)
class Menu:
    sort: Literal["action", "choice", "trigger", "chance", "roll"]
    #: The id and the name of whoever is asked.
    who: str
    asked: str
    title: str
    #: The action and the choices that are made so far.
    begun: str
    notes: list[str]
    #: In words; empty if there is none.
    suggestion: str
    #: The figure or the point that the suggestion is aimed at.
    aim: str | Point | None
    #: Under their headings. These say what they cost, where that differs.
    groups: dict[str, list[Option]] = field(default_factory=dict)
    #: What to type, where the answers are not all listed.
    wanted: str = ""
    wants_point: bool = False
    #: What symbol dice can show.
    symbols: list[str] = field(default_factory=list)

    @property
    def options(self) -> list[Option]:
        return [each for group in self.groups.values() for each in group]


def menu_of(game: Game) -> Menu:
    """Call it within `looking`, as everything here."""
    run, question, whole = game.run, game.pending, game.fight.pending
    assert question and whole
    begun, who = game.saved.begun, question.who
    notes = [question.text] if question.sort != "action" and question.name != "this" else []
    notes += [wording.occasion(run, question)] if question.sort != "action" and not begun else []
    notes += wording.costs(question)
    suggested = game.suggestion
    parts = list(suggested.values()) if isinstance(suggested, dict) else [suggested]
    points = (as_value(each, POINT) for each in parts if isinstance(each, list) and len(each) == 2)
    cast = {each.id for each in game.fight.combatants}
    return Menu(
        question.sort,
        who.id if who else "",
        proper_name(who.name) if who else "GM",
        _title(question),
        in_words(game, whole, begun) if begun else "",
        list(filter(None, notes)),
        "" if suggested is None else in_words(game, question, suggested),
        next((each for each in parts if isinstance(each, str) and each in cast), None) or next(points, None),
        _faces(question) if question.sort == "roll" else _groups(game, question),
        wording.wanted(run, question) if question.options is None else "",
        question.about is POINT,
        wording.symbols_on(run, question.about) if isinstance(question.about, Counts) else [],
    )


def _title(question: Question) -> str:
    what = "with what" if question.name == "this" else plain_words(question.name)
    if question.sort == "roll":
        return f"Roll {question.about} for {what}"
    return {"action": "What now?", "chance": f"Draw {what}"}.get(question.sort, f"{proper_name(what)}?")


def in_words(game: Game, question: Question, answer: Any) -> str:
    """As `Attack: shortbow, Oswin`."""
    named = wording.by_name(question, answer)
    first, *rest = named.items() if isinstance(named, dict) else [("", named)]
    words = [_word(game, key, value) for key, value in rest if value != "none"]
    head = _word(game, "", first[1])
    return f"{head[:1].upper()}{head[1:]}: {', '.join(words)}".removesuffix(": ")


def _word(game: Game, key: str, value: Any) -> str:
    text = wording.answer_text(value)
    if text.lstrip("-").replace(".", "").isdecimal() or text in ("yes", "no"):
        return f"{plain_words(key)} {text}".strip()
    name = wording.name_of(game.run, text)
    return plain_words(text) if name == text else name


def _faces(roll: Question) -> dict[str, list[Option]]:
    count, sides, bonus = (None if isinstance(roll.about, Counts) else roll.about.plain) or (0, 0, 0)
    if count != 1 or sides > _MOST_FACES:
        return {}
    return {"The die shows": [Option(str(face + bonus), str(face)) for face in range(1, sides + 1)]}


def _groups(game: Game, question: Question) -> dict[str, list[Option]]:
    suggested = game.suggestion["action"] if isinstance(game.suggestion, dict) else game.suggestion
    things, cast = candidates(question), set(game.fight.combatants)
    groups: dict[tuple[int, str], list[Option]] = {}
    answers = list(zip(listed(question) or (), wording.notes(game.run, question), strict=True))
    if isinstance(question, ActionQuestion):
        # A game's main actions are those with the most to choose: a weapon, a spell, a target.
        choices = {offer.name: len(offer.action.choices) for offer in question.open}
        answers.sort(key=lambda answer: choices.get(answer[0], 0) < 2)
    for label, note in answers:
        thing = things.get(label)
        word = truth_word(label) if question.about is BOOL else own_name(thing) or _word(game, "", label)
        point = as_value(label, POINT) if question.about is POINT and label != "none" else None
        option = Option(
            label,
            word[:1].upper() + word[1:],
            note.removeprefix(word).lstrip(".,").strip(),
            thing.id if thing and thing in cast else "",
            point,
            label == suggested or (isinstance(suggested, list) and point == as_value(suggested, POINT)),
        )
        groups.setdefault(_price(question, label), []).append(option)
    return {heading if len(groups) > 1 else "": group for (_, heading), group in sorted(groups.items())}


def _price(question: Question, label: str) -> tuple[int, str]:
    """A place among the groups, and a heading: what the first way of going through with this answer costs."""
    ruleset = question.fight.scene.ruleset
    resources, last = resource_fields(ruleset), (len(ruleset.combatant.fields), _UNPRICED)
    if isinstance(question, ActionQuestion):
        offer = next((each for each in question.open if each.name == label), None)
        chosen, most = Chosen(), 1
    elif isinstance(question, ActionChoice) and question.offer.action.cost and label != "none":
        offer, chosen, most = question.offer, (*question.chosen, question.accept(label)), len(resources)
    else:
        return last
    if not (offer and offer.action.cost) or (way := _first_way(offer, chosen)) is None:
        return last
    names, paid = offer.names(way), []
    for place, amount in offer.action.cost.prices:
        if (source := field_paying(place)) in resources and question.fight.evaluate(amount, names):
            key = spoken(question.fight.evaluate(place.key, names)) if isinstance(place, Lookup) else ""
            paid.append((resources.index(source), f"{plain_words(source.name)} {key}".strip()))
    paid = sorted(paid)[:most]
    return (paid[0][0], proper_name(" and ".join(name for _, name in paid))) if paid else last


def _first_way(offer: Offer, chosen: Chosen) -> Chosen | None:
    if len(chosen) == len(offer.action.choices):
        return chosen if offer.completes(chosen) else None
    ways = (_first_way(offer, (*chosen, each)) for each in offer.candidates(chosen))
    return next((each for each in ways if each is not None), None)


def aimed_at(game: Game, figure: str) -> dict[str, list[Option]]:
    """The actions on offer that can be aimed at a figure, with each thing that they can be taken with."""
    question, groups = game.pending, dict[str, list[Option]]()
    for offer in question.open if isinstance(question, ActionQuestion) else ():
        choices = offer.action.choices
        target = next((each for each in choices if each.type is game.fight.scene.ruleset.combatant), None)
        if target is None or offer.name not in question.options:  # type: ignore[union-attr, operator]
            continue
        for label, thing in _means(offer):
            wanted = {choices[0].name: label} if thing else {}
            wanted[target.name] = figure
            name = proper_name(thing.name if thing else offer.name)
            option = Option({"action": offer.name, **wanted}, name, "" if thing else offer.action.text)
            if offer.wanting(wanted).completes(hopeful=True):
                group = groups.setdefault(proper_name(offer.name) if thing else _UNPRICED, [])
                group += [option] * all(each.label != name for each in group)
    rest = groups.pop(_UNPRICED, [])
    return groups | ({_UNPRICED if groups else "": rest} if rest else {})


def _means(offer: Offer) -> Iterator[tuple[str, Thing | None]]:
    """The things that an action's first choice is among, if it is among things."""
    if getattr(offer.action.choices[0].type, "declared", False):
        among = offer.listed(())
        yield from zip(labels(among), among, strict=True)
    else:
        yield "", None


def free_move(game: Game) -> Offer | None:
    """Where an action is asked for, the first on offer that wants any point and nothing else."""
    for offer in game.pending.open if isinstance(game.pending, ActionQuestion) else ():
        match offer.action.choices:
            case [choice] if choice.type is POINT and choice.items is None:
                return offer
    return None


def answer_at(game: Game, point: Point) -> Any:
    """What a click on a square answers, legal or not; None if squares answer nothing just now."""
    if move := free_move(game):
        return {"action": move.name, move.action.choices[0].name: scripted(point)}
    return scripted(point) if game.pending and game.pending.about is POINT else None
