"""Games for the coach to look at."""

import tavolino
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.records import Record


def played(name, level, seed, **options):
    game = tavolino.load(name, **options)
    state, rng, bot = game.new_state(), Rng(seed), tavolino.make_bot(level, game, seed)
    while not state.is_over():
        seat = state.actors()[0]
        is_chance = seat == CHANCE
        state.apply(
            seat, rng.pick(state.legal_actions(seat)) if is_chance else bot.act(state.observe(seat))
        )
    return Record.of(state)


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
