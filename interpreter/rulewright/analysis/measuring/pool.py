"""Worker processes on this machine.

Each has a pipe of its own. The standard pools share one, and so hang or give up when a worker is killed.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait

from rulewright.analysis.measuring.jobs import Job
from rulewright.analysis.measuring.totals import Totals
from rulewright.analysis.workers import WorkersError
from rulewright.source.diagnostics import RulesError

#: One batch to play and one to follow it, so that a worker never waits.
_IN_HAND = 2


def on_pool(job: Job, batches: Iterator[range], workers: int) -> Generator[Totals, None, None]:
    """What a dead worker had in hand goes to the others."""
    processes = []
    in_hand: dict[Connection, deque[range]] = {}
    orphaned: list[range] = []
    try:
        for _ in range(workers):
            try:
                ours, theirs = multiprocessing.Pipe()
                process = multiprocessing.Process(target=_serve, args=(job, theirs), daemon=True)
                with theirs, _interrupts_held():
                    process.start()
                    processes.append(process)
            except OSError as error:
                raise WorkersError(f"a worker process cannot be started ({error}): try --jobs 1") from None
            in_hand[ours] = deque()
        while in_hand:
            for depth in range(_IN_HAND):
                for pipe, own in in_hand.items():
                    if len(own) <= depth and (batch := orphaned.pop() if orphaned else next(batches, None)):
                        own.append(batch)
                        with suppress(OSError):
                            pipe.send(batch)
            busy = [pipe for pipe, own in in_hand.items() if own]
            if not busy:
                return
            for pipe in filter(wait(busy).__contains__, busy):
                try:
                    result = pipe.recv()
                except (EOFError, OSError):
                    orphaned += in_hand.pop(pipe)
                    pipe.close()
                else:
                    if isinstance(result, RulesError):
                        raise result
                    in_hand[pipe].popleft()
                    yield result
        raise WorkersError("every worker process died, perhaps for lack of memory: try again with --jobs 1")
    finally:
        with _interrupts_held():
            for process in processes:
                process.kill()
            for process in processes:
                process.join()
            for pipe in in_hand:
                pipe.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits until the end. A process started inside never hears it, and leaves it to its parent."""
    if os.name != "posix":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        # Starting this helper lets interrupts through again, so it must not happen inside.
        resource_tracker.ensure_running()
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(job: Job, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.freeze()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            try:
                pipe.send(job.play(pipe.recv()))
            except RulesError as error:
                pipe.send(error)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
