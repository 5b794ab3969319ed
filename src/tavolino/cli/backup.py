"""`tavolino backup`."""

from pathlib import Path
from typing import Annotated

import typer

from tavolino.cli.serve import Database
from tavolino.wording import Words


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    db: Database = None,
) -> None:
    """Copy a SQLite database, even while a server uses it."""
    from tavolino.storage.copies import back_up
    from tavolino.storage.database import locate

    count = back_up(locate(db), file)
    print(Words().say("backup.done", {"count": count, "target": str(file)}))
