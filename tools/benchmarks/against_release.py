"""This checkout against an earlier release, on every showcase that both have.

    python tools/benchmarks/against_release.py PYTHON [run | simulate | fights]

PYTHON has that release installed. The two take turns, and each is given its least CPU time.
`fights` is `simulate` less its start-up: what 2,000 more fights add.
"""

import os
import resource
import subprocess
import sys
from functools import partial

from measure import best_times

SHOWCASES = {
    "brawl": ["docks", "five-a-side"],
    "warband": ["skirmish", "three-way", "tunnels"],
    "wfrp3": ["roadside-ambush", "robber-knight", "toll-gate"],
    "srd5": ["fighters-and-goblins", "fire-at-the-ford", "the-crypt"],
}
FLAGS = {"run": [], "simulate": ["--jobs", "1", "--runs", "1000"]}


def children_time():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def turn(python, *words):
    """The earlier release must not find this checkout."""
    env = {
        name: value for name, value in os.environ.items() if python == sys.executable or name != "PYTHONPATH"
    }
    command = [python, "-m", "rulewright", *words, "--seed", "1"]
    return partial(subprocess.run, command, env=env, capture_output=True, check=True)


def fights(python):
    for name in ("wfrp3/roadside-ambush", "srd5/the-crypt", "warband/skirmish"):
        arms = [
            turn(which, "simulate", name, "--jobs", "1", "--runs", runs)
            for which in (sys.executable, python)
            for runs in ("2020", "20")
        ]
        now, bare, then, then_bare = best_times(*arms, turns=3, clock=children_time)
        rate, old_rate = 2000 / (now - bare), 2000 / (then - then_bare)
        print(f"{name}: {rate / old_rate:.2f}x as fast ({rate:,.0f} against {old_rate:,.0f} fights a second)")


def compare(python, command):
    for name in (f"{game}/{stem}" for game, stems in SHOWCASES.items() for stem in stems):
        arms = [turn(which, command, name, *FLAGS[command]) for which in (sys.executable, python)]
        now, then = best_times(*arms, turns=5 if command == "run" else 3, clock=children_time)
        print(f"{command} {name}: {now / then:.2f}x ({now:.2f} s against {then:.2f} s)", flush=True)


if __name__ == "__main__":
    for each in sys.argv[2:] or [*FLAGS, "fights"]:
        if each == "fights":
            fights(sys.argv[1])
        else:
            compare(sys.argv[1], each)
