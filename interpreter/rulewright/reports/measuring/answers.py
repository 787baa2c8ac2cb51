"""From the data that any question gives, finished or not, to its report."""

from collections.abc import Sequence

from rulewright.analysis.measuring.asking import Data
from rulewright.analysis.measuring.results import Results
from rulewright.reports import rendering
from rulewright.reports.measuring import days, summary, targets, wording
from rulewright.reports.parts import Report


def with_verdicts(data: Data) -> Data:
    """The same data, with the one part of it that is in words: what `--json` prints."""
    if "fights" in data or "target" in data:
        data["verdict"] = (days if "fights" in data else targets).verdict(data)
    else:
        wording.add_verdicts(data)
    return data


def report(data: Data) -> Report:
    """For a terminal or a page."""
    if "fights" in data:
        return days.report(data)
    if "target" in data:
        return targets.report(data)
    if "tuned" in data:
        from rulewright.reports.tuning import sharp

        return sharp.report(with_verdicts(data))
    return summary.summary(with_verdicts(data))


def maps(data: Data) -> Sequence[object]:
    """Where figures fall, for a page to draw."""
    if not isinstance(data, Results):
        return ()
    from rulewright.reports.measuring.falls import falls

    return falls(data.job, data.totals)


def page(data: Data) -> str:
    return rendering.page(report(data), maps(data))
