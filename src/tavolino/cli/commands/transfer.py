"""`tavolino transfer`."""

from typing import Annotated

import typer

from tavolino.cli.commands.serve import Database
from tavolino.wording import Words


def transfer(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database, as psql takes it.")],
    db: Database = None,
) -> None:
    """Copy a stopped server's SQLite database into PostgreSQL. The file stays as it is."""
    from tavolino.storage import copies
    from tavolino.storage.address import locate, title

    target = locate(url)
    count = copies.transfer(locate(db), target)
    print(Words().say("backup.done", {"count": count, "target": title(target)}))
