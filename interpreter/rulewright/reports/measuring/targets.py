"""What a game master is shown of the search for a target."""

from dataclasses import replace

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import counted, in_a_row
from rulewright.reports.measuring.summary import summary
from rulewright.reports.measuring.wording import between, number, percent, settings
from rulewright.reports.parts import Bar, Cell, Report, Table

_MOST_RIVALS = 3
#: A step that is farther off than this is not near.
_FAR = 0.05


def report(data: Data) -> Report:
    """All the steps, and then the nearest in full."""
    side, best = data["target"]["side"], data["best"]
    place = list(best["sides"]).index(side)
    rows: list[list[Cell]] = [
        [
            ", ".join(map(str, step["settings"].values())) + " *" * (step["settings"] == best["settings"]),
            f"{step['runs']:,}",
            percent(wins["estimate"]),
            between(wins),
            number(losses["mean"]) if (losses := step["sides"][side]["losses"]) else "-",
            Bar(wins["estimate"], place, wins["low"], wins["high"]),
        ]
        for step in data["sweep"]
        for wins in [step["chances"]["wins"][side]]
    ]
    header = [", ".join(best["settings"]), "fights", "chance", "95% interval", "losses", ""]
    note = "* is the nearest. A step had no more fights once another was clearly nearer."
    steps = Table(f"Wins for {best['sides'][side]['name']}", header, rows, note)
    full = summary(best | {"notes": data["notes"], "verdict": verdict(data)})
    tables = [replace(each, title=f"{each.title}, at {settings(best['settings'])}") for each in full.tables]
    about = f"{full.about}; {counted(data['played'], 'fight')} over all steps"
    return replace(full, about=about, tables=[steps, *tables])


def verdict(data: Data) -> str:
    side, aim, best = data["target"]["side"], data["target"]["chance"], data["best"]
    size = sum(each["side"] == side and not each["spawned"] for each in best["combatants"])
    cost = (
        f", and loses {number(best['losses']['mean'])} of its {size:,} on average" if best["losses"] else ""
    )
    said = [
        f"The nearest to {100 * aim:g}% is {settings(best['settings'])}, where {best['sides'][side]['name']} "
        f"wins {percent(best['estimate'])} ({between(best)}){cost}."
    ]
    if rivals := [
        f"{settings(each['settings'])} ({percent(each['estimate'])})" for each in data["nearest"][1:]
    ]:
        more = [counted(len(rivals) - _MOST_RIVALS, "other step")] * (len(rivals) > _MOST_RIVALS)
        said.append(f"{in_a_row(rivals[:_MOST_RIVALS] + more)} may be as near.")
    if abs(best["estimate"] - aim) > _FAR and not best["low"] <= aim <= best["high"]:
        sides = {step["chances"]["wins"][side]["estimate"] > aim for step in data["sweep"]}
        said.append(
            "The target lies between steps: vary something else too."
            if len(sides) > 1
            else f"Every step is {'above' if True in sides else 'below'} the target: widen the range."
        )
    return " ".join(said)
