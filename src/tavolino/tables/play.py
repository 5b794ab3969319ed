"""Answer prompts: each exactly once, however often and late the answer is sent."""

import re
from dataclasses import replace
from typing import NamedTuple

from tavolino.core.errors import IllegalAction
from tavolino.records.record import Substitute
from tavolino.tables import absence, clock, permissions
from tavolino.tables.refusals import Conflict
from tavolino.tables.room import Substitution
from tavolino.tables.table import Table, draw_chance, still_asked_in

_DIGEST = re.compile(r"\.[0-9a-f]{8}\Z")


class Choice(NamedTuple):
    """A bot's answer to a prompt."""

    action: int
    # Whether it thought less than its level does, to keep a busy server's tables moving.
    hurried: bool = False


def answer(table: Table, key: str | None, prompt: str, text: str, now: float) -> Table:
    seat = table.seat_of(key)
    if not is_open(table, seat, prompt):
        _check_repeat(table, seat, prompt, text)
        return table
    person = table.seats[seat]
    if person.stand_in:
        raise Conflict("resigned" if person.resigned else "stood_in")
    if table.room.paused:
        raise Conflict("paused")
    if person.away or person.expected_since is not None:
        table = absence.show_up(table, key, now)
    action = table.game.parse_action(text)
    table = advance(_tried(_chosen_by(table, seat, None), seat, action), seat, action, now)
    return _caught_up(table, seat) if table.room.settings.over_days else table


def answer_by_bot(table: Table, seat: int, prompt: str, choice: Choice, now: float) -> Table:
    """While the bot thought, the person may have answered, or the game come to a stop."""
    due = next((due for due in clock.dues(table) if due.seat == seat), None)
    if due is None or prompt != table.prompt_id(seat):
        return table
    holder = table.seats[seat]
    if holder.played_by:
        table = _chosen_by(table, seat, None if holder.level else "stand_in")
    elif clock.is_forced(table, seat):
        table = _chosen_by(table, seat, None).with_notice("forced", seat)
    elif now >= due.when:
        table = _chosen_by(table, seat, "clock").with_notice("timeout", seat)
    else:
        return table
    if choice.hurried and holder.level:
        table = _hurried(table, seat)
    return advance(table, seat, choice.action, now)


def is_open(table: Table, seat: int, prompt: str) -> bool:
    return seat in table.actors and prompt == table.prompt_id(seat)


def advance(table: Table, seat: int, action: int, now: float) -> Table:
    """Apply one seat's action, and every chance outcome that follows it."""
    state = table.state.clone()
    state.apply(seat, action)
    draw_chance(state)
    answered = list(table.answered)
    answered[seat] += 1
    # While a rival's sealed bid is still awaited, that rival's clock runs on, unless they have
    # yet to be handed the device.
    runs_on = len(table.actors) > 1 and not table.room.settings.shared
    asked_at = table.asked_at if runs_on else now
    asked_in = still_asked_in(table.state, table.asked_in)
    return Table(
        table.id, table.room, table.game, state, tuple(answered), asked_at, table.version, asked_in
    )


def hinted_seat(table: Table, key: str | None) -> int:
    permissions.check(table, key, "hint")
    seat = table.seat_of(key)
    if seat not in table.actors:
        raise _stopped(table) or Conflict("not_awaited")
    return seat


def note_hint(table: Table, key: str | None, prompt: str) -> Table:
    """Tell the table that a hint was used: once, however often it is read."""
    seat = hinted_seat(table, key)
    if prompt != table.prompt_id(seat):
        raise Conflict("not_awaited")
    now = ("hint", seat, table.event_count)
    if any((told.kind, told.seat, told.event_count) == now for told in table.room.notices):
        return table
    hinted = tuple(sorted({*table.room.hinted, seat}))
    return table.with_notice("hint", seat).with_room(hinted=hinted)


def _chosen_by(table: Table, seat: int, by: Substitute | None) -> Table:
    """Note who chooses the seat's next action, if it is not who chose its last."""
    noted = table.room.substitutions
    last = next((each.by for each in reversed(noted) if each.seat == seat), None) if noted else None
    if by == last:
        return table
    return table.with_room(substitutions=(*noted, Substitution(table.state.steps, seat, by)))


def _caught_up(table: Table, seat: int) -> Table:
    counts = list(table.room.chose_at or [0] * len(table.seats))
    counts[seat] = table.event_count
    return table.with_room(chose_at=tuple(counts))


def _hurried(table: Table, seat: int) -> Table:
    if not table.seats[seat].hurried:
        table = table.with_person(seat, hurried=True).with_notice("hurried", seat)
    return table.with_room(hurried=(*table.room.hurried, table.state.steps))


def _tried(table: Table, seat: int, action: int) -> Table:
    """Note the first choice at a practice table, for the coach to compare with the old one."""
    began = table.room.practice
    if began is None or began.tried is not None:
        return table
    if any(actor == seat for actor, _ in table.state.history(began.step)):
        return table
    return table.with_room(practice=replace(began, tried=table.game.action_text(action)))


def _stopped(table: Table) -> Conflict | None:
    ended = table.room.ended
    return None if ended is None else Conflict("game_stopped", {"reason": ended.reason})


def _check_repeat(table: Table, seat: int, prompt: str, text: str) -> None:
    """Only the caller's own past is searched, or a retry would tell a rival's bid."""
    # An earlier prompt's digest would take a replay to check, and a repeat changes nothing.
    prefix, name = f"{table.id}-{seat}-", _DIGEST.sub("", prompt)
    own = (action for actor, action in table.state.history() if actor == seat)
    given = next((action for n, action in enumerate(own) if name == f"{prefix}{n}"), None)
    if given is None:
        was_open = name == f"{prefix}{table.answered[seat]}"
        raise (was_open and _stopped(table)) or Conflict("unknown_prompt")
    try:
        same = table.game.parse_action(text) == given
    except IllegalAction:
        same = False
    if not same:
        raise Conflict("prompt_answered")
