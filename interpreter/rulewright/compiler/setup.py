"""Making things from their recipes, in the engine's order. A fight that starts with dice needs speed."""

import ast
from typing import Any

from rulewright.compiler.effects import Effects
from rulewright.compiler.writer import UNKNOWN
from rulewright.engine.setup import cast_in_order, fields_in_order, options_in_order
from rulewright.engine.state import THING_WORK
from rulewright.language.formatting import plain_words
from rulewright.rules import terms as t
from rulewright.rules.model import Field, Recipe
from rulewright.rules.terms import SELF, Term

_MOST_KEPT = 200


class Setup(Effects):
    caches = False

    def write_maker(self, name: str, recipe: Recipe) -> None:
        """Fill in a blank thing. What depends on its other fields comes last, once it holds its rules."""
        thing, kind = self.fresh(), recipe.kind
        self.names = {SELF: thing, **{var: self.fresh() for var in recipe.parameters}}
        early, late = fields_in_order(recipe)
        with self.function(name, *self.names.values()):
            self.write("_0.origin = _1", thing, self.const(recipe.lineage[0] if recipe.lineage else None))
            if kind.declared:
                named = self.const(recipe.name), self.const(recipe.title or plain_words(recipe.name))
                self.write("_0.id = _1\n_0.name = _2", thing, *named)
                if any(isinstance(part, t.Make) for term in recipe.values.values() for part in term.walk()):
                    self.spend(self.const(THING_WORK))
            self._fill(recipe, early)
            if kind is self.ruleset.combatant:
                for condition, duration in recipe.conditions:
                    self.write("S.give(_0, _1, None, _2)", thing, *self.dose(condition, duration, {}))
                self._hold(recipe, thing)
                self.write("outdate(_0)", thing)
            self._fill(recipe, late)
            self.write("return _0", thing)

    def _hold(self, recipe: Recipe, who: ast.expr) -> None:
        """What `rehold` would find, worked out now unless a rule passes things in."""
        things, held = [(recipe, who)], dict[str, list[ast.expr]]()
        for made, thing in things:
            for holding in self.layout.slots_of.get(made.lineage[0] if made.lineage else None, ()):
                held.setdefault(holding, []).append(thing)
            for field in made.kind.keeping:
                term, kept = made.values[field.name], self.code("_0._1", thing, field.slot)
                listed = [item.recipe for item in term.args if isinstance(item, t.Make)]
                simple = isinstance(term, t.ListLiteral) and len(listed) == len(term.items)
                if isinstance(term, t.Make):
                    things.append((term.recipe, kept))
                elif simple:
                    things += [
                        (item, self.code("_0[_1]", kept, self.const(n))) for n, item in enumerate(listed)
                    ]
                if len(things) > _MOST_KEPT or not (isinstance(term, t.Const | t.Make) or simple):
                    self.write("S.rehold(_0)", who)
                    return
        for holding, copies in held.items():
            pattern = "_0.held[_1] = _0._2 = (_3,)\nS._2 = None"
            self.write(pattern, who, self.const(holding), holding, copies)

    def _fill(self, recipe: Recipe, fields: list[Field]) -> None:
        thing = self.names[SELF]
        for field in fields:
            start = recipe.values[field.name]
            self._afresh(start, field.low, field.high)
            number, low, high = (
                self.known(each) if each else None for each in (start, field.low, field.high)
            )
            fits = UNKNOWN not in (number, low, high) and _within(number, low, high)
            value = self.value(start) if fits else self.bounded(field, self.value(start), thing)
            self.write("_0._1 = _2", thing, field.slot, value)

    def _afresh(self, *terms: Term | None) -> None:
        """Answers kept while things are still being filled in are not to be trusted."""
        for part in (part for term in terms if term for part in self.optimised(term).walk()):
            if isinstance(part, t.FormulaCall) or not all(map(self.layout.plain, t.fields_read(part))):
                self.write("forget()")
                return

    def write_blank(self, name: str, _: None) -> None:
        ruleset, want = self.ruleset, self.module.want
        with self.function(name, "kind"):
            for kind in (ruleset.side, ruleset.encounter):
                self.write("if kind is _0: return _1()", self.const(kind), want("class", kind))
            self.write(
                "who = _0()\nwho.doses = ()\nwho.held = {}\nwho.marks = 0\noutdate(who)",
                want("class", ruleset.combatant),
            )
            for holding in self.layout.holdings:
                self.write("who._0 = ()", holding)
            self.write("return who")

    def write_cast(self, name: str, _: None) -> None:
        scene, want = self.layout.scene, self.module.want
        with self.function(name):
            self.write("S.assemble(_0)", want("blank"))
            for option in options_in_order(self.ruleset):
                if self.known(t.Option(option.type, option.span, option)) is UNKNOWN:
                    self.write("S._0 = _1", self.layout.slot("option", option), self.default(option))
            self.write("S.ground.build()")
            self.write("_0(S.encounter)", want("make", scene.encounter))
            for recipe, ids in cast_in_order(scene).items():
                self.write("for key in _0: _1(S.by_id[key])", self.const(ids), want("make", recipe))
            self.write("S.ground.place_cast()")

    def write_start(self, cast: str) -> None:
        """Written last, when all of the fight's slots are known."""
        state = self.layout.state
        with self.function("abandon"):
            for name in ["phase", *(each for each in state if each.startswith("during"))]:
                self.write("S._0 = None", name)
        with self.function("forget"):
            for name in (each for each in state if each.startswith("memo")):
                self.write(f"S._0 = {state[name]!r}", name)
        with self.function("outdate", "who"):
            for name in self.layout.kept_fields:
                self.write("who._0 = ...", name)
        with self.function("set_up"):
            # Cached results rest on options, and on which things there are.
            self.write(
                "for table in _0: table.clear()\nS.holdings_found.clear()", self.const(self.module.results)
            )
            for name, start in state.items():
                self.write(f"S._0 = {start!r}", name)
            self.write("S.phase = None\n_0()\nforget()", cast)


def _within(number: Any, low: Any, high: Any) -> bool:
    return (low is None or number >= low) and (high is None or number <= high)
