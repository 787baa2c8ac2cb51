"""The spells of a stat block: lists by uses a day or by slots, and actions that cast one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.importers.srd5.wording import Fields, Wording, expanded, has_no_part, is_stock, sentences

_GROUP = re.compile(
    r"(?P<will>(?:cantrips \()?at will\)?)\s*:|(?P<uses>\d+)/day(?P<each> each)?\s*:"
    r"|(?:(?:\d\w\w-)?(?P<level>\d)\w\w[ -]level) \((?P<slots>\d+) (?:\d\w\w-level )?slots?\)\s*:",
    re.I,
)
_CASTS = re.compile(
    r"@ (?:uses spellcasting to cast|touches another creature with its \w+ and casts|casts"
    r"|can innately cast) (?:the )?"
    r"(?P<spells>(?:(?! requiring | twice).)+?)(?: spell)?(?P<itself> on itself)?"
    r"(?: on that creature| in response to .*? trigger)?"
    r"(?:,? (?:requiring|using) [^()]*(?:\(spell save dc \d+\))?"
    r"|(?P<more>, and it can fly up to half its fly speed))?"
)


@dataclass
class Casting:
    #: Each spell as the fields of a thing in `spells`.
    spells: list[Fields] = field(default_factory=list)
    stats: Fields = field(default_factory=dict)
    #: The names of spells that the game lacks, and of those that decide no fight.
    lacking: list[str] = field(default_factory=list)
    idle: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)

    def add(self, listed: str, known: dict[str, str], fields: Fields) -> None:
        for name, remark in _named(listed):
            spell = next((each for each in known if _bare(each) == _bare(name)), None)
            level = re.fullmatch(r"level (\d) version|(\d)\w\w[ -]level(?: version)?", remark, re.I)
            if remark.lower() in ("included in ac", "cast before combat"):
                continue
            if spell is None:
                harmless = has_no_part("spells", name) or (
                    name.lower() == "shapechange" and "form only" in remark
                )
                (self.idle if harmless else self.lacking).append(name)
                continue
            self.spells.append(
                {"from": spell} | fields | ({"cast_level": int(level[1] or level[2])} if level else {})
            )
            if remark.lower().startswith("self only"):
                self.spells[-1]["aim"] = "caster"
            elif remark and not level:
                self.notes.append(f"{name} is cast as usual, without “{remark}”")

    def read_stats(self, normal: str) -> None:
        if found := re.search(
            expanded(r"ability is <ability:first>|<ability:second> as (?:the )?spellcasting"), normal
        ):
            self.stats["spellcasting"] = (found["first"] or found["second"])[:3]
        for key, pattern in (
            ("spell_dc", r"save dc (\d{1,2})\b"),
            ("spell_attack", r"\+(\d{1,2}) to hit with spell"),
            ("level", r"(\d{1,2})\w\w-level spellcaster"),
        ):
            if found := re.search(pattern, normal):
                self.stats[key] = int(found[1])


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _named(listed: str) -> Iterator[tuple[str, str]]:
    for item in re.split(r"(?:,? or |[,;])(?![^()]*\))", listed):
        name, _, remark = item.strip(" .-").partition("(")
        if name:
            yield name.strip(), remark.rstrip(")")


def read(title: str, text: str, wording: Wording, known: dict[str, str]) -> Casting | None:
    """None unless the paragraph is about casting spells. `known` names the game's spells, by id."""
    casting, groups = Casting(), list(_GROUP.finditer(text))
    if groups:
        preamble = text[: groups[0].start()]
        casting.read_stats(wording.normal(preamble))
        casting.rest = [each for each in sentences(preamble) if not is_stock("spellcasting", each, wording)]
        for group, end in zip(groups, [*(each.start() for each in groups[1:]), None], strict=True):
            listed, *after = sentences(text[group.end() : end]) or [""]
            casting.rest += after
            if group["slots"]:
                casting.stats.setdefault("slots", {})[int(group["level"])] = int(group["slots"])
            limit: Fields = (
                {"at_will": True} if group["will"] else {"uses": int(group["uses"])} if group["uses"] else {}
            )
            if group["uses"] and not group["each"] and len(list(_named(listed))) > 1:
                limit["pool"] = f"{title} {group['uses']}"
            casting.add(listed, known, limit)
        return casting
    first, *casting.rest = sentences(text) or [""]
    if not (found := _CASTS.fullmatch(normal := wording.normal(first))):
        return None
    casting.read_stats(normal)
    casting.add(
        found["spells"].title().replace(" Or ", " or "), known, {"aim": "caster"} if found["itself"] else {}
    )
    if found["more"]:
        casting.rest.insert(0, "It can fly up to half its speed.")
    return casting
