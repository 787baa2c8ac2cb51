"""What `play` shows in a terminal: a question, the help, and one thing's fields."""

from collections.abc import Iterator
from textwrap import fill, shorten
from typing import Any

from rulewright.encounters.run import Run
from rulewright.engine.questions import Question
from rulewright.engine.things import Combatant, Thing, carried
from rulewright.language.formatting import labels, plain_words, spelled
from rulewright.play import wording
from rulewright.play.gm_commands import FORMS, emittable, form_of, own_events
from rulewright.play.typed_answers import listed, numbered, own_name, truth_word
from rulewright.reports.terminal import pad, paint, width
from rulewright.rules.model import Ruleset
from rulewright.rules.types import BOOL

_WIDTH = 100
_MOST_LISTED = 60

_HELP = f"""\
Answer with a number, a name or the start of one. Enter takes the suggestion.
An action and its choices can go on one line. Put text in quotes if it looks like a command.
  undo       take back the last answer
  status     how everyone is doing; `status WHO` shows all of one's fields
  map        draw the map, if there is one
  why        why this is asked, and why each action is or is not on offer
  why RULE   each time that a rule was tried so far
  hint       the chance to win after each answer; `hint 20` plays on for 20 seconds, not 2
  auto       let tactics finish the round
  quit       stop here; the game is saved
The GM's hand:
  {FORMS["set"]}  (also `add` and `subtract`; no rule hears these)
  {FORMS["apply"]}
  {FORMS["clear"]}
  {FORMS["spawn"]}  (also `reinforce`)
  {FORMS["do"]}  (as a ruleset writes it)
  [emit] EVENT [VALUE ...] [FIELD=VALUE ...]  (the rules react; `help EVENT` gives its fields)"""


def help_text(ruleset: Ruleset, about: str) -> Iterator[str]:
    if event := emittable(ruleset).get(about):
        yield paint(f"  {form_of(event)}", bold=True)
        yield from map(wrapped, filter(None, [event.text]))
        for name, field in event.fields.items():
            yield wrapped(f"  {name}: {field.type.described}. {field.text}")
        return
    yield from _HELP.splitlines()
    if events := own_events(ruleset):
        yield wrapped(f"  The events: {', '.join(events)}")
    yield "Where an answer has a command's name, type its number, or `/` before the command."


def question_text(run: Run, question: Question, begun: dict[str, Any], suggestion: Any) -> Iterator[str]:
    whole = run.fight.pending
    assert whole
    begun, suggestion = begun and wording.by_name(whole, begun), wording.by_name(question, suggestion)
    state = wording.state(run, question.who) if question.sort in ("action", "trigger") else ""
    yield ""
    yield paint(wording.title(question, begun), bold=True, fg="yellow") + (
        paint(f"  ({state})", dim=True) if state else ""
    )
    if question.text and question.sort != "action" and question.name != "this":
        yield paint(fill(question.text, _WIDTH, initial_indent="  ", subsequent_indent="  "))
    if question.sort != "action" and not begun and (occasion := wording.occasion(run, question)):
        yield paint(f"  {shorten(occasion, _WIDTH, placeholder=' ...')}", dim=True)
    yield from (paint(f"  {cost}") for cost in wording.costs(question))
    yield from _answers(run, question)
    if question.sort in ("roll", "chance"):
        yield paint("  Enter leaves it to the computer.", fg="green")
    elif suggestion is not None:
        yield paint(f"  Enter takes the suggestion: {wording.answer_text(suggestion)}", fg="green")


def _answers(run: Run, question: Question) -> Iterator[str]:
    options = listed(question)
    if options is None:
        yield paint(f"  {wording.wanted(run, question)}")
    elif not numbered(options):
        more = f", ... {options[-1]}" * (len(options) > _MOST_LISTED)
        yield paint(f"  One of {', '.join(options[:_MOST_LISTED])}{more}")
    else:
        words = [truth_word(each) if question.about is BOOL else each for each in options[:_MOST_LISTED]]
        column = max(map(width, words))
        for number, (word, text) in enumerate(zip(words, wording.notes(run, question), strict=False), 1):
            note = _brief(text, max(_WIDTH - column - 8, 20))
            line = f"  {number:>2}  {pad(word, column)}  "
            yield paint(line) + paint(note, dim=True) if note else paint(line.rstrip())
        if len(options) > _MOST_LISTED:
            yield f"      and {len(options) - _MOST_LISTED:,} more: type a name"


def _brief(text: str, room: int) -> str:
    """Cut at the end of a sentence where one fits."""
    whole = text[: text.rfind(". ", 0, room) + 1]
    return whole if len(text) > room and whole else shorten(text, room, placeholder=" ...")


def wrapped(text: str) -> str:
    return paint(fill(text, _WIDTH, initial_indent="  ", subsequent_indent="    "))


def sheet(thing: Thing) -> Iterator[str]:
    """All the fields of one combatant or side."""
    yield paint(thing.name, bold=True) + paint(f" ({thing.id})")
    values = [
        f"{name}={spelled(thing[name]).replace(' ', chr(0xA0))}"
        for name in thing.kind.fields
        if name != "name"
    ]
    yield paint(
        fill("  ".join(values), _WIDTH, initial_indent="  ", subsequent_indent="  ").replace("\xa0", " ")
    )
    held = carried(thing) if isinstance(thing, Combatant) else []
    for label, name in zip(labels(held), map(own_name, held), strict=True):
        yield from [paint(f"  {label} is {name}")] if name else []
    for dose in thing.doses if isinstance(thing, Combatant) else ():
        yield paint(f"  {plain_words(dose.id)}" + (f" for {dose.duration} more" if dose.timed else ""))
