"""A table as one of a player's games. It is stored beside the table, so listing replays nothing."""

from functools import cache
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from tavolino.bots.ladder import RANDOM, level_number
from tavolino.core.game import Game
from tavolino.specs import configure, spec_of
from tavolino.tables import clock, holdings
from tavolino.tables.table import Status, Table

# Why a finished game says nothing of its player's strength.
Uncounted = Literal["practice", "people", "lent", "hints", "stand_in", "hurried", "house_rules"]


class Summary(TypedDict):
    game: str
    status: Status
    code: str
    theme: str
    names: list[str]
    # The player's, their own before any that is lent to them. Empty for a host who does not play.
    seats: list[int]
    share: float | None
    winners: list[int]
    levels: list[str]
    number: int
    paused: bool
    practice: bool
    tournament: str | None
    uncounted: Uncounted | None


class Entry(NamedTuple):
    # None if the player has gone from the table, and only their name or words are still there.
    summary: Summary | None
    # For a game that counts: the weakest of the bots if the player won alone, and otherwise 0.
    beaten: int | None = None


def entries(table: Table) -> dict[str, Entry]:
    """By player."""
    return {player: _entry(table, player) for player in holdings.players_in(table.room.holdings)}


def awaited(table: Table) -> int:
    """The seats whose people have a prompt, as bits."""
    if table.room.paused:
        return 0
    people = (seat for seat in table.actors if not table.seats[seat].played_by)
    return sum(1 << seat for seat in people if not clock.is_forced(table, seat))


def _entry(table: Table, player: str) -> Entry:
    room, outcome = table.room, table.outcome
    owned = holdings.owned_by(room.holdings, player)
    held = [*dict.fromkeys([*owned, *holdings.keys_of(room.holdings, player)])]
    seats = [seat for seat in map(table.find, held) if seat is not None]
    if not (seats or (room.host in held and room.host_watches)):
        return Entry(None)
    levels = [seat.level for seat in table.seats if seat.level]
    share = outcome["shares"][seats[0]] if outcome and seats else None
    uncounted = _uncounted(table, seats) if outcome else None
    summary: Summary = {
        "game": room.game,
        "status": table.status,
        "code": room.code,
        "theme": room.settings.theme,
        "names": room.labels,
        "seats": seats,
        "share": share,
        "winners": outcome["winners"] if outcome else [],
        "levels": levels,
        "number": room.earlier_games + 1,
        "paused": room.paused is not None,
        "practice": room.practice is not None,
        "tournament": room.tournament,
        "uncounted": uncounted,
    }
    if outcome is None or uncounted:
        return Entry(summary)
    return Entry(summary, min(map(level_number, levels)) if share == 1 else 0)


def _uncounted(table: Table, seats: list[int]) -> Uncounted | None:
    room = table.room
    if room.practice:
        return "practice"
    bots = [seat.level for seat in table.seats if seat.level and level_number(seat.level) != RANDOM]
    if len(seats) != 1 or len(bots) != len(table.seats) - 1 or room.former:
        return "people"
    if len(holdings.players_of(room.holdings, table.seats[seats[0]].key)) > 1:
        return "lent"
    # Layouts 1 and 2 noted hints only among the notices.
    if room.hinted or any(notice.kind == "hint" for notice in room.notices):
        return "hints"
    # Whoever resigns has lost, whatever a bot then makes of the seat.
    if any(each.by for each in room.substitutions) and not table.seats[seats[0]].resigned:
        return "stand_in"
    if room.hurried:
        return "hurried"
    return None if table.game in _usual(room.game, len(table.seats), room.rules) else "house_rules"


@cache
def _usual(name: str, players: int, rules: int) -> list[Game]:
    presets = [{}, *spec_of(name).presets.values()]
    return [configure(name, {**options, "players": players}, rules) for options in presets]
