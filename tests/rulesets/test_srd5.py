"""What srd5 says of an encounter before it is fought: its slips, and its XP budget."""

SLIPS = """
format: 2
ruleset: srd5
sides:
  party: {members: {ada: {from: fighter, level: 14}}}
  foes:
    members:
      brute:
        cr: 40
        multiattack: [[Bite, claw]]
        weapons:
          - {name: Bite, to_hit: 3, damage: 1d6+1, riders: [{inflicts: [poisoned], save_ends: true}]}
          - {from: rend, damage: 2d6+4}
          - {melee: false}
          - {range: 30, long_range: 20}
      hag:
        multiattack: [bite, bite]
        weapons: [bite]
        powers: [{from: power, area: sphere, dice: 2d6, save: dex}]
"""


def test_each_slip_in_a_stat_block_is_found_once(cli, write):
    write("slips.yaml", SLIPS)
    lines = cli("lint", "slips.yaml").output.splitlines()
    found = [line[len("warning[") : line.index("]")] for line in lines if line.startswith("warning[")]
    assert sorted(found) == [
        "area-without-radius",
        "bonus-counts-twice",
        "cr-in-range",
        "level-in-range",
        "long-range-too-short",
        "multiattack-names",
        "multiattack-of-one",
        "ranged-without-range",
        "repeated-save-without-dc",
        "save-not-asked-for",
    ]


def test_five_heroes_of_level_3_find_1100_xp_moderate(cli, write):
    write(
        "budget.yaml",
        """
        format: 2
        ruleset: srd5
        rounds: 1
        sides:
          party: {members: {pc: {hero: true, level: 3, count: 5}, mule: {cr: 1}}}
          foes: {members: {boss: {cr: 3}, steed: {cr: 1/2}, minion: {cr: 1/4, count: 6}}}
        """,
    )
    estimates = cli("simulate", "budget.yaml", "--runs", 1, "--jobs", 1, "--json").data["estimates"]
    assert {name: each["value"] for name, each in estimates.items()} == {
        "xp": 1100,
        "low": 750,
        "moderate": 1125,
        "high": 2000,
        "difficulty": "moderate",
    }


def test_before_initiative_a_hero_shows_only_the_uses_of_its_level(cli, write):
    sides = "{party: {members: {oswin: {from: cleric, level: 5}}}, foes: {members: {wolf: {from: wolf}}}}"
    shown = "'divine intervention ×1' not in oswin.limited_uses"
    once = "count(oswin.limited_uses, it == 'divine spark ×2') == 1"
    expect = f'[{{before: opening, that: ["{shown}", "{once}"]}}]'
    name = write("chapel.yaml", f"format: 2\nruleset: srd5\nrounds: 1\nsides: {sides}\nexpect: {expect}")
    assert cli("run", name, "--seed", 1).exit_code == 0
