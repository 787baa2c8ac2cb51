"""Each question that the screen asks: its words, and a form that gives the call."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nicegui import ui

from rulewright.analysis.measuring.asking import PlanError
from rulewright.analysis.measuring.day import day
from rulewright.analysis.measuring.questions import compare, simulate
from rulewright.analysis.measuring.target import target
from rulewright.analysis.tuning.budgets import BUDGET_IN_A_COMPARISON, USUAL_BUDGET
from rulewright.analysis.tuning.sharp import compare_tuned
from rulewright.analysis.tuning.tune import tune
from rulewright.analysis.tuning.worth import worth
from rulewright.encounters.encounter import UNCHANGED
from rulewright.reports.tuning import tuned as tuned_report
from rulewright.reports.tuning import worth as worth_report
from rulewright.web import folder
from rulewright.web.encounters.sheet import Sheet
from rulewright.web.measure import forms
from rulewright.web.measure.work import Question, with_spreadsheet, with_tactic

Ask = Callable[[], Question]
_of_figures = partial(Question, extras=with_spreadsheet)


class Subject(NamedTuple):
    name: str
    sheet: Sheet
    #: Every encounter, the user's first.
    encounters: list[folder.Entry]


class Topic(NamedTuple):
    title: str
    icon: str
    button: str
    form: Callable[[Subject], Ask]
    about: str


def _simulate(subject: Subject) -> Ask:
    effort = forms.effort()
    with forms.more():
        changes, measures = forms.changes(subject.sheet), forms.measures()
    return lambda: _of_figures(partial(simulate, subject.name, changes(), effort(), measures=measures()))


def _compare(subject: Subject) -> Ask:
    changes, effort = forms.changes(subject.sheet), forms.effort()
    sharp = ui.checkbox("Also once each side has learnt to play it (slow)").props("dense")
    with ui.element("div").bind_visibility_from(sharp, "value"):
        budget = forms.search(BUDGET_IN_A_COMPARISON)
    with forms.more():
        measures = forms.measures()

    def ask() -> Question:
        if changes() == UNCHANGED:
            raise PlanError("pick a house rule or a value to change: that is what is compared")
        call = partial(compare_tuned, budget=budget()) if sharp.value else partial(compare)
        return _of_figures(partial(call, subject.name, changes(), effort(), measures=measures()))

    return ask


def _size(subject: Subject) -> Ask:
    with ui.element("div").classes("rw-pair"):
        side = forms.side(subject.sheet, "Who should win")
        chance = ui.number("How often", value=70, min=0, max=100, suffix="%")
    sweep, effort = forms.sweep(subject.sheet), forms.effort()
    with forms.more():
        changes = forms.changes(subject.sheet)

    def ask() -> Question:
        varied = replace(changes(), settings=(*changes().settings, sweep()))
        if chance.value is None:
            return _of_figures(partial(simulate, subject.name, varied, effort()))
        call = partial(target, subject.name, varied, side(), chance.value, effort())
        return _of_figures(call, as_written=changes() == UNCHANGED)

    return ask


def _tune(subject: Subject) -> Ask:
    side, budget = forms.side(subject.sheet, "Whose play"), forms.search(USUAL_BUDGET)
    with forms.more():
        effort, changes = forms.effort(), forms.changes(subject.sheet)

    def ask() -> Question:
        out = Path(folder.free_name(f"{side()} tuned"))
        call = partial(tune, subject.name, side(), changes(), effort(), out=out, budget=budget())
        return Question(call, tuned_report.report, with_tactic, changes() == UNCHANGED)

    return ask


def _worth(subject: Subject) -> Ask:
    side, effort = forms.side(subject.sheet, "Whose options"), forms.effort()
    with forms.more():
        changes = forms.changes(subject.sheet)
    return lambda: Question(partial(worth, subject.name, side(), changes(), effort()), worth_report.report)


def _day(subject: Subject) -> Ask:
    sheet = subject.sheet
    same_game = [
        each for each in subject.encounters if each.game == sheet.ruleset and each.name != subject.name
    ]
    again = folder.Entry(subject.name, "encounter", "This one again")
    side = forms.side(sheet, "Who goes on from this fight")
    later, effort = forms.later_fights([again, *same_game], sheet.rests), forms.effort()
    with forms.more():
        changes = forms.changes(sheet)

    def ask() -> Question:
        names, between = [subject.name, *(name for _, name in later())], [pause for pause, _ in later()]
        return _of_figures(partial(day, names, changes(), side(), between, effort()))

    return ask


TOPICS = {
    "wins": Topic(
        "Who wins",
        "emoji_events",
        "Play the fights",
        _simulate,
        "Play the fight many times: who wins, how soon, and who falls.",
    ),
    "compare": Topic(
        "Compare",
        "compare_arrows",
        "Compare them",
        _compare,
        "What a house rule or another value does. Both versions get the same dice.",
    ),
    "size": Topic(
        "Size",
        "straighten",
        "Find the size",
        _size,
        "Find the number that makes the fight as hard as you want it.",
    ),
    "tune": Topic(
        "Better play",
        "psychology",
        "Search",
        _tune,
        "How much more would a side win if it played well, and what would it do?",
    ),
    "worth": Topic(
        "Worth",
        "balance",
        "Weigh them",
        _worth,
        "Which actions and things matter? Each is forbidden in turn.",
    ),
    "day": Topic(
        "A day",
        "wb_twilight",
        "Play the day",
        _day,
        "Carry one side through several fights, with its wounds and what it has spent.",
    ),
}
