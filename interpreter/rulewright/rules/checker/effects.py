"""The check of each effect."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from rulewright.language.names import is_word
from rulewright.language.operations import passes
from rulewright.rules import effects as fx
from rulewright.rules.checker import data, places, questions
from rulewright.rules.checker.conversions import fit, item_type, rolled
from rulewright.rules.checker.expressions import expression, loose, template
from rulewright.rules.checker.let_types import foresee, named_value
from rulewright.rules.checker.list_functions import doses_of
from rulewright.rules.checker.matching import matching
from rulewright.rules.checker.rolls import note_roll
from rulewright.rules.checker.scope import Scope, listed, sound, spoiled, whole
from rulewright.rules.effects import Effect
from rulewright.rules.model import Event, Kind, Phase, Record
from rulewright.rules.terms import Compare, Const, ListLiteral, Make, Term, Var, call, constant, variable
from rulewright.rules.types import (
    BOOL,
    DICE,
    INT,
    POOL,
    RESULTS,
    TEXT,
    UNKNOWN,
    ListOf,
    OneOf,
    Type,
)
from rulewright.source.diagnostics import RulesError, Span, did_you_mean, fault, listing, nearest
from rulewright.source.nodes import Broken, Items, Mapping, Node, Scalar

_VERBS: dict[str, fx.Verb] = {verb: verb for verb in get_args(fx.Verb)}


def check_effects(node: Node | None, scope: Scope) -> list[Effect]:
    block = Block(scope)
    items = listed(node)
    for place, item in enumerate(items):
        block.ahead = partial(_read_ahead, items, place)
        if (
            block.effects
            and isinstance(block.effects[-1], fx.Cancel | fx.End)
            and not block.scope.findings.has(block.effects[-1].span)
        ):
            verb = "cancel" if isinstance(block.effects[-1], fx.Cancel) else "end"
            first = next(iter(item.keys.values()), item) if isinstance(item, Mapping) else item
            message = f"nothing after `{verb}` ever runs"
            scope.findings.warn(first.span, "unreachable", message, f"move this above the `{verb}`")
        with scope.findings.caught():
            block.check(item)
    return block.effects


def _read_ahead(items: list[Node], start: int, scope: Scope) -> None:
    check_effects(Items(items[start].span, items[start:]), scope)


class Block:
    """One list of effects. Its scope grows with the names that they give."""

    #: Reads on from the effect at hand, in a trial scope.
    ahead: Callable[[Scope], None]

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.context = scope.context
        self.ruleset = scope.ruleset
        self.effects: list[Effect] = []

    def check(self, item: Node) -> None:
        if isinstance(item, Scalar) and item.text == "cancel":
            self._cancel(Mapping(item.span, {}, {}), item.span)
        elif isinstance(item, Mapping) and (
            verb := next((_VERBS[key] for key in item.values if key in _VERBS), None)
        ):
            self._checker(verb)(item, item.keys[verb].span)
        else:
            # Whatever this was meant to name is unknown from here on.
            self.scope = self.scope.but(blind=True)

    def _checker(self, verb: fx.Verb) -> Callable[[Mapping, Span], None]:
        match verb:
            case "set" | "add" | "subtract":
                return self._change
            case "let":
                return self._let
            case "roll":
                return self._roll
            case "choose":
                return self._choose
            case "act":
                return self._act
            case "emit":
                return self._emit
            case "cancel":
                return self._cancel
            case "if":
                return self._if
            case "match":
                return self._match
            case "for":
                return self._for
            case "repeat":
                return self._repeat
            case "while":
                return self._while
            case "apply":
                return self._apply
            case "clear":
                return self._clear
            case "later":
                return self._later
            case "spawn":
                return self._spawn
            case "say":
                return self._say
            case "end":
                return self._end

    def _name(self, word: Node | None, type_: Type, again: bool = False) -> Var | None:
        if isinstance(word, Broken):
            self.scope = self.scope.but(blind=True)
        if not isinstance(word, Scalar):
            return None
        var, self.scope = self.scope.naming(word.text, type_, whole(word), again)
        return var

    def _nobody(self, span: Span) -> Term:
        return constant(None, self.ruleset.combatant, span)

    def _typed(self, step: Mapping, key: str, type_: Type) -> Term:
        return expression(step.values[key], self.scope, type_) if key in step.values else spoiled(step.span)

    def _word(self, step: Mapping, verb: str) -> Scalar:
        if not isinstance(word := step.values[verb], Scalar):
            self.scope = self.scope.but(blind=True)
            raise RulesError()
        return word

    def _let(self, step: Mapping, span: Span) -> None:
        self.scope = self.scope.but(blind=self.scope.blind or step.section("let").damaged)
        for key, node in step.section("let").pairs():
            value = spoiled(node.span)
            with self.scope.findings.caught():
                value = named_value(key, node, self.scope, self.ahead)
            self.effects.append(fx.Let(span, self._name(key, value.type) or Var(""), value))

    def _change(self, step: Mapping, span: Span) -> None:
        verb = next(key for key in step.values if key in _VERBS)
        for key, node in step.section(verb).pairs():
            with self.scope.findings.caught():
                foresee(verb, key, node, self.scope)
                self.effects += places.change(verb, key, node, self.scope)

    def _roll(self, step: Mapping, span: Span) -> None:
        word, scope = self._word(step, "roll"), self.scope
        event, dice = self.ruleset.events.get(f"roll.{word.text}"), spoiled(span)
        with scope.findings.caught():
            written = loose(self.context.require(step, span, "a `roll`", "dice"), scope)
            dice = written if written.type is POOL else fit(written, DICE, scope)
        by = questions.asked(step.get("by"), scope, self._nobody(span))
        result = self._name(word, RESULTS.get(dice.type, UNKNOWN), again=True)
        named = self._name(step.get("as"), event or UNKNOWN, again=True)
        if event and result and self.context.foreseen is None:
            note_roll(event, dice, by, whole(word), self.context)
            quiet = data.truth(step.get("quiet"))
            self.effects.append(fx.Roll(span, event, dice, by, result, named, quiet, step.text("text")))

    def _choose(self, step: Mapping, span: Span) -> None:
        word = self._word(step, "choose")
        choice = questions.choice(word, step, self.scope)
        by = (
            None
            if step.text("by") == "chance"
            else questions.asked(step.get("by"), self.scope, self._nobody(span))
        )
        if self.context.foreseen is None:
            self.ruleset.questions.setdefault(word.text, []).append(choice)
        self.effects.append(fx.Choose(span, choice, self._name(word, choice.type, again=True) or Var(""), by))
        if by is None and choice.items is None and choice.type is not UNKNOWN:
            raise fault(span, "missing-key", "chance needs a list to draw from", "write `from`, or roll dice")

    def _act(self, step: Mapping, span: Span) -> None:
        who, times = self._typed(step, "act", self.ruleset.combatant), None
        if step.text("times") != "any":
            times = self._typed(step, "times", INT) if step.get("times") else constant(1, INT, span)
        here = self.scope.events[0] if len(self.scope.events) == 1 else None
        phase = (
            self.context.find(step.get("phase"), "phase", self.context.phases) if step.get("phase") else here
        )
        self.effects.append(fx.Act(span, who, times, phase if isinstance(phase, Phase) else None))

    def _with(self, step: Mapping, owner: Record | None) -> dict[str, Term]:
        values = {}
        for key, node in step.section("with").pairs():
            key = self.context.meant_key(key, owner.fields if owner else ())
            type_: Type = UNKNOWN
            with self.scope.findings.caught():
                type_ = self._field_type(key, owner) if owner else UNKNOWN
            values[key.text] = value = loose(node, self.scope, type_)
            try:
                values[key.text] = fit(value, type_, self.scope)
            except RulesError as error:
                known = f"; {_fields_of(owner)}" if isinstance(owner, Event) else ""
                self.scope.findings.add(
                    *(replace(each, hint=each.hint + known) for each in error.diagnostics)
                )
        return values

    def _field_type(self, key: Scalar, owner: Record) -> Type:
        if isinstance(owner, Kind) and key.text == "name" and not owner.parent:
            return TEXT
        if isinstance(owner, Kind):
            return data.settable(key, owner, self.context).type
        if key.text in owner.fields:
            return self.context.type_of(owner.fields[key.text], whole(key))
        if self.context.excuses(key.text):
            return UNKNOWN
        close = nearest(key.text, owner.fields)
        hint = (did_you_mean(close) + " " if close else "") + _fields_of(owner)
        raise fault(whole(key), "unknown-field", f"{owner.described} has no field `{key.text}`", hint)

    def _emit(self, step: Mapping, span: Span) -> None:
        event = None
        with self.scope.findings.caught():
            own = self.context.events_of("event", "phase", "action")
            event = self.context.find(step.values["emit"], "event", own)
        values = self._with(step, event)
        named = self._name(step.get("as"), event or UNKNOWN, again=True)
        if event:
            self.effects.append(fx.Emit(span, event, values, named))
            if not named:
                self.scope = self.scope.but(emitted=(event, *self.scope.emitted))
            whole_with = all(name in event.fields for name in values) and not step.section("with").damaged
            if event.sort == "action" and "actor" not in values and whole_with and not step.damaged:
                raise fault(span, "missing-key", "an action needs an `actor`", "add `with: {actor: WHO}`")

    def _cancel(self, step: Mapping, span: Span) -> None:
        self.effects.append(fx.Cancel(span))
        if self.scope.stage == "after":
            hint = "`cancel` undoes nothing; to stop the event, write `before` in place of `after`"
            raise fault(span, "cannot-cancel", "in `after`, the event has already happened", hint)
        if any(event.sort == "roll" for event in self.scope.events):
            hint = "whoever rolls needs a result: change `rolled` before it, or `result` after it"
            raise fault(span, "cannot-cancel", "a roll cannot be cancelled", hint)
        if not self.scope.events and not self.scope.blind:
            raise fault(span, "cannot-cancel", "there is no event here to cancel", "leave it out")

    def _if(self, step: Mapping, span: Span) -> None:
        then, otherwise = (check_effects(step.get(key), self.scope) for key in ("then", "else"))
        self.effects.append(fx.If(span, self._typed(step, "if", BOOL), then, otherwise))

    def _match(self, step: Mapping, span: Span) -> None:
        value, rows = rolled(loose(step.values["match"], self.scope), self.scope), step.section("rows")
        bodies = {key: check_effects(node, self.scope) for key, node in rows.pairs()}
        self.effects += matching(value, bodies, self.scope, span)

    def _for(self, step: Mapping, span: Span) -> None:
        var, items, inner = loop(self._word(step, "for"), step.get("in"), self.scope)
        self.effects.append(fx.For(span, var, items, check_effects(step.get("do"), inner)))

    def _repeat(self, step: Mapping, span: Span) -> None:
        counted = call(passes, ListOf(INT), span, self._typed(step, "repeat", INT))
        self.effects.append(fx.For(span, Var("pass"), counted, check_effects(step.get("do"), self.scope)))

    def _while(self, step: Mapping, span: Span) -> None:
        self.effects.append(
            fx.While(span, self._typed(step, "while", BOOL), check_effects(step.get("do"), self.scope))
        )

    def _condition(self, node: Node) -> Term:
        conditions, scope = self.ruleset.conditions, self.scope
        if (
            isinstance(node, Scalar)
            and is_word(node.text)
            and node.text not in scope.names
            and not scope.blind
        ):
            self.context.find(node, "condition", conditions)
        return loose(node, scope, self.context.condition_type)

    def _apply(self, step: Mapping, span: Span) -> None:
        combatant, conditions = self.ruleset.combatant, self.ruleset.conditions
        who = self._typed(step, "to", combatant)
        duration = self._typed(step, "duration", INT) if step.get("duration") else None
        source = self._typed(step, "source", combatant) if step.get("source") else self._nobody(span)
        which = self._condition(step.values["apply"])
        fit(which, self.context.condition_type, self.scope)
        if not isinstance(which.type, OneOf):
            self._with(step, None)
            return
        if isinstance(which, Const):
            values = self._with(step, conditions[which.value].kind)
            self.effects.append(fx.Apply(span, conditions[which.value], who, duration, source, values))
            return
        var, values = Var("condition"), self._with(step, self.ruleset.dose)
        self.effects.append(fx.Let(span, var, which))
        for name in which.type.members:
            test = Compare(BOOL, span, variable(var, TEXT, span), constant(name, TEXT, span), "==")
            self.effects.append(
                fx.If(span, test, [fx.Apply(span, conditions[name], who, duration, source, values)], [])
            )

    def _clear(self, step: Mapping, span: Span) -> None:
        ruleset, conditions = self.ruleset, self.ruleset.conditions
        who = self._typed(step, "from", ruleset.combatant)
        which = self._condition(step.values["clear"])
        sound(which)
        if isinstance(which.type, Kind) and ruleset.dose in (which.type, which.type.parent):
            possible = [each for each in conditions.values() if which.type in (each.kind, ruleset.dose)]
            self.effects.append(
                fx.Clear(span, ListLiteral(ListOf(which.type), which.span, (which,)), possible)
            )
            return
        fit(which, self.context.condition_type, self.scope)
        assert isinstance(which.type, OneOf)
        self.context.require(step, span, "clearing a condition", "from")
        possible = [
            conditions[name] for name in ([which.value] if isinstance(which, Const) else which.type.members)
        ]
        self.effects.append(fx.Clear(span, doses_of(who, which, self.scope, who.span), possible))

    def _later(self, step: Mapping, span: Span) -> None:
        event, coming = None, Var("event")
        with self.scope.findings.caught():
            event = self.context.find(step.values["later"], "event", self.ruleset.events)
        inner = self.scope.given(coming, event or UNKNOWN, span)
        inner = inner.but(events=(event,) if event else (), stage="later", blind=inner.blind or not event)
        when = expression(step.values["when"], inner, BOOL) if step.get("when") else None
        body = check_effects(step.get("do"), inner)
        if event:
            self.effects.append(fx.Later(span, event, coming, when, body))

    def _spawn(self, step: Mapping, span: Span) -> None:
        ruleset, word, recipe = self.ruleset, self._word(step, "spawn"), None
        self.context.spawned.add(word.text)
        with self.scope.findings.caught():
            kinds = {name: kind for name, kind in ruleset.kinds.items() if f"spawn.{name}" in ruleset.events}
            found = self.context.find(
                word, "kind or catalog entry", ChainMap[str, Any](ruleset.catalog, kinds)
            )
            kind = found if isinstance(found, Kind) else found.kind
            recipe = data.variant(
                None if found is kind else data.entry(word, kind, self.context), kind, whole(word)
            )
        values = self._with(step, recipe.kind if recipe else None)
        title = values.pop("name", None)
        title = template(step.get("name"), self.scope, span) if step.get("name") else title
        side = self._typed(step, "side", ruleset.side) if step.get("side") else None
        named = self._name(step.get("as"), recipe.kind if recipe else UNKNOWN, again=True)
        if recipe is None:
            return
        for name, value in values.items():
            recipe.parameters.append(var := Var(name))
            recipe.values[name] = variable(var, value.type, value.span)
        data.fill(recipe, Mapping(span, {}, {}), self.context, ())
        thing = Make(recipe.kind, span, tuple(values.values()), recipe)
        self.effects.append(
            fx.Spawn(span, ruleset.events[f"spawn.{recipe.kind}"], thing, side, named or Var("thing"), title)
        )
        if recipe.kind is ruleset.combatant:
            self.context.require(step, span, "spawning a combatant", "side")
        elif side:
            message = f"only a combatant joins a side, and this is {recipe.kind.described}"
            raise fault(step.keys["side"].span, "unknown-key", message, "give its own fields under `with`")

    def _say(self, step: Mapping, span: Span) -> None:
        self.effects.append(fx.Say(span, template(step.get("say"), self.scope, span)))

    def _end(self, step: Mapping, span: Span) -> None:
        side, reason = self.ruleset.side, template(step.get("reason"), self.scope, span)
        winners = loose(node, self.scope) if (node := step.get("end")) else constant(None, side, span)
        if not isinstance(winners.type, ListOf):
            winners = ListLiteral(ListOf(side), winners.span, (fit(winners, side, self.scope),))
        self.effects.append(fx.End(span, fit(winners, ListOf(side), self.scope), reason))


def _fields_of(event: Record) -> str:
    return f"`{event.name}` has {listing(event.fields) or 'no fields'}"


def loop(word: Scalar, node: Node | None, scope: Scope) -> tuple[Var, Term, Scope]:
    """A `for` and its `in`: the name, the list, and the scope inside."""
    items = loose(node, scope) if node else spoiled(word.span)
    item: Type = UNKNOWN
    with scope.findings.caught():
        item = item_type(items)
    var, inner = scope.naming(word.text, item, whole(word))
    return var, items, inner
