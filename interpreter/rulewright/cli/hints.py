"""The `hint` command of `play`."""

import re

import click

from rulewright.cli.common import echo_report
from rulewright.play.game import Game
from rulewright.play.typed_answers import MistakeError


def show_hint(game: Game, typed: str) -> None:
    """`typed` may be a number of seconds. Ctrl-C gives up the hint, and not the game."""
    from rulewright.cli.measuring import progress_bar
    from rulewright.play.hint import MOST_SECONDS, USUAL_SECONDS, hint
    from rulewright.reports.measuring.hints import report

    found = re.fullmatch(r"(\d*\.?\d+) ?(s|secs?|seconds?)?", typed or str(USUAL_SECONDS))
    if not found or not 0 < float(found[1]) <= MOST_SECONDS:
        raise MistakeError(f"Type `hint`, or `hint SECONDS` to play on for up to {MOST_SECONDS:g} seconds.")
    try:
        with progress_bar() as watch:
            data = hint(game, seconds=float(found[1]), watch=watch)
    except KeyboardInterrupt:
        raise MistakeError("The hint is given up.") from None
    echo_report(report(data))
    if not typed and any(each["high"] - each["low"] > 0.1 for each in data["answers"]):
        click.echo("  `hint 20` plays on for 20 seconds, for narrower intervals.")
