"""The JSON of the 5e-database project, which many 5e tools use, as stat blocks."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rulewright.importers.entries import Remark
from rulewright.importers.srd5.blocks import ABILITIES, Line, Paragraph, StatBlock, plain, titled

_SECTIONS = {
    "special_abilities": "traits",
    "actions": "actions",
    "bonus_actions": "bonus actions",
    "reactions": "reactions",
    "legendary_actions": "legendary actions",
}
_SCORES = dict(
    zip(
        ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
        ABILITIES,
        strict=True,
    )
)
_LISTS = {
    "damage_vulnerabilities": "vulnerabilities",
    "damage_resistances": "resistances",
    "damage_immunities": "immunities",
    "condition_immunities": "condition_immunities",
}
#: Keys that are read together with another, or that only serve the database.
_PASSED = {
    "name",
    "type",
    "subtype",
    "alignment",
    "xp",
    "hit_dice",
    "hit_points_roll",
    "index",
    "url",
    "image",
    "forms",
    "updated_at",
}
#: Some tools write every number with a point.
_DECODER = json.JSONDecoder(parse_float=lambda text: int(text[:-2]) if text.endswith(".0") else float(text))
_SPACE = re.compile(r"[\s,]*")


def _usage(usage: dict[str, Any]) -> str:
    match usage.get("type"):
        case None:
            return ""
        case "per day":
            return f" ({usage['times']}/Day)"
        case "recharge on roll":
            return f" (Recharge {usage['min_value']}-6)"
        case "recharge after rest":
            return f" (Recharge after a {' or '.join(usage['rest_types'])} Rest)"
    return f" ({json.dumps(usage)})"


def _paragraphs(section: str, item: dict[str, Any], line: int) -> Iterator[Paragraph]:
    """One action may hold several, such as a dragon's two breaths."""
    first, *more = map(plain, item["desc"].split("\n"))
    current = Paragraph(section, plain(item["name"]) + _usage(item.get("usage") or {}), first, line)
    for text in filter(None, more):
        if start := titled(Line(line, text, fresh=True), ""):
            yield current
            current = Paragraph(section, *start, line)
        else:
            current.text += f" {text}"
    yield current


def _labelled(key: str, value: Any, monster: dict[str, Any]) -> dict[str, str] | None:
    """The value as a page would print it."""
    match key:
        case "size":
            tag = f" ({monster['subtype']})" if monster.get("subtype") else ""
            return {
                "kind": f"{value} {monster.get('type', '')}{tag}, {monster.get('alignment', '')}".rstrip(", ")
            }
        case "armor_class" if isinstance(value, list):
            # Worn armour counts; a spell or a condition may not be there.
            worn = [each["value"] for each in value if each.get("type") not in ("spell", "condition")]
            others = [str(each["value"]) for each in value if each["value"] != max(worn)]
            return {"ac": f"{max(worn)}{''.join(f' or {each}' for each in others)}"}
        case "speed" if isinstance(value, dict):
            hover = {"fly": " (hover)"} if value.get("hover") else {}
            return {
                key: ", ".join(
                    f"{way} {feet}{hover.get(way, '')}" for way, feet in value.items() if way != "hover"
                )
            }
        case "senses" if isinstance(value, dict):
            return {key: ", ".join(f"{sense.replace('_', ' ')} {reach}" for sense, reach in value.items())}
        case "proficiencies":
            named = [(*each["proficiency"]["name"].split(": "), each["value"]) for each in value]
            return {
                label: ", ".join(
                    f"{name} {int(bonus):+}"
                    for sort, name, bonus in named
                    if (sort == "Skill") == (label == "skills")
                )
                for label in ("saves", "skills")
            }
        case "challenge_rating":
            rating = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}.get(value, value)
            return {"cr": f"{rating} (XP {monster['xp']})" if "xp" in monster else str(rating)}
        case _ if key in _LISTS and isinstance(value, list):
            names = [each["name"] if isinstance(each, dict) else each for each in value]
            return {_LISTS[key]: "; ".join(sorted(names, key=lambda name: " " in name))}
    same = {"armor_class": "ac", "hit_points": "hp", "proficiency_bonus": "proficiency"} | _LISTS
    label = same.get(key, key if key in ("speed", "senses", "languages") else None)
    return {label: str(value)} if label else None


def _block(monster: dict[str, Any], text: str, first_line: int) -> StatBlock:
    def line_of(words: object, after: int = 0) -> int:
        return first_line + text.count("\n", 0, max(after, text.find(json.dumps(words), after)))

    block = StatBlock(plain(str(monster.get("name") or "")), first_line)
    for key, value in monster.items():
        line = line_of(key)
        try:
            if key in _PASSED or value is None:
                continue
            if key in _SCORES:
                block.scores += [_SCORES[key], str(int(value))]
            elif key == "desc":
                block.paragraphs.append(Paragraph("descriptions", "", plain(value), line))
            elif key in _SECTIONS:
                start = max(0, text.find(f'"{key}"'))
                block.paragraphs += [
                    each
                    for item in value
                    for each in _paragraphs(_SECTIONS[key], item, line_of(item["name"], start))
                ]
            elif (labelled := _labelled(key, value, monster)) is None:
                raise KeyError(key)
            else:
                block.labelled |= {label: Line(line, plain(words)) for label, words in labelled.items()}
        except (
            AttributeError,
            KeyError,
            OverflowError,
            TypeError,
            ValueError,
        ):  # Not the shape that the database gives it.
            block.stray.append(Remark(line, f"{key}: {json.dumps(value, ensure_ascii=False)}"))
    return block


def read(text: str) -> tuple[list[StatBlock], list[Remark]]:
    """A list of monsters or a single one, and whatever else the list holds. Raises `json.JSONDecodeError`."""
    at = text.index("[") + 1 if isinstance(json.loads(text), list) else 0
    blocks, others, line, counted = [], [], 1, 0
    while (at := _SPACE.match(text, at).end()) < len(text) and text[at] != "]":  # type: ignore[union-attr]
        item, end = _DECODER.raw_decode(text, at)
        line, counted = line + text.count("\n", counted, at), at
        if isinstance(item, dict) and item.keys() & {"name", "hit_points"}:
            blocks.append(_block(item, text[at:end], line))
        else:
            others.append(Remark(line, " ".join(text[at:end].split())))
        at = end
    return blocks, others
