"""Where output goes: files that spare the user's own, and pipes that may be closed early."""

import errno
import io
import re
from pathlib import Path
from typing import Any, TextIO

import click

from rulewright.source.diagnostics import Findings, RulesError
from rulewright.source.files import SUFFIXES, Files, real_path

#: Every file that a command can read starts like this, whatever its name, and no page or sheet does.
_STARTS_AS_YAML = re.compile(r"""(?:\s|[#%].*|---)*+(?:[{&?]|["']?[^\s,:<"']+["']? *:)""")


class Output(click.Path):
    """A page or a sheet to write, checked before any work is done."""

    def __init__(self, allow_dash: bool = False) -> None:
        super().__init__(dir_okay=False, allow_dash=allow_dash, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(str(super().convert(value, param, ctx)))
        if self.allow_dash and path == Path("-"):
            return path
        name, real = click.format_filename(path), real_path(path)
        if _holds_yaml(path):
            self.fail(f"{name} is a YAML file, and would be lost: name another file", param, ctx)
        taken = ctx.meta.setdefault("outputs", []) if ctx else []
        if real in taken:
            self.fail(f"{name} is named for two outputs: give each a file of its own", param, ctx)
        taken.append(real)
        return path


def _holds_yaml(path: Path) -> bool:
    files = Files(Findings())
    if not files.has(path):
        return False
    if any(each.name.lower().endswith(SUFFIXES) for each in (path, real_path(path))):
        return True
    try:
        return bool(_STARTS_AS_YAML.match(files.text(path)))
    except RulesError:
        return False


class _Pipe(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                raise
            return len(data)


def outlasting_its_reader(stream: TextIO) -> TextIO:
    """After `| head` has had enough, the command still writes its files and gives its own exit status."""
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty():
        stream.reconfigure(errors="replace")
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, "replace", line_buffering=stream.line_buffering)
