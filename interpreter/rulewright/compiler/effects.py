"""Effects become statements."""

import ast
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from rulewright.compiler.choices import Choices
from rulewright.compiler.values import UNKNOWN
from rulewright.compiler.writer import Names
from rulewright.language.refusals import MOST_PASSES
from rulewright.rules import effects as fx
from rulewright.rules.model import Condition, Effect, Event, Field, Kind, Phase
from rulewright.rules.reach import parts
from rulewright.rules.terms import SELF, Term
from rulewright.rules.types import NUMBERS, innermost
from rulewright.runtime.things import slot
from rulewright.runtime.words import plain_words

_PASS_WORK = 10
#: Within more loops than this, no event is written out, since it may bring loops of its own.
_ROOMY = 4


class Effects(Choices):
    #: Writes the way out of the event that `cancel` stops.
    cancel: Callable[[], None]
    #: Within an `instead` trigger: the rules that must not catch what it emits.
    spared: ast.expr | None = None

    def run(self, effects: list[Effect]) -> None:
        with self.binding({}):
            self.steps(effects)

    def steps(self, effects: list[Effect]) -> None:
        for effect in effects:
            self.mark(effect.span)
            getattr(self, f"do_{type(effect).__name__.lower()}")(effect)

    def do_let(self, effect: fx.Let) -> None:
        made = self.value(effect.value)
        fixed = isinstance(made, ast.Constant) and effect.var not in self.layout.reach.renamed
        self.names[effect.var] = made if fixed else self.local(made)
        if self._may_grow(effect.value):
            self.sized(self.names[effect.var])

    def _may_grow(self, number: Term) -> bool:
        """Whether a number is to be held against the limit. Untraced, one that only creeps is not."""
        if number.type not in NUMBERS or number.op in ("const", "var", "here", "field"):
            return False
        if self.layout.traced:
            return True
        sums = (
            part for part in self.quick(number).walk() if part.op in ("arithmetic", "sum", "formula", "roll")
        )
        return any(part.value not in ("+", "-") or not any(map(self._small, part.args)) for part in sums)

    def _small(self, term: Term) -> bool:
        known = (
            self.names.get(term.value)
            if term.op == "var"
            else self.const(term.value)
            if term.op == "const"
            else None
        )
        return (
            isinstance(known, ast.Constant)
            and isinstance(known.value, int | float)
            and abs(known.value) <= 1000
        )

    def do_change(self, effect: fx.Change) -> None:
        place, thing = effect.place, None
        field: Field | None = next((each for each in place.fields if place.args or each in self.names), None)
        if place.op == "field" and field:
            thing = self.held(self.value(place.args[0]))
            self.mark(place.span, place)
            target = self.code("_0._1", thing, slot(field.name))
        else:
            target = self.value(place)
        with self.binding({effect.old: target}):
            value = self.value(effect.value)
        if place.type in NUMBERS:
            value = self.bounded(field, value, thing) if field else value
            if self._may_grow(effect.value):
                self.sized(value := self.held(value), not (field and field.low), not (field and field.high))
        if thing:
            self.changing(field, target, value := self.held(value))
        self.write("_0 = _1", target, value)
        if field and thing and isinstance(owner := field.owner, Kind):
            if (
                field.holds
                and innermost(field.type) in self.layout.rule_bearing
                and field in self.layout.keeping(owner)
            ):
                self.write("S.rehold(_0)" if owner is self.ruleset.combatant else "S.rehold_all()", thing)
            if field is self.ruleset.dose.fields["duration"]:
                self.write("if _0.f_duration > 0: _0.timed = True", thing)
                with self.when(self.code("_0.timed and _0.f_duration <= 0", thing)):
                    self.write("_0.f_duration = 0", thing)
                    self.lose(thing)

    def default(self, field: Field) -> ast.expr:
        return self.value(field.value) if field.value else self.const(self.ruleset.blank(field.type))

    def publish(self, event: Event, *given: ast.expr) -> ast.expr:
        """A call of an event's function, with its fields and then whatever its sort needs."""
        if self.layout.traced:
            self.write("B.cause = _0", self.const(self.within))
        if self.loops < _ROOMY and self.layout.small(event):
            self.module.write_within(self, event, list(given))
            return self.const(None)
        caught = self.spared and any(rule.stage == "instead" for rule in self.layout.live(event.triggers))
        extra = [self.spared] if self.spared and caught else []
        return self.code("_0(d + 1, _1)", self.module.want("event", event), [*given, *extra])

    def do_emit(self, effect: fx.Emit) -> None:
        event = effect.event
        given = {name: self.held(self.value(term)) for name, term in effect.values.items()}
        if event.sort == "action":
            made = self._emit_action(effect, given)
        elif isinstance(event, Phase):
            made = self._emit_phase(event, given)
        else:
            made = self.publish(
                event, *(given.get(name) or self.default(each) for name, each in event.fields.items())
            )
        if not effect.named:
            self.write("_0", made)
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
                    value = given.get(name) or self.default(field)
                    shared = self.layout.shared(field)
                    self.write(
                        "_0._1 = [_2]" if shared else "_0._1 = _2",
                        named,
                        slot(name, "c" if shared else "f"),
                        value,
                    )

    def _emit_action(self, effect: fx.Emit, given: dict[str, ast.expr]) -> ast.expr:
        event, actions = effect.event, self.layout.live(effect.event.actions)
        self.mark(effect.span, Term("attribute", event, effect.span, effect.values["actor"]))
        self.write("_0.id", given["actor"])
        for action in actions:
            self.module.want("action", action)
        if self.layout.traced:
            self.write("B.cause = _0", self.const(self.within))
        if actions and not actions[0].holders and len(given) == len(event.fields):
            self.write("fired[_0] += 1", self.const(self.layout.index[actions[0]]))
            if self.layout.traced:
                self.write("B.publish('fired', _0, _1)", self.const(actions[0]), given["actor"])
            return self.publish(
                event, *(given[name] for name in event.fields), self.const(0), self.const(None)
            )
        pairs = [self.code("(_0, _1)", self.const(name), value) for name, value in given.items()]
        return self.code("A.force(d, _0, _1, dict([_2]))", self.const(event), given["actor"], pairs)

    def _emit_phase(self, phase: Phase, given: dict[str, ast.expr]) -> ast.expr:
        passed: list[ast.expr] = []
        for name, field in phase.fields.items():
            shared = self.layout.shared(field)
            value = given.get(name) or self.default(field)
            value = self.code("[_0]", value) if shared else value
            if name not in given and field.owner is not phase:
                outer = self.layout.slot("during", field.owner)
                value = self.code(
                    "_0 if S._1 is None else S._1._2", value, outer, slot(name, "c" if shared else "f")
                )
            passed.append(self.held(value))
        seen: Names = {
            each: self.code("_0[0]", made) if self.layout.shared(each) else made
            for each, made in zip(phase.fields.values(), passed, strict=True)
        }
        result = self.local(self.const(None))
        with ExitStack() as stack:
            if phase.when:
                with self.binding(seen, alone=True):
                    self.require(phase.when, stack)
            self.write("_0 = _1", result, self.publish(phase, *passed))
        return result

    def do_roll(self, effect: fx.Roll) -> None:
        event, dice, by = effect.event, self.value(effect.dice), self.value(effect.by)
        if self.layout.unheard(event):
            self.names[effect.result] = self.local(self.thrown(effect.dice, dice))
            return
        blank = self.const(self.ruleset.blank(event.fields["result"].type))
        made = self.local(self.publish(event, by, dice, blank, self.const([]), self.const(effect)))
        self.names[effect.result] = (
            self.local(self.code("_0.f_result", made)) if self.layout.boxed(event) else made
        )
        if effect.named:
            self.names[effect.named] = made

    def do_choose(self, effect: fx.Choose) -> None:
        self.names[effect.answer] = self.local(self.answer(effect))

    def do_act(self, effect: fx.Act) -> None:
        who = self.somebody(effect.who)
        if self.layout.traced:
            for phase in [effect.phase] if effect.phase else self.ruleset.phases.values():
                for action in self.layout.live(phase.offers):
                    self.module.want("action", action)
            call = self.code(
                "A.act(d, _0, _1)", who, self.const(effect.phase) if effect.phase else self.code("S.phase")
            )
        else:
            call = self.code(
                "_0(d, _1)",
                self.module.want("act", effect.phase) if effect.phase else self.code("S.phase"),
                who,
            )
        if effect.times and self.known(effect.times) == 1:
            self.write("_0", call)
        elif effect.times:
            with self.each(
                self.fresh(),
                self.code(
                    "range(min(_0, _1))",
                    times := self.held(self.value(effect.times)),
                    self.const(MOST_PASSES),
                ),
            ) as loop:
                self.write("if not _0: break", call)
            with self.into(loop.orelse):
                self.write("if _0 > _1: too_many_passes()", times, self.const(MOST_PASSES))
        else:
            with self.repeating(effect.who):
                self.write("if not _0: break", call)

    @contextmanager
    def repeating(self, blamed: Term) -> Iterator[None]:
        """A loop that the code inside must break out of, before it passes the limit."""
        with self.each(self.fresh(), self.const(range(MOST_PASSES + 1))) as loop:
            self.spend(self.const(_PASS_WORK))
            yield
        with self.into(loop.orelse):
            self.mark(blamed.span)
            self.write("too_many_passes()")

    @contextmanager
    def looping(self, items: Term) -> Iterator[ast.expr]:
        """A loop over a list that is taken at the start."""
        made = self.held(self.value(items))
        self.mark(items.span)
        if self.layout.longest(self.quick(items)) > MOST_PASSES and items.value != "passes":
            self.write("if len(_0) > _1: too_many_passes()", made, self.const(MOST_PASSES))
        self.spend(self.code("_0 * len(_1)", self.const(_PASS_WORK), made))
        with self.each(item := self.fresh(), made):
            yield item

    def do_cancel(self, _: fx.Cancel) -> None:
        self.cancel()

    def do_if(self, effect: fx.If) -> None:
        if (known := self.known(effect.test)) is not UNKNOWN:
            self.run(effect.then if known else effect.otherwise)
        elif self._silent([*effect.then, *effect.otherwise]) and not effect.test.rolls:
            return
        elif not effect.otherwise:
            with ExitStack() as stack:
                self.require(effect.test, stack)
                self.run(effect.then)
        else:
            with self.when(self.value(effect.test)) as step:
                self.run(effect.then)
            with self.into(step.orelse):
                self.run(effect.otherwise)

    def _silent(self, effects: list[Effect]) -> bool:
        """Whether effects only tell the story, and nobody is listening."""
        return not self.layout.traced and all(
            not part.rolls if isinstance(part, Term) else isinstance(part, fx.Say | fx.If | fx.For | fx.Let)
            for part in parts(effects)
        )

    def do_for(self, effect: fx.For) -> None:
        if not self._silent([effect]):
            with self.looping(effect.items) as item, self.binding({effect.var: item}):
                self.run(effect.body)

    def do_while(self, effect: fx.While) -> None:
        with self.repeating(effect.test):
            self.write("if not _0: break", self.value(effect.test))
            self.run(effect.body)

    def dose(
        self, condition: Condition, duration: Term | None, values: dict[str, Term]
    ) -> tuple[ast.expr, ast.expr]:
        """A dose that nobody has yet, and its duration."""
        length = duration or values.get("duration") or condition.duration
        lasts = self.held(self.value(length)) if length else self.const(0)
        dose = self.local(self.code("_0()", self.module.want("class", condition.kind)))
        named = self.const(condition.name), self.const(plain_words(condition.name))
        self.write(
            "_0.id = _1\n_0.f_name = _2\n_0.origin = None\n_0.timed = _3",
            dose,
            *named,
            self.const(bool(length)),
        )
        for field in condition.kind.stored:
            if field.owner is condition.kind:
                with self.binding({} if field.name in values else {SELF: dose}):
                    value = self.value(values[field.name]) if field.name in values else self.default(field)
                self.write("_0._1 = _2", dose, slot(field.name), self.bounded(field, value, dose))
        return dose, lasts

    def do_apply(self, effect: fx.Apply) -> None:
        who, source = (
            self.somebody(effect.who),
            self.held(self.value(effect.values.get("source", effect.source))),
        )
        dose, lasts = self.dose(effect.condition, effect.duration, effect.values)
        gain = self.ruleset.events[f"gain.{effect.condition.name}"]
        with self.when(self.code("_0 > 0 or not _1.timed", lasts, dose)):
            self.write("_0", self.publish(gain, who, source, self.const(effect.condition.name), lasts, dose))

    def do_clear(self, effect: fx.Clear) -> None:
        possible = [each for each in effect.conditions if each in self.layout.reach.held]
        if possible or effect.doses.rolls:
            with self.each(dose := self.fresh(), self.doses(effect, possible)):
                self.lose(dose, possible[0] if len(effect.conditions) == 1 and possible else None)

    def doses(self, effect: fx.Clear, possible: list[Condition]) -> ast.expr:
        doses = effect.doses
        if doses.op == "call" and possible and doses.args[1].op == "const":
            self.mark(doses.span, doses)
            return self._attribute(doses.args[0], self.layout.holding([possible[0]]))
        return self.value(doses)

    def lose(self, dose: ast.expr, condition: Condition | None = None) -> None:
        with self.when(self.code("_0 is not None and _0 in _0.f_bearer.doses", dose)):
            given = [self.code(f"_0.{name}", dose) for name in ("f_bearer", "f_source", "id")]
            if condition:
                self.write("_0", self.publish(self.ruleset.events[f"lose.{condition.name}"], *given, dose))
            else:
                self.write("B.cause = _0\n_1.lose(d + 1, _2, _1)", self.const(self.within), dose, given)

    def do_later(self, effect: fx.Later) -> None:
        used = [part for part in parts([effect.when, effect.body]) if isinstance(part, Term)]
        keys = dict.fromkeys(
            key for term in used for key in ((term.value,) if term.op == "var" else term.fields)
        )
        present = {key: self.names[key] for key in keys if key in self.names}
        inner = {key: self.fresh() for key in present}
        waiting, name = self.layout.slot("later", effect.event, {}), f"later_{next(self.module.numbers)}"
        outer = getattr(self, "cancel", None), self.spared
        self.cancel, self.spared = lambda: self.write("return True"), None
        with self.function(name, "d", "ticket", coming := self.fresh(), *inner.values()) as function:
            function.args.defaults = list(present.values())
            with self.binding({**inner, effect.coming: coming}, alone=True), ExitStack() as stack:
                if effect.when:
                    self.require(effect.when, stack)
                self.write("del S._0[ticket]", waiting)
                self.run(effect.body)
        self.cancel, self.spared = outer  # type: ignore[assignment]
        self.write("S._0[_1] = None", waiting, name)

    def do_spawn(self, effect: fx.Spawn) -> None:
        recipe = effect.thing.value
        if effect.side:
            given, side = (
                [self.held(self.value(arg)) for arg in effect.thing.args],
                self.somebody(effect.side),
            )
            about = [self.const(recipe.name), self.const(recipe.title), side, self.const(recipe.tactic)]
            recruit = self.code("S.recruit(_0(), _1)", self.module.want("blank"), about)
            thing = self.local(self.code("_0(_1, _2)", self.module.want("make", recipe), recruit, given))
        else:
            thing = self.value(effect.thing)
        self.names[effect.named] = thing
        self.write("_0", self.publish(effect.event, thing))

    def do_say(self, effect: fx.Say) -> None:
        if self.layout.traced:
            self.write("B.publish('said', _0, _1)", self.value(effect.text), self.const(self.within))

    def do_end(self, effect: fx.End) -> None:
        winners = self.value(effect.winners)
        self.write(
            "S.end(_0, _1)", winners, self.value(effect.reason) if self.layout.traced else self.const("")
        )
