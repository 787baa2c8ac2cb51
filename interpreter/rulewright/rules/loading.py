"""The one road from a ruleset's name to checked rules, where no encounter is at hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rulewright.language.refusals import deepen_stack
from rulewright.rules.checker.ruleset import check_ruleset
from rulewright.rules.checker.scope import Context
from rulewright.rules.layers import stack_layers
from rulewright.source.diagnostics import Findings, Span, fault
from rulewright.source.files import Files
from rulewright.source.nodes import loose_scalar


def load_ruleset(name: str, house_rules: Iterable[str] = (), files: Files | None = None) -> Context:
    """Each name is a path or a shipped name. Raises `RulesError` with every error found."""
    files = files or Files(Findings())
    with files.findings.caught():
        context = check_rules(files, name, house_rules)
    files.findings.raise_errors()
    return context


def check_rules(files: Files, name: str, house_rules: Iterable[str] = (), partial: bool = False) -> Context:
    """Notes each fault in `files.findings` and goes on. `partial` rules go over a base that is not known."""
    names = [loose_scalar("--with", each) for each in house_rules]
    stack = stack_layers(files, loose_scalar("the command line", name), names, partial=partial)
    with within_the_stack(stack.tree.span):
        return check_ruleset(stack, files.findings)


@contextmanager
def within_the_stack(span: Span) -> Iterator[None]:
    deepen_stack()
    try:
        yield
    except RecursionError:
        message = "these rules are past the limit on how deeply definitions can depend on each other"
        raise fault(
            Span(span.source), "limit", message, "shorten the longest chain of formulas or fields"
        ) from None
