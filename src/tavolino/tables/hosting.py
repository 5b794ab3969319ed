"""Who is host: the table's own, or a deputy while they are gone."""

from tavolino.tables.table import Table


def acting_host(table: Table) -> str:
    return table.room.deputy or table.room.host


def host_is_away(table: Table) -> bool:
    """Said of the table's own host, not of a deputy."""
    seat = table.find(table.room.host)
    if table.room.started and table.room.settings.over_days:
        return False
    return table.room.host_away_since is not None if seat is None else table.seats[seat].away


def choose_host(table: Table, stayed_away: bool = False) -> Table:
    """Keep the host's controls with someone who is there. Every change of a seat ends here."""
    room, seat = table.room, table.find(table.room.host)
    left = not room.host_watches if seat is None else table.seats[seat].left
    if not (left or host_is_away(table)):
        return table.with_room(deputy=None, host_away_since=None)
    if not (left or stayed_away or room.deputy):
        return table
    return table.with_room(deputy=_heir(table))


def hand_over(table: Table) -> Table:
    """The host's seat is no longer theirs, so someone else is host for good, if anyone can be."""
    heir = _heir(table)
    if heir is None:
        return table
    return table.with_room(host=heir, deputy=None, host_watches=False, host_away_since=None)


def watch_host(table: Table, now: float, patience: float) -> Table:
    """Time the host's absence, and appoint a deputy once it has lasted."""
    if not host_is_away(table):
        return choose_host(table)
    since = table.room.host_away_since
    if since is None:
        table = table.with_room(host_away_since=now)
    return choose_host(table, since is not None and now >= since + patience)


def _heir(table: Table) -> str | None:
    """Someone present before someone away, and then the deputy before anyone else."""
    room = table.room
    if room.tournament:
        return None
    people = [seat for seat in table.seats if seat.key not in (None, room.host) and not seat.left]
    best = min(people, key=lambda seat: (seat.away, seat.key != room.deputy), default=None)
    return None if best is None else best.key
