"""Go on from some step of a finished game."""

from typing import SupportsIndex

from tavolino.core.errors import RecordError, quoted
from tavolino.core.game import State
from tavolino.core.position import CHANCE
from tavolino.records.record import Practice, Record
from tavolino.specs import spec_of


def branch(
    record: Record, step: int, seat: int, fresh: bool = False, seed: SupportsIndex | None = None
) -> Record:
    """The game after `step` actions, and any chance that followed, for `seat` to play on.

    With `fresh`, all that was hidden from the seat is dealt again. Raises RecordError.
    """
    game, actions = record.game, record.actions
    if record.ended is None and not record.replay().is_over():
        raise RecordError("practice_unfinished", None, game.name)
    if not 0 <= seat < game.players:
        params = {"value": quoted(seat), "last": game.players - 1}
        raise RecordError("not_a_seat", params, game.name)
    if not 0 <= step <= len(actions):
        raise RecordError("practice_step", {"step": step, "last": len(actions)}, game.name)
    while step < len(actions) and actions[step][0] == CHANCE:
        step += 1
    state = record.replay(step)
    if state.is_over():
        raise RecordError("practice_over", None, game.name)
    if seat in _out_of_play(state):
        raise RecordError("practice_out", None, game.name)
    if fresh:
        state = state.observe(seat).sample(seed)
    return Record(game, state.history(), practice=Practice(state.steps, seat, fresh))


def _out_of_play(state: State) -> list[int]:
    tensors = spec_of(state.game.name).tensors
    return [] if tensors is None else tensors.out_of_play(state.position)
