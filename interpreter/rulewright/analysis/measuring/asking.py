"""What every question about many fights has in common: its effort, its progress and its faults.

A question is one call, which neither reads nor prints. It returns plain data, tells `watch` how far it has
come, stops when `watch` raises, and raises `MeasuringError` at any fault.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulewright.analysis.workers import WorkersError
from rulewright.source.diagnostics import Diagnostic, RulesError

Data = dict[str, Any]
USUAL_RUNS, MOST_RUNS, MOST_JOBS = 1000, 1_000_000_000, 256
FINEST_PRECISION, COARSEST_PRECISION = 0.01, 50


class MeasuringError(RulesError):
    """Faults in the files have `diagnostics`; a fight that failed has the command to `replay` it, too."""

    def __init__(self, message: str = "", diagnostics: Iterable[Diagnostic] = (), replay: str = "") -> None:
        super().__init__(*diagnostics)
        self.message, self.replay = message, replay
        self.args = (message, self.diagnostics, replay)

    def __str__(self) -> str:
        return "\n".join(filter(None, [super().__str__(), self.message, self.replay]))


class PlanError(MeasuringError, ValueError):
    """What was asked for makes no sense, though the files may be right."""


@contextmanager
def one_sort_of_fault() -> Iterator[None]:
    """Makes a `MeasuringError` of what loading and the workers raise. It serves as a decorator too."""
    try:
        yield
    except MeasuringError:
        raise
    except RulesError as error:
        raise MeasuringError(diagnostics=error.diagnostics) from None
    except WorkersError as error:
        raise MeasuringError(str(error)) from None


@dataclass(frozen=True)
class Effort:
    """How many fights to play, with which dice, and where."""

    #: With `precision`, the most.
    runs: int | None = None
    #: In points: how far an interval on wins may reach either way.
    precision: float | None = None
    seed: int | None = None
    jobs: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        for name, value, most in (("runs", self.runs, MOST_RUNS), ("jobs", self.jobs, MOST_JOBS)):
            if value is not None and not (isinstance(value, int) and 1 <= value <= most):
                raise PlanError(f"the number of {name} must be a whole number from 1 to {most:,}")
        if self.precision is not None and not FINEST_PRECISION <= self.precision <= COARSEST_PRECISION:
            raise PlanError(
                f"a precision is from {FINEST_PRECISION} to {COARSEST_PRECISION} points: "
                "2 asks for an interval such as 48% to 52%"
            )

    @property
    def most_runs(self) -> int:
        return self.runs or (MOST_RUNS if self.precision else USUAL_RUNS)


USUAL_EFFORT = Effort()


class Progress(NamedTuple):
    done: int
    #: A forecast, which may change, where the results decide how much is played.
    total: int
    #: Works out the answer as it stands, in the shape of the final one. Call it before `watch` returns.
    so_far: Callable[[], Data | None]


Watch = Callable[[Progress], object]
