"""A finished table's record."""

from typing import Any

from tavolino.records import Record
from tavolino.records.record import Holder, Practice, Substitute
from tavolino.tables import permissions
from tavolino.tables.table import Table
from tavolino.wording import Words


def record(table: Table) -> Record:
    permissions.check_status(table, "over")
    setup, actions, holders = table.setup, table.state.history(), _holders(table)
    began = setup.practice
    return Record(
        table.game,
        actions,
        [holder.name for holder in holders[: len(setup.seats)]],
        _ended(table),
        setup.settings.theme,
        holders,
        _chosen_by(table, actions),
        Practice(began.step, began.seat, began.fresh) if began else None,
        table.rulings,
        list(setup.hurried),
    )


def file_name(table: Table) -> str:
    """A theme may have another name for the game."""
    words = Words(table.setup.game, table.setup.settings.theme)
    game = words.say("game.slug") if "game.slug" in words else table.setup.game
    return f"{game}-{table.id}.json"


def _ended(table: Table) -> dict[str, Any] | None:
    ending = table.setup.ended
    if ending is None:
        return None
    scored = {} if ending.shares is None else {"shares": table.returns}
    return {"reason": ending.reason, "seat": ending.seat, **scored}


def _holders(table: Table) -> list[Holder]:
    """Those who began the game, by seat, and then the bots that took over from any of them."""
    setup = table.setup
    start = setup.practice.step if setup.practice else 0
    holders = [Holder(n, start, setup.labels[n], seat.level) for n, seat in enumerate(setup.seats)]
    for former in setup.former:
        holders.append(holders[former.seat]._replace(start=former.steps))
        holders[former.seat] = Holder(former.seat, start, former.name)
    return holders


def _chosen_by(table: Table, actions: list[tuple[int, int]]) -> dict[int, Substitute]:
    changes = {each.step: each.by for each in table.setup.substitutions}
    choosing: dict[int, Substitute | None] = {}
    chosen_by = {}
    for step, (seat, _) in enumerate(actions):
        if step in changes:
            choosing[seat] = changes[step]
        if by := choosing.get(seat):
            chosen_by[step] = by
    return chosen_by
