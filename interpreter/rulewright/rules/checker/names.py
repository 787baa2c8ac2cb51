"""What a name, a dot or a pair of square brackets refers to."""

from rulewright.language.dice import named
from rulewright.rules.checker.conversions import fit, is_pair, mismatch
from rulewright.rules.checker.operators import refused_at
from rulewright.rules.checker.scope import Scope, sound
from rulewright.rules.model import Event, Field, Record
from rulewright.rules.terms import (
    Attribute,
    Bind,
    CastMember,
    Compare,
    Conditional,
    Const,
    During,
    EventField,
    History,
    Item,
    Lookup,
    Option,
    Read,
    State,
    Term,
    Var,
    constant,
    variable,
)
from rulewright.rules.types import (
    BOOL,
    COUNTS,
    DICE,
    INT,
    NUMBER,
    POINT,
    POOL,
    TALLY,
    TEXT,
    Basic,
    ListOf,
    MapOf,
    OneOf,
    Type,
)
from rulewright.source.diagnostics import RulesError, Span, did_you_mean, fault, nearest, suggest
from rulewright.source.nodes import TRUTHS

#: The type of `options`, `during`, `history.roll` and the like, which are no values until a name follows.
PREFIX = Basic("prefix", "only the start of a name")
ALWAYS = ("round", "sides", "combatants", "options", "dice", "symbols", "encounter", "during")
_ELSEWHERE = {
    "it": "`it` is the item at hand in `where`, `prefer`, `valid` and the later arguments of a list function",
    "self": "`self` is the thing being read, in a field or a modifier",
    "bearer": "`bearer` exists in the rules of a condition or a catalog entry",
    "this": "`this` exists in the rules of a condition or a catalog entry",
    "history": "`history` exists in an encounter's `expect`, and in measures",
    "winner": "`winner` exists in an encounter's `expect`, and in measures",
    "inherited": "nothing was written here before, and there is no default",
}
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "one": 1, "two": 2, "three": 3}


def in_scope(word: str, scope: Scope, span: Span) -> Term | None:
    ruleset = scope.ruleset
    if not isinstance(scope.names.get(word), Term):
        word = scope.context.meant(word, span, scope.names)
    if found := scope.names.get(word):
        if isinstance(found, Term):
            return found.but(span=span)
        types = {scope.context.type_of(each, span) for each in found}
        if len(types) > 1:
            message = f"`{word}` is not of one type in all of these events"
            raise fault(span, "wrong-type", message, "write a trigger for each")
        return EventField(types.pop(), span, found)
    states: dict[str, Type] = {
        "round": INT,
        "sides": ListOf(ruleset.side),
        "combatants": ListOf(ruleset.combatant),
        "encounter": ruleset.encounter,
    }
    if word in states:
        return State(states[word], span, word)
    if word in ALWAYS or (word == "history" and scope.onlooker):
        return Const(PREFIX, span, word)
    if scope.onlooker:
        if word == "winner":
            return State(ruleset.side, span, word)
        if kind := scope.context.cast.get(word):
            return CastMember(kind, span, word)
        entry, _, number = word.rpartition("_")
        spawned = ruleset.catalog[entry].kind if entry in ruleset.catalog else ruleset.kinds.get(entry)
        listed_only = f"{entry}_1" in scope.context.cast and entry not in scope.context.spawned
        if number.isdecimal() and spawned is ruleset.combatant and not listed_only:
            return CastMember(ruleset.combatant, span, word)
    return None


def name(word: str, scope: Scope, span: Span, expected: Type | None) -> Term:
    found = in_scope(word, scope, span)
    if isinstance(expected, OneOf) and word in expected.members:
        word = scope.context.meant(word, span, expected.members)
        same = found and isinstance(found.type, OneOf) and set(found.type.members) <= set(expected.members)
        return found if found and same else constant(word, expected, span)
    if found:
        return found
    if expected is BOOL and word.lower() in TRUTHS:
        return constant(TRUTHS[word.lower()], BOOL, span)
    owners = {type_ for type_ in scope.context.one_ofs if word in type_.members}
    if len(owners) > 1:
        owners = {each for each in owners if scope.context.on_one_side(each, word, span)}
    if len(owners) == 1 and (expected is None or isinstance(expected, ListOf)):
        owner = owners.pop()
        return constant(scope.context.meant(word, span, owner.members), owner, span)
    with refused_at(span):
        if dice := named(word):
            return constant(dice, DICE, span)
    raise _unknown_name(word, scope, span, expected)


def _unknown_name(word: str, scope: Scope, span: Span, expected: Type | None) -> RulesError:
    ruleset, context = scope.ruleset, scope.context
    if scope.blind or context.excuses(word):
        return RulesError()
    if context.findings.swamped:
        return context.unknown(word, span, "name", ())
    known = [*scope.names, *ALWAYS, *([*context.cast, "history", "winner"] if scope.onlooker else [])]
    if isinstance(expected, OneOf) and not nearest(word, scope.names):
        message = f"`{word}` is not {expected.described}"
        return fault(span, "unknown-name", message, suggest(word, expected.members))
    holders = [
        holder
        for holder, term in scope.names.items()
        if isinstance(type_ := (term.type if isinstance(term, Term) else term[0].type), Record)
        and word in type_.fields
    ]
    emitted = next((each for each in scope.emitted if word == each.name or word in each.fields), None)
    if word in _ELSEWHERE:
        hint = _ELSEWHERE[word]
    elif emitted and not (word in emitted.fields and holders):
        hint = _naming_hint(emitted, word if word in emitted.fields else "FIELD")
    elif word in ruleset.options:
        hint = did_you_mean(f"options.{word}")
    elif word in ruleset.formulas or word in ruleset.tables:
        hint = f"it is called with brackets: `{word}(...)`"
    elif holders:
        hint = f"say whose: `{holders[-1]}.{word}`"
    elif f"roll.{word}" in ruleset.events and not nearest(word, scope.names):
        hint = "a roll is named only for the rest of its list; a trigger on the roll reads `result`"
    elif word in ruleset.catalog:
        hint = (
            f"a catalog id is no value: find one with `first(LIST, it is {word})`, or make one with `spawn`"
        )
    elif word in ruleset.conditions and not nearest(word, scope.names):
        hint = _condition_hint("WHO", word)
    elif expected in (INT, NUMBER) and word in _TIMES:
        hint = f"write a number: {_TIMES[word]}"
    elif around := [each.name for each in ruleset.events.values() if word in each.fields][:3]:
        ways = " or ".join(f"`during.{event}.{word}`" for event in around)
        close = nearest(word, known)
        hint = did_you_mean(close) if close else f"while another event runs, its field is {ways}"
    elif expected is TEXT:
        hint = f"text goes in single quotes: '{word}'"
    elif expected in (INT, NUMBER, DICE) and scope.names.keys() <= {"self"} and not nearest(word, known):
        hint = "write a number here, such as 3"
    else:
        hint = suggest(word, [*known, *(expected.members if isinstance(expected, OneOf) else ())])
    return fault(span, "unknown-name", f"nothing here is called `{word}`", hint)


def _naming_hint(event: Event, field: str) -> str:
    return (
        f"to read what came of it, add `as: outcome` under `emit: {event.name}`, and write `outcome.{field}`"
    )


def _condition_hint(who: str, word: str) -> str:
    return f"`{word}` is a condition: test it with `has({who}, {word})`, and give it with `apply: {word}`"


def dot(owner: Term, word: str, at: Span, scope: Scope, span: Span) -> Term:
    sound(owner)
    type_, ruleset = owner.type, scope.ruleset
    if type_ is PREFIX and isinstance(owner, Const):
        return _prefixed(owner.value, word, at, scope, span)
    counts_dice = word in ruleset.dice.Pool.names and word not in ruleset.dice.Tally.names
    if type_ is POOL and scope.pools_roll and not counts_dice:
        owner, type_ = fit(owner, TALLY, scope), TALLY
    if is_pair(type_):
        owner, type_ = fit(owner, POINT, scope), POINT
    if type_ in COUNTS or type_ is POINT:
        parts = (
            ("x", "y")
            if type_ is POINT
            else (ruleset.dice.Pool if type_ is POOL else ruleset.dice.Tally).names
        )
        if word not in parts:
            raise scope.context.unknown(word, at, "field", parts, f"{type_.described} has no `{word}`")
        return Item(NUMBER if type_ is POINT else INT, span, owner, parts.index(word))
    if not isinstance(type_, Record):
        hints = {ListOf: f"for all of them write `each(LIST, it.{word})`", MapOf: f"write `[{word}]`"}
        message = f"`{owner.span.text[:60]}` is {type_.described}, which has no field `{word}`"
        raise fault(
            at, "unknown-field", message, hints.get(type(type_), "only things and events have fields")
        )
    if found := type_.fields.get(scope.context.meant(word, at, type_.fields)):
        return read(found, owner, scope, span)
    if isinstance(type_, Event) and word in ("cancelled", "round"):
        return Attribute(BOOL if word == "cancelled" else INT, span, owner, word)
    # What has no near name here may have one a step further on, as a side's field does from a member.
    further = (
        each for each in type_.fields.values() if isinstance(each.type, Record) and each.type is not type_
    )
    paths = {name: f"{each.name}.{name}" for each in further for name in getattr(each.type, "fields", ())}
    close = None if nearest(word, type_.fields) else word if word in paths else nearest(word, paths)
    message = f"{type_.described} has no field `{word}`"
    if type_ is ruleset.combatant and word in ruleset.conditions and not scope.context.excuses(word):
        raise fault(at, "unknown-field", message, _condition_hint(owner.span.text, word))
    if close and word not in scope.context.spoiled and scope.context.stack.complete:
        raise fault(at, "unknown-field", message, did_you_mean(paths[close]))
    raise scope.context.unknown(word, at, "field", type_.fields, message)


def read(found: Field, owner: Term, scope: Scope, span: Span) -> Term:
    return Read(scope.context.type_of(found, span), span, owner, found)


def _prefixed(prefix: str, word: str, at: Span, scope: Scope, span: Span) -> Term:
    ruleset, unknown = scope.ruleset, scope.context.unknown
    if prefix == "options":
        if (word := scope.context.meant(word, at, ruleset.options)) not in ruleset.options:
            raise unknown(word, at, "option", ruleset.options)
        if not scope.context.force(("value", option := ruleset.options[word])):
            raise fault(span, "circular", f"the option `{word}` needs its own value", "give it a plain one")
        scope.context.options_read.add(option)
        return Option(option.type, span, option)
    if prefix in ("dice", "symbols"):
        dice = ruleset.dice
        known = dice.Pool.names if prefix == "dice" else dice.Tally.names
        if word not in known:
            raise unknown(word, at, "die" if prefix == "dice" else "symbol", known)
        if prefix == "dice":
            return constant(dice.pool({word: 1}), POOL, span)
        return constant(dice.tally({word: 1}), TALLY, span)
    source, _, family = prefix.partition(".")
    full = f"{family}.{word}" if family else word
    if event := ruleset.events.get(scope.context.meant(full, at, ruleset.events)):
        return During(event, span, event) if source == "during" else History(ListOf(event), span, event)
    if not family and word in ("roll", "gain", "lose", "spawn"):
        return Const(PREFIX, span, f"{prefix}.{word}")
    known_here = [each.subject for each in ruleset.events.values() if each.sort == family]
    raise unknown(word, at, "event", known_here or ruleset.events, f"there is no event `{full}`")


def index(owner: Term, key: Term, scope: Scope, span: Span) -> Term:
    sound(owner, key)
    if isinstance(owner.type, MapOf):
        missing = scope.ruleset.blank(owner.type.value)
        return Lookup(owner.type.value, span, owner, fit(key, owner.type.key, scope), missing)
    if isinstance(owner.type, ListOf):
        raise mismatch(owner, "a map or a thing", f"write `nth({owner.span.text}, {key.span.text})`")
    if not isinstance(owner.type, Record):
        raise mismatch(owner, "a map or a thing", "write a dot and the name")
    if not isinstance(key.type, OneOf):
        raise mismatch(key, "a `one_of` of field names", "for one field, write a dot and its name")
    if isinstance(key, Const):
        return dot(owner, key.value, key.span, scope, span)
    thing, word = Var("thing"), Var("word")
    held = variable(thing, owner.type, owner.span)
    *others, picked = [dot(held, member, key.span, scope, span) for member in key.type.members]
    if len({each.type for each in (*others, picked)}) > 1:
        message = f"the fields that `{key.span.text}` may name are not all of one type"
        raise fault(key.span, "wrong-type", message, "use a `one_of` of fields that are alike")
    for member, other in reversed(list(zip(key.type.members, others, strict=False))):
        test = Compare(BOOL, span, variable(word, TEXT, span), constant(member, TEXT, span), "==")
        picked = Conditional(picked.type, span, test, other, picked)
    picked = Bind(picked.type, span, key, picked, word)
    return Bind(picked.type, span, owner, picked, thing)
