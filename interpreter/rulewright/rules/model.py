"""A checked ruleset: what its sections declare, with every name resolved and every expression typed."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Literal

from rulewright.language.dice import fixed
from rulewright.language.limits import Refusal
from rulewright.language.symbols import SymbolDice
from rulewright.rules.terms import Make, Term, Var
from rulewright.rules.types import (
    BOOL,
    COUNTS,
    DICE,
    INT,
    NUMBER,
    POINT,
    POOL,
    TEXT,
    UNKNOWN,
    ListOf,
    MapOf,
    OneOf,
    Type,
    innermost,
)
from rulewright.source.diagnostics import Severity, Span
from rulewright.source.nodes import Mapping

if TYPE_CHECKING:
    from rulewright.rules.effects import Effect

Stage = Literal["before", "instead", "after"]
STAGES: tuple[Stage, ...] = ("before", "instead", "after")
ROOT_PHASES = ("opening", "round", "closing")
BUILT_IN_TACTICS = ("random", "idle")
OPERATIONS = ("set", "add", "multiply")
_BUILT_IN_SLOTS = ("name", "side", "members", "conditions", "bearer", "source", "duration")
_BLANK: dict[Type, object] = {INT: 0, NUMBER: 0, BOOL: False, TEXT: "", POINT: (0, 0), DICE: fixed(0)}


@dataclass(eq=False, repr=False)
class Entry:
    """Anything declared under an id. `span` is the id, and `node` is what was written under it."""

    name: str
    span: Span
    node: Mapping | None = None

    @property
    def text(self) -> str:
        return " ".join(self.node.text("text").split()) if self.node else ""


@dataclass(eq=False, repr=False)
class Record(Entry, Type):
    """A type that has fields."""

    fields: dict[str, Field] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False, repr=False)
class Field(Entry):
    """A field of a kind or an event. Options are fields too, of no owner."""

    _: KW_ONLY
    owner: Record | None = None
    type: Type = UNKNOWN
    derived: bool = False
    #: A derived field's value, or a stored field's default.
    value: Term | None = None
    low: Term | None = None
    high: Term | None = None
    holds: bool = True
    #: Kept by the interpreter, so that rules may read it but not set it.
    fixed: bool = False
    modifiers: list[Modifier] = field(default_factory=list)

    @cached_property
    def slot(self) -> str:
        """The attribute in which a thing stores it. A name of the user's can clash with none of ours."""
        if self.name in _BUILT_IN_SLOTS:
            return self.name
        return f"f_{self.name}" if self.name.isascii() else f"fx_{self.name.encode().hex()}"

    @cached_property
    def modifiers_by_operation(self) -> dict[str, list[Modifier]]:
        return {word: [each for each in self.modifiers if each.operation == word] for word in OPERATIONS}

    @cached_property
    def groups(self) -> list[str]:
        """Those of its `add` modifiers, in the order in which they are added."""
        return list(dict.fromkeys(each.group for each in self.modifiers_by_operation["add"] if each.group))


@dataclass(eq=False, repr=False)
class Kind(Record):
    #: Each condition's doses are a kind of their own, and pass for a `dose`.
    parent: Kind | None = None
    #: Whether things of this kind are made from the catalog and kept in fields.
    declared: bool = False

    @property
    def stored(self) -> list[Field]:
        return [each for each in self.fields.values() if not each.derived and not each.fixed]

    @cached_property
    def keeping(self) -> list[Field]:
        """The fields in which it keeps things whose rules it holds."""
        return [
            each for each in self.stored if each.holds and getattr(innermost(each.type), "declared", False)
        ]


@dataclass(eq=False, repr=False)
class Event(Record):
    sort: Literal["event", "phase", "action", "roll", "gain", "lose", "spawn"] = "event"
    effects: list[Effect] = field(default_factory=list)
    #: In the order in which they are tried, as are an action's `actions`.
    triggers: list[Trigger] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)

    @property
    def subject(self) -> str:
        """The `NAME` of `roll.NAME`, `gain.NAME`, `lose.NAME` or `spawn.NAME`."""
        return self.name.rpartition(".")[2]

    @property
    def described(self) -> str:
        return f"the event `{self.name}`"


@dataclass(eq=False, repr=False)
class Phase(Event):
    parent: Phase | None = None
    steps: list[Phase] = field(default_factory=list)
    each: Field | None = None
    items: Term | None = None
    repeat: Term | None = None
    when: Term | None = None
    title: Term | None = None
    offers: list[Action] = field(default_factory=list)

    def outwards(self) -> Iterator[Phase]:
        phase: Phase | None = self
        while phase:
            yield phase
            phase = phase.parent


@dataclass(eq=False, repr=False)
class Formula(Entry):
    parameters: list[tuple[Var, Type]] = field(default_factory=list)
    value: Term | None = None


@dataclass(eq=False, repr=False)
class Table(Entry):
    type: Type = UNKNOWN
    #: From, to and value, ascending; an open end is None.
    rows: list[tuple[int | None, int | None, Term]] = field(default_factory=list)

    def row(self, number: int) -> int:
        """The place of a number's row."""
        place = bisect_right([-inf if low is None else low for low, _, _ in self.rows], number) - 1
        if place < 0 or ((end := self.rows[place][1]) is not None and number > end):
            hint = "add a row for it, or an open one such as `12+` or `3 or less`"
            raise Refusal("outside-table", f"the table `{self.name}` has no row for {number}", hint)
        return place


@dataclass(eq=False, repr=False)
class Preference:
    """A `prefer`, and what each tactic puts in its place."""

    usual: Term
    by_tactic: dict[str, Term] = field(default_factory=dict)

    def of(self, tactic: str) -> Term:
        return self.by_tactic.get(tactic, self.usual)


@dataclass(eq=False, repr=False)
class Choice(Entry):
    """A question. It has `items` to pick from, or else is open, and then `prefer` gives the answer."""

    _: KW_ONLY
    type: Type
    it: Var
    prefer: Preference
    items: Term | None = None
    optional: Term | None = None
    valid: Term | None = None
    #: Whether tactics weigh `none` too, where it is `optional`. Then `prefer` gives that the `threshold`.
    declines: bool = False


@dataclass(eq=False, repr=False)
class Cost:
    checks: list[Term]
    payment: list[Effect]
    #: What is stored in each place that pays, and the amount.
    prices: list[tuple[Term, Term]]


@dataclass(eq=False, repr=False)
class Limit:
    span: Span
    #: Equal for all copies and variants of one rule, which count together.
    counter: object
    times: Term
    each: Term | None
    per: list[Event]


@dataclass(eq=False, repr=False)
class Rule(Entry):
    _: KW_ONLY
    rank: int = 0
    #: For a held rule, every entry that brings it; the first is where it was written.
    holders: list[Holder] = field(default_factory=list)
    when: Term | None = None
    cost: Cost | None = None
    limit: Limit | None = None
    prefer: Preference | None = None
    effects: list[Effect] = field(default_factory=list)

    @property
    def sort(self) -> str:
        return type(self).__name__.lower()

    @property
    def path(self) -> str:
        """The id, after its holder's if it has another."""
        holder = self.holders[0].name if self.holders else self.name
        return self.name if holder == self.name else f"{holder}.{self.name}"


@dataclass(eq=False, repr=False)
class Trigger(Rule):
    stage: Stage = "after"
    events: list[Event] = field(default_factory=list)
    priority: int = 0
    each: Var | None = None
    items: Term | None = None
    asked: Term | None = None


@dataclass(eq=False, repr=False)
class Action(Rule):
    _: KW_ONLY
    event: Event
    phases: list[Phase] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Modifier(Rule):
    target: Field | None = None
    operation: str = "add"
    value: Term | None = None
    group: str = ""


@dataclass(eq=False, repr=False)
class Holder(Entry):
    _: KW_ONLY
    kind: Kind
    rules: list[Rule] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Tick:
    stage: Stage
    events: list[Event]
    when: Term | None


@dataclass(eq=False, repr=False)
class Condition(Holder):
    duration: Term | None = None
    ticks: list[Tick] = field(default_factory=list)
    again: str = "refresh"
    forbids: set[Event] = field(default_factory=set)
    forbids_all: bool = False
    quiet: bool = False

    def forbids_action(self, action: Event, phase: Phase) -> bool:
        return self.forbids_all or not self.forbids.isdisjoint([action, *phase.outwards()])


@dataclass(eq=False, repr=False)
class Recipe(Holder):
    """How to make a thing: a catalog entry, or one with changes."""

    #: The catalog entries that it is made from, nearest first; an entry starts with itself.
    lineage: list[Recipe] = field(default_factory=list)
    values: dict[str, Term] = field(default_factory=dict)
    #: Values that whoever makes the thing passes in.
    parameters: list[Var] = field(default_factory=list)
    title: str = ""
    tactic: str = ""
    #: The conditions that it starts with, and their durations unless those are the usual ones.
    conditions: list[tuple[Condition, Term | None]] = field(default_factory=list)

    @property
    def things(self) -> list[Make]:
        """Those that its fields start with."""
        values = (each for each in self.values.values() if each.args or isinstance(each, Make))
        parts = (part for value in values for part in reversed(list(value.walk())))
        return [part for part in parts if isinstance(part, Make)]


@dataclass(eq=False, repr=False)
class Check(Entry):
    """What `lint` asks of each thing of a kind, which is `self`."""

    _: KW_ONLY
    kind: Kind
    when: Term | None
    that: Term
    #: A failure is shown where the first of these was given its value.
    fields: list[Field]
    message: Term
    hint: Term
    severity: Severity


@dataclass(eq=False, repr=False)
class Estimate(Entry):
    """What the ruleset makes of a fight before it begins."""

    _: KW_ONLY
    label: str
    value: Term
    when: Term | None


@dataclass(eq=False, repr=False)
class Report:
    """What is worth showing of a fight. Its expressions are on `self`, a combatant."""

    fields: list[Field] = field(default_factory=list)
    side_fields: list[Field] = field(default_factory=list)
    #: The fields that hold what a combatant has left to spend.
    resources: list[Field] = field(default_factory=list)
    #: The combatants or sides that are yet to have their turn, in order. It has no `self`.
    up_next: Term | None = None
    position: Field | None = None
    states: dict[str, Term] = field(default_factory=dict)
    survives: Term | None = None
    lasting: list[Field] = field(default_factory=list)
    #: What becomes of `self` after a fight, before `survives` is asked.
    settle: list[Effect] = field(default_factory=list)
    #: Of each kind that has one, the field that says what a thing leaves out of its source.
    left_out: list[Field] = field(default_factory=list)
    estimates: list[Estimate] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Ruleset:
    name: str
    text: str
    combatant: Kind
    side: Kind
    encounter: Kind
    dose: Kind
    dice: SymbolDice
    #: That of the fight.
    format: int
    options: dict[str, Field] = field(default_factory=dict)
    types: dict[str, OneOf] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    formulas: dict[str, Formula] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    #: Phases, actions and what the interpreter publishes are here too.
    events: dict[str, Event] = field(default_factory=dict)
    #: Held rules are here too.
    rules: list[Rule] = field(default_factory=list)
    conditions: dict[str, Condition] = field(default_factory=dict)
    catalog: dict[str, Recipe] = field(default_factory=dict)
    tactics: dict[str, Entry] = field(default_factory=dict)
    #: Every name under which something is asked, with what is asked there.
    questions: dict[str, list[Choice | Trigger | Phase]] = field(default_factory=dict)
    report: Report = field(default_factory=Report)
    checks: list[Check] = field(default_factory=list)
    #: The ids and names of a shipped game's `conditions`, or entries of a kind, that nothing has named yet.
    unread: Callable[[str], dict[str, str]] = field(default=lambda _: {})

    @property
    def phases(self) -> dict[str, Phase]:
        return {name: event for name, event in self.events.items() if isinstance(event, Phase)}

    @property
    def roots(self) -> list[Phase]:
        return [root for name in ROOT_PHASES if isinstance(root := self.events.get(name), Phase)]

    def kind(self, name: str) -> Kind:
        """One that the language brings, even where a user has a kind of that name too."""
        return self.kinds.get(f"{name}_") or self.kinds[name]

    def blank(self, type_: Type) -> object:
        """What a place of this type holds until it is given something."""
        if isinstance(type_, ListOf | MapOf):
            return [] if isinstance(type_, ListOf) else {}
        if isinstance(type_, OneOf):
            return type_.members[0] if type_.members else ""
        if type_ in COUNTS:
            return self.dice.pool({}) if type_ is POOL else self.dice.tally({})
        return _BLANK.get(type_)
