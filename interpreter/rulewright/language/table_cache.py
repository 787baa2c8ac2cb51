"""Keeps the parser's tables between runs, as JSON in a folder that only this user can write to."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32


def cached(key: str, work_out: Callable[[], object]) -> Any:
    """What `work_out` gave for this key before, or gives now. No trouble with the cache is an error."""
    try:
        file = _private_folder() / f"grammar-{_checksum(key.encode()).decode()}"
    except (OSError, RuntimeError):
        return work_out()
    with suppress(OSError):
        checksum, _, content = file.read_bytes().partition(b"\n")
        if checksum == _checksum(content):
            return json.loads(content)
    content = json.dumps(work_out()).encode()
    # Processes that start together each write their own draft, so that none reads half a file.
    draft = file.with_name(f"{file.name}.{os.urandom(8).hex()}")
    with suppress(OSError):
        try:
            draft.write_bytes(_checksum(content) + b"\n" + content)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return json.loads(content)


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


def _checksum(content: bytes) -> bytes:
    return b"%08x" % crc32(content)
