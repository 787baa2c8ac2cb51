"""From what a person types to an answer as a script spells it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright.engine.action_question import ActionChoice, ActionQuestion, WhichCopy
from rulewright.engine.actions import Chosen
from rulewright.engine.answers import as_value
from rulewright.engine.questions import ChoiceQuestion, Question
from rulewright.engine.things import Thing
from rulewright.language.formatting import labels, plain_words
from rulewright.language.symbols import Counts, SymbolDice
from rulewright.rules.types import BOOL, POINT, TEXT
from rulewright.source.diagnostics import listing

_NUMBER = re.compile(r"[-+−]?\d+(\.\d+)?")
_TRUTHS = {"true": "yes", "false": "no"}


class MistakeError(Exception):
    """Something typed cannot be used. The text says why, and the question is asked again."""


@dataclass(frozen=True)
class Names:
    """What people may call things by."""

    #: The name by which the story knows whatever has this id.
    of: Callable[[str], str] = str
    #: The ids of all combatants, legal answers or not.
    cast: Sequence[str] = ()

    def among(self, question: Question) -> Callable[[str], str]:
        things = candidates(question)
        return lambda label: own_name(things.get(label)) or self.of(label)


_IDS_ONLY = Names()


def _key(text: str) -> str:
    return " ".join(re.sub(r"[_,:()\[\]]", " ", text).casefold().split())


def numbered(options: list[str]) -> bool:
    """Answers that are numbers themselves get no others."""
    return not any(_NUMBER.fullmatch(option) for option in options)


def listed(question: Question) -> list[str] | None:
    """The legal answers in the order shown: yes comes before no."""
    options = question.options
    return sorted(options, reverse=True) if options and question.about is BOOL else options


def candidates(question: Question) -> dict[str, Thing]:
    """The things among a question's answers, by label."""
    among: list[Any] = []
    if isinstance(question, WhichCopy):
        return {label: thing for label in question.options if (thing := question.accept(label).this)}
    if isinstance(question, ActionChoice):
        among = question.offer.listed(question.chosen)
    elif isinstance(question, ChoiceQuestion):
        among = question.among
    return {label: each for label, each in zip(labels(among), among, strict=True) if isinstance(each, Thing)}


def own_name(thing: object) -> str:
    """The name that was given to this very thing, and not to all of its catalog entry. Not a combatant's."""
    if not isinstance(thing, Thing) or not thing.kind.declared:
        return ""
    return "" if thing.name in (plain_words(thing.id), thing.origin and thing.origin.title) else thing.name


def truth_word(label: str) -> str:
    return _TRUTHS.get(label, label)


def match(text: str, options: list[str], name_of: Callable[[str], str] = str) -> str | None:
    """The option that an id, a name, or the start of just one of them stands for."""
    if text in options:
        return text
    if not (key := _key(text)):
        return None
    spellings = {option: (_key(option), _key(name_of(option))) for option in options}
    tests: list[Callable[[tuple[str, str]], bool]] = [
        lambda both: key == both[0],
        lambda both: key == both[1],
    ]
    if not _NUMBER.fullmatch(key):
        tests.append(lambda both: any(each.startswith(key) for each in both))
    for test in tests:
        found = [option for option, both in spellings.items() if test(both)]
        if len(found) > 1:
            raise MistakeError(f"`{text}` could be {listing(found, 8)}: type more of it, or its number.")
        if found:
            return found[0]
    return None


def take(words: list[str], options: list[str], name_of: Callable[[str], str] = str) -> str | None:
    """The option that the first few words stand for. Those words are used up."""
    for length in range(min(len(words), 12), 0, -1):
        if (found := match(" ".join(words[:length]), options, name_of)) is not None:
            del words[:length]
            return found
    return None


def take_by_word(words: list[str], names: dict[str, str]) -> str | None:
    """As `take`, of ids with their names; or else the only one that has the first word in its name."""
    if (found := take(words, list(names), names.__getitem__)) is not None or not words[0].isalpha():
        return found
    having = [each for each, name in names.items() if _key(words[0]) in _key(name).split()]
    if len(having) > 1:
        raise MistakeError(f"`{words[0]}` could be {listing(having, 8)}: type more of it.")
    del words[: len(having)]
    return next(iter(having), None)


def take_answer(question: Question, words: list[str], names: Names) -> Any:
    """What fits nothing is passed on as typed, for the question to say what is wrong with it."""
    options = listed(question)
    if options is None:
        length = len(words) if question.about is TEXT else 1
        if question.about is POINT and len(_key(words[0]).split()) < 2:
            length = 2
        text = " ".join(words[:length])
        del words[:length]
        return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
    name_of = truth_word if question.about is BOOL else names.among(question)
    others = [each for each in names.cast if each not in options] if set(options) & set(names.cast) else []
    # `thug 1`, who is down, must not be read as the start of `thug 2`, and one word more.
    if (named := _spelled_out(words, [*options, *others], name_of)) in others:
        return take(words, [named], name_of)
    if (found := take(words, options, name_of) or take(words, others, name_of)) is not None:
        return found
    if found := take_by_word(words, {each: name_of(each) for each in options if each in names.cast}):
        return found
    word = words.pop(0).strip(",:()") or "?"
    if word.isdecimal() and numbered(options):
        if len(word) > 9 or not 1 <= int(word) <= len(options):
            raise MistakeError(f"There is no answer {word}: the numbers go from 1 to {len(options)}.")
        return options[int(word) - 1]
    if question.about is BOOL:
        try:
            as_value(word, BOOL)
        except ValueError:
            raise MistakeError(f"`{word}` is not an answer here: type yes or no.") from None
    return word


def _spelled_out(words: list[str], ids: list[str], name_of: Callable[[str], str]) -> str:
    """The first id whose whole name the most words spell, unless they are a number in a list."""
    for length in range(min(len(words), 12), 0, -1):
        key = _key(" ".join(words[:length]))
        for each in () if key.isdecimal() else ids:
            if key in (_key(each), _key(name_of(each))):
                return each
    return ""


def check_used_up(words: list[str]) -> None:
    if words:
        raise MistakeError(f"`{' '.join(words)}` is more than was asked for.")


def next_choice(action: Question, begun: dict[str, Any], hint: Any) -> Question | None:
    """What is still to be asked of an action. Raises `Refusal` if what is begun is not legal."""
    if not begun:
        return action
    if not (copies := action.accept(begun)):
        return None
    assert isinstance(action, ActionQuestion)
    if len((which := WhichCopy(action, copies, hint)).options) > 1:
        return which
    offer, chosen = copies[0], Chosen()
    for choice in offer.action.choices:
        question = ActionChoice(offer, chosen, hint)
        if choice.name not in begun:
            return question
        chosen = (*chosen, question.accept(begun[choice.name]))
    return None


def extend(
    action: Question, begun: dict[str, Any], typed: str = "", names: Names = _IDS_ONLY
) -> dict[str, Any]:
    """Add as many choices as the words make, and those that have only one answer."""
    begun, words = dict(begun), typed.split()
    while question := next_choice(action, begun, None):
        if question is not action and len(words) > 1 and _key(words[0]) == _key(question.name):
            del words[0]
        options = question.options
        if options and len(options) == 1 and (not words or not _is_last(action, begun, question)):
            answer = (words and take(words, options, names.among(question))) or options[0]
        elif words:
            answer = take_answer(question, words, names)
        else:
            return begun
        if question is action:
            begun["action"] = answer
        else:
            begun[question.name] = question.spell(question.accept(answer))
    check_used_up(words)
    return begun


def _is_last(action: Question, begun: dict[str, Any], question: Question) -> bool:
    return next_choice(action, {**begun, question.name: (question.options or [""])[0]}, None) is None


def typed_answer(line: str, whole: Question, begun: dict[str, Any], names: Names) -> Any:
    """For `Game.answer`. Raises `MistakeError`, or the question's `Refusal`."""
    if whole.sort == "action":
        return extend(whole, begun, line, names)
    if whole.sort != "roll":
        whole.accept(answer := take_answer(whole, words := line.split(), names))
        check_used_up(words)
        return answer
    scene = whole.fight.scene
    result, faces = whole.accept(answer := _roll_answer(line, whole.about, scene.ruleset.dice))
    if faces is None and scene.ruleset.events[f"roll.{whole.name}"].fields["faces"] in scene.reach.read:
        between = "a space" if isinstance(result, int) else "`/`"
        raise MistakeError(
            f"The rules look at the faces of this roll, and {result} leaves them open.\n"
            f"Type what each die shows, with {between} between dice."
        )
    return answer


def _roll_answer(text: str, dice: Any, symbols: SymbolDice) -> Any:
    """A total or symbols; or faces, which are several numbers, or symbols with `/` between dice."""
    faces, rest = re.fullmatch(r"(faces?\b:?)?(.*)", text, re.IGNORECASE | re.DOTALL).groups()  # type: ignore[union-attr]
    if isinstance(dice, Counts):
        thrown = [_symbols(part, symbols) for part in re.split("[/;]", rest)]
        return {"faces": thrown} if faces or len(thrown) > 1 else thrown[0]
    numbers = re.sub(r"[,\[\]]", " ", rest).split()
    if not numbers or not all(re.fullmatch(r"[-+−]?\d{1,30}", each) for each in numbers):
        raise MistakeError(f"`{text}` is not a roll of {dice}: type the total, or each die's face, as `4 2`.")
    return {"faces": numbers} if faces or len(numbers) > 1 else numbers[0]


def _symbols(text: str, symbols: SymbolDice) -> dict[str, int]:
    names, counts = list(symbols.Tally.names), dict[str, int]()
    if _key(text) in ("", "0", "-", "blank", "nothing", "none") and _key(text) not in names:
        return counts
    for part in re.split(r"[,+]|\band\b", text):
        words = re.findall(r"-?\d+\b|\d+|\w+|[^\s:{}=]", part)
        count_first = bool(words) and words[0].isdecimal()
        while words:
            number = words.pop(0) if count_first and words[0].isdecimal() else ""
            word = words[0] if words else number
            name = take(words, names)
            if name is None and words and (name := match(re.sub("e?s$", "", word), names)):
                del words[0]
            if name is None:
                raise MistakeError(
                    f"`{word}` is not a symbol. Type them as `2 {names[0]}, 1 {names[-1]}`, or `nothing`. "
                    f"The symbols: {', '.join(names)}."
                )
            if not count_first and words and words[0].isdecimal():
                number = words.pop(0)
            counts[name] = counts.get(name, 0) + int(number[:30] or 1)
    return counts
