"""`tavolino backup`."""

from pathlib import Path
from typing import Annotated

import typer

from tavolino.cli.commands.serve import Database
from tavolino.core.text import printable
from tavolino.wording import Words


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    db: Database = None,
) -> None:
    """Copy a SQLite database, even while a server uses it."""
    from tavolino.storage.address import locate
    from tavolino.storage.copies import back_up

    count = back_up(locate(db), file)
    print(Words().say("backup.done", {"count": count, "target": printable(str(file))}))
