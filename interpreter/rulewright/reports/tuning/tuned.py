"""What a game master is shown of a search for better play, finished or not."""

import shlex
from textwrap import wrap

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted
from rulewright.reports.measuring.wording import number, percent, points
from rulewright.reports.parts import Bar, Cell, Code, Report, Table
from rulewright.reports.tuning.sentences import sentence


def about(data: Data, fights: str) -> str:
    rules = data["ruleset"] + (f" with {', '.join(data['house_rules'])}" if data["house_rules"] else "")
    return "; ".join(filter(None, [rules, ", ".join(data["set"]), fights, f"seed {data['seed']}"]))


def with_words(data: Data) -> Data:
    """The same data with its verdict, and a sentence for each change: what `--json` prints."""
    changes = [{**each, "sentence": sentence(each)} for each in data["changes"]]
    return data | {"verdict": _verdict(data), "changes": changes}


def house_rule(data: Data) -> str:
    """The file to save."""
    said = [
        _verdict(data),
        *map(sentence, data["changes"]),
        f"Use it with --set {data['side']}.tactic={data['tactic']}.",
    ]
    lines = (line for each in said for line in wrap("".join(filter(str.isprintable, each)), 108))
    return "".join(f"# {line}\n" for line in lines) + str(data["house_rule"])


def _verdict(data: Data) -> str:
    side, gain, losses = data["sides"][data["side"]], data["difference"], data["losses"]
    before, after = (percent(data[when]["estimate"]) for when in ("before", "after"))
    if not gain:
        return f"Still searching: so far, wins for {side} go from about {before} to about {after}."
    stopped = "The search was stopped early. " * data["stopped"]
    if data["found"]:
        return f"{stopped}Better play takes wins for {side} from {before} to {after}."
    if data["changes"] and losses and losses["high"] < 0 <= gain["high"]:
        fall = f"from {number(losses['before'])} to {number(losses['after'])}"
        wins = f"Nothing was found that clearly wins more ({before} to {after})"
        return f"{stopped}{wins}, but average losses for {side} fall {fall}."
    if data["changes"] or before != after:
        return f"{stopped}Nothing clearly better was found for {side}: wins go from {before} to {after}."
    return f"{stopped}Nothing better was found for {side}, which wins {before} as it plays now."


def report(data: Data) -> Report:
    place = list(data["sides"]).index(data["side"])

    def bar(chance: Data) -> Bar:
        return Bar(chance["estimate"], place, chance["low"], chance["high"])

    rows: list[list[Cell]] = [
        [title, percent(each["estimate"]), f"{percent(each['low'])} to {percent(each['high'])}", bar(each)]
        for title, each in (("as it plays now", data["before"]), ("tuned", data["after"]))
    ]
    tables = [
        Table(
            f"Wins for {data['sides'][data['side']]}", ["", "chance", "95% interval", ""], rows, _gain(data)
        )
    ]
    rows = [[each["question"], Code(each["expression"])] for each in data["changes"]]
    tables.append(Table("The tactic", [], rows, "`inherited` is what the rule itself prefers."))
    rows = [[f"{each['fights']:,}", percent(each["estimate"]), bar(each)] for each in data["history"]]
    note = "These are the search's own trials, which flatter it a little."
    tables.append(Table("How the search went", ["fights", "wins", ""], rows if data["changes"] else [], note))
    if replay := data["replay"]:
        rows = [["as it plays now", Code(replay["before"])], ["tuned", Code(replay["after"])]]
        tables.append(Table("Watch one fight both ways", [], rows))
    if data["runs"]:
        words = ["--with", data["file"], "--set", f"{data['side']}.tactic={data['tactic']}"]
        note = "`compare` would take this as the change. For both of its arms, write it into the encounter."
        tables.append(Table("Use it", [], [["add to a command", Code(shlex.join(words))]], note))
    fights = f"{counted(data['searched'], 'fight')} searched"
    verdict = " ".join([_verdict(data), *map(sentence, data["changes"])])
    return Report(
        data["encounter"], about(data, fights), verdict, [each for each in tables if each.rows], data["notes"]
    )


def _gain(data: Data) -> str:
    if not (gain := data["difference"]):
        return ""
    said = [
        f"In {counted(data['runs'], 'pair')} of fights that the search never saw, the change is "
        f"{points(gain['estimate'])} points ({points(gain['low'])} to {points(gain['high'])})."
    ]
    if losses := data["losses"]:
        said.append(f"Its losses go from {number(losses['before'])} to {number(losses['after'])} a fight.")
    if (unfinished := data["unfinished"])["after"] > unfinished["before"] + 0.01:
        said.append(
            f"Unfinished fights rise from {percent(unfinished['before'])} to {percent(unfinished['after'])}."
        )
    if not data["found"]:
        said.append("A larger --budget may find smaller gains.")
    return " ".join(said)
