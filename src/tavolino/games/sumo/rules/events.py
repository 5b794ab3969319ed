"""Penny Sumo's events. The only secret is a sealed bid."""

from mypy_extensions import i64

from tavolino.core.log import Log
from tavolino.games.sumo.rules import schema
from tavolino.games.sumo.rules.board import Board, Step


def stepped(log: Log | None, kind: schema.StepKind, board: Board, seat: i64, step: Step) -> None:
    if log is not None:
        origin, target = board.name(step.origin), board.name(step.target)
        event: schema.Stepped = {"type": kind, "seat": seat, "from": origin, "to": target}
        log.tell(event)


def passed(log: Log | None, seat: i64) -> None:
    if log is not None:
        event: schema.Passed = {"type": "passed", "seat": seat}
        log.tell(event)


def bid(log: Log | None, seat: i64, stones: i64) -> None:
    if log is not None:
        event: schema.Bid = {"type": "bid", "seat": seat, "stones": stones}
        log.confide(event, "stones", 1 << seat)


def battle(log: Log | None, penny: i64, dime: i64) -> None:
    if log is not None:
        winner = None if penny == dime else int(dime > penny)
        event: schema.Battle = {"type": "battle", "bids": [penny, dime], "winner": winner}
        log.tell(event)


def held(log: Log | None, board: Board, seat: i64, space: i64, reason: schema.Stop) -> None:
    if log is not None:
        name = board.name(space)
        event: schema.Held = {"type": "held", "seat": seat, "space": name, "reason": reason}
        log.tell(event)


def pushed(
    log: Log | None, board: Board, seat: i64, shove: Step, end: i64, stop: schema.Stop
) -> None:
    """The coin that `shove` aims at slid to `end`, which is 0 off the board."""
    if log is not None:
        path: list[str] = []
        slide = shove.onward
        while slide is not None and slide.origin != end:
            path.append(board.name(slide.target))
            slide = slide.onward
        event: schema.Pushed = {
            "type": "pushed",
            "seat": seat,
            "from": board.name(shove.target),
            "to": board.name(end) if end else None,
            "path": path,
            "direction": shove.direction.copy(),
            "stop": stop,
        }
        log.tell(event)


def locked(log: Log | None, board: Board, seat: i64, space: i64) -> None:
    if log is not None:
        event: schema.Locked = {"type": "locked", "seat": seat, "space": board.name(space)}
        log.tell(event)


def stones(
    log: Log | None, seat: i64, reason: schema.Earning, earned: i64, gained: i64, total: i64
) -> None:
    if log is not None:
        event: schema.Stones = {
            "type": "stones",
            "seat": seat,
            "reason": reason,
            "earned": earned,
            "gained": gained,
            "total": total,
        }
        log.tell(event)


def turn(log: Log | None, seat: i64, number: i64) -> None:
    if log is not None:
        event: schema.Turn = {"type": "turn", "seat": seat, "turn": number}
        log.tell(event)
