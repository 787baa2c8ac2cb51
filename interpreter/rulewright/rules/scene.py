"""What an encounter gives the compiler besides its ruleset: the cast, and the questions put about them."""

from dataclasses import dataclass, field

from rulewright.rules.model import Effect, Event, Recipe, Ruleset, Stage
from rulewright.rules.terms import Term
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
    #: Expressions that `Fight.value` can work out at any moment, some of them on a `self`.
    queries: list[Term] = field(default_factory=list)

    @property
    def members(self) -> list[Member]:
        return [member for side in self.sides for member in side.members]
