"""One stat block as a catalog entry: each paragraph becomes an attack, a power, a spell or a feature."""

import re
from dataclasses import replace
from typing import Any

from rulewright.importers.entries import Entry, Remark
from rulewright.importers.srd5 import attacks, figures, multiattack, outcomes, spellcasting
from rulewright.importers.srd5.attacks import UnplacedError, only
from rulewright.importers.srd5.blocks import ABILITIES, Paragraph, StatBlock
from rulewright.importers.srd5.outcomes import Outcome
from rulewright.importers.srd5.wording import (
    Fields,
    Wording,
    has_no_part,
    is_stock,
    sentences,
    wrong_averages,
)

_TIMES = {
    "actions": "action",
    "bonus actions": "bonus_action",
    "reactions": "reaction",
    "legendary actions": "special",
}
_LIMITS = (
    (r"recharges? (\d)(?: ?- ?6)?", lambda found: {"recharge": int(found[1])}),
    (r"recharges? after a short or long rest", lambda found: {"uses": 1, "rest": "short"}),
    (r"recharges? after a long rest", lambda found: {"uses": 1}),
    (r"(\d{1,3})/day(?:,? or \d+/day in lair)?", lambda found: {"uses": int(found[1])}),
    (r"costs (\d) actions?", lambda found: {"takes": int(found[1])}),
)
_ORDER = (
    "kind name text cr xp size creature_type ac max_hp initiative_bonus proficiency speed burrow_speed "
    f"climb_speed fly_speed hover swim_speed {' '.join(ABILITIES)} save_bonuses skills vulnerabilities "
    "resistances immunities condition_immunities blindsight darkvision tremorsense truesight "
    "passive_perception"
).split()
#: No trait or action comes near this many characters, so a longer paragraph is something else.
_LONGEST = 4000
_LAST = ["attacks", "multiattack", "weapons", "powers", "spells", "features"]
_WITH_USES = ("legendary_resistance", "rampage")
_MOVE = ("moves", "pace", "feet", "teleports", "provokes")


class _Monster:
    def __init__(self, block: StatBlock, spells: dict[str, str]) -> None:
        self.entry = Entry(block.name, block.line, {"kind": "combatant"}, list(block.stray))
        self.fields = self.entry.fields
        self.wording, self.known_spells = Wording.of(block), spells
        #: What each title or spell's name stands for in Multiattack or in a legendary action.
        self.options: dict[str, list[str]] = {}
        #: The names of what is of no account in a fight, and the source's words on it.
        self.idle: list[str] = []
        self.passed_over: list[str] = []
        figures.read(block, self.entry)

    def add(self, key: str, thing: Any) -> None:
        self.fields.setdefault(key, []).append(thing)
        if key == "powers":
            self.options[thing["name"].lower()] = [thing["name"]]

    def note(self, paragraph: Paragraph, message: str) -> None:
        self.entry.notes.append(Remark(paragraph.line, f"{paragraph.title}: {message}"))

    def leave(self, paragraph: Paragraph, sentences: list[str]) -> None:
        if sentences:
            title = paragraph.title or paragraph.section.capitalize()
            self.entry.unread.append(Remark(paragraph.line, f"{title}: {' '.join(sentences)}".strip()))

    def limits(self, paragraph: Paragraph) -> tuple[str, Fields]:
        """The name without its brackets, and the fields that they give."""
        name, _, brackets = paragraph.title.partition("(")
        fields: Fields = {}
        for words in filter(None, re.split(r"\) \(|; ", brackets.rstrip(") "))):
            found = [
                give(match) for pattern, give in _LIMITS if (match := re.fullmatch(pattern, words.lower()))
            ]
            if found:
                fields |= found[0]
            elif re.search(r"\bform\b|^requires", words, re.I):
                self.note(paragraph, f"it counts at all times, in spite of “{words}”")
            else:
                self.leave(paragraph, [f"({words})"])
        return name.strip(), fields

    def named(self, words: str) -> list[str]:
        """The attacks and powers in "claw or tail"."""
        things = [each["name"] for key in ("weapons", "powers") for each in self.fields.get(key, [])]
        by_words = {name.lower().removesuffix("s"): name for name in things}
        try:
            return [
                by_words[each.removesuffix("s")]
                for each in re.split(r"(?: attack)? or (?:uses its )?", words)
            ]
        except KeyError:
            raise UnplacedError from None

    def movement(self, subject: Fields) -> Fields:
        """Takes the words about moving out of the subject."""
        said = {key: subject.pop(key) for key in _MOVE if key in subject}
        fastest = max(self.fields.get(key, 0) for key in ("speed", "fly_speed", "swim_speed"))
        if said.pop("moves", False):
            said["feet"] = fastest // 2 if said.pop("pace", "") else fastest
        return said

    def cast(self, paragraph: Paragraph, name: str, limits: Fields, casting: spellcasting.Casting) -> None:
        self.idle += casting.idle
        if casting.lacking:
            self.leave(paragraph, [f"no such spell in the game: {', '.join(casting.lacking)}"])
        for message in casting.notes:
            self.note(paragraph, message)
        self.fields |= casting.stats | self.fields
        dc = casting.stats.get("spell_dc")
        own = {"dc": dc} if dc and dc != self.fields["spell_dc"] else {}
        rest = outcomes.read(" ".join(casting.rest), self.wording)
        legendary = paragraph.section == "legendary actions"
        does_more = rest.riders or rest.parts or (rest.subject and not legendary)
        self.leave(paragraph, casting.rest if does_more else rest.unread)
        names = []
        for spell in casting.spells:
            if not spell.keys() & {"uses", "at_will"} and "slots" not in casting.stats:
                spell |= limits if limits.keys() & {"uses", "recharge"} else {"at_will": True}
                spell |= {"pool": name} if len(casting.spells) > 1 and "at_will" not in spell else {}
            if paragraph.section == "bonus actions":
                spell["casting_time"] = "bonus_action"
            if legendary:
                self.legendary(name, limits, rest.subject, spell | own)
            else:
                self.add("spells", spell | own)
                names.append(self.known_spells[spell["from"]])
        self.options |= {each.lower(): [] for each in casting.idle + casting.lacking}
        if not legendary:
            self.options |= {each.lower(): [each] for each in names} | {name.lower(): names}

    def legendary(self, name: str, limits: Fields, subject: Fields, power: Fields | None) -> None:
        fields = {"from": "legendary_action", "name": name} | limits | self.movement(subject)
        if "does" in subject:
            fields["does"] = self.named(subject.pop("does"))
        if not (power or fields.keys() & {"does", "feet"}):
            raise UnplacedError
        self.add("features", fields | only(subject, {"once_a_round"}) | ({"power": power} if power else {}))

    def place(self, paragraph: Paragraph, name: str, limits: Fields, outcome: Outcome) -> None:
        subject, time = outcome.subject, _TIMES.get(paragraph.section)
        harms = bool(outcome.parts or outcome.riders)
        for rider in outcome.riders:
            if "follows_with" in rider:
                rider["follows_with"] = self.named(rider["follows_with"])[0]
        if time == "special":
            own = {key: subject.pop(key) for key in (*_MOVE, "does", "once_a_round") if key in subject}
            self.legendary(name, limits, own, attacks.power(name, {}, outcome) if harms or subject else None)
        elif "to_hit" in subject and time == "action":
            self.add("weapons", attacks.weapon(name, limits, outcome))
        elif "hits_with" in subject and outcome.riders:
            for weapon in self.fields.get("weapons", []):
                if weapon["name"] in self.named(subject["hits_with"]):
                    weapon.setdefault("riders", []).extend(
                        {"charge": subject["charge"]} | each for each in outcome.riders
                    )
        elif harms:
            if ("from" in subject) == (time in ("action", "bonus_action")):
                raise UnplacedError
            if time == "bonus_action":
                limits["casting_time"] = time
            self.add(
                "powers", attacks.power(name, only(limits, set()) if "from" in subject else limits, outcome)
            )
        elif subject.get("casts") in self.known_spells and len(subject) == 1:
            self.add("spells", {"from": subject["casts"], "aim": "caster"} | (limits or {"at_will": True}))
        elif "stat" in subject:
            self.fields |= only(subject, {"stat"})["stat"]
        elif "feature" in subject:
            only(limits, {"uses", "rest"} if subject["feature"] in _WITH_USES else set())
            feature = {"from": subject.pop("feature")} | limits | self.movement(subject)
            if "does" in subject:
                feature["does"] = self.named(subject.pop("does"))
            feature |= only(subject, {"amount", "dice", "damage_types", "rises", "after_a_kill"})
            self.add("features", feature if len(feature) > 1 else feature["from"])
        elif (time := subject.pop("timing", time)) in ("action", "bonus_action") and (
            move := self.movement(subject)
        ):
            if time == "action" and outcome.unread:  # The move is then only the way to something else.
                raise UnplacedError
            fields = {"from": "extra_move", "name": name, "casting_time": time} | limits | move
            self.add("powers", fields | only(subject, set()))
        else:
            raise UnplacedError

    def read(self, paragraph: Paragraph) -> None:
        bare = paragraph.title.partition("(")[0].strip()
        rolls = re.search(r"damage|saving throw|attack roll", paragraph.text, re.I)
        if has_no_part("whatever_they_say", bare) or (has_no_part("titles", bare) and not rolls):
            self.passed_over.append(f"{paragraph.title}. {paragraph.text}")
            return self.idle.append(bare)
        if (
            paragraph.section not in ("traits", *_TIMES)
            or not paragraph.title
            or len(paragraph.text) > _LONGEST
        ):
            return self.leave(paragraph, [paragraph.text])
        name, limits = self.limits(paragraph)
        try:
            if casting := spellcasting.read(name, paragraph.text, self.wording, self.known_spells):
                return self.cast(paragraph, name, limits, casting)
            outcome = outcomes.read(paragraph.text, self.wording)
            self.place(paragraph, name, limits, outcome)
        except UnplacedError:
            self.options.setdefault(name.lower(), [])
            return self.leave(paragraph, [paragraph.text])
        self.leave(paragraph, outcome.unread)
        self.passed_over += [f"{name}: {each}" for each in outcome.afterwards]
        for aside in dict.fromkeys(outcome.asides):
            self.note(paragraph, aside)
        for printed in wrong_averages(paragraph.text):
            self.note(paragraph, f"in “{printed}” the number is not the dice's average: the dice count")
        return None

    def multiattack(self, paragraph: Paragraph) -> None:
        weapons = {each["name"]: each for each in self.fields.get("weapons", [])}
        melee = {name: each.get("melee", True) for name, each in weapons.items()}
        mixes, unread = multiattack.read(paragraph.text, self.wording, melee, self.options)
        self.leave(paragraph, unread)
        if mixes and {tuple(sorted(mix)) for mix in mixes} == multiattack.any_of(weapons, len(mixes[0])):
            self.fields["attacks"] = len(mixes[0])
        elif mixes:
            self.fields["multiattack"] = [list(mix) for mix in mixes]


def _turn(paragraph: Paragraph) -> int:
    """Whatever names an attack or a power is read after it."""
    if paragraph.title.lower().startswith("multiattack"):
        return 3
    if paragraph.section != "actions":
        return 2
    return 1 if "can make one" in paragraph.text else 0


def _with_choices_spelt_out(paragraphs: list[Paragraph]) -> list[tuple[Paragraph, str]]:
    """Each with its pool: the breaths under a heading such as "Breath Weapons (Recharge 6)" share that."""
    found, heading = [], None
    for each in paragraphs:
        if re.fullmatch(r"the [\w ]+ uses one of the following breath weapons[.:]", each.text, re.I):
            heading = each.title.partition("(")
        elif heading and each.title.endswith("Breath"):
            found.append(
                (replace(each, title=f"{each.title} {''.join(heading[1:])}".strip()), heading[0].strip())
            )
        else:
            found.append((each, ""))
            heading = None
    return found


def entry_of(
    block: StatBlock, spells: dict[str, str], written: Fields | None = None, quoting: bool = True
) -> Entry:
    """`spells` has the names of the game's spells, by id. `written` has fields that need no reading.

    Without `quoting`, what is of no account in a fight is only named.
    """
    monster = _Monster(block, spells)
    for key, value in (written or {}).items():
        if key in _LAST[2:]:
            for thing in value:
                monster.add(key, thing)
        else:
            monster.fields[key] = value
    told = [f"{block.labelled['kind'].text}."] if "kind" in block.labelled else []
    told += [
        f"{key.capitalize()}: {line.text}."
        for key, line in block.labelled.items()
        if key in ("languages", "gear") and line.text.strip("-— ") not in ("", "None")
    ]
    for paragraph, pool in sorted(_with_choices_spelt_out(block.paragraphs), key=lambda each: _turn(each[0])):
        uses = re.match(
            r"(?:legendary action uses:|.{0,60} can take) (\d)\b(?: legendary| ?\(|\.|$)",
            f"{paragraph.title}: {paragraph.text}",
            re.I,
        )
        if paragraph.section == "descriptions":
            told.append(f"{paragraph.title}. {paragraph.text}".lstrip(". "))
            monster.entry.notes.append(Remark(paragraph.line, f"taken for a description: {told[-1]}"))
        elif paragraph.section == "legendary actions" and uses:
            monster.fields |= {"legendary_uses": int(uses[1])} if uses[1] != "3" else {}
            said = sentences(paragraph.text)
            monster.leave(
                paragraph, [each for each in said if not is_stock("legendary", each, monster.wording)]
            )
        elif _turn(paragraph) == 3:
            monster.multiattack(paragraph)
        else:
            before = len(monster.fields.get("powers", []))
            monster.read(paragraph)
            for power in monster.fields.get("powers", [])[before:] if pool else ():
                power["pool"] = pool
    entry = monster.entry
    if entry.fields.get("initiative_bonus") == (entry.fields.get("dex", 10) - 10) // 2:
        del entry.fields["initiative_bonus"]
    if monster.idle:
        told.append(f"Of no account in a fight: {', '.join(dict.fromkeys(monster.idle))}.")
        entry.notes.append(Remark(block.line, told[-1][0].lower() + told[-1][1:-1]))
    entry.fields["text"] = " ".join(told + monster.passed_over * quoting)
    keys = [*_ORDER, *(key for key in entry.fields if key not in _ORDER + _LAST), *_LAST]
    entry.fields = {key: entry.fields[key] for key in keys if entry.fields.get(key, "") != ""}
    return entry
