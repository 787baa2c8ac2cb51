"""What an editor's check passes over, so that it keeps up with typing.

A shipped rule was checked before release. It is still right while a user's layers leave it, and all the
declarations that it can name, as they were. So it is declared, but read only if a user's rule may rest on
what it does. Rules so checked are fit to be looked at, and not to be run.
"""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

from rulewright.rules.clashes import Keys
from rulewright.rules.layers import Stack
from rulewright.rules.model import STAGES
from rulewright.source.diagnostics import Span
from rulewright.source.nodes import Mapping, Node, words

#: The keys of a shipped rule, event or phase that no other rule can depend on.
_PRIVATE = ("text", "title", "when", "while", "steps", "effects", "prefer", "priority", "cost", "limit")
#: A roll that a user's rule hears or makes, or a field that it modifies, which a shipped rule may spend.
_NAMED = re.compile(r"""\broll(?:\.|["']?:\W*)(\w+)|\bfield\W+\w+\.(\w+)""")
#: The effect that publishes each family of events.
_VERBS = {"roll": "roll", "gain": "apply", "spawn": "spawn"}


class Skim:
    def __init__(self, stack: Stack, built_in: Container[str], scripted: bool) -> None:
        """`built_in` names the built-in functions. A script, like a tactic, may name any question."""
        skims = stack.files.skims and not scripted
        layers = [each for each in (stack.terrain, *stack.layers) if each and skims]
        ours = [each for each in layers if each is stack.terrain or all(map(stack.files.trusts, each.parts))]
        theirs = [each for each in layers if each not in ours]
        text = "\n".join(
            source.text for source in {part.span.source for each in theirs for part in each.parts}
        )
        self._wanted = {first or second for first, second in _NAMED.findall(text)}
        heard = (name for each in theirs for name in _heard(each.tree) if not name.startswith("roll."))
        self._wanted |= {_VERBS[family] for name in heard if (family := name.partition(".")[0]) in _VERBS}
        intact = (
            stack.complete
            and not stack.shadowed
            and not any(each.listed("remove") or "tactics" in each.tree.values for each in theirs)
            and not any(name in built_in for each in theirs for name in _functions(each.tree))
            and all(
                _is_harmless(path) for old in ours for new in theirs for path in _changes(old.tree, new.tree)
            )
        )
        self._sources = {part.span.source for layer in ours for part in layer.parts if intact}

    def __bool__(self) -> bool:
        return bool(self._sources)

    def trusts(self, node: Node | None) -> bool:
        """Whether an entry is just as it was shipped."""
        if node is None or node.span.source not in self._sources:
            return False
        return not isinstance(node, Mapping) or all(map(self.trusts, node.values.values()))

    def passes_over(self, rule: Node | None) -> bool:
        if not isinstance(rule, Mapping) or not self.trusts(rule):
            return False
        return all(self._wanted.isdisjoint(_words(each.span)) for each in rule.values.values())


@lru_cache(4096)
def _words(span: Span) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", span.text))


def _heard(node: Node) -> Iterator[str]:
    if isinstance(node, Mapping):
        yield from (each.text for stage in STAGES for each in words(node.get(stage)))
        for each in node.values.values():
            yield from _heard(each)


def _functions(tree: Mapping) -> list[str]:
    return [*tree.section("formulas").values, *tree.section("tables").values]


def _changes(old: Mapping, new: Mapping, path: Keys = ()) -> Iterator[Keys]:
    """The place of all that `new` writes within an entry of `old`."""
    for key, node in new.values.items():
        earlier = old.values.get(key)
        if isinstance(earlier, Mapping) and isinstance(node, Mapping):
            yield from _changes(earlier, node, (*path, key))
        elif earlier or len(path) > (2 if path[:1] == ("kinds",) else 1):
            yield (*path, key)


def _is_harmless(path: Keys) -> bool:
    match path:
        case ("triggers" | "modifiers" | "report" | "checks", *_):
            return "optional" not in path
        case ("actions" | "events" | "phases", _, key, *_) | (_, _, "actions", _, key, *_):
            return key in _PRIVATE
        case ("catalog" | "conditions", _, key, *_):
            return key not in ("kind", "from", "replaces", "fields")
        case ("options", _, key) | ("kinds", _, _, key):
            return key in ("text", "default")
    return False
