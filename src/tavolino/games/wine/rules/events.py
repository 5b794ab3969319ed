"""Wine of Sicily's events, and who sees each secret."""

from mypy_extensions import i64

from tavolino.core.log import Log


def goblet_name(poisoned: bool) -> str:
    return "poisoned" if poisoned else "safe"


def round_opened(log: Log | None, number: i64, sommelier: i64) -> None:
    if log is not None:
        log.tell({"type": "round", "round": number, "seat": sommelier})


def served(log: Log | None, seat: i64, to: i64, poisoned: bool) -> None:
    if log is not None:
        event = {"type": "served", "seat": seat, "to": to}
        log.confide(event, 1 << seat, {"goblet": goblet_name(poisoned)})


def peeked(log: Log | None, seat: i64, poisoned: bool) -> None:
    if log is not None:
        log.confide({"type": "peeked", "seat": seat}, 1 << seat, {"goblet": goblet_name(poisoned)})


def passed(log: Log | None, seat: i64, to: i64, forced: bool) -> None:
    if log is not None:
        log.tell({"type": "passed", "seat": seat, "to": to, "forced": forced})


def drank(log: Log | None, seat: i64, poisoned: bool, forced: bool, bad: i64, good: i64) -> None:
    if log is not None:
        event = {"type": "drank", "seat": seat, "goblet": goblet_name(poisoned), "forced": forced}
        log.tell(event | {"poisoned": bad, "safe": good})


def out(log: Log | None, seat: i64) -> None:
    if log is not None:
        log.tell({"type": "out", "seat": seat})
