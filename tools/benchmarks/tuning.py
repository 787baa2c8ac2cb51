"""What `tune` finds.

    python tools/benchmarks/tuning.py               the squad of warband/skirmish, from five seeds
    python tools/benchmarks/tuning.py BUDGET        the first side of every showcase

The first fails unless the default budget reaches the target from each seed.
"""

import sys
import time

from rulewright.analysis.measuring.asking import Effort
from rulewright.analysis.tuning.budgets import USUAL_BUDGET
from rulewright.analysis.tuning.tune import tune
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.reports.tuning.tuned import report
from rulewright.source import shipped

TARGET = 0.88


def tuned(name, seed, budget):
    side = load_encounter(name, Changes(on_demand=True)).scene.sides[0].id
    began = time.perf_counter()
    data = tune(name, side, effort=Effort(seed=seed), budget=budget)
    print(f"{name}, seed {seed}, {time.perf_counter() - began:.0f} s: {report(data).verdict}", flush=True)
    return data["after"]["estimate"]


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(min(tuned("warband/skirmish", seed, USUAL_BUDGET) for seed in range(1, 6)) < TARGET)
    for name, path in shipped.named(shipped.encounters).items():
        if path.parent.name == "encounters":
            tuned(name, 1, int(sys.argv[1]))
