"""What is allowed, but can hardly be what was meant."""

import re
from collections.abc import Iterable

from rulewright.rules import effects as fx
from rulewright.rules.battlemap import MAP_OPTIONS
from rulewright.rules.checker.scope import Context, listed, whole
from rulewright.rules.effects import Effect
from rulewright.rules.model import Event, Field, Modifier, Phase, Ruleset, Trigger
from rulewright.rules.reachability import parts, published
from rulewright.rules.terms import (
    Arithmetic,
    Const,
    Negate,
    Read,
    Term,
    fields_read,
)
from rulewright.rules.types import NUMBERS
from rulewright.source.diagnostics import Diagnostic, Findings
from rulewright.source.nodes import PROSE_KEYS, Broken, Items, Mapping, Node, Scalar, as_mapping
from rulewright.source.shipped import home_of

_HOW_TO_PUBLISH = {
    "event": "publish it somewhere with `emit: {}`",
    "gain": "give the condition somewhere with `apply: {}`",
    "spawn": "make one somewhere with `spawn: {}`",
    "action": "offer `{}` in a phase that has an `act`",
    "roll": "the rule that rolls `{}` never runs",
}


def doubts(context: Context, more: list[Effect]) -> list[Diagnostic]:
    """`more` are effects that run from outside the rules, as the gm's do."""
    ruleset, found = context.ruleset, Findings()
    units: dict[object, list[Effect]] = {
        None: _steps(more, ruleset.report.settle),
        **{event: _steps(event.effects) for event in ruleset.events.values()},
        **{rule: _steps(rule.effects, rule.cost) for rule in ruleset.rules},
    }
    changes = (step for steps in units.values() for step in steps if isinstance(step, fx.Change))
    spent = {field: step for step in changes if _spends(step) for field in fields_read(step.place)}
    if ruleset.format == 1:
        _note_fallen_bounds(spent, units, found)
    for rule in ruleset.rules:
        if isinstance(rule, Modifier) and rule.target in spent:
            _check_bottomless(rule, spent[rule.target], found)
        elif isinstance(rule, Trigger) and rule.holders and rule.events and not _is_narrowed(rule):
            message = f"`{rule.name}` mentions neither `bearer` nor `this`, so it fires for everyone"
            hint = f"a held trigger hears everyone: add `about: {_whose(rule, ruleset)}`"
            found.warn(rule.span, "ignores-bearer", message, hint)
    if context.stack.complete and "round" in ruleset.events:
        _check_idle(context, units, found)
    return list(found)


def _steps(*written: object) -> list[Effect]:
    return [part for part in parts(written) if isinstance(part, Effect)][::-1]


def _spends(change: fx.Change) -> bool:
    def lowers(term: Term) -> bool:
        subtracts = isinstance(term, Arithmetic) and term.operator == "-"
        return subtracts and fields_read(term.args[0]) == fields_read(change.place)

    return isinstance(change.place, Read) and (change.spends or any(map(lowers, change.value.walk())))


def _note_fallen_bounds(spent: Iterable[Field], units: dict[object, list[Effect]], found: Findings) -> None:
    changes = (step for steps in units.values() for step in steps if isinstance(step, fx.Change))
    changed = {field for step in changes for field in fields_read(step.place)}
    for field in spent:
        read = [each for part in (field.high.walk() if field.high else ()) for each in fields_read(part)]
        moves = any(each in changed or each.modifiers or each.derived for each in read)
        if field.high and moves and not home_of(field.high.span.source.path):
            message = f"if this `max` falls below `{field.name}`, what is next taken from that is lost"
            found.note(field.high.span, "fallen-max", message, "in an encounter of `format: 2` it counts")


def _check_bottomless(rule: Modifier, spending: fx.Change, found: Findings) -> None:
    field, value, written = rule.target, rule.value, as_mapping(rule.node, rule.span)
    if not (field and field.low and value and rule.operation == "add" and value.type in NUMBERS):
        return
    if not isinstance(value, Negate) and not (isinstance(value, Const) and value.value <= 0):
        message = f"`{field.name}` is spent down to its `min`, and with this added it could never reach that"
        hint = f"raise `{field.name}` once with an `add` effect, or modify a separate field for its `max`"
        at = whole(written.values["field"])
        found.warn(at, "never-runs-out", message, hint, [(spending.span, "it is spent here")])


def _is_narrowed(rule: Trigger) -> bool:
    return bool(rule.node and rule.node.get("about")) or _minds_bearer(rule.node)


def _minds_bearer(node: Node | None) -> bool:
    """What is broken gets the benefit of the doubt."""
    if isinstance(node, Scalar):
        inherits = "inherited" in node.text and _minds_bearer(node.replaces)
        return inherits or bool(re.search(r"\b(bearer|this)\b", node.text))
    if isinstance(node, Mapping):
        code = (part for key, value in node.pairs() if key.text not in PROSE_KEYS for part in (key, value))
        told = "".join(re.findall(r"\{.*?\}", "".join(map(node.text, PROSE_KEYS))))
        return node.damaged or any(map(_minds_bearer, [*code, Scalar(node.span, told)]))
    return any(map(_minds_bearer, node.items)) if isinstance(node, Items) else isinstance(node, Broken)


def _whose(rule: Trigger, ruleset: Ruleset) -> str:
    return next(
        (name for name, each in rule.events[0].fields.items() if each.type is ruleset.combatant), "WHO"
    )


def _leads_to(effect: Effect, ruleset: Ruleset) -> list[Event]:
    if isinstance(effect, fx.Act):
        phases = [effect.phase] if effect.phase else ruleset.phases.values()
        return [*filter(None, [effect.phase]), *(action.event for phase in phases for action in phase.offers)]
    return published(effect, ruleset)


def _check_idle(context: Context, units: dict[object, list[Effect]], found: Findings) -> None:
    """Of a chain of things that never happen, only the first is reported."""
    ruleset, doubted = context.ruleset, _Doubted(context)
    leads: dict[object, list[object]] = {
        unit: [event for step in steps for event in _leads_to(step, ruleset)] for unit, steps in units.items()
    }
    for event in ruleset.events.values():
        leads[event] += [*event.triggers, *event.actions, *(event.steps if isinstance(event, Phase) else ())]
    # An encounter may bring in reinforcements, and start anybody off with a condition that then runs out.
    losses = (each for each in ruleset.events.values() if each.sort == "lose")
    leads[None] += [*ruleset.roots, ruleset.events["spawn.combatant"], *losses]
    leads[None] += [each for each in ruleset.events.values() if _may_happen_unread(each, context)]
    led_to = {each for targets in leads.values() for each in targets}
    heard = [each for each in ruleset.events.values() if each.triggers or isinstance(each, Phase)]
    idle = [event for event in heard if event not in led_to]
    live = _closure(leads, [None, *idle])
    for event in heard if not context.findings.failed else ():
        if event not in live and not (isinstance(event, Phase) and event.parent):
            idle.append(event)
            live |= _closure(leads, [event])
    for event in idle:
        if isinstance(event, Phase):
            if not context.phases_astray and not doubted(
                event.name, rf"(?s)\b{event.name}\b.*\b{event.name}\b"
            ):
                hint = "list it in the `steps` of `round`, or give it `follows:` or `precedes:`"
                found.warn(event.span, "never-runs", f"the phase `{event.name}` never runs", hint)
        elif not doubted(event.subject, rf"emit\W+{event.name}\b" if event.sort == "event" else ""):
            _never_published(event, found)
    in_part = context.skim or context.stack.on_demand
    for option in ruleset.options.values():
        if option.name.rstrip("_") in MAP_OPTIONS or (in_part and context.stack.is_ours(option.span)):
            continue
        if option not in context.options_read and not doubted(option.name, rf"options\.{option.name}\b"):
            _never_read(option, found)


def _may_happen_unread(event: Event, context: Context) -> bool:
    """Whether a shipped event may be set off by a shipped rule that was skimmed, or not read at all."""
    stack = context.stack
    if not (context.skim or stack.on_demand) or not stack.is_ours(event.span):
        return False
    if event.sort not in ("gain", "spawn") or all(stack.is_ours(each.span) for each in event.triggers):
        return True
    verb = f"apply: {event.subject}" if event.sort == "gain" else "spawn:"
    return bool(stack.on_demand and stack.on_demand.unread_with(verb))


def _closure(leads: dict[object, list[object]], starts: list[object]) -> set[object]:
    reached, waiting = set(starts), list(starts)
    while waiting:
        new = set(leads.get(waiting.pop(), ())) - reached
        reached |= new
        waiting += new
    return reached


def _never_published(event: Event, found: Findings) -> None:
    for rule in event.triggers:
        for word in listed(as_mapping(rule.node, rule.span).get(rule.stage)):
            if isinstance(word, Scalar) and word.text == event.name:
                message = f"nothing publishes `{event.name}`, so `{rule.name}` never hears it"
                found.warn(
                    whole(word), "never-published", message, _HOW_TO_PUBLISH[event.sort].format(event.subject)
                )


def _never_read(option: Field, found: Findings) -> None:
    hint = f"use `options.{option.name}` in a rule, or remove the option"
    found.warn(option.span, "unused-option", f"nothing reads the option `{option.name}`", hint)


class _Doubted:
    """Whether a name may seem idle only because of an error that is reported already."""

    def __init__(self, context: Context) -> None:
        self.errors = [each for each in context.findings if each.severity == "error"]
        self.sources = {part.span.source for layer in context.stack.layers for part in layer.parts}

    def __call__(self, name: str, use: str) -> bool:
        if not self.errors or not name.isidentifier():
            return bool(self.errors)
        near_an_error = any(name in each.hint or name in each.span.whole_line for each in self.errors)
        return near_an_error or bool(re.search(use, "".join(source.text for source in self.sources)))
