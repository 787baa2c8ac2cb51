"""One fight: its rounds, and how it waits at each question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from rulewright.engine import events, fields, setup
from rulewright.engine.bus import Bus, Parts, Steps
from rulewright.engine.costs import Uses
from rulewright.engine.effects import Activation
from rulewright.engine.expressions import PARTS, Evaluator, Probe
from rulewright.engine.faults import Fault
from rulewright.engine.holdings import Holdings
from rulewright.engine.open_ground import OpenGround
from rulewright.engine.questions import UNANSWERED, Answer, Answerer, Intervention, Question
from rulewright.engine.state import Ended
from rulewright.engine.things import Names, Thing
from rulewright.engine.triggers import subscribe_rules
from rulewright.language.limits import Refusal, within_the_stack
from rulewright.language.symbols import Counts
from rulewright.rules.effects import Effect
from rulewright.rules.model import Entry, Event, Field, Kind, Recipe
from rulewright.rules.scene import Hand, Scene
from rulewright.rules.terms import SELF, Term
from rulewright.source.diagnostics import Span


class Fight(Holdings):
    """Subscribe to its `bus`, and `start` it. Then `answer` or `intervene` while a question is `pending`.

    A fault in the rules raises `RulesError`. After `reset` it can be started again, sooner than a new one.
    """

    def __init__(self, scene: Scene, remembered: Iterable[Event] | None = None) -> None:
        """`remembered` are the events that `history` keeps; by default, those that the scene asks about."""
        super().__init__(scene)
        self._remembered = list(scene.histories() if remembered is None else remembered)
        self.evaluator = Evaluator(self)
        self._probe = Probe(self.evaluator)
        self.field_orders: dict[Recipe, tuple[list[Field], list[Field]]] = {}
        if scene.map:
            # Only a map pays for importing the geometry libraries.
            from rulewright.engine.battlefield import Battlefield

            self.ground = Battlefield(self, scene.map)
        else:
            self.ground = OpenGround(self)
        self.reset()

    def reset(self) -> None:
        """Drop the fight so far, and every listener."""
        self.clear(0)
        self.pending: Question | None = None
        #: `opening`, the number of the round, or `closing`.
        self.period: str | int = "opening"
        self.options: dict[Field, Any] = {}
        #: The id of whoever's fields are being filled in; and of each id, how many things were made for whom.
        self.outfitting, self.serials = "", dict[str, dict[str, int]]()
        self.bus, self.history, self.uses = Bus(), events.History(self._remembered), Uses(self.scene.ruleset)
        self.bus.subscribe(self.history)
        self.bus.subscribe(self.uses)
        subscribe_rules(self)

    def start(self, seed: int, rounds: int) -> None:
        self.clear(seed)
        self._steps = self._play(rounds)
        self._advance(lambda: next(self._steps))

    def answer(self, settled: Any = UNANSWERED, by: Answerer | None = None) -> None:
        """Go on with what `pending.accept` gave. Without an answer, tactics or the seed decide."""
        self._advance(lambda: self._steps.send(Answer(settled, None if settled is UNANSWERED else by)))

    def intervene(self, hand: Hand) -> None:
        """Run the gm's hand as if the pending question had not been put yet. A half-made plan is lost."""
        self._advance(lambda: self._steps.throw(Intervention(hand)))

    def consult(self, answerers: Sequence[Answerer]) -> None:
        """Put the pending question to each of these in turn, and then to tactics."""
        question = self.pending
        assert question
        asked = [each for each in answerers if each.follows_up or not question.part_of]
        try:
            if hand := next(filter(None, (each.hand(question) for each in asked)), None):
                return self.intervene(hand)
            for each in asked:
                if (settled := each.answer(question)) is not UNANSWERED:
                    return self.answer(settled, each)
        except (Refusal, Fault) as error:
            return self._advance(partial(self._steps.throw, error))  # On its way out it learns its place.
        return self.answer()

    def run(self, seed: int, rounds: int, answerers: Sequence[Answerer] = ()) -> None:
        """Play to the end."""
        self.start(seed, rounds)
        while self.pending:
            self.consult(answerers)

    def _advance(self, resume: Callable[[], Question]) -> None:
        self.pending = None
        with within_the_stack(self.scene.encounter.span), suppress(StopIteration):
            self.pending = resume()

    def _play(self, rounds: int) -> Steps[None]:
        try:
            setup.set_up(self)
        except Refusal as refusal:
            raise self.fault(refusal, self.scene.encounter.span) from None
        yield from self._root("opening")
        yield from self._rounds(rounds)

    def _rounds(self, rounds: int) -> Steps[None]:
        while self.round < rounds and not self.ended:
            self.round = self.period = self.round + 1
            yield from self._root("round")
        self.period = "closing"
        yield from self._root("closing")

    def _root(self, name: str) -> Steps[None]:
        self.refuel()
        try:
            for phase in (each for each in self.scene.ruleset.roots if each.name == name):
                yield from events.run_phase(self, phase, {})
        except Ended:
            self.bus.running = None

    def run_effects(
        self, effects: list[Effect], within: Entry | None, names: Names, spared: tuple[object, ...] = ()
    ) -> Steps[None]:
        return Activation(self, within, names, spared).run(effects)

    def one_by_one(self, items: list[Any]) -> Iterable[Any]:
        """Every `for` takes its items from this."""
        return items

    def evaluate(
        self, term: Term, names: Names, within: Entry | None = None, parts: Parts | None = None
    ) -> Any:
        """The value of each part is added to `parts`, if that is given."""
        try:
            if parts is None:
                return self.evaluator[term](names)
            names[PARTS] = parts
            return self._probe[term](names)
        except Fault as fault:
            raise fault.leaving(within) from None

    def read(self, field: Field, thing: Thing, base: bool = False) -> Any:
        return fields.read(self, field, thing, base)

    def reader(self, reading: Term) -> Callable[[Any], Any]:
        return lambda thing: self.evaluate(reading, {SELF: thing})

    def make(self, recipe: Recipe, *given: Any) -> Thing:
        return setup.make(self, recipe, given)

    def blank(self, kind: Kind) -> Any:
        return setup.blank(self, kind)

    def perform(self, procedure: Hand, who: Thing) -> None:
        self.refuel()
        self._steps = self.run_effects(procedure.effects, None, {SELF: who})
        with suppress(Ended):
            self._advance(lambda: next(self._steps))
            while self.pending:
                self.answer()
        self.bus.running = None

    def throw(self, dice: Any) -> Any:
        """Roll dice that have no name."""
        symbols = self.scene.ruleset.dice
        result = symbols.roll(dice, self.random) if isinstance(dice, Counts) else dice.roll(self.random)
        self.bus.publish("threw", dice, result)
        return result

    def fault(self, error: Refusal | Fault, span: Span) -> Fault:
        return error.at(span) if isinstance(error, Fault) else Fault(error, span, self.round)

    @contextmanager
    def looking(self) -> Iterator[None]:
        """For reading things from outside the rules, which must use up none of the round's work."""
        fuel = self.fuel
        self.refuel()
        try:
            with within_the_stack(self.scene.encounter.span):
                yield
        finally:
            self.fuel = fuel

    def value(self, query: Term, of: Thing | None = None, parts: Parts | None = None) -> Any:
        """Work out an expression from outside the rules, perhaps on a `self`."""
        with self.looking():
            return self.evaluate(query, {SELF: of}, None, parts)
