"""The manual's reference tables name all that the product has, and nothing else."""

import dataclasses
import inspect
import json
import re
from importlib import import_module

import click
import pytest

import rulewright
from checkout import ROOT
from rulewright.cli.main import COMMANDS
from rulewright.cli.main import rulewright as group
from rulewright.language import names
from rulewright.rules.functions import FUNCTIONS


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def prose(text):
    return re.sub(r"^```.*?^```$", "", text, flags=re.MULTILINE | re.DOTALL)


def table(where):
    """The rows of the first table under `PAGE#Heading`, without the header."""
    name, heading = where.split("#")
    under = re.split(rf"^#+ {re.escape(heading)}\n", prose(page(name)), flags=re.MULTILINE)[1]
    lines = re.search(r"(^\|.*\n)+", under, re.MULTILINE)[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def words(cell):
    """The first word of each piece of code."""
    return {re.match(r"[\w$-]+", code)[0] for code in re.findall(r"`([^`]+)`", cell)}


def listed(*tables):
    return {word for where in tables for row in table(where) for word in words(row[0])}


SHAPES = {
    name: shape
    for sort in ("ruleset", "encounter")
    for name, shape in json.loads((ROOT / f"schemas/{sort}.schema.json").read_bytes())["$defs"].items()
}


def keys(name):
    """`text` goes anywhere, and the manual says so once."""
    shape = SHAPES[name]
    return {
        key
        for part in (shape, shape.get("then", {}), shape.get("else", {}))
        for key in part.get("properties", ())
    } - {"text"}


KEY_TABLES = {
    "layer": ["language#Files and layers", "sections#Sections and effects"],
    "map": ["maps#The map"],
    "option": ["sections#Options"],
    "named_type type": ["sections#Types"],
    "field event_field parameter": ["sections#Kinds"],
    "formula": ["sections#Formulas"],
    "table": ["sections#Tables"],
    "die face": ["sections#Dice"],
    "event": ["sections#Events"],
    "phase": ["sections#Phases"],
    "action": ["sections#Actions"],
    "choice": ["sections#Choices"],
    "limit": ["sections#Limit"],
    "trigger": ["sections#Triggers"],
    "modifier": ["sections#Modifiers"],
    "condition tick": ["sections#Conditions"],
    "thing": ["sections#Catalog"],
    "estimate": ["sections#Estimates"],
    "check": ["sections#Checks"],
    "report": ["sections#Report"],
    "effect": ["sections#Effects"],
    "encounter": ["encounters#The file"],
    "side": ["encounters#Sides"],
    "member": ["encounters#Members"],
    "expectation": ["encounters#Expect"],
}


@pytest.mark.parametrize("shapes", KEY_TABLES)
def test_a_table_has_the_keys_of_its_schema(shapes):
    assert listed(*KEY_TABLES[shapes]) == {key for name in shapes.split() for key in keys(name)}


def test_every_shape_with_keys_has_a_table():
    with_keys = {name for name in SHAPES if keys(name) and not name.endswith("_effect")}
    assert with_keys - set(" ".join(KEY_TABLES).split()) == {"answer"}
    assert all(f"`{{{key}: " in page("encounters") for key in keys("answer"))


def test_each_effect_is_listed_with_its_keys():
    for verb, others, _ in table("sections#Effects"):
        (name,) = words(verb)
        assert {name} | words(others) == keys(f"{name}_effect")


def test_the_keys_of_a_saved_game_are_listed():
    rows = page("play").partition("| under `play` |")[2].partition("\n\n")[0].splitlines()[2:]
    shown = {word for row in rows for word in words(row.split("|")[1])}
    assert shown == set(SHAPES["encounter"]["properties"]["play"]["properties"])


def test_the_functions_are_the_built_in_ones():
    assert listed("expressions#Functions") | listed("maps#Functions") == set(FUNCTIONS)


def test_the_names_that_cannot_be_ids_are_listed():
    assert listed("expressions#Names") == names.ALWAYS_IN_SCOPE
    spans = [set(code.split()) for code in re.findall(r"`([^`]+)`", prose(page("language")))]
    assert names.RESERVED in spans
    assert names.KEYWORDS | {word.lower() for word in names.CONSTANTS} in spans


LIMITS = {
    "megabytes in one file": "source.files.MOST_BYTES",
    "megabytes in a map file": "maps.grid.MOST_MEGABYTES",
    "squares along a map's side": "maps.grid.LONGEST_SIDE",
    "points in a map file's walls": "maps.grid.MOST_POINTS",
    "walls, doors and areas made in one fight": "maps.grid.MOST_SPAWNED",
    "levels of nesting in a file": "source.composer.MOST_DEPTH",
    "keys and values in a file, with aliases written out": "source.composer.MOST_NODES",
    "YAML faults reported in one file": "source.repair._MOST_SLIPS",
    "layers that name each other in a chain": "rules.resolution.MOST_DEPTH",
    "encounter files that include each other in a chain": "rules.resolution.MOST_DEPTH",
    "parts of one value, with all that it inherits": "rules.merge.MOST_INHERITED",
    "characters in an expression": "language.limits.LONGEST_EXPRESSION",
    "characters in a type": "rules.checker.fields._LONGEST_TYPE",
    "size of a number": "language.limits.LARGEST_NUMBER",
    "dice in one roll": "language.limits.MOST_DICE",
    "sides of a die": "language.limits.MOST_SIDES",
    "length of a list, a text, a sum of dice or one combatant's doses": "language.limits.LONGEST_LIST",
    "steps to work out the mean of dice, or to check a scripted roll": "language.distributions.MOST_STEPS",
    "passes of one loop": "language.limits.MOST_PASSES",
    "events inside one another": "language.limits.DEEPEST_EVENTS",
    "combatants, with reinforcements": "language.limits.MOST_COMBATANTS",
    "rounds, if the encounter gives no `rounds`": "language.limits.DEFAULT_ROUNDS",
    "rounds": "language.limits.MOST_ROUNDS",
    "units of work in one round": "engine.state._FUEL",
    "further units, times the square of the number of combatants": "engine.state._FUEL_A_PAIR",
    "fights in one `simulate` or `compare`": "analysis.measuring.batches.MOST_RUNS",
    "steps of a `--set` range": "analysis.measuring.arms.MOST_STEPS",
}


def test_the_limits_have_the_products_figures():
    def figure(path):
        module, _, name = path.rpartition(".")
        return getattr(import_module(f"rulewright.{module}"), name) // (2**20 if name == "MOST_BYTES" else 1)

    assert dict(table("language#Limits")) == {what: f"{figure(path):,}" for what, path in LIMITS.items()}
    declared = {
        name for name in vars(import_module("rulewright.language.limits")) if name.isupper() and name != "T"
    }
    assert {f"language.limits.{name}" for name in declared} <= set(LIMITS.values())


def test_each_command_is_listed_with_its_options():
    shown = {words(command).pop(): words(own) for command, _, own in table("commands#Commands")}
    for option, _, commands in table("commands#Shared options"):
        for name in commands.split(", "):
            shown[name] |= words(option)
    context = click.Context(group)
    assert shown == {
        name: {
            flag
            for option in group.get_command(context, name).params
            if isinstance(option, click.Option)
            for flag in (*option.opts, *option.secondary_opts)
        }
        for name in COMMANDS
    }


def test_every_schema_is_linked():
    linked = set(re.findall(r"\.\./schemas/([\w.]+)", page("commands")))
    assert linked == {path.name for path in (ROOT / "schemas").glob("*.json")}


def test_the_python_page_has_the_whole_api():
    text = page("python")
    assert set(re.findall(r"^## `(\w+)`$", text, re.MULTILINE)) == set(rulewright.__all__)
    for record in (rulewright.Result, rulewright.Event, rulewright.Question):
        assert listed(f"python#`{record.__name__}`") == {field.name for field in dataclasses.fields(record)}
    for function in (rulewright.load, rulewright.Encounter.run):
        shown = re.search(rf"`{function.__name__}\((.*?)\)`", text)[1]
        taken = [name for name in inspect.signature(function).parameters if name != "self"]
        assert re.findall(r"(?<![=\w])\w+", shown) == taken


def test_every_house_rule_is_in_the_cookbook():
    links = [
        re.fullmatch(r"\[(.+)\]\(\.\./(.+)\)", row[1]) for row in table("cookbook#What do you want to do?")
    ]
    assert {link[1]: ROOT / link[2] for link in links} == {
        f"{game}/{path.stem}": path
        for game in ("srd5", "warband", "wfrp3")
        for path in (ROOT / "rulesets" / game / "house-rules").glob("*.yaml")
    }


@pytest.mark.parametrize(
    "name", ["language", "expressions", "sections", "encounters", "commands", "python", "cookbook"]
)
def test_links_to_headings_lead_to_headings(name):
    for other, anchor in re.findall(r"\]\((?:([\w-]+)\.md)?#([\w-]+)\)", page(name)):
        headings = re.findall(r"^#+ (.*)$", prose(page(other or name)), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
