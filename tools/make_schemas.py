"""Writes schemas/ruleset.schema.json and schemas/encounter.schema.json. Run it after changing a key here.

They must accept all that lints clean, as a loader of YAML 1.1 or 1.2 gives it: there the id `no` may be
false, and the name `2024-01-01` a date. `if`/`then` and `dependentSchemas` pinpoint a fault, unlike `oneOf`.

Rulewright reports a wrong type from a schema that has a `title`, which says what was expected.
Patterns, and schemas with no title, are for other validators: the checker says the same with more to go on.
"""

import json
import re
from pathlib import Path
from typing import Any

Schema = dict[str, Any]
Key = tuple[Schema, str]
SCALAR = ["string", "number", "boolean", "null"]
NEWEST_FORMAT = 2
NOT_BLANK = {"not": {"type": "null"}}
#: Anything but a sign or a space of ASCII: patterns have no portable way to say "a letter of any script".
LETTER = r"[^\x00-/:-@\[-^`{-\x7f]"


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def by_type(kind: str, then: Schema, otherwise: Schema) -> Schema:
    return {"if": {"type": kind}, "then": then, "else": otherwise}


def several(item: Schema) -> Schema:
    return by_type("array", {"items": item}, item)


def any_case(*words: str) -> str:
    return re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", "|".join(words))


def word(pattern: str = "", *types: str) -> Schema:
    """Text that fits a pattern, or a value of one of these other types."""
    schema: Schema = {
        "title": "a single word or number",
        "type": ["string", *types, "null"] if types else SCALAR,
    }
    return schema | ({"pattern": f"^\\s*(?:{pattern})\\s*$"} if pattern else {})


def map_of(title: str, value: Schema, keys: str = "") -> Schema:
    names = {"propertyNames": {"pattern": f"^(?:{keys})$"}} if keys else {}
    return {"title": title, "type": ["object", "null"], "additionalProperties": value, **names}


def entry(title: str, keys: dict[str, Key], others: Schema | bool = False) -> Schema:
    properties = {key: {**schema, "description": text} for key, (schema, text) in keys.items()}
    return {
        "title": title,
        "type": ["object", "null"],
        "properties": properties,
        "additionalProperties": others,
    }


def rule(title: str, keys: dict[str, Key], others: Schema | bool = False) -> Schema:
    return entry(title, {"text": (TEXT, "The rule in plain words."), **keys}, others)


def section(name: str, text: str) -> Key:
    return map_of("a map of ids to their entries", ref(name), f"{LETTER}+"), text


def effect(verb: str, own: Key, needed: list[str], keys: dict[str, Key]) -> Schema:
    schema = rule(f"the effect `{verb}`", {verb: own, **keys}) | {"required": [verb, *needed]}
    for key in {verb, *needed} - {"cancel", "then", "do"}:
        schema["properties"][key] |= NOT_BLANK
    return schema


ANY, WORD, WORDS, TEXT, EFFECTS, TYPE = map(ref, ["value", "word", "words", "text", "effects", "type"])
#: An id, or several joined by dots as in `roll.to_hit`; and one or a list of those.
ID, IDS = ref("id"), ref("ids")
#: Values that are known before a fight: true or false, and a whole number.
TRUTH, WHOLE = ref("truth"), ref("whole_number")
#: Expressions: one that is true or false, one that gives a number, and any other that is no YAML map.
TEST, AMOUNT, EXPRESSION = ref("test"), ref("amount"), ref("expression")
PLACES = map_of("a map of places to values, such as `{target.hp: 1}`", ANY)
VALUES = map_of("a map of names to values, such as `{amount: 1}`", ANY)
WHEN = (TEST, "A test: this applies only while it is true.")
DO = (EFFECTS, "The effects to run.")
FIELDS = section("event_field", "Its fields, each with a type.")
TYPED: dict[str, Key] = {
    "type": (
        TYPE,
        "int, number, bool, text, dice, pool, tally, point, a kind, a named type, a list or a map.",
    ),
    "one_of": (IDS, "The words it may be: short for `type: {one_of: [...]}`."),
}
DEFAULT: dict[str, Key] = {"default": (ANY, "Its value where none is given.")}
BOUNDS: dict[str, Key] = {"min": (ANY, "The least it can be."), "max": (ANY, "The most it can be.")}
ABOUT: Key = (IDS, "In a held rule, the event's fields that must be the bearer, its side, or this.")
QUESTION: dict[str, Key] = {
    "from": (ANY, "The list or type to choose from."),
    "prefer": (EXPRESSION, "A score for the candidate `it`; tactics take the highest."),
    "optional": (TEST, "A test: while it is true, the answer may be `none`."),
    "threshold": (AMOUNT, "Tactics answer `none` unless a candidate scores above this."),
    "type": (TYPE, "In place of `from`: ask for a number, point or text."),
    "valid": (TEST, "A test that the answer `it` must pass."),
    "default": (ANY, "What tactics answer to an open question."),
}
PLAY: dict[str, Key] = {
    "sides": (IDS, "The sides that people play, and `gm`; or `all`."),
    "real_dice": (TRUTH, "Whether people type what they roll."),
    "save": (WORD, "The file that the survivors are to be written to."),
    "begun": (VALUES, "An action that is picked, with those of its choices that are made."),
    "script": (VALUES, "Answers that were scripted beforehand, and whose time has not come."),
    "checksums": (VALUES, "What each answer led to, by which a change of rules is noticed."),
}
PRICE: dict[str, Key] = {
    "cost": (PLACES, "What is paid first, whole or not at all."),
    "limit": (ref("limit"), "How often it may happen."),
}
LOOP: dict[str, Key] = {
    "for": (ID, "The name of each item of `in`."),
    "in": (EXPRESSION, "The list to go through."),
}
HELD = {
    "triggers": section("trigger", "Rules that run before, instead of or after an event."),
    "modifiers": section("modifier", "Rules that change how a field reads."),
    "actions": section("action", "What a combatant may choose to do."),
}
WITH = (VALUES, "Values for its fields.")
AS = (ID, "A name for it in the effects that follow.")

#: For each verb: its own value, the keys it needs, and its other keys.
VERBS: dict[str, tuple[Key, list[str], dict[str, Key]]] = {
    "let": ((VALUES, "Name values for the rest of this list."), [], {}),
    "set": ((PLACES, "Give places new values."), [], {}),
    "add": ((PLACES, "Add to numbers, or put items into lists."), [], {}),
    "subtract": ((PLACES, "Take from numbers, or take items out of lists."), [], {}),
    "roll": (
        (ID, "Roll dice, and give the result this name."),
        ["dice"],
        {
            "dice": (EXPRESSION, "The dice or pool to roll."),
            "by": (EXPRESSION, "Who rolls."),
            "as": AS,
            "quiet": (TRUTH, "True keeps the roll out of the story."),
        },
    ),
    "choose": (
        (ID, "Ask a question, and give the answer this name."),
        [],
        {"by": (EXPRESSION, "Who is asked: a combatant, a side, `gm` or `chance`."), **QUESTION},
    ),
    "act": (
        (EXPRESSION, "Offer this combatant its legal actions."),
        [],
        {"times": (AMOUNT, "How many actions at most, or `any`."), "phase": (ID, "Whose actions to offer.")},
    ),
    "emit": ((ID, "Run this event, phase or action now."), [], {"with": WITH, "as": AS}),
    "cancel": ((WORD, "Stop the event that this rule was called for."), [], {}),
    "if": (
        (TEST, "A test that picks `then` or `else`."),
        ["then"],
        {"then": (EFFECTS, "What happens if it is true."), "else": (EFFECTS, "What happens if it is false.")},
    ),
    "match": (
        (EXPRESSION, "A number or word that picks a row."),
        ["rows"],
        {"rows": (map_of("a map of rows to effects", EFFECTS), "Effects by number, range or word.")},
    ),
    "for": (LOOP["for"], ["in", "do"], {"in": LOOP["in"], "do": DO}),
    "repeat": ((AMOUNT, "How many times to run `do`."), ["do"], {"do": DO}),
    "while": ((TEST, "Run `do` for as long as this is true."), ["do"], {"do": DO}),
    "apply": (
        (EXPRESSION, "Give a dose of this condition."),
        ["to"],
        {
            "to": (EXPRESSION, "Who gains it."),
            "duration": (AMOUNT, "How many ticks it lasts."),
            "source": (EXPRESSION, "The combatant it comes from."),
            "with": WITH,
        },
    ),
    "clear": (
        (EXPRESSION, "Take away a condition, or one dose."),
        [],
        {"from": (EXPRESSION, "Who loses it.")},
    ),
    "later": ((ID, "Run `do` once, as the next such event begins."), ["do"], {"when": WHEN, "do": DO}),
    "spawn": (
        (ID, "Make a thing of this catalog entry or kind."),
        [],
        {
            "name": (TEXT, "What it is called, with expressions in braces."),
            "side": (EXPRESSION, "The side that a new combatant joins."),
            "with": WITH,
            "as": AS,
        },
    ),
    "say": ((TEXT, "A line of the story, with expressions in braces."), [], {}),
    "end": (
        (EXPRESSION, "End the encounter, won by these sides or `none`."),
        [],
        {"reason": (TEXT, "Why it ended.")},
    ),
}

LAYER: dict[str, Key] = {
    "$schema": (WORD, "Where an editor finds this schema."),
    "format": (ref("format"), "2 for today's games, or 1 for the games as first released."),
    "name": (TEXT, "What this is called."),
    "include": (WORDS, "More files of the same whole; they come first."),
    "catalog": section("thing", "Ready-made things."),
}


def short_or(long: Schema) -> Schema:
    return by_type("object", long, ANY)


DEFINITIONS: dict[str, Schema] = {
    "value": {"$comment": "An expression, or data."},
    "expression": {"type": [*SCALAR, "array"]},
    "test": {"type": ["string", "boolean", "null"]},
    "amount": {"type": ["string", "number", "null"]},
    "word": word(),
    "words": several(WORD),
    "id": word(rf"{LETTER}+(?:\.{LETTER}+)*", "boolean"),
    "ids": several(ID),
    "truth": word(any_case("true", "false", "yes", "no", "on", "off") + "|inherited", "boolean"),
    "whole_number": word(
        rf"(?:[-+*/%()\s0-9×÷−–]|inherited|options\s*\.\s*{LETTER}+(?!{LETTER}))+", "integer"
    ),
    "format": word(rf"\+?0*[1-{NEWEST_FORMAT}](?:\.0*)?", "integer")
    | {"minimum": 1, "maximum": NEWEST_FORMAT},
    "again": word() | {"allOf": [{"enum": ["refresh", "extend", "stack", "ignore", "inherited", None]}]},
    "text": {"title": "text", "if": {"type": ["object", "array"]}, "then": {"title": "text", "type": SCALAR}},
    "type": by_type(
        "object",
        entry("a type", {"one_of": (IDS, "The words it may be.")}),
        word(rf"(?:list\s+of\s+|map\s+of\s+\S+\s+to\s+)*{LETTER}+", "boolean"),
    ),
    "effects": several(ref("effect")),
    "effect": by_type(
        "object",
        {
            "anyOf": [{"required": [verb]} for verb in VERBS],
            "dependentSchemas": {verb: ref(f"{verb}_effect") for verb in VERBS},
            "properties": {verb: {"description": own[1]} for verb, (own, _, _) in VERBS.items()},
        },
        {"title": "an effect", "enum": ["cancel", "inherited", None]},
    ),
    **{f"{verb}_effect": effect(verb, *parts) for verb, parts in VERBS.items()},
    "option": short_or(rule("an option", TYPED | DEFAULT)),
    "named_type": by_type("object", rule("a type", {"one_of": (IDS, "Its members.")}), IDS),
    "kind": map_of("a map of fields", ref("field"), f"{LETTER}+"),
    "field": short_or(
        rule(
            "a field",
            {
                **TYPED,
                **DEFAULT,
                **BOUNDS,
                "value": (ANY, "In place of `default`: an expression on `self`, worked out at each reading."),
                "holds": (TRUTH, "False if things kept here do not bring their rules."),
            },
        )
    ),
    "event_field": short_or(rule("a field", TYPED | DEFAULT | BOUNDS)),
    "parameter": short_or(rule("a parameter", TYPED)),
    "formula": short_or(
        rule(
            "a formula",
            {
                "of": section("parameter", "Its parameters, each with a type."),
                "value": (ANY, "The expression that it stands for."),
                "type": (TYPE, "The type of its value."),
            },
        )
    ),
    "table": rule(
        "a table",
        {
            "type": (TYPE, "The type of its values; int if left out."),
            "rows": (
                map_of("a map of rows to values", ANY, r"\s*[-+‐-―−]?[0-9].*"),
                "Values, keyed like 3, 4-5, 12+ or 3 or less.",
            ),
        },
    ),
    "die": rule("a die", {"faces": (several(ref("face")), "Its faces; `{}` is a blank one.")}),
    "face": by_type(
        "string",
        {"title": "a face, such as `{success: 1}` or `{}`", "enum": ["inherited"]},
        entry(
            "a face",
            {
                "count": (WHOLE | {"minimum": 1}, "How many faces are like this."),
                "again": (TRUTH, "True adds another roll."),
                "text": (TEXT, "What it shows."),
            },
            WHOLE | {"minimum": 0},
        ),
    ),
    "event": rule("an event", {"fields": FIELDS, "effects": DO}),
    "phase": rule(
        "a phase",
        {
            "title": (TEXT, "A heading for the story."),
            "fields": FIELDS,
            "effects": DO,
            "steps": (IDS, "Its child phases, in order."),
            **LOOP,
            "while": (TEST, "Repeat the phase for as long as this is true."),
            "when": (TEST, "Skip a pass unless this is true."),
            "follows": (ID, "The phase that this comes just after."),
            "precedes": (ID, "The phase that this comes just before."),
        },
    ),
    "action": rule(
        "an action",
        {
            "phase": (IDS, "The phases in which it is offered."),
            "when": WHEN,
            "choose": section("choice", "The choices to make, in order."),
            **PRICE,
            "prefer": (EXPRESSION, "A score; tactics take the highest above 0."),
            "effects": DO,
        },
    ),
    "choice": short_or(rule("a choice", QUESTION)),
    "limit": by_type(
        "object",
        rule(
            "a limit",
            {
                "times": (AMOUNT, "How many times."),
                "per": (IDS, "The events at which the count starts again."),
                "each": (EXPRESSION, "Who or what is counted apart; `none` counts all together."),
            },
        ),
        word("", "number"),
    ),
    "trigger": rule(
        "a trigger",
        {
            "before": (IDS, "The events that it runs ahead of."),
            "instead": (IDS, "The events whose own effects it replaces."),
            "after": (IDS, "The events that it runs after."),
            "about": ABOUT,
            "when": WHEN,
            "priority": (WHOLE, "Higher goes first; 0 if left out."),
            "optional": (EXPRESSION, "Who is asked whether it fires."),
            "prefer": (TEST, "A test: whether tactics say yes."),
            **PRICE,
            **LOOP,
            "effects": DO,
        },
    ),
    "modifier": rule(
        "a modifier",
        {
            "field": (word(rf"{LETTER}+\.{LETTER}+|inherited"), "The field that it changes, as KIND.FIELD."),
            "when": WHEN,
            "set": (ANY, "The value that the field reads as."),
            "add": (ANY, "What is added to the field."),
            "multiply": (ANY, "What the field is multiplied by."),
            "group": (WORD, "Of one group, only the best bonus and the worst penalty count."),
        },
    ),
    "tick": by_type(
        "string",
        {"title": "a tick, such as `{after: round}`", "enum": ["inherited"]},
        rule(
            "a tick",
            {
                "before": (IDS, "Tick ahead of these events."),
                "after": (IDS, "Tick after these events."),
                "about": ABOUT,
                "when": WHEN,
            },
        ),
    ),
    "condition": rule(
        "a condition",
        {
            "duration": (AMOUNT, "How many ticks a dose lasts; for good if left out."),
            "ticks": (several(ref("tick")), "When a dose loses one; after each round if left out."),
            "again": (ref("again"), "What a second dose does: refresh, extend, stack or ignore."),
            "fields": FIELDS,
            "forbids": (IDS, "Actions or phases that its bearer may not use, or `all`."),
            "quiet": (TRUTH, "True keeps its coming and going out of the story."),
            **HELD,
        },
    ),
    "thing": rule(
        "a catalog entry",
        {
            "kind": (ID, "The kind of thing that it is."),
            "from": (ANY, "The entry that it starts from, rules and all."),
            "replaces": (ANY, "True takes the place of an earlier entry of this id, instead of changing it."),
            "name": (TEXT, "What the story calls it."),
            **HELD,
        },
        ANY,
    ),
    "tactic": rule("a tactic", {}, ANY),
    "layer": rule(
        "a ruleset",
        {
            **LAYER,
            "extends": (WORDS, "The layers that this builds on: paths, or shipped names."),
            "remove": (WORDS, "Keys of earlier layers to drop, such as triggers.some_rule."),
            "options": section("option", "Rulings and knobs."),
            "types": section("named_type", "Named sets of words."),
            "kinds": section("kind", "Kinds of thing, and their fields."),
            "combatant": (ref("kind"), "Short for `kinds: {combatant: ...}`."),
            "formulas": section("formula", "Named expressions."),
            "tables": section("table", "Values looked up by a number."),
            "dice": section("die", "Dice with symbols on their faces."),
            "events": section("event", "Things that happen, for rules to react to."),
            "phases": section("phase", "The order of play, from opening, round and closing down."),
            **HELD,
            "conditions": section("condition", "States that come and go, with the rules that they bring."),
            "tactics": section("tactic", "Named ways to answer questions, in place of `prefer`."),
            "report": (ref("report"), "What reports show."),
            "checks": section("check", "Tests of things, which `lint` runs."),
        },
    ),
    "report": rule(
        "the report",
        {
            "fields": (IDS, "Combatant fields worth showing."),
            "side_fields": (IDS, "Side fields worth showing."),
            "resources": (IDS, "The fields that hold what a combatant has left to spend."),
            "up_next": (ANY, "The combatants or sides that are yet to have their turn, in order."),
            "position": (ID, "The field that places a combatant on the map."),
            "states": (VALUES, "Tests on `self`; the first that holds labels a combatant."),
            "survives": (TEST, "A test on `self`: who is kept for the next encounter."),
            "lasting": (IDS, "Stored fields whose values survivors keep."),
            "settle": (
                VALUES,
                "After each fight of a day, each event is run for `self` while its test holds.",
            ),
            "left_out": (ID, "The field in which things list what they leave out of their source."),
            "estimates": section("estimate", "Figures worked out before a fight, for `simulate` to show."),
        },
    ),
    "estimate": short_or(
        rule(
            "an estimate",
            {
                "value": (ANY, "The expression to work out."),
                "label": (TEXT, "What it is called."),
                "when": WHEN,
            },
        )
    ),
    "check": rule(
        "a check",
        {
            "kind": (IDS, "The kinds of thing that are tested, each as `self`."),
            "when": WHEN,
            "that": (TEST, "What must be true."),
            "field": (IDS, "The fields at whose values a failure points."),
            "message": (TEXT, "What is wrong, with expressions in braces."),
            "hint": (TEXT, "What to do about it."),
            "severity": (ID, "error, warning or note; warning if left out."),
        },
    ),
    "side": entry(
        "a side",
        {
            "name": (TEXT, "What the story calls it."),
            "tactic": (ID, "How its members answer questions."),
            "members": section("member", "Its combatants."),
        },
        ANY,
    ),
    "member": entry(
        "a member",
        {
            "from": (ID, "The catalog entry that it is made from."),
            "count": (
                word(r"[-+−]?[0-9_]+|inherited", "integer") | {"minimum": 0},
                "How many there are; their ids are numbered.",
            ),
            "name": (TEXT, "What the story calls it."),
            "tactic": (ID, "How it answers questions."),
            "conditions": (ANY, "Conditions it starts with: a list, or a map to durations."),
        },
        ANY,
    ),
    "answer": {
        "if": {"type": "object", "required": ["gm"]},
        "then": entry("the GM's hand", {"gm": (EFFECTS, "Effects to run just before the question.")}),
        "else": ANY,
    },
    "expectation": by_type(
        "object",
        rule(
            "an expectation",
            {
                "before": (IDS, "Test ahead of this event's rules."),
                "after": (IDS, "Test once this event's rules are done."),
                "round": (WHOLE, "Test in this round only."),
                "when": WHEN,
                "that": (ANY, "What must be true: one test, or a list."),
            },
        ),
        {"title": "a test", "type": ["string", "boolean", "null"]},
    ),
    "map": rule(
        "a map",
        {
            "square": (AMOUNT, "How long a square is, in the game's own unit; 5 if left out."),
            "size": (ANY, "`[width, height]` of an empty map, in the game's unit."),
            "file": (WORD, "A Universal VTT file: .dd2vtt, .uvtt or .df2vtt."),
            "sketch": (
                TEXT,
                "Rows of squares: . floor, # wall, + door, ~ rough, % cover; a letter is a spot.",
            ),
            "legend": (VALUES, "More characters for the sketch, each a catalog id or a map of fields."),
            "spots": (VALUES, "Names for points, to start on."),
            "walls": (ANY, "Walls: each a list of points, or a map of fields."),
            "doors": (ANY, "Doors: each two points, or a map of fields."),
            "areas": (ANY, "Areas: each two corners, an outline, or a map of fields."),
        },
    ),
    "encounter": rule(
        "an encounter",
        {
            **LAYER,
            "ruleset": (WORD, "The rules: a path from this file, or a shipped name."),
            "house_rules": (
                several(by_type("object", ref("layer"), WORD)),
                "Paths, names or layers in place.",
            ),
            "options": (VALUES, "Values for the ruleset's options."),
            "seed": (WHOLE, "The number that fixes all dice."),
            "rounds": (WHOLE | {"minimum": 0}, "Stop after this many rounds."),
            "encounter": (VALUES, "Values for the encounter's own fields, and the GM's tactic."),
            "map": (ref("map"), "The battlefield. Without one, the fight is on an endless plain."),
            "sides": section("side", "Who takes part."),
            "script": (
                map_of(
                    "a map of `opening`, `round N` and `closing`",
                    map_of(
                        "a map of who rolls or is asked",
                        map_of("a map of rolls and questions to their answers", several(ref("answer"))),
                    ),
                    any_case("opening", "closing", "round") + "[ _]*[0-9]+",
                ),
                "Rolls and answers fixed beforehand: by round, then who, then name.",
            ),
            "play": (entry("a saved game's settings", PLAY), "Marks a saved game, which `play` writes to."),
            "expect": (several(ref("expectation")), "What must be true at the end, or at an event."),
        },
    ),
}
DEFINITIONS["choose_effect"]["anyOf"] = [
    {"required": [key], "properties": {key: NOT_BLANK}} for key in ("from", "type")
]


def document(root: str, title: str) -> Schema:
    used = [root]
    for name in used:
        found = re.findall(r'#/\$defs/(\w+)"', json.dumps(DEFINITIONS[name]))
        used += [other for other in dict.fromkeys(found) if other not in used]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        "type": "object",
        **ref(root),
        "$defs": {name: schema for name, schema in DEFINITIONS.items() if name in used},
    }


def schemas() -> dict[str, str]:
    documents = {
        "ruleset.schema.json": document("layer", "A Rulewright ruleset or house rule"),
        "encounter.schema.json": document("encounter", "A Rulewright encounter"),
    }
    return {name: json.dumps(schema, indent=1) + "\n" for name, schema in documents.items()}


if __name__ == "__main__":
    for name, text in schemas().items():
        (Path(__file__).parents[1] / "schemas" / name).write_text(text, encoding="utf-8", newline="\n")
