"""Each question that the screen asks: its words, and a form that gives the call."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulewright.analysis.measuring.asking import PlanError
from rulewright.analysis.measuring.questions import compare, simulate
from rulewright.encounters.encounter import UNCHANGED
from rulewright.web import folder
from rulewright.web.encounters.sheet import Sheet
from rulewright.web.measure import forms
from rulewright.web.measure.work import Question, with_spreadsheet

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

    @property
    def about(self) -> str:
        return self.form.__doc__ or ""


def _simulate(subject: Subject) -> Ask:
    """Play the fight many times: who wins, how soon, and who falls."""
    effort = forms.effort()
    with forms.more():
        changes, measures = forms.changes(subject.sheet), forms.measures()
    return lambda: _of_figures(partial(simulate, subject.name, changes(), effort(), measures=measures()))


def _compare(subject: Subject) -> Ask:
    """What a house rule or another value does. Both versions get the same dice."""
    changes, effort = forms.changes(subject.sheet), forms.effort()
    with forms.more():
        measures = forms.measures()

    def ask() -> Question:
        if changes() == UNCHANGED:
            raise PlanError("pick a house rule or a value to change: that is what is compared")
        return _of_figures(partial(compare, subject.name, changes(), effort(), measures=measures()))

    return ask


def _size(subject: Subject) -> Ask:
    """Find the number that makes the fight as hard as you want it."""
    sweep, effort = forms.sweep(subject.sheet), forms.effort()
    with forms.more():
        changes = forms.changes(subject.sheet)

    def ask() -> Question:
        varied = replace(changes(), settings=(*changes().settings, sweep()))
        return _of_figures(partial(simulate, subject.name, varied, effort()))

    return ask


TOPICS = {
    "wins": Topic("Who wins", "emoji_events", "Play the fights", _simulate),
    "compare": Topic("Compare", "compare_arrows", "Compare them", _compare),
    "size": Topic("Size", "straighten", "Find the size", _size),
}
