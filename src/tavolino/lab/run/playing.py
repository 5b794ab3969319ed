"""Play one game of a match."""

import hashlib
from typing import NamedTuple

from tavolino.bots.own.names import make_named_bot
from tavolino.bots.own.turns import take_turn
from tavolino.core.game import State
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.lab.plan import Match
from tavolino.workers import report


class Played(NamedTuple):
    state: State
    seating: tuple[str, ...]
    decisions: int
    choices: int
    opening: int = 0  # a fingerprint of the position in which the bots took over


def play(match: Match, deal: int, rotation: int, watched: bool = False) -> Played:
    """If `watched`, the pool hears which bot is at work, to time it and to name it."""
    game, seating = match.game, match.seating(rotation)
    bots = []
    for seat, name in enumerate(seating):
        if watched:
            report(name)
        seed = fingerprint(f"{match.stream} {deal} {rotation} {seat}")
        bots.append(make_named_bot(name, game, seed, match.effort))
    # Named by neither options nor bots, so that every match gets the same luck and openings.
    luck = _Luck(f"{game.name} {match.seed} {deal}")
    state = game.new_state()
    made = [0] * game.players
    choices, opening = 0, None
    while actors := state.actors():
        seat = actors[0]
        legal = state.legal_actions(seat)
        if seat == CHANCE:
            state.apply(CHANCE, luck[game.action_text(legal[0]).partition(" ")[0]].pick(legal))
            continue
        if made[seat] < match.opening:
            state.apply(seat, luck[f"opening {seat}"].pick(legal))
        else:
            opening = _position(state) if opening is None else opening
            if watched:
                report(seating[seat])
            take_turn(bots[seat], seating[seat], state, seat)
        made[seat] += 1
        choices += len(legal)
    return Played(state, seating, sum(made), choices, opening or _position(state))


class _Luck(dict[str, Rng]):
    """A stream for each kind of chance, so that one more theft does not shift all later dice."""

    def __init__(self, deal: str) -> None:
        self._deal = deal

    def __missing__(self, kind: str) -> Rng:
        return self.setdefault(kind, Rng(f"{self._deal} {kind}"))


def _position(state: State) -> int:
    """The same moves in another order make the same opening; another shuffle does not."""
    outcomes = [action for seat, action in state.history() if seat == CHANCE]
    views = [state.observe(seat).view for seat in range(state.game.players)]
    return fingerprint(repr((outcomes, views)))


def fingerprint(text: str) -> int:
    """63 bits: enough never to repeat, and as a seed few enough for most libraries."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1
