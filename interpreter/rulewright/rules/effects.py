"""Checked effects. `match`, `repeat`, `add` and the like are put in terms of these few."""

from dataclasses import dataclass

from rulewright.rules.model import Choice, Condition, Effect, Event, Phase
from rulewright.rules.terms import Term, Var


@dataclass(eq=False, repr=False)
class Let(Effect):
    var: Var
    value: Term


@dataclass(eq=False, repr=False)
class Change(Effect):
    """`place` is a `var`, `here` or `field` term; in `value`, `old` is what is stored there."""

    place: Term
    old: Var
    value: Term
    #: Whether this takes from the place, as `subtract` and costs do.
    spends: bool = False


@dataclass(eq=False, repr=False)
class Emit(Effect):
    event: Event
    values: dict[str, Term]
    named: Var | None = None


@dataclass(eq=False, repr=False)
class Roll(Effect):
    event: Event
    dice: Term
    by: Term
    result: Var
    named: Var | None
    quiet: bool
    text: str


@dataclass(eq=False, repr=False)
class Choose(Effect):
    choice: Choice
    answer: Var
    #: Who is asked; with nobody, chance draws.
    by: Term | None


@dataclass(eq=False, repr=False)
class Act(Effect):
    who: Term
    #: With none, until a pass.
    times: Term | None
    #: With none, the innermost one that is running.
    phase: Phase | None


@dataclass(eq=False, repr=False)
class Cancel(Effect):
    pass


@dataclass(eq=False, repr=False)
class If(Effect):
    test: Term
    then: list[Effect]
    otherwise: list[Effect]


@dataclass(eq=False, repr=False)
class For(Effect):
    var: Var
    items: Term
    body: list[Effect]


@dataclass(eq=False, repr=False)
class While(Effect):
    test: Term
    body: list[Effect]


@dataclass(eq=False, repr=False)
class Apply(Effect):
    condition: Condition
    who: Term
    duration: Term | None
    source: Term
    values: dict[str, Term]


@dataclass(eq=False, repr=False)
class Clear(Effect):
    doses: Term
    #: The conditions that those may be doses of.
    conditions: list[Condition]


@dataclass(eq=False, repr=False)
class Later(Effect):
    event: Event
    coming: Var
    when: Term | None
    body: list[Effect]


@dataclass(eq=False, repr=False)
class Spawn(Effect):
    event: Event
    thing: Term
    side: Term | None
    named: Var


@dataclass(eq=False, repr=False)
class Say(Effect):
    text: Term


@dataclass(eq=False, repr=False)
class End(Effect):
    winners: Term
    reason: Term
