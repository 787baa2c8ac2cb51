"""The lines at the top of a stat block: size, AC, hit points, speeds, scores, defences, senses and CR."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import ceil

from rulewright.importers.entries import Entry, Remark
from rulewright.importers.srd5.blocks import ABILITIES, Line, StatBlock
from rulewright.importers.srd5.wording import expanded, wrong_averages

_SKILLS = (
    "acrobatics|animal handling|arcana|athletics|deception|history|insight|intimidation|investigation|"
    "medicine|nature|perception|performance|persuasion|religion|sleight of hand|stealth|survival"
)
_TITLES = {"kind": "Size and type", "ac": "AC", "hp": "HP", "cr": "CR"}
_NEEDED = ("kind", "ac", "hp", "speed", "cr")
_AFTER_CR = r"^(?:[\d\s,;()+]|\b(?:xp|pb|or|in lair)\b|(?<=\d)xp)*"
_NONMAGICAL = r"(?:damage )?from (?:nonmagical|non-magical) (?:attacks|weapons)(?P<unless> .*)?"


class _Figures:
    def __init__(self, entry: Entry, key: str, line: Line) -> None:
        self.entry, self.fields, self.key, self.line = entry, entry.fields, key, line
        self.text = line.text.rstrip(" ,;").lower().replace("feet", "ft")

    def unread(self, words: str = "") -> None:
        title = _TITLES.get(self.key, self.key.replace("_", " ").capitalize())
        start = self.line.text.lower().find(words)
        quoted = self.line.text[start : start + len(words)] if words and start >= 0 else self.line.text
        self.entry.unread.append(Remark(self.line.number, f"{title}: {quoted}"))

    def note(self, message: str) -> None:
        self.entry.notes.append(Remark(self.line.number, message))

    def each(self, pattern: str, take: Callable[[re.Match[str]], object]) -> None:
        """Every item of a list must fit the pattern."""
        for item in re.split(r"[,;](?![^()]*\))", self.text):
            if found := re.fullmatch(expanded(pattern), item.strip(" .")):
                take(found)
            elif item.strip(" .-—") not in ("", "none"):
                self.unread(item.strip())

    def kind(self) -> None:
        found = re.match(
            expanded(r"<size:size>(?P<other> or <size>)? (?:swarm of \w+ )?(?P<type>\w+)"), self.text
        )
        self.fields["size"] = found["size"] if found else "medium"
        folk = found and re.match(expanded("<folk>"), found["type"].replace("ies", "y"))
        if folk:
            self.fields["creature_type"] = folk[0]
        else:
            self.unread()
        if found and found["other"]:
            self.note(f"of its two sizes it is {found['size']}")

    def number(self, field: str, pattern: str) -> None:
        if not (
            found := re.fullmatch(
                rf"([+-]?\d{{1,3}}(?:,\d{{3}})?|\d{{1,6}})(?![\d,]*\d|d\d|[./]\d)(?:{pattern}|(.*))",
                self.text,
            )
        ):
            return self.unread()
        self.fields[field] = int(found[1].replace(",", ""))
        if found[2]:
            self.note(f"of “{self.line.text}” only the {found[1]} counts")
        return None

    def ac(self) -> None:
        self.number("ac", r"(?: ?\((?:\D|\+\d)*\))?")

    def hp(self) -> None:
        self.number("max_hp", r"(?: ?\([\dd +-]*\))?")
        for printed in wrong_averages(self.text):
            self.note(f"in “{printed}” the number is not the dice's average: the number counts")

    def initiative(self) -> None:
        self.number("initiative_bonus", r"(?: ?\(\d+\))?")

    def proficiency(self) -> None:
        self.number("proficiency", "")

    def speed(self) -> None:
        def take(found: re.Match[str]) -> None:
            way = (found["way"] or "walk").split()[0]
            field = "speed" if way == "walk" else f"{way}_speed"
            if field not in self.fields:
                self.fields[field] = int(found["feet"])
            if "hover" in (found["more"] or ""):
                self.fields["hover"] = True
            elif found["more"]:
                self.note(
                    f"its {field.replace('_', ' ')} is {self.fields[field]} feet, in spite of “{found[0]}”"
                )

        self.each(
            r"(?:(?P<way>walk|burrow|climb|fly|swim|climb or fly) )?(?P<feet>\d{1,5}) ?(?:ft\.?|')?"
            r"(?P<more> ?\(.*\)| in .* form)?",
            take,
        )
        if any(field.endswith("_speed") for field in self.fields):
            self.fields.setdefault("speed", 0)

    def bonuses(self, field: str, pattern: str) -> None:
        def take(found: re.Match[str]) -> None:
            self.fields.setdefault(field, {})[found[1].replace(" ", "_")] = int(found[2].replace(" ", ""))

        self.each(rf"{pattern}:? ?([+-] ?\d{{1,3}})", take)

    def saves(self) -> None:
        self.bonuses("save_bonuses", rf"({'|'.join(ABILITIES)})[a-z]*")

    def skills(self) -> None:
        self.bonuses("skills", f"({_SKILLS})")

    def senses(self) -> None:
        def take(found: re.Match[str]) -> None:
            self.fields[found[1].replace(" ", "_")] = int(found[2])

        self.each(
            r"(blindsight|darkvision|tremorsense|truesight|passive perception) "
            r"(\d{1,5})(?: ?ft\.?)?(?: \(.*\))?",
            take,
        )

    def defences(self) -> None:
        physical = rf"bludgeoning, piercing,? and slashing {_NONMAGICAL}"
        if self.key in ("resistances", "immunities") and (found := re.search(physical, self.text)):
            self.text = self.text[: found.start()]
            feature = "nonmagical_resistance" if self.key == "resistances" else "nonmagical_immunity"
            self.fields.setdefault("features", []).append(feature)
            if found["unless"]:
                self.note(
                    f"no weapon is silvered or adamantine, so “{found['unless'].strip()}” changes nothing"
                )
        # A limit at the end of a list holds for all of it, back to the semicolon.
        groups = self.text.split(";")
        for limited in [each for each in groups if re.search(r"^[^(]* (?:from|while|that) ", each)]:
            groups.remove(limited)
            self.unread(limited.strip())
        self.text = re.sub(r",? and ", ", ", ";".join(groups))

        def take(found: re.Match[str]) -> None:
            self.fields.setdefault(self.key if found["type"] else "condition_immunities", []).append(found[1])
            if found["remark"]:
                self.note(f"“{found[0]}” counts at all times")

        conditions = "|<condition>|exhaustion|grappled" if self.key.endswith("immunities") else ""
        self.each(rf"(<type:type>{conditions})(?: damage)?(?P<remark> \(.*\))?", take)

    resistances = vulnerabilities = immunities = condition_immunities = defences

    def cr(self) -> None:
        text = self.text
        if not (found := re.match(r"(1/[248]|\d{1,2}(?:\.\d+)?)(?![\d/])", text)):
            return self.unread()
        rating = Fraction(found[1])
        self.fields["cr"] = int(rating) if rating.denominator == 1 else found[1]
        if xp := re.search(r"xp (\d[\d,]{0,8})|(\d[\d,]{0,8}) ?xp", text[found.end() :]):
            self.fields["xp"] = int((xp[1] or xp[2]).replace(",", ""))
        if (bonus := re.search(r"pb \+(\d{1,2})", text)) and int(bonus[1]) != max(2, 1 + ceil(rating / 4)):
            self.fields["proficiency"] = int(bonus[1])
        if more := re.sub(_AFTER_CR, "", text[found.end() :]).strip(" ."):
            self.unread(more)
        return None


def _scores(tokens: list[str]) -> dict[str, list[int]]:
    """Each ability's numbers: its score, and then perhaps its modifier and its save."""
    found: dict[str, list[int]] = {}
    names: list[str] = []
    numbers: list[str] = []
    for token in [*tokens, "end"]:
        if token[0].isalpha() and numbers:
            # A row of names stands above a row of scores; otherwise the numbers are the last name's.
            row = list(dict.fromkeys(names))
            scores = [each for each in numbers if each.isdigit()]
            if len(row) == 1 and numbers[0].isdigit():
                found.setdefault(row[0], [int(each[:6]) for each in numbers])
            elif len(scores) == len(row) > 1:
                found |= {name: [int(score[:6])] for name, score in zip(row, scores, strict=True)}
            names, numbers = [], []
        (names if token[0].isalpha() else numbers).append(token)
    return found


def read(block: StatBlock, entry: Entry) -> None:
    for key, line in block.labelled.items():
        if key not in ("languages", "gear"):
            getattr(_Figures(entry, key, line), key)()
    scores = _scores(block.scores)
    entry.fields |= {name: scores[name][0] for name in ABILITIES if name in scores}
    for name, (score, *more) in scores.items():
        if more and more[0] != (score - 10) // 2:
            entry.notes.append(
                Remark(block.line, f"{name.upper()} {score} does not give {more[0]:+}: the score counts")
            )
        if len(more) > 1 and more[1] != (score - 10) // 2:
            entry.fields.setdefault("save_bonuses", {})[name] = more[1]
    missing = [_TITLES.get(key, key) for key in _NEEDED if key not in block.labelled]
    missing += [name.upper() for name in ABILITIES if name not in scores]
    if missing:
        entry.unread.append(Remark(block.line, f"Not found, so left at the default: {', '.join(missing)}"))
