"""The effects that set an event off."""

import ast
from contextlib import ExitStack
from functools import partial

from rulewright.compiler.choices import Choices
from rulewright.compiler.writer import Names
from rulewright.language.formatting import plain_words
from rulewright.rules import effects as fx
from rulewright.rules.model import Condition, Event, Field, Phase
from rulewright.rules.terms import SELF, Term

#: Within more loops than this, no event is written out, since it may bring loops of its own.
_ROOMY = 4


class Publishing(Choices):
    #: Within an `instead` trigger: the rules that must not catch what it emits.
    spared: ast.expr | None = None

    def default(self, field: Field) -> ast.expr:
        return self.value(field.value) if field.value else self.const(self.ruleset.blank(field.type))

    def default_after(self, field: Field, earlier: Names) -> ast.expr:
        """The default of an event's field, which may read the fields before it."""
        with self.binding(earlier):
            return self.held(self.default(field))

    def publish(self, event: Event, *given: ast.expr) -> ast.expr:
        """A call of an event's function, with its fields and then whatever its sort needs."""
        self.module.publishings += 1
        if self.loops < _ROOMY and self.layout.small(event):
            self.module.inline_event(self, event, list(given))
            return self.const(None)
        self.module.calls += 1
        caught = self.spared and any(rule.stage == "instead" for rule in self.layout.live(event.triggers))
        extra = [self.spared] if self.spared and caught else []
        return self.code("_0(d + 1, _1)", self.module.want("event", event), [*given, *extra])

    def _act_by(self, function: ast.expr | str, *given: ast.expr) -> ast.expr:
        """A call of a function that picks an action and sets it off."""
        self.module.publishings += 1
        self.module.calls += 1
        return self.code("_0(d, _1)", function, list(given))

    def _spared(self) -> ast.expr:
        return self.spared or self.code("()")

    def emit(self, effect: fx.Emit) -> None:
        event = effect.event
        given = {name: self.held(self.value(term)) for name, term in effect.values.items()}
        if event.sort == "action":
            made = self._act_by(
                self.module.want("force", (event, tuple(given))), self._spared(), *given.values()
            )
        elif isinstance(event, Phase):
            made = self._emit_phase(event, given)
        else:
            values = Names()
            for name, field in event.fields.items():
                values[field] = given.get(name) or self.default_after(field, values)
            made = self.publish(event, *values.values())
        if not effect.named:
            self.do(made)
            return
        named = self.names[effect.named] = self.local(made)
        if event.sort != "event":
            with self.when(self.code("_0 is None", named)):
                self.write(
                    "_0 = _1()\n_0.cancelled = True\n_0.round = S.round",
                    named,
                    self.module.want("class", event),
                )
                for name, field in event.fields.items():
                    value = given.get(name) or self.const(self.ruleset.blank(field.type))
                    pattern = "_0._1 = [_2]" if self.layout.shared(field) else "_0._1 = _2"
                    self.write(pattern, named, self.layout.event_slot(field), value)

    def _emit_phase(self, phase: Phase, given: dict[str, ast.expr]) -> ast.expr:
        passed: list[ast.expr] = []
        outer_fields = (field for each in phase.outwards() for field in each.fields.values())
        seen: Names = {field: self.const(self.ruleset.blank(field.type)) for field in outer_fields}
        for name, field in phase.fields.items():
            shared, value = self.layout.shared(field), self.fresh()
            with ExitStack() as stack:
                if name not in given and field.owner is not phase:
                    outer = self.code("S._0", self.layout.slot("during", field.owner))
                    with self.when(outer) as running:
                        self.write("_0 = _1._2", value, outer, self.layout.event_slot(field))
                    stack.enter_context(self.into(running.orelse))
                self.write(
                    "_0 = [_1]" if shared else "_0 = _1",
                    value,
                    given.get(name) or self.default_after(field, seen),
                )
            passed.append(value)
            seen[field] = self.code("_0[0]", value) if shared else value
        result = self.local(self.const(None))
        with ExitStack() as stack:
            if phase.when:
                with self.binding(seen, alone=True):
                    self.require(phase.when, stack)
            self.write("_0 = _1", result, self.publish(phase, *passed))
        return result

    def roll(self, effect: fx.Roll) -> None:
        event, dice, by = effect.event, self.value(effect.dice), self.value(effect.by)
        if self.layout.unheard(event):
            self.names[effect.result] = self.local(self.thrown(effect.dice, dice))
            return
        blank = self.const(self.ruleset.blank(event.fields["result"].type))
        made = self.local(self.publish(event, by, dice, blank, self.const([])))
        self.names[effect.result] = (
            self.local(self.code("_0.f_result", made)) if self.layout.boxed(event) else made
        )
        if effect.named:
            self.names[effect.named] = made

    def act(self, effect: fx.Act) -> None:
        who, phase = self.somebody(effect.who), effect.phase
        if phase and not self.layout.live(phase.offers) and "random" not in self.layout.tactics:
            self.do(self.value(effect.times) if effect.times else who)
            return
        call = partial(self._act_by, self.module.want("act", phase) if phase else self.code("S.phase"), who)
        if effect.times and self.known(effect.times) == 1:
            self.do(call())
            return
        times = [self.local(self.value(effect.times))] if effect.times else []
        with self.repeating() as done:
            self.write("if _1 >= _2 or not _0: break" if times else "if not _0: break", call(), done, *times)

    def spawn(self, effect: fx.Spawn) -> None:
        recipe = effect.thing.recipe
        if effect.side:
            given, side = (
                [self.held(self.value(arg)) for arg in effect.thing.args],
                self.somebody(effect.side),
            )
            blank = self.code("_0(_1)", self.module.want("blank"), self.const(recipe.kind))
            recruit = self.code("S.recruit(_0, _1, _2)", blank, self.const(recipe), side)
            thing = self.local(self.code("_0(_1, _2)", self.module.want("make", recipe), recruit, given))
        else:
            thing = self.value(effect.thing)
        self.names[effect.named] = thing
        if effect.title:
            self.write("_0.name = _1", thing, self.value(effect.title))
        self.do(self.publish(effect.event, thing))

    def dose(
        self, condition: Condition, duration: Term | None, values: dict[str, Term]
    ) -> tuple[ast.expr, ast.expr]:
        """A dose that nobody has yet, and its duration."""
        length = duration or values.get("duration") or condition.duration
        lasts = self.held(self.value(length)) if length else self.const(0)
        dose = self.local(self.code("_0()", self.module.want("class", condition.kind)))
        named = self.const(condition.name), self.const(plain_words(condition.name))
        self.write(
            "_0.id = _1\n_0.name = _2\n_0.origin = None\n_0.timed = _3",
            dose,
            *named,
            self.const(bool(length)),
        )
        for field in condition.kind.stored:
            if field.owner is condition.kind:
                with self.binding({} if field.name in values else {SELF: dose}):
                    value = self.value(values[field.name]) if field.name in values else self.default(field)
                self.write("_0._1 = _2", dose, field.slot, self.bounded(field, value, dose))
        return dose, lasts

    def apply(self, effect: fx.Apply) -> None:
        who, source = (
            self.somebody(effect.who),
            self.held(self.value(effect.values.get("source", effect.source))),
        )
        dose, lasts = self.dose(effect.condition, effect.duration, effect.values)
        gain = self.ruleset.events[f"gain.{effect.condition.name}"]
        with self.when(self.code("_0 > 0 or not _1.timed", lasts, dose)):
            self.do(self.publish(gain, who, source, self.const(effect.condition.name), lasts, dose))

    def clear(self, effect: fx.Clear) -> None:
        possible = [each for each in effect.conditions if each in self.layout.reach.held]
        if possible or effect.doses.rolls:
            with self.each(dose := self.fresh(), self.sequence(effect.doses)):
                self.lose(dose, possible[0] if len(effect.conditions) == 1 and possible else None)

    def lose(self, dose: ast.expr, condition: Condition | None = None) -> None:
        with self.when(self.code("_0 is not None and _0 in _0.bearer.doses", dose)):
            given = [self.code(f"_0.{name}", dose) for name in ("bearer", "source", "id")]
            if condition:
                self.do(self.publish(self.ruleset.events[f"lose.{condition.name}"], *given, dose))
            else:
                self.module.publishings += 1
                self.module.calls += 1
                self.write("_0.lose(d + 1, _1, _0, _2)", dose, given, self._spared())
