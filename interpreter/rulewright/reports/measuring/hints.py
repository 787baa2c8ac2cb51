"""What a player is shown of a hint."""

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted, in_a_row
from rulewright.reports.parts import Bar, Cell, Report, Table

#: An interval that is wider than this says next to nothing.
_VAGUE = 0.4


def report(data: Data) -> Report:
    rows: list[list[Cell]] = [
        [
            (each["label"] or "as things stand") + " *" * each["suggested"],
            f"{round(each['estimate'] * each['runs']):,} of {each['runs']:,}",
            f"{each['estimate']:.0%}",
            _range(each),
            Bar(each["estimate"], 0, each["low"], each["high"]),
        ]
        for each in data["answers"]
    ]
    notes = ["* is the suggestion."] * any(each["suggested"] for each in data["answers"])
    if data["left_out"]:
        notes.append(f"Left out: {counted(data['left_out'], 'answer')} that looked worse or had no time.")
    notes += ["These are only some of the possible answers."] * (not data["listed"])
    table = Table(
        f"Wins for {data['name']}", ["", "won", "chance", "95% interval", ""], rows, " ".join(notes)
    )
    about = f"{counted(data['runs'], 'fight')} from here, played by tactics with other dice"
    return Report("Hint", about, verdict(data), [table], [])


def _range(answer: Data) -> str:
    return f"{answer['low']:.0%} to {answer['high']:.0%}"


def verdict(data: Data) -> str:
    if not data["answers"]:
        return "There is no answer here that can be tried."
    best, *others = data["answers"]
    chance = f"{best['estimate']:.0%} ({_range(best)})"
    close = [each["label"] for each in others if not each["clearly_worse"]]
    if best["high"] - best["low"] > _VAGUE and len(close) == len(others):
        return f"Too few fights to tell: there was time for only {data['runs']:,}."
    if not others:
        return f"The chance to win is {chance}."
    if not close:
        return f"The best answer is {best['label']}, with a chance to win of {chance}."
    if len(close) == len(others):
        return f"No answer is clearly better than another: the chance to win is about {chance} at best."
    rivals = in_a_row(close) if len(close) <= 2 else f"{len(close)} others"
    return f"The likeliest best is {best['label']}, at {chance}, but {rivals} may be as good."
