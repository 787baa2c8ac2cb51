"""Keeps the parser's tables between runs, where only this user can have written them.

Lark reads its cache with `pickle` and writes it in place. So it is only ever shown a file that is whole,
and only ever writes one that no other process knows of.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


def with_cache(key: str, build: Callable[[str | None], T]) -> T:
    """Call `build` with a file to load from or save to, or with None where there can be no cache."""
    try:
        file = _private_folder() / f"grammar-{sys.implementation.cache_tag}-{_checksum(key.encode()).hex()}"
    except (OSError, RuntimeError):
        return build(None)
    if _is_whole(file):
        return build(str(file))
    draft = file.with_name(f"{file.name}.{os.urandom(8).hex()}")
    built = build(str(draft))
    with suppress(OSError):
        try:
            tables = draft.read_bytes()
            if tables.endswith(b"."):  # As every pickle does, unless the disk filled up.
                draft.write_bytes(tables + _checksum(tables))
                draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return built


def _private_folder() -> Path:
    chosen = Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "")
    folder = (chosen if chosen.is_absolute() else Path.home() / ".cache") / "rulewright"
    if not folder.is_absolute():
        raise FileNotFoundError(folder)
    folder.parent.mkdir(exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if sys.platform != "win32" and (status.st_uid != os.getuid() or status.st_mode & 0o022):
        raise PermissionError(folder)
    return folder


def _is_whole(file: Path) -> bool:
    try:
        content = file.read_bytes()
    except OSError:
        return False
    return len(content) > 4 and _checksum(content[:-4]) == content[-4:]


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(4)
