"""The actions so far, as a chain that clones share."""

from mypy_extensions import i64


class HistoryEntry:
    def __init__(self, before: "HistoryEntry | None", seat: i64, action: i64) -> None:
        self.before = before
        self.seat = seat
        self.action = action


def last_steps(newest: HistoryEntry | None, how_many: i64) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    while newest is not None and how_many > 0:
        found.append((int(newest.seat), int(newest.action)))
        newest = newest.before
        how_many -= 1
    found.reverse()
    return found
