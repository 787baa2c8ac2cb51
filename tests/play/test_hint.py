"""`hint`, on games whose chances are plain."""

import pytest

from planted_games import ring
from rulewright.play.hint import hint
from rulewright.play.loading import open_game
from rulewright.play.typed_answers import MistakeError
from rulewright.reports.measuring.hints import verdict

#: In round 2, Ada wins if a d100 is at most her `skill` and the number of the door that she opens.
DOORS = """
format: 2
name: doors
options:
  doors: {type: list of int, default: [10, 80, 40]}
kinds:
  combatant:
    skill: int
    door: int
phases:
  round:
    effects:
      - let: {who: first(combatants)}
      - if: round == 1
        then:
          - {choose: pick, by: who, from: options.doors, prefer: -it}
          - set: {who.door: pick}
        else:
          - {roll: luck, dice: 1d100, by: who}
          - end: first(sides) if luck <= who.skill + who.door + 0 // (who.skill + 1) else last(sides)
"""
HALL = "{format: 2, ruleset: doors.yaml, sides: {us: {members: {ada: {}}}, them: {members: {bo: {}}}}}"


@pytest.fixture
def hall(write):
    write("doors.yaml", DOORS)
    return write("hall.yaml", HALL)


def near(answer, chance):
    return abs(answer["estimate"] - chance) <= answer["high"] - answer["low"] < 0.15


def test_each_answer_has_its_chance_and_the_best_is_first(hall):
    data = hint(open_game(hall, seed=1), runs=900)
    assert [(each["answer"], each["suggested"]) for each in data["answers"]] == [
        ("80", False),
        ("40", False),
        ("10", True),
    ]
    assert all(map(near, data["answers"], (0.8, 0.4, 0.1)))
    assert verdict(data).startswith("The best answer is 80")


def test_it_knows_nothing_of_the_games_own_dice(hall):
    assert hint(open_game(hall, seed=1), runs=60) == hint(open_game(hall, seed=2), runs=60)


def test_it_starts_from_what_the_gm_has_done_and_at_a_roll_gives_the_chance_as_it_stands(hall):
    game = open_game(hall, seed=1, real_dice=True)
    game.answer("40")
    game.intervene([{"set": {"ada.skill": "30"}}])
    (only,) = hint(game, runs=300)["answers"]
    assert only["answer"] is None and near(only, 0.7)


def test_of_very_many_answers_the_best_few_are_shown_beside_the_suggestion(hall, write):
    write("doors.yaml", DOORS.replace("[10, 80, 40]", "range(90)"))
    data = hint(open_game(hall, seed=1), runs=2000)
    doors = sorted(int(each["answer"]) for each in data["answers"])
    assert (len(doors), data["left_out"], doors[0]) == (12, 78, 1) and doors[1] > 45


def test_a_few_fights_prove_nothing(hall):
    assert verdict(hint(open_game(hall, seed=1), runs=6)).startswith("Too few fights to tell")


def test_a_fault_further_on_is_told_and_is_not_the_games(hall):
    game = open_game(hall, seed=1)
    game.intervene([{"set": {"ada.skill": "-1"}}])
    with pytest.raises(MistakeError, match="fault in the rules"):
        hint(game, runs=3)
    assert game.pending and not game.fault


@pytest.mark.parametrize("name", ["brawl/docks", "warband/the-bunker"])
def test_a_game_goes_as_it_would_have_without_hints_and_their_answers_are_legal(write, name):
    plain, hinted = open_game(name, seed=5), open_game(name, seed=5)
    for _ in range(2):
        if hinted.pending:
            answer = hint(hinted, runs=2)["answers"][-1]["answer"]
            plain.answer(answer)
            hinted.answer(answer)
    assert hinted.fight.draws == plain.fight.draws
    assert [line.text for line in hinted.story] == [line.text for line in plain.story]


def test_where_any_point_may_be_given_some_legal_ones_are_tried(hall, write):
    rules = DOORS.replace(
        "from: options.doors, prefer: -it", "type: point, default: who.at, valid: 'it.x < 9'"
    )
    write(
        "doors.yaml",
        rules.replace("door: pick", "door: -50 * floor(pick.x)").replace(
            "door: int", "door: int\n    at: point"
        ),
    )
    write(hall, HALL.replace("bo: {}", "bo: {at: [20, 0]}"))
    data = hint(open_game(hall, seed=1), runs=100)
    xs = [float(each["answer"][0]) for each in data["answers"]]
    assert not data["listed"] and xs[0] < 0 < max(xs) < 9


def test_the_command_weighs_each_target_and_asks_again(cli, write):
    result = cli("play", "brawl/docks", "--seed", 3, "--side", "crew", input="hint 0.3\nhint soon\nquit\n")
    assert result.exit_code == 0 and result.stdout.count("Ada: turn?") == 2
    assert all(each in result.stdout for each in ("Wins for crew", "(target: thug_1) *", "hint SECONDS"))


def test_later_choices_of_an_action_are_weighed_too_while_there_is_room(write):
    rules = "actions: {jab: {choose: {stance: [plain, wild]}}}"
    name = ring(write, rules, "{red: {members: {ann: {}}}, blue: {members: {ox: {count: 2}}}}")
    labels = [each["label"] for each in hint(open_game(name, seed=1), runs=10)["answers"]]
    assert len(labels) == 5 and sum("wild" in each for each in labels) == 2
