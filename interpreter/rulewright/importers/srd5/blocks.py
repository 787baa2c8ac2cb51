"""Finding stat blocks in pasted text or Markdown, and cutting each into its labelled lines and paragraphs."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.importers.entries import Remark

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")

_LABELS = {
    "ac": r"armou?r class|ac",
    "hp": r"hit points|hp",
    "speed": r"speed",
    "initiative": r"initiative",
    "saves": r"saving throws|saves",
    "skills": r"skills",
    "resistances": r"(?:damage )?resistances?",
    "vulnerabilities": r"(?:damage )?vulnerabilit(?:ies|y)",
    "condition_immunities": r"condition immunit(?:ies|y)",
    "immunities": r"(?:damage )?immunit(?:ies|y)",
    "senses": r"senses",
    "languages": r"languages?",
    "gear": r"gear",
    "cr": r"challenge(?: rating)?|cr",
    "proficiency": r"proficiency bonus(?: \(pb\))?",
}
_LABEL = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _LABELS.items())})(?:\s*:+\s*|\s+|$)", re.I
)
_SECTION = re.compile(
    r"(traits|(?:bonus |legendary |lair |mythic |villain )?actions?|reactions?"
    r"|regional effects|description):?",
    re.I,
)
_KIND = re.compile(
    rf"(?:{'|'.join(SIZES)})(?: or \w+)? (?:swarm of \w+ )?[a-z]+ ?(?:\(.*\))?(?:[,;][^.]*)?", re.I
)
_SCORE = re.compile(
    r"(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?(?![a-z])|([+-]?\d+)", re.I
)
_SCORE_FILLER = re.compile(r"\b(?:mod|save|score|ability)\b|[\s(),:;/-]", re.I)
_TITLE = re.compile(r"([^\W\d_][^.:()]{0,60}?(?: ?\([^)]{1,80}\))?) ?[.:](?: (.*))?")
_NO_TITLE = re.compile(
    r"(?:the|if|it|its|a|an|on|while|when|each|this|hit|miss|trigger|response|at will|cantrips|half damage"
    r"|(?:first |second |subsequent )?failures?|success|(?:melee|ranged)\b.*attack|\w+ saving throw)\b",
    re.I,
)
_SMALL_WORDS = {"of", "the", "and", "or", "to", "with", "in", "a", "from", "for", "on", "by"}
_PLAIN = str.maketrans(
    {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "½": "1/2", "¼": "1/4", "⅛": "1/8", "⁄": "/"}
    | dict.fromkeys("−–‑‐", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\xad\u200b\ufeff", "")
)


class Line(NamedTuple):
    number: int
    text: str
    heading: bool = False
    #: It starts in bold type, or after an empty line.
    fresh: bool = False


@dataclass
class Paragraph:
    """A trait or an action. Its title is as printed, with any brackets."""

    section: str
    title: str
    text: str
    line: int


@dataclass
class StatBlock:
    name: str
    line: int
    #: The lines above the traits, under the keys of `_LABELS`, and `kind` for the size and type.
    labelled: dict[str, Line] = field(default_factory=dict)
    #: Ability names and numbers in the order of print.
    scores: list[str] = field(default_factory=list)
    paragraphs: list[Paragraph] = field(default_factory=list)
    stray: list[Remark] = field(default_factory=list)


def plain(text: str) -> str:
    """One line without its markup, and with one spelling of dashes, quotes and spaces."""
    text = re.sub(r"</?[a-zA-Z][^<>]*>", " ", text)
    text = unicodedata.normalize("NFC", html.unescape(text)).translate(_PLAIN)
    text = re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1", text)
    text = re.sub(r"^[\s>]*(?:#+|[-+•] (?!\d+\))|\{\{\S*|\}\}|```\w*|\\(?:page|column))?|[*_\\`]", "", text)
    return " ".join(text.replace("|", " ").split())


def _lines(text: str) -> Iterator[Line]:
    after_gap = True
    for number, raw in enumerate(text.split("\n"), 1):
        words = plain(raw)
        if any(map(str.isalnum, words)):
            marked = raw.lstrip("> \t")
            yield Line(number, words, marked.startswith("#"), after_gap or marked.startswith(("**", "__")))
        after_gap = not words


def _label(line: Line) -> str | None:
    found = _LABEL.match(line.text)
    return found.lastgroup if found else None


def _starts(lines: list[Line]) -> Iterator[int]:
    """Where each block's figures begin: at its size and type, or without those at its AC or hit points."""
    last_figure = -9
    for index, line in enumerate(lines):
        figure = _label(line) in ("ac", "hp") and re.fullmatch(r"[a-zA-Z :]{2,14}\d.*(?<!\.)", line.text)
        labels_follow = any(map(_label, lines[index + 1 : index + 3]))
        if labels_follow and _KIND.fullmatch(line.text) and not line.heading:
            # A name such as "Giant Rat" is no size and type, but "Huge Spider" looks like one.
            if not _KIND.fullmatch(lines[index + 1].text):
                yield index
                last_figure = index
        elif figure:
            if index - last_figure > 4 and labels_follow:
                yield index
            last_figure = index


def titled(line: Line, before: str) -> tuple[str, str] | None:
    """The title and the rest, if a trait or an action begins on this line."""
    if line.heading:
        return None
    found = _TITLE.fullmatch(line.text)
    if not found or _NO_TITLE.match(line.text):
        return None
    title, rest = found[1], found[2] or ""
    words = title.partition("(")[0].split()
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    attack = re.match(r"(melee|ranged)\b", rest, re.I)
    after_an_end = (
        line.fresh
        or before.endswith((".", "!", "):"))
        or not before
        or re.search(r"(will|day|each|slots?\)): [^.]*$", before, re.I)
    )
    if title[0].islower() and not attack:
        return None
    return (title, rest) if attack or (after_an_end and (capitals or (len(words) <= 3 and rest))) else None


def _read_labels(block: StatBlock, line: Line) -> str:
    """Some labels share a line, as AC and Initiative do. Returns the last."""
    found = [
        each
        for each in _LABEL.finditer(line.text)
        if each.start() == 0
        or (
            each.lastgroup in ("initiative", "hp", "speed", "proficiency", "cr")
            and re.match(r"[+-]?\d", line.text[each.end() :])
            and each[0][0].isupper()
        )
    ]
    for this, end in zip(found, [*(each.start() for each in found[1:]), None], strict=True):
        key = str(this.lastgroup)
        if key in block.labelled:
            block.stray.append(Remark(line.number, line.text[this.start() : end]))
        block.labelled.setdefault(
            key, Line(line.number, line.text[this.end() : end].strip(" ,;" if end else " "))
        )
    return key


def _joined(before: str, more: str) -> str:
    """A printed page breaks words at the end of a line."""
    if not re.fullmatch(r"\w-", before[-2:]):
        return f"{before} {more}".strip()
    broken = re.search(r"\b(?!foot|shape|non-)[a-zA-Z]+-$", before[-40:]) and more[0].islower()
    return before.removesuffix("-" if broken else "") + more


def _holds_scores(line: Line, after_a_label: bool) -> bool:
    """Bare numbers just after a label are the rest of that line."""
    only_scores = not _SCORE_FILLER.sub("", _SCORE.sub("", line.text))
    return only_scores and not (after_a_label and not re.search(r"[a-zA-Z]", line.text))


def _fill(block: StatBlock, lines: list[Line]) -> None:
    section, label, current, in_header, seen = "traits", "", None, True, set()
    for line in lines:
        if _SECTION.fullmatch(line.text):
            section = line.text.lower().rstrip(":s") + "s"
            # Twice over, it must belong to a block whose top was not recognised.
            section = f"more {section}" if section in seen else section
            seen.add(section)
            current, in_header = None, False
        elif in_header and not block.labelled and _KIND.fullmatch(line.text):
            block.labelled[label := "kind"] = line
        elif in_header and _holds_scores(line, bool(label)):
            block.scores += [(name or number).lower() for name, number in _SCORE.findall(line.text)]
            label = ""
        elif in_header and _label(line) and not (line.text[0].islower() and _label(line) in block.labelled):
            label = _read_labels(block, line)
        elif start := titled(line, current.text[-400:] if current else ""):
            current, in_header = Paragraph(section, *start, line.number), False
            block.paragraphs.append(current)
        elif in_header and label and not (line.fresh and block.labelled[label].text):
            above = block.labelled[label]
            block.labelled[label] = Line(above.number, _joined(above.text, line.text))
        elif line.heading:
            section, current, in_header = "descriptions", None, False
            # One with nothing under it belongs to the blocks that follow.
            if not all(each.heading for each in lines[lines.index(line) :]):
                block.paragraphs.append(Paragraph(section, "", line.text, line.number))
        elif current:
            current.text = _joined(current.text, line.text)
        elif in_header:
            block.stray.append(Remark(line.number, line.text))
        else:
            current = Paragraph(section, "", line.text, line.number)
            block.paragraphs.append(current)


def _heads_a_group(line: Line, above: Line, name: Line) -> bool:
    """ "Red Dragons" may stand above "Red Dragon Wyrmling", with nothing to mark it as a heading."""
    stems = {word[:4] for word in name.text.split()}
    alike = any(word[:4] in stems for word in line.text.split())
    return alike and bool(re.fullmatch(r"[\w' -]{1,40}", line.text)) and not above.text.endswith((",", ":"))


def read(text: str) -> tuple[list[StatBlock], list[Remark]]:
    """The stat blocks, and the lines that come before the first."""
    lines = list(_lines(text))
    starts = list(_starts(lines))
    named = [
        start > 0 and len((above := lines[start - 1]).text) <= 80 and (above.heading or above.text[-1] != ".")
        for start in starts
    ]
    tops = [start - has_name for start, has_name in zip(starts, named, strict=True)]
    blocks = []
    for top, start, end in zip(tops, starts, [*tops[1:], None], strict=False):
        blocks.append(StatBlock(lines[top].text if top < start else "", lines[top].number))
        body = lines[start:end]
        if end and len(body) > 1 and _heads_a_group(body[-1], body[-2], lines[end]):
            body.pop()
        _fill(blocks[-1], body)
    before = lines[: tops[0]] if tops else lines
    return blocks, [Remark(line.number, line.text) for line in before if not line.heading]
