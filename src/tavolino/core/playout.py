"""Random play, without leaving compiled code."""

from typing import SupportsIndex, cast

from tavolino.core.game import State
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng


def play_chance(state: State, rng: Rng) -> None:
    """Draw outcomes until a seat is to act or the game is over."""
    while state.position.actor == CHANCE:
        state.advance(CHANCE, rng.pick(state.offered(CHANCE)))


def play_out(state: State, rng: Rng) -> None:
    """To the end, through the public interface, checks and all."""
    while not state.is_over():
        # Typed as `apply` takes them, or compiled code would unbox each and box it again.
        seat = cast(tuple[SupportsIndex, ...], state.actors())[0]
        state.apply(seat, rng.pick(cast(list[SupportsIndex], state.legal_actions(seat))))
