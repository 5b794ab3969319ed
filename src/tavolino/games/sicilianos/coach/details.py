"""The chances of the cards that a seat cannot see."""

from functools import cache
from typing import NamedTuple, cast

from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.games.sicilianos.coach.odds import Odds, odds_of
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.knowledge.trail import AT_WAR, HANDS
from tavolino.games.sicilianos.rules.cards import COLOURS, DECK_SIZE
from tavolino.specs.parts import Appraisal, Insight, Reason


class Column(NamedTuple):
    heading: Reason
    chances: dict[int, float]
    is_exact: bool


def insights(seen: Observation, appraisal: Appraisal) -> list[Insight]:
    sampler, seat, view = SicilianosSampler(seen), cast(int, seen.seat), seen.view

    @cache
    def odds(colour: str) -> Odds:
        return odds_of(sampler.trails[COLOURS.index(colour)])

    def column(heading: Reason, colour: str, place: int, face_up: list[int]) -> Column:
        is_exact = odds(colour).is_exact and sampler.story is None
        return Column(heading, odds(colour).at(place, face_up), is_exact)

    face_down = [
        column(
            because("insight.family", seat=family["seat"], colour=family["colour"]),
            family["colour"],
            AT_WAR,
            [card["value"] for card in family["cards"]],
        )
        for family in (view["war"]["families"] if view["war"] else [])
        if any(card["value"] is None for card in family["cards"])
    ]
    tables, players = [(because("insight.down"), face_down)], seen.game.players
    for rival in ((seat + left) % players for left in range(1, players)):
        held = [
            column(because("insight.backs", colour=colour, count=count), colour, HANDS + rival, [])
            for colour, count in view["seats"][rival]["backs"].items()
            if count
        ]
        tables.append((because("insight.hand", seat=rival), held))
    return [_table(title, columns) for title, columns in tables if columns]


def _table(title: Reason, columns: list[Column]) -> Insight:
    return {
        "title": title,
        "note": because("insight.cards.note", exact=all(each.is_exact for each in columns)),
        "columns": [each.heading for each in columns],
        "rows": [
            {
                "label": because("insight.value", value=value),
                "cells": [round(each.chances[value], 4) for each in columns],
            }
            for value in range(DECK_SIZE, 0, -1)
        ],
    }
