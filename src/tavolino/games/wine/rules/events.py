"""Wine of Sicily's events, and who sees each secret."""

from mypy_extensions import i64

from tavolino.core.log import Log
from tavolino.games.wine.rules import schema


def goblet_name(poisoned: bool) -> schema.Goblet:
    return "poisoned" if poisoned else "safe"


def round_opened(log: Log | None, number: i64, sommelier: i64) -> None:
    if log is not None:
        event: schema.Round = {"type": "round", "round": number, "seat": sommelier}
        log.tell(event)


def served(log: Log | None, seat: i64, to: i64, poisoned: bool) -> None:
    if log is not None:
        goblet = goblet_name(poisoned)
        event: schema.Served = {"type": "served", "seat": seat, "to": to, "goblet": goblet}
        log.confide(event, "goblet", 1 << seat)


def peeked(log: Log | None, seat: i64, poisoned: bool) -> None:
    if log is not None:
        event: schema.Peeked = {"type": "peeked", "seat": seat, "goblet": goblet_name(poisoned)}
        log.confide(event, "goblet", 1 << seat)


def passed(log: Log | None, seat: i64, to: i64, forced: bool) -> None:
    if log is not None:
        event: schema.Passed = {"type": "passed", "seat": seat, "to": to, "forced": forced}
        log.tell(event)


def drank(log: Log | None, seat: i64, poisoned: bool, forced: bool, bad: i64, good: i64) -> None:
    if log is not None:
        event: schema.Drank = {
            "type": "drank",
            "seat": seat,
            "goblet": goblet_name(poisoned),
            "forced": forced,
            "poisoned": bad,
            "safe": good,
        }
        log.tell(event)


def out(log: Log | None, seat: i64) -> None:
    if log is not None:
        event: schema.Out = {"type": "out", "seat": seat}
        log.tell(event)
