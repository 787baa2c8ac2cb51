"""Writes users' files, and prints nothing.

We never replace what we did not write, or what changed since we read it, without keeping a copy. Whoever is
given the path of such a copy tells the user, in the words of `copy_notice`. Whenever the power goes, a file
is whole: the old one or the new.
"""

import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from rulewright.source.confinement import is_confined, may_read, may_write
from rulewright.source.files import real_path

_DRAFT = re.compile(r"\.rulewright-\d+\.tmp")
_LOCK_SECONDS = 3


class SaveError(OSError):
    """The file is as it was. `str` gives a sentence for the user, and `strerror` only the reason."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(0, reason, str(path))

    def __str__(self) -> str:
        return f"{self.filename} cannot be written: {self.strerror}"

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.filename, self.strerror)


class ChangedError(SaveError):
    """Somebody else has written the file since we last read or wrote it."""


class TrackedFile:
    """A file that we read and write back. Make this before reading it, or while it does not exist yet."""

    def __init__(self, path: Path) -> None:
        self.path, self._known = path, _digest(path)

    @property
    def changed(self) -> bool:
        return _digest(self.path) not in (self._known, None)

    def forget(self) -> None:
        """From now on, whatever is there is somebody else's work."""
        self._known = None

    def save(self, text: str, *, if_unchanged: bool = False) -> Path | None:
        """If the file has changed, gives the copy that is kept; or, `if_unchanged`, raises `ChangedError`."""
        copy = _write(self.path, text, self._known, refuse=if_unchanged)
        self._known = sha256(_encoded(text)).hexdigest()
        return copy


def save(path: Path, text: str, *, always_copy: bool = False) -> Path | None:
    """Writes a result. Only an earlier result, untouched since, is replaced without a copy.

    A sheet has no room for a mark of ours, so what was written where is noted in the user's state folder.
    """
    from platformdirs import user_state_path

    if is_confined():
        return _write(path, text, None, refuse=False)
    note, known = None, None
    with suppress(OSError, RuntimeError, ValueError):
        name = sha256(os.fsencode(real_path(path))).hexdigest()
        note = user_state_path("rulewright", appauthor=False) / "written" / name
        known = None if always_copy else note.read_text(encoding="ascii")
    copy = _write(path, text, known, refuse=False)
    if note:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(sha256(_encoded(text)).hexdigest(), encoding="ascii")
    return copy


def create(path: Path, text: str) -> None:
    """Writes a new file, and the folders above it. Raises `ChangedError` if there is one already."""
    _check_inside(path)
    with _failing_plainly(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    _write(path, text, None, refuse=True)


def copy_notice(path: Path, copy: Path) -> str:
    return f"{path} held work that would have been lost, which is kept as {copy}."


def check_writable(path: Path) -> None:
    """Raises the `SaveError` that can be foreseen, so that no work is done in vain."""
    _check_inside(path)
    with _failing_plainly(path):
        real = real_path(path)
        if real.is_dir():
            raise SaveError(path, "it is a folder")
        if _is_stream(path):
            return
        if not real.parent.is_dir():
            raise SaveError(path, "there is no such folder")
        # The mode as well, since an administrator has access to everything.
        if real.exists() and not (real.stat().st_mode & 0o222 and os.access(real, os.W_OK)):
            raise SaveError(path, "it is read-only")
        if not os.access(real.parent, os.W_OK):
            raise SaveError(path, "its folder is read-only")


def _check_inside(path: Path) -> None:
    if not may_write(path):
        raise SaveError(path, "it is outside the folder that the workbench was started in")


def _write(path: Path, text: str, known: str | None, refuse: bool) -> Path | None:
    check_writable(path)
    real, data = real_path(path), _encoded(text)
    with _failing_plainly(path):
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
            return None
        with _locked(real.parent) as folder, _draft(real, data, folder) as draft:
            found, copy = _digest(real), None
            if refuse and found not in (None, known):
                raise ChangedError(path, "it has changed since it was read" if known else "it already exists")
            if found not in (None, known, sha256(data).hexdigest()):
                copy = _keep_copy(real)
            draft.replace(real)
    return copy and (copy if path.is_symlink() else path.with_name(copy.name))


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")


def _digest(path: Path) -> str | None:
    """None if there is nothing to lose."""
    if not (os.path.isfile(path) and may_read(path)):
        return None
    with _failing_plainly(path), path.open("rb") as file:
        return file_digest(file, sha256).hexdigest()


def _is_stream(path: Path) -> bool:
    """A device or a pipe, or one of our own descriptors, whatever that leads to."""
    named = re.fullmatch(r"/dev/(stdout|stderr|fd/\d+)", path.as_posix())
    return bool(named) or (path.exists() and not path.is_file())


@contextmanager
def _failing_plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except SaveError:
        raise
    except (OSError, ValueError) as error:
        raise SaveError(path, (getattr(error, "strerror", None) or str(error)).lower()) from None


@contextmanager
def _locked(folder: Path) -> Iterator[int | None]:
    """Keeps our other processes from coming between a look and a write. Gives a descriptor, if it can."""
    descriptor = None
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Not every file system can open, lock or sync a folder.
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                for _ in range(_LOCK_SECONDS * 100):
                    with suppress(BlockingIOError):
                        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    time.sleep(0.01)
        yield descriptor
        if descriptor is not None:
            with suppress(OSError):
                os.fsync(descriptor)


@contextmanager
def _draft(path: Path, data: bytes, folder: int | None) -> Iterator[Path]:
    """The new content, on the disk beside the file. Drafts that a killed process left there are removed."""
    with suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(path.parent)):
            os.unlink(path.with_name(name))
    draft = path.with_name(f".rulewright-{os.getpid()}.tmp")

    def fill(target: Path | int) -> None:
        with open(
            target, "wb" if isinstance(target, int) else "xb", closefd=isinstance(target, Path)
        ) as file:
            with suppress(OSError):
                os.chmod(target, stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    try:
        try:
            # On Linux it has no name until it is whole, so a kill leaves nothing behind.
            unnamed = os.open(path.parent, os.O_WRONLY | getattr(os, "O_TMPFILE", 0), 0o666)
            try:
                fill(unnamed)
                os.link(f"/proc/self/fd/{unnamed}", draft, dst_dir_fd=folder)
            finally:
                os.close(unnamed)
        except OSError:
            fill(draft)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _keep_copy(path: Path) -> Path:
    """Its name ends in `.bak`, so that `lint` and `test` pass it over."""
    names = (path.with_name(f"{path.name}{f'.{n}' * (n > 1)}.bak") for n in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    try:
        shutil.copy2(path, copy)
        with copy.open("r+b") as file:
            os.fsync(file.fileno())
    except OSError:
        copy.unlink(missing_ok=True)
        raise
    return copy
