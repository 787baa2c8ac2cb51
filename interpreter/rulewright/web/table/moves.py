"""What the Table's buttons do to a game, where that is more than one call."""

from typing import Any

from rulewright.play import wording
from rulewright.play.game import Game
from rulewright.play.standing import turns_of
from rulewright.play.typed_answers import MistakeError
from rulewright.source.saving import copy_notice


def undo(game: Game) -> str:
    return f"Took back {wording.taken_back(game.run, game.undo())}.".replace("`", "")


def finish_turn(game: Game) -> None:
    """Take each suggestion while this figure is asked in this turn. Real dice are still asked for."""

    def moment() -> object:
        with game.fight.looking():
            return game.pending and (game.pending.who, turns_of(game.run, game.fight))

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


def accept_changes(game: Game, go_back: bool) -> str | None:
    if game.difference and go_back:
        game.back_to(game.difference.steps)
    copy, game.difference = game.saved.save_over(), None
    return copy and f"The game as it was is kept as {copy}."


def keep_survivors(game: Game, is_saved: bool) -> str:
    assert game.saved.survivors
    path = game.saved.survivors.path
    if not (kept := game.survivors.keep(game.saved, is_saved)):
        raise MistakeError(f"{path} stays as it is until this fight is over.")
    roll, copy = kept
    said = f"The survivors{'' if game.over else ' so far'} are in {path}. {'; '.join(roll) or 'Nobody'}."
    return f"{said} {copy_notice(path, copy)}" if copy else said
