"""The answers so far, and the encounter file that holds them."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, groupby, takewhile
from pathlib import Path
from typing import Any

from rulewright.encounters.encounter import Changes, Encounter, load_encounter
from rulewright.encounters.script import Cue, Script
from rulewright.engine.questions import Question
from rulewright.engine.things import Combatant
from rulewright.language.dice_tree import Fixed
from rulewright.language.symbols import Counts
from rulewright.rules.scene import Hand
from rulewright.source import saving
from rulewright.source.diagnostics import Findings
from rulewright.source.files import Files, real_path
from rulewright.source.nodes import Mapping, Node
from rulewright.source.shipped import home_of
from rulewright.source.writing import Comments, document, path_from


def order_of(period: str | int) -> float:
    return period if isinstance(period, int) else 0 if period == "opening" else float("inf")


def heading_of(period: str | int) -> str:
    return f"round {period}" if isinstance(period, int) else period


def unused_name(path: Path) -> Path:
    names = (path.with_stem(path.stem + f"-{n}" * (n > 1)) for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def is_hand(answer: Any) -> bool:
    keys = answer.values if isinstance(answer, Mapping) else answer
    return isinstance(keys, dict) and list(keys) == ["gm"]


def maps_in(node: Node) -> Iterator[Mapping]:
    if isinstance(node, Mapping):
        yield node
    for part in node.values.values() if isinstance(node, Mapping) else getattr(node, "items", ()):
        yield from maps_in(part)


def as_written(script: Script, written: Mapping) -> dict[Cue, list[Any]]:
    maps = {node.span: node for node in maps_in(written)}
    return {
        cue: [maps[each.span] if isinstance(each, Hand) else each for each in answers]
        for cue, answers in script.items()
    }


@dataclass
class Step:
    """A settled question or roll, or the gm's hand."""

    cue: Cue
    #: As a script spells it.
    answer: Any
    #: Whether a person gave it, or left it to tactics, so that `undo` can take it back.
    personal: bool = False
    #: Whether they left it to tactics, with the rest of the round.
    auto: bool = False
    #: Whether it used up one of the answers that the encounter came with.
    prepared: bool = False
    #: Whether an `any` was in the saved script, where it shows how far the game had come.
    marked: bool = False
    #: The gm's hand, once it is checked.
    hand: Hand | None = None
    #: From format 2, of what it led to.
    checksum: str = ""


@dataclass
class Seats:
    """Who people play."""

    #: Ids of sides, and `gm`. With none named, all.
    sides: tuple[str, ...] = ()
    real_dice: bool = False

    def asks(self, question: Question) -> bool:
        who = question.who.side if isinstance(question.who, Combatant) else question.who
        if self.sides and (who.id if who else "gm") not in self.sides:
            return False
        if question.sort in ("roll", "chance") and not self.real_dice:
            return False
        if question.sort == "roll":
            dice = question.about
            return any(dice) if isinstance(dice, Counts) else not isinstance(dice, Fixed)
        return question.options is None or len(question.options) > 1


@dataclass
class SavedGame:
    file: saving.TrackedFile
    #: The encounter's sections, all but `script` and `play`.
    sections: dict[str, Any]
    comments: Comments
    seats: Seats
    seed: int
    #: The script that the encounter came with. Its answers join the steps as they are used.
    prepared: dict[Cue, list[Any]]
    steps: list[Step] = field(default_factory=list)
    #: An action that has been picked, and those of its choices that are made.
    begun: dict[str, Any] = field(default_factory=dict)
    #: What the file holds.
    written: str = ""
    over: bool = False
    #: Where the survivors are to be written, and whether what is there now is this game's to replace.
    survivors: saving.TrackedFile | None = None
    owns_survivors: bool = False
    #: The house rules that go with them in any case.
    party_rules: list[Any] = field(default_factory=list)
    #: The user's rules as they were first read. An edit made meanwhile must not slip into a replay.
    rules: dict[Path, str] = field(default_factory=dict)
    _laid_out: dict[str, tuple[object, str]] = field(default_factory=dict)

    @property
    def path(self) -> Path:
        return self.file.path

    def script(self) -> dict[str, Any]:
        """The steps by cue, without the `any`s that only say what goes without saying."""
        answers: dict[Cue, list[Any]] = {}
        skipped = Counter[Cue]()
        for step in self.steps:
            if step.answer == "any" and not (step.personal or step.prepared or step.marked):
                skipped[step.cue] += 1
            else:
                answers.setdefault(step.cue, []).extend([*["any"] * skipped.pop(step.cue, 0), step.answer])
        return _nested(answers)

    def ahead(self) -> dict[Cue, list[Any]]:
        """The prepared answers whose time may yet come."""
        used = Counter(step.cue for step in self.steps if step.prepared)
        now = order_of(self.steps[-1].cue[0]) if self.steps else 0
        left = {cue: answers[used[cue] :] for cue, answers in self.prepared.items()}
        return {cue: answers for cue, answers in left.items() if answers and order_of(cue[0]) >= now}

    def text(self) -> str:
        sides = list(self.seats.sides) or "all"
        play = {"sides": sides, "real_dice": self.seats.real_dice, "begun": self.begun}
        if self.survivors:
            play["save"] = path_from(real_path(self.path).parent, real_path(self.survivors.path)).as_posix()
        play["script"] = {} if self.over else _nested(self.ahead())
        periods = groupby(takewhile(lambda step: step.checksum, self.steps), lambda step: step.cue[0])
        play["checksums"] = {
            heading_of(at): "".join(each.checksum for each in steps) for at, steps in periods
        }
        sections = {key: value for key, value in self.sections.items() if key != "expect"}
        sections["play"] = {key: value for key, value in play.items() if value}
        script, comments = self.script(), self.comments
        last = {"script": script and {"rounds": 0}, "expect": self.sections.get("expect")}
        sections |= {key: value for key, value in last.items() if value}
        rounds = []
        for heading, answers in script.items():
            own = {place: lines for place, lines in comments.items() if place[:2] == ("script", heading)}
            comments = {place: lines for place, lines in comments.items() if place not in own}
            rounds.append(self._document(heading, {"script": {heading: answers}}, own).partition("\n")[2])
        frame = self._document("", sections, comments)
        return frame.replace("\nscript:\n  rounds: 0\n", f"\nscript:\n{''.join(rounds)}")

    def _document(self, part: str, sections: dict[str, Any], comments: Comments) -> str:
        """Laying YAML out is slow, and most of a game is the same from one answer to the next."""
        if self._laid_out.get(part, ("", ""))[0] != (sections, comments):
            self._laid_out[part] = (sections, comments), document(sections, comments)
        return self._laid_out[part][1]

    def save(self) -> str:
        """Raises `SaveError`. A file that has changed, or is read-only, is left alone, and the game moves.

        Gives the reason for such a move, if there was one.
        """
        if (text := self.text()) == self.written:
            return ""
        reason = ""
        try:
            self.file.save(text, if_unchanged=True)
        except saving.SaveError as error:
            if not isinstance(error, saving.ChangedError) and error.strerror != "it is read-only":
                raise
            reason, other = str(error), saving.TrackedFile(unused_name(self.path))
            other.save(text, if_unchanged=True)
            self.file = other
        self.written = text
        return reason

    def save_over(self) -> Path | None:
        """Save a game that has lost some of the file's answers, and give the copy that is kept of those."""
        if self.path.exists() and not self.path.stat().st_mode & 0o222:
            return None  # `save` leaves it alone.
        copy = saving.save(self.path, text := self.text(), always_copy=True)
        self.file, self.written = saving.TrackedFile(self.path), text
        return copy

    def load(self) -> Encounter:
        """The game as an encounter, read from the very text that is saved."""
        path = real_path(self.path)
        files = Files(Findings(), {**self.rules, path: self.text()})
        encounter = load_encounter(str(path), Changes(on_demand=True), files)
        self.keep_rules(encounter)
        return encounter

    def keep_rules(self, encounter: Encounter) -> None:
        sources = (part.span.source for layer in encounter.context.stack.layers for part in layer.parts)
        self.rules = {each.path: each.text for each in sources if each.path and not home_of(each.path)}

    def take_back(self) -> Step | None:
        """Undo the last thing that a person did. A round left to tactics comes back whole."""
        personal = [place for place, step in enumerate(self.steps) if step.personal]
        if not personal:
            return None
        last = self.steps[cut := personal.pop()]
        while last.auto and personal:
            earlier = self.steps[personal[-1]]
            if not earlier.auto or earlier.cue[0] != last.cue[0]:
                break
            cut = personal.pop()
        del self.steps[cut:]
        return last


def _nested(answers: dict[Cue, list[Any]]) -> dict[str, Any]:
    script: dict[str, Any] = {}
    for (period, who, name), given in answers.items():
        alone = len(given) == 1 and not isinstance(given[0], list) and not is_hand(given[0])
        script.setdefault(heading_of(period), {}).setdefault(who, {})[name] = given[0] if alone else given
    return script
