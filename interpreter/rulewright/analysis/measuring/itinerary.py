"""Reads and checks the fights of a day, each with the side that comes from the one before."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulewright.analysis.measuring.arms import side_in
from rulewright.analysis.measuring.asking import PlanError
from rulewright.encounters.encounter import Changes, Encounter, check_tree
from rulewright.encounters.includes import read_encounter
from rulewright.encounters.lasting import included_rules, lasting_fields, names_somebody
from rulewright.rules.checker.effects import check_effects
from rulewright.rules.checker.reporting import check_settle, subject_field
from rulewright.rules.model import Recipe
from rulewright.rules.scene import Hand
from rulewright.rules.terms import SELF
from rulewright.rules.types import POINT
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files
from rulewright.source.nodes import Items, Mapping, Node, Scalar, as_list, loose_scalar
from rulewright.source.writing import inline

#: For `--between`, where nothing happens.
NOTHING = "none"


class Rest(NamedTuple):
    procedure: Hand
    #: Whether it is performed for each survivor, or else once for the side.
    each: bool


def read_fights(names: Sequence[str], files: Files) -> list[Mapping]:
    trees = []
    for name in names:
        with files.findings.caught():
            trees.append(read_encounter(files, loose_scalar("the command line", name)))
    files.findings.raise_errors()
    return trees


def settings_for(tree: Mapping, settings: Sequence[str]) -> tuple[str, ...]:
    """Those of options, and of the sides and members that this fight has."""
    sides = tree.section("sides")
    known = {"", "options", "encounter", *sides.values}
    known.update(member for side in sides.values for member in sides.section(side).section("members").values)

    def applies(setting: str) -> bool:
        owner = setting.partition("=")[0].strip().rpartition(".")[0]
        return owner in known or re.sub(r"_\d+$", "", owner) in known

    return tuple(filter(applies, settings))


def checked(tree: Mapping, changes: Changes, files: Files) -> Encounter:
    files = files.fresh()
    with files.findings.caught():
        encounter = check_tree(files, tree, changes)
    files.findings.raise_errors()
    return encounter


def following(earlier: Encounter, tree: Mapping, side: str, changes: Changes, files: Files) -> Encounter:
    """As if it included the survivors: with their definitions, and the house rules that they need."""

    def joined(rules: list[Node]) -> Encounter:
        whole = _with_side(earlier, tree, side, rules)
        return checked(whole, replace(changes, settings=settings_for(whole, changes.settings)), files)

    def serves(rules: list[Node]) -> Encounter | None:
        with suppress(RulesError):
            later = joined(rules)
            if all(each.name in later.ruleset.combatant.fields for each in lasting_fields(earlier)):
                return later
        return None

    if (named := tree.text("ruleset")) in shipped.rulesets():
        _check_the_game(earlier, named)
    own = included_rules(earlier.tree)
    if not (later := serves(own)):
        rules = as_list(earlier.tree.get("house_rules"))
        for rule in [each for each in reversed(rules) if each not in own]:
            others = [each for each in rules if each is not rule]
            rules = others if serves(others) else rules
        later = joined(rules)
    _check_the_game(earlier, later.context.stack.layers[0].name)
    return later


def _check_the_game(earlier: Encounter, game: str) -> None:
    if (first := earlier.context.stack.layers[0].name) != game:
        raise PlanError(f"a day is played in one game, but this goes from {first} to {game}")


def _with_side(earlier: Encounter, tree: Mapping, side: str, rules: list[Node]) -> Mapping:
    """What the later fight writes goes over what the earlier one does, a field at a time."""
    before, sides = side_in(earlier, side), tree.section("sides")
    old, new = earlier.tree.section("sides").section(side), sides.section(side)
    recipes = {each.id: each.recipe for each in before.members}

    mapped, position = earlier.scene.map or "map" in tree.values, earlier.ruleset.report.position

    def over(written: Mapping, recipe: Recipe | None, newer: Mapping) -> Mapping:
        """The last fight's foes cannot be named here, and its places mean nothing on other ground."""
        starts = recipe.values.items() if recipe else ()
        stale = {name for name, term in starts if names_somebody(term) or (mapped and term.type is POINT)}
        return _under(written, newer, stale)

    come, listed = old.section("members"), new.section("members")
    members = _under(come, listed)
    # Whoever has no place on this ground starts beside the first who has one.
    at = position.name if position and mapped else ""
    first = next(filter(None, (listed.section(key).get(at) for key in listed.values)), None)
    for key in come.values:
        member = over(come.section(key), recipes.get(key) or recipes.get(f"{key}_1"), listed.section(key))
        members.values[key] = _put(member, **{at: first}) if first and not member.get(at) else member
    party = _put(over(old, before.recipe, new), members=members)
    own = as_list(tree.get("house_rules"))
    brought = [each for each in rules if inline(each) not in map(inline, own)]
    parts: dict[str, Node] = {"sides": _put(sides, **{side: party})}
    if side not in sides.values:
        parts["sides"] = _under(_put(Mapping(sides.span, {}, {}), **{side: party}), sides)
    if brought:
        parts["house_rules"] = Items(tree.span, [*brought, *own])
    if earlier.tree.get("catalog"):
        parts["catalog"] = _under(earlier.tree.section("catalog"), tree.section("catalog"))
    return _put(tree, **parts)


def _under(older: Mapping, newer: Mapping, stale: set[str] | None = None) -> Mapping:
    kept = [key for key in older.values if key not in (stale or ())]
    values, keys = {key: older.values[key] for key in kept}, {key: older.keys[key] for key in kept}
    return Mapping((newer if newer.values else older).span, values | newer.values, keys | newer.keys)


def _put(mapping: Mapping, /, **parts: Node) -> Mapping:
    keys = {key: Scalar(node.span, key) for key, node in parts.items()}
    return replace(mapping, values=mapping.values | parts, keys=keys | mapping.keys)


def settling(encounter: Encounter, files: Files) -> Hand:
    """A format-1 game is frozen from before `settle`, so it borrows today's."""
    effects, base = encounter.ruleset.report.settle, encounter.context.stack.layers[0].path
    if not effects and shipped.is_frozen(base) and (game := shipped.home_of(base)):
        written = files.read(shipped.ruleset(game)).section("report").section("settle")
        findings = encounter.context.findings = Findings()
        effects = check_settle(written, encounter.context)
        findings.raise_errors()
    return Hand(encounter.tree.span, effects)


def rest(typed: str, encounter: Encounter) -> Rest | None:
    """`EVENT`, and perhaps `FIELD=VALUE` for its other fields."""
    if typed.strip() == NOTHING:
        return None
    whole, ruleset = loose_scalar("--between", typed), encounter.ruleset
    if not (found := re.fullmatch(r"\s*([^\s=]+)((?:\s+\w+=.+)?)\s*", typed)):
        raise PlanError(f"`{typed}` is not an event: write EVENT, or 'EVENT FIELD=VALUE' in quotes")

    def part(start: int, end: int) -> Scalar:
        return Scalar(whole.locate(start, end), typed[start:end])

    pairs = list(re.finditer(r"\s(\w+)=(?!=)(.+?)(?=\s+\w+=(?!=)|\s*$)", typed))
    keys = {each[1]: part(*each.span(1)) for each in pairs}
    given = Mapping(whole.span, {each[1]: part(*each.span(2)) for each in pairs}, keys)
    event, kind = ruleset.events.get(found[1]), ruleset.side
    for each in (ruleset.combatant, ruleset.side):
        if event and (name := subject_field(event, each)) and name not in keys:
            given, kind = _put(given, **{name: loose_scalar("--between", SELF.name)}), each
            break
    step = _put(Mapping(whole.span, {}, {}), **{"emit": part(*found.span(1)), "with": given})
    findings = encounter.context.findings = Findings()
    effects = check_effects(step, encounter.scope.given(SELF, kind, whole.span))
    findings.raise_errors()
    return Rest(Hand(whole.span, effects), kind is ruleset.combatant)
