"""Checks that no spell or feature of an srd5 class costs its party more than 3 points of its chance to win.

    python tools/one_more/check.py [CLASS ...] [--levels 3 9] [--foes band dragon] [--most 1600] [--only NAME]

The hero fights beside a fighter and a rogue, against foes made just tough enough to win about half the time.
Each spell and feature is then taken away in turn, on the same seeds. The runs are doubled, up to --most,
until the 95% interval of what it is worth lies above -3 points ("ok") or below it ("COSTS").

Two things save fights. Every turn has dice of its own, so two fights that part still roll much alike. And of
the fights in which the hero did not use the spell, only one in eight is played without it, for as long as
those all end just as they did with it. The exit status is 1 if any costs too much, or seems to.
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from rulewright.analysis.measuring.intervals import Interval, difference_of_chances
from rulewright.analysis.measuring.totals import Sums
from rulewright.compiler.program import compile_fight
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.run import Run
from rulewright.rules.checker.expressions import loose
from rulewright.rules.effects import Let
from rulewright.rules.terms import Call
from rulewright.source.nodes import loose_scalar

TRIAL = str(Path(__file__).with_name("trial.yaml"))
CLASSES = [
    *("barbarian", "bard", "cleric", "druid", "fighter", "monk"),
    *("paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard"),
]
#: For levels from 1, 5 and 8. They hit hard, so that an even fight lasts about as long as one at the table.
FOES = {
    "band": [("hill_giant", "berserker", 2), ("frost_giant", "berserker", 2), ("fire_giant", "gladiator", 2)],
    "dragon": [
        ("young_white_dragon", "kobold", 1),
        ("young_red_dragon", "berserker", 1),
        ("adult_white_dragon", "berserker", 1),
    ],
}
MOST_COST = 0.03
FIRST_RUNS = 200
BALANCING_RUNS = 50
SPOT_CHECK = 8

Settings = dict[str, str | int]


class Ending(NamedTuple):
    won: bool
    #: The round, and everybody's hit points.
    state: tuple[int, ...]
    #: The names of the spells that the hero cast, and the ids of the entries whose rules fired.
    used: frozenset[str]


def foes(kind: str, level: int) -> Settings:
    leader, follower, followers = FOES[kind][(level >= 5) + (level >= 8)]
    return {"leader.from": leader, "follower.from": follower, "follower.count": followers}


class Trial:
    """One fight, compiled once, which can be played at any toughness and without any one thing."""

    def __init__(self, settings: Settings) -> None:
        given = tuple(f"{name}={value}" for name, value in settings.items())
        self._encounter = load_encounter(TRIAL, Changes(settings=given, scripted=False, on_demand=True))
        self.toughness, self._dropped, self._seed = 100, "", 0
        self._give("go_without", lambda _fight, _: self._dropped)
        self._give("toughen", lambda _fight, _: self.toughness)
        self._give("own_dice", self._reseed)
        run = Run(self._encounter, 0)
        run.fight.run(0, 0)
        hero = run.fight.by_id["hero"]
        things = (*hero["spells"], *hero["powers"], *hero["features"])
        self.things = {each.name: each.id for each in things if each.origin}
        texts = ("each(combatants, it.hp)", "hero.casts")
        self._queries = [loose(loose_scalar("", text), self._encounter.scope) for text in texts]
        self._fight = compile_fight(self._encounter.scene, self._queries)

    def _give(self, trigger: str, body: Callable[[Any, Any], object]) -> None:
        (rule,) = (each for each in self._encounter.ruleset.rules if each.name == trigger)
        let, *rest = rule.effects
        assert isinstance(let, Let)
        value = Call(let.value.type, let.span, (let.value,), body, "draws on chance")
        rule.effects = [Let(let.span, let.var, value), *rest]

    def _reseed(self, fight: Any, who: Any) -> Any:
        fight.random.__self__.seed((self._seed * 100 + fight.round) * 100 + fight.combatants.index(who))
        return who

    def play(self, seed: int, without: str = "") -> Ending:
        self._seed, self._dropped, fired = seed, without, list(self._fight.fired)

        def observe(ended: Any, ask: Any) -> Ending:
            health, casts = (ask[each](None) for each in self._queries)
            rules = zip(self._encounter.ruleset.rules, fired, self._fight.fired, strict=True)
            held = (holder.name for rule, before, now in rules if now > before for holder in rule.holders)
            won = any(side.id == "party" for side in ended.winners)
            return Ending(won, (ended.round, *health), frozenset([*casts, *(() if without else held)]))

        return self._fight.play(seed, self._encounter.rounds, observe)

    def balance(self) -> None:
        """Search for a toughness at which the fight could go either way: only there does a change show."""
        low, high = 12, 300
        while True:
            self.toughness = round((low * high) ** 0.5)
            chance = mean(self.play(-seed).won for seed in range(1, BALANCING_RUNS + 1))
            if 0.4 <= chance <= 0.6 or high - low < 4:
                return
            low, high = (self.toughness, high) if chance > 0.5 else (low, self.toughness)


def worth(trial: Trial, whole: list[Ending], name: str, most: int) -> tuple[Interval, int, bool]:
    """What it adds to the chance to win; over how many seeds; and whether it changed any fight at all."""
    without: dict[int, Ending] = {}
    runs, names = FIRST_RUNS, {name, trial.things[name]}

    def play(seeds: Iterator[int] | range) -> None:
        without.update({seed: trial.play(seed, name) for seed in seeds if seed not in without})

    while True:
        whole += [trial.play(seed) for seed in range(len(whole), runs)]
        unused = {seed for seed in range(runs) if names.isdisjoint(whole[seed].used)}
        play(seed for seed in range(runs) if seed not in unused or seed % SPOT_CHECK == 0)
        changed = {seed for seed, ending in without.items() if ending.state != whole[seed].state}
        play(range(runs if changed & unused else 0))
        pairs = Counter(whole[seed].won - ending.won for seed, ending in without.items())
        found = difference_of_chances(Sums.of(pairs), runs)
        if found.low >= -MOST_COST or found.high < -MOST_COST or runs >= most:
            return found, runs, bool(changed)
        runs = min(2 * runs, most)


def check(settings: Settings, most: int, only: list[str]) -> Iterator[str]:
    """Print what each spell and feature is worth, and yield its verdict."""
    trial = Trial(settings)
    trial.balance()
    whole, idle = [trial.play(seed) for seed in range(FIRST_RUNS)], []
    won = sum(each.won for each in whole)
    rounds = mean(each.state[0] for each in whole)
    print(f"  foes at {trial.toughness}% of their hp: {won} wins in {FIRST_RUNS}, in {rounds:.1f} rounds")
    for name in (each for each in trial.things if not only or each in only):
        found, runs, changed = worth(trial, whole, name, most)
        if not changed:
            idle.append(name)
            yield "idle"
            continue
        verdict = "ok" if found.low >= -MOST_COST else "COSTS" if found.high < -MOST_COST else "undecided"
        verdict = "SEEMS TO" if verdict == "undecided" and found.estimate < -MOST_COST else verdict
        estimate, low, high = (f"{100 * each:+.1f}" for each in found)
        print(f"  {verdict:9} {name:26} {estimate:>5} ({low} to {high}; {runs} seeds)", flush=True)
        yield verdict
    if idle:
        print("  changed no fight:", ", ".join(idle), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("classes", nargs="*", default=CLASSES, metavar="CLASS")
    parser.add_argument("--levels", nargs="+", type=int, default=[3, 9])
    parser.add_argument("--foes", nargs="+", choices=["band", "dragon"], default=["band", "dragon"])
    parser.add_argument("--most", type=int, default=1600)
    parser.add_argument("--only", nargs="+", default=[], metavar="NAME")
    asked = parser.parse_args()
    gc.set_threshold(100_000, 20, 100)
    verdicts = Counter[str]()
    for name, level, kind in product(asked.classes, asked.levels, asked.foes):
        print(f"{name}, level {level}, against a {kind}")
        party: Settings = {f"{who}.level": level for who in ("hero", "guard", "scout")}
        verdicts.update(check({"hero.from": name} | party | foes(kind, level), asked.most, asked.only))
    print("; ".join(f"{verdict}: {count}" for verdict, count in verdicts.most_common()))
    return bool(verdicts["COSTS"] or verdicts["SEEMS TO"])


if __name__ == "__main__":
    sys.exit(main())
