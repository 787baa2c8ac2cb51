"""A fight reads only the entries of a shipped game that it can reach, and nobody can tell."""

import pytest

from rulewright.analysis.why.explanation import witnessed
from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.inspection import left_out_of
from rulewright.encounters.named_rules import load_catalog
from rulewright.encounters.run import Run
from rulewright.play.gm_commands import appliable, effects_of, spawnable
from rulewright.play.loading import open_game
from rulewright.reports.record import Log, run_data
from rulewright.rules.on_demand import OnDemand
from rulewright.rules.resolution import Layer
from rulewright.source import shipped
from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import Files, yaml_under
from rulewright.source.nodes import Items, Mapping, loose_scalar

FIGHT = """
format: 2
ruleset: srd5
seed: 3
rounds: 2
sides:
  party: {members: {ada: {from: wizard, level: 3}}}
  foes: {members: {foe: {from: goblin, at: [20, 0]}}}
"""


def read(write, more="", **changes):
    encounter = load_encounter(write("fight.yaml", FIGHT + more), Changes(on_demand=True, **changes))
    return set(encounter.ruleset.catalog)


def test_an_entry_brings_what_it_names_and_the_rest_is_left_unread(write):
    catalog = read(write)
    assert {"goblin", "scimitar", "wizard", "fire_bolt"} <= catalog
    assert catalog.isdisjoint({"owlbear", "ogre", "zombie"})


@pytest.mark.parametrize(
    ("more", "changes"),
    [
        ("", {"settings": ("foe.from=ogre",)}),
        ("", {"mentions": ("count(combatants, it is ogre)",)}),
        ("catalog: {ogre: {max_hp: 5}}", {}),
        ("house_rules: [{remove: [catalog.ogre.speed]}]", {}),
        ("script: {round 1: {ada: {turn: [{gm: [{spawn: ogre, side: foes}]}]}}}", {}),
    ],
)
def test_an_entry_is_read_wherever_it_is_named(write, more, changes):
    catalog = read(write, more, **changes)
    assert "ogre" in catalog and "owlbear" not in catalog


def test_a_misspelt_id_is_hinted_from_entries_that_were_not_read(cli, write):
    result = cli("run", write("fight.yaml", FIGHT.replace("goblin", "owlbaer")))
    assert result.exit_code == 1 and "did you mean `owlbear`?" in result.stderr


def test_the_fight_is_the_same_as_with_every_entry_read(write):
    def events(on_demand):
        run = Run(load_encounter(write("fight.yaml", FIGHT), Changes(on_demand=on_demand)), None)
        log = Log(run)
        return run_data(run.play(), log)

    assert events(True) == events(False)


def written(node):
    if isinstance(node, Mapping):
        return {(key.text, key.span.start): written(value) for key, value in node.pairs()}
    return [written(item) for item in node.items] if isinstance(node, Items) else (node.text, node.span.start)


def test_a_file_read_entry_by_entry_says_what_it_says_when_read_whole():
    files, compared = Files(Findings()), 0
    for path in yaml_under(shipped.RULESETS):
        if "encounters" not in path.parts and shipped.is_collection(path):
            on_demand = OnDemand([files.text(path)], whole := files.read(path))
            if outline := on_demand.outline(files, path):
                on_demand.fill_in([layer := Layer("", "", path, outline, [outline])])
                assert written(layer.parts[0]) == written(whole), path
                compared += 1
    assert compared


def test_the_gm_can_name_every_monster_and_condition_that_the_whole_game_has(write):
    some = load_encounter(write("fight.yaml", FIGHT), Changes(on_demand=True)).ruleset
    every = load_catalog("srd5").ruleset
    assert spawnable(some) == spawnable(every) and appliable(some) == appliable(every)


def test_the_gm_brings_in_what_was_not_read_and_the_saved_game_goes_on_unchanged(write):
    game = open_game(write("fight.yaml", FIGHT))
    assert "owlbear" not in game.run.encounter.ruleset.catalog
    with pytest.raises(RulesError, match="nobody in this fight has `colossus_slayer`"):
        witnessed(game.run.encounter, loose_scalar("", "colossus_slayer"))
    game.auto()
    typed = (("reinforce", "owlb foes"), ("apply", "swallowed to ada"))
    game.intervene([effect for verb, rest in typed for effect in effects_of(verb, rest, game.fight)])
    game.saved.save()
    again = open_game(str(game.saved.path))
    assert again.difference is None and again.fight.by_id["owlbear_1"]["hp"] == 59
    assert "swallowed" in again.fight.by_id["ada"]["conditions"]


def test_why_and_show_find_a_rule_that_nobody_in_the_fight_has(cli, write):
    assert "1d8 more" in cli("show", "srd5", "colossus_slayer.colossus_slayer").stdout
    assert cli("why", write("fight.yaml", FIGHT), "shakes_off_exhaustion", "--round", 1).exit_code == 0


@pytest.mark.parametrize(("level", "omissions"), [(2, None), (8, ["Fast Hands (level 3)"])])
def test_a_hero_leaves_out_only_what_its_level_would_give_it(write, level, omissions):
    fight = write("fight.yaml", FIGHT.replace("wizard, level: 3", f"rogue, level: {level}"))
    assert left_out_of(load_encounter(fight, Changes(on_demand=True)).scene).get("Rogue") == omissions
