"""Positions without a table: the frames of a record, and a tutorial's steps."""

import gzip
from collections.abc import Sequence
from functools import reduce
from typing import Any

from pydantic_core import to_json

from tavolino.core.game import Game, State
from tavolino.core.log import Event
from tavolino.records import Record, parse_record
from tavolino.tables.names import told_apart
from tavolino.tables.refusals import Invalid


def position(
    game: Game, actions: Sequence[tuple[int, str]], seat: int | None, since: int
) -> dict[str, Any]:
    _check_seat(game, seat)
    state = game.new_state()
    for actor, text in actions:
        state.apply(actor, game.parse_action(text))
    seen = state.observe(seat)
    since = min(since, seen.event_count)
    return {
        "options": game.options,
        "view": seen.view,
        "events": seen.events_since(since),
        "events_from": since,
        "actors": state.actors(),
        "actions": [game.action_text(action) for action in seen.legal_actions],
        "returns": state.returns(),
    }


def frames(file: bytes, seat: int | str | None, start: int, count: int, since: int) -> bytes:
    """A page of frames as JSON. It runs in a worker, since a record can be long."""
    record = parse_record(file, source="")
    game, actions = record.game, record.actions
    seats: Sequence[int | None] = range(game.players) if isinstance(seat, str) else [seat]
    _check_seat(game, seats[0])
    start = min(start, len(actions))
    state = record.replay(start)
    page = [_frame(state, seats, record)]
    for actor, action in actions[start : start + count - 1]:
        state.apply(actor, action)
        page.append(_frame(state, seats, record))
    since = min(since, page[-1]["event_count"])
    events = events_seen(state, seats, since)
    return to_json(
        {
            "game": game.name,
            "options": game.options,
            "names": record.names and told_apart(record.names),
            "holders": [holder.to_json() for holder in record.holders],
            "theme": record.theme,
            "ended": _ending(record.ended, game),
            "practice": record.practice and record.practice.to_json(),
            "steps": len(actions),
            "outcome": record.outcome(),
            "returns": record.returns(),
            "frames": page,
            "events": events,
            "events_from": since,
        }
    )


def events_seen(state: State, seats: Sequence[int | None], since: int = 0) -> list[Event]:
    """The events, with whatever any of these seats saw of them."""
    return reduce(_merge, [state.observe(each).events_since(since) for each in seats])


def _check_seat(game: Game, seat: int | None) -> None:
    if seat is not None and not 0 <= seat < game.players:
        raise Invalid("no_seat", {"number": seat, "last": game.players - 1})


def _ending(ended: object, game: Game) -> dict[str, Any] | None:
    """A record's `ended` can hold anything, so only its known shape is passed on."""
    if ended is None:
        return None
    told = ended if isinstance(ended, dict) else {}
    reason, seat = told.get("reason"), told.get("seat")
    return {
        "reason": reason if reason in ("resigned", "round_ended") else "abandoned",
        "seat": seat if type(seat) is int and 0 <= seat < game.players else None,
    }


def _frame(state: State, seats: Sequence[int | None], record: Record) -> dict[str, Any]:
    seen = [state.observe(seat) for seat in seats]
    last = record.actions[state.steps - 1] if state.steps else None
    return {
        "step": state.steps,
        "view": reduce(_merge, [each.view for each in seen]),
        "actors": state.actors(),
        "event_count": seen[0].event_count,
        "actor": last[0] if last else None,
        "action": seen[0].game.action_text(last[1]) if last else None,
        "chooser": record.chooser(state.steps - 1) if last else None,
    }


def _merge(one: Any, other: Any) -> Any:
    """Two seats' accounts have one shape, with null for what a seat does not know."""
    if one is None:
        return other
    if other is None or one == other:
        return one
    if isinstance(one, dict):
        return {key: _merge(value, other[key]) for key, value in one.items()}
    if isinstance(one, list):
        return [_merge(mine, theirs) for mine, theirs in zip(one, other, strict=True)]
    return one


def zipped_frames(file: bytes, *which: Any) -> tuple[bytes, bytes]:
    """`frames`, plain and compressed, so that neither holds up the tables."""
    page = frames(file, *which)
    return page, gzip.compress(page, mtime=0)
