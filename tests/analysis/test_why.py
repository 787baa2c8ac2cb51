"""`rulewright why`: one scripted fight, in which Ada hits for 1, 2 and 3."""

import json

import jsonschema
import pytest

from checkout import ROOT

FIGHT = """
format: 1
ruleset: brawl
seed: 1
rounds: 3
house_rules: [rules.yaml]
sides:
  crew: {members: {ada: {}}}
  thugs: {tactic: idle, members: {thug: {hp: 20}}}
script:
  round 1: {ada: {to_hit: 20, harm: 1}}
  round 2: {ada: {to_hit: 20, harm: 2}}
  round 3: {ada: {to_hit: 20, harm: 3}}
"""
GUARD = """
combatant:
  skill: {type: int, default: 3}
  guard: {value: 10 + self.skill if self.hp > 0 else 0, max: 16}
modifiers:
  wall: {field: combatant.guard, add: 5, group: cover}
  hedge: {field: combatant.guard, add: 2, group: cover}
  mud: {field: combatant.guard, add: -1, group: cover}
  fresh: {field: combatant.guard, when: self.hp > 18, add: 1}
  drill: {field: combatant.skill, when: round >= 2, multiply: 2}
"""
SAY = "effects: [{say: Yes.}]"


@pytest.fixture
def why(cli, write):
    def ask(rules, *words, status=0):
        write("rules.yaml", f"format: 1\nname: mine\nextends: brawl\n{rules}\n")
        result = cli("why", write("fight.yaml", FIGHT), *words)
        assert result.exit_code == status, result.output
        return " ".join(result.output.split())

    return ask


def test_the_part_of_when_that_was_false_is_named_with_its_values(why):
    told = why(f"triggers: {{x: {{after: damage, when: target.hp > 0 and amount > 2, {SAY}}}}}", "x")
    assert "Round 2 damage (target: thug, amount: 2): stopped: `amount > 2` is false (amount is 2)" in told
    assert "Round 3 damage (target: thug, amount: 3): fired" in told
    assert told.endswith("Fired 1 of 3 times; 2 stopped by `when`.")


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("triggers: {x: {after: damage, limit: 1, SAY}}", "2 stopped by its limit"),
        ("triggers: {x: {after: damage, cost: {target.hp: 50}, SAY}}", "`target.hp: 50` cannot be paid"),
        ("triggers: {x: {after: damage, optional: target, SAY}}", "declined: the tactic is `idle`"),
        ("triggers: {x: {after: strike, optional: actor, prefer: round > 5, SAY}}", "(`round > 5`) is false"),
        (
            "triggers: {y: {before: damage, effects: [cancel]}, x: {after: damage, SAY}}",
            "cancelled first, by `y`",
        ),
        (
            "triggers: {y: {instead: damage, SAY}, x: {instead: damage, SAY}}",
            "`y` had taken the event's place",
        ),
        ("triggers: {x: {after: damage, for: c, in: combatants where it.hp > 99, SAY}}", "99` is empty"),
        ("triggers: {y: {before: damage, effects: [{end: none}]}, x: {after: turn, SAY}}", None),
        ("events: {quake: {}}\ntriggers: {x: {after: quake, SAY}}", "its event `quake` never came"),
        ("conditions: {mad: {triggers: {x: {after: turn, when: actor == bearer, SAY}}}}", "nobody had `mad`"),
        ("actions: {x: {phase: turn, prefer: 0.5, SAY}}", "outscored by `strike`, 1 to 0.5"),
        ("actions: {x: {phase: turn, SAY}}", "`strike` scores 1 too, and comes first"),
        ("actions: {x: {phase: turn, prefer: 0, SAY}}", "an action needs more than 0"),
        ("actions: {x: {phase: roll_off, SAY}}", "`roll_off` came, but never offered"),
        ("actions: {x: {phase: turn, choose: {c: combatants where it.hp > 99}, SAY}}", "no legal `c`"),
        ("combatant: {luck: int}\nmodifiers: {x: {field: combatant.luck, add: 1}}", "nothing read"),
    ],
)
def test_each_way_of_not_firing_is_told(why, rules, reason):
    # A fight that ends early leaves its script unused, which is an error after the account.
    told = why(rules.replace("SAY", SAY), "x", status=0 if reason else 1)
    assert (reason or "the fight ended first") in told


def test_rounds_that_go_alike_are_folded(why):
    told = why(f"triggers: {{x: {{after: round, {SAY}}}}}", "triggers.x")
    assert "Round 1, and the same up to round 3 round: fired Fired 3 of 3 times." in told


def test_an_action_is_told_with_its_choices_and_with_what_cancelled_it(why):
    rules = "triggers: {y: {before: strike, when: round == 3, effects: [cancel]}}"
    told = why(rules, "strike", "--round", 3, "--no-script")
    assert "strike (actor: ada, target: thug): fired, and was cancelled by `y`" in told
    assert "Round 2" not in told


def test_a_modifier_says_what_outranked_it(why):
    reading = "triggers: {look: {after: damage, effects: [{say: '{target.guard}'}]}}"
    assert "thug.guard, read in damage: outranked by `wall`" in why(GUARD + reading, "hedge")


def test_a_field_is_summed_with_outranked_and_idle_modifiers_shown(why):
    told = why(GUARD, "thug.guard")
    assert "thug.guard is 16 at the end of the fight" in told  # 10 + 3 * 2 + 5 - 1, held to 16
    for part in ("self.skill is 6", "times 2 `drill`", "+5 `wall` (rules.yaml:9)", "-1 `mud`", "max 16"):
        assert part in told
    assert "`hedge` (rules.yaml:10) is outranked by `wall`" in told
    assert "does not apply: `self.hp > 18` is false (self.hp is 14)" in told.replace("self is thug, ", "")


@pytest.mark.parametrize(("at", "hp"), [(0, 20), (1, 19), (2, 17), (3, 14)])
def test_a_field_can_be_read_at_the_end_of_any_round(why, at, hp):
    assert f"thug.hp is {hp} at the end of round {at}" in why("", "thug.hp", "--round", at)


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["stirke"], "did you mean `strike`?"),
        (["thug.hpp"], "did you mean `hp`?"),
        (["thgu.hp"], "did you mean `thug.hp`?"),
        (["turn"], "`last_side_standing`, `strike`"),
        (["thug.hp", "--round", 9], "it ends in round 3"),
    ],
)
def test_a_wrong_name_gets_the_nearest(why, words, hint):
    assert hint in why("", *words, status=1)


def test_json_gives_each_try_and_each_sum(cli, write):
    rules = GUARD + f"triggers: {{ouch: {{after: damage, when: amount > 1, {SAY}}}}}"
    write("rules.yaml", f"format: 1\nname: mine\nextends: brawl\n{rules}\n")
    tries, total = (
        cli("why", write("fight.yaml", FIGHT), each, "--json").data for each in ("ouch", "thug.guard")
    )
    for data in (tries, total):
        jsonschema.validate(data, json.loads((ROOT / "schemas/why.schema.json").read_bytes()))
    verdicts = [(each["round"], each["verdict"]) for each in tries["rules"][0]["tries"]]
    assert verdicts == [(1, "stopped by `when`"), (2, "fired"), (3, "fired")]
    assert (total["sum"]["base"], total["sum"]["value"], total["sum"]["bounds"]) == (16, 16, {"max": 16})
    assert [each["id"] for each in total["sum"]["modifiers"] if each["counts"]] == ["wall", "mud"]


def test_the_copy_of_a_bearer_whom_the_event_is_not_about_is_told_of_too(why):
    rules = f"""
conditions: {{wary: {{triggers: {{x: {{after: damage, about: target, for: n, in: range(1), {SAY}}}}}}}}}
triggers: {{alarm: {{before: round, for: who, in: combatants, effects: [{{apply: wary, to: who}}]}}}}"""
    assert "Fired 3 of 6 times" in why(rules, "wary.x")
