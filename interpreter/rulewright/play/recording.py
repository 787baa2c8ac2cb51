"""A fight and its steps: each is noted as it is taken, and they can be taken again."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from textwrap import wrap
from typing import Any, NamedTuple

from rulewright.encounters.encounter import Encounter
from rulewright.encounters.run import Run
from rulewright.encounters.script import Cue, Prompter, accept, cue_of
from rulewright.engine.bus import Listener
from rulewright.engine.checkpoints import RewindableFight
from rulewright.engine.faults import Fault
from rulewright.engine.fight import Fight
from rulewright.engine.questions import UNANSWERED, Answerer, Question
from rulewright.engine.things import Thing
from rulewright.language.limits import Refusal
from rulewright.play.checksums import LENGTH, Checksums
from rulewright.play.gm_commands import checked_hand, needs_reloading
from rulewright.play.saved_game import SavedGame, Step, as_written, heading_of, is_hand, order_of
from rulewright.play.survivors import Survivors
from rulewright.reports.story import Line, Story
from rulewright.source.diagnostics import RulesError, Span, fault
from rulewright.source.nodes import Node


class Difference(NamedTuple):
    """The first place at which a game no longer goes as it went when it was saved."""

    #: How many of the steps are still sound.
    steps: int
    #: The answer that now leads to something else, or else that can no longer be given.
    cue: Cue
    span: Span
    #: Why it cannot.
    error: RulesError | None = None


@dataclass
class _Transcript:
    lines: list[Line] = field(default_factory=list)


#: Whoever gave it, an answer with an answerer is spelled out for the record.
_RECORDED = Answerer()


class Recording(Listener):
    #: The step that the pending question will be, but for its answer.
    _step: Step

    def __init__(self, saved: SavedGame, encounter: Encounter) -> None:
        self.saved, self.resumed = saved, any(encounter.script.values())
        self.difference: Difference | None = None
        #: Whether the script that it is resumed from has yet to be followed to its end.
        self._answers_left = self.resumed

    @property
    def story(self) -> list[Line]:
        return self._transcript.lines

    def replay(self, fight: Fight) -> None:
        """Bring another fight of these rules to the pending question, for whatever listens to it."""
        fight.start(self.run.seed, self.run.encounter.rounds)
        self.repeat(fight, self.saved.steps)

    def answered(self, who: Thing | None, name: str, answer: Any, by: object) -> None:
        if self.fight.moves > len(self.saved.steps):
            self.saved.steps.append(replace(self._step, answer=answer))

    def _begin(self, encounter: Encounter) -> None:
        encounter.scene.expectations = []
        self.run, self._transcript = Run(encounter, self.saved.seed, scripted=False), _Transcript()
        self.fight = self.run.fight = RewindableFight(encounter.scene)
        self.survivors = Survivors(self.run)
        self.fight.followers += [self._transcript, self.survivors, Story(self.run, self.story.append)]
        self.run.subscribe(self)
        self._checksums = Checksums(self.fight)
        self.fight.start(self.run.seed, encounter.rounds)

    def _resume_strictly(self, encounter: Encounter) -> None:
        """A script is filed by cue, so only playing it shows the order of its steps."""
        fight, steps, prompter = self.fight, self.saved.steps, Prompter(encounter.script, self.fight)
        written = as_written(encounter.script, encounter.tree.section("script"))
        before = 0
        try:
            while (question := fight.pending) and any(prompter.left.values()):
                left, before = prompter.left.get(cue := self._cue(question), deque()), len(steps)
                if left and not isinstance(hand := left[0], Node):
                    steps.append(Step(cue, written[cue][-len(left)], personal=True, hand=hand))
                # A last `any` shows how far the game had come.
                asked = bool(left) and self.saved.seats.asks(question)
                self._step = Step(
                    cue, "any", asked, asked and getattr(left[0], "text", "") == "any", marked=len(left) == 1
                )
                fight.consult([prompter])
            prompter.check_all_used()
        except RulesError:
            self._answers_left = len(steps) == before or any(prompter.left.values())
            raise

    def _resume(self, encounter: Encounter) -> None:
        """Follow a script as far as people's answers still fit. The computer gives its own afresh."""
        steps, written = self.saved.steps, encounter.tree.section("play").section("checksums")
        script = as_written(encounter.script, encounter.tree.section("script"))
        checksums = {heading: wrap(written.text(heading), LENGTH) for heading in written.values}
        while (question := self.fight.pending) and any(script.values()):
            cue, error = self._cue(question), None
            node: Any = script[cue].pop(0) if script.get(cue) else None
            asked = self.saved.seats.asks(question)
            self._step, settled = Step(cue, "any", asked and bool(node)), UNANSWERED
            try:
                settled = accept(node, question, cue) if node and not is_hand(node) else settled
            except Fault:
                raise
            except RulesError as illegal:
                error = illegal
                self.difference = self.difference or Difference(len(steps), cue, node.span, error)
            if asked and self.difference and (error or not node):
                return
            self._answers_left = any(script.values())
            if is_hand(node):
                steps.append(Step(cue, node, personal=True))
                self.repeat(self.fight, steps[-1:])
                self._sum_up()
            else:
                self._settle(question, settled)
            was = checksums.get(heading_of(cue[0]))
            if was and was.pop(0) != steps[-1].checksum and not self.difference:
                self.difference = Difference(len(steps), cue, (node or written).span)
        if not self.difference and (unused := next((each for each in script.items() if each[1]), None)):
            cue, (node, *_) = unused
            error = fault(node.span, "unused-answer", "this answer is never asked for")
            before = sum(order_of(step.cue[0]) < order_of(cue[0]) for step in steps)
            self.difference = Difference(before, cue, node.span, error)

    def _settle(self, question: Question, settled: Any) -> None:
        """From format 2, what is left to the computer is kept too, so that new tactics do not change it."""
        if settled is UNANSWERED and self.run.encounter.format > 1:
            with suppress(Refusal):
                settled = question.accept(question.suggested)
        self.fight.answer(settled, _RECORDED)
        self._sum_up()

    def _sum_up(self) -> None:
        if self.saved.steps and self.run.encounter.format > 1:
            checksum, last = self._checksums.take(), self.saved.steps[-1]
            last.checksum = last.checksum or checksum

    def repeat(self, fight: Fight, steps: list[Step]) -> None:
        """Take these steps again, in a fight that has come to the first of them."""
        for step in steps:
            assert fight.pending
            if is_hand(step.answer):
                step.hand = step.hand or checked_hand(step.answer, self.run.encounter)
                fight.intervene(step.hand)
            else:
                fight.answer(
                    UNANSWERED if step.answer == "any" else fight.pending.accept(step.answer), _RECORDED
                )

    def _hand(self, step: Step) -> None:
        steps = self.saved.steps
        steps.append(step)
        if needs_reloading(step.answer, self.run.encounter):
            encounter = self.saved.load()
            for each in steps:
                each.hand = None
            self._begin(encounter)
            self.repeat(self.fight, steps[:-1])
            if steps[:-1]:
                self._checksums.take()
        self.repeat(self.fight, [step])
        self._sum_up()

    def _cue(self, question: Question) -> Cue:
        return cue_of(self.fight, question.who, question.name)
