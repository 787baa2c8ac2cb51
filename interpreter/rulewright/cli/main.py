"""The `rulewright` command. Each subcommand is the module of its name, imported only when it is used."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from rulewright.cli.common import report
from rulewright.source.diagnostics import RulesError

COMMANDS = (
    "run",
    "lint",
    "test",
    "why",
    "simulate",
    "compare",
    "odds",
    "play",
    "book",
    "list",
    "show",
    "new",
    "lsp",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"rulewright.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from rulewright.source.diagnostics import suggest

            ctx.fail(f"there is no command {args[0]!r}: {suggest(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except RulesError as error:
            report(error.diagnostics)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="rulewright", prog_name="rulewright")
def rulewright() -> None:
    """Tabletop combat rules written as data: lint them, run them, measure them.

    \b
    Example:
      rulewright list
      rulewright run brawl/docks
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Loading builds many small objects and frees few, so the usual sweeps would only cost time.
    gc.set_threshold(100_000, 20, 100)
    try:
        rulewright(prog_name="rulewright", color=False if os.environ.get("NO_COLOR") else None)
    finally:
        gc.freeze()
