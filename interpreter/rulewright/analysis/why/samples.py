"""Looks for a fight in which some rules fire."""

import time
from collections.abc import Iterable
from pathlib import Path

from rulewright.analysis.testing.coverage import Fired
from rulewright.analysis.why.subjects import written_in
from rulewright.encounters.encounter import Encounter
from rulewright.encounters.run import Run
from rulewright.rules.checker.scope import Context
from rulewright.rules.model import Rule
from rulewright.source import shipped
from rulewright.source.diagnostics import RulesError


def parts_of(context: Context, path: Path) -> set[Path]:
    """A file of these rules and all that it includes; nothing, if it is none of theirs."""
    wanted = {path, shipped.frozen(path)}
    return {file for layer in context.stack.layers for file in layer.files if wanted & {file, layer.path}}


def rules_of(context: Context, path: Path) -> list[Rule]:
    """Those that a file adds or changes."""
    files = parts_of(context, path)
    trees = [part for layer in context.stack.layers for part in layer.parts if part.span.source.path in files]
    return [
        rule
        for rule in context.ruleset.rules
        if rule.span.source.path in files or any(written_in(rule, tree) for tree in trees)
    ]


def first_firing(
    encounter: Encounter, rules: list[Rule], seeds: Iterable[int], seconds: float
) -> tuple[int | None, int]:
    """The seed of the first fight in which one fires, or which fails; and how many fights were played."""
    played, end = 0, time.process_time() + seconds
    for played, seed in enumerate(seeds, 1):
        run = Run(encounter, seed)
        run.subscribe(fired := Fired())
        try:
            run.play()
        except RulesError:
            return seed, played
        if not fired.rules.isdisjoint(rules):
            return seed, played
        if time.process_time() > end:
            break
    return None, played
