"""Gather the commands, and turn bad input into one line and exit code 2."""

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from tavolino import __version__
from tavolino.cli.commands import tables
from tavolino.cli.commands.backup import backup
from tavolino.cli.commands.lab import lab
from tavolino.cli.commands.measure import measure
from tavolino.cli.commands.play import play
from tavolino.cli.commands.replay import replay
from tavolino.cli.commands.review import review
from tavolino.cli.commands.seat import seat
from tavolino.cli.commands.serve import serve
from tavolino.cli.commands.solve import solve
from tavolino.cli.commands.transfer import transfer
from tavolino.cli.language import Language, sentence, with_language
from tavolino.core.build import COMPILED
from tavolino.core.errors import TavolinoError
from tavolino.core.text import printable
from tavolino.workers.descendants import leaving_no_helpers

COMMANDS: list[Callable[..., None]] = [
    play,
    replay,
    review,
    solve,
    lab,
    measure,
    seat,
    serve,
    backup,
    transfer,
    tables.stats,
]
TABLE_COMMANDS: dict[str, Callable[..., None]] = {
    "list": tables.list_tables,
    "show": tables.show,
    "delete": tables.delete,
    "forget": tables.forget,
    "link": tables.link,
}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"tavolino {__version__} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit


def _tavolino(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
    _language: Language = None,
) -> None:
    """Wine of Sicily, Penny Sumo and Sicilianos. Start with: tavolino serve"""


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_tavolino)
    for command in COMMANDS:
        app.command()(with_language(command))
    group = typer.Typer(help="See and change a server's tables, even while it runs.")
    for name, command in TABLE_COMMANDS.items():
        group.command(name)(with_language(command))
    app.add_typer(group, name="tables")
    return app


def run(arguments: list[str]) -> int:
    """Run one command line and give its exit code."""
    try:
        code = build_app()(arguments or ["--help"], prog_name="tavolino", standalone_mode=False)
    except TavolinoError as fault:
        return _refuse(sentence(fault))
    except typer.Abort:
        return 130
    except typer.TyperException as fault:
        return _refuse(fault.format_message())
    return code if isinstance(code, int) else 0


def _refuse(reason: str) -> int:
    print(f"tavolino: {printable(' '.join(reason.split()))}", file=sys.stderr)
    return 2


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a name must never crash a narrow code page
            stream.reconfigure(errors="replace")
    try:
        with leaving_no_helpers():
            code = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left. Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 1
    sys.exit(code)
