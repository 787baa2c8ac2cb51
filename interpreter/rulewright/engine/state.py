"""What a fight is made of, whether it is interpreted or compiled: its cast, its dice and its work."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal, NoReturn

from rulewright.engine.open_ground import OpenGround
from rulewright.engine.things import Combatant, Dose, Side, Thing
from rulewright.language.formatting import proper_name
from rulewright.language.limits import LONGEST_LIST, MOST_COMBATANTS, Refusal, deepen_stack
from rulewright.rules.model import Kind, Recipe
from rulewright.rules.scene import Hand, Scene
from rulewright.rules.terms import Term

#: Units of work that one round may do: this much, and so much more for each pair of combatants.
_FUEL, _FUEL_A_PAIR = 20_000_000, 250
EVENT_WORK, PASS_WORK, THING_WORK, CALL_WORK, HOLDING_WORK = 100, 10, 40, 5, 5


class Ended(Exception):
    """Unwinds the running events at an `end`."""


def overworked() -> NoReturn:
    hint = "look for loops within loops, or rules that set each other off"
    raise Refusal("runaway", "this goes past the limit on work within one round", hint)


class State:
    __slots__ = (
        *("_dice", "_spawned", "_whim_seed", "_whims", "by_id", "combatants", "encounter", "ended", "fuel"),
        *("ground", "random", "reason", "round", "scene", "sides", "winners"),
    )
    encounter: Thing
    ground: OpenGround

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._dice, self._whims = Random(0), Random(0)
        # Of Python's `random`, only `random()` is promised to stay the same from version to version.
        self.random = self._dice.random
        self.sides: list[Side] = []
        self.by_id: dict[str, Thing] = {}
        self.clear(0)
        deepen_stack()

    def reader(self, reading: Term) -> Callable[[Any], Any]:
        """One of the map's `readings`, as a function of its `self`."""
        raise NotImplementedError

    def make(self, recipe: Recipe, *given: Any) -> Thing:
        """A thing from one of the map's `recipes`."""
        raise NotImplementedError

    def blank(self, kind: Kind) -> Any:
        """A dose, or a thing of a declared kind, with nothing filled in."""
        raise NotImplementedError

    def perform(self, procedure: Hand, who: Thing) -> None:
        """Run one of the scene's `procedures`. Tactics answer its questions."""
        raise NotImplementedError

    def clear(self, seed: int) -> None:
        self._dice.seed(2 * (seed % 2**64))
        self._whim_seed: int | None = 2 * (seed % 2**64) + 1
        self._spawned: dict[str, int] = {}
        self.combatants: list[Combatant] = []
        self.winners: list[Side] = []
        self.round, self.ended, self.reason, self.fuel = 0, False, "", _FUEL

    def assemble(self, blank: Callable[[Kind], Any]) -> None:
        """Everybody exists before anybody's fields are filled in, so that they can name each other."""
        scene, ruleset = self.scene, self.scene.ruleset
        self.encounter, self.sides, self.by_id = blank(ruleset.encounter), [], {}
        self.encounter.id = self.encounter.name = "encounter"
        self.encounter.tactic = scene.encounter.tactic
        for listed in scene.sides:
            side = self.by_id[listed.id] = blank(ruleset.side)
            side.id, side.name, side.tactic, side.members = listed.id, listed.name, listed.recipe.tactic, []
            self.sides.append(side)
            for member in listed.members:
                who = self.by_id[member.id] = blank(ruleset.combatant)
                who.id, who.name, who.tactic, who.side = member.id, member.name, member.tactic, side
                side.members.append(who)
        self.combatants = [who for side in self.sides for who in side.members]
        self.refuel()
        if scene.arrange:
            scene.arrange(self)

    @property
    def winner(self) -> Side | None:
        return self.winners[0] if self.winners else None

    @property
    def outcome(self) -> Literal["won", "draw", "unfinished"]:
        return "won" if self.winners else "draw" if self.ended else "unfinished"

    def end(self, winners: list[Side | None], reason: str) -> NoReturn:
        self.winners = [side for side in dict.fromkeys(winners) if side is not None]
        self.ended, self.reason = True, reason
        raise Ended

    def refuel(self) -> None:
        self.fuel = _FUEL + _FUEL_A_PAIR * len(self.combatants) ** 2

    def spend(self, work: int) -> None:
        self.fuel -= work
        if self.fuel < 0:
            overworked()

    def whim(self, items: list[Any]) -> Any:
        """The `random` tactic's pick, from a stream of its own."""
        if self._whim_seed is not None:
            self._whims.seed(self._whim_seed)
            self._whim_seed = None
        return items[int(self._whims.random() * len(items))] if items else None

    def any_action(self, legal: list[tuple[str, Any]]) -> Any:
        """Its pick among copies of actions, each with its id: evenly among ids and a pass, then copies."""
        copies: dict[str, list[Any]] = {}
        for name, copy in legal:
            copies.setdefault(name, []).append(copy)
        if (alike := self.whim([*copies.values(), None])) is None:
            return None
        return self.whim(alike) if len(alike) > 1 else alike[0]

    @property
    def draws(self) -> tuple[Any, ...]:
        """How far both streams have come. Setting it puts them back."""
        return self._dice.getstate(), self._whim_seed, self._whims.getstate()

    @draws.setter
    def draws(self, draws: tuple[Any, ...]) -> None:
        dice, self._whim_seed, whims = draws
        self._dice.setstate(dice)
        self._whims.setstate(whims)

    def recruit(self, who: Combatant, recipe: Recipe, side: Side) -> Combatant:
        """Give a newcomer its id and its side. It is among the `combatants` only once it joins."""
        number = self._spawned.get(recipe.name, 0) + 1
        while f"{recipe.name}_{number}" in self.by_id:
            number += 1
        self._spawned[recipe.name] = number
        who.id, who.name = f"{recipe.name}_{number}", f"{recipe.title or proper_name(recipe.name)} {number}"
        who.side, who.tactic = side, side.tactic or recipe.tactic
        return who

    def join(self, who: Combatant) -> None:
        if len(self.combatants) >= MOST_COMBATANTS:
            raise Refusal("limit", f"this is past the limit of {MOST_COMBATANTS:,} combatants", "spawn fewer")
        self.ground.admit(who)
        self.fuel += _FUEL_A_PAIR * 2 * len(self.combatants)
        self.combatants = [*self.combatants, who]
        who.side.members = [*who.side.members, who]
        self.by_id = {**self.by_id, who.id: who}

    def give(self, who: Combatant | None, dose: Dose, source: Combatant | None, duration: int) -> None:
        """What a `gain` does, by its condition's `again`."""
        if who is None:
            message = f"there is nobody to gain `{dose.id}`"
            raise Refusal("read-from-none", message, "do not set `who` to none")
        dose.timed |= duration > 0
        if dose.timed and duration <= 0:
            return
        dose.bearer, dose.source, dose.duration = who, source, duration
        had, again = self.alike(who, dose), dose.condition.again
        if not had or again == "stack":
            if len(had) >= LONGEST_LIST:
                message = f"this is past the limit of {LONGEST_LIST:,} doses on one combatant"
                raise Refusal("limit", message, "give the condition a `duration`, or `again: refresh`")
            who.doses = (*who.doses, dose)
            self.fuel -= len(who.doses)
            self.relist(who, dose, (*had, dose))
        elif again == "extend":
            had[0].timed &= dose.timed
            had[0].duration = had[0].duration + duration if had[0].timed else 0
        elif again == "refresh" and (not dose.timed or (had[0].timed and duration >= had[0].duration)):
            for name in ("timed", *(field.slot for field in dose.kind.stored)):
                setattr(had[0], name, getattr(dose, name))

    def take(self, dose: Dose) -> None:
        who = dose.bearer
        who.doses = _less(who.doses, dose)
        self.fuel -= len(who.doses)
        self.relist(who, dose, _less(self.alike(who, dose), dose))

    def alike(self, who: Combatant, dose: Dose) -> tuple[Dose, ...]:
        """Someone's doses of the same condition."""
        raise NotImplementedError

    def relist(self, who: Combatant, dose: Dose, alike: tuple[Dose, ...]) -> None:
        """Note that those are now these."""
        raise NotImplementedError

    def hearing_loss(self, copies: Any, lost: Dose) -> list[tuple[Combatant, Thing]]:
        """The copies of a condition's rule that hear a dose's `lose`: it does, and not its siblings."""
        others = [pair for pair in copies if pair[0] is not lost.bearer]
        order = {who: place for place, who in enumerate(self.combatants)} if others else {}
        return sorted([*others, (lost.bearer, lost)], key=lambda pair: order.get(pair[0], 0))


def _less(doses: tuple[Dose, ...], gone: Dose) -> tuple[Dose, ...]:
    return () if doses == (gone,) else tuple([dose for dose in doses if dose is not gone])
