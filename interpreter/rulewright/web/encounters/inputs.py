"""The inputs of a form, made from a ruleset's fields."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from rulewright.encounters.revision import brackets_of, typed_value
from rulewright.language.formatting import plain_words, proper_name, shown, spelled
from rulewright.rules.model import Field, Kind, Recipe
from rulewright.rules.terms import Const, ListLiteral, Make, Term
from rulewright.rules.types import BOOL, INT, ListOf, OneOf
from rulewright.source.nodes import TRUTHS, Items, Mapping, Node, Scalar, as_list
from rulewright.source.writing import inline

INHERITED = "inherited"
_SHORT_WORDS = {"an", "as", "at", "by", "if", "in", "is", "it", "no", "of", "on", "or", "to", "up"}


@dataclass
class Input:
    key: str
    label: str
    about: str = ""
    #: What the file says: a list if `several` may be picked. None if it says nothing.
    written: Any = None
    #: Its value as the fight begins.
    value: str = ""
    #: What may be picked, by id; or else what the `Catalog` has `under` this key. With neither, it is typed.
    choices: dict[str, str] = field(default_factory=dict)
    under: str = ""
    several: bool = False
    #: The ids that it has with nothing written, where those say it all. Else they are one item, `inherited`.
    usual: list[str] = field(default_factory=list)
    brackets: str = ""
    is_test: bool = False
    is_whole: bool = False
    #: Whether it is shown without being asked for.
    prominent: bool = True

    def to_write(self, entered: Any) -> Any:
        """None takes the key out of the file. Raises `RulesError`."""
        if isinstance(entered, list):
            if self.usual and {*self.usual} <= {*entered}:
                entered = [INHERITED, *(each for each in entered if each not in self.usual)]
            return None if entered == [INHERITED] else entered
        if not (entered or "").strip():
            return None
        return entered if self.key in ("name", "text") else typed_value(self.label, entered, self.brackets)


def heading(name: str) -> str:
    """`max_hp` is "Max HP": two letters that make no word are taken for initials."""
    words = [
        each.upper() if len(each) == 2 and each not in _SHORT_WORDS else each for each in name.split("_")
    ]
    return proper_name(" ".join(words).strip())


def in_words(value: Any) -> str:
    if isinstance(value, list | dict):
        parts = (
            (f"{key}: {in_words(value[key])}" for key in value)
            if isinstance(value, dict)
            else map(in_words, value)
        )
        return ", ".join(parts)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return spelled(value)[1:-1] if isinstance(value, tuple) else plain_words(shown(value))


def as_typed(node: Node | None) -> str | None:
    if node is None or isinstance(node, Scalar):
        return node.text if node else None
    return inline(node)[1:-1] if _needs_no_brackets(node) else inline(node)


def _needs_no_brackets(node: Node) -> bool:
    """Whether it is read back the same without its brackets."""
    return isinstance(node, Mapping) or (
        isinstance(node, Items) and len(node.items) > 1 and isinstance(node.items[0], Scalar)
    )


def is_plain_list(node: Node | None) -> bool:
    """Whether ticking choices can say all that it says."""
    ids = [each.text for each in as_list(node) if isinstance(each, Scalar)]
    return len(set(ids)) == len(as_list(node))


def ids_in(start: Term | None, catalog: dict[str, Recipe]) -> list[str]:
    """The items of a list, if each is a different word, or a catalog entry with no changes."""
    ids = list(start.value) if isinstance(start, Const) and isinstance(start.value, list) else []
    for each in start.args if isinstance(start, ListLiteral) else ():
        if isinstance(each, Make) and catalog.get(each.recipe.name) is each.recipe:
            ids.append(each.recipe.name)
        else:
            ids.append(each.value if isinstance(each, Const) else None)
    return ids if all(isinstance(each, str) for each in ids) and len({*ids}) == len(ids) else []


def field_inputs(
    fields: Iterable[Field],
    written: Mapping,
    value_of: Callable[[Field], Any],
    cast: dict[str, dict[str, str]],
) -> list[Input]:
    """`cast` has the names of the encounter's sides and combatants, by kind."""
    return [_input(each, written.get(each.name), in_words(value_of(each)), cast) for each in fields]


def _input(of: Field, node: Node | None, value: str, cast: dict[str, dict[str, str]]) -> Input:
    made = Input(of.name, heading(of.name), of.text, as_typed(node), value, is_whole=of.type is INT)
    made.brackets = brackets_of(of.type)
    several = isinstance(of.type, ListOf)
    item = of.type.item if isinstance(of.type, ListOf) else of.type
    if not is_plain_list(node) or (isinstance(node, Items) and not several):
        return made
    if item is BOOL and not several and (not node or made.written.lower() in TRUTHS):
        made.choices, made.is_test = {"true": "yes", "false": "no"}, True
        made.written = node and str(TRUTHS[made.written.lower()]).lower()
    elif isinstance(item, OneOf):
        made.choices = {each: plain_words(each) for each in item.members}
    elif isinstance(item, Kind):
        made.choices, made.under = cast.get(item.name, {}), f"kind {item.name}" if item.declared else ""
    if several and (made.choices or made.under):
        made.several = True
        made.written = node and [each.text for each in as_list(node) if isinstance(each, Scalar)]
    return made
