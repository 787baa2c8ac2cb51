"""The effects that give a name or a place a value."""

import ast

from rulewright.compiler.passes.value_sets import ANY
from rulewright.compiler.publishing import Publishing
from rulewright.language.limits import LARGEST_NUMBER
from rulewright.rules import effects as fx
from rulewright.rules.model import Field, Kind
from rulewright.rules.terms import (
    Call,
    Conditional,
    Const,
    Negate,
    Read,
    Term,
    computes_a_number,
    fields_read,
)
from rulewright.rules.types import NUMBERS, innermost


class Assignments(Publishing):
    def let(self, effect: fx.Let) -> None:
        made = self.value(effect.value)
        fixed = isinstance(made, ast.Constant) and effect.var not in self.layout.reach.renamed
        self.names[effect.var] = made if fixed else self.local(made)
        if self._may_be_large(effect.value):
            self.sized(self.names[effect.var], effect.value.type)

    def change(self, effect: fx.Change) -> None:
        place, thing = effect.place, None
        if isinstance(place, Read):
            field: Field | None = place.field
            thing, slot = self.held(self.value(place.owner)), self.layout.event_slot(place.field)
            target = self.code("_0._1[0]" if self.layout.shared(place.field) else "_0._1", thing, slot)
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
        if self._may_be_large(effect.value):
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

    def _may_be_large(self, term: Term) -> bool:
        values = self.layout.propagation.values.get(term) if self.layout.propagation else None
        small = (
            values and all(each is not ANY and abs(each) < LARGEST_NUMBER for each in values)
            if term.type in NUMBERS
            else True
        )
        return computes_a_number(term) and not small and not _is_no_larger(self.optimised(term))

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


def _is_no_larger(term: Term) -> bool:
    """Whether a number is one of some that are within the limit already."""
    if isinstance(term, Const):
        return bool(abs(term.value) <= LARGEST_NUMBER)
    if isinstance(term, Conditional):
        return all(map(_is_no_larger, term.args[1:]))
    if isinstance(term, Negate) or (isinstance(term, Call) and term.body in (min, max, abs)):
        return all(map(_is_no_larger, term.args))
    return isinstance(term, Read) and not term.field.derived and not term.field.modifiers
