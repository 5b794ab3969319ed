"""Rivals' habits, as any seat can count them: a round's goblet is shown when it is drunk."""

from collections import defaultdict
from statistics import fmean

from tavolino.bots.ladder import HARD, RANDOM
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.games.wine.bots.levels import strategy_at
from tavolino.games.wine.bots.rounds import finished_rounds
from tavolino.games.wine.coach.reading import Flip
from tavolino.games.wine.solver.round import DRINK, depths, paths
from tavolino.games.wine.solver.search import is_known
from tavolino.games.wine.solver.standings import POISONED
from tavolino.specs.parts import Appraisal, Insight, InsightRow


def insights(seen: Observation, appraisal: Appraisal) -> list[Insight]:
    serves: dict[int, list[Flip]] = defaultdict(list)
    drinks: dict[int, list[Flip]] = defaultdict(list)
    rounds = list(finished_rounds(seen))
    # Under long house rules, good play would have to be searched for in every past round.
    compared = all(is_known(played.standing) for played in rounds)
    columns = [because("insight.so_far"), because("insight.good_players")][: 1 + compared]
    for played in rounds:
        living = len(played.seats)
        strategy = strategy_at(HARD if compared else RANDOM, played.standing)
        poisons = float(strategy[depths(living)[0].rows, POISONED].sum())
        serves[played.seats[0]].append(Flip(played.goblet == POISONED, poisons))
        for length, place in enumerate(played.path, 1):
            drank = length == len(played.path) and not played.returned
            chance = float(strategy[paths(living)[played.path[:length]], DRINK, 0])
            drinks[played.seats[place]].append(Flip(drank, chance))
    scores = seen.view["seats"]
    rivals = [seat for seat, score in enumerate(scores) if seat != seen.seat and not score["out"]]
    return [
        {
            "title": because(f"insight.{name}"),
            "note": because("insight.habits.note", compared=compared),
            "columns": columns,
            "rows": rows,
        }
        for name, flips in (("serves", serves), ("drinks", drinks))
        if (rows := [_row(seat, flips[seat], compared) for seat in rivals if flips[seat]])
    ]


def _row(seat: int, flips: list[Flip], compared: bool) -> InsightRow:
    times, usual = sum(flip.happened for flip in flips), fmean(flip.chance for flip in flips)
    return {
        "label": because("insight.rival", seat=seat, times=times, count=len(flips)),
        "cells": [round(times / len(flips), 4), round(usual, 4)][: 1 + compared],
    }
