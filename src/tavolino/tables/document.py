"""What one caller is told about a table. The game comes only from that caller's observation."""

from functools import lru_cache
from typing import Any, Literal

from typing_extensions import TypedDict

from tavolino.records import Record
from tavolino.specs.models import GameEvent, GameView
from tavolino.tables.clock import deadline
from tavolino.tables.names import told_apart
from tavolino.tables.rematch import score
from tavolino.tables.table import ChatLine, Notice, Seat, Settings, Status, Table


class SeatShown(TypedDict):
    name: str | None
    kind: Literal["open", "person", "bot"]
    level: str | None
    away: bool
    left: bool
    stand_in: str | None


class Prompt(TypedDict):
    id: str
    actions: list[str]


class Public(TypedDict):
    """What every caller is told alike."""

    id: str
    code: str
    game: str
    options: dict[str, Any]
    settings: Settings
    status: Status
    version: int
    host_seat: int | None
    seats: list[SeatShown]
    names: list[str]
    actors: tuple[int, ...]
    deadline: float | None
    returns: list[float]
    chat: tuple[ChatLine, ...]
    notices: tuple[Notice, ...]
    score: list[float]
    games: int
    next: str | None


class Document(Public):
    invite_url: str
    seat: int | None
    host: bool
    prompt: Prompt | None
    view: GameView | None
    events: list[GameEvent]
    events_from: int


def document(table: Table, key: str | None, since: int = 0, invite_url: str = "") -> Document:
    seat = table.viewer(key)
    view, events = None, []
    prompt: Prompt | None = None
    if table.setup.started:
        seen = table.state.observe(seat)
        since = min(since, seen.event_count)
        view, events = seen.view, seen.events_since(since)
        if seat is not None and seen.legal_actions and not table.seats[seat].stand_in:
            texts = [table.game.action_text(action) for action in seen.legal_actions]
            prompt = {"id": table.prompt_id(seat), "actions": texts}
    return {
        **_public(table),
        "invite_url": invite_url,
        "seat": seat,
        "host": key == table.setup.host,
        "prompt": prompt,
        "view": view,
        "events": events,
        "events_from": since if table.setup.started else 0,
    }


def record(table: Table) -> Record:
    table.check_status("over")
    return Record.of(table.state, names=names(table))


def names(table: Table) -> list[str]:
    return _seating(table.seats)[1]


# Everyone at a table asks within a moment of each change, so small caches serve them all.
@lru_cache(maxsize=128)
def _public(table: Table) -> Public:
    setup, status = table.setup, table.status
    seats, labels = _seating(setup.seats)
    return {
        "id": table.id,
        "code": setup.code,
        "game": setup.game,
        "options": table.game.options,
        "settings": setup.settings,
        "status": status,
        "version": table.version,
        "host_seat": table.find(setup.host),
        "seats": seats,
        "names": labels,
        "actors": table.actors,
        "deadline": deadline(table),
        "returns": table.state.returns(),
        "chat": setup.chat,
        "notices": setup.notices,
        "score": score(table),
        "games": setup.earlier_games + (status == "over"),
        "next": setup.next,
    }


@lru_cache(maxsize=2048)
def _seating(seats: tuple[Seat, ...]) -> tuple[list[SeatShown], list[str]]:
    shown: list[SeatShown] = [
        {
            "name": seat.name or None,
            "kind": seat.kind,
            "level": seat.level,
            "away": seat.away,
            "left": seat.left,
            "stand_in": seat.stand_in,
        }
        for seat in seats
    ]
    return shown, told_apart([seat.name for seat in seats])
