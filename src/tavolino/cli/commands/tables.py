"""`tavolino tables …` and `tavolino stats`, for whoever runs a server."""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tavolino.cli.commands.serve import Database, PublicUrl
from tavolino.core.errors import TavolinoError, quoted
from tavolino.core.text import printable
from tavolino.wording import Words

if TYPE_CHECKING:
    import sqlalchemy as sa

    from tavolino.server.operator import Who

Place = Annotated[
    str,
    typer.Argument(metavar="ID", help="A table's or a tournament's id or link, or a table's code."),
]
Seat = Annotated[str, typer.Argument(help="Its number in `tables show`, or host.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def list_tables(db: Database = None, as_json: AsJson = False) -> None:
    """List every table, the latest to change first."""
    from tavolino.storage import inventory

    with _database(db) as engine:
        before = ""
        print("[" if as_json else _line("id", "game", "status", "changed (UTC)", "names"), end="")
        for table in inventory.listed(engine):
            print(f"{before}\n{json.dumps(table)}" if as_json else f"\n{_row(table)}", end="")
            before = ","
        print("\n]" if as_json else "")


def show(place: Place, db: Database = None, as_json: AsJson = False) -> None:
    """Show who sits at a table, and its chat; or who is in a tournament. It shows no secret."""
    with _database(db) as engine:
        found = _described(engine, _find(engine, place))
    if as_json:
        return print(json.dumps(found))
    for field, value in found.items():
        if field not in ("names", "seats", "chat") and value is not None:
            text = json.dumps(value) if field == "options" else str(value)
            print(f"{field:<11} {printable(_time(value) if field.endswith('_at') else text)}")
    for seat in found.get("seats", ()):
        marks = [seat["level"] or seat["kind"], *(mark for mark in ("host", "left") if seat[mark])]
        print(f"seat {seat['seat']:<6} {printable(seat['name'])} ({', '.join(marks)})")
    for line in found.get("chat", ()):
        print(printable(f"{'chat':<11} {line['name']}: {line['text']}"))
    return None


def delete(place: Place, db: Database = None, as_json: AsJson = False, yes: Yes = False) -> None:
    """Delete a table, or a tournament with its tables."""
    from tavolino.storage import inventory

    with _database(db, to_change=True) as engine:
        found = _described(engine, _find(engine, place))
        if found.get("tournament"):
            raise TavolinoError("delete_in_tournament", {"id": found["tournament"]})
        names = [printable(name) for name in found["names"] if name]
        params = {"id": found["id"], "whole": "rounds" in found, "names": ", ".join(names) or None}
        _ask_first(yes, "operator.delete", params)
        count = inventory.delete(engine, found["id"])
    _report(as_json, "operator.deleted", {"id": found["id"], "deleted": count})


def forget(
    place: Place, seat: Seat, db: Database = None, as_json: AsJson = False, yes: Yes = False
) -> None:
    """Forget whoever holds a seat, everywhere, as their own "Forget me" does."""
    from tavolino.server.operator import Person, operator_of

    async def find() -> Person:
        async with operator_of(engine) as operator:
            return await operator.find(found, who)

    async def carry_out() -> None:
        async with operator_of(engine) as operator:
            await operator.forget(person)

    who = _who(seat)
    with _database(db, to_change=True) as engine:
        found = _find(engine, place)
        person = asyncio.run(find())
        _ask_first(yes, "operator.forget", {"name": printable(person.name) or None})
        asyncio.run(carry_out())
    _report(as_json, "operator.forgotten", {"id": found, "seat": who, "done": True})


def link(
    place: Place,
    seat: Seat,
    db: Database = None,
    as_json: AsJson = False,
    public_url: PublicUrl = None,
) -> None:
    """Make a new private link for a lost seat, host or organiser. The old ones stop working."""
    from tavolino.api.config import split_public_url
    from tavolino.server.operator import operator_of

    async def carry_out() -> tuple[str, str]:
        async with operator_of(engine) as operator:
            return await operator.link(await operator.find(found, who))

    who, (origin, prefix) = _who(seat), split_public_url(public_url)
    with _database(db, to_change=True) as engine:
        found = _find(engine, place)
        page, token = asyncio.run(carry_out())
    url = f"{origin or ''}{prefix}/{page}#token={token}"
    print(json.dumps({"url": url, "token": token}) if as_json else url)
    if origin is None and not as_json:
        print(Words().say("operator.no_address"), file=sys.stderr)


def stats(db: Database = None, as_json: AsJson = False) -> None:
    """Count games and players, by day and by game."""
    from tavolino.storage import inventory

    with _database(db) as engine:
        found = inventory.stats(engine)
    if as_json:
        return print(json.dumps(found))
    for heading, rows in ("day (UTC)", found["days"]), ("\ngame      ", found["games"]):
        print(f"{heading:<10}{'games':>10}{'finished':>10}{'players':>10}")
        for name, *counts in (row.values() for row in rows):
            print(f"{printable(name):<10}", *(f"{count:>9,}" for count in counts))
    return None


@contextmanager
def _database(db: str | None, to_change: bool = False) -> Iterator["sa.Engine"]:
    from tavolino.storage.address import locate
    from tavolino.storage.upgrade import existing_database

    with existing_database(locate(db), to_change) as engine:
        yield engine


def _find(engine: "sa.Engine", text: str) -> str:
    from tavolino.storage import inventory
    from tavolino.tables import keys

    named = re.sub(r".*/(?:t|tournament|join)/([^/#?]+).*", r"\1", text.strip())
    if keys.is_table_id(named.lower()):
        return named.lower()
    code = keys.read_code(named)
    if found := code and inventory.with_code(engine, code):
        return found[0]
    raise TavolinoError("nothing_called", {"id": quoted(text)})


def _described(engine: "sa.Engine", place: str) -> dict[str, Any]:
    from tavolino.storage import inventory

    found = inventory.shown(engine, place) or inventory.tournament_shown(engine, place)
    if found is None:
        raise TavolinoError("nothing_called", {"id": quoted(place)})
    return found


def _who(seat: str) -> "Who":
    text = seat.strip().lower()
    if text != "host" and not re.fullmatch("[0-9]{1,4}", text):
        raise TavolinoError("seat_or_host", {"text": quoted(seat)})
    return "host" if text == "host" else int(text)


def _ask_first(yes: bool, question: str, params: dict[str, Any]) -> None:
    """On standard error, so that the output stays JSON."""
    if not yes:
        print(Words().say(question, params), "[y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise TavolinoError("not_confirmed")


def _report(as_json: bool, sentence: str, done: dict[str, Any]) -> None:
    print(json.dumps(done) if as_json else Words().say(sentence, done))


def _row(table: dict[str, Any]) -> str:
    names = ", ".join(filter(None, table["names"]))
    return _line(
        table["id"], table["game"] or "", table["status"], _time(table["changed_at"]), names
    )


def _line(table_id: str, game: str, status: str, changed: str, names: str) -> str:
    return printable(f"{table_id:<16}  {game:<10}  {status:<7}  {changed:<16}  {names}")


def _time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M}"
