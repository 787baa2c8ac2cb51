"""Workers on a Dask cluster."""

import logging
import pickle
import threading
import warnings
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from itertools import islice
from pathlib import Path
from time import monotonic
from typing import Any

from rulewright.analysis.measuring.jobs import Playable
from rulewright.analysis.measuring.totals import Totals
from rulewright.analysis.workers import WorkersError
from rulewright.source import shipped
from rulewright.version import VERSION

#: How long to wait for a scheduler to answer, and for a cluster to have a worker.
PATIENCE_SECONDS = 8.0
_SAME = "install the same Rulewright on the scheduler and on every worker, and restart them"
_this_thread = threading.local()


@cache
def build() -> str:
    """The version, and a digest of the code and the shipped rules, since either can change a fight."""
    code = Path(__file__).parents[2]
    digest = sha256()
    for folder, pattern in ((code, "*.py"), (code, "*.lark"), (shipped.RULESETS, "*.yaml")):
        for path in sorted(folder.rglob(pattern), key=Path.as_posix):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{VERSION} (build {digest.hexdigest()[:8]})"


def worker_build() -> str:
    return build()


def play_on_worker(expected: str, job: bytes, runs: range) -> bytes:
    """A worker may join at any time, so each batch checks the version before it unpacks the job."""
    _check_build("a worker", build(), expected)
    if getattr(_this_thread, "packed", None) != job:
        _this_thread.job, _this_thread.packed = pickle.loads(job), job
    return pickle.dumps(_this_thread.job.play(runs))


def _check_build(worker: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise WorkersError(
            f"{worker} has another version of Rulewright, {theirs}, and this is {ours}: {_SAME}"
        )


def on_cluster(job: Playable, batches: Iterator[range], address: str) -> Generator[Totals, None, None]:
    try:
        dask = import_module("distributed")
    except ImportError:
        hint = "in the folder that you installed Rulewright from, run pip install '.[cluster]'"
        raise WorkersError(f"--scheduler needs Dask, of the extra rulewright[cluster]: {hint}") from None
    # Dask logs a traceback for each thing that is told below in a sentence.
    muted = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield from _connected(dask, job, batches, address)
    finally:
        logging.disable(muted)


def _connected(dask: Any, job: Playable, batches: Iterator[range], address: str) -> Iterator[Totals]:
    try:
        client = dask.Client(address, timeout=PATIENCE_SECONDS)
    except Exception as error:
        reason = "" if isinstance(error, OSError) else f" ({error})"
        hint = "start one with `dask scheduler`, and give its address, such as tcp://127.0.0.1:8786"
        raise WorkersError(f"no Dask scheduler answers at {address}{reason}: {hint}") from None
    try:
        yield from _share(dask, client, pickle.dumps(job), batches, address)
    except WorkersError:
        raise
    except dask.KilledWorker:
        raise WorkersError(
            "one batch keeps killing the cluster's workers: check their memory and logs"
        ) from None
    except Exception as error:
        if client.status != "running" or isinstance(error, OSError | dask.CancelledError):
            raise WorkersError(f"the connection to the scheduler at {address} was lost") from None
        reason = str(error).strip().partition("\n")[0]
        raise WorkersError(f"the cluster cannot run this job ({reason}): {_SAME}") from None
    finally:
        with suppress(Exception):
            client.close(timeout=2)


def _share(dask: Any, client: Any, job: bytes, batches: Iterator[range], address: str) -> Iterator[Totals]:
    """Dask itself plays again whatever a dead worker had."""
    for worker, theirs in client.run(worker_build, on_error="return").items():
        if not isinstance(theirs, OSError):
            _check_build(
                f"the worker {worker}", "or none" if isinstance(theirs, Exception) else theirs, build()
            )
    waiting: set[Any] = set()
    manned = monotonic()
    while True:
        if threads := sum(client.nthreads().values()):
            manned = monotonic()
        elif monotonic() - manned > PATIENCE_SECONDS:
            raise WorkersError(f"the cluster has no workers: start some with `dask worker {address}`")
        for batch in islice(batches, max(0, 2 * threads + 1 - len(waiting))):
            waiting.add(client.submit(play_on_worker, build(), job, batch, pure=False))
        if not waiting:
            return
        with suppress(TimeoutError):
            dask.wait(waiting, timeout=0.5, return_when="FIRST_COMPLETED")
        for future in [each for each in waiting if each.done()]:
            # A result can die with its worker, and is then pending again.
            with suppress(TimeoutError):
                result = pickle.loads(future.result(timeout=1))
                waiting.remove(future)
                yield result
