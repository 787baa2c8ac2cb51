"""What the Table's buttons do to a game, where that is more than one call."""

from collections.abc import Callable
from typing import Any

from rulewright.engine.fight import Fight
from rulewright.language.formatting import spelled
from rulewright.play import gm_commands, wording
from rulewright.play.game import Game
from rulewright.play.standing import turns_of
from rulewright.play.typed_answers import MistakeError
from rulewright.source.diagnostics import RulesError
from rulewright.source.saving import copy_notice

Effects = Callable[[Fight], list[Any]]


def undo(game: Game) -> str:
    return f"Took back {wording.taken_back(game.run, game.undo())}.".replace("`", "")


def back(game: Game) -> None:
    game.undo()


def finish_turn(game: Game) -> None:
    """Take each suggestion while this figure is asked in this turn. Real dice are still asked for."""

    def moment() -> object:
        with game.fight.looking():
            turns = turns_of(game.run, game.fight)
        return game.pending and (game.pending.who, turns.headings, turns.now)

    start = moment()
    game.take_suggestion()
    while game.suggestion is not None and moment() == start:
        game.take_suggestion()


def answer_for_all(game: Game, answer: Any) -> None:
    """The same answer for each of this side who is asked the same next."""
    assert game.pending
    source, side, answered = game.pending.source, getattr(game.pending.who, "side", None), set[object]()
    while (asked := game.pending) and asked.source is source and asked.who not in answered:
        if getattr(asked.who, "side", None) is not side:
            break
        answered.add(asked.who)
        game.answer(answer)


def hand(effects: Effects) -> Callable[[Game], None]:
    def move(game: Game) -> None:
        if not game.pending:
            raise MistakeError("The GM can step in only while a question is open.")
        try:
            game.intervene(effects(game.fight))
        except RulesError as error:
            raise MistakeError(f"That cannot be done: {gm_commands.in_words(error)}") from None

    return move


def put(game: Game, figure: str, place: Any) -> None:
    """The gm's hand sets a figure down."""
    fight, position = game.fight, game.run.encounter.ruleset.report.position
    assert position
    who = next(each for each in fight.combatants if each.id == figure)
    with fight.looking():
        if not fight.ground.is_free(who, place):
            raise MistakeError(f"There is no room there for {who.name}.")
    line = f"{figure}.{position.name} {spelled(place)}"
    hand(lambda fight: gm_commands.effects_of("set", line, fight))(game)


def accept_changes(game: Game, go_back: bool) -> str | None:
    if game.difference and go_back:
        game.back_to(game.difference.steps)
    copy, game.difference = game.saved.save_over(), None
    return f"The game as it was is kept as {copy}." if copy else None


def keep_survivors(game: Game, is_saved: bool) -> str:
    assert game.saved.survivors
    path = game.saved.survivors.path
    if not (kept := game.survivors.keep(game.saved, is_saved)):
        raise MistakeError(f"{path} stays as it is until this fight is over.")
    roll, copy = kept
    said = f"The survivors{'' if game.over else ' so far'} are in {path}. {'; '.join(roll) or 'Nobody'}."
    return f"{said} {copy_notice(path, copy)}" if copy else said
