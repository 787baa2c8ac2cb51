"""A game in progress: the pending question, the story and the state. It neither reads nor prints."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from rulewright.encounters.encounter import Encounter
from rulewright.encounters.script import accept
from rulewright.engine.faults import Fault
from rulewright.engine.questions import UNANSWERED, Question
from rulewright.language.limits import Refusal
from rulewright.play.checksums import Checksums
from rulewright.play.recording import Recording
from rulewright.play.saved_game import SavedGame, Step, is_hand
from rulewright.play.typed_answers import MistakeError, extend, next_choice, typed_answer
from rulewright.play.wording import names, objection
from rulewright.source.diagnostics import RulesError


class MisfitError(RulesError):
    """A saved script cannot be followed to its end under the rules as they now stand."""


class Game(Recording):
    """After each call, a question is `pending` for people, or there is a `fault`, or the game is `over`.

    What cannot be used raises `MistakeError`, and changes nothing. The state is in `fight`; read it, and the
    question, within `looking`. All that must be kept is in `saved`, which is the caller's to write.
    """

    def __init__(self, saved: SavedGame, encounter: Encounter) -> None:
        """The encounter's script is the answers so far.

        Where they cannot be followed, format 1 raises `MisfitError`. Format 2 keeps all that fit, and notes
        the `difference`: the caller asks before it saves.
        """
        super().__init__(saved, encounter)
        #: It may be one of an action's choices: `saved.begun` has those that are made.
        self.pending: Question | None = None
        #: What tactics would answer. None for a roll, or where they find no legal answer.
        self.suggestion: Any = None
        self.fault: RulesError | None = None
        #: The prepared answers that no longer fitted, each with the length of the story by then.
        self.left_out: list[tuple[int, RulesError]] = []
        #: The round that is left to tactics.
        self._auto: str | int | None = None
        #: The whole of the last question that people were asked.
        self._open: Question | None = None
        with self._playing():
            self._begin(encounter)
            (self._resume_strictly if encounter.format == 1 else self._resume)(encounter)
            self._answers_left = False
            self._advance()
        if self.fault and self._answers_left:
            # All that follows the first misfit is likely to be its consequence.
            raise MisfitError(*self.fault.diagnostics[:1])

    @property
    def over(self) -> bool:
        return self.saved.over

    def answer(self, answer: Any) -> None:
        """As a script spells it. An action may leave choices out, which are then asked in turn."""
        whole, part = self.fight.pending, self.pending
        assert whole and part
        with self.looking():
            if whole.sort != "action":
                settled = whole.accept(answer)
            elif isinstance(answer, dict):
                self.saved.begun = extend(whole, answer)
            else:
                key = "action" if part is whole else part.name
                self.saved.begun = extend(whole, {**self.saved.begun, key: answer})
        if not self.fault:
            with self._playing():
                self._advance(UNANSWERED if whole.sort == "action" else settled)

    def answer_typed(self, line: str) -> None:
        """As a person types it: by number, by name, or by the start of one."""
        assert self._open
        with self.looking():
            answer = typed_answer(line, self._open, self.saved.begun, names(self.run))
        if not self.fault:
            self.answer(answer)

    def take_suggestion(self) -> None:
        """For a roll, that is the computer's dice."""
        question = self.pending
        assert question
        if question.sort not in ("roll", "chance") and self.suggestion is None:
            raise MistakeError("There is no suggestion here: type an answer.")
        if question is not self._open or question.sort == "action":
            return self.answer(self.suggestion)
        with self._playing():
            return self._advance(question.usual)

    def auto(self) -> None:
        """Leave the rest of the round to tactics, and the choices that are left of an action."""
        self._auto, whole, begun = self.fight.period, self.fight.pending, self.saved.begun
        assert whole
        with self._playing():
            with self.fight.looking():
                while begun and (part := next_choice(whole, begun, None)):
                    suggestion = _suggestion(part)
                    begun = {} if suggestion is None else {**begun, part.name: suggestion}
                settled = whole.accept(begun) if begun else UNANSWERED
            self._advance(settled)

    def undo(self) -> Step | dict[str, Any]:
        """Gives what is taken back: a step, or choices of the action that is begun."""
        before, whole = self.saved.begun, self.fight.pending
        if before and whole:
            begun = dict(before)
            with self._playing():
                with self.fight.looking():
                    while begun and extend(whole, begun) == before:  # Those that had only one answer go too.
                        begun.popitem()
                self.saved.begun = begun
                self._advance()
            return {key: before[key] for key in before if key not in begun}
        if not (step := self.saved.take_back()):
            raise MistakeError("There is nothing to undo.")
        self.back_to(len(self.saved.steps))
        return step

    def back_to(self, steps: int) -> None:
        """Drop all but so many steps."""
        del self.saved.steps[steps:]
        self.saved.begun, self._auto = {}, None
        self._rewind()

    def intervene(self, effects: list[Any]) -> None:
        """The gm's hand, as a ruleset writes effects. If it raises `RulesError`, the game is as it was."""
        saved, whole = self.saved, self.fight.pending
        assert whole
        before, begun, kept = len(saved.steps), saved.begun, False
        try:
            with self._playing():
                self._hand(Step(self._cue(whole), {"gm": effects}, personal=True))
                self._advance()
            if self.fault:
                raise self.fault
            kept = True
        finally:
            if not kept:
                saved.steps, saved.begun = saved.steps[:before], begun
                self._rewind()

    def reloaded(self) -> "Game":
        """The same game under its rules as they now are on disk. Raises `RulesError`."""
        saved = replace(self.saved, rules={})
        encounter = saved.load()
        return Game(replace(saved, steps=[], prepared=saved.ahead()), encounter)

    @contextmanager
    def looking(self) -> Iterator[None]:
        """Makes an illegal answer a `MistakeError`, and a fault in the rules the game's `fault`."""
        try:
            with self.fight.looking():
                yield
        except Refusal as refusal:
            if refusal.code in ("illegal-answer", "impossible-roll", "unknown-symbol", "limit"):
                raise MistakeError(objection(self.run, refusal)) from None
            with self._playing():
                raise
        except RulesError:
            with self._playing():
                raise

    @contextmanager
    def _playing(self) -> Iterator[None]:
        self.pending, self.fault, self.saved.over = None, None, False
        try:
            try:
                yield
            except (Refusal, Fault) as error:
                if not self.fight.pending:
                    raise
                self.fight.fail(error)
        except RulesError as error:
            self.pending, self.fault = None, error

    def _rewind(self) -> None:
        with self._playing():
            self.fight.rewind(len(self.saved.steps), self.run.encounter.rounds)
            self.repeat(self.fight, self.saved.steps[self.fight.moves :])
            self._checksums = Checksums(self.fight)
            self._sum_up()
            self._advance()

    def _advance(self, settled: Any = UNANSWERED) -> None:
        """Give people's answer, if there is one, and play on until they are needed again."""
        ahead = None
        while question := self.fight.pending:
            if question is not self._open:
                ahead = self.saved.ahead() if ahead is None else ahead
                if self._takes_prepared(question, ahead.get(self._cue(question), [])):
                    continue
            # Looking at a question must use up none of the round's work, or a replay could differ.
            with self.fight.looking():
                self._step.personal = self.saved.seats.asks(question)
                self._step.auto = self._auto == self.fight.period and settled is UNANSWERED
                if settled is UNANSWERED and self._step.personal and not self._step.auto:
                    settled = self._put(question)
            if self.pending:
                self._open = question
                return
            if self._step.personal:
                self.saved.begun = {}
            self._settle(question, settled)
            settled = UNANSWERED
        self.saved.over = True

    def _takes_prepared(self, question: Question, answers: list[Any]) -> bool:
        """Follow the script that the encounter came with, but for answers that people have made illegal."""
        step = self._step = Step(self._cue(question), "any", prepared=bool(answers))
        if not answers:
            return False
        if is_hand(written := answers.pop(0)):
            self._hand(replace(step, answer=written))
            return True
        try:
            settled = accept(written, question, step.cue)
        except RulesError as error:
            if not any(each.personal for each in self.saved.steps):
                raise
            self.left_out.append((len(self.story), error))
            return False
        self._settle(question, settled)
        return True

    def _put(self, whole: Question) -> Any:
        """Make `pending` what people are to be asked, or give the action whose choices are all made."""
        saved, hint = self.saved, None if whole.sort in ("roll", "chance") else _suggestion(whole)
        part: Question | None = whole
        try:
            saved.begun = extend(whole, saved.begun) if saved.begun and whole.sort == "action" else {}
            part = next_choice(whole, saved.begun, None if hint is None else whole.usual)
        except Refusal:
            saved.begun = {}  # The gm's hand, or a change of rules, has made it illegal.
        if part is None:
            return whole.accept(saved.begun)
        self.suggestion = hint if part is whole else _suggestion(part)
        self.pending = part
        return UNANSWERED


def _suggestion(question: Question) -> Any:
    try:
        question.accept(suggested := question.suggested)
    except Refusal:
        return None
    return suggested
