"""Finds the encounters that have `expect`, and runs them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from rulewright.analysis.testing.coverage import Coverage, Fired
from rulewright.analysis.workers import cores
from rulewright.encounters.encounter import UNCHANGED, Changes, load_encounter
from rulewright.encounters.includes import locate, read_encounter
from rulewright.encounters.run import Run
from rulewright.rules.file_kinds import ENCOUNTER_KEYS
from rulewright.rules.formats import NEWEST
from rulewright.rules.loading import load_ruleset
from rulewright.rules.resolution import beside
from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError
from rulewright.source.files import Files, real_path, yaml_under
from rulewright.source.nodes import loose_scalar, words

#: Fewer than this are done before more processes would have started.
_WORTH_A_POOL = 12


@dataclass
class TestResult:
    """One encounter, and how it came out."""

    name: str
    result: Literal["passed", "failed", "faulty", "skipped"] = "skipped"
    expectations: int = 0
    seed: int | None = None
    #: The encounter has no seed, so another run may go otherwise.
    seed_picked: bool = False
    diagnostics: list[Diagnostic] = field(default_factory=list)
    coverage: Coverage = field(default_factory=Coverage)


@dataclass
class Suite:
    """What some files, folders and shipped names hold. Each is called as a command would take it."""

    encounters: list[str] = field(default_factory=list)
    #: Rulesets and house rules.
    layers: list[str] = field(default_factory=list)
    #: Those of the encounters that came with a shipped game, named as a whole.
    of_games: set[str] = field(default_factory=set)
    games: set[str] = field(default_factory=set)


def gather(names: Iterable[str]) -> Suite:
    found: dict[Path | str, tuple[str, Path | None]] = {}
    files, suite, included = Files(Findings()), Suite(), set[Path]()
    for name in names:
        for called, path in _files(name):
            found.setdefault(real_path(path) if path else called, (called, path))
            if name == shipped.home_of(path):
                suite.of_games.add(called)
                suite.games.add(name)
    sorts = {real: _sort(files, path, included) for real, (_, path) in found.items()}
    for real, (called, _) in found.items():
        if sorts[real] == "encounter" or (sorts[real] == "unsure" and real not in included):
            suite.encounters.append(called)
        elif sorts[real] == "layer" and real not in included:
            suite.layers.append(called)
    return suite


def _files(name: str) -> Iterator[tuple[str, Path | None]]:
    if name in shipped.rulesets() and not any(yaml_under(Path(name))):
        for stem, path in shipped.encounters(name).items():
            yield f"{name}/{stem}", path
        yield from ((str(path), path) for path in shipped.house_rules(name).values())
    elif os.path.isdir(name):
        yield from ((str(path), path) for path in yaml_under(Path(name)))
    else:
        try:
            yield name, locate(loose_scalar("the command line", name))
        except RulesError:
            yield name, None


def _sort(files: Files, path: Path | None, included: set[Path]) -> str:
    """An `unsure` file is tried as an encounter, unless another includes it."""
    if path is None:
        return "unsure"
    try:
        tree = files.read(path)
    except RulesError as error:
        return "other" if error.diagnostics[0].code in ("empty-file", "wrong-shape") else "unsure"
    included.update(real_path(beside(name)) for name in words(tree.get("include")))
    if {"ruleset", "expect", "format"} <= tree.keys.keys():
        return "encounter"
    if not tree.keys.keys().isdisjoint(ENCOUNTER_KEYS):
        return "unsure" if tree.keys.keys() & {"ruleset", "expect", "include"} else "other"
    return "layer" if "format" in tree.keys else "other"


def run_test(
    name: str, seed: int | None = None, changes: Changes = UNCHANGED, files: Files | None = None
) -> TestResult:
    test, files = TestResult(name), files or Files(Findings())
    try:
        with suppress(RulesError):
            tree = read_encounter(files, loose_scalar("the command line", name))
            if not tree.get("expect") and not files.findings.failed:
                return test
        run = Run(load_encounter(name, replace(changes, on_demand=True), files), seed)
        test.seed, test.seed_picked = run.seed, seed is None and run.encounter.seed is None
        run.subscribe(fired := Fired())
        try:
            run.play()
        finally:
            test.coverage.note(run.encounter.ruleset, fired.rules)
    except RulesError as error:
        test.result, test.diagnostics = "faulty", list(error.diagnostics)
        return test
    test.expectations, test.diagnostics = len(run.verdicts), run.failures
    test.result = "failed" if run.failures else "passed"
    return test


def run_tests(
    names: Sequence[str], seed: int | None = None, changes: Changes = UNCHANGED, jobs: int | None = None
) -> Iterator[TestResult]:
    """In the order given, each as soon as it is done. Raises `WorkersError` if a process dies."""
    attempt = partial(run_test, seed=seed, changes=changes)
    jobs = min(jobs or min(cores(), 1 + len(names) // _WORTH_A_POOL), len(names))
    if jobs <= 1:
        yield from map(attempt, names)
        return
    from rulewright.analysis.pool import Pool

    with closing(Pool(retry=False)) as pool:
        yield from pool.map(attempt, names, jobs)


def coverage_of(suite: Suite, tests: Iterable[TestResult]) -> Coverage:
    """A house rule that lies among the encounters counts, even if none of them uses it."""
    coverage, tried = Coverage(), list(tests)
    for test in tried:
        coverage.update(test.coverage)
    for test in tried:
        if test.name in suite.of_games:
            _carry_over(test, coverage)
    for game in suite.games:
        coverage.note(load_ruleset(game).ruleset)
    loaded = {place.path for place in coverage.known}
    for name in suite.layers:
        if real_path(Path(name)) not in loaded:
            with suppress(RulesError):  # Its faults are for `lint` to tell.
                coverage.note(load_ruleset(name).ruleset)
    return coverage


def _carry_over(test: TestResult, coverage: Coverage) -> None:
    """A game's format-1 encounter proves today's rules too, if it passes under them."""
    proved = {(place.sort, place.name) for place in test.coverage.fired if shipped.is_frozen(place.path)}
    if proved - {(place.sort, place.name) for place in coverage.fired if not shipped.is_frozen(place.path)}:
        again = run_test(test.name, test.seed, Changes(format=NEWEST))
        if again.result == "passed":
            coverage.update(again.coverage)
