"""Take a person's name and words out of a table. The game itself stays as it was played."""

from dataclasses import replace

from tavolino.tables.keys import handle_of
from tavolino.tables.names import label_for
from tavolino.tables.room import ANONYMOUS, ChatLine, FormerHolder, Notice
from tavolino.tables.table import Table


def silenced(table: Table, key: str) -> Table:
    """Without this person's chat."""
    room = table.room
    chat = tuple(line for line in room.chat if not _is_theirs(line, table, key))
    if chat == room.chat:
        return table
    return table.with_room(chat=chat, last_erased_line=room.chat[-1].id)


def anonymised(table: Table, key: str) -> Table:
    table = silenced(table, key)
    room, seat = table.room, table.find(key)
    name = label_for(ANONYMOUS, [label for at, label in enumerate(room.labels) if at != seat])
    paused = room.paused
    if paused and seat is not None and paused.seat == seat:
        paused = replace(paused, name=name)
    nameless = table.with_room(
        notices=tuple(
            replace(each, name=name) if _is_theirs(each, table, key) else each
            for each in room.notices
        ),
        former=tuple(
            replace(each, name=name) if _is_theirs(each, table, key) else each
            for each in room.former
        ),
        leavers=tuple(each for each in room.leavers if each.person.key != key),
        paused=paused,
    )
    return nameless if seat is None else nameless.with_person(seat, name=name, label="")


def _is_theirs(entry: ChatLine | Notice | FormerHolder, table: Table, key: str) -> bool:
    """What earlier layouts stored has only a label to tell by."""
    if entry.by:
        return entry.by == handle_of(key)
    people = [*table.labelled_seats(), *(each.person for each in table.room.leavers)]
    return any(each.key == key and entry.name == (each.label or each.name) for each in people)
