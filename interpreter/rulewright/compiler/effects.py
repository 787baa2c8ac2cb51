"""Lists of effects, and the effects that steer them."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import assert_never

from rulewright.compiler.assignments import Assignments
from rulewright.compiler.writer import UNKNOWN, Names
from rulewright.rules import effects as fx
from rulewright.rules.reachability import parts
from rulewright.rules.terms import BaseTerm, Variable, fields_read


class Effects(Assignments):
    #: Writes the way out of the event that `cancel` stops.
    cancel: Callable[[], None]

    def run(self, effects: list[fx.Effect]) -> None:
        with self.binding({}):
            for effect in filter(self.layout.runs, effects):
                self._effect(effect)

    def _effect(self, effect: fx.Effect) -> None:
        match effect:
            case fx.Say():
                pass  # Nobody is listening.
            case fx.Let():
                self.let(effect)
            case fx.Change():
                self.change(effect)
            case fx.If():
                self._if(effect)
            case fx.Emit():
                self.emit(effect)
            case fx.Roll():
                self.roll(effect)
            case fx.Choose():
                self.names[effect.answer] = self.local(self.answer(effect))
            case fx.Act():
                self.act(effect)
            case fx.For():
                if not _only_tells([effect]) and self.known(effect.items) != []:
                    with self.looping(effect.items) as item, self.binding({effect.var: item}):
                        self.run(effect.body)
            case fx.While():
                with self.repeating():
                    self.write("if not _0: break", self.value(effect.test))
                    self.run(effect.body)
            case fx.Apply():
                self.apply(effect)
            case fx.Clear():
                self.clear(effect)
            case fx.Later():
                self._later(effect)
            case fx.Spawn():
                self.spawn(effect)
            case fx.Cancel():
                self.cancel()
            case fx.End():
                self.write("S.end(_0, '')", self.value(effect.winners))
            case _:
                assert_never(effect)

    def _if(self, effect: fx.If) -> None:
        if (known := self.known(effect.test)) is not UNKNOWN:
            self.run(effect.then if known else effect.otherwise)
        elif _only_tells([effect]):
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

    def _later(self, effect: fx.Later) -> None:
        used = [part for part in parts([effect.when, effect.body], told=False) if isinstance(part, BaseTerm)]
        keys = (
            key for term in used for key in ((term.var,) if isinstance(term, Variable) else fields_read(term))
        )
        present = {key: self.names[key] for key in keys if key in self.names}
        inner: Names = {key: self.fresh() for key in present}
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


def _only_tells(effects: list[fx.Effect]) -> bool:
    """Whether effects do nothing but tell the story."""
    return all(
        not part.rolls if isinstance(part, BaseTerm) else isinstance(part, fx.If | fx.For | fx.Let)
        for part in parts(effects, told=False)
    )
