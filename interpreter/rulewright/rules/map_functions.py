"""The built-in functions that ask about the ground. Each calls the method of its name on `fight.ground`."""

from dataclasses import dataclass
from typing import Any

from rulewright.rules.battlemap import terrain_kind
from rulewright.rules.checker.conversions import fit
from rulewright.rules.checker.list_functions import Arguments
from rulewright.rules.checker.scope import sound
from rulewright.rules.terms import Call, Term
from rulewright.rules.types import BOOL, NUMBER, POINT, KindNamed, ListOf, Type
from rulewright.source.diagnostics import RulesError

_COMBATANT = KindNamed("combatant")
_WALLS, _DOORS, _AREAS, _COMBATANTS = (
    ListOf(KindNamed(each)) for each in ("wall", "door", "area", "combatant")
)
_POINTS = ListOf(POINT)
#: A parameter's name gives its type. `A`, `B` and `C` take a point or a combatant, and the rest a number.
_PARAMETERS: dict[str, Type] = {
    "WHO": _COMBATANT, "POINT": POINT, "ROUTE": _POINTS, "AVOID": _COMBATANTS, "OTHERS": _COMBATANTS,
}  # fmt: skip

#: Parameters, result, help, and what the rulebook says.
MAP_FUNCTIONS: dict[str, tuple[str, Type, str, str]] = {
    "on_map": ("", BOOL, "Whether there is a map.", "there is a map"),
    "square_length": ("", NUMBER, "How long a square is; 0 with no map.", "the length of a square"),
    "walls": ("", _WALLS, "The walls on the map.", "the walls"),
    "doors": ("", _DOORS, "The doors on the map.", "the doors"),
    "areas": ("", _AREAS, "The areas on the map.", "the areas"),
    "gap": (
        "A, B, POINT?", NUMBER, "The distance between their nearest squares, or as if A stood at the point.",
        "the distance from {} to {}",
    ),
    "in_sight": ("A, B", BOOL, "Whether nothing between them blocks sight.", "{} has a line of sight to {}"),
    "clear_way": (
        "A, B", BOOL, "Whether no wall or door between them blocks movement.",
        "nothing bars the way from {} to {}",
    ),
    "cover_from": (
        "A, B", NUMBER, "The best `cover` that B is in or just behind, seen from A.",
        "the cover that {1} has from {0}",
    ),
    "walls_between": ("A, B", _WALLS, "The walls that the line touches.", "the walls between {} and {}"),
    "doors_between": ("A, B", _DOORS, "The doors that the line touches.", "the doors between {} and {}"),
    "areas_between": ("A, B", _AREAS, "The areas that the line touches.", "the areas between {} and {}"),
    "combatants_between": (
        "A, B", _COMBATANTS, "The others whose squares the line crosses.", "those between {} and {}"
    ),
    "areas_at": ("A", _AREAS, "The areas that it is in.", "the areas at {}"),
    "doors_beside": ("A", _DOORS, "The doors a step from it, that nobody stands in.", "the doors beside {}"),
    "squares_along": (
        "A, B", _POINTS, "The squares of a straight line, with both ends.", "the squares from {} to {}"
    ),
    "is_free": ("WHO, POINT", BOOL, "Whether it could stand there.", "{} could stand at {}"),
    "free_near": (
        "WHO, POINT", POINT, "The nearest square where it could stand.", "the free square nearest to {1}"
    ),
    "straight_to": (
        "WHO, POINT", POINT, "Where it stops if it is pushed straight there.",
        "where {} stops on the way to {}",
    ),
    "route": (
        "WHO, B, WITHIN, AVOID", _POINTS, "The cheapest steps to a free square that near to B, and in sight.",
        "the route of {} to {}",
    ),
    "route_away": (
        "WHO, B, COST, AVOID", _POINTS, "The steps to the square farthest from B, for that cost.",
        "the route of {} away from {}",
    ),
    "route_cost": ("WHO, ROUTE", NUMBER, "The movement that a route takes.", "the cost of {1}"),
    "shortened": (
        "WHO, ROUTE, COST", _POINTS, "As much of a route as the cost pays for, ending on a free square.",
        "as much of {1} as {2} pays for",
    ),
    "until_near": (
        "WHO, ROUTE, OTHERS, WITHIN", _POINTS, "A route as far as the first free square that near to one.",
        "{1}, until within {3} of one of {2}",
    ),
    "legs": ("WHO, ROUTE", _POINTS, "The ends of a route's straight legs.", "the straight legs of {1}"),
    "reachable": (
        "WHO, COST, AVOID", _POINTS, "The free squares within that cost, cheapest first.",
        "the squares that {} can reach for {}",
    ),
    "cover_near": (
        "WHO, B, COST, AVOID", _POINTS, "The reachable squares that see B and have cover from it.",
        "the squares near {} with cover from {}",
    ),
    "walking_distance": (
        "WHO, B", NUMBER, "The cost of getting there with nobody in the way; 1,000,000 if there is no way.",
        "the distance on foot from {} to {}",
    ),
    "can_reach": (
        "WHO, B, WITHIN", BOOL, "Whether it could ever get that near, and in sight.",
        "{0} can get to within {2} of {1}",
    ),
    "in_circle": (
        "A, RADIUS", _COMBATANTS, "Those in a circle, as far as the walls.", "those within {1} of {0}"
    ),
    "in_cone": (
        "A, B, LENGTH, DEGREES", _COMBATANTS, "Those in a cone from A towards B, as far as the walls.",
        "those in a cone from {} towards {}, {} long",
    ),
    "in_line": (
        "A, B, LENGTH, WIDTH", _COMBATANTS, "Those in a line from A towards B, as far as the walls.",
        "those in a line from {} towards {}, {} long",
    ),
    "angle": (
        "A, B, C", NUMBER, "The angle at B, from 0 to 180 degrees.", "the angle at {1} between {0} and {2}"
    ),
    "opposite": (
        "A, B, C", BOOL, "Whether A and B are on opposite sides of C.",
        "{} and {} are on opposite sides of {}",
    ),
}  # fmt: skip
_EMPTY = (
    *("walls", "doors", "areas", "walls_between", "doors_between", "areas_between", "combatants_between"),
    *("areas_at", "doors_beside", "cover_near"),
)
#: Those whose answer is settled where there is no map.
WITHOUT_A_MAP: dict[str, object] = {
    "on_map": False,
    **dict.fromkeys(("square_length", "cover_from"), 0),
    **dict.fromkeys(("in_sight", "clear_way", "is_free", "can_reach"), True),
    **{name: [] for name in _EMPTY},
}


@dataclass(frozen=True)
class GroundCall:
    """The body of a map function."""

    name: str

    def __call__(self, fight: Any, *arguments: Any) -> Any:
        return getattr(fight.ground, self.name)(*arguments)


def check_map_function(name: str, args: Arguments) -> Term:
    usage, result, *_ = MAP_FUNCTIONS[name]
    ruleset = args.scope.ruleset

    def resolved(type_: Type) -> Type:
        if isinstance(type_, ListOf):
            return ListOf(resolved(type_.item))
        if not isinstance(type_, KindNamed):
            return type_
        if kind := terrain_kind(ruleset, type_.name):
            return kind
        raise RulesError()

    given: list[Term] = []
    for parameter, tree in zip(usage.replace("?", "").split(", "), args.trees, strict=False):
        if len(parameter) > 1:
            given.append(args.reader.typed(tree, resolved(_PARAMETERS.get(parameter, NUMBER))))
        else:
            sound(place := args.reader.value(tree, POINT))
            given.append(place if place.type is ruleset.combatant else fit(place, POINT, args.scope))
    return Call(resolved(result), args.span, tuple(given), GroundCall(name), "reads the fight")
