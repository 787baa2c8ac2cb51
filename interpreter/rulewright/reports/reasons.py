"""What `why` prints."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from textwrap import fill
from typing import Any

from rulewright.analysis.why.attempts import change, holders
from rulewright.analysis.why.sums import Sum, outranked
from rulewright.analysis.why.tries import Tries, Try
from rulewright.engine.bus import Attempt
from rulewright.engine.reasons import because, telling_parts
from rulewright.language.formatting import counted, spelled
from rulewright.reports.record import plain
from rulewright.reports.terminal import pad, paint, width
from rulewright.rules.model import Action, Modifier, Rule, Trigger
from rulewright.rules.terms import (
    Read,
)
from rulewright.source.diagnostics import listing
from rulewright.source.nodes import words
from rulewright.source.shipped import place

Line = tuple[str, str, str]
_SUCCESSES = ("fired", "applied")


def tries_lines(tries: Tries, at_round: int | None) -> Iterator[str]:
    for rule, every in tries.tries.items():
        each = _in_round(every, at_round)
        yield ""
        yield paint(f"{rule.sort} `{rule.path}`", bold=True) + paint(
            f", {_moment(rule)} ({place(rule.span)})"
        )
        if rule.text:
            yield paint(fill(rule.text, 100), dim=True)
        if never := tries.never(rule):
            yield paint(f"Never tried: {never}.", fg="yellow")
        elif not each:
            yield paint("Not tried" + ("." if at_round is None else f" in round {at_round}."), fg="yellow")
        else:
            yield from _rounds(each, isinstance(rule, Modifier))
            yield paint(tally(rule, each), bold=True)


def tries_data(tries: Tries, at_round: int | None) -> list[dict[str, Any]]:
    return [
        {
            "id": rule.path,
            "sort": rule.sort,
            "place": place(rule.span),
            "never": tries.never(rule),
            "tries": [
                {
                    "round": each.period,
                    "occasion": each.occasion,
                    "verdict": each.sort,
                    "outcome": each.outcome,
                }
                for each in _in_round(every, at_round)
            ],
        }
        for rule, every in tries.tries.items()
    ]


def _in_round(tries: list[Try], at_round: int | None) -> list[Try]:
    return [each for each in tries if at_round is None or each.period == (at_round or "opening")]


def _moment(rule: Rule) -> str:
    if isinstance(rule, Trigger):
        stage = "instead of" if rule.stage == "instead" else rule.stage
        return f"{stage} {' or '.join(word.text for word in words(rule.node and rule.node.get(rule.stage)))}"
    if isinstance(rule, Action):
        return f"in {' or '.join(phase.name for phase in rule.phases) or 'no phase'}"
    return f"on {rule.target.owner}.{rule.target.name}" if isinstance(rule, Modifier) and rule.target else ""


def _rounds(tries: list[Try], unordered: bool) -> Iterator[str]:
    """Fields are read in no order that matters, so alike reads fold even with others between them."""
    rounds = []
    for period, within in groupby(tries, lambda each: each.period):
        lines = [(each.occasion, each.outcome, each.sort) for each in within]
        runs = [(line, len(list(run))) for line, run in groupby(lines)]
        rounds.append((period, list(Counter(lines).items()) if unordered else runs))
    while rounds:
        (first, folded), count = rounds[0], 1
        while isinstance(first, int) and rounds[count : count + 1] == [(first + count, folded)]:
            count += 1
        if isinstance(first, str):
            yield first.capitalize()
        else:
            yield f"Round {first}" + (f", and the same up to round {first + count - 1}" if count > 1 else "")
        yield from (_line(line, times) for line, times in folded)
        del rounds[:count]


def _line(line: Line, times: int) -> str:
    where, outcome, sort = line
    outcome += f" [{times} times]" if times > 1 else ""
    gap = " " if width(where) + width(outcome) < 106 else "\n    "
    return paint(f"  {where}:{gap}") + paint(outcome, fg="green" if sort in _SUCCESSES else "yellow")


def tally(rule: Rule, tries: list[Try]) -> str:
    success = "applied" if isinstance(rule, Modifier) else "fired"
    counts = Counter(each.sort for each in tries)
    done = counts.pop(success, 0)
    rest = "".join(f"; {count} {sort}" for sort, count in counts.most_common())
    return f"{success.capitalize()} {done} of {counted(len(tries), 'time')}{rest}."


def sum_lines(path: str, total: Sum, when: str) -> Iterator[str]:
    yield ""
    yield paint(f"{path} is {spelled(total.value)} {when}", bold=True) + paint(
        f" ({place(total.field.span)})"
    )
    if total.field.text:
        yield paint(fill(total.field.text, 100), dim=True)
    yield from _terms(total, "  ")


def sum_data(total: Sum) -> dict[str, Any]:
    modifiers = [
        {"id": attempt.rule.path, "amount": plain(attempt.detail), "counts": counts, "outcome": text}
        for attempt in total.attempts
        for _, text, counts in [_modifier(attempt, total.attempts)]
    ]
    return {
        "field": total.field.name,
        "value": plain(total.value),
        "base": plain(total.base),
        "parts": {term.span.text: plain(value) for term, value in total.parts},
        "modifiers": modifiers,
        "bounds": total.bounds,
        "within": list(map(sum_data, total.within)),
    }


def _terms(total: Sum, margin: str) -> Iterator[str]:
    field, base = total.field, spelled(total.base)
    rows = [_modifier(attempt, total.attempts) for attempt in total.attempts]
    rows += [(f"{word} {spelled(bound)}", "its bound", False) for word, bound in total.bounds.items()]
    columns = min(20, max(width(text) for text in (base, *(row[0] for row in rows))))
    formula = field.value if field.derived else None
    yield paint(
        f"{margin}{pad(base, columns)}  " + (f"base: {formula.span.text}" if formula else "base: stored")
    )
    inner = margin + " " * (columns + 4)
    within = {each.field: each for each in total.within}
    for term, value in {term.span.text: (term, value) for term, value in total.parts}.values():
        if formula and (term.span != formula.span or within):
            yield from (paint(f"{inner}{text} is {told}") for text, told in telling_parts([(term, value)]))
        if isinstance(term, Read) and term.field in within:
            yield from _terms(within.pop(term.field), inner + "  ")
    for amount, text, counts in rows:
        yield paint(f"{margin}{pad(amount, columns)}  {text}", dim=not counts)
    tried = {attempt.rule for attempt in total.attempts}
    if absent := dict.fromkeys(rule.path for rule in field.modifiers if rule not in tried):
        yield paint(
            fill(f"not held: {listing(absent)}", 100, initial_indent=margin, subsequent_indent=inner),
            dim=True,
        )


def _modifier(attempt: Attempt, among: list[Attempt]) -> tuple[str, str, bool]:
    rule = attempt.rule
    assert isinstance(rule, Modifier)
    held = f"from {attempt.who.id}'s {holders(rule)}, " if attempt.who else ""
    text = f"`{rule.name}` ({held}{place(rule.span)})"
    if attempt.verdict != "fired":
        return "", f"{text} does not apply: {because(attempt)}", False
    if winner := outranked(attempt, among):
        how = "a later `set`" if rule.operation == "set" else f"in the group `{rule.group}`"
        return (
            f"({change(rule, attempt.detail)})",
            f"{text} is outranked by `{winner.rule.path}`, {how}",
            False,
        )
    return change(rule, attempt.detail), text, True
