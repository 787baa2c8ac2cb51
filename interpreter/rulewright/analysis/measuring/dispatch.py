"""Shares a job's runs out in batches: to this process, to a pool, or to a cluster."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from rulewright.analysis.measuring.jobs import Playable
from rulewright.analysis.measuring.totals import ArmTotals, Totals
from rulewright.analysis.workers import cores

if TYPE_CHECKING:
    from rulewright.analysis.pool import Pool

#: A batch is the unit of progress and of memory, and is long enough to be worth sending.
_BATCH_SECONDS, _CLUSTER_BATCH_SECONDS, _MOST_IN_A_BATCH = 0.06, 0.4, 2000
_TIMING_SECONDS = 0.01
#: Less work than this is over before a pool has paid for itself.
_WORTH_A_POOL_SECONDS = 0.2


class Dispatcher(ExitStack):
    """Inside its `with`, workers live from one `run` to the next, and compile only a job that is new."""

    def __init__(self, jobs: int | None = None, scheduler: str | None = None) -> None:
        super().__init__()
        self._jobs, self._scheduler = jobs, scheduler
        self._pool: Pool | None = None
        self._seconds = 0.0

    def run(
        self, job: Playable, runs: range, progress: Callable[[int], object] = id, onto: Totals | None = None
    ) -> Totals:
        """Ends early, with `failure` set, if a run fails. Raises `WorkersError` if the workers do.

        Each batch is added `onto` the totals of earlier runs, if they are given, before `progress` hears.
        """
        totals = onto or Totals([ArmTotals() for _ in job.arms])
        earlier = totals.runs

        def batches(seconds: float, shares: int) -> Iterator[range]:
            """Each is sized by the pace so far, and the last are short, so that all finish together."""
            left = runs[totals.runs - earlier :]
            while left and not totals.failure:
                fitting = int(seconds * totals.runs / max(totals.seconds, 1e-3))
                size = max(1, min(fitting, _MOST_IN_A_BATCH, len(left) // shares))
                yield left[:size]
                left = left[size:]

        def add(batch: Totals) -> None:
            totals.add(batch)
            progress(batch.runs)

        # The first few runs are played here, to learn how long one takes.
        while not totals.runs or (
            not earlier and totals.seconds < _TIMING_SECONDS and totals.runs * 8 < len(runs)
        ):
            add(job.play(runs[totals.runs : totals.runs * 2 + 1]))
            if totals.failure:
                return totals
        left = earlier + len(runs) - totals.runs
        self._seconds += totals.seconds / totals.runs * left
        workers = min(self._jobs or (cores() if self._seconds > _WORTH_A_POOL_SECONDS else 1), left)

        results: Iterator[Totals]
        if self._scheduler:
            from rulewright.analysis.measuring.cluster import on_cluster

            on_workers = on_cluster(job, batches(_CLUSTER_BATCH_SECONDS, 8), self._scheduler)
            results = self.enter_context(closing(on_workers))
        elif workers > 1:
            from rulewright.analysis.pool import Pool

            self._pool = self._pool or self.enter_context(closing(Pool(retry=True)))
            results = self._pool.map(job.play, batches(_BATCH_SECONDS, 2 * workers), workers)
        else:
            results = map(job.play, batches(_BATCH_SECONDS, 1))
        for result in results:
            add(result)
        return totals
