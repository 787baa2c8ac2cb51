"""Stat blocks as people paste them. The samples are our own monsters, and the figures are read off them."""

import json
import re
import textwrap
from pathlib import Path

import pytest

from rulewright.importers.srd5 import blocks, database, monsters

SAMPLES = Path(__file__).parent / "samples"
FEN, REAVER = ((SAMPLES / name).read_text(encoding="utf-8") for name in ("fen-2024.txt", "reaver-2014.md"))
SPELLS = {"fire_bolt": "fire bolt", "shield": "shield", "fireball": "fireball", "bless": "bless"}
TOP = (
    "Thing\nMedium Beast, Unaligned\nAC 12\nHP 9 (2d8)\nSpeed 30 ft.\nSTR 10 DEX 10 CON 10 "
    "INT 10 WIS 10 CHA 10\nCR 1\n"
)
BITE = "Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage."


def entries(text):
    return [monsters.entry_of(block, SPELLS) for block in blocks.read(text)[0]]


def thing(more):
    (entry,) = entries(TOP + more)
    return entry


def messages(remarks):
    return [each.message for each in remarks]


def test_the_figures_at_the_top_are_read_as_printed():
    expected = {
        "cr": 6,
        "xp": 2300,
        "size": "large",
        "creature_type": "dragon",
        "ac": 16,
        "max_hp": 93,
        "initiative_bonus": 4,
        "speed": 30,
        "fly_speed": 60,
        "swim_speed": 40,
        "str": 19,
        "int": 8,
        "cha": 14,
        "save_bonuses": {"dex": 4, "wis": 3},
        "skills": {"perception": 6, "stealth": 4},
        "blindsight": 10,
        "resistances": ["cold"],
        "immunities": ["acid"],
        "condition_immunities": ["charmed", "poisoned"],
    }
    assert entries(FEN)[0].fields.items() >= expected.items()


def test_attacks_powers_and_legendary_actions_of_the_2024_wording():
    drake = entries(FEN)[0].fields
    assert drake["multiattack"] == [["Bite", "Claw", "Claw"], ["Claw", "Claw", "Bog Breath"]]
    assert drake["weapons"][0] == {
        "name": "Bite",
        "to_hit": 7,
        "reach": 10,
        "damage": "2d10+4",
        "damage_type": "piercing",
        "extra_damage": "1d6",
        "extra_type": "acid",
        "riders": [{"max_size": "medium", "escape_dc": 15, "holds": 1}],
    }
    assert drake["powers"] == [
        {
            "from": "power",
            "name": "Bog Breath",
            "recharge": 5,
            "area": "cone",
            "range": 30,
            "test": "save",
            "save": "con",
            "dc": 14,
            "half_on_save": True,
            "dice": "8d6",
            "damage_type": "acid",
            "inflicts": ["poisoned"],
            "until": "end_of_target_turn",
        }
    ]
    assert drake["legendary_uses"] == 2
    assert drake["features"] == [
        {"from": "legendary_resistance", "uses": 2},
        {"from": "legendary_action", "name": "Lunge", "feet": 30, "does": ["Claw"]},
    ]


def test_what_is_not_read_is_kept_with_its_line_and_the_rest_of_the_attack_stands():
    drake, wolf = entries(FEN)
    assert sorted((each.line, each.message) for each in drake.unread) == [
        (21, "Will of the Marsh: Reeds bend to hide the drake from anyone who has lied today."),
        (30, "Claw: and the target forgets its own name."),
    ]
    assert drake.fields["weapons"][1]["damage"] == "1d8+4"
    assert (wolf.name, wolf.fields["cr"], wolf.unread) == ("Wolf", "1/8", [])


def test_the_2014_wording_in_markdown():
    (entry,) = entries(REAVER)
    reaver = entry.fields
    assert (entry.name, reaver["dex"], reaver["save_bonuses"]) == ("Salt Reaver", 16, {"str": 4, "dex": 5})
    assert reaver["multiattack"] == [["Cutlass", "Cutlass", "Hook"], ["Dart", "Dart"]]
    assert [each.get("riders") for each in reaver["weapons"]] == [
        None,
        [{"save": "str", "dc": 12, "inflicts": ["prone"]}],
        [{"save": "con", "dc": 11, "half_on_save": True, "damage": "2d6", "damage_type": "poison"}],
    ]
    assert reaver["features"] == ["nonmagical_resistance", {"from": "parry", "amount": 2}]
    assert (reaver["slots"], reaver["spell_dc"]) == ({1: 2}, 12)
    assert reaver["spells"] == [{"from": "fire_bolt", "at_will": True}, {"from": "shield"}]
    assert messages(entry.unread) == ["Spellcasting: no such spell in the game: brine lash"]


@pytest.mark.parametrize("width", [38, 47, 60, 75, 1000])
def test_a_block_copied_from_a_page_of_any_width_reads_the_same(width):
    lines = (blocks.plain(line) for line in REAVER.split("\n"))
    (copied,) = entries("\n".join(part for line in lines for part in textwrap.wrap(line, width)))
    assert copied.fields == entries(REAVER)[0].fields


@pytest.mark.parametrize(
    "scores",
    [
        "STR\n18 (+4)\nDEX\n7 (-2)\nCON\n10 (+0)\nINT\n10 (+0)\nWIS\n10 (+0)\nCHA\n3 (−4)",
        "STR\tDEX\tCON\tINT\tWIS\tCHA\n18 (+4)\t7 (–2)\t10 (+0)\t10 (+0)\t10 (+0)\t3 (–4)",
        "| | | MOD | SAVE |\n|-|-|-|-|\n| **Str** | 18 | +4 | +4 |\n| Dex | 7 | -2 | -2 |\nCon 10"
        " Int 10 Wis 10 Cha 3",
        "Strength: 18, Dexterity: 7, Constitution: 10, Intelligence: 10, Wisdom: 10, Charisma: 3",
    ],
)
def test_ability_scores_in_any_layout(scores):
    (entry,) = entries(re.sub("STR 10.*", scores, TOP))
    assert [entry.fields[each] for each in blocks.ABILITIES] == [18, 7, 10, 10, 10, 3]
    assert entry.unread == []


@pytest.mark.parametrize(
    ("words", "riders"),
    [
        (
            "If the target is a Large or smaller creature and the thing moved 20+ feet straight "
            "toward it immediately before the hit, the target takes an extra 3 (1d6) Fire damage and "
            "has the Prone condition.",
            [
                {
                    "max_size": "large",
                    "charge": 20,
                    "damage": "1d6",
                    "damage_type": "fire",
                    "inflicts": ["prone"],
                }
            ],
        ),
        (
            "The target is grappled (escape DC 12). Until this grapple ends, the target is restrained.",
            [{"escape_dc": 12, "inflicts": ["restrained"], "holds": 1}],
        ),
        (
            "The target must succeed on a DC 10 Constitution saving throw or be paralyzed for 1 "
            "minute. The target can repeat the saving throw at the end of each of its turns, ending "
            "the effect on itself on a success.",
            [{"save": "con", "dc": 10, "inflicts": ["paralyzed"], "rounds": 10, "save_ends": True}],
        ),
        (
            "The target must make a DC 10 Constitution saving throw. On a failed save, it is "
            "restrained. It must repeat the saving throw at the end of its next turn. On a failure, "
            "it is petrified.",
            [
                {
                    "save": "con",
                    "dc": 10,
                    "inflicts": ["restrained"],
                    "save_ends": True,
                    "worsens_to": ["petrified"],
                }
            ],
        ),
        (
            "The target is blinded and prone until the end of its next turn.",
            [{"inflicts": ["blinded"], "until": "end_of_target_turn"}, {"inflicts": ["prone"]}],
        ),
    ],
)
def test_riders(words, riders):
    entry = thing(f"Actions\n{BITE} {words}")
    assert (entry.fields["weapons"][0]["riders"], entry.unread) == (riders, [])


def test_nothing_that_may_hang_on_an_unread_sentence_is_played():
    words = (
        "If the target wears iron, it is subjected to the following effect. Strength Saving "
        "Throw: DC 12. Failure: The target has the Prone condition."
    )
    entry = thing(f"Actions\n{BITE} {words}")
    assert "riders" not in entry.fields["weapons"][0]
    assert messages(entry.unread) == [f"Bite: {words}"]


def test_a_known_title_does_not_hide_other_words():
    entry = thing(
        "Pack Tactics. The thing deals double damage beside a friend.\nAmphibious. It takes 5 damage on land."
    )
    assert "features" not in entry.fields
    assert len(entry.unread) == 2


def test_spells_by_uses_and_level_and_as_a_bonus_action():
    entry = thing(
        "Actions\nSpellcasting. The thing casts one of the following spells, using Wisdom as the "
        "spellcasting ability "
        "(spell save DC 13):\nAt Will: Fire Bolt\n2/Day Each: Fireball (level 4 version)\n"
        "Bonus Actions\nBoon (1/Day). The thing casts Bless, using the same spellcasting ability "
        "as Spellcasting."
    )
    assert entry.fields["spells"] == [
        {"from": "fire_bolt", "at_will": True},
        {"from": "fireball", "uses": 2, "cast_level": 4},
        {"from": "bless", "uses": 1, "casting_time": "bonus_action"},
    ]


def test_breaths_under_one_heading_share_its_recharge():
    breath = (
        "The thing exhales gas in a 15-foot cone. Each creature in that area must succeed on a DC"
        " 11 Strength saving throw or be knocked prone."
    )
    entry = thing(
        "Actions\nBreath Weapons (Recharge 6). The thing uses one of the following breath weapons.\n"
        f"Hot Breath. {breath}\nCold Breath. {breath}"
    )
    assert [(each["recharge"], each["pool"]) for each in entry.fields["powers"]] == [
        (6, "Breath Weapons")
    ] * 2


def test_a_choice_between_figures_is_told():
    (entry,) = entries(
        TOP.replace("AC 12", "AC 12 (15 with mage armor)") + f"Actions\n{BITE.replace('5 (', '9 (')}"
    )
    assert (entry.fields["ac"], [each.line for each in entry.notes]) == (12, [3, 9])


def test_a_block_with_lines_missing_is_still_a_monster_and_says_what_it_lacks():
    first, second = entries(f"{TOP}Actions\n{BITE}\n\nScrap\nAC 11\nHP 1d4\nActions\n{BITE}")
    assert (len(first.fields["weapons"]), second.name, second.fields["ac"]) == (1, "Scrap", 11)
    assert messages(second.unread)[0] == "HP: 1d4"
    assert "speed, CR, STR" in messages(second.unread)[1]


def test_the_actions_of_a_block_with_no_figures_are_not_given_to_the_one_before():
    entry = thing(f"Actions\n{BITE}\n\n## Voice\n### Actions\n{BITE.replace('Bite', 'Wail')}")
    assert [each["name"] for each in entry.fields["weapons"]] == ["Bite"]
    assert messages(entry.unread)[0].startswith("Wail: ")


def test_the_json_of_the_5e_database():
    monster = {
        "name": "Eel",
        "size": "Large",
        "type": "beast",
        "armor_class": [{"type": "natural", "value": 13}],
        "hit_points": 30,
        "speed": {"swim": "40 ft."},
        "challenge_rating": 0.5,
        "xp": 100,
        "mood": "sly",
        **dict.fromkeys(["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"], 12),
        "proficiencies": [{"value": 3, "proficiency": {"name": "Saving Throw: DEX"}}],
        "condition_immunities": [{"name": "Prone"}],
        "actions": [
            {
                "name": "Jolt",
                "usage": {"type": "recharge on roll", "min_value": 5},
                "desc": "Each creature within 5 ft. of the eel must succeed on a DC 12 Constitution "
                "saving throw "
                "or take 7 (2d6) lightning damage.",
            }
        ],
    }
    text = json.dumps([monster, 7], indent=1)
    (block,), others = database.read(text)
    entry = monsters.entry_of(block, SPELLS)
    expected = {"ac": 13, "speed": 0, "swim_speed": 40, "cr": "1/2", "save_bonuses": {"dex": 3}}
    assert entry.fields.items() >= (expected | {"condition_immunities": ["prone"]}).items()
    assert (
        entry.fields["powers"][0].items()
        >= {"recharge": 5, "area": "emanation", "radius": 5, "dice": "2d6"}.items()
    )
    assert [(text.split("\n")[each.line - 1].strip(), each.message) for each in entry.unread] == [
        ('"mood": "sly",', 'mood: "sly"')
    ]
    assert messages(others) == ["7"]


def test_an_attack_may_be_a_bonus_action():
    (power,) = thing(f"Bonus Actions\n{BITE}").fields["powers"]
    assert (
        power.items()
        >= {"casting_time": "bonus_action", "test": "attack", "to_hit": 4, "dice": "1d6+2"}.items()
    )


def test_a_limit_that_a_feature_would_not_keep_to_is_not_passed_over():
    words = "The thing has Advantage on saving throws against spells and other magical effects."
    entry = thing(f"Magic Resistance (1/Day). {words}")
    assert ("features" in entry.fields, messages(entry.unread)) == (
        False,
        [f"Magic Resistance (1/Day): {words}"],
    )


def test_a_trait_of_no_account_in_a_fight_keeps_its_words():
    entry = thing("False Appearance. It looks like a hat.")
    assert entry.fields["text"].endswith("False Appearance. It looks like a hat.")
    assert (entry.unread, messages(entry.notes)) == ([], ["of no account in a fight: False Appearance"])


def test_a_few_lines_between_armour_and_hit_points_begin_no_second_monster():
    (entry,) = entries(
        TOP.replace("AC 12\n", "AC 12\nInitiative +1 (11)\nSkills Stealth +3\nLanguages None\n")
    )
    assert (entry.fields["ac"], entry.fields["max_hp"]) == (12, 9)


@pytest.mark.parametrize(
    ("more", "kept"),
    [
        ("It fears bells", "CR: It fears bells"),
        (
            "Spellcasting. Its spellcasting fails in sunlight. It knows these spells:\nAt will: shield",
            "sunlight",
        ),
        (f"Actions\n{BITE}\nLegendary Actions\nLegendary Action Uses: 2. None by day.", "None by day."),
        (f"Actions\n{BITE}\n## Its Hoard\nCopper pots.", "Its Hoard"),
    ],
)
def test_words_beside_a_figure_or_a_stock_phrase_are_not_lost(more, kept):
    entry = thing(more)
    assert kept in " ".join(messages(entry.unread + entry.notes))


def test_a_heading_is_the_name_even_with_a_full_stop():
    assert entries(TOP.replace("Thing", "## Old Tom Jr."))[0].name == "Old Tom Jr."


def test_json_numbers_may_have_a_point_or_be_in_quotes():
    text = (SAMPLES / "lurker-2014.json").read_text(encoding="utf-8")
    (block,), _ = database.read(text.replace(": 45,", ": 45.0,").replace('"value": 3', '"value": "3"'))
    fields = monsters.entry_of(block, SPELLS).fields
    assert (fields["max_hp"], fields["skills"]) == (45, {"stealth": 3})
