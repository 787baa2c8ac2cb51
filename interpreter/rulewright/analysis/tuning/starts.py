"""Where tuning starts. A side's tactic takes the place of those of its members, so it has to repeat them."""

import re
from itertools import groupby

from rulewright.analysis.tuning.clauses import Start, bracketed
from rulewright.analysis.tuning.features import is_in_rules
from rulewright.encounters.encounter import Encounter
from rulewright.rules.asked import Asked, asked_in
from rulewright.rules.model import Choice
from rulewright.rules.scene import Member, Side
from rulewright.rules.terms import Conditional, Term
from rulewright.rules.types import BOOL
from rulewright.source.nodes import TRUTHS, Node, Scalar
from rulewright.source.writing import inline


class Starts:
    def __init__(self, encounter: Encounter, side: Side, followers: list[Member]) -> None:
        """`followers` are the members who would take up a tactic that the side was given."""
        self._tactics, self._own = encounter.ruleset.tactics, side.recipe.tactic
        self._questions: dict[str, Asked] = {}
        questions = list(asked_in(encounter.scene))
        for place in (0, -1):
            for question in questions:
                self._questions.setdefault(question.keys[place], question)
        self._groups = [] if self._own else _groups(encounter, followers)
        used = [self._own, *(tactic for tactic, _ in self._groups)]
        nodes = (self._tactics[name].node for name in used if name in self._tactics)
        #: The keys of the tactics that the side has now.
        self.keys = list(
            {key: None for node in nodes if node for key in node.values if key in self._questions}
        )

    def __contains__(self, key: str) -> bool:
        return key in self._questions

    def __getitem__(self, key: str) -> Start:
        question = self._questions[key]
        groups = self._groups if question.who else []
        cases = [
            (self._under(tactic, key), test.replace("WHO", bracketed(question.who), 1))
            for tactic, test in groups
        ]
        last = cases[-1][0] if cases else self._under(self._own, key)
        while cases and cases[-1][0] == last:
            cases.pop()
        is_test = all(start.is_test for start in (last, *(start for start, _ in cases)))

        def spelled(start: Start) -> str:
            return bracketed(start.text) if is_test else start.number

        branches = [
            f"{spelled(start)} if {' or '.join(test for _, test in alike)} else"
            for start, alike in groupby(cases, lambda case: case[0])
        ]
        return Start(" ".join([*branches, spelled(last)]), is_test) if branches else last

    def _under(self, tactic: str, key: str) -> Start:
        question = self._questions[key]
        node = self._tactics[tactic].node if tactic in question.prefer.by_tactic else None
        keys = question.keys[question.keys.index(key) :]
        if node and (written := next(filter(None, map(node.get, keys)), None)):
            return Start(_spelled_out(written), _is_test(question.prefer.of(tactic), question))
        return Start("inherited", _is_test(question.prefer.usual, question))


def _is_test(score: Term, question: Asked) -> bool:
    declines = isinstance(question.entry, Choice) and question.entry.declines
    return (score.otherwise if declines and isinstance(score, Conditional) else score).type is BOOL


def _spelled_out(node: Node) -> str:
    """With what it inherits from the same tactic in an earlier layer."""
    text = " ".join(node.text.split()) if isinstance(node, Scalar) else inline(node)
    if text.lower() in ("yes", "no", "true", "false"):
        return str(TRUTHS[text.lower()]).lower()
    older = bracketed(_spelled_out(node.replaces)) if node.replaces else "inherited"
    return re.sub(r"\binherited\b", lambda _: older, text)


def _groups(encounter: Encounter, followers: list[Member]) -> list[tuple[str, str]]:
    """Each tactic that comes from the catalog, with a test on WHO. The first test that holds is right."""
    groups: dict[tuple[str, str], int] = {}
    for member in followers:
        lineage = member.recipe.lineage
        if lineage and is_in_rules(encounter, lineage[0]):
            groups[member.tactic, f"WHO is {lineage[0].name}"] = len(lineage)
        else:
            quote = '"' if "'" in member.name else "'"
            groups[member.tactic, f"WHO.name == {quote}{member.name}{quote}"] = 1_000
    # An entry also passes for those that it is made from, so it is tested before them.
    return sorted(groups, key=lambda group: (-groups[group], not group[0], group[0]))
