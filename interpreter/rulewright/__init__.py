"""Tabletop combat rules written as data. What is named here is the whole of the Python API."""

TYPE_CHECKING = False  # Not from `typing`: until the command starts, Ctrl-C gives a traceback.
if TYPE_CHECKING:
    from rulewright.api import Encounter, Event, Question, Result, RulesError, lint, load

__all__ = ["Encounter", "Event", "Question", "Result", "RulesError", "lint", "load"]


def __getattr__(name: str) -> object:
    # Each command imports only what it needs, so the package must not bring in the whole pipeline.
    if name not in __all__:
        raise AttributeError(f"module 'rulewright' has no attribute {name!r}")
    from rulewright import api

    return getattr(api, name)
