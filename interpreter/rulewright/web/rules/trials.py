"""A file as it stands in the editor, tried out: its words, a sample fight, its odds and its tests."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.analysis.lint.discovery import Neighbourhood
from rulewright.analysis.lint.linter import Linter
from rulewright.analysis.measuring import questions
from rulewright.analysis.measuring.asking import Effort, MeasuringError, Progress
from rulewright.analysis.measuring.jobs import Snapshot
from rulewright.analysis.testing.coverage import Coverage
from rulewright.analysis.testing.suite import TestResult, run_test
from rulewright.analysis.why.samples import first_firing, parts_of, rules_of
from rulewright.analysis.why.tries import Tries
from rulewright.encounters.encounter import Changes, Encounter, check_encounter, load_encounter
from rulewright.encounters.includes import read_encounter
from rulewright.encounters.run import Run
from rulewright.engine.bus import Listener
from rulewright.engine.things import Combatant
from rulewright.reports.book.sources import amending_layers
from rulewright.reports.book.writing import book_of, book_page
from rulewright.reports.measuring import answers
from rulewright.reports.parts import Report
from rulewright.reports.reasons import tally, tries_data
from rulewright.reports.story import Line, Story, outcome
from rulewright.rules.checker.scope import Context
from rulewright.rules.file_kinds import sort_of
from rulewright.rules.loading import load_ruleset
from rulewright.rules.model import Modifier, Rule
from rulewright.rules.on_demand import OnDemand
from rulewright.rules.resolution import Finder
from rulewright.rules.terrain_layer import TERRAIN
from rulewright.rules.types import INT
from rulewright.source import editing, shipped
from rulewright.source.diagnostics import Diagnostic, Findings, RulesError
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Scalar, loose_scalar
from rulewright.starters import copies, examples
from rulewright.web import background, folder

#: Stands in where a game has no encounter yet. It is never written.
STARTER = "a first fight.yaml"
_MOST_SEEDS, _SECONDS_EACH, _MOST_SEARCHED = 30, 0.7, 6
_MOST_LINES, _MOST_VERDICTS, _MOST_EXPLAINED = 1500, 12, 12
_VALUES = re.compile(r"^((?:`[^`]*`|[^`(;])*).*", re.DOTALL)
_ODDS = Effort(runs=2000, seed=1, jobs=1)


class Draft:
    """A file with its unsaved text, checked. Raises `RulesError` if it has errors."""

    def __init__(self, path: Path, text: str) -> None:
        game = shipped.home_of(path)
        self.path, self._texts = path, {} if game else {path: text}
        self.is_encounter = sort_of(self.files().read(path)) == "encounter"
        self.context = context = self._shipped(game) if game else self._checked()
        self.amends = any(path in layer.files for layer in amending_layers(context.stack))
        self._game = next(
            (each.path for each in context.stack.layers if each.path and each.path != TERRAIN), path
        )

    def _checked(self) -> Context:
        context = Linter(files := self.files(), [self.path], on_demand=True).check(self.path)
        files.findings.raise_errors()
        assert context
        return context

    def _shipped(self, game: str) -> Context:
        """Loaded, which is far quicker than being linted."""
        if self.is_encounter:
            return load_encounter(str(self.path), Changes(on_demand=True, played=False)).context
        return load_ruleset(shipped.name_of(self.path) or game, mentions=[])

    def files(self) -> Files:
        return Files(Findings(), self._texts)

    def snapshot(self) -> Snapshot:
        return Snapshot(texts=dict(self._texts))

    def encounters(self) -> dict[str, str]:
        """Those of its game that it can be tried in, with their titles: the user's own, then the smallest."""
        if self.is_encounter:
            wholes = Neighbourhood(self.files(), [self.path]).wholes(self.path)
            return {folder.name_of(each): each.stem for each in wholes}
        found = {
            each.name: each.title
            for each in folder.listing()
            if each.sort == "encounter" and self._is_of_its_game(each.name)
        }
        game = shipped.home_of(self._game)
        shown = [each for each in folder.examples() if each.game == game and each.sort == "encounter"]
        shown.sort(key=lambda each: folder.path_of(each.name).stat().st_size)
        if self.amends or shipped.is_shipped(self.path):
            found |= {each.name: each.title for each in shown}
        return found or {STARTER: "Two plain figures"}

    def _is_of_its_game(self, name: str) -> bool:
        with suppress(RulesError):
            base = read_encounter(self.files(), loose_scalar("the workbench", name)).get("ruleset")
            if isinstance(base, Scalar):
                finder = Finder(self.files(), outline=OnDemand().outline)
                finder.ruleset(base)
                return any(layer.is_at(self._game) for layer in finder.layers)
        return False

    def load(self, name: str) -> tuple[Encounter, Changes]:
        """The encounter with this file in it, and the changes that put it there."""
        if name == STARTER:
            base = examples.Base(self.context, [self._game])
            self._texts[real_path(Path(name))] = examples.bare_encounter(base, Path(name))
        changes = Changes(scripted=False, on_demand=True)
        try:
            encounter = load_encounter(name, changes, self.files())
            if not self.amends or parts_of(encounter.context, self.path):
                return encounter, changes
        except RulesError:
            if not self.amends:
                raise
        whole = next(layer for layer in self.context.stack.layers if self.path in layer.files)
        changes = replace(changes, house_rules=(folder.name_of(whole.path or self.path),))
        return load_encounter(name, changes, self.files()), changes

    def rules(self, context: Context) -> list[Rule]:
        """Its own. An encounter's are those of its house rules and its catalog."""
        paths = [layer.path for layer in amending_layers(context.stack) if self.is_encounter and layer.path]
        found = [rule for path in (self.path, *paths) for rule in rules_of(context, path)]
        found += [rule for rule in context.ruleset.rules if rule.span.source.path == self.path]
        return list(dict.fromkeys(found))


def words(path: Path, text: str) -> str:
    """A page: the players' handout with every step, or the rulebook of a whole game."""
    draft = Draft(path, text)
    changes = draft.amends or draft.is_encounter
    return book_page(book_of(draft.context, changes, mechanics=changes)[0])


def choices(path: Path, text: str) -> tuple[dict[str, str], list[str]]:
    """The encounters to try it in, and its rules."""
    draft = Draft(path, text)
    return draft.encounters(), list(dict.fromkeys(rule.path for rule in draft.rules(draft.context)))


@dataclass
class Sample:
    encounter: str
    title: str
    seed: int
    #: How many fights were played to find this one.
    searched: int
    #: Each line's level, sort and text, and whether the rules in question told it.
    story: list[tuple[int, str, str, bool]] = field(default_factory=list)
    fired: bool = False
    #: What `why --json` gives for each rule, with a `tally`, and with its `tries` in groups.
    reasons: list[dict[str, Any]] = field(default_factory=list)
    faults: tuple[Diagnostic, ...] = ()


class _Marks(Listener):
    """Marks in the story where the rules stepped in. A modifier, which is read all the time, once a round."""

    def __init__(self, run: Run, rules: list[Rule], sample: Sample) -> None:
        self._fight, self._rules, self._sample = run.fight, set(rules), sample
        self._applied: set[object] = set()
        self._level = 0
        Story(run, self._told)
        run.subscribe(self)

    def _told(self, line: Line) -> None:
        self._level = line.level
        self._sample.story.append((line.level, line.sort, line.text, line.by in self._rules))

    def fired(self, rule: Rule, who: Combatant | None) -> None:
        if rule in self._rules:
            self._sample.fired = True
            verb = "applies" if isinstance(rule, Modifier) else "fires"
            self._sample.story.append((max(1, self._level), "mark", f"{rule.path} {verb}", True))

    def applied(self, modifier: Modifier) -> None:
        if (modifier, self._fight.period) not in self._applied:
            self._applied.add((modifier, self._fight.period))
            self.fired(modifier, None)


def sample(path: Path, text: str, names: list[str], rule: str, first_seed: int) -> Sample:
    """A fight in which the rule fires, in one of these encounters; failing that, one in which it does not."""
    draft, seeds = Draft(path, text), range(first_seed, first_seed + _MOST_SEEDS)
    tried, errors, searched = [], [], 0
    for name in names[:_MOST_SEARCHED]:
        try:
            encounter = draft.load(name)[0]
        except RulesError as error:
            errors.append(error)
            continue
        rules = [each for each in draft.rules(encounter.context) if rule in ("", each.path)]
        seed, played = first_firing(encounter, rules, seeds, _SECONDS_EACH) if rules else (first_seed, 1)
        searched += played
        tried.append((name, encounter, rules))
        if seed is not None:
            return _played(*tried[-1], seed, searched)
    if not tried:
        raise errors[0]
    return _played(*tried[0], first_seed, searched)


def _played(name: str, encounter: Encounter, rules: list[Rule], seed: int, searched: int) -> Sample:
    run, found = Run(encounter, seed), Sample(name, encounter.name, seed, searched)
    _Marks(run, rules, found)
    tries = Tries(run, rules[:_MOST_EXPLAINED])
    try:
        found.story.append((0, "round", outcome(run.play()), False))
    except RulesError as error:
        found.faults = error.diagnostics
    if len(found.story) > _MOST_LINES:
        found.story[_MOST_LINES:-1] = [(0, "dice", "The rest is left out here.", False)]
    if hasattr(run.fight, "encounter"):
        tries.conclude()
        for (rule, every), told in zip(tries.tries.items(), tries_data(tries, None), strict=True):
            found.reasons.append(told | {"tally": tally(rule, every), "tries": _alike(told["tries"])})
    return found


def _alike(tries: list[dict[str, Any]]) -> dict[str, list[dict[str, Any]]]:
    """By their outcome, without the values that follow it in brackets."""
    groups = defaultdict(list)
    for each in tries:
        groups[_VALUES.sub(r"\1", each["outcome"]).strip()].append(each)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1]))[:_MOST_VERDICTS])


def odds(path: Path, text: str, name: str) -> Iterator[tuple[float, Report]]:
    """How far it has come, and the report so far. A house rule is compared with doing without it."""
    draft = Draft(path, text)
    changes = draft.load(name)[1]
    if draft.amends and not changes.house_rules:
        changes = Changes(without=(folder.name_of(path),))

    def watch(progress: Progress) -> None:
        if data := progress.so_far():
            background.tell((progress.done / progress.total, answers.report(data)))

    try:
        data = questions.compare(name, changes, _ODDS, watch=watch, files=draft.snapshot())
    except MeasuringError as error:
        # There is nothing to compare with where the file is the game itself, or comes in through another.
        if changes.house_rules or error.replay:
            raise
        data = questions.simulate(name, Changes(), _ODDS, watch=watch, files=draft.snapshot())
    yield 1, answers.report(data)


class Untested(NamedTuple):
    rules: list[str]


def tests(path: Path, text: str) -> Iterator[TestResult | Untested]:
    """Each encounter with `expect` that plays by this file; and last, its rules that fired in none."""
    draft, coverage = Draft(path, text), Coverage()
    names = [each.name for each in folder.listing() if each.sort == "encounter"]
    if game := shipped.home_of(path):
        proofs = shipped.encounters(game).items()
        names += [
            f"{game}/{stem}" for stem, at in proofs if not draft.amends or path.stem in draft.files().text(at)
        ]
    for name in draft.encounters() if draft.is_encounter else names:
        if draft.is_encounter or _plays_by(draft, name):
            test = run_test(name, files=draft.files())
            coverage.update(test.coverage)
            yield from [replace(test, coverage=Coverage())] if test.result != "skipped" else []
    fired = {each.name for each in coverage.fired}
    yield Untested([rule.path for rule in draft.rules(draft.context) if rule.path not in fired])


def _plays_by(draft: Draft, name: str) -> bool:
    files = draft.files()
    with suppress(RulesError):
        if read_encounter(files, loose_scalar("the workbench", name)).get("expect"):
            checked = check_encounter(files, name, Changes(scripted=False, on_demand=True))
            return bool(parts_of(checked.context, draft.path))
    return False


def as_a_test(path: Path, text: str, name: str, seed: int, new: Path) -> str:
    """An encounter that plays this fight again, and expects it to end as it did."""
    draft = Draft(path, text)
    encounter, changes = draft.load(name)
    run = Run(encounter, seed).play()
    fight, numbers = run.fight, [each for each in encounter.ruleset.report.fields if each.type is INT]
    expected = [f"winner == {fight.winners[0].id if fight.winners else 'none'}", f"round == {fight.round}"]
    cast = [who for who in fight.combatants if who.id in encounter.context.cast]
    expected += [f"{who.id}.{each.name} == {who[each.name]}" for each in numbers[:1] for who in cast]
    copy = draft.files().text(Path(name)) if name == STARTER else copies.copy_encounter(name, new)[new]
    for house_rule in changes.house_rules:
        copy = editing.append(copy, ("house_rules",), house_rule)
    for key, value in (("seed", seed), ("expect", expected)):
        copy = editing.put(editing.drop(copy, ("script",)), (key,), value)
    return copy
