"""Fixed rivals for the benchmarks, which stored playthroughs hold still: `hard` as it once was."""

from tavolino.bots import default_effort
from tavolino.bots.bot import SearchBot
from tavolino.core.rng import Rng
from tavolino.games.sicilianos import bots as sicilianos
from tavolino.games.sumo.bots.networks import plain_search
from tavolino.games.sumo.bots.search.result import search_result
from tavolino.games.sumo.rules.sampling import position_before_bids

EFFORT = 8_000


def sicilianos_yardstick(game, seed, effort):
    """It searches in the deal too."""
    return SearchBot(Rng(seed), sicilianos.appraise, effort or default_effort("hard", game))


def sumo_yardstick(game, seed, effort):
    return SearchBot(Rng(seed), _decide, effort or EFFORT)


def _decide(seen, effort, rng):
    for event in seen.events_since(0):
        if event["type"] == "bid" and event["seat"] != seen.seat:
            rng.word()  # it guessed each bid of its rival's before it searched
    search = plain_search(position_before_bids(seen), rng)
    search.run(effort)
    return search_result(search, seen.seat)
