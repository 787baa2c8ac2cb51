"""The letters on each figure's token."""

import re
from collections.abc import Iterable, Iterator
from itertools import count


def initials(names: Iterable[str]) -> dict[str, str]:
    """No two names get the same, and a group shares its letter. Those who join later change nobody's."""
    found: dict[str, str] = {}
    letters: dict[tuple[str, bool], str] = {}
    taken: set[tuple[str, bool]] = set()
    for name in names:
        numbered = re.fullmatch(r"(.*\S)\s+(\d+)", name.strip())
        stem, number = numbered.groups() if numbered else (name.strip() or "?", "")
        if (group := (stem, bool(number))) not in letters:
            letters[group] = next(each for each in _wishes(*group) if (each, group[1]) not in taken)
            taken.add((letters[group], group[1]))
        found[name] = letters[group] + number
    return found


def _wishes(stem: str, numbered: bool) -> Iterator[str]:
    first, *others = stem.split()
    heads = [word[0].upper() for word in reversed(others)]
    if numbered:
        yield from (first[0], *heads)
    yield from (first[0] + each for each in heads)
    yield from (first[0] + each for each in "".join((first, *others))[1:])
    yield first[0]
    yield from (f"{first[0]}·{each}" + "·" * numbered for each in count(2))
