"""An editor passes over shipped rules to keep up with typing, and still finds what `lint` finds."""

from pathlib import Path

import pytest

from rulewright.lsp.workspace import Workspace

HEAD = "format: 2\nextends: srd5\n"


def found(write, rules):
    path = Path(write("rule.yaml", HEAD + rules)).resolve()
    *_, findings = Workspace({path: path.read_text(encoding="utf-8")}).findings()
    return findings


def trigger(event, when="true", effects="[say: Now.]"):
    return f"triggers:\n  mine:\n    after: {event}\n    when: {when}\n    effects: {effects}\n"


@pytest.mark.parametrize(
    ("rules", "codes"),
    [
        (trigger("damage", "target.hp < 5"), []),
        (trigger("damage", "target.hq < 5"), ["unknown-field"]),
        (trigger("roll.to_hit", "result > by.level"), []),
        (trigger("roll.tireless"), []),
        (trigger("gain.petrified"), []),
        (trigger("second_wind"), []),
        (trigger("damage", effects="[{roll: to_hit, dice: d20, by: target.side}]"), ["roll-mismatch"]),
        (trigger("mine") + "events: {mine: {}}", ["never-published"]),
        (trigger("gain.dazed") + "conditions: {dazed: {}}", []),  # A weapon may be given it as a rider.
        ("options: {gritty: bool}", ["unused-option"]),
        ("modifiers: {tough: {field: combatant.temp_hp, add: 5}}", ["never-runs-out"]),
        ("tactics: {mine: {atack: 1}}", ["unknown-question"]),
    ],
)
def test_a_house_rule_gets_its_own_faults_and_no_others(write, rules, codes):
    assert [each.code for each in found(write, rules)] == codes


@pytest.mark.parametrize(
    "rules",
    [
        "remove: [events.damage.fields.target]",
        "combatant: {initiative: {type: bool}}",
        "formulas: {has: {of: {c: combatant}, value: 'true'}}",
    ],
)
def test_a_change_that_breaks_shipped_rules_is_found(write, rules):
    assert any(each.severity == "error" for each in found(write, rules))


def test_a_misspelt_action_is_hinted_from_an_entry_that_was_not_read(write):
    (error,) = found(write, trigger("second_wnd"))
    assert error.meant == "second_wind"
