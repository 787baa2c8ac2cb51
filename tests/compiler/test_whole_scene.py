"""What the compiler takes to be settled, or keeps from one time to the next, must be so."""

import pytest

from agreement import agree
from rulewright.compiler.program import compile_fight
from rulewright.encounters.encounter import load_encounter
from rulewright.source.diagnostics import RulesError

SET = "set: {actor.power: 3}"
#: Each is the only way in which `power` ever becomes anything but 0.
WAYS = {
    "an event's default": """
        events: {boost: {fields: {actor: combatant, by: {type: int, default: 3}},
                         effects: [set: {actor.power: by}]}}
        triggers: {t: {before: turn, effects: [{emit: boost, with: {actor: actor}}]}}""",
    "a name that is changed after it is read": """
        triggers:
          t: {before: turn, effects: [let: {n: 0}, {repeat: 2, do: [set: {actor.power: n}, set: {n: 3}]}]}""",
    "an action that nobody wants but a rule emits": f"""
        actions: {{flex: {{phase: turn, prefer: 0, when: 1 > 2, effects: [{SET}]}}}}
        triggers: {{t: {{before: turn, effects: [{{emit: flex, with: {{actor: actor}}}}]}}}}""",
    "a choice": """
        actions: {flex: {phase: turn, choose: {n: {from: "[0, 3]", prefer: it}},
                         effects: [set: {actor.power: n}]}}""",
    "a condition that is named by a value": """
        conditions: {calm: {}, wild: {modifiers: {m: {field: combatant.power, set: 3}}}}
        triggers:
          t: {before: turn, for: c, in: "[calm, wild] - [calm]", effects: [{apply: c, to: actor}]}""",
    "a list within a list": """
        triggers: {t: {before: turn, for: row, in: "[[1] - [1]]", effects: [set: {actor.power: 3}]}}""",
    "a bound": """
        events: {boost: {fields: {actor: combatant, by: {type: int, min: 3}},
                         effects: [set: {actor.power: by}]}}
        triggers: {t: {before: turn, effects: [{emit: boost, with: {actor: actor, by: 0}}]}}""",
    "a trigger that changes a field of its event": """
        events: {boost: {fields: {actor: combatant, by: int}, effects: [set: {actor.power: by}]}}
        triggers:
          t: {before: turn, effects: [{emit: boost, with: {actor: actor}}]}
          more: {before: boost, effects: [set: {by: 3}]}""",
}
POWER = "\n        kinds: {combatant: {power: int}}"


@pytest.mark.parametrize("way", WAYS)
def test_a_field_is_no_constant_if_anything_can_change_it(stage, way):
    stage.holds("bo.power == 3", rules=WAYS[way] + POWER)


def test_one_who_plays_at_random_takes_actions_that_nobody_wants(stage):
    rules = f"\n        actions: {{flex: {{phase: turn, prefer: 0, effects: [{SET}]}}}}{POWER}"
    stage.holds("bo.power == 3", rules=rules, bo="{tactic: random}", rounds=12)


@pytest.mark.parametrize("read", ["actor.rival.power", "power_of(actor.rival)"])
def test_reading_from_none_is_a_fault_though_everybody_has_the_same_value(stage, read):
    rules = f"""
        kinds: {{combatant: {{power: int, rival: combatant}}}}
        formulas: {{power_of: {{of: {{who: combatant}}, value: who.power}}}}
        triggers:
          pair: {{before: round, effects: [set: {{first(combatants).rival: last(combatants)}}]}}
          t: {{after: turn, when: {read} > 0, effects: [emit: note]}}
    """
    fight = compile_fight(load_encounter(stage.file(rules)).scene)
    with pytest.raises(RulesError) as raised:
        fight.play(1, 1, lambda *_: None)
    assert raised.value.diagnostics[0].code == "read-from-none"


#: Slow enough to be looked up, and each depends on another sort of thing that changes.
COSTLY = "sum(range(6), it * it + abs(it - ({})))"
READS = [
    "actor.hp",
    "round",
    "actor.might",
    "actor.weapon.power",
    "count(actor.gear) + actor.stock[1]",
    "4 if has(actor, keen) else 0",
    "stacks(actor, keen)",
    "sum(actor.gear, it.power)",
    "count(combatants)",
    "0 if actor.rival == none else actor.rival.hp",
    "actor.rival.hp if round > 2 else 0",
    "first(doses(actor, keen)).edge if has(actor, keen) else 0",
]


def test_a_result_or_a_field_is_worked_out_afresh_when_anything_that_it_reads_has_changed(stage):
    notes = "\n".join(f'              - add: {{encounter.log: "{COSTLY.format(each)}"}}' for each in READS)
    rules = f"""
        kinds:
          combatant:
            weapon: {{type: item, default: stick}}
            rival: combatant
            stock: map of int to int
            vigour: {{type: int, value: self.hp, max: 9}}
            might: {{type: int, value: self.vigour * 2, min: 0}}
        conditions:
          keen:
            duration: 2
            ticks: {{after: round}}
            fields: {{edge: int}}
            modifiers: {{m: {{field: combatant.might, add: this.edge}}}}
        catalog:
          stick: {{kind: item, power: 1}}
          ring: {{kind: item, power: 2, modifiers: {{m: {{field: combatant.vigour, add: -3}}}}}}
          wolf: {{kind: combatant}}
        triggers:
          stir:
            before: turn
            effects:
              - match: 1d8
                rows:
                  1: [subtract: {{actor.hp: 2}}]
                  2-3: [{{apply: keen, to: actor, with: {{edge: 1d4}}}}]
                  4: [{{spawn: ring, as: found}}, add: {{actor.gear: found}}]
                  5: [set: {{actor.gear: []}}]
                  6: [add: {{actor.weapon.power: 1}}]
                  7: [add: {{"actor.stock[1]": 1}}]
                  8: [{{spawn: wolf, side: actor.side}}]
              - {{if: round > 1, then: [set: {{actor.rival: first(combatants)}}]}}
          look:
            after: turn
            when: round < 3 or actor.rival != none
            effects:
{notes}
    """
    agree(load_encounter(stage.file(rules, rounds=4)), range(12), 4)


def test_a_rule_of_one_thing_hears_only_of_that_thing_and_only_while_it_is_held(stage):
    rules = """
        events: {use: {fields: {who: combatant, what: item}}}
        catalog:
          wand:
            kind: item
            triggers:
              t: {after: use, when: who == bearer and what == this,
                  effects: [add: {encounter.log: this.power}]}
    """
    do = """
        - let: {a: first(bo.gear), b: last(bo.gear)}
        - {emit: use, with: {who: bo, what: b}}
        - {emit: use, with: {who: ada, what: b}}
        - set: {bo.gear: "[a]"}
        - {emit: use, with: {who: bo, what: b}}
        - set: {bo.gear: "[b]"}
        - {emit: use, with: {who: bo, what: a}}
        - {emit: use, with: {who: bo, what: b}}
    """
    gear = "{gear: [{from: wand, power: 1}, {from: wand, power: 2}]}"
    stage.holds("encounter.log == [2, 2]", rules=rules, do=do, bo=gear)


@pytest.mark.parametrize(
    ("far", "holds"), [("10.0000004", "<= >="), ("10.0000006", "> >="), ("9.9999994", "< <=")]
)
def test_a_distance_is_rounded_before_it_is_compared_with_a_field(stage, far, holds):
    tests = [
        f"{'' if sign in holds.split() else 'not '}distance(ada.at, bo.at) {sign} bo.hp"
        for sign in ("<", "<=", ">", ">=")
    ]
    rules = "kinds: {combatant: {at: point}}"
    stage.holds(*tests, rules=rules, bo=f"{{at: [{far}, 0]}}", ada="{hp: 3}")


def test_a_modifier_follows_its_doses_duration_as_that_runs_down(stage):
    rules = """
        conditions: {fading: {duration: 3, modifiers: {glow: {field: combatant.hp, add: this.duration}}}}
        triggers: {t: {before: round, effects: [add: {encounter.log: last(combatants).hp}]}}
    """
    stage.holds("encounter.log == [13, 12, 11, 10]", rules=rules, bo="{conditions: [fading]}", rounds=4)


def test_a_costly_sum_is_worked_out_again_once_a_condition_in_it_is_lost(stage):
    squares = " + ".join(f"max(who.hp * who.hp, {n})" for n in range(6))
    rules = f"""
        conditions: {{fading: {{duration: 2}}}}
        formulas: {{might: {{of: {{who: combatant}}, value: "{squares} + (1 if has(who, fading) else 0)"}}}}
        triggers:
          t: {{before: round, effects: [add: {{encounter.log: might(last(combatants))}}]}}
          wear: {{after: turn, when: actor.side == first(sides), effects: [subtract: {{actor.hp: 1}}]}}
    """
    stage.holds("encounter.log == [601, 601, 600]", rules=rules, bo="{conditions: [fading]}", rounds=3)
