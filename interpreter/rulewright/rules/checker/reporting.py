"""What a ruleset says about things and fights: its `report` and its `checks`."""

from typing import cast, get_args

from rulewright.rules import effects as fx
from rulewright.rules.checker.data import literal, settable
from rulewright.rules.checker.declarations import entries
from rulewright.rules.checker.expressions import expression, loose, template
from rulewright.rules.checker.names import read
from rulewright.rules.checker.scope import Context, Scope, listed, whole
from rulewright.rules.model import Check, Estimate, Event, Kind
from rulewright.rules.terms import SELF, Term, constant, variable
from rulewright.rules.types import BOOL, NUMBERS, POINT, TEXT, UNKNOWN, ListOf, OneOf
from rulewright.source.diagnostics import RulesError, Severity, fault
from rulewright.source.nodes import Mapping, Node, Scalar, as_mapping

_SEVERITY = OneOf(get_args(Severity))


def check_report(context: Context) -> None:
    ruleset, written = context.ruleset, context.stack.tree.section("report")
    report, combatant = ruleset.report, ruleset.combatant
    scope = Scope(context, steady="a report").given(SELF, combatant, written.span)
    report.fields = context.find_all(written.get("fields"), "field", combatant.fields)
    report.side_fields = context.find_all(written.get("side_fields"), "field", ruleset.side.fields)
    report.resources = context.find_all(written.get("resources"), "field", combatant.fields)
    for key, node in written.section("states").pairs():
        context.check_id(key, after_dot=True)
        report.states[key.text] = expression(node, scope, BOOL)
    if node_ := written.get("survives"):
        report.survives = expression(node_, scope, BOOL)
    if waiting := written.get("up_next"):
        report.up_next = _up_next(waiting, context)
    report.settle = check_settle(written.section("settle"), context)
    for word in listed(written.get("lasting")):
        with context.findings.caught():
            if not isinstance(word, Scalar):
                raise RulesError()
            report.lasting.append(settable(word, combatant, context))
    for position in context.find_all(written.get("position"), "field", combatant.fields):
        report.position = position
        if position.type not in (POINT, *NUMBERS, UNKNOWN):
            message = f"`{position.name}` is {position.type.described}, which cannot be drawn on a map"
            context.findings.error(
                whole(written.values["position"]), "wrong-type", message, "name a point field"
            )
    if omissions := written.get("left_out"):
        with context.findings.caught():
            _left_out(omissions, context)
    for key, node in written.section("estimates").pairs():
        context.check_id(key, after_dot=True)
        with context.findings.caught():
            report.estimates.append(_estimate(key, as_mapping(node, key.span), context))
    if written.values.keys() <= {"lasting", "settle", "left_out", "estimates", "resources", "up_next"}:
        _report_by_default(context, scope)


def check_settle(written: Mapping, context: Context) -> list[fx.Effect]:
    """Each event, for as long as its test holds."""
    combatant, effects = context.ruleset.combatant, list[fx.Effect]()
    scope = Scope(context, steady="a report").given(SELF, combatant, written.span)
    for key, node in written.pairs():
        with context.findings.caught():
            event = context.find(key, "event", context.events_of("event", "phase", "action"))
            if not (whom := subject_field(event, combatant)):
                message = f"`{event.name}` has no field for the combatant who is to be settled"
                raise fault(whole(key), "wrong-type", message, "give it one, such as `who: combatant`")
            emit = fx.Emit(key.span, event, {whom: variable(SELF, combatant, key.span)})
            effects.append(fx.While(key.span, expression(node, scope, BOOL), [emit]))
    return effects


def subject_field(event: Event, kind: Kind) -> str | None:
    """The first of an event's fields that takes one of this kind."""
    return next((name for name, field in event.fields.items() if field.type is kind), None)


def _up_next(node: Node, context: Context) -> Term:
    term, ruleset = loose(node, Scope(context, steady="a report")), context.ruleset
    if term.type not in (ListOf(ruleset.combatant), ListOf(ruleset.side), UNKNOWN):
        message = f"`up_next` is {term.type.described}, which cannot say whose turn comes"
        context.findings.error(term.span, "wrong-type", message, "give a list of combatants, or of sides")
    return term


def _report_by_default(context: Context, scope: Scope) -> None:
    report, combatant = context.ruleset.report, context.ruleset.combatant
    for each in combatant.fields.values():
        if each.derived and each.type is BOOL:
            report.states[each.name] = read(each, variable(SELF, combatant, each.span), scope, each.span)
        elif each in combatant.stored and (each.type in NUMBERS or isinstance(each.type, OneOf)):
            report.fields.append(each)
        elif each.type is POINT and not report.position:
            report.position = each
    report.lasting = report.lasting or list(report.fields)


def _left_out(word: Node, context: Context) -> None:
    kinds = context.ruleset.kinds.values()
    stored = {each.name: each for kind in kinds for each in kind.stored}
    name = context.find(word, "field", stored).name
    assert isinstance(word, Scalar)
    for kind in kinds:
        field = kind.fields.get(context.meant(word.text, word.span, kind.fields))
        if field and field in kind.stored and field.type in (TEXT, ListOf(TEXT)):
            context.ruleset.report.left_out.append(field)
    if not context.ruleset.report.left_out and stored[name].type is not UNKNOWN:
        message = f"`{name}` is {stored[name].type.described}, which cannot say what is left out"
        raise fault(whole(word), "wrong-type", message, "name a field of type `list of text`")


def _estimate(key: Scalar, entry: Mapping, context: Context) -> Estimate:
    scope = Scope(context, steady="an estimate")
    value = loose(context.require(entry, key.span, "an estimate", "value"), scope)
    when = (
        expression(node, scope, BOOL, constant(True, BOOL, key.span)) if (node := entry.get("when")) else None
    )
    return Estimate(key.text, whole(key), entry, value=value, when=when, label=entry.text("label"))


def declare_checks(context: Context) -> None:
    for key, entry in entries(context, "checks"):
        with context.findings.caught():
            kinds = context.require(entry, key.span, f"the check `{key.text}`", "kind")
            for kind in context.find_all(kinds, "kind", context.ruleset.kinds):
                context.ruleset.checks.append(_check(key, entry, kind, context))


def _check(key: Scalar, entry: Mapping, kind: Kind, context: Context) -> Check:
    scope, what = Scope(context, steady="a check").given(SELF, kind, key.span), f"the check `{key.text}`"
    always = constant(True, BOOL, key.span)
    severity = literal(node, _SEVERITY, scope) if (node := entry.get("severity")) else None
    return Check(
        key.text,
        whole(key),
        entry,
        kind=kind,
        when=expression(node, scope, BOOL, always) if (node := entry.get("when")) else None,
        that=expression(context.require(entry, key.span, what, "that"), scope, BOOL, always),
        fields=context.find_all(entry.get("field"), "field", kind.fields),
        message=template(context.require(entry, key.span, what, "message"), scope, key.span),
        hint=template(entry.get("hint"), scope, key.span),
        severity=cast("Severity", severity or "warning"),
    )
