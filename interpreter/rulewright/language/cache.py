"""What is kept between runs, since loading Lark and parsing a whole game take a fifth of a start-up."""

import atexit
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from platformdirs import user_cache_path

T = TypeVar("T")
_MOST_TREES = 16_384


def private_file(name: str) -> Path | None:
    """A pickle can run code, so it may lie only where nobody else can write."""
    with suppress(OSError, RuntimeError):
        folder = user_cache_path("rulewright", appauthor=False)
        if folder.is_absolute():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            status = folder.lstat()
            if sys.platform == "win32" or (status.st_uid == os.getuid() and not status.st_mode & 0o022):
                return folder / f"{name}-{_edition():08x}.pickle"
    return None


@cache
def _edition() -> int:
    """It changes with any of the code that makes a tree."""
    return crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*"))))


def remembered(read: Callable[[str], T]) -> Callable[[str], T]:
    """Keep the trees that `read` makes of texts."""

    @lru_cache(_MOST_TREES)
    def recall(text: str) -> T:
        trees, key = _trees(), (read.__name__, text)
        if key in trees:
            return pickle.loads(trees[key])  # type: ignore[no-any-return]
        tree = read(text)
        if len(trees) < _MOST_TREES and len(text) < 1000:
            trees[key] = pickle.dumps(tree)
        return tree

    return recall


@cache
def _trees() -> dict[tuple[str, str], bytes]:
    trees: dict[tuple[str, str], bytes] = {}
    if path := private_file("trees"):
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            trees = pickle.loads(path.read_bytes())
        trees = trees if len(trees) < _MOST_TREES else {}
        atexit.register(_store, path, trees, len(trees))
    return trees


def _store(path: Path, trees: dict[tuple[str, str], bytes], stored: int) -> None:
    draft = path.with_suffix(f".{os.getpid()}")
    if len(trees) > stored:
        with suppress(OSError):
            draft.write_bytes(pickle.dumps(trees))
            draft.replace(path)
        draft.unlink(missing_ok=True)
