"""Puts each monster of srd5 against a party, by its own tactics and at random, and reports any fault.

    python tools/soak_bestiary.py [FIGHTS] [ID ...]

Compiling costs more than fighting, so monsters of about one challenge rating share an encounter, in which
the GM draws one for each fight. Each gets FIGHTS fights on average by tactics, as many at random, and one
that is told, since `simulate` skips the story. The party is four classes, at a level to suit the rating.
Every other group fights on a map.
"""

import gc
import json
import random
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

import yaml
from click.testing import CliRunner

import rulewright
from rulewright.cli.main import rulewright as commands

BESTIARY = Path(__file__).parent.parent / "rulesets/srd5/monsters/bestiary"
IN_A_GROUP = 30
HALL = """\
..............
..............
....#.........
......~~......
..............
..............
..............
"""
ROLES = (
    ("barbarian", "fighter", "paladin"),
    ("monk", "ranger", "rogue"),
    ("bard", "cleric", "druid"),
    ("sorcerer", "warlock", "wizard"),
)


def arrival(name, monster):
    """Weak monsters come in numbers, and swimmers in water."""
    effects = [{"spawn": name, "side": "last(sides)", "with": {"at": [40, 5]}, "as": "foe"}]
    if monster.get("swim_speed", 0) > 2 * monster["speed"]:
        effects.append({"apply": "underwater", "to": "foe"})
    effects.append({"set": {"foe.at": "free_near(foe, foe.at)"}})
    return [{"repeat": 4 if Fraction(monster["cr"]) < 1 else 2 if monster["cr"] <= 2 else 1, "do": effects}]


def encounter(group, on_a_map):
    level = min(10, max(1, int(min(Fraction(each["cr"]) for each in group.values()))))
    picker = random.Random(next(iter(group)))
    party = {
        f"hero_{place}": {"from": picker.choice(role), "level": level, "at": [0, 5 * place]}
        for place, role in enumerate(ROLES)
    }
    rows = {number: arrival(*each) for number, each in enumerate(group.items(), 1)}
    draw = [{"choose": "drawn", "from": f"range({len(group)})"}, {"match": "drawn", "rows": rows}]
    return ({"map": {"sketch": HALL}} if on_a_map else {}) | {
        "format": 2,
        "ruleset": "srd5",
        "rounds": 15,
        "seed": 1,
        "house_rules": [{"triggers": {"monsters_arrive": {"after": "opening", "effects": draw}}}],
        "encounter": {"tactic": "random"},
        "sides": {"party": {"members": party}, "monsters": {"members": {"old_bones": {"hp": 0}}}},
    }


def faults(path, names, fights):
    simulate = ["simulate", str(path), "--runs", str(fights * len(names)), "--jobs", "1", "--json"]
    for more in ([], ["--set", "party.tactic=random", "--set", "monsters.tactic=random"]):
        done = CliRunner().invoke(commands, simulate + more)
        if done.exit_code:
            yield done.stderr or repr(done.exception)
        elif not more:
            figures = json.loads(done.stdout)
            print(f"  won: {figures['wins']}; unfinished: {figures['unfinished']}", flush=True)
    told = rulewright.load(path)
    for number, name in enumerate(names, 1):
        try:
            told.run(
                number, answer=lambda question, number=number: number if question.name == "drawn" else None
            )
        except rulewright.RulesError as error:
            yield f"{name}: {error}"


def main():
    gc.set_threshold(100_000, 20, 100)
    fights, *wanted = sys.argv[1:] or ["30"]
    monsters = {}
    for file in sorted(BESTIARY.glob("*.yaml")):
        monsters |= yaml.safe_load(file.read_text(encoding="utf-8"))["catalog"]
    names = sorted(wanted or monsters, key=lambda name: Fraction(monsters[name]["cr"]))
    found = 0
    with tempfile.TemporaryDirectory() as folder:
        for start in range(0, len(names), IN_A_GROUP):
            group = {name: monsters[name] for name in names[start : start + IN_A_GROUP]}
            print(", ".join(group), flush=True)
            path = Path(folder, f"soak-{start}.yaml")
            path.write_text(
                yaml.safe_dump(encounter(group, start // IN_A_GROUP % 2), sort_keys=False), encoding="utf-8"
            )
            for fault in faults(path, list(group), int(fights)):
                print(f"FAULT {fault}", flush=True)
                found += 1
    print(f"{len(names)} monsters, {found} faults.")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
