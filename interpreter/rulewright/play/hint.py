"""The chance to win after each answer, by playing on from here in a copy of the fight, with other dice."""

from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Any

from rulewright.analysis.measuring import intervals
from rulewright.analysis.measuring.asking import Data, Progress, Watch
from rulewright.analysis.measuring.totals import Sums
from rulewright.engine.checkpoints import RewindableFight
from rulewright.engine.questions import UNANSWERED
from rulewright.engine.things import Combatant
from rulewright.language.limits import Refusal
from rulewright.play import wording
from rulewright.play.alternatives import alternatives
from rulewright.play.game import Game
from rulewright.play.gm_commands import in_words
from rulewright.play.typed_answers import MistakeError
from rulewright.reports.measuring.hints import verdict
from rulewright.source.diagnostics import RulesError

USUAL_SECONDS, MOST_SECONDS = 2.0, 600.0
_MOST_SHOWN = 12
#: Of more answers than are shown, one is screened for each so many fights that there is time for.
_FIGHTS_AN_ANSWER = 20
#: Past this many fights for each answer, the margin is under a point.
_ENOUGH = 10_000
#: In standard errors. It is more than usual, since the best answer was picked for looking best.
_CLEAR = 2.5
#: No game's dice have a seed this large.
_FIRST_SEED = 2**66


def hint(game: Game, *, seconds: float = USUAL_SECONDS, runs: int | None = None, watch: Watch = id) -> Data:
    """Plays for about `seconds`; or `runs` fights in all, which gives the same result each time.

    The game is left as it is. Raises `MistakeError` if no question is pending, or the rules fail further on.
    """
    if not game.pending:
        raise MistakeError("There is no question to give a hint on.")
    began = monotonic()

    def spent() -> float:
        return playouts.played / runs if runs else (monotonic() - began) / seconds

    def advanced() -> None:
        watch(
            Progress(playouts.played, max(playouts.played, round(playouts.played / spent())), trial.results)
        )

    try:
        playouts = _Playouts(game)
        trial = _Trial(playouts, game, spent, advanced)
        trial.run()
    except RulesError as error:
        raise MistakeError(f"Playing on from here meets a fault in the rules: {in_words(error)}") from None
    except Refusal as refusal:
        raise MistakeError(f"Playing on from here meets a fault in the rules: {refusal.message}") from None
    data = trial.results()
    return data | {"verdict": verdict(data)}


class _Playouts:
    """Each comes to the game's question by the game's own steps, and goes on from there."""

    def __init__(self, game: Game) -> None:
        self.played, self._game = 0, game
        fight = self.fight = RewindableFight(game.fight.scene)
        game.replay(fight)
        assert fight.pending
        who = fight.pending.who
        seated = (side for side in fight.sides if side.id in game.saved.seats.sides)
        self.side = who.side if isinstance(who, Combatant) else who or next(seated, fight.sides[0])

    def wins(self, answer: Any, number: int) -> bool:
        """Tactics play on. Each answer's fight of one `number` has the same dice."""
        fight, steps = self.fight, self._game.saved.steps
        if fight.imagined:
            fight.rewind(len(steps), self._game.run.encounter.rounds)
            self._game.repeat(fight, steps[fight.moves :])
        assert fight.pending
        # The question itself may rest on dice that are already on the table, so those come first.
        settled = UNANSWERED if answer is None else fight.pending.accept(answer)
        seed = _FIRST_SEED + 2 * number
        fight.imagined, fight.draws = True, (Random(seed).getstate(), seed + 1, fight.draws[-1])
        fight.answer(settled)
        while fight.pending:
            fight.answer()
        self.played += 1
        return self.side in fight.winners


class _Trial:
    """Shares the fights out among the answers. The first answer is what tactics would do."""

    def __init__(
        self, playouts: _Playouts, game: Game, spent: Callable[[], float], advanced: Callable[[], None]
    ) -> None:
        self._playouts, self._spent, self._advanced = playouts, spent, advanced
        copy = playouts.fight
        assert copy.pending
        with copy.looking():
            self._answers, self._whole = alternatives(copy.pending, game.saved.begun)
            self._labels = [
                "" if each is None else wording.answer_text(wording.by_name(copy.pending, each))
                for each in self._answers
            ]
        self._suggests = game.suggestion is not None
        #: For each answer that is still in the running, by its place: whether each fight was won.
        self._won: dict[int, list[bool]] = {place: [] for place in range(len(self._answers))}
        self._sweeps = 0

    def run(self) -> None:
        if len(self._won) > _MOST_SHOWN:
            self._screen()
        while self._sweep() and self._sweeps < _ENOUGH:
            pass

    def _screen(self) -> None:
        """Successive halving, in half of the time. Its fights are then dropped: they flatter those left."""
        before = self._spent()
        self._playouts.wins(self._answers[0], 0)
        affordable = (1 - before) / max(self._spent() - before, 1e-6)
        field = list(self._won)[: max(_MOST_SHOWN, int(affordable / _FIGHTS_AN_ANSWER))]
        halvings = ((len(field) - 1) // _MOST_SHOWN).bit_length()
        self._won = {place: [] for place in field}
        for done in range(halvings):
            while self._sweep() and self._spent() < (done + 1) / halvings / 2:
                pass
            field = sorted(self._won, key=lambda place: (place > 0, -sum(self._won[place])))
            self._won = {place: self._won[place] for place in field[: max(_MOST_SHOWN, len(field) // 2)]}
        self._won = {place: [] for place in self._won}

    def _sweep(self) -> bool:
        """One more fight for each answer, unless the time runs out."""
        self._sweeps += 1
        for place, won in self._won.items():
            won.append(self._playouts.wins(self._answers[place], self._sweeps))
            self._advanced()
            if self._spent() >= 1:
                return False
        return True

    def results(self) -> Data:
        """The best first."""
        tried = {place: won for place, won in self._won.items() if won}
        order = sorted(tried, key=lambda place: -sum(tried[place]) / len(tried[place]))
        answers = [
            {
                "answer": self._answers[place],
                "label": self._labels[place],
                "suggested": self._suggests and not place,
                "runs": len(tried[place]),
                **intervals.chance(sum(tried[place]), len(tried[place]))._asdict(),
                "clearly_worse": _clearly_worse(tried[place], tried[order[0]]),
            }
            for place in order
        ]
        return {
            "side": self._playouts.side.id,
            "name": self._playouts.side.name,
            "runs": sum(each["runs"] for each in answers),
            "answers": answers,
            "left_out": len(self._answers) - len(answers),
            "listed": self._whole,
        }


def _clearly_worse(won: list[bool], best: list[bool]) -> bool:
    gaps = [ours - theirs for ours, theirs in zip(won, best, strict=False)]
    pairs = Sums.of({gap: gaps.count(gap) for gap in (-1, 1)})
    return intervals.difference_of_chances(pairs, len(gaps), _CLEAR).high < 0
