"""A finished job as plain data: what `--json` prints, and what every other report is made from."""

import re
import shlex
from collections.abc import Iterator

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.asking import Data
from rulewright.analysis.measuring.batches import CompiledArm, grain_of, seed_of
from rulewright.analysis.measuring.jobs import Job
from rulewright.analysis.measuring.totals import ArmTotals, Figure, Sums, Totals
from rulewright.encounters.encounter import Changes
from rulewright.encounters.inspection import estimates, left_out_of
from rulewright.rules.asked import unguided
from rulewright.rules.model import Modifier


class Results(Data):
    """Plain data, with what it was made from at its side, since a page draws the map too."""

    def __init__(self, data: Data, job: Job, totals: Totals) -> None:
        super().__init__(data)
        self.job, self.totals = job, totals


def options_of(changes: Changes) -> list[str]:
    given = {
        "--with": changes.house_rules,
        "--without": changes.without,
        "--set": changes.settings,
        "--ignore": changes.ignored,
    }
    return [word for option, values in given.items() for value in values for word in (option, value)]


def replay_command(job: Job, arm: int, run: int) -> str:
    tree = job.compiled[arm].encounter.tree
    name = f"./{job.name}" if job.name.startswith("-") else job.name
    words = ["rulewright", "run", name, "--seed", str(seed_of(job.seed, run))]
    unscripted = ["--no-script"] if tree.get("script") or tree.get("expect") else []
    return shlex.join([*words, *options_of(job.arms[arm].changes), *unscripted])


def results(job: Job, totals: Totals, notes: list[str], z: float = intervals.Z) -> Data:
    arms = [simulation(job, place, each, totals.runs, z) for place, each in enumerate(totals.arms)]
    data = {key: arms[0][key] for key in ("encounter", "ruleset", "runs", "seed")}
    if job.paired:
        base = data["base"] = arms[0]
        old, *new = (unguided(each.encounter.scene) for each in job.compiled)
        arms = [
            {
                "changed": changed,
                **_comparison(job.compiled[place], totals.arms[place], base, changed, z),
                "unguided": [each for each in new[place - 1] if each not in old],
            }
            for place, changed in enumerate(arms[1:], 1)
        ]
    steps = [arm.swept for arm in job.arms if arm.swept]
    if not steps:
        return data | arms[0] | {"notes": notes}
    sweep = [{"settings": swept, **arm} for swept, arm in zip(steps, arms, strict=True)]
    return data | {"sweep": sweep, "notes": notes}


def simulation(job: Job, place: int, totals: ArmTotals, runs: int, z: float) -> Data:
    compiled, figures = job.compiled[place], totals.figures
    encounter, sides = compiled.encounter, compiled.encounter.scene.sides
    outcomes = [*(Figure("wins", side.id) for side in sides), Figure("draws"), Figure("unfinished")]

    def chance(figure: Figure) -> Data:
        return intervals.chance(figures[figure].count, runs, z)._asdict()

    return {
        "encounter": encounter.name,
        "ruleset": encounter.ruleset.name,
        "house_rules": encounter.context.stack.house_rules,
        "set": list(job.arms[place].changes.settings),
        "estimates": estimates(encounter.scene, seed_of(job.seed, 0)),
        "left_out": left_out_of(encounter.scene),
        "runs": runs,
        "seed": job.seed,
        "wins": {side.id: figures[Figure("wins", side.id)].count for side in sides},
        "shared_wins": totals.shared,
        "draws": figures[Figure("draws")].count,
        "unfinished": figures[Figure("unfinished")].count,
        "chances": {
            "wins": {side.id: chance(Figure("wins", side.id)) for side in sides},
            "draws": chance(Figure("draws")),
            "unfinished": chance(Figure("unfinished")),
        },
        "rounds": _rounds(totals, runs, z) | {"limit": encounter.rounds},
        "sides": {
            side.id: {
                "name": side.name,
                "losses": number_data(figures[Figure("losses", side.id)], runs, z)
                if compiled.survives
                else None,
            }
            for side in sides
        },
        "states": compiled.states,
        "combatants": list(_combatants(compiled, totals, runs, z)),
        "measures": {
            text: measure_data(figures[Figure("measure", detail=text)], runs, z, grain_of(term))
            for text, term in compiled.measures.items()
        },
        "rules": [
            {"id": rule.path, "sort": rule.sort, "fired": totals.fired[index]}
            for index, rule in enumerate(encounter.ruleset.rules)
            if not isinstance(rule, Modifier)
        ],
        "replays": [
            {
                "outcome": {"wins": "won", "draws": "draw"}.get(outcome.what, outcome.what),
                "side": outcome.side or None,
                "seed": seed_of(job.seed, totals.examples[outcome]),
                "command": replay_command(job, place, totals.examples[outcome]),
            }
            for outcome in outcomes
            if outcome in totals.examples
        ],
    }


def number_data(sums: Sums, runs: int, z: float, grain: int = 1) -> Data:
    interval, ends = intervals.mean(sums, runs, grain, z), sums.ends(runs)
    least, most = ends if grain == 1 else (end / grain for end in ends)
    low, high = (interval.low, interval.high) if interval else (None, None)
    return {"mean": sums.total / (runs * grain), "low": low, "high": high, "min": least, "max": most}


def measure_data(sums: Sums, runs: int, z: float, grain: int) -> Data:
    if grain != 1:
        return {"type": "number", **number_data(sums, runs, z, grain)}
    _, low, high = intervals.chance(sums.count, runs, z)
    return {"type": "bool", **number_data(sums, runs, z), "low": low, "high": high}


def _rounds(totals: ArmTotals, runs: int, z: float) -> Data:
    counts = sorted(totals.rounds.items())

    def percentile(hundredths: int) -> int:
        seen = 0
        return next(rounds for rounds, count in counts if (seen := seen + count) * 100 >= runs * hundredths)

    return number_data(totals.figures[Figure("rounds")], runs, z) | {
        "p5": percentile(5),
        "median": percentile(50),
        "p95": percentile(95),
        "counts": {str(rounds): count for rounds, count in counts},
    }


def _combatants(compiled: CompiledArm, totals: ArmTotals, runs: int, z: float) -> Iterator[Data]:
    figures = totals.figures
    for side in compiled.encounter.scene.sides:
        late = [each.member for each in figures if each.what == "present" and each.side == side.id]
        late.sort(key=lambda member: re.sub(r"\d+$", lambda number: number[0].zfill(9), member))
        cast = [(each.id, each.name, False) for each in side.members]
        for member, name, spawned in cast + [(each, totals.names[each], True) for each in late]:
            lost = intervals.chance(figures[Figure("lost", side.id, member)].count, runs, z)
            yield {
                "id": member,
                "name": name,
                "side": side.id,
                "spawned": spawned,
                "present": figures[Figure("present", side.id, member)].count if spawned else runs,
                "states": {
                    state: intervals.chance(
                        figures[Figure("state", side.id, member, state)].count, runs, z
                    )._asdict()
                    for state in compiled.states
                },
                "lost": lost._asdict() if compiled.survives else None,
            }


def _comparison(compiled: CompiledArm, totals: ArmTotals, base: Data, changed: Data, z: float) -> Data:
    runs, pairs = base["runs"], totals.differences

    def of_chances(figure: Figure) -> Data:
        return intervals.difference_of_chances(pairs[figure], runs, z)._asdict()

    def of_numbers(figure: Figure, old: Data, new: Data, grain: int = 1) -> Data:
        span = max(old["max"], new["max"]) - min(old["min"], new["min"])
        return intervals.difference(pairs[figure], runs, grain, span or 1, z)._asdict()

    def of_measures(text: str) -> Data:
        figure, grain = Figure("measure", detail=text), grain_of(compiled.measures[text])
        old, new = base["measures"][text], changed["measures"][text]
        return of_chances(figure) if grain == 1 else of_numbers(figure, old, new, grain)

    before = {(each["side"], each["id"]): each for each in base["combatants"]}
    both = [each for each in changed["combatants"] if (each["side"], each["id"]) in before]
    return {
        "difference": {side: of_chances(Figure("wins", side)) for side in base["wins"]},
        "other_differences": {
            "draws": of_chances(Figure("draws")),
            "unfinished": of_chances(Figure("unfinished")),
            "rounds": of_numbers(Figure("rounds"), base["rounds"], changed["rounds"]),
            "losses": {
                side: of_numbers(Figure("losses", side), old["losses"], changed["sides"][side]["losses"])
                for side, old in base["sides"].items()
                if old["losses"] and changed["sides"][side]["losses"]
            },
            "combatants": [
                {
                    "id": each["id"],
                    "side": each["side"],
                    "states": {
                        state: of_chances(Figure("state", each["side"], each["id"], state))
                        for state in changed["states"]
                        if state in base["states"]
                    },
                    "lost": of_chances(Figure("lost", each["side"], each["id"])),
                }
                for each in both
                if each["lost"] and before[each["side"], each["id"]]["lost"]
            ],
            "measures": {text: of_measures(text) for text in base["measures"] if text in changed["measures"]},
        },
    }
