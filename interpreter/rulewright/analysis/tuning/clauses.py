"""A tactic as data: weighted clauses that go on top of the scores that a side has already."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

#: What is asked. A `number` is typed in, and a `whole` number too.
Sort = Literal["action", "choice", "trigger", "number", "whole"]


class Feature(NamedTuple):
    """A number or a test, as an expression and in the parts from which a report words it."""

    text: str
    #: A name in the rule, such as `target`; or `self` and `side` for whoever is asked; or nothing.
    subject: str = ""
    #: A field, or another thing that is measured. It is empty for the subject itself.
    trait: str = ""
    #: `is`, `is not`, `has`, `lacks`, `at most` or `above`. A number has none.
    relation: str = ""
    value: str = ""


#: Stands for the score that the clauses go on top of.
USUAL = Feature("inherited", trait="usual score")


class Clause(NamedTuple):
    """While its tests hold it adds its weight, times its amount. For a trigger, the sign is the answer."""

    key: str
    sort: Sort
    tests: tuple[Feature, ...] = ()
    amount: Feature | None = None


#: In order, since for a trigger a later clause goes before an earlier one.
Tactic = dict[Clause, float]


class Start(NamedTuple):
    """The expression that a side has for a question before it is tuned."""

    text: str = "inherited"
    is_test: bool = False

    @property
    def number(self) -> str:
        if not self.is_test:
            return bracketed(self.text)
        return {"true": "1", "false": "0"}.get(self.text) or f"(1 if {bracketed(self.text)} else 0)"


def bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+", text) else f"({text})"


def by_key(clauses: Iterable[Clause]) -> dict[str, list[Clause]]:
    grouped: dict[str, list[Clause]] = {}
    for clause in clauses:
        grouped.setdefault(clause.key, []).append(clause)
    return grouped


def figure(weight: float) -> str:
    """With no exponent, which the language lacks."""
    return f"{weight:.12f}".rstrip("0").rstrip(".")


def expression(start: Start, clauses: list[Clause], tactic: Tactic) -> str:
    """What a person reads in the file, for one question."""
    if clauses[0].sort == "trigger":
        text = start.text
        for clause in clauses:
            answer = "true" if tactic[clause] > 0 else "false"
            text = f"{answer} if {_all(clause.tests)} else {text}" if clause.tests else answer
        return text
    text = start.number
    if scaled := next((each for each in clauses if each.amount == USUAL and not each.tests), None):
        text = {"0": "0", "-1": f"-{text}"}.get(factor := figure(1 + tactic[scaled]), f"{factor} * {text}")
    for clause in (each for each in clauses if each is not scaled):
        size = figure(abs(tactic[clause]))
        if amount := _amount(clause, start):
            size = amount if size == "1" else f"{size} * {amount}"
        term = f"({size} if {_all(clause.tests)} else 0)" if clause.tests else size
        text += f" {'+' if tactic[clause] > 0 else '-'} {term}"
    return f"round({text})" if clauses[0].sort == "whole" and any(each.amount for each in clauses) else text


def adjustable(
    start: Start, clauses: list[Clause], weights: Mapping[Clause, str], gates: Mapping[Clause, str]
) -> str:
    """The same with an expression for each weight. A weight or a gate of 0 saves the work behind it."""

    def applies(clause: Clause) -> str:
        return " and ".join([f"{weights[clause]} != 0", *(each.text for each in clause.tests)])

    def term(clause: Clause) -> str:
        size = " * ".join(filter(None, [weights[clause], _amount(clause, start)]))
        return f"({size} if {applies(clause)} else 0)"

    if clauses[0].sort == "trigger":
        return " ".join(
            [*(f"{weights[each]} > 0 if {applies(each)} else" for each in clauses[::-1]), start.text]
        )
    terms = [start.number, *(term(each) for each in clauses if each not in gates)]
    if gated := [each for each in clauses if each in gates]:
        terms.append(f"({' + '.join(map(term, gated))} if {gates[gated[0]]} != 0 else 0)")
    return f"round({' + '.join(terms)})" if clauses[0].sort == "whole" else " + ".join(terms)


def _all(tests: tuple[Feature, ...]) -> str:
    return " and ".join(each.text for each in tests)


def _amount(clause: Clause, start: Start) -> str:
    return start.number if clause.amount == USUAL else clause.amount.text if clause.amount else ""
