"""The text of a spreadsheet's cell, as a value of a field's type."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any
from unicodedata import normalize

import yaml

from rulewright.importers.entries import title_of
from rulewright.rules.model import Kind, Ruleset
from rulewright.rules.types import BOOL, COUNTS, DICE, INT, NUMBER, POINT, TEXT, ListOf, MapOf, OneOf, Type

#: As people tick a box, and as Excel writes true and false in the larger European languages.
_TRUE = "true yes y on x 1 ✓ ✔ ☑ wahr vrai verdadero vero waar verdadeiro"
_FALSE = "false no n off 0 ✗ ☐ falsch faux falso onwaar"
_TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)
_SIGNS = str.maketrans("−–‐‑⁄’", "----/'")
_ROLL = re.compile(r"(?<![a-z])\d*\s?d\s?[\d%f]", re.IGNORECASE)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,. '])\d{3}(\1\d{3})*")
_PLAIN = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?|[-+]?\d+/[1-9]\d*")
_WITH_WORDS = re.compile(r"(.*?\d)\s*((?:ft|feet|m|lbs?|kg|hp|xp)\.?|['\"])?\s*(\(.*\))?", re.IGNORECASE)
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|\d+[-. ]+[^\W\d]{3}\.?|[^\W\d]{3}[- ]\d+")
#: A comma, unless it is inside brackets.
_SEPARATOR = re.compile(r"[,;|\n](?![^()]*\))")


class UnreadError(Exception):
    """Its argument is the reason."""


@lru_cache(4096)
def key(text: str) -> str:
    """Alike for names that differ only in case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", text).casefold())


class CellReader:
    """Reads one cell. Afterwards it holds the choices that it made, and the items that it had to leave."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.notes: list[str] = []
        self.unread: list[str] = []

    def read(self, text: str, type_: Type) -> Any:
        """Plain data, or an expression for the checker to judge. Raises `UnreadError`."""
        if type_ is TEXT:
            return text
        if text.startswith(("[", "{")):
            try:
                return yaml.load(text, yaml.BaseLoader) if "*" not in text else self._unknown(type_)
            except (yaml.YAMLError, RecursionError):
                self._unknown(type_)
        if isinstance(type_, ListOf):
            return self._each(text, lambda item: self.read(item, type_.item))
        if isinstance(type_, MapOf):
            return dict(self._each(text, lambda item: self._pair(item, type_)))
        if isinstance(type_, OneOf):
            return choose(text, ((member, member) for member in type_.members), type_.described)
        if isinstance(type_, Kind):
            entries = [each for each in self._ruleset.catalog.values() if each.kind is type_]
            names = [
                *((each.name, each.name) for each in entries),
                *((title_of(each), each.name) for each in entries),
            ]
            return choose(text, [*names, ("none", "none")], f"{type_.described} in the catalog")
        text = " ".join(
            normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)).translate(_SIGNS).split()
        )
        if type_ is BOOL:
            return _TRUTHS[text.lower()] if text.lower() in _TRUTHS else self._unknown(type_)
        if type_ is POINT and len(parts := re.split(r"; ?" if ";" in text else ", ?", text.strip("()"))) == 2:
            return [self._number(part, NUMBER) for part in parts]
        if type_ in COUNTS:
            return (
                text
                if "dice." in text or "symbols." in text
                else self.read(text, MapOf(self._faces(type_), INT))
            )
        return self._amount(text, type_) if type_ in (INT, NUMBER, DICE) else self._unknown(type_)

    def _unknown(self, type_: Type) -> Any:
        raise UnreadError(f"not {type_.described}")

    def _faces(self, type_: Type) -> OneOf:
        dice = self._ruleset.dice
        return OneOf(tuple(dice.Pool.names if type_ is COUNTS[0] else dice.Tally.names))

    def _each(self, text: str, read: Any) -> list[Any]:
        items = []
        for item in filter(None, map(str.strip, _SEPARATOR.split(text))):
            try:
                items += [] if item.lower() == "none" else [read(item)]
            except UnreadError as error:
                self.unread.append(f"{item} ({error})")
        return items

    def _pair(self, text: str, type_: MapOf) -> tuple[Any, Any]:
        """`dex: 6`, `Dex +6` or `2 fortune`."""
        if found := re.fullmatch(r"(.+?)\s*[:=]\s*(.+)|(.+?)\s+([-+−–]?\d.*)", text):
            name, value = filter(None, found.groups())
        elif found := re.fullmatch(r"(\d+)\s*[x×]?\s+(.+)", text):
            value, name = found.groups()
        else:
            raise UnreadError("not a name with a value")
        return self.read(name, type_.key), self.read(value, type_.value)

    def _amount(self, text: str, type_: Type) -> Any:
        if _DATE.fullmatch(text) and not _GROUPED.fullmatch(text) and not _ROLL.search(text):
            raise UnreadError(
                "the spreadsheet has made a date of it: format the column as text, and type it again"
            )
        if type_ is DICE and (printed := re.fullmatch(r"\d+ ?\((.*)\)", text)) and _ROLL.search(printed[1]):
            self.notes.append(f"read as {printed[1]}")
            return printed[1]
        if (found := _WITH_WORDS.fullmatch(text)) and not _ROLL.search(found[1]):
            number = self._number(found[1], type_)
            self.notes += [f"read as {number}"] * (found[1] != text)
            return number
        return text if _ROLL.search(text) else self._unknown(type_)

    def _number(self, text: str, type_: Type) -> int | float:
        text = re.sub(r"^([-+]) ", r"\1", text)
        if mixed := re.fullmatch(r"(\d{1,9}) (\d/\d\d?)", text):
            return self._number(mixed[2], type_) + int(mixed[1])
        if grouped := _GROUPED.fullmatch(text):
            whole = text.replace(grouped[1], "")
            # With a point or a comma once, it could be a fraction, unless the field takes none.
            if grouped[1] in ".," and not grouped[2]:
                if type_ is NUMBER or text.endswith(".000"):
                    raise UnreadError(
                        f"it could be {whole} or {float(text.replace(',', '.')):g}: type one of those"
                    )
                self.notes.append(f"read as {whole}")
            text = whole
        if len(text) > 30 or not _PLAIN.fullmatch(text):
            self._unknown(type_)
        number = Fraction(text.replace(",", "."))
        if number.denominator == 1:
            return int(number)
        return float(number) if type_ is NUMBER else self._unknown(type_)


def choose(text: str, names: Iterable[tuple[str, str]], what: str) -> str:
    """The id that goes with the first of these names that the text is."""
    wanted = key(text)
    for name, id_ in names:
        if wanted and key(name) == wanted:
            return id_
    raise UnreadError(f"not {what}")
