"""The gm's hand: from a line that is typed to the effects that it stands for."""

import re
from typing import Any

from rulewright.encounters.encounter import Encounter
from rulewright.engine.fight import Fight
from rulewright.engine.things import Thing
from rulewright.language.formatting import in_a_row, plain_words, spelled
from rulewright.play.typed_answers import MistakeError, check_used_up, own_name, take, take_by_word
from rulewright.rules.checker.effects import check_effects
from rulewright.rules.checker.rolls import effects_with
from rulewright.rules.model import Event, Field, Kind, Ruleset
from rulewright.rules.scene import Hand
from rulewright.rules.schema import check_effects_shape
from rulewright.rules.types import POINT, TEXT, ListOf, OneOf
from rulewright.source.diagnostics import Findings, RulesError, Source, suggest
from rulewright.source.nodes import Node, Scalar, as_list, loose_scalar
from rulewright.source.reader import read_text
from rulewright.source.writing import inline, parts_of

FORMS = {
    "set": "set WHO.FIELD VALUE",
    "add": "add WHO.FIELD AMOUNT",
    "subtract": "subtract WHO.FIELD AMOUNT",
    "apply": "apply CONDITION to WHO [for DURATION]",
    "clear": "clear CONDITION from WHO",
    "spawn": "spawn ENTRY SIDE [HOW_MANY] [FIELD=VALUE ...]",
    "reinforce": "reinforce ENTRY SIDE [HOW_MANY] [FIELD=VALUE ...]",
    "do": "do EFFECT",
    "emit": "emit EVENT [VALUE ...] [FIELD=VALUE ...]",
}
#: These change a field behind the rules' back.
DIRECT = ("set", "add", "subtract")
_PIECE = re.compile(r"""(?<!\w)"[^"]*"|(?<!\w)'[^']*'|.""")
_NAMED = re.compile(r"(\w+)=(?!=)(.*)")


def effects_of(verb: str, rest: str, fight: Fight) -> list[Any]:
    """Raises `MistakeError`. Names and types are checked later, with the game that they go into."""
    if not rest:
        raise _misused(verb)
    if verb == "do":
        return _written(rest)
    if verb == "emit":
        return _emission(rest, fight)
    if verb in DIRECT:
        return _change(verb, rest, fight)
    return _condition(verb, rest, fight) if verb in ("apply", "clear") else _spawn(verb, rest, fight)


def checked_hand(written: Any, encounter: Encounter) -> Hand:
    """Check `{gm: EFFECTS}`, as it will be saved, against rules that are loaded. Raises `RulesError`."""
    findings = encounter.context.findings = Findings()
    node = _read(inline(dict(parts_of(written) or ())["gm"]))
    hand = Hand(node.span, check_effects(node, encounter.scope))
    findings.raise_errors()
    encounter.scene.hands.append(hand)
    vars(encounter.scene).pop("reach", None)  # The hand may bring more rules into play.
    return hand


def needs_reloading(written: Any, encounter: Encounter) -> bool:
    """A new named roll is a new event, and a fight keeps only the `history` that it knows to be wanted."""
    text, on_demand = inline(written), encounter.context.stack.on_demand
    if on_demand and on_demand.would_read(text):
        return True
    rolls = effects_with("roll", read_text(Source("", text), Findings()))
    return "history" in text or any(f"roll.{name.text}" not in encounter.ruleset.events for name, _ in rolls)


def gist(hand: Any) -> str:
    """A saved hand on one line, without what it only says."""
    effects = [part for _, listed in parts_of(hand) or () for _, part in parts_of(listed) or [(0, listed)]]
    doing = [each for each in effects if "say" not in dict(parts_of(each) or ())]
    return "; ".join(inline(each).removeprefix("{").removesuffix("}") for each in doing or effects)


def in_words(error: RulesError) -> str:
    return "\n".join(f"{each.message}: {each.hint}".removesuffix(": ") for each in error.diagnostics[:3])


def _misused(verb: str) -> MistakeError:
    return MistakeError(f"Type it as `{FORMS[verb]}`.")


def _read(text: str) -> Node:
    findings = Findings()
    node = check_effects_shape(read_text(Source("what was typed", text), findings), findings)
    findings.raise_errors()
    return node


def _written(text: str) -> list[Any]:
    try:
        node = _read(text)
    except RulesError as error:
        raise MistakeError(in_words(error)) from None
    if not as_list(node):
        raise _misused("do")
    return list(as_list(node))


def _one_of(words: list[str], known: dict[str, str], noun: str, verb: str) -> str:
    """`known` has each id's name."""
    if not words:
        raise _misused(verb)
    if (found := take_by_word(words, known)) is None:
        raise MistakeError(f"There is no {noun} `{words[0]}`: {suggest(words[0], known)}")
    return found


def _names(things: Any) -> dict[str, str]:
    return {thing.id: thing.name for thing in things}


def _skip(words: list[str], *fillers: str) -> None:
    if len(words) > 1 and words[0].lower() in fillers:
        del words[0]


def _change(verb: str, rest: str, fight: Fight) -> list[Any]:
    things: dict[str, Thing] = {**fight.by_id, "encounter": fight.encounter}
    words = re.sub(r"^([^\[=]*?[^\W])\.(?=[^\W\d])", r"\1 . ", rest, count=1).split()
    named = words[: words.index(".")] if "." in words[:4] else words
    who = things[_one_of(named, _names(things.values()), "combatant or side", verb)]
    if named is not words:
        check_used_up(named)
        words = words[words.index(".") + 1 :]
    found = re.fullmatch(r"(\w+)(\S*?)(?:\s*[=:]\s*|\s+(?:to |by )?)(.+)", " ".join(words))
    if not found:
        raise _misused(verb)
    name, deeper, value = found.groups()
    field = who.kind.fields.get(name)
    place = f"{who.id}.{name}{deeper}"
    whose = "the encounter" if who is fight.encounter else f"{{{who.id}}}"
    return [
        {verb: {place: _typed_value(value, field.type if field and not deeper else None, fight)}},
        {"say": f"The GM sets {whose}'s {plain_words(name)}{deeper} to {{{place}}}."},
    ]


def _condition(verb: str, rest: str, fight: Fight) -> list[Any]:
    words, conditions = rest.split(), appliable(fight.scene.ruleset)
    cast = _names(fight.combatants)
    who = words.pop(0) if words[0] in cast and words[0] not in conditions else None
    name = _one_of(words, conditions, "condition", verb)
    _skip(words, "to", "from", "on")
    who = who or _one_of(words, cast, "combatant", verb)
    if verb == "clear":
        check_used_up(words)
        if name not in fight.by_id[who]["conditions"]:
            raise MistakeError(f"{cast[who]} does not have `{name}`.")
        return [{"say": f"The GM clears {plain_words(name)} from {{{who}}}."}, {"clear": name, "from": who}]
    _skip(words, "for")
    lasting = {"duration": " ".join(words)} if words else {}
    return [
        {"say": f"The GM applies {plain_words(name)} to {{{who}}}."},
        {"apply": name, "to": who, **lasting},
    ]


def _spawn(verb: str, rest: str, fight: Fight) -> list[Any]:
    ruleset = fight.scene.ruleset
    head, *settings = re.split(r"\s(\w+)\s*=", rest)
    words, sides = head.split(), _names(fight.sides)
    entries = spawnable(ruleset)
    side = words.pop(0) if words and words[0] in sides and words[0] not in entries else None
    _skip(words, "with")
    number = words.pop(0) if words and words[0].isdecimal() else None
    entry = _one_of(words, {**entries, "combatant": "combatant"}, "catalog entry", verb)
    _skip(words, "to", "for", "on")
    side = side or _one_of(words, sides, "side", verb)
    number = number or (words.pop(0) if words and words[0].isdecimal() else None)
    _skip(words, "with")
    check_used_up([] if words == ["with"] else words)
    fields = ruleset.combatant.fields
    values = {
        name: _typed_value(text.strip(" ,"), fields[name].type if name in fields else None, fight)
        for name, text in zip(settings[::2], settings[1::2], strict=True)
    }
    position = ruleset.report.position
    where = f" ({plain_words(position.name)} {{newcomer.{position.name}}})" if position else ""
    effects = [
        {"spawn": entry, "side": side, **({"with": values} if values else {}), "as": "newcomer"},
        {"say": f"The GM brings in {{newcomer}} for {{{side}}}{where}."},
    ]
    return [{"repeat": number, "do": effects}] if number else effects


def appliable(ruleset: Ruleset) -> dict[str, str]:
    """Every condition of the game, whether or not this fight has had to read it."""
    return {name: name for name in (*ruleset.conditions, *ruleset.unread("conditions"))}


def spawnable(ruleset: Ruleset) -> dict[str, str]:
    """Likewise every combatant in its catalog: ids and names."""
    read = {name: each.title for name, each in ruleset.catalog.items() if each.kind is ruleset.combatant}
    return {name: title or name for name, title in (read | ruleset.unread("combatant")).items()}


def emittable(ruleset: Ruleset) -> dict[str, Event]:
    return {name: each for name, each in ruleset.events.items() if each.sort in ("event", "action", "phase")}


def own_events(ruleset: Ruleset) -> list[str]:
    """Those that need no `emit` before them. An action's name alone is always meant as an answer."""
    return [name for name, each in ruleset.events.items() if each.sort == "event"]


def form_of(event: Event) -> str:
    return " ".join([*["emit"] * (event.sort != "event"), event.name, *map(str.upper, event.fields)])


def _typed_value(text: str, type_: object, fight: Fight) -> Any:
    """As an effect writes it."""
    if type_ is POINT and fight.scene.map and (spot := fight.scene.map.spots.get(text)):
        return spelled(spot[0])
    if type_ is POINT and (pair := re.fullmatch(r"(-?[\d.]+)[ ,]+(-?[\d.]+)", text)):
        return f"[{pair[1]}, {pair[2]}]"
    if type_ is TEXT:
        return Scalar(loose_scalar("", text).span, re.sub(r"""^(["'])(.*)\1$""", r"\2", text), "'")
    return text


def _emission(line: str, fight: Fight) -> list[Any]:
    """`EVENT VALUE ... FIELD=VALUE ...`"""
    name, *words = _words(line)
    events = emittable(fight.scene.ruleset)
    if not (event := events.get(name) or events.get(name.lower())):
        raise MistakeError(f"There is no event `{name}`: {suggest(name, events)}")
    values: dict[str, Any] = {}
    while words:
        key = _field_for(words[0], [each for name, each in event.fields.items() if name not in values], fight)
        if named := _NAMED.fullmatch(words[0]):
            key, words[:1] = named[1], filter(None, [named[2]])
            if key not in event.fields:
                raise MistakeError(f"`{event.name}` has no field `{key}`: {suggest(key, event.fields)}")
        if key is None or key in values or not words:
            raise MistakeError(f"Type it as `{form_of(event)}`, each field at most once.")
        field, named_so_far = event.fields[key], [fight.by_id[each] for each in _ids(values, fight)]
        values[key] = _take_held(words, field, named_so_far) or _take_value(words, field, fight)
    told = [f"{{{each}}}" for each in _ids(values, fight)]
    said = f"The GM calls for {plain_words(event.name)}" + (f" ({in_a_row(told)})." if told else ".")
    return [{"say": said}, {"emit": event.name, **({"with": values} if values else {})}]


def _field_for(word: str, left: list[Field], fight: Fight) -> str | None:
    """The next field, but for those that this value cannot be meant for: a number is nobody."""
    cast = _names(fight.by_id.values())
    is_number = re.fullmatch(r"[-+]?d?\d[-+d.\d]*", word) and word not in (*cast, *cast.values())
    is_member = word not in cast and any(
        isinstance(each.type, OneOf) and word in each.type.members for each in left
    )
    fitting = (each for each in left if not (isinstance(each.type, Kind) and (is_number or is_member)))
    return next((each.name for each in (*fitting, *left)), None)


def _ids(values: dict[str, Any], fight: Fight) -> list[str]:
    return [each for each in values.values() if isinstance(each, str) and each in fight.by_id]


def _take_held(words: list[str], field: Field, holders: list[Thing]) -> str | None:
    """A name or a catalog id stands for such a thing in the hands of somebody who is named before it."""
    places: dict[str, str] = {}
    for who in holders:
        for place in (each.name for each in who.kind.stored if each.type == ListOf(field.type)):
            for thing in who.stored(place):
                if (name := own_name(thing)) and "'" not in name:
                    places.setdefault(name, f"first({who.id}.{place}, it.name == '{name}')")
                if isinstance(thing, Thing) and thing.origin and thing.kind.declared:
                    places.setdefault(
                        thing.origin.name, f"first({who.id}.{place}, it is {thing.origin.name})"
                    )
    return places.get(take(words, list(places)) or "")


def _words(line: str) -> list[str]:
    """Cut at the spaces that are outside brackets and quotes."""
    words, depth = [""], 0
    for piece in _PIECE.findall(line):
        depth += (piece in "([{") - (piece in ")]}")
        if piece.isspace() and depth <= 0:
            words.append("")
        else:
            words[-1] += piece
    return [word for word in words if word]


def _take_value(words: list[str], field: Field, fight: Fight) -> Any:
    names = {each.id: each.name for each in fight.by_id.values() if each.kind is field.type}
    if names and words[0] != "none" and (found := take_by_word(words, names)):
        return found
    text = words.pop(0)
    if field.type is POINT and words and re.fullmatch(r"-?[\d.]+,?", text):
        text += " " + words.pop(0)
    return _typed_value(text.removesuffix(","), field.type, fight)
