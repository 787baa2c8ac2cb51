"""What a check has to hand: the ruleset so far, and the names in scope."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from collections.abc import Mapping as Names
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from rulewright.language.names import id_fault, is_word
from rulewright.rules.layers import Stack
from rulewright.rules.merge import is_inherited
from rulewright.rules.model import Event, Field, Formula, Kind, Phase, Recipe, Ruleset, Table
from rulewright.rules.shadowing import aside
from rulewright.rules.skimming import Skim
from rulewright.rules.terms import Term, Var, constant, variable
from rulewright.rules.types import UNKNOWN, OneOf, Type
from rulewright.source.diagnostics import Findings, RulesError, Span, fault, suggest
from rulewright.source.nodes import Mapping, Node, Scalar, as_list

T = TypeVar("T")


class RollTypes(NamedTuple):
    dice: Type
    by: str | None
    span: Span


@dataclass
class Context:
    """One check of one ruleset. Declarations may mention each other in any order, so each is deferred."""

    ruleset: Ruleset
    stack: Stack
    findings: Findings
    skim: Skim
    #: The ids that an encounter gives to its sides and members.
    cast: dict[str, Kind] = field(default_factory=dict)
    #: Ids whose declarations are at fault, so that mentioning one is no further fault.
    spoiled: set[str] = field(default_factory=set)
    #: Fields whose values are passed over where a kind lacks them.
    ignored: tuple[str, ...] = ()
    #: The named points of the encounter's map, if it has one.
    spots: dict[str, tuple[float, float]] | None = None
    one_ofs: list[OneOf] = field(default_factory=list)
    listed_at: dict[OneOf, Span] = field(default_factory=dict)
    catalogs: dict[Kind, dict[str, Recipe]] = field(default_factory=lambda: defaultdict(dict))
    #: The catalog entries and kinds that some effect spawns.
    spawned: set[str] = field(default_factory=set)
    #: Some phase is not where it was meant to be, for a fault that is reported already.
    phases_astray: bool = False
    options_read: set[Field] = field(default_factory=set)
    rolls: dict[str, RollTypes] = field(default_factory=dict)
    #: For each key of a tactic that was tried on a question: whether it fitted, or else why not.
    tactic_keys: dict[Node, Findings | None] = field(default_factory=dict)
    #: For an editor: each part of an expression with its scope, and each word that was looked up.
    parts: list[tuple["Scope", Term]] = field(default_factory=list)
    lookups: list[tuple[Scalar, Names[str, object]]] = field(default_factory=list)
    #: Only while effects are read ahead: the type put into each name, by where the name was given.
    foreseen: dict[Span, Type] | None = None
    pending: dict[object, Callable[[], object]] = field(default_factory=dict)
    working: list[object] = field(default_factory=list)
    _events_of: dict[tuple[str, ...], dict[str, Event]] = field(default_factory=dict)

    @cached_property
    def condition_type(self) -> OneOf:
        return OneOf(tuple(self.stack.tree.section("conditions").values), "condition")

    @cached_property
    def phases(self) -> dict[str, Phase]:
        return self.ruleset.phases

    def lent_to(self, cast: dict[str, str], findings: Findings) -> "Context":
        """A copy in which to check an encounter. Whatever such a check adds to must be copied here."""
        questions = {name: list(each) for name, each in self.ruleset.questions.items()}
        return replace(
            self,
            ruleset=replace(self.ruleset, questions=questions),
            findings=findings,
            cast={name: self.ruleset.kinds[kind] for name, kind in cast.items()},
            spoiled=set(findings.skipped),
            one_ofs=list(self.one_ofs),
            spawned=set(self.spawned),
            options_read=set(self.options_read),
            parts=[],
            lookups=[],
        )

    def events_of(self, *sorts: str) -> dict[str, Event]:
        """For use once all events are declared."""
        if sorts not in self._events_of:
            events = self.ruleset.events
            self._events_of[sorts] = {name: event for name, event in events.items() if event.sort in sorts}
        return self._events_of[sorts]

    def excuses(self, word: str) -> bool:
        """Whether a word may seem unknown only because of a fault that is reported already."""
        return word.rpartition(".")[2] in self.spoiled or not self.stack.complete

    def force(self, key: object) -> bool:
        """Do what was deferred under a key. False if that is what led here."""
        if work := self.pending.pop(key, None):
            self.working.append(key)
            with self.findings.caught():
                work()
            self.working.pop()
        return key not in self.working

    def force_all(self, keys: Iterable[object]) -> None:
        """But for shipped entries that are skimmed, which wait until something names them."""
        # Of rules that are read whole, an editor describes the formulas.
        waits = (Recipe, Formula, Table) if self.stack.on_demand else Recipe
        for key in list(keys):
            if not (isinstance(key, waits) and self.skim.trusts(key.node)):
                self.force(key)

    def type_of(self, wanted: Field, span: Span) -> Type:
        if not self.force(wanted):
            hint = "if it reads the same field of something else, give it a `type`"
            raise fault(span, "circular", f"`{wanted.name}` needs its own value", hint)
        return wanted.type

    def unknown(
        self, word: str, span: Span, what: str, known: Iterable[str], message: str = ""
    ) -> RulesError:
        if self.excuses(word):
            return RulesError()
        code = f"unknown-{what.split()[-1]}"
        message = message or f"there is no {what} `{word}`"
        for path, at in self.stack.removed.items():
            if path.endswith(f".{word}"):
                hint = f"`{path}` is removed at {at}: keep it, or change what uses it too"
                return fault(span, code, message, hint)
        if self.stack.came_later(word):
            return fault(
                span, code, message, f"today's game has `{word}`: write `format: 2` in the encounter"
            )
        return fault(
            span, code, message, "check its spelling" if self.findings.swamped else suggest(word, known)
        )

    def find(self, word: Node | None, what: str, among: Names[str, T]) -> T:
        if not isinstance(word, Scalar):
            raise RulesError()
        self.lookups.append((word, among))
        if (name := self.meant(word.text, word.span, among)) not in among:
            raise self.unknown(word.text, whole(word), what, among)
        return among[name]

    def meant(self, word: str, span: Span, among: Container[str]) -> str:
        """The id that a word stands for. Where a user has taken one of our names, our rules keep ours."""
        taken = self.stack.shadowed and aside(word) in among
        return aside(word) if taken and self.stack.is_ours(span) else word

    def on_one_side(self, type_: OneOf, word: str, span: Span) -> bool:
        """Whether a member of a type, and a place where it is said, are both ours or both a user's."""
        if type_ == self.condition_type:
            declared = self.ruleset.conditions[self.meant(word, span, type_.members)].span
        else:
            declared = self.listed_at[type_]
        return self.stack.is_ours(declared) == self.stack.is_ours(span)

    def meant_key(self, key: Scalar, among: Container[str]) -> Scalar:
        name = self.meant(key.text, key.span, among)
        return key if name == key.text else Scalar(key.span, name)

    def misread(self, span: Span, code: str, message: str, hint: str, reading: str) -> None:
        """An error in a format-2 file. A format-1 file goes on being read as `reading`, with a note."""
        if self.stack.format_at(span) > 1:
            raise fault(span, code, message, hint)
        self.findings.note(
            span, code, f"{message}: format 1 reads it as {reading}, and format 2 refuses it", hint
        )

    def find_all(self, node: Node | None, what: str, among: Names[str, T]) -> list[T]:
        found = []
        for word in listed(node):
            with self.findings.caught():
                found.append(self.find(word, what, among))
        return found

    def check_id(self, key: Scalar, after_dot: bool = False) -> None:
        why = id_fault(key.text)
        if why and not (after_dot and is_word(key.text)):
            self.findings.error(whole(key), "bad-id", f"`{key.text}` cannot be an id", why)
            # In an expression, `hit-points` reads as two words.
            self.spoiled.update(re.findall(r"\w+", key.text) if not is_word(key.text) else ())

    def require(self, entry: Mapping, at: Span, what: str, *keys: str) -> Node:
        """The value of whichever of these keys is written."""
        for key in keys:
            if node := entry.get(key):
                return node
        if entry.damaged or not self.stack.complete:
            raise RulesError()
        wanted = " or ".join(f"`{key}`" for key in keys)
        raise fault(at, "missing-key", f"{what} needs {wanted}", f"add `{keys[0]}:` with a value")


@dataclass
class Scope:
    """None is changed once it is made."""

    context: Context
    #: A field of the event at hand stands as that field in each event that the rule hears.
    names: dict[str, Term | tuple[Field, ...]] = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    stage: str = ""
    #: The events that earlier effects of this rule emit without an `as`, the latest first.
    emitted: tuple[Event, ...] = ()
    #: If dice may not be rolled here, what this place is called.
    steady: str = ""
    #: The rule's event is at fault, so nobody knows which names are in scope.
    blind: bool = False
    #: In an encounter, where its ids, `history` and `winner` are in scope.
    onlooker: bool = False
    #: For `odds`, where a pool stands for its tally.
    pools_roll: bool = False

    @property
    def ruleset(self) -> Ruleset:
        return self.context.ruleset

    @property
    def findings(self) -> Findings:
        return self.context.findings

    def but(self, **changes: Any) -> "Scope":
        other = object.__new__(Scope)
        other.__dict__ = self.__dict__ | changes
        return other

    def without_dice(self, place: str) -> "Scope":
        return self.but(steady=place)

    def given(self, var: Var, type_: Type, span: Span) -> "Scope":
        return self.but(names={**self.names, var.name: variable(var, type_, span)})

    def naming(self, word: str, type_: Type, span: Span, again: bool = False) -> tuple[Var, "Scope"]:
        """Bring in a name that the rule itself chose. With `again`, it may repeat one of the rule's own."""
        if why := id_fault(word):
            self.findings.error(span, "bad-id", f"`{word}` cannot be a name", why)
        elif word in self.names and not (again and isinstance(self.names[word], Term)):
            message = f"`{word}` hides another `{word}` from here on"
            self.findings.warn(
                span, "hidden-name", message, "pick another name, or use `set` to change that one"
            )
        var = Var(word)
        return var, self.given(var, type_, span)

    def within(self, *events: Event, stage: str = "") -> "Scope":
        shared = {
            name: tuple(event.fields[name] for event in events)
            for name in (events[0].fields if events else ())
            if all(name in event.fields for event in events)
        }
        return self.but(names={**self.names, **shared}, events=events, stage=stage)

    def seeing(self, fields: Iterable[Field]) -> "Scope":
        return self.but(names={**self.names, **{each.name: (each,) for each in fields}})


def whole(node: Node) -> Span:
    """A value's place, without its quotes."""
    return node.locate(0, len(node.text)) if isinstance(node, Scalar) else node.span


def spoiled(span: Span) -> Term:
    return constant(None, UNKNOWN, span)


def sound(*terms: Term) -> None:
    """Give up quietly if any of these has a fault, which is reported already."""
    if any(term.type is UNKNOWN for term in terms):
        raise RulesError()


def taken_over(item: Node, node: Node) -> bool:
    """Whether an item of a list is a whole earlier value, put there by `inherited`."""
    older = node.replaces
    while older and older.span != item.span:
        older = older.replaces
    return older is not None


def listed(node: Node | None) -> list[Node]:
    """The items of a list that is empty by default."""
    while node and is_inherited(node):
        node = node.replaces
    return [item for item in as_list(node) if not is_inherited(item)]
