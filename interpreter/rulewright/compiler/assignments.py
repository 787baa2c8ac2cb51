"""The effects that give a name or a place a value."""

import ast

from rulewright.compiler.publishing import Publishing
from rulewright.rules import effects as fx
from rulewright.rules.model import Field, Kind
from rulewright.rules.terms import Const, Read, Term, computes_a_number, fields_read
from rulewright.rules.types import innermost


class Assignments(Publishing):
    def let(self, effect: fx.Let) -> None:
        made = self.value(effect.value)
        fixed = isinstance(made, ast.Constant) and effect.var not in self.layout.reach.renamed
        self.names[effect.var] = made if fixed else self.local(made)
        if computes_a_number(effect.value):
            self.sized(self.names[effect.var], effect.value.type)

    def change(self, effect: fx.Change) -> None:
        place, thing = effect.place, None
        if isinstance(place, Read):
            field: Field | None = place.field
            target = self.code("_0._1", thing := self.held(self.value(place.owner)), place.field.slot)
        else:
            field, target = (
                next((each for each in fields_read(place) if each in self.names), None),
                self._value(place),  # Not optimised, which might make it a constant.
            )
        strays = (
            field
            and self.ruleset.format > 1
            and (self.layout.moves(field.low) or self.layout.moves(field.high))
        )
        with self.binding({effect.old: self.bounded(field, target, thing) if field and strays else target}):
            value = self.value(effect.value)
        value = self.bounded(field, value, thing) if field else value
        if computes_a_number(effect.value):
            low, high = (field.low, field.high) if field else (None, None)
            self.sized(
                value := self.held(value),
                place.type,
                not self._within_limit(low),
                not self._within_limit(high),
            )
        if thing:
            self.changing(field, target, value := self.held(value))
        self.write("_0 = _1", target, value)
        if field and thing and isinstance(field.owner, Kind):
            self._after_storing(field, field.owner, thing)

    def _within_limit(self, bound: Term | None) -> bool:
        return bound is not None and isinstance(self.optimised(bound), Const)

    def _after_storing(self, field: Field, owner: Kind, thing: ast.expr) -> None:
        for slot, sources in self.layout.kept_fields.items():
            if field in sources:
                self.write("_0._1 = ...", thing, slot)
        if field in owner.keeping and innermost(field.type) in self.layout.rule_bearing:
            if owner is self.ruleset.combatant:
                self.write("S.rehold(_0)", thing)
            elif owner.declared:
                with self.each(who := self.fresh(), self.code("S.combatants")):
                    self.write("S.rehold(_0)", who)
        if field is self.ruleset.report.position and self.layout.scene.map:
            self.write("_0.square = S.ground.square_of(_0._1)", thing, field.slot)
        if field is self.ruleset.dose.fields["duration"]:
            self.write("if _0.duration > 0: _0.timed = True", thing)
            with self.when(self.code("_0.timed and _0.duration <= 0", thing)):
                self.write("_0.duration = 0", thing)
                self.lose(thing)
