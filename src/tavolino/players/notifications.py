"""What a player who is not looking would want to hear of a table. It follows from the table alone,
so nothing need be queued, and nothing stale is ever sent."""

from typing import Literal, NamedTuple

from tavolino.players.games import awaited
from tavolino.tables import clock, holdings
from tavolino.tables.room import Seat
from tavolino.tables.table import Table
from tavolino.wording import Words

START = 1
_END = 2**30
_LAST_PART = 1 / 6  # of a clock, in which it is about to run out


class Notification(NamedTuple):
    kind: Literal["start", "turn", "clock", "over"]
    # It rises through a game, so whoever has had one needs none of the same or a lower rank.
    rank: int


def due_at(table: Table, now: float) -> float | None:
    """When someone may next be owed one, if the table stays as it is."""
    if not (table.room.holdings and table.room.started):
        return None
    anyone_gone = any(seat.key and not (seat.left or _is_looking(seat)) for seat in table.seats)
    return now if anyone_gone else warning_at(table)


def warning_at(table: Table) -> float | None:
    """A shorter clock would run out before anyone had read the warning."""
    settings = table.room.settings
    deadline = clock.deadline(table) if settings.over_days else None
    return deadline and deadline - (settings.clock or 0) * _LAST_PART


def latest(table: Table, player: str, now: float) -> Notification | None:
    seats = _seats(table, player)
    if not seats or table.status == "waiting":
        return None
    if table.status == "over":
        return Notification("over", _END)
    turn = START + 1 + 2 * sum(table.answered[seat] for seat in seats)
    if any(awaited(table) >> seat & 1 for seat in seats):
        late = (warning := warning_at(table)) is not None and now >= warning
        return Notification("clock", turn + 1) if late else Notification("turn", turn)
    return Notification("start", START) if turn == START + 1 else None


def is_looking(table: Table, player: str) -> bool:
    return any(_is_looking(table.seats[seat]) for seat in _seats(table, player))


def message(
    table: Table, player: str, kind: str, language: str, theme: str, named: bool = True
) -> dict[str, str]:
    """Only what a spectator knows. The family theme holds if the table or the device has it."""
    theme = "family" if "family" in (theme, table.room.settings.theme) else theme
    words, own = Words(table.room.game, theme, (), language), _seats(table, player)
    rivals = [name for seat, name in enumerate(table.room.labels) if seat not in own]
    title = words.say("game.title")
    return {
        "title": words.say("push.title", {"title": title, "names": rivals})
        if named and rivals
        else title,
        "body": words.say(f"push.{kind}"),
        "lang": language,
        "page": f"t/{table.id}",
    }


def _seats(table: Table, player: str) -> list[int]:
    seats = map(table.find, holdings.keys_of(table.room.holdings, player))
    return [seat for seat in seats if seat is not None and not table.seats[seat].left]


def _is_looking(seat: Seat) -> bool:
    """A page that is on its way counts."""
    return bool(seat.nodes) or (seat.expected_since is not None and not seat.away)
