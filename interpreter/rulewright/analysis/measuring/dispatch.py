"""Shares a job's runs out in batches: to this process, to a pool, or to a cluster."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing

from rulewright.analysis.measuring.jobs import Job
from rulewright.analysis.measuring.totals import ArmTotals, Totals
from rulewright.analysis.workers import cores

#: A batch is the unit of progress and of memory, and is long enough to be worth sending.
_BATCH_SECONDS, _CLUSTER_BATCH_SECONDS, _MOST_IN_A_BATCH = 0.06, 0.4, 2000
_TIMING_SECONDS = 0.01
#: A job that is shorter than this is over before a pool has paid for itself.
_WORTH_A_POOL_SECONDS = 0.2


def run_job(
    job: Job, runs: int, jobs: int | None, scheduler: str | None, progress: Callable[[int], object]
) -> Totals:
    """Ends early, with `failure` set, if a run fails. Raises `WorkersError` if the workers do."""
    totals = Totals([ArmTotals() for _ in job.arms])

    def batches(seconds: float, hands: int) -> Iterator[range]:
        """Each is sized by the pace so far, and the last are short, so that all finish together."""
        start = totals.runs
        while start < runs and not totals.failure:
            fitting = int(seconds * totals.runs / max(totals.seconds, 1e-3))
            size = max(1, min(fitting, _MOST_IN_A_BATCH, (runs - start) // hands))
            yield range(start, start + size)
            start += size

    def take(batch: Totals) -> None:
        totals.add(batch)
        progress(batch.runs)

    # The first few runs are played here, to learn how long one takes.
    while not totals.runs or (totals.seconds < _TIMING_SECONDS and totals.runs * 8 < runs):
        take(job.play(range(totals.runs, totals.runs * 2 + 1)))
        if totals.failure:
            return totals
    pace, left = totals.seconds / totals.runs, runs - totals.runs
    workers = min(jobs or (cores() if pace * left > _WORTH_A_POOL_SECONDS else 1), left)

    results: Generator[Totals, None, None]
    if scheduler:
        from rulewright.analysis.measuring.cluster import on_cluster

        results = on_cluster(job, batches(_CLUSTER_BATCH_SECONDS, 8), scheduler)
    elif workers > 1:
        from rulewright.analysis.measuring.pool import on_pool

        results = on_pool(job, batches(_BATCH_SECONDS, 2 * workers), workers)
    else:
        results = (job.play(batch) for batch in batches(_BATCH_SECONDS, 1))
    with closing(results):
        for result in results:
            take(result)
    return totals
