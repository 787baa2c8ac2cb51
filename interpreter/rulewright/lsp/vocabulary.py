"""The words that can stand at a cursor outside an expression."""

import os
from functools import reduce
from pathlib import Path

from lsprotocol.types import CompletionItemKind as Icon

from rulewright.lsp.positions import Cursor, Step
from rulewright.lsp.symbols import Symbol, Symbols, cast, members, of_all, of_entry, plain, written
from rulewright.rules.checker.scope import Context
from rulewright.rules.model import Choice, Entry, Field, Kind, Phase, Record
from rulewright.rules.types import BOOL, NAMED, OneOf, Type, innermost
from rulewright.source import shipped
from rulewright.source.diagnostics import Source, Span
from rulewright.source.files import SUFFIXES, names_in
from rulewright.source.nodes import Mapping

_FIXED = {
    "format": ("2", "1"),
    "quiet": ("true", "false"),
    "holds": ("true", "false"),
    "again": ("refresh", "extend", "stack", "ignore"),
}


def schema_symbols(cursor: Cursor) -> Symbols:
    """An entry's keys or the verbs of effects; or the values of a key that has only a few."""
    step = cursor.steps[-1]
    keys = step.schema.get("properties", {})
    if not cursor.on_key:
        known = step.key in keys and step.schema.get("title") != "a face"
        return plain(_FIXED.get(step.key, ()) if known else ())
    return {
        name: Symbol(Icon.Property, name, about.get("description", ""), suffix=": " * (name != "cancel"))
        for name, about in keys.items()
    }


def names_a_file(cursor: Cursor) -> bool:
    *outer, key = cursor.keys
    in_a_layer = outer in ([], ["house_rules"])
    return not cursor.on_key and in_a_layer and key in ("extends", "include", "ruleset", "house_rules")


def file_names(cursor: Cursor, typed: str) -> Symbols:
    """The shipped names that fit, and the files in the folder that `typed` leads to."""
    key, tree, found = cursor.keys[-1], cursor.document.encounter or cursor.steps[0].map, dict[str, Path]()
    for game in shipped.rulesets():
        if key in ("extends", "ruleset"):
            found[game] = shipped.ruleset(game)
        if key == "include":
            named = shipped.encounters(game) if cursor.document.what == "encounter" else {}
        else:
            named = {} if key == "ruleset" else shipped.house_rules(game)
        found |= {f"{game}/{stem}": path for stem, path in named.items()}
        found |= named if game in (tree.text("ruleset"), shipped.home_of(cursor.document.path)) else {}
    folder, home = typed[: typed.rfind("/") + 1], cursor.document.path.parent
    for name in names_in(home / folder):
        path = home / folder / name
        if name.lower().endswith(SUFFIXES) and path != cursor.document.path:
            found[folder + name] = path
        elif os.path.isfile(path / "ruleset.yaml") and key in ("extends", "ruleset"):
            found.setdefault(folder + name, path / "ruleset.yaml")
    return {
        name: Symbol(Icon.File, shipped.shown(path) or name, declared=Span(Source(name, "", path)))
        for name, path in found.items()
    }


def ruleset_symbols(cursor: Cursor, context: Context) -> Symbols:
    """What the rules, and the encounter, give a meaning to here."""
    found = _looked_up(cursor, context)
    step = cursor.steps[-1]
    if cursor.keys[0] == "script" and "gm" not in cursor.keys[3:]:
        return _scripted(cursor, context)
    if cursor.on_key:
        owner = _owner(cursor.steps, context)
        found |= of_all(owner.stored if isinstance(owner, Kind) else owner.fields.values()) if owner else {}
        if step.schema.get("title") == "a tactic":
            asked = [each for all_ in context.ruleset.questions.values() for each in all_]
            found |= of_all(each for each in asked if not isinstance(each, Phase))
            found |= of_all(context.events_of("action").values())
    elif step.key == "field" and step.schema.get("title") == "a modifier":
        kind, dot, _ = cursor.before.lstrip("'\"").partition(".")
        kinds = context.ruleset.kinds
        if not dot:
            return of_all(kinds.values())
        return of_all(each for each in kinds[kind].fields.values() if not each.fixed) if kind in kinds else {}
    elif "with" not in cursor.keys and (target := _field(cursor.steps, context)):
        found |= values_of(target.type, cursor, context)
    return found


def inherited(cursor: Cursor, keys: list[str], context: Context) -> Symbols:
    """What the layers under this one write in the map that some keys lead to."""
    keys = keys[1:] if keys[:1] == ["house_rules"] else keys
    keys = ["kinds", *keys] if keys[:1] == ["combatant"] else keys
    found = Symbols()
    for layer in context.stack.layers:
        if any(
            cursor.document.covers(part.span, cursor.word.start, cursor.word.start) for part in layer.parts
        ):
            break
        found |= written(reduce(Mapping.section, keys, layer.tree), Icon.Reference, f"from {layer.name}")
    return found


def type_names(context: Context) -> Symbols:
    named = written(context.stack.tree.section("types"), Icon.Enum, "one_of")
    return (
        plain([*NAMED, "condition", "list of", "map of"], Icon.Class)
        | of_all(context.ruleset.kinds.values())
        | named
    )


def values_of(type_: Type, cursor: Cursor, context: Context) -> Symbols:
    """The bare words that data of this type is written in."""
    type_ = innermost(type_)
    if isinstance(type_, OneOf):
        return members(type_, context)
    if isinstance(type_, Kind) and type_.declared:
        return of_all(context.catalogs[type_].values())
    if isinstance(type_, Kind):
        return cast(cursor.document.encounter, context, type_)
    return plain(["true", "false"] if type_ is BOOL else [])


def _looked_up(cursor: Cursor, context: Context) -> Symbols:
    ruleset, found = context.ruleset, Symbols()
    for word, among in context.lookups:
        if cursor.document.covers(word.span, cursor.word.start, cursor.word.end):
            # Where the checker needs only the ids, it looks among something plainer than entries.
            entries = ruleset.tactics if cursor.keys[-1] == "tactic" else ruleset.catalog
            for name, value in among.items():
                entry = value if isinstance(value, Entry) else entries.get(name)
                found[name] = of_entry(entry) if entry else Symbol(Icon.Value, name)
    return found


def _field(steps: list[Step], context: Context) -> Field | None:
    """The field, or option, that the last of these keys gives a value to."""
    if steps and [step.key for step in steps[-2:-1]] == ["options"]:
        return context.ruleset.options.get(steps[-1].key)
    owner = _owner(steps, context) if steps else None
    return owner.fields.get(steps[-1].key) if owner else None


def _owner(steps: list[Step], context: Context) -> Record | None:
    """Whose fields the keys of the last map are."""
    ruleset = context.ruleset
    match [step.key for step in steps[:-1]]:
        case ["encounter"]:
            return ruleset.encounter
        case ["sides", _]:
            return ruleset.side
        case ["sides", _, "members", _]:
            return ruleset.combatant
        case ["catalog", name] | ["house_rules", "catalog", name]:
            return ruleset.catalog[name].kind if name in ruleset.catalog else None
        case [*_, "with"]:
            effect = steps[-2].map
            holder = ruleset.conditions.get(effect.text("apply")) or ruleset.catalog.get(effect.text("spawn"))
            other = ruleset.events.get(effect.text("emit")) or ruleset.kinds.get(effect.text("spawn"))
            return holder.kind if holder else other
    outer = _field(steps[:-1], context)
    return kind if outer and isinstance(kind := innermost(outer.type), Kind) and kind.declared else None


def _scripted(cursor: Cursor, context: Context) -> Symbols:
    ruleset, keys = context.ruleset, cursor.keys
    if len(keys) == 2 and cursor.on_key:
        rounds = sum(key.startswith("round") for key in cursor.steps[-1].map.values)
        return plain(["opening", f"round {rounds + 1}", "closing"])
    if len(keys) == 3 and cursor.on_key:
        return cast(cursor.document.encounter, context) | plain(["gm"])
    if len(keys) == 4 and cursor.on_key:
        rolls = {event.subject: of_entry(event) for event in context.events_of("roll").values()}
        return rolls | of_all(each[0] for each in ruleset.questions.values() if each)
    found = Symbols()
    for asked in ruleset.questions.get(keys[3], []) if len(keys) > 3 else []:
        if not isinstance(asked, Phase):
            type_ = asked.type if isinstance(asked, Choice) else BOOL
            found |= {} if cursor.on_key else values_of(type_, cursor, context)
            continue
        action = ruleset.events.get(cursor.steps[-1].map.text("action"))
        choices = {name: each for name, each in action.fields.items() if name != "actor"} if action else {}
        if cursor.on_key:
            found |= plain(["action"]) | of_all(choices.values())
        elif keys[4:] in ([], ["action"]):
            found |= of_all(each.event for each in asked.offers) | plain(["pass"])
        elif keys[4] in choices:
            found |= values_of(choices[keys[4]].type, cursor, context)
    return found
