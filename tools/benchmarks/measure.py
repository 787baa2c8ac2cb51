"""The speed targets, each a ratio within one run.

    python tools/benchmarks/measure.py [NAME ...]

With no names, all are measured. `peer` needs PEER_PYTHON, a Python that has `dnd5e-engine` 0.7.
The two arms of a ratio take turns, and each is given its best time.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import by_hand

from rulewright.compiler.program import compile_fight
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.language.geometry import first_within
from rulewright.rules.model import Action

RULEWRIGHT = [sys.executable, "-m", "rulewright"]
BASELINE = [sys.executable, "-c", "import yaml, jsonschema, lark"]


def best_times(*arms, turns=7, clock=time.process_time):
    best = [float("inf")] * len(arms)
    for _ in range(turns):
        for place, arm in enumerate(arms):
            start = clock()
            arm()
            best[place] = min(best[place], clock() - start)
    return best


def command_times(*commands, turns=9):
    arms = [lambda words=words: subprocess.run(words, capture_output=True, check=True) for words in commands]
    return best_times(*arms, turns=turns, clock=time.perf_counter)


def compiled(name, runs, changes=None, rounds=None):
    """A function that plays so many fights and gives each one's winner, and the fight that it uses."""
    encounter = load_encounter(name, changes or Changes())
    fight = compile_fight(encounter.scene)

    def play():
        winners = []
        first_within.cache_clear()  # No turn has the use of an earlier one's work.
        fight.set_up_afresh()
        for seed in range(runs):
            fight.run(seed, rounds or encounter.rounds)
            winners.append(fight.sides.index(fight.winner) if fight.winner else None)
        return winners

    return play, fight


def hand():
    for name, written, runs in (
        ("brawl/five-a-side", by_hand.brawl, 2000),
        ("warband/skirmish", by_hand.skirmish, 500),
    ):
        (ours, _), dice = compiled(name, runs), Random()

        def theirs(written=written, runs=runs, dice=dice):
            return [dice.seed(2 * seed) or written(dice.random) for seed in range(runs)]

        slow, fast = best_times(ours, theirs)
        a, b = ours(), theirs()
        agree = sum(one == other for one, other in zip(a, b, strict=True))
        print(f"{name}: {slow / fast:.2f}x the time by hand ({runs / slow:,.0f} fights a second)")
        print(f"  the first side wins {a.count(0)} against {b.count(0)}; same winner in {agree} of {runs}")


def _showcase(name, format_=1):
    game, _, stem = name.partition("/")
    text = (Path(__file__).parents[2] / "rulesets" / game / "encounters" / f"{stem}.yaml").read_text()
    return text.replace("format: 1", f"format: {format_}")


def _on_the_peers_grid():
    """The same 11 by 11 squares, with everybody on the square that `srd5_peer.py` gives them."""
    text = re.sub(
        r"at: \[(\d+), (\d+)", r"at: [\1 + 12.5, \2 + 12.5", _showcase("srd5/fighters-and-goblins", 2)
    )
    return text + "map:\n  sketch: |\n" + f"    {'.' * 11}\n" * 11


def peer():
    if "PEER_PYTHON" not in os.environ:
        print("peer: set PEER_PYTHON to measure this")
        return
    driver = [os.environ["PEER_PYTHON"], Path(__file__).with_name("srd5_peer.py"), "200"]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "grid.yaml")).write_text(_on_the_peers_grid())
        (ours, fight), theirs, seconds = compiled(str(path), 2000, Changes(on_demand=True)), [], []
    for _ in range(3):
        theirs.append(json.loads(subprocess.run(driver, capture_output=True, check=True).stdout))
        seconds += best_times(ours, turns=1)
    best = min(theirs, key=lambda result: result["seconds"])
    rate, their_rate = 2000 / min(seconds), best["runs"] / best["seconds"]
    print(f"srd5: {rate / their_rate:.1f}x the peer ({rate:,.0f} against {their_rate:.0f} fights a second)")
    rounds = [fight.run(seed, 100) or fight.round for seed in range(2000)]
    print(f"  ours: wins {dict(Counter(ours()))}, mean rounds {sum(rounds) / 2000:.2f}; the peer: {best}")


def formats():
    """`srd5/the-crypt` under the rules of format 2, against those of format 1."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"crypt-{number}.yaml") for number in (2, 1)]
        for path, number in zip(paths, (2, 1), strict=True):
            path.write_text(_showcase("srd5/the-crypt", number))
        for command, *flags in (["run"], ["simulate", "--jobs=1", "--runs=1000"]):
            commands = ([*RULEWRIGHT, command, path, "--seed=1", *flags] for path in paths)
            arms = (partial(subprocess.run, words, capture_output=True, check=True) for words in commands)
            new, old = best_times(*arms, turns=3, clock=lambda: sum(os.times()[2:4]))
            print(f"{command} in format 2: {new / old:.2f}x format 1 ({new:.2f} s against {old:.2f} s)")


def cores():
    """Two separate commands, each with half the runs, show what the machine itself allows."""

    def at_once(commands, runs, jobs):
        words = [*RULEWRIGHT, "simulate", "warband/skirmish", "--seed=1", f"--runs={runs}", f"--jobs={jobs}"]
        started = [subprocess.Popen(words, stdout=subprocess.DEVNULL) for _ in range(commands)]
        assert not any(each.wait() for each in started)

    arms = [partial(at_once, *arm) for arm in ((1, 20_000, 1), (1, 20_000, 2), (2, 10_000, 1))]
    one, two, apart = best_times(*arms, turns=3, clock=time.perf_counter)
    print(f"two cores: {one / two:.2f}x one, start-up included; two separate commands: {one / apart:.2f}x")


def start():
    names = ["brawl/docks", "warband/skirmish", "wfrp3/roadside-ambush", "srd5/the-crypt"]
    commands = [["run", name, "--seed", "1"] for name in names]
    for game in ("warband", "wfrp3", "srd5"):
        commands.append(["lint", str(Path(__file__).parents[2] / "rulesets" / game / "ruleset.yaml")])
    baseline, *times = command_times(BASELINE, *([*RULEWRIGHT, *words] for words in commands))
    for words, seconds in zip(commands, times, strict=True):
        name = Path(words[1]).parent.name if words[0] == "lint" else words[1]
        print(f"{words[0]} {name}: {seconds / baseline:.2f}x the imports ({seconds:.2f} s)")


def table():
    """What 40 hands or undos add to `play`, in the first round and in the last."""

    def sitting(folder, lines):
        words = [*RULEWRIGHT, "play", "srd5/fighters-and-goblins", "--seed=1"]
        typed = "\n".join([*lines, "quit\n"])
        return lambda: subprocess.run(words, input=typed, capture_output=True, text=True, cwd=folder).stdout

    def used():
        return sum(os.times()[2:4])

    hands = [f"set ada.hp {n + 1}" for n in range(40)]
    with tempfile.TemporaryDirectory() as folder:
        asked = sitting(folder, [""] * 200)().partition("Enter finishes")[0].count("\n> ")
        for when, before in (("first", []), ("last", [""] * (asked - 1))):
            arms = [[], before, before + hands, before + hands + ["undo"] * 40]
            start, base, handed, undone = best_times(
                *(sitting(folder, each) for each in arms), turns=3, clock=used
            )
            print(f"at the {when} question: 40 hands add {(handed - base) / start:.2f} start-ups", end="")
            print(f", and 40 undos {(undone - handed) / start:.2f} (one is {start:.2f} s)")


def crowd():
    members = {
        "brawl": "{}",
        "warband": "{from: cult_initiate, at: [X, 1d100]}",
        "wfrp3": "{weapon: longbow, at: X // 30}",
        "srd5": "{from: goblin, at: [X, 1d100]}",
    }
    for game, member in members.items():
        costs = []
        for size in (10, 100, 1000):
            sides = [
                f"  {side}: {{members: {{{side}_one: {{count: {size // 2}, <<: {member.replace('X', x)}}}}}}}"
                for side, x in (("red", "0"), ("blue", "30"))
            ]
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "crowd.yaml")
                path.write_text("\n".join(["format: 1", f"ruleset: {game}", "sides:", *sides]))
                play, fight = compiled(str(path), max(1, 1000 // size), rounds=2)
            (seconds,) = best_times(play, turns=2)
            counts = zip(fight.scene.ruleset.rules, fight.fired, strict=True)
            costs.append(seconds / (sum(count for rule, count in counts if isinstance(rule, Action)) / 2))
        growth = f"{costs[1] / costs[0]:.1f}x, then {costs[2] / costs[1]:.1f}x"
        print(f"{game}: time per action from 10 to 100 to 1,000 combatants grows {growth}")


def _ruins():
    """48 by 27 squares of rooms: 170 walls, and a door or a gap in each side of a room."""
    sides = [((x, y), (0, 1)) for x in range(6, 48, 6) for y in range(0, 27, 4)]
    sides += [((x, y), (1, 0)) for y in range(4, 27, 4) for x in range(0, 48, 6)]
    walls, doors = [], []
    for number, ((x, y), (across, down)) in enumerate(sides[:85]):
        points = [{"x": x + across * n, "y": y + down * n} for n in (0, 1, 2, 6 if across else 4)]
        walls += [points[:2], points[2:]]
        doors += [{"bounds": points[1:3], "closed": True}] * (number % 9 == 0)
    return {"resolution": {"map_size": {"x": 48, "y": 27}}, "line_of_sight": walls, "portals": doors}


def maps():
    """The skirmish, with and without a map. Each ratio takes in all the work of filling the caches."""
    moved = re.sub(r"at: \[(-?\d+), (-?\d+)", r"at: [\1 + 92, \2 + 67", _showcase("warband/skirmish", 2))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ruins.dd2vtt").write_text(json.dumps(_ruins()))
        paths = [Path(folder, name) for name in ("open.yaml", "ruins.yaml")]
        for path, more in zip(paths, ("", "map: {file: ruins.dd2vtt}"), strict=True):
            path.write_text(moved + more)
        fights = [compile_fight(load_encounter(str(path)).scene) for path in paths]
        commands = ([*RULEWRIGHT, "run", path, "--seed=1"] for path in paths)
        runs = (partial(subprocess.run, words, capture_output=True, check=True) for words in commands)
        plain, mapped = best_times(*runs, turns=3, clock=lambda: sum(os.times()[2:4]))
    print(f"start-up with a map: {mapped / plain:.2f}x that without")
    seconds, rounds = [0.0, 0.0], [0, 0]
    for first in range(0, 10_000, 50):
        for place, fight in enumerate(fights):
            start = time.process_time()
            rounds[place] += sum(fight.run(seed, 100) or fight.round for seed in range(first, first + 50))
            seconds[place] += time.process_time() - start
        if first + 50 in (1000, 10_000):
            ratio = seconds[1] / rounds[1] / (seconds[0] / rounds[0])
            print(f"a round on a map, over {first + 50:,} fights: {ratio:.2f}x a round on open ground")


def _more_rules(folder, count):
    lines = ["format: 1", "name: more", "extends: warband", "events:"]
    lines += [f"  omen_{n}: {{fields: {{who: combatant}}}}" for n in range(count)]
    lines += ["triggers:"]
    lines += [
        f"  heed_{n}: {{after: omen_{n}, when: who.hp > {n}, effects: [add: {{who.hp: {n + 1}}}]}}"
        for n in range(count)
    ]
    path = Path(folder, f"more-{count}.yaml")
    path.write_text("\n".join(lines))
    return str(path)


def idle():
    with tempfile.TemporaryDirectory() as folder:
        loaded, _ = compiled("warband/skirmish", 300, Changes((_more_rules(folder, 100),)))
    plain, more = best_times(compiled("warband/skirmish", 300)[0], loaded, turns=15)
    print(f"100 rules that never apply: {more / plain - 1:+.1%} time")


def growth():
    with tempfile.TemporaryDirectory() as folder:
        commands = ([*RULEWRIGHT, "lint", _more_rules(folder, count)] for count in (1, 500, 5000))
        bare, some, many = command_times(*commands, turns=5)
    print(f"linting 5,000 rules: {(many - bare) / (some - bare):.1f}x the time of 500, start-up aside")


MEASURES = {
    each.__name__: each for each in (hand, peer, formats, cores, start, table, crowd, maps, idle, growth)
}

if __name__ == "__main__":
    for wanted in sys.argv[1:] or MEASURES:
        MEASURES[wanted]()
