"""Map functions, made cheap.

With no map most come to a constant or a plain distance. On a map, those that tactics ask all the time become
look-ups in tables.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import inf

from rulewright.compiler.layout import Layout
from rulewright.language.geometry import distance
from rulewright.rules import terms as t
from rulewright.rules.battlemap import Battlemap
from rulewright.rules.map_functions import WITHOUT_A_MAP, GroundCall
from rulewright.rules.model import Recipe
from rulewright.rules.terms import SELF, Const, Term, Var
from rulewright.rules.types import BOOL, INT, NUMBER, POINT

_DEEPEST = 4


@dataclass(frozen=True)
class Tabulated(GroundCall):
    """The body of a call that is written as a look-up in what `compiler.tables` keeps."""

    @property
    def pattern(self) -> str:
        own = {"square": "_0.square", "gap": "S.ground.gaps[_0][_1]"}
        return own.get(self.name, f"S.ground.tables.{self.name}[_0][_1]")


class GroundFolder:
    def __init__(self, layout: Layout, fold: Callable[[Term], Term]) -> None:
        self._layout, self._fold, self._map = layout, fold, layout.scene.map
        position = layout.ruleset.report.position
        self._position = position if position and position.type is POINT and not position.derived else None

    def __call__(self, term: t.Call) -> Term:
        if isinstance(term.body, Tabulated) or not isinstance(term.body, GroundCall) or term.rolls:
            return term
        name = term.body.name
        return self._on_map(term, name, self._map) if self._map else self._without_a_map(term, name)

    def _point(self, place: Term) -> Term:
        assert self._position
        return place if place.type is POINT else t.Read(POINT, place.span, place, self._position, True)

    def _without_a_map(self, term: t.Call, name: str) -> Term:
        if name in WITHOUT_A_MAP:
            return Const(term.type, term.span, WITHOUT_A_MAP[name])
        if name not in ("gap", "walking_distance") or not self._position:
            return term
        first, second, *instead = term.arguments
        return t.call(distance, term.type, term.span, *map(self._point, (*(instead or [first]), second)))

    def _on_map(self, term: t.Call, name: str, battlemap: Battlemap) -> Term:
        if name in ("on_map", "square_length"):
            return Const(term.type, term.span, name == "on_map" or battlemap.grid.square)
        places = term.arguments
        if name == "gap" and len(places) == 3 and self.all_small:
            places = places[2], places[1]
        walks = name == "walking_distance" and self.all_small and not battlemap.airborne
        if len(places) != 2 or not (walks or name in ("gap", "in_sight", "clear_way", "cover_from")):
            return term
        keys = tuple(self._key(each, battlemap) for each in places)
        return term.but(arguments=keys, body=Tabulated(name))

    def _key(self, place: Term, battlemap: Battlemap) -> Term:
        """The square of whatever takes only one, and the squares of anything larger."""
        span = place.span

        def ask(body: GroundCall, given: Term) -> Term:
            return t.Call(INT, span, (given,), body, "reads the fight")

        if place.type is POINT:
            return ask(GroundCall("square_of"), place)
        if self.all_small or not battlemap.footprint:
            return ask(Tabulated("square"), place)
        who = t.variable(var := Var("who"), place.type, span)
        large = Const(NUMBER, span, battlemap.grid.large)
        small = t.Compare(BOOL, span, battlemap.footprint.mapped(lambda _: who), large, "<")
        either = t.Conditional(INT, span, small, ask(Tabulated("square"), who), ask(GroundCall("body"), who))
        return t.Bind(INT, span, place, either, var)

    @cached_property
    def all_small(self) -> bool:
        """Whether it is plain from the rules that no figure is ever wider than one square."""
        if not self._map or not (footprint := self._map.footprint):
            return True
        # Folding a footprint may lead back here.
        self.all_small = False
        recipes = (each for each in self._layout.recipes if each.kind is self._layout.ruleset.combatant)
        return all(
            _ceiling(self._fold(self._known(footprint, each))) < self._map.grid.large for each in recipes
        )

    def _known(self, term: Term, recipe: Recipe, depth: int = 0) -> Term:
        """With those fields of `self` filled in that the recipe settles for good."""
        if (
            isinstance(term, t.Read)
            and t.is_name(term.owner, SELF)
            and not self._layout.modifiers(field := term.field)
        ):
            if field.derived and field.value and not field.low and depth < _DEEPEST:
                return self._known(field.value, recipe, depth + 1)
            start = recipe.values.get(field.name)
            within = all(isinstance(each, Const) and each.value == 0 for each in filter(None, [field.low]))
            if (
                isinstance(start, Const)
                and field not in self._layout.reach.changed
                and within
                and not field.high
            ):
                return start
        return term.mapped(lambda each: self._known(each, recipe, depth))


def _ceiling(term: Term) -> float:
    match term:
        case Const():
            return float(term.value)
        case t.Conditional():
            return max(_ceiling(term.then), _ceiling(term.otherwise))
        case t.Call() if term.body in (min, max):
            return max(map(_ceiling, term.arguments))
    return inf
