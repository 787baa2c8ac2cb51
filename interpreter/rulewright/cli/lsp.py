"""`rulewright lsp`."""

import sys
from contextlib import redirect_stdout

import click


@click.command("lsp")
@click.option("--stdio", is_flag=True, expose_value=False, help="Changes nothing; some editors pass it.")
def command() -> None:
    """Serve an editor: faults as you type, completion, hover and go-to-definition.

    Your editor starts this, and speaks the Language Server Protocol to it on standard input and output.

    \b
    Example, as the command in an editor's settings:
      rulewright lsp
    """
    from rulewright.lsp.server import serve

    if sys.stdin.isatty():
        click.echo("This is for an editor to start, and is now waiting for one. Ctrl-D ends it.", err=True)
    wire = sys.stdout.buffer
    # One stray line among the messages would end the conversation.
    with redirect_stdout(sys.stderr):
        serve(sys.stdin.buffer, wire)
