"""Answer prompts: each exactly once, however often and late the answer is sent."""

import secrets
from dataclasses import replace

from tavolino.core.errors import IllegalAction
from tavolino.core.game import State
from tavolino.core.position import CHANCE
from tavolino.tables.refusals import Conflict, Forbidden
from tavolino.tables.table import Table


def answer(table: Table, key: str | None, prompt: str, text: str, now: float) -> Table:
    seat = table.seat_of(key)
    if not is_open(table, seat, prompt):
        _check_repeat(table, seat, prompt, text)
        return table
    person = table.seats[seat]
    if person.stand_in:
        raise Conflict("stood_in")
    table = advance(table, seat, table.game.parse_action(text), now)
    return table.with_seat(seat, replace(person, away=False)) if person.away else table


def is_open(table: Table, seat: int, prompt: str) -> bool:
    return seat in table.actors and prompt == table.prompt_id(seat)


def advance(table: Table, seat: int, action: int, now: float) -> Table:
    """Apply one seat's action, and every chance outcome that follows it."""
    state = table.state.clone()
    state.apply(seat, action)
    draw_chance(state)
    answered = list(table.answered)
    answered[seat] += 1
    # While a rival's sealed bid is still awaited, that rival's clock runs on.
    asked_at = table.asked_at if len(table.actors) > 1 else now
    return Table(table.id, table.setup, table.game, state, tuple(answered), asked_at, table.version)


def draw_chance(state: State) -> None:
    while state.actors() == (CHANCE,):
        state.apply(CHANCE, secrets.choice(state.legal_actions(CHANCE)))


def hinted_seat(table: Table, key: str | None) -> int:
    seat = table.seat_of(key)
    if not table.setup.settings.hints:
        raise Forbidden("hints_off")
    if seat not in table.actors:
        raise Conflict("not_awaited")
    return seat


def note_hint(table: Table, key: str | None, prompt: str) -> Table:
    """Tell the table that a hint was used: once, however often it is read."""
    seat = hinted_seat(table, key)
    if prompt != table.prompt_id(seat):
        raise Conflict("not_awaited")
    now = ("hint", seat, table.state.observe(None).event_count)
    if any((told.kind, told.seat, told.event_count) == now for told in table.setup.notices):
        return table
    return table.with_notice("hint", seat)


def _check_repeat(table: Table, seat: int, prompt: str, text: str) -> None:
    """Only the caller's own past is searched, or a retry would tell a rival's bid."""
    prefix = f"{table.id}-{seat}-"
    own = (action for actor, action in table.state.history() if actor == seat)
    given = next((action for n, action in enumerate(own) if prompt == f"{prefix}{n}"), None)
    if given is None:
        raise Conflict("unknown_prompt")
    try:
        same = table.game.parse_action(text) == given
    except IllegalAction:
        same = False
    if not same:
        raise Conflict("prompt_answered")
