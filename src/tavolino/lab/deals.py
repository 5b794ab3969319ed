"""Play a batch of a match's deals. This is all that a worker does."""

import hashlib
import time
from collections import Counter, defaultdict
from typing import NamedTuple

from tavolino.bots.custom import make_named_bot, take_turn
from tavolino.core.errors import TavolinoError
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.lab.measures import Played, count
from tavolino.lab.plan import Match, build
from tavolino.lab.tally import Sums, Tally
from tavolino.records import Record


class Batch(NamedTuple):
    tally: Tally
    records: dict[str, str]  # by file name
    seconds: float


def play_deals(match: Match, deals: range, keep_records: bool, expected_build: str) -> Batch:
    check_build(match.lineup, expected_build)
    began = time.perf_counter()
    tally: Tally = defaultdict(Sums)
    records = {}
    stream, rotations = match.stream, match.rotations
    for deal in deals:
        xs: Counter[str] = Counter()
        ys: Counter[str] = Counter()
        for rotation in range(rotations):
            played = _play(match, f"{stream} {deal}", rotation)
            for key, (x, y) in count(match, played).items():
                xs[key] += x
                ys[key] += y
            if keep_records:
                name = f"{match.game.name}-{stream[:8]}-{deal:06}-{rotation}.json"
                records[name] = Record.of(played.state, played.seating).dumps()
        for key, y in ys.items():
            tally[key].add(xs[key], y)
    return Batch(dict(tally), records, time.perf_counter() - began)


def check_build(lineup: tuple[str, ...], expected: str) -> None:
    if (found := build(lineup)) != expected:
        raise TavolinoError("worker_differs", {"theirs": found, "ours": expected})


def _play(match: Match, deal: str, rotation: int) -> Played:
    game, seating = match.game, match.seating(rotation)
    bots = [
        make_named_bot(name, game, _seed(f"{deal} {rotation} {seat}"), match.effort)
        for seat, name in enumerate(seating)
    ]
    # A stream for each kind of chance, so that one more theft does not shift all later dice.
    luck: dict[str, Rng] = {}
    state = game.new_state()
    decisions = choices = 0
    while actors := state.actors():
        seat = actors[0]
        legal = state.legal_actions(seat)
        if seat == CHANCE:
            kind = game.action_text(legal[0]).partition(" ")[0]
            if kind not in luck:
                luck[kind] = Rng(f"{deal} {kind}")
            state.apply(CHANCE, luck[kind].pick(legal))
        else:
            take_turn(bots[seat], seating[seat], state, seat)
            decisions += 1
            choices += len(legal)
    return Played(state, seating, decisions, choices)


def _seed(name: str) -> int:
    """63 bits: enough never to repeat, and few enough for most libraries."""
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()) >> 1
