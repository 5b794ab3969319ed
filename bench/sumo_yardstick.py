"""Penny Sumo's `hard` as version 0.1.0 plays it, seed for seed."""

from tavolino.bots.bot import SearchBot
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots.networks import plain_search
from tavolino.games.sumo.bots.search.result import verdict
from tavolino.games.sumo.rules.sampling import position_before_bids

EFFORT = 8_000


def yardstick(game, seed, effort):
    return SearchBot(Rng(seed), _decide, effort or EFFORT)


def _decide(seen, effort, rng):
    for event in seen.events_since(0):
        if event["type"] == "bid" and event["seat"] != seen.seat:
            rng.word()  # it guessed each bid of its rival's before it searched
    search = plain_search(position_before_bids(seen), rng)
    search.run(effort)
    return verdict(search, seen.seat)
