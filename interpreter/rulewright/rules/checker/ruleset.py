"""The whole check, in order: names first, then types, then everything that has effects."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulewright.language.symbols import SymbolDice
from rulewright.rules.checker import declarations, events, holders, reporting, rolls
from rulewright.rules.checker.cycles import check_circles, check_defaults
from rulewright.rules.checker.questions import check_tactics
from rulewright.rules.checker.rules import check_rule
from rulewright.rules.checker.scope import Context, RollTypes
from rulewright.rules.functions import FUNCTIONS
from rulewright.rules.layers import Stack
from rulewright.rules.model import Action, Choice, Kind, Modifier, Rule, Ruleset
from rulewright.rules.skimming import Skim
from rulewright.source.diagnostics import Findings, Span
from rulewright.source.nodes import Node, Scalar, as_mapping, words

_MOST_ATTEMPTS = 4


@dataclass
class Occasion:
    """What an encounter brings to the check of its ruleset."""

    #: The name of the kind of each side and member, by id.
    cast: dict[str, str] = field(default_factory=dict)
    options: list[tuple[Scalar, Node]] = field(default_factory=list)
    #: Further places where effects are written.
    effects: list[Node] = field(default_factory=list)
    ignored: tuple[str, ...] = ()


def check_ruleset(stack: Stack, findings: Findings, occasion: Occasion | None = None) -> Context:
    known: dict[str, RollTypes] = {}
    for _ in range(_MOST_ATTEMPTS):
        context = _check(stack, occasion or Occasion(), known, findings)
        if rolls.guessed_right(context):
            break
        known = context.rolls
    context.force_all(context.pending)
    check_defaults(context)
    findings.add(*context.findings)
    context.findings = findings
    return context


def _check(stack: Stack, occasion: Occasion, known: dict[str, RollTypes], findings: Findings) -> Context:
    top = Span(stack.tree.span.source)
    kinds = {name: Kind(name, top) for name in ("combatant", "side", "encounter")}
    combatant, side, encounter = kinds.values()
    ruleset = Ruleset(
        stack.name,
        stack.text,
        combatant,
        side,
        encounter,
        Kind("dose", top),
        SymbolDice({}),
        stack.format,
        kinds=kinds,
    )
    ruleset.unread = stack.on_demand.unread if stack.on_demand else ruleset.unread
    cast = {name: kinds[kind] for name, kind in occasion.cast.items()}
    skim = Skim(stack, FUNCTIONS, scripted=bool(occasion.effects))
    context = Context(ruleset, stack, Findings(), skim, cast)

    context.spoiled |= findings.skipped
    declarations.declare_types(context)
    declarations.declare_kinds(context)
    context.ignored = occasion.ignored
    absent = set(occasion.ignored).difference(stack.tree.section("options").values)
    declarations.declare_options(context, [each for each in occasion.options if each[0].text not in absent])
    declarations.declare_functions(context)
    holders.declare_catalog(context)
    events.declare_events(context)
    holders.declare_rules(context)
    declared = list(context.pending)
    rolls.declare_rolls(context, known, occasion.effects)
    context.force_all(declared)

    for event in ruleset.events.values():
        if event.sort in ("event", "phase") and not skim.passes_over(event.node):
            events.check_event(event, context)
    ruleset.rules.sort(key=lambda rule: rule.rank)
    # Rules that hear a roll go last, so that they seldom have to guess its types.
    for rule in sorted(ruleset.rules, key=_hears_a_roll):
        # A ruleset's `checks` read fields, and so need every modifier.
        if isinstance(rule, Modifier) or not skim.passes_over(rule.node):
            check_rule(rule, context)
    for event in ruleset.events.values():
        event.triggers.sort(key=lambda trigger: (-trigger.priority, trigger.rank))
    for condition in ruleset.conditions.values():
        holders.check_condition(condition, context)
    reporting.check_report(context)
    reporting.declare_checks(context)
    if not skim:
        check_tactics(context, set(_choice_keys(ruleset)))
    check_circles(ruleset, context.findings)
    return context


def _hears_a_roll(rule: Rule) -> bool:
    entry = as_mapping(rule.node, rule.span)
    return any(
        word.text.partition(".")[0] == "roll"
        for stage in ("before", "after")
        for word in words(entry.get(stage))
    )


def _choice_keys(ruleset: Ruleset) -> Iterable[str]:
    for rule in ruleset.rules:
        for name in list(rule.event.fields)[1:] if isinstance(rule, Action) else ():
            yield from (name, f"{rule.name}.{name}")
    yield from (
        name for name, asked in ruleset.questions.items() if any(isinstance(each, Choice) for each in asked)
    )
