"""Work that may be slow or run away goes to another process, where it blocks no page and can be stopped.

A function is one that a module has at its top, in a module that does not import NiceGUI. Its arguments and
results are pickled, and what it raises is raised here. Workers are kept, with whatever they have cached.
"""

import asyncio
import gc
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from rulewright.language.limits import in_one_chunk

Result = TypeVar("Result")
#: How long a worker may be silent, and how long unwanted work has to end before its warm worker is killed.
PATIENCE, _GRACE = 60.0, 2.0
_MOST_IDLE, _SWEEP_AFTER = 3, 2.0
_living: set["_Worker"] = set()
#: In a worker: its end of the pipe.
_pipe: Connection


class WorkError(Exception):
    """Work that did not finish. `str` gives a sentence for the user."""


class Cancelled(Exception):
    """Raised in a worker by `tell`, once nobody wants the work."""


class Workers:
    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._started = False
        self._ending: set[asyncio.Task[None]] = set()

    def warm_up(self, module: str = "rulewright.encounters.run") -> None:
        """Starts the first worker, which imports the module while nobody is waiting."""
        if not self._started:
            self._started = True
            self._idle.append(_Worker(module))

    async def call(
        self, function: Callable[..., Result], *arguments: Any, seconds: float = PATIENCE
    ) -> Result:
        (result,) = [each async for each in self.stream(_once, function, *arguments, seconds=seconds)]
        return cast(Result, result)

    async def stream(
        self, generator: Callable[..., Iterator[Result]], *arguments: Any, seconds: float = PATIENCE
    ) -> AsyncGenerator[Result, None]:
        """What a generator yields, each within `seconds` of the last. Cancelling the task stops it."""
        if self._ending and not self._idle:
            # One that is about to be free is warm, and so quicker than a new one.
            await asyncio.wait(self._ending, timeout=_GRACE / 4, return_when=asyncio.FIRST_COMPLETED)
        self._idle = [each for each in self._idle if each.process.is_alive()]
        worker = self._idle.pop() if self._idle else _Worker(generator.__module__)
        try:
            worker.begin(generator, arguments)
            while (message := await worker.receive(seconds))[0] == "item":
                yield message[1]
            if message[0] == "error":
                raise message[1]
        finally:
            if worker.busy:
                self._ending.add(task := asyncio.create_task(self._wind_down(worker)))
                task.add_done_callback(self._ending.discard)
            else:
                self._keep(worker)

    async def _wind_down(self, worker: "_Worker") -> None:
        with suppress(WorkError, OSError), closing(worker):
            worker.pipe.send(None)
            async with asyncio.timeout(_GRACE):
                while worker.busy:
                    await worker.receive(_GRACE)
            self._keep(worker)

    def _keep(self, worker: "_Worker") -> None:
        if worker in _living and len(self._idle) < _MOST_IDLE:
            self._idle.append(worker)
        else:
            worker.kill()


class _Worker:
    def __init__(self, module: str) -> None:
        # A new Python would otherwise import from the working folder, which holds other people's files.
        os.environ["PYTHONSAFEPATH"] = "1"
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, module))
        self.process.start()
        theirs.close()
        self.busy = False
        self._threads = ThreadPoolExecutor(1)
        self._message: asyncio.Future[tuple[str, Any]] | None = None
        _living.add(self)

    def begin(self, generator: Callable[..., Iterator[Any]], arguments: tuple[Any, ...]) -> None:
        self._threads.submit(self.pipe.send_bytes, pickle.dumps((generator, arguments)))
        self.busy = True

    async def receive(self, seconds: float) -> tuple[str, Any]:
        """A message that was waited for in vain is not lost: the next call gets it."""
        self._message = self._message or asyncio.wrap_future(self._threads.submit(self._read))
        if not (await asyncio.wait([self._message], timeout=seconds))[0]:
            self.kill()
            raise WorkError(f"This was stopped after {seconds:g} seconds. A rule may be running away.")
        message, self._message = self._message.result(), None
        self.busy = message[0] == "item"
        return message

    def _read(self) -> tuple[str, Any]:
        try:
            return cast(tuple[str, Any], self.pipe.recv())
        except (EOFError, OSError):
            self.kill()
            return "error", WorkError("The process that was doing this died, perhaps for lack of memory.")
        except Exception as error:
            return "error", error

    def close(self) -> None:
        if self.busy:
            self.kill()

    def kill(self) -> None:
        self.busy = False
        _living.discard(self)
        self.process.kill()
        self._threads.shutdown(wait=False)


workers = Workers()
call, stream = workers.call, workers.stream


def stop_all() -> None:
    for worker in list(_living):
        worker.kill()


def tell(item: object) -> None:
    """In a worker: as if the generator had yielded this. It is for calls that report to a callback."""
    _pipe.send(("item", item))
    if _pipe.poll():
        raise Cancelled


def _once(function: Callable[..., Any], *arguments: Any) -> Iterator[Any]:
    yield function(*arguments)


def _work(pipe: Connection, module: str) -> None:
    """A worker's whole life. `None` on the pipe asks it to drop what it is doing."""
    global _pipe
    _pipe = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000, 20, 100)
    # Its own workers start as the command line's do.
    multiprocessing.set_start_method(None, force=True)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    import_module(module)
    with suppress(EOFError, OSError):
        while True:
            in_one_chunk(lambda: _do_next(pipe))
            # Each check leaves cycles behind. They are swept up while nobody is waiting.
            if not pipe.poll(_SWEEP_AFTER):
                gc.collect()


def _do_next(pipe: Connection) -> None:
    data = pipe.recv_bytes()
    try:
        if not (task := pickle.loads(data)):
            return
        for item in task[0](*task[1]):
            tell(item)
        pipe.send(("end", None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        try:
            pickle.loads(pickle.dumps(error))
        except Exception:
            error = WorkError(str(error))
        pipe.send(("error", error))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
