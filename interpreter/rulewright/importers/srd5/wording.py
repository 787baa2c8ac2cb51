"""Matching a stat block's sentences against the stock phrases in phrases.yaml."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rulewright.importers.srd5.blocks import StatBlock

Fields = dict[str, Any]

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})\b")
_AVERAGE = re.compile(r"(\d{1,6}) ?\( ?(\d{1,4}) ?d ?(\d{1,4})(?: ?([+-]) ?(\d{1,6}))? ?\)", re.I)
_LISTS = ("inflicts", "worsens_to", "only", "except", "damage_types")
_SUBJECT = re.compile(
    r"(?:^|\. |, |If |if )[Tt]he ([a-z-]+(?: [a-z-]+)??) (?:makes|has|can|regains|exhales|casts|fails)\b"
)
_NOT_ITSELF = {"target", "creature", "ally", "spell", "effect", "attack", "attack roll", "weapon", "penalty"}


class Phrase(NamedTuple):
    """A stretch of a sentence, with the section of phrases.yaml that knows it."""

    section: str
    fields: Fields


@cache
def _table() -> Fields:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load(Path(__file__).with_name("phrases.yaml").read_bytes(), loader))


def expanded(pattern: str) -> str:
    """The pattern with its shorthands written out."""

    def group(found: re.Match[str]) -> str:
        return f"({f'?P<{found[2]}>' if found[2] else '?:'}{expanded(_table()['shorthands'][found[1]])})"

    return re.sub(r"(?<!\?P)<(\w+)(?::(\w+))?>", group, pattern)


@cache
def _phrases() -> list[tuple[re.Pattern[str], Phrase]]:
    found = []
    for section in ("subject", "save", "test", "rider", "afterwards", "filler"):
        listed = _table()[section]
        for pattern in listed:
            fields = listed[pattern] if isinstance(listed, dict) else None
            whole_words = rf"(?:{expanded(pattern)})(?:(?<!\w)|(?![\w']))"
            found.append((re.compile(whole_words), Phrase(section, fields or {})))
    return found


def has_no_part(sort: str, name: str) -> bool:
    return bool(re.fullmatch(_table()["no_part"][sort].replace("| ", "|"), name.lower()))


def is_stock(sort: str, sentence: str, wording: "Wording") -> bool:
    """Whether a sentence has only the words with which that sort of paragraph always begins."""
    stock = _table()["stock_words"][sort].split()
    return all(word in stock for word in re.findall(r"\b[a-z]+", wording.normal(sentence)))


def sentences(text: str) -> list[str]:
    return [each for each in re.split(r"(?<=[.!])\s+(?=[A-Z\d])(?!Hit:)", text) if each]


def wrong_averages(text: str) -> list[str]:
    """Those such as "12 (2d6 + 3)", where the number is not the average of the dice."""
    return [
        each[0]
        for each in _AVERAGE.finditer(text)
        if int(each[1]) != int(each[2]) * (int(each[3]) + 1) // 2 + int(f"{each[4] or ''}{each[5] or 0}")
    ]


def _value(key: str, text: str) -> Any:
    if key in _LISTS:
        return re.split(r",? or |,? and |, ", text)
    if key == "save":
        return text[:3]
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else text


def scan(sentence: str) -> list[Phrase] | None:
    """The sentence as stock phrases, each the longest that fits; or none, unless they make up all of it."""
    found, at = [], 0
    while at < len(sentence):
        fitting = [
            (match, phrase) for pattern, phrase in _phrases() if (match := pattern.match(sentence, at))
        ]
        match, phrase = max(fitting, key=lambda each: each[0].end(), default=(None, None))
        if not match or not phrase or match.end() == at:
            return None
        groups = {
            key.removesuffix("_too"): _value(key, text) for key, text in match.groupdict().items() if text
        }
        found.append(Phrase(phrase.section, phrase.fields | groups))
        at = (
            match.end()
            + sentence.startswith((" ", ". "), match.end())
            + sentence.startswith(". ", match.end())
        )
    return found


@dataclass
class Wording:
    """Evens out the ways in which one stat block may say a thing."""

    itself: re.Pattern[str]

    @classmethod
    def of(cls, block: StatBlock) -> "Wording":
        name = block.name.lower()
        words = re.findall(r"[\w']+", name)[:8]
        nouns = {" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
        # A Warhorse is "the horse", and a renamed copy goes on calling itself what it was.
        said = Counter(noun for each in block.paragraphs for noun in _SUBJECT.findall(each.text))
        nouns |= {
            noun for noun, _ in said.most_common(3) if noun.split()[-1] not in _NOT_ITSELF
        } - _NOT_ITSELF
        nouns |= {name, *(name[start:] for start in range(1, 6) if len(name) - start > 3)}
        either = (
            "|".join(map(re.escape, sorted(nouns - _NOT_ITSELF - {""}, key=len, reverse=True))) or "monster"
        )
        # A proper name goes without "the".
        bare = "|".join(map(re.escape, filter(None, [name, *words[:1]]))) or "monster"
        verb = r"'s| (?:makes|has|can|is|regains|exhales|casts|fails|uses|moves|takes|adds)\b"
        return cls(
            re.compile(
                rf"\bthe (?:{either})\b(?! damage)|(?<![\w-] )\b(?:{bare})(?={verb})"
                rf"|(?<=if )(?:{bare})(?={verb})"
            )
        )

    def normal(self, sentence: str) -> str:
        text = _AVERAGE.sub(
            lambda each: f"{each[2]}d{each[3]}{each[4] or ''}{each[5] or ''}", sentence
        ).lower()
        text = re.sub(r"(\dd\d+) ?([+-]) ?(\d)", r"\1\2\3", text)
        text = re.sub(r"(?<=\d) ?ft\b\.?", " feet", text)
        text = _NUMBER.sub(lambda each: str(_NUMBERS.index(each[0]) + 1), text)
        text = re.sub(r"\b(?:also )?ha(?:s|ve) the ([a-z, ]+?) conditions?\b", r"is \1", text)
        text = text.replace("doesn't is", "isn't").replace("spell-casting", "spellcasting")
        return self.itself.sub("@", text).rstrip(". ")
