"""Random play through the public interface, without leaving compiled code."""

from tavolino.core.game import State
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng


def play_chance(state: State, rng: Rng) -> None:
    """Draw outcomes until a seat is to act or the game is over."""
    while state.actors() == (CHANCE,):
        state.apply(CHANCE, rng.pick(state.legal_actions(CHANCE)))


def play_out(state: State, rng: Rng) -> None:
    while not state.is_over():
        seat = state.actors()[0]
        state.apply(seat, rng.pick(state.legal_actions(seat)))
