"""Questions, answers and reasons in plain words, for any front to lay out."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from rulewright.encounters.run import Run
from rulewright.engine.action_question import ActionQuestion
from rulewright.engine.actions import Chosen
from rulewright.engine.questions import Question
from rulewright.engine.reasons import because
from rulewright.engine.things import Combatant, Thing
from rulewright.language.formatting import in_a_row, plain_words, shown, spelled
from rulewright.language.limits import Refusal
from rulewright.language.symbols import Counts
from rulewright.play.gm_commands import gist
from rulewright.play.recording import Difference
from rulewright.play.saved_game import Step, heading_of, is_hand
from rulewright.play.typed_answers import Names, candidates, listed, own_name, truth_word
from rulewright.reports.story import conditions_of, particulars
from rulewright.rules.model import Choice, Phase, Trigger
from rulewright.rules.terms import (
    Const,
)
from rulewright.rules.types import POINT
from rulewright.source import shipped

_MOST_NAMED = 15
RULES_CHANGED = "The rules or the answers have changed since this game was saved."


def answer_text(answer: Any) -> str:
    """An answer as it could be typed."""
    if isinstance(answer, dict) and "action" in answer:
        choices = ", ".join(f"{key}: {answer_text(part)}" for key, part in answer.items() if key != "action")
        return f"{answer['action']} ({choices})".removesuffix(" ()")
    if isinstance(answer, dict) and isinstance(faces := answer.get("faces"), list):
        return (" / " if faces and isinstance(faces[0], dict) else " ").join(map(answer_text, faces))
    if isinstance(answer, dict):
        return ", ".join(f"{count} {name}" for name, count in answer.items()) or "nothing"
    if isinstance(answer, list):
        return f"[{', '.join(map(_rounded, answer))}]"
    return truth_word(str(answer))


def _rounded(part: Any) -> str:
    try:
        return f"{round(float(part), 2) + 0.0:.12g}"
    except (TypeError, ValueError):
        return answer_text(part)


def name_of(run: Run, label: str) -> str:
    if thing := run.fight.by_id.get(label):
        return thing.name
    entry = run.encounter.ruleset.catalog.get(label)
    return entry.title if entry and entry.title else label


def state(run: Run, thing: Thing | None) -> str:
    if not isinstance(thing, Combatant):
        return ""
    report = run.encounter.ruleset.report
    told = [*particulars(thing, report.fields), *conditions_of(thing)]
    if report.position and report.position not in report.fields:
        told.append(f"{plain_words(report.position.name)} {shown(thing[report.position.name])}")
    return ", ".join(told)


def names(run: Run) -> Names:
    return Names(lambda label: name_of(run, label), [who.id for who in run.fight.combatants])


def objection(run: Run, refusal: Refusal) -> str:
    """Why an answer is not legal, and how whoever it names is doing."""
    named = (who for who in run.fight.combatants if refusal.message.startswith(f"`{who.id}`"))
    states = (
        f"{who.name}: {', '.join(filter(None, [plain_words(run.state(who)[0]), state(run, who)]))}"
        for who in named
    )
    return "\n".join([refusal.message, *states, refusal.hint])


def taken_back(run: Run, undone: Step | dict[str, Any]) -> str:
    if isinstance(undone, dict):
        choices = ", ".join(f"{key}: {answer_text(value)}" for key, value in undone.items())
        return answer_text(undone) if "action" in undone else choices
    period, who, name = undone.cue
    if is_hand(undone.answer):
        return f"the GM's hand, `{gist(undone.answer)}`"
    if undone.auto:
        return f"`auto` in {f'round {period}' if isinstance(period, int) else f'the {period}'}"
    whose = "the GM" if who == "gm" else name_of(run, who)
    return f"{whose}'s {plain_words(name)}: {answer_text(undone.answer)}"


def title(question: Question, begun: dict[str, Any]) -> str:
    who = question.who.name if question.who else "GM"
    what = "with what" if question.name == "this" else plain_words(question.name)
    if question.sort == "roll":
        what = f"roll {question.about} for {what}"
    elif question.sort == "chance":
        what = f"draw {what}"
    elif begun:
        what = f"{answer_text(begun)}: {what}"
    return f"{who[:1].upper()}{who[1:]}: {what}" + ("?" if question.sort != "roll" else "")


def by_name(question: Question, answer: Any) -> Any:
    """An answer, with the label of each thing that has a name of its own replaced by that."""
    if not isinstance(question, ActionQuestion) or not isinstance(answer, dict):
        return own_name(candidates(question).get(str(answer))) or answer
    offer, chosen = question.accept(answer)[0], Chosen()
    for _ in takewhile(lambda choice: choice.name in answer, offer.action.choices):
        chosen = (*chosen, offer.candidates(chosen)[0])
    things = {"this": offer.this} | {
        each.name: it for each, it in zip(offer.action.choices, chosen, strict=False)
    }
    return {key: own_name(things.get(key)) or value for key, value in answer.items()}


def notes(run: Run, question: Question) -> Iterator[str]:
    """A few words on each of the `listed` answers."""
    things = candidates(question)
    for label in listed(question) or ():
        yield ". ".join(filter(None, [own_name(things.get(label)), _note(run, question, label)]))


def _note(run: Run, question: Question, label: str) -> str:
    if isinstance(question, ActionQuestion):
        actions = (offer.action for offer in question.open if offer.name == label)
        entry = run.encounter.ruleset.catalog.get(label)
        return next((each.text for each in actions), "") or (entry.text if entry else "")
    if thing := run.fight.by_id.get(label):
        name = "" if thing.name.casefold() == plain_words(label).casefold() else thing.name
        return ", ".join(filter(None, [name, state(run, thing)]))
    entry = run.encounter.ruleset.catalog.get(label.partition("#")[0].rpartition(".")[2])
    return entry.text or entry.title if entry else ""


def occasion(run: Run, question: Question) -> str:
    """The event that is under way, which is what a reaction or a roll is about."""
    event = run.fight.bus.running
    if event and question.sort == "roll":
        event = event.parent
    if event is None or isinstance(event.event, Phase):
        return ""
    values = {name: value for name, value in event.fields.items() if value and name != "faces"}
    told = ", ".join(
        f"{plain_words(name)} {shown(value)}".removesuffix(" true") for name, value in values.items()
    )
    return f"During {plain_words(event.id).replace('.', ' ')}: {told}".rstrip(": ")


def wanted(run: Run, question: Question) -> str:
    if isinstance(question.source, Choice):
        valid = question.source.valid
        if question.about is POINT and question.fight.scene.map:
            return "Type a point of the map, as `x y`: across, then down."
        what = "a point, as `x y`" if question.about is POINT else question.about.described
        return f"Type {what}." + (f" It must meet `{valid.span.text}`." if valid else "")
    if not isinstance(question.about, Counts):
        bonus = question.about.plain[2] if question.about.plain else None
        if bonus == 0:
            what = "what the dice show, without any bonus"
        else:
            what = (
                f"the total {f'with the {bonus:+}' if bonus else f'of {question.about}'} and no other bonus"
            )
        return f"Type {what}; or `faces` and what each die shows."
    symbols = symbols_on(run, question.about)
    example = ", ".join(f"{count} {name}" for count, name in zip((2, 1), symbols, strict=False))
    return f"Type every symbol shown, as `{example}`, or `nothing`. These dice have {in_a_row(symbols)}."


def symbols_on(run: Run, pool: Counts) -> list[str]:
    dice = run.encounter.ruleset.dice
    faces = [face for name in pool.as_map() for face in dice.dice[name]]
    return [name for name in dice.Tally.names if any(name in face.symbols for face in faces)]


def costs(question: Question) -> Iterator[str]:
    for owner, place, amount, held in question.prices():
        source = f"{owner.name}'s {plain_words(place)}" if owner else f"`{place}`"
        yield f"Costs {shown(amount)} of {source} (now {shown(held)})."


def differs_from(run: Run, difference: Difference) -> str:
    (period, who, name), span = difference.cue, difference.span
    answer = f"{'the GM' if who == 'gm' else name_of(run, who)}'s {plain_words(name)}"
    where = f"{heading_of(period)}, {'at' if difference.error else 'after'} {answer}"
    return f"It would differ from {where} ({shipped.place(span)})."


def reasons(question: Question, suggestion: Any) -> Iterator[str]:
    source = question.source
    if isinstance(question, ActionQuestion):
        yield from dict.fromkeys(_offers(question))
    elif isinstance(source, Choice | Trigger):
        yield f"`{source.name}` is asked by {shipped.place(source.span)}."
        if isinstance(source, Trigger):
            events = " or ".join(f"`{event.name}`" for event in source.events)
            holds = f", and `{source.when.span.text}` holds" if source.when else ""
            yield f"It is offered {source.stage.replace('instead', 'instead of')} {events}{holds}."
        elif source.items:
            yield f"The answers are those of `{source.items.span.text}` that can be gone through with."
        if source.prefer and not isinstance(source.prefer.usual, Const) and suggestion is not None:
            tactic = question.who.tactic if question.who else ""
            prefer = source.prefer.by_tactic.get(tactic, source.prefer.usual).span.text
            yield f"The suggestion follows `{tactic if tactic in ('random', 'idle') else prefer}`."
    elif question.sort == "roll":
        yield f"The rules roll {question.about} here, under the name `{question.name}`."
    else:
        yield "More than one thing brings this action."


def _offers(acting: ActionQuestion) -> Iterator[str]:
    legal = acting.options
    for (offer, _), attempt in zip(acting.offers, acting.attempts(None), strict=True):
        held = offer.this is not None and offer.this is not acting.actor and offer.this.id != offer.name
        name = offer.name + (f" ({spelled(offer.this)})" if held else "")
        if attempt.verdict == "passed over":
            yield f"{name}: on offer; tactics score it {spelled(attempt.detail)}"
        elif offer.name in legal and offer in acting.open and offer.completes(hopeful=True):
            yield f"{name}: on offer, though tactics find no way to take it"
        else:
            yield f"{name}: not on offer: {because(attempt)}"
    offered = {offer.name for offer, _ in acting.offers}
    if others := list(dict.fromkeys(each.name for each in acting.phase.offers if each.name not in offered)):
        named = ", ".join(others) if len(others) <= _MOST_NAMED else f"{len(others)} other actions"
        yield f"not on offer, as {acting.actor.name} has nothing that brings them: {named}"
