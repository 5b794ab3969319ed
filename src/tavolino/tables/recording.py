"""A finished table's record."""

from typing import Any

from tavolino.records import Record
from tavolino.records.record import Holder, Practice, Substitute
from tavolino.tables import permissions
from tavolino.tables.table import Table
from tavolino.wording import Words


def record(table: Table) -> Record:
    permissions.check_status(table, "over")
    room, actions, holders = table.room, table.state.history(), _holders(table)
    began = room.practice
    return Record(
        table.game,
        actions,
        [holder.name for holder in holders[: len(room.seats)]],
        _ended(table),
        room.settings.theme,
        holders,
        _chosen_by(table, actions),
        Practice(began.step, began.seat, began.fresh) if began else None,
        table.rulings,
        list(room.hurried),
    )


def file_name(table: Table) -> str:
    """A theme may have another name for the game."""
    words = Words(table.room.game, table.room.settings.theme)
    game = words.say("game.slug") if "game.slug" in words else table.room.game
    return f"{game}-{table.id}.json"


def _ended(table: Table) -> dict[str, Any] | None:
    ending = table.room.ended
    if ending is None:
        return None
    scored = {} if ending.shares is None else {"shares": table.returns}
    return {"reason": ending.reason, "seat": ending.seat, **scored}


def _holders(table: Table) -> list[Holder]:
    """Those who began the game, by seat, and then the bots that took over from any of them."""
    room = table.room
    start = room.practice.step if room.practice else 0
    holders = [Holder(n, start, room.labels[n], seat.level) for n, seat in enumerate(room.seats)]
    for former in room.former:
        holders.append(holders[former.seat]._replace(start=former.steps))
        holders[former.seat] = Holder(former.seat, start, former.name)
    return holders


def _chosen_by(table: Table, actions: list[tuple[int, int]]) -> dict[int, Substitute]:
    changes = {each.step: each.by for each in table.room.substitutions}
    choosing: dict[int, Substitute | None] = {}
    chosen_by = {}
    for step, (seat, _) in enumerate(actions):
        if step in changes:
            choosing[seat] = changes[step]
        if by := choosing.get(seat):
            chosen_by[step] = by
    return chosen_by
