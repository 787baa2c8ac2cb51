"""What an encounter gives a fight besides its ruleset: the cast, and the questions put about them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulewright.rules.battlemap import Battlemap
from rulewright.rules.effects import Effect
from rulewright.rules.model import Event, Recipe, Ruleset, Stage
from rulewright.rules.reachability import Reach, parts
from rulewright.rules.terms import History, Term
from rulewright.source.diagnostics import Span


@dataclass(eq=False)
class Member:
    id: str
    name: str
    recipe: Recipe
    tactic: str


@dataclass(eq=False)
class Side:
    id: str
    name: str
    recipe: Recipe
    members: list[Member] = field(default_factory=list)


@dataclass(eq=False)
class Expectation:
    """Tested at the end, or else each time that one of `events` is at `stage` and `when` holds."""

    span: Span
    that: Term
    events: list[Event] = field(default_factory=list)
    stage: Stage = "after"
    when: Term | None = None


@dataclass(eq=False)
class Hand:
    """Effects that the gm runs in the middle of a fight."""

    span: Span
    effects: list[Effect]


@dataclass(eq=False)
class Scene:
    ruleset: Ruleset
    encounter: Recipe
    sides: list[Side] = field(default_factory=list)
    expectations: list[Expectation] = field(default_factory=list)
    hands: list[Hand] = field(default_factory=list)
    #: Further expressions that will be asked of the fight, some of them on a `self`.
    queries: list[Term] = field(default_factory=list)
    map: Battlemap | None = None
    #: What may be performed on a `self` once the fight is over.
    procedures: list[Hand] = field(default_factory=list)
    #: Called with the fight once everybody exists, and before any fields are filled in. It may take members
    #: out, and give doses. With it, no two fights need start alike.
    arrange: Callable[[Any], None] | None = None

    @property
    def members(self) -> list[Member]:
        return [member for side in self.sides for member in side.members]

    @property
    def recipes(self) -> list[Recipe]:
        return [
            self.encounter,
            *(each.recipe for each in self.sides),
            *(each.recipe for each in self.members),
            *(self.map.recipes if self.map else ()),
        ]

    @property
    def _onlookers(self) -> list[object]:
        tests = (term for each in self.expectations for term in (each.that, each.when) if term)
        hands = (*self.hands, *self.procedures)
        return [*tests, *(effect for hand in hands for effect in hand.effects), *self.queries]

    def histories(self) -> set[Event]:
        """The events whose `history` is asked for."""
        return {part.event for part in parts(self._onlookers) if isinstance(part, History)}

    @cached_property
    def reach(self) -> Reach:
        """All that a told fight can come to, where any field may be shown."""
        shown = (field for kind in self.ruleset.kinds.values() for field in kind.fields.values())
        roots = *self.ruleset.options.values(), *self.recipes, *shown, *self._onlookers
        return Reach(self.ruleset, *roots, told=True)
