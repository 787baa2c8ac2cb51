"""Figures and verdicts in words."""

from collections.abc import Callable
from math import floor, log10

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted, in_a_row

#: A rule that fires less often than this in an average fight is hardly used.
_RARE = 0.1
_MOST_RULES_NAMED = 6


def percent(chance: float) -> str:
    """Only what never or always happened reads as 0% or 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "<0.1%" if chance < 0.0005 else ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def number(value: float, sign: str = "", places: int = 2) -> str:
    """With more places where the usual ones would show only zeros."""
    if not value:
        return "0"
    return f"{value:{sign},.{min(max(places, -floor(log10(abs(value)))), 12)}f}"


def points(difference: float) -> str:
    return number(100 * difference, "+", 1)


def between(figure: Data, spell: Callable[[float], str] = percent) -> str:
    return "" if figure["low"] is None else f"{spell(figure['low'])} to {spell(figure['high'])}"


def spelling(measure: Data) -> Callable[[float], str]:
    return percent if measure["type"] == "bool" else number


def settings(swept: Data) -> str:
    return ", ".join(f"{name}={value}" for name, value in swept.items())


def some_rules(rules: list[str]) -> str:
    more = [f"{len(rules) - _MOST_RULES_NAMED:,} more"] * (len(rules) > _MOST_RULES_NAMED)
    return in_a_row([*(f"`{each}`" for each in rules[:_MOST_RULES_NAMED]), *more])


def is_clear(difference: Data) -> bool:
    return bool(difference["low"] > 0 or difference["high"] < 0)


def add_verdicts(data: Data) -> None:
    """Each comparison gains its `verdict`, and the `warnings` that this begins with."""
    if "base" in data:
        for step in data.get("sweep", [data]):
            _add_verdict(data["base"], step, advise="tuned" not in data)
    if "tuned" in data:
        _add_verdict(data["tuned"]["base"], data["tuned"], advise=False)


def headline(data: Data) -> str:
    return data.get("verdict") or (_evenest if "sweep" in data else _favourite)(data)


def _favourite(arm: Data) -> str:
    side = max(arm["wins"], key=arm["wins"].get)
    wins, losses = arm["chances"]["wins"][side], arm["sides"][side]["losses"]
    length = f"fight lasts {number(arm['rounds']['mean'], places=1)} rounds"
    if not wins["estimate"]:
        return f"No side ever wins. An average {length}."
    name = arm["sides"][side]["name"]
    cost = f" and costs that side {number(losses['mean'])} in losses" if losses else ""
    chance = f"{percent(wins['estimate'])} ({between(wins)})"
    return f"The most wins go to {name}: {chance}. An average {length}{cost}."


def _evenest(data: Data) -> str:
    def gap(step: Data) -> float:
        """How far the first side's wins are from the best of the rest, or from half if it is alone."""
        first, *others = step.get("changed", step)["wins"].values()
        return float(abs(first - max(others, default=data["runs"] / 2)))

    decided = [step for step in data["sweep"] if any(step.get("changed", step)["wins"].values())]
    if not decided:
        return "No side wins at any step."
    step = min(decided, key=gap)
    arm = step.get("changed", step)
    chances = zip(arm["sides"].values(), arm["chances"]["wins"].values(), strict=True)
    wins = [f"{percent(each['estimate'])} for {side['name']}" for side, each in chances]
    return f"The closest fight is at {settings(step['settings'])}: wins are {in_a_row(wins)}."


def _add_verdict(base: Data, comparison: Data, advise: bool) -> None:
    """A rule that the change brings in may have had little chance to show what it does."""
    old, changed = {rule["id"] for rule in base["rules"]}, comparison["changed"]
    new = {f"`{each['id']}`": each["fired"] for each in changed["rules"] if each["id"] not in old}
    warnings = []
    if idle := [rule for rule, fired in new.items() if not fired]:
        warnings.append(
            f"{in_a_row(idle)} never fired in these fights: `rulewright why` says what stops a rule."
        )
    if rare := [
        f"{rule} ({counted(n, 'time')})" for rule, n in new.items() if 0 < n < changed["runs"] * _RARE
    ]:
        verb = "were" if rare[1:] else "was"
        warnings.append(f"{in_a_row(rare)} {verb} hardly used, so these fights can show little.")
    if advise and (unguided := [f"`{each}`" for each in comparison["unguided"]]):
        warnings.append(
            f"{in_a_row(unguided)} {'have' if unguided[1:] else 'has'} no `prefer`, so tactics take the "
            "first answer, or yes: write one, or let --tuned find good play."
        )
    if advise and not warnings and (untaken := _untaken_in_both(base, changed)):
        warnings.append(
            f"Both arms played out alike, and tactics never took {some_rules(untaken)}. If the change is "
            "to such an action, only --tuned or another `prefer` can show it."
        )
    if advise and _mixes_in_a_tactic(base, changed):
        warnings.append(
            "Only the changed arm has the tactic, so its effect is mixed with the rest. To give it to both, "
            "write it into the encounter."
        )
    comparison["warnings"] = warnings
    comparison["verdict"] = " ".join([*warnings, _changes(base, comparison)])


def _untaken_in_both(base: Data, changed: Data) -> list[str]:
    """The actions that were never taken, if nothing tells the arms apart."""
    if any(base[key] != changed[key] for key in ("wins", "rounds", "rules", "combatants", "measures")):
        return []
    fired = {each["id"] for each in base["rules"] if each["fired"]}
    return list(
        {each["id"]: 0 for each in base["rules"] if each["sort"] == "action" and each["id"] not in fired}
    )


def _mixes_in_a_tactic(base: Data, changed: Data) -> bool:
    """One house rule may be what brings the tactic, so it takes more than that."""
    tactics = [each for each in changed["set"] if each.partition("=")[0].strip().endswith(".tactic")]
    rules = set(base["house_rules"]) ^ set(changed["house_rules"])
    return bool(tactics) and len(rules) + len(changed["set"]) - len(tactics) > 1


def _changes(base: Data, comparison: Data) -> str:
    """Who wins, how long it takes and who dies."""
    changed, other = comparison["changed"], comparison["other_differences"]
    names = {side: each["name"] for side, each in base["sides"].items()}

    def moves(difference: Data) -> str:
        return "rise" if difference["estimate"] > 0 else "fall"

    def chance(what: str, difference: Data, old: Data, new: Data) -> str:
        return f"{what} {moves(difference)} from {percent(old['estimate'])} to {percent(new['estimate'])}"

    old, new = base["chances"], changed["chances"]
    wins = [
        chance(f"wins for {names[side]}", each, old["wins"][side], new["wins"][side])
        for side, each in comparison["difference"].items()
        if is_clear(each)
    ]
    undecided = [
        chance(what, other[key], old[key], new[key])
        for key, what in (("draws", "draws"), ("unfinished", "unfinished fights"))
        if is_clear(other[key])
    ]
    if len(wins) == len(names) == 2 and not undecided:
        # One side's gain is the other's loss, which goes without saying.
        del wins[1]
    losses = [
        f"{moves(each)} for {names[side]} from {number(base['sides'][side]['losses']['mean'])} "
        f"to {number(changed['sides'][side]['losses']['mean'])}"
        for side, each in other["losses"].items()
        if is_clear(each)
    ]
    length = ""
    if is_clear(other["rounds"]):
        way = "longer" if other["rounds"]["estimate"] > 0 else "shorter"
        before, after = (number(each["rounds"]["mean"]) for each in (base, changed))
        length = f"fights get {way}, from {before} rounds to {after}"
    said = {
        "who wins": in_a_row(wins + undecided) if wins or undecided else "",
        "how long it takes": length,
        **({"how many survive": losses and f"average losses {in_a_row(losses)}"} if other["losses"] else {}),
    }
    clauses = [str(each) for each in said.values() if each]
    unclear = " or ".join(", ".join(what for what, each in said.items() if not each).rsplit(", ", 1))
    if not clauses:
        most = max(max(-each["low"], each["high"]) for each in comparison["difference"].values())
        return (
            f"There is no difference that these runs can show in {unclear}: a side's chance to win "
            f"is unlikely to move by more than {points(most)[1:]} points."
        )
    sentence = "; ".join(clauses + ([f"there is no clear change in {unclear}"] if unclear else []))
    return f"{sentence[0].upper()}{sentence[1:]}."
