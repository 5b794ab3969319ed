"""Games for the coach to look at."""

from pathlib import Path

import tavolino
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.records import Record

NARROW = "o o o o o\n. . + . .\nx x x x x"
SQUARE = "o o o o o\n. . . . .\n. . . . .\nx x x x x"


def played(name, level, seed, **options):
    """`level` may name several, such as "easy random", which take the seats in turn."""
    return Record.of(played_on(tavolino.load(name, **options).new_state(), level, seed))


def played_on(state, level, seed):
    bots, rng = [tavolino.make_bot(each, state.game, seed) for each in level.split()], Rng(seed)
    while not state.is_over():
        seat = state.actors()[0]
        is_chance, bot = seat == CHANCE, bots[seat % len(bots)]
        state.apply(
            seat, rng.pick(state.legal_actions(seat)) if is_chance else bot.act(state.observe(seat))
        )
    return state


def record_named(name):
    return tavolino.read_record(Path(__file__).parent / "records" / f"{name}.json")


def scripted(name, script, **options):
    """Comma-separated actions, each taken by the first seat that is to act."""
    state = tavolino.load(name, **options).new_state()
    for text in filter(None, script.split(", ")):
        state.apply(state.actors()[0], state.game.parse_action(text))
    return state


def decisions(record):
    """The observation before each action of a seat."""
    state = record.game.new_state()
    for seat, action in record.actions:
        if seat != CHANCE:
            yield state.observe(seat)
        state.apply(seat, action)
