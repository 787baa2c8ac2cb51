"""A day as a job: its fights in turn, and what is counted of each."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from time import thread_time
from typing import Any, NamedTuple

from rulewright.analysis.measuring import itinerary
from rulewright.analysis.measuring.arms import measure_terms, side_in
from rulewright.analysis.measuring.asking import PlanError
from rulewright.analysis.measuring.batches import grain_of, seed_of
from rulewright.analysis.measuring.carrying import Carrier, Followers
from rulewright.analysis.measuring.jobs import Snapshot, SnapshotFiles
from rulewright.analysis.measuring.totals import GRAIN, ArmTotals, Failure, Figure, Figures, Sums, Totals
from rulewright.compiler.program import compile_fight
from rulewright.compiler.runtime import CompiledFight, Queries
from rulewright.encounters.encounter import Changes, Encounter
from rulewright.encounters.lasting import lasting_fields, survives
from rulewright.engine.state import State
from rulewright.engine.things import Combatant
from rulewright.rules.model import Condition, Recipe
from rulewright.rules.reachability import Reach
from rulewright.rules.scene import Hand
from rulewright.rules.terms import Term
from rulewright.rules.types import BOOL, INT, NUMBER, ListOf, MapOf
from rulewright.source.diagnostics import RulesError

#: Each fight of a day has its own stretch of seeds. The first has those that `simulate` gives it.
MOST_FIGHTS, _SEEDS_A_FIGHT = 100, 2**57
#: Among the amounts, how many the side has.
HEADCOUNT = "members"
#: By each member's id, its value of each of a leg's `amounts`.
_Amounts = dict[str, list[Any]]


class _Ending(NamedTuple):
    ended: State
    survivors: list[Combatant]
    figures: dict[Figure, int]


class Leg:
    """One fight of a day, with what follows it."""

    def __init__(
        self,
        encounter: Encounter,
        side: str,
        settling: Hand,
        rest: itinerary.Rest | None,
        earlier: "Leg | None",
    ) -> None:
        self.encounter, self.side, self._settling, self._rest = (
            encounter,
            side_in(encounter, side),
            settling,
            rest,
        )
        self.measures: dict[str, Term] = {}
        report, self._procedures = encounter.ruleset.report, [settling, *([rest.procedure] if rest else [])]
        self._carrier: Carrier | None = None
        if earlier:
            self._carrier = Carrier(earlier.encounter, earlier.reach, encounter, side, earlier._carrier)
        scene = self._carrier.scene(()) if self._carrier else encounter.scene
        roots = [
            *scene.recipes,
            *scene.queries,
            *(effect for each in self._procedures for effect in each.effects),
        ]
        self.reach: Reach = Reach(encounter.ruleset, *encounter.ruleset.options.values(), *roots, told=False)
        self.states = report.states
        #: The fields that show how worn the side is.
        self.amounts = [
            field
            for field in lasting_fields(encounter)
            if field in self.reach.changed and field is not report.position and _is_an_amount(field.type)
        ]
        self._fights: dict[Followers, CompiledFight] = {}
        self._arrival: _Amounts = {}

    def play(self, seed: int, earlier: _Ending | None) -> _Ending:
        followers: Followers = ()
        if self._carrier and earlier:
            side: Any = earlier.ended.by_id[self.side.id]
            followers = self._carrier.arrive(side, earlier.survivors, earlier.ended.by_id)
        if followers not in self._fights:
            self._fights[followers] = self._compiled(followers)
        return self._fights[followers].play(seed, self.encounter.rounds, self._observe)

    def _compiled(self, followers: Followers) -> CompiledFight:
        scene = self._carrier.scene(followers) if self._carrier else self.encounter.scene
        asked = [self.encounter.ruleset.report.survives, *self.states.values(), *self.measures.values()]
        fight = compile_fight(
            replace(scene, procedures=self._procedures), [*filter(None, asked), *scene.queries]
        )
        opening = fight.code["opening"]

        def begin() -> None:
            self._arrival = self._amounts(self._members(fight))
            opening()

        fight.code["opening"] = begin
        return fight

    def _members(self, fight: Any) -> list[Combatant]:
        return list(fight.by_id[self.side.id].members)

    def _amounts(self, members: Sequence[Combatant]) -> _Amounts:
        return {who.id: [_amount(getattr(who, each.slot)) for each in self.amounts] for who in members}

    def _totals(self, when: str, amounts: _Amounts) -> dict[Figure, int]:
        totals = zip(self.amounts, map(sum, zip(*amounts.values(), strict=True)), strict=False)
        figures = {Figure(when, detail=field.name): round(total * GRAIN) for field, total in totals}
        return figures | {Figure(when, detail=HEADCOUNT): len(amounts) * GRAIN}

    def _changes(self, amounts: _Amounts) -> dict[Figure, int]:
        """A total also falls when somebody is lost, which says nothing of that field."""
        return {
            Figure("changed", detail=field.name): 1
            for key, now in amounts.items()
            for field, old, new in zip(self.amounts, self._arrival.get(key, now), now, strict=True)
            if old != new
        }

    def _observe(self, ended: State, ask: Queries) -> _Ending:
        side, members, winners = ended.by_id[self.side.id], self._members(ended), ended.winners
        figures = {Figure("reached"): 1, Figure("unfinished"): not ended.ended, Figure("rounds"): ended.round}
        for text, term in self.measures.items():
            figures[Figure("measure", detail=text)] = round(ask[term](None) * grain_of(term))

        def left(among: list[Combatant]) -> list[Combatant]:
            ended.winners = winners  # A procedure may have set off an `end` of its own.
            return [who for who in among if survives(who, ended, lambda test, each: ask[test](each))]

        for who in members if self._settling.effects else ():
            ended.perform(self._settling, who)
        survivors = left(members)
        figures[Figure("losses")] = len(members) - len(survivors)
        figures |= self._totals("arrives", self._arrival) | self._changes(self._amounts(members))
        if side not in winners or not survivors:
            return _Ending(ended, [], figures | self._totals("falls", self._arrival))
        figures |= {Figure("wins"): 1} | self._totals("leaves", self._amounts(survivors))
        for who in survivors:
            figures[Figure("present", member=who.id)] = 1
            for name, test in self.states.items():
                figures[Figure("state", member=who.id, detail=name)] = ask[test](who)
        if self._rest:
            for each in survivors if self._rest.each else [side]:
                ended.perform(self._rest.procedure, each)
            survivors = left(survivors + self._members(ended)[len(members) :])
            figures |= self._changes(self._amounts(survivors))
        return _Ending(ended, survivors, figures)


def _is_an_amount(type_: object) -> bool:
    return (
        type_ in (INT, NUMBER, BOOL)
        or isinstance(type_, ListOf)
        or (isinstance(type_, MapOf) and type_.value in (INT, NUMBER))
    )


def _amount(value: Any) -> Any:
    return len(value) if type(value) is list else sum(value.values()) if type(value) is dict else value


@dataclass
class DayJob:
    #: The names of the encounters. Each has a place in the totals, as an arm has.
    arms: list[str]
    changes: Changes
    side: str
    #: What follows each fight but the last.
    between: list[str]
    measures: Sequence[str]
    snapshot: Snapshot
    seed: int = 0

    @cached_property
    def legs(self) -> list[Leg]:
        files, legs = SnapshotFiles(self.snapshot), list[Leg]()
        trees, settings = itinerary.read_fights(self.arms, files), self.changes.settings
        placed = {each for tree in trees[1:] for each in itinerary.settings_for(tree, settings)}
        for tree, between in zip(trees, [*self.between, itinerary.NOTHING], strict=True):
            held = legs[-1].reach.held if legs else ()
            brought = sorted(each.name for each in held if isinstance(each, Recipe | Condition))
            changes = replace(self.changes, mentions=(*self.measures, between, *brought))
            if legs:
                encounter = itinerary.following(legs[-1].encounter, tree, self.side, changes, files)
                _check_nobody_is_missing(legs[-1], encounter)
            else:
                # A setting that fits no fight at all is left in, to be refused.
                own = itinerary.settings_for(tree, settings)
                kept = tuple(each for each in settings if each in own or each not in placed)
                encounter = itinerary.checked(tree, replace(changes, settings=kept), files)
            procedures = itinerary.settling(encounter, files), itinerary.rest(between, encounter)
            legs.append(Leg(encounter, self.side, *procedures, legs[-1] if legs else None))
        for leg, terms in zip(
            legs, measure_terms(self.measures, [leg.encounter for leg in legs], []), strict=True
        ):
            leg.measures = terms
        return legs

    def play(self, runs: range) -> Totals:
        legs, began, failure = self.legs, thread_time(), None
        seen: list[dict[Figure, Counter[int]]] = [defaultdict(Counter) for _ in legs]
        try:
            for run in runs:
                ending = None
                for place, leg in enumerate(legs):
                    ending = leg.play(seed_of(self.seed, run) + place * _SEEDS_A_FIGHT, ending)
                    for figure, value in ending.figures.items():
                        seen[place][figure][value] += 1
                    if Figure("wins") not in ending.figures:
                        break
        except RulesError as error:
            failure = Failure(run, place, error.diagnostics)
        arms = [
            ArmTotals(Figures({figure: Sums.of(times) for figure, times in each.items()})) for each in seen
        ]
        return Totals(arms, len(runs), failure, thread_time() - began)

    def __getstate__(self) -> dict[str, object]:
        """Compiled code does not travel: each process makes its own."""
        return {name: value for name, value in vars(self).items() if name != "legs"}


def _check_nobody_is_missing(earlier: Leg, later: Encounter) -> None:
    there = {each.id for each in side_in(later, earlier.side.id).members}
    if missing := [each.id for each in earlier.side.members if each.id not in there]:
        raise PlanError(
            f"{later.name} has no `{missing[0]}`, who comes from the fight before: mend its `count`"
        )
