"""Penny Sumo's events. The only secret is a sealed bid."""

from mypy_extensions import i64

from tavolino.core.log import Log
from tavolino.games.sumo.rules.board import Board, Step


def stepped(log: Log | None, kind: str, board: Board, seat: i64, step: Step) -> None:
    """`kind` is moved, attacked or followed."""
    if log is not None:
        origin, target = board.name(step.origin), board.name(step.target)
        log.tell({"type": kind, "seat": seat, "from": origin, "to": target})


def passed(log: Log | None, seat: i64) -> None:
    if log is not None:
        log.tell({"type": "passed", "seat": seat})


def bid(log: Log | None, seat: i64, stones: i64) -> None:
    if log is not None:
        log.confide({"type": "bid", "seat": seat}, 1 << seat, {"stones": stones})


def battle(log: Log | None, penny: i64, dime: i64) -> None:
    if log is not None:
        winner = None if penny == dime else int(dime > penny)
        log.tell({"type": "battle", "bids": [penny, dime], "winner": winner})


def held(log: Log | None, board: Board, seat: i64, space: i64, reason: str) -> None:
    if log is not None:
        log.tell({"type": "held", "seat": seat, "space": board.name(space), "reason": reason})


def pushed(log: Log | None, board: Board, seat: i64, shove: Step, end: i64, stop: str) -> None:
    """The coin that `shove` aims at slid to `end`, which is 0 off the board."""
    if log is not None:
        path: list[str] = []
        slide = shove.onward
        while slide is not None and slide.origin != end:
            path.append(board.name(slide.target))
            slide = slide.onward
        event = {"type": "pushed", "seat": seat, "from": board.name(shove.target)}
        way = {"path": path, "direction": shove.direction.copy(), "stop": stop}
        log.tell(event | {"to": board.name(end) if end else None} | way)


def locked(log: Log | None, board: Board, seat: i64, space: i64) -> None:
    if log is not None:
        log.tell({"type": "locked", "seat": seat, "space": board.name(space)})


def stones(log: Log | None, seat: i64, reason: str, earned: i64, gained: i64, total: i64) -> None:
    if log is not None:
        event = {"type": "stones", "seat": seat, "reason": reason}
        log.tell(event | {"earned": earned, "gained": gained, "total": total})


def turn(log: Log | None, seat: i64, number: i64) -> None:
    if log is not None:
        log.tell({"type": "turn", "seat": seat, "turn": number})
