"""From what was asked for to the arms of a job: sweeps, and what only one arm declares."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from rulewright.analysis.measuring.asking import PlanError
from rulewright.analysis.measuring.batches import CompiledArm
from rulewright.analysis.measuring.jobs import Arm, Job, Snapshot, SnapshotFiles, check_measure
from rulewright.encounters.cast import sweep_meant
from rulewright.encounters.encounter import UNCHANGED, Changes, Encounter, check_encounter, load_encounter
from rulewright.encounters.run import seed_for
from rulewright.rules.model import Entry, Recipe
from rulewright.rules.scene import Side
from rulewright.rules.terms import BaseTerm, Term, Var
from rulewright.source.diagnostics import RulesError, suggest

MOST_STEPS = 100
_LIKE_A_SWEEP = re.compile(r"[-+\d.\s]*\.\.[-+\w.\s]*|\w+\.\.\w+")
_SWEEP = re.compile(r"([-+]?\d{1,18})\s*\.\.\s*([-+]?\d{1,18})(?:\s*\.\.\s*(\d{1,18}))?")


def plan(
    name: str,
    changes: Changes,
    measures: Sequence[str],
    seed: int | None,
    paired: bool,
    files: Snapshot | None = None,
    base: Changes = UNCHANGED,
) -> tuple[Job, list[str]]:
    """The job, and notes for the user. If `paired`, the first arm has only the `base` changes."""
    steps = list(_steps(replace(layered(base, changes), scripted=False)))
    if paired:
        if not (changes.house_rules or changes.without or changes.settings):
            raise PlanError(
                "both arms are identical: say what to change with --with, --without or --set, "
                "or use `simulate` to measure the encounter as written"
            )
        steps.insert(0, (replace(layered(base, Changes(ignored=changes.ignored)), scripted=False), {}))
    snapshot, notes = files or Snapshot(), list[str]()
    asked = [replace(each, on_demand=True, mentions=tuple(measures)) for each, _ in steps]
    loaded = _load(name, asked, snapshot, notes)
    encounters = [encounter for _, encounter in loaded]
    if paired and all(_as_written(each) == _as_written(encounters[0]) for each in encounters[1:]):
        raise PlanError("both arms are identical: the encounter already has all that these changes ask for")
    terms = measure_terms(measures, encounters, notes)
    arms = [
        Arm(each, tuple(own), swept) for (each, _), own, (_, swept) in zip(loaded, terms, steps, strict=True)
    ]
    job = Job(name, arms, snapshot, seed_for(encounters[0], seed), paired)
    job.compiled = list(map(CompiledArm, encounters, terms))
    return job, list(dict.fromkeys(notes))


def side_in(encounter: Encounter, side: str) -> Side:
    sides = {each.id: each for each in encounter.scene.sides}
    if side not in sides:
        raise PlanError(f"{encounter.name} has no side `{side}`: {suggest(side, sides)}")
    return sides[side]


def is_a_sweep(value: str) -> bool:
    return bool(_LIKE_A_SWEEP.fullmatch(value.strip()) or sweep_meant(value.strip()))


def layered(base: Changes, more: Changes) -> Changes:
    """Further changes to an encounter that was loaded with some."""
    anew = {each.partition("=")[0].strip() for each in more.settings}
    return replace(
        base,
        house_rules=(*(each for each in base.house_rules if each not in more.without), *more.house_rules),
        without=(*base.without, *(each for each in more.without if each not in base.house_rules)),
        settings=(
            *(each for each in base.settings if each.partition("=")[0].strip() not in anew),
            *more.settings,
        ),
        ignored=(*base.ignored, *more.ignored),
    )


def _steps(changes: Changes) -> Iterator[tuple[Changes, dict[str, int]]]:
    """Each combination of the settings that are swept."""
    pairs = [[part.strip() for part in setting.split("=", 1)] for setting in changes.settings]
    for name, value in pairs:
        if sweep := sweep_meant(value):
            raise PlanError(f"`{value}` is not a sweep: for each value in turn, write {name}={sweep}")
    sweeps = {name: _sweep(name, value) for name, value in pairs if is_a_sweep(value)}
    for name in sweeps:
        if sum(name == other for other, _ in pairs) > 1:
            raise PlanError(f"`{name}` is swept, so it can be set only once")
    if prod(map(len, sweeps.values())) > MOST_STEPS:
        raise PlanError(
            f"this is past the limit of {MOST_STEPS} steps in a sweep: take longer ones, as in 10..500..10"
        )
    for values in product(*sweeps.values()):
        swept = dict(zip(sweeps, values, strict=True))
        settings = (
            f"{name}={swept[name]}" if name in swept else setting
            for (name, _), setting in zip(pairs, changes.settings, strict=True)
        )
        yield replace(changes, settings=tuple(settings)), swept


def _sweep(name: str, value: str) -> range:
    if found := _SWEEP.fullmatch(value):
        first, last, step = map(int, found.groups("1"))
        if first <= last and step:
            return range(first, last + 1, step)
    raise PlanError(
        f"`{name}={value}` is not a sweep: write whole numbers from low to high, as in 3..8, "
        "or with a step, as in 10..50..10"
    )


def _load(
    name: str, arms: list[Changes], snapshot: Snapshot, notes: list[str]
) -> list[tuple[Changes, Encounter]]:
    checked, shared = [], SnapshotFiles(snapshot)
    for changes in arms:
        files, encounter = shared.fresh(), None
        with files.findings.caught():
            encounter = check_encounter(files, name, changes)
        if encounter is None:
            raise RulesError(*(each for each in files.findings if each.severity == "error"))
        checked.append((changes, encounter, files.findings))
    anywhere = set().union(*(_declared(encounter) for _, encounter, _ in checked))
    loaded = []
    for place, (changes, encounter, findings) in enumerate(checked):
        unknown = {each.span.text for each in findings if each.code in ("unknown-field", "unknown-option")}
        if foreign := sorted({each for _, each in anywhere - _declared(encounter)} & unknown):
            changes = replace(changes, ignored=(*changes.ignored, *foreign))
            encounter = load_encounter(name, changes, shared.fresh())
            arm = "changed" if place else "as written"
            notes += [
                f"`{each}` is declared in only one arm, so the other ({arm}) ignores it." for each in foreign
            ]
        else:
            findings.raise_errors()
        notes += [f"{each.span}: {each.message}." for each in findings if each.severity == "note"]
        loaded.append((changes, encounter))
    return loaded


def _declared(encounter: Encounter) -> set[tuple[str, str]]:
    ruleset = encounter.ruleset
    fields = {(kind.name, name) for kind in ruleset.kinds.values() for name in kind.fields}
    return fields | {("", name) for name in ruleset.options}


def measure_terms(
    texts: Sequence[str], encounters: list[Encounter], notes: list[str]
) -> list[dict[str, Term]]:
    terms: list[dict[str, Term]] = [{} for _ in encounters]
    for text in texts:
        errors = []
        for encounter, own in zip(encounters, terms, strict=True):
            try:
                own[text] = check_measure(text, encounter)
            except RulesError as error:
                errors.append(error)
        if len(errors) == len(encounters):
            raise errors[-1]
        if errors:
            notes.append(f"`{text}` is left out where {errors[0].diagnostics[0].message}.")
    if len({(text, str(term.type) == "bool") for own in terms for text, term in own.items()}) > len(
        set(texts)
    ):
        raise PlanError("a measure is a test in one arm and a number in another")
    return terms


def _as_written(encounter: Encounter) -> object:
    """Equal for two arms that have the same layers and settle on the same values."""
    scene = encounter.scene
    layers = [(each.path, each.name) for each in encounter.context.stack.layers]
    options = [each.value for each in encounter.ruleset.options.values()]
    cast = [(each.id, each.name, each.recipe) for each in scene.sides]
    members = [(each.id, each.name, each.recipe, each.tactic) for each in scene.members]
    return layers, _plain([options, scene.encounter, cast, members], {})


def _plain(value: object, recipes: dict[Recipe, object]) -> object:
    match value:
        case BaseTerm():
            return _plain([type(value), value.particulars(), value.args], recipes)
        case Recipe():
            if value not in recipes:
                recipes[value] = value.name
                parts = [
                    value.name,
                    value.title,
                    value.tactic,
                    value.conditions,
                    sorted(value.values.items()),
                ]
                recipes[value] = _plain(parts, recipes)
            return recipes[value]
        case Entry() | Var():
            return value.name
        case list() | tuple():
            return [_plain(each, recipes) for each in value]
    return value if isinstance(value, int | float) else str(value)
