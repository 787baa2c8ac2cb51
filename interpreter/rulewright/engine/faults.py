"""A fault in the rules, found as they run. On its way out it notes each rule that it passes through."""

from collections import Counter
from typing import NamedTuple, Self

from rulewright.language.limits import Refusal
from rulewright.rules.model import Entry, Event, Field, Formula, Rule
from rulewright.rules.terms import During, Term
from rulewright.source.diagnostics import Diagnostic, RulesError, Span
from rulewright.source.shipped import home_of

_MOST_NAMED = 10


class Site(NamedTuple):
    span: Span
    #: The rule, event, field or formula that this is a part of.
    within: Entry | None = None


class Fault(RulesError):
    def __init__(self, refusal: Refusal, span: Span, round_: int) -> None:
        Exception.__init__(self, refusal)
        self.refusal, self.round = refusal, round_
        #: Innermost first.
        self._trail = [Site(span)]

    def at(self, span: Span) -> Self:
        """Where the rule that it has just left was called on."""
        if self._trail[-1].within:
            self._trail.append(Site(span))
        return self

    def leaving(self, entry: Entry | None) -> Self:
        if entry:
            self._trail[-1] = self.at(entry.span)._trail[-1]._replace(within=entry)
        return self

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:  # type: ignore[override]
        """It points first at the user's own line, where it came through one."""
        refusal, trail = self.refusal, self._trail
        message = refusal.message + (f", in round {self.round}" if self.round else "")
        counts = Counter(site.within for site in trail if site.within)
        often = max(2, max(counts.values(), default=0) // 4)
        looping = [entry for entry, count in counts.items() if count >= often]
        if looping and refusal.code in ("runaway", "circular"):
            looping.sort(key=lambda entry: (_is_shipped(entry.span), not isinstance(entry, Rule)))
            names = ", ".join(f"`{each.name}` ({each.span.source.name}:{each.span.line})" for each in looping)
            span, message = looping[0].span, f"{message}; the loop: {names}"
            related = [(entry.span, f"{title(entry)} is in the loop") for entry in looping]
        else:
            site = next((site for site in trail if not _is_shipped(site.span)), trail[0])
            inner = counts if refusal.code == "runaway" else [trail[0].within, site.within]
            caller = next((entry for entry in counts if isinstance(entry, Rule | Event)), None)
            span, related = site.span, [] if site is trail[0] else [(trail[0].span, "it goes wrong here")]
            named = filter(None, dict.fromkeys([*inner, caller]))
            related += [(entry.span, f"while running {title(entry)}") for entry in named]
        return (Diagnostic(span, refusal.code, message, refusal.hint, tuple(related[:_MOST_NAMED])),)


def _is_shipped(span: Span) -> bool:
    return home_of(span.source.path) is not None


def title(entry: Entry) -> str:
    if isinstance(entry, Rule):
        return f"the {entry.sort} `{entry.path}`"
    sort = entry.sort if isinstance(entry, Event) else "field" if isinstance(entry, Field) else "formula"
    return f"the {sort} `{entry.name}`" if isinstance(entry, Event | Field | Formula) else f"`{entry.name}`"


def from_none(owner: Term, field: Field | None = None) -> Refusal:
    text, lacking = owner.span.text, f", so it has no `{field.name}`" if field else ""
    hint = f"test `{text} != none` first"
    if isinstance(owner, During):
        hint += "; or, to read an event that has finished, name its `emit` with `as`"
    return Refusal("read-from-none", f"`{text}` is none{lacking}", hint)


def too_early(name: str) -> Refusal:
    hint = "a starting value cannot depend on itself, or on a later member"
    return Refusal("circular", f"`{name}` is read before it has a value", hint)


def circular() -> Refusal:
    return Refusal("circular", "a field needs its own value", "`base(...)` reads one without its modifiers")
