"""Why a rule was stopped, in words."""

from rulewright.rules.terms import Term
from rulewright.runtime.bus import Attempt, Parts
from rulewright.runtime.words import spelled


def telling_parts(parts: Parts) -> list[tuple[str, str]]:
    """The text and value of each part, once, leaving out those that only spell their own value."""
    told = {term.span.text: spelled(value) for term, value in parts}
    return [(text, value) for text, value in told.items() if text != value]


def failing_part(test: Term, parts: Parts) -> Term:
    """Of a run of `and`, the one that was false."""
    values = dict(parts)
    while test.op == "and" and (false := [arg for arg in test.args if values.get(arg) is False]):
        test = false[0]
    return test


def because(attempt: Attempt) -> str:
    """Why a rule was stopped, in a clause."""
    rule, parts = attempt.rule, attempt.parts
    if attempt.verdict == "forbidden":
        return f"the condition `{attempt.detail.name}` forbids it"
    if attempt.verdict == "choice":
        source = attempt.detail.items or attempt.detail.valid
        return f"there is no legal `{attempt.detail.name}`" + (f" in `{source.span.text}`" if source else "")
    if attempt.verdict == "limit" and rule.limit:
        return f"its `limit` is used up (`{rule.limit.span.text}`)"
    test = parts[-1][0] if parts else rule.when
    if test is None:
        return attempt.verdict
    test = failing_part(test, parts)
    inside = set(test.walk()) - {test}
    values = ", ".join(
        f"{text} is {value}" for text, value in telling_parts([p for p in parts if p[0] in inside])
    )
    what = (
        f"`{test.span.text}` is false"
        if attempt.verdict == "when"
        else f"the cost `{test.span.text}` cannot be paid"
    )
    return f"{what} ({values})" if values else what
