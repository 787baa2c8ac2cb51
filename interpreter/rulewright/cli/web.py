"""`rulewright web`."""

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from rulewright.reports.terminal import safe

_NICEGUI = "nicegui>=4.2,<5"


@click.command("web")
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen here. [default: a free one]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(folder: Path, port: int | None, no_browser: bool) -> None:
    """Open the workbench in your browser: write rules, build encounters, measure them and play.

    It works on the files in FOLDER, which is made if need be, and on no others. Only this computer can
    reach it, and only by the address that is printed. Ctrl-C stops it.

    \b
    Example:
      rulewright web my-campaign
    """
    if not find_spec("nicegui"):
        python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
        raise click.ClickException(
            "the workbench needs the extra `web`. Install it with:\n"
            f'  {python} -m pip install "{_NICEGUI}"\n'
            'or, in the folder that you installed Rulewright from: pip install ".[web]"'
        )
    from rulewright.web.address import listen

    try:
        listener, address = listen(port)
    except OSError as error:
        reason = (error.strerror or "unknown reason").partition(" (")[0].lower()
        raise click.ClickException(f"port {port} cannot be used: {reason}. Leave out --port") from None
    folder.mkdir(parents=True, exist_ok=True)
    click.echo(f"The workbench is at {address.url}")
    click.echo(safe(f"It works on the files in {folder.resolve()}. Ctrl-C stops it."))

    from rulewright.web.server import serve

    serve(folder, listener, address, open_browser=not no_browser)
