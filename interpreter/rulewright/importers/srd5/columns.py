"""The columns of a game master's list of monsters, where they are not named for fields."""

import re
from contextlib import suppress
from typing import Any

from rulewright.importers.catalog import gives
from rulewright.importers.cells import CellReader, UnreadError, key
from rulewright.importers.entries import Entry, Remark
from rulewright.rules.model import Kind, Ruleset

_FIELDS = {
    "max_hp": "hp hitpoints",
    "ac": "armorclass armourclass",
    "cr": "challenge challengerating",
    "creature_type": "type",
    "text": "notes description",
    "immunities": "damageimmunities",
    "resistances": "damageresistances",
    "vulnerabilities": "damagevulnerabilities",
}
_ATTACK = {
    "name": "attack attackname weapon",
    "to_hit": "tohit attackbonus",
    "damage": "damage dmg",
    "damage_type": "damagetype",
    "range": "range",
}
_RANGE = r"(\d{1,5})(?: ?/ ?(\d{1,5}))?(?: ?f(?:ee)?t\.?)?"


def applies(rules: Ruleset, kind: Kind) -> bool:
    return kind is rules.combatant and "multiattack" in kind.fields and "legendary_action" in rules.catalog


def field_of(heading: str) -> str | None:
    return next((field for field, headings in _FIELDS.items() if key(heading) in headings.split()), None)


def reads(heading: str) -> bool:
    return bool(field_of(heading) or attack_part(heading))


def attack_part(heading: str) -> tuple[str, str] | None:
    """Which attack a heading is about, and which of its fields: `Damage 2` is the second's `damage`."""
    words, number = re.sub(r"\d", "", key(heading)), re.sub(r"\D", "", heading) or "1"
    return next(((number, part) for part, headings in _ATTACK.items() if words in headings.split()), None)


def weapons(cells: list[tuple[str, str]], rules: Ruleset, entry: Entry) -> list[dict[str, Any]]:
    """The attacks in these cells, each under its heading. An attack is read whole, or listed as unread."""
    attacks: dict[str, list[tuple[str, str, str]]] = {}
    for heading, cell in cells:
        if found := attack_part(heading):
            attacks.setdefault(found[0], []).append((found[1], heading, cell))
    made = []
    for attack in attacks.values():
        try:
            if len(parts := {part: cell for part, _, cell in attack}) < len(attack):
                raise UnreadError("number the headings of a second attack, as in Damage 2")
            made.append(_weapon(parts, rules))
        except UnreadError as error:
            written = ", ".join(f"{heading}: {cell}" for _, heading, cell in attack)
            entry.unread.append(Remark(entry.line, f"{written} ({error})"))
    return made


def _weapon(parts: dict[str, str], rules: Ruleset) -> dict[str, Any]:
    kind, reader = rules.kinds["weapon"], CellReader(rules)
    name, distance = parts.pop("name", "Attack"), parts.pop("range", "")
    if not distance and (found := re.fullmatch(r"(.+?) ?\((\d+ ?/.*)\)", name)):
        name, distance = found.groups()
    if "damage_type" not in parts and (found := re.fullmatch(r"(.+) ([A-Za-z]+)", parts.get("damage", ""))):
        parts["damage"], parts["damage_type"] = found.groups()
    weapon: dict[str, Any] = {"name": name}
    with suppress(UnreadError):
        # A Longbow needs the game's range, but a Claw with figures of its own owes nothing to the game's.
        if (shipped := rules.catalog.get(reader.read(name, kind))) and (not parts or gives(shipped, "range")):
            weapon["from"] = shipped.name
    if "from" not in weapon and "damage" not in parts:
        raise UnreadError("an attack needs its damage")
    if ("to_hit" in parts) != ("damage" in parts):
        raise UnreadError("give both To Hit and Damage")
    types = {each.name: each.type for each in kind.stored}
    weapon |= {part: reader.read(cell, types[part]) for part, cell in parts.items()}
    if distance and key(distance) != "melee":
        if not (found := re.fullmatch(_RANGE, distance)):
            raise UnreadError("write a range as 150/600")
        near, far = int(found[1]), int(found[2] or found[1])
        if far <= 15 and not found[2]:
            return weapon | {"reach": near}
        weapon |= {"range": near, "long_range": far} | ({} if "from" in weapon else {"melee": False})
    return weapon
