"""What `test` prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

from rulewright.analysis.testing.coverage import Coverage
from rulewright.analysis.testing.suite import TestResult
from rulewright.reports.diagnostics import diagnostic_data
from rulewright.reports.terminal import diagnostic_text, pad, paint, width
from rulewright.source import shipped
from rulewright.source.diagnostics import Diagnostic

_LABELS = {"passed": ("ok", "green"), "failed": ("FAILED", "red"), "faulty": ("ERROR", "red")}
_MOST_SHOWN = 20


def result_lines(test: TestResult, told: set[str]) -> Iterator[str]:
    """`told` gathers the faults shown so far: one in a ruleset would come again with every encounter."""
    if test.result == "skipped":
        yield paint(f"skipped {test.name} (it has no `expect`)", dim=True)
        return
    label, colour = _LABELS[test.result]
    notes = []
    if test.result == "failed":
        notes.append(f"{len(test.diagnostics)} of {test.expectations} expectations failed")
    if test.diagnostics and test.seed is not None:
        picked = f"it has no seed; to see this fight again, add --seed {test.seed}"
        notes.append(picked if test.seed_picked else f"seed {test.seed}")
    new: list[Diagnostic] = [found for found in test.diagnostics if str(found) not in told]
    told.update(map(str, new))
    if test.diagnostics and not new:
        notes.append(f"as above: {test.diagnostics[0].span}")
    yield paint(pad(label, 8), fg=colour) + paint(test.name + (f" ({'; '.join(notes)})" if notes else ""))
    for found in new[:_MOST_SHOWN]:
        yield indent(diagnostic_text(found), " " * 8) + "\n"
    if len(new) > _MOST_SHOWN:
        yield f"        ... and {len(new) - _MOST_SHOWN:,} more.\n"


def summary(tests: Sequence[TestResult]) -> str:
    counts = Counter[str](test.result for test in tests)
    words = {"failed": "failed", "faulty": "could not be run", "skipped": "skipped"}
    rest = [f"{counts[result]} {word}" for result, word in words.items() if counts[result]]
    colour = "red" if counts["failed"] or counts["faulty"] else "green"
    return paint(", ".join([f"{counts['passed']} passed", *rest]) + ".", fg=colour, bold=True)


def coverage_lines(coverage: Coverage) -> Iterator[str]:
    # Your own rules come last, where the eye falls.
    own = {place for place in coverage.known if not shipped.home_of(place.path)}
    missed = sorted(coverage.missed, key=lambda place: place in own)
    if missed:
        yield paint("Never fired:", bold=True)
    columns = min(50, max((width(place.name) for place in missed), default=0))
    for place in missed:
        where = f"{shipped.shown(place.path) or place.file}:{place.line}"
        yield paint(f"  {place.sort:<8} {pad(place.name, columns)}  ") + paint(where, dim=True)
    fired, known = len(coverage.fired), len(coverage.known)
    yield paint(f"{fired} of {known} rules fired.", fg="yellow" if missed else "green")
    if own and own != coverage.known:
        unfired = len(own - coverage.fired)
        rest = f": the list ends with the other {unfired}" if unfired else ""
        line = f"Of your own, {len(own) - unfired} of {len(own)} fired{rest}."
        yield paint(line, fg="yellow" if unfired else "green")


def results_data(tests: Sequence[TestResult], coverage: Coverage | None) -> dict[str, Any]:
    data: dict[str, Any] = {
        "encounters": [
            {
                "name": test.name,
                "result": test.result,
                "seed": test.seed,
                "expectations": test.expectations,
                "diagnostics": [diagnostic_data(found) for found in test.diagnostics],
            }
            for test in tests
        ]
    }
    if coverage:
        missed = [
            {"sort": place.sort, "rule": place.name, "file": place.file, "line": place.line}
            for place in coverage.missed
        ]
        data["coverage"] = {"rules": len(coverage.known), "fired": len(coverage.fired), "never_fired": missed}
    return data
