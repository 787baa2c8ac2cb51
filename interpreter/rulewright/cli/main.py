"""The `rulewright` command. Each subcommand is the module of its name, imported only when it is used."""

import gc
import os
import sys
from importlib import import_module

import click

from rulewright.cli.common import report
from rulewright.cli.outputs import prepared
from rulewright.language.limits import in_one_chunk
from rulewright.reports.terminal import safe
from rulewright.source.diagnostics import RulesError
from rulewright.version import VERSION

COMMANDS = (
    "run",
    "lint",
    "test",
    "why",
    "simulate",
    "compare",
    "tune",
    "worth",
    "odds",
    "play",
    "book",
    "list",
    "show",
    "new",
    "import",
    "web",
    "lsp",
)


def _cut_at_a_space(words: list[str]) -> str | None:
    """Neighbouring words that are no files apart, but together are one, or lie in a folder that exists."""
    for first, word in enumerate(words):
        start = word.partition("=")[2] if word.startswith("--") else word
        for last in range(first + 1, min(first + 6, len(words))) if start else ():
            path = " ".join([start, *words[first + 1 : last + 1]])
            folder = os.path.dirname(path)
            whole = (
                os.path.isfile(path)
                or os.path.isdir(path)
                or (" " in folder[len(start) :] and os.path.isdir(folder))
            )
            if whole and not all(map(os.path.exists, [start, *words[first + 1 : last + 1]])):
                return path
    return None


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
        if not ctx.resilient_parsing and (path := _cut_at_a_space(args[1:])):
            ctx.fail(safe(f'a path with a space in it needs quotes: "{path}"'))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except RulesError as error:
            report(error.diagnostics)
            ctx.exit(1)
        except click.UsageError as error:
            if "unexpected extra argument" not in error.message:
                raise
            hint = "Put quotes around a path or a value with a space in it."
            raise click.UsageError(f"{error.message}\n{hint}", error.ctx) from None
        except OSError as error:
            raise click.ClickException(safe(str(error))) from None
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION, prog_name="rulewright")
def rulewright() -> None:
    """Tabletop combat rules written as data: lint them, run them, measure them.

    \b
    Example:
      rulewright list
      rulewright run brawl/docks
    """


def main() -> None:
    sys.stdout, sys.stderr = prepared(sys.stdout), prepared(sys.stderr)
    # Loading builds many small objects and frees few, so the usual sweeps would only cost time.
    gc.set_threshold(100_000, 20, 100)
    try:
        in_one_chunk(
            lambda: rulewright(prog_name="rulewright", color=False if os.environ.get("NO_COLOR") else None)
        )
    finally:
        gc.freeze()
