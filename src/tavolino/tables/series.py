"""The games that the same people and bots have played, from rematch to rematch."""

from dataclasses import replace

from tavolino.bots.ladder import LADDER, level_number
from tavolino.bots.matching import Result, even_level_number
from tavolino.tables.keys import handle_of
from tavolino.tables.room import PastGame, Seat
from tavolino.tables.table import Table

# It bounds a table's stored size, and what a bot reads before each game.
MOST_GAMES = 20


def so_far(table: Table) -> tuple[PastGame, ...]:
    """The finished games of those who are now at the table, this one included, oldest first."""
    room, present = table.room, _occupants(table)
    games = [game for game in room.series if sorted(game.occupants) == sorted(present)]
    levels = tuple(seat.level for seat in table.seats if seat.level)
    people = [seat for seat in table.seats if seat.key]
    if table.status == "over" and levels and people and not (room.former or room.practice):
        won = zip(table.seats, table.returns, strict=True)
        share = sum(share for seat, share in won if seat.key)
        absent = any(seat.stand_in and not seat.resigned for seat in people)
        counts = not (absent or room.hurried)
        unaided = not room.substitutions
        games.append(PastGame(table.id, present, levels, share if counts else None, unaided))
    return tuple(games[-MOST_GAMES:])


def even_level(table: Table) -> str | None:
    """After a game: the level for an even rematch, if it is above all the bots or below them."""
    games = so_far(table) if table.status == "over" else ()
    if not games or games[-1].id != table.id or games[-1].share is None:
        return None
    results = [
        Result(
            [*map(level_number, game.levels)], len(game.occupants) - len(game.levels), game.share
        )
        for game in games
        if game.share is not None
    ]
    even, (levels, _, share) = even_level_number(table.game.name, results), results[-1]
    # Whatever came before, a loss is not the moment to offer a harder game, nor a win an easier.
    if (even > max(levels) and share > 0) or (even < min(levels) and share < 1):
        return LADDER[even - 1]
    return None


def with_level(table: Table, level: str) -> Table:
    seats = (replace(seat, level=level) if seat.level else seat for seat in table.seats)
    return table.with_room(seats=tuple(seats))


def seats_in(table: Table, seat: int) -> list[tuple[str, int]]:
    """Each table of the series that can teach this seat's bot, with the bot's seat there.

    A bot knows its rivals by how far to its left they sit, so they must have sat in the same order.
    Nor is a stand-in's play anybody's habit.
    """
    present, found = _occupants(table), []
    for game in so_far(table):
        then = game.occupants.index(present[seat])
        if game.unaided and _from(game.occupants, then) == _from(present, seat):
            found.append((game.id, then))
    return found


def _from(occupants: tuple[str, ...], seat: int) -> tuple[str, ...]:
    return occupants[seat:] + occupants[:seat]


def _occupants(table: Table) -> tuple[str, ...]:
    return tuple(_identity(seat) for seat in table.seats)


def _identity(seat: Seat) -> str:
    """A person can change their name, and a bot its level."""
    return handle_of(seat.key) if seat.key else seat.name
