"""The pages that `book` and `run` write, made in a worker for Start to show."""

from rulewright.encounters.encounter import Changes, load_encounter
from rulewright.encounters.named_rules import load_rules
from rulewright.encounters.run import Run
from rulewright.reports.book.writing import book_of, book_page
from rulewright.reports.replay import Replay
from rulewright.source.diagnostics import RulesError


def rulebook(name: str) -> str:
    return book_page(book_of(load_rules(name), changes=False, mechanics=False)[0])


def replay(name: str) -> str:
    told = Replay(run := Run(load_encounter(name, Changes(on_demand=True))))
    try:
        run.play()
    except RulesError as error:
        return told.page(error.diagnostics)
    return told.page()
