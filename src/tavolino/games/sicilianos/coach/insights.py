"""The chances of the cards that a seat cannot see, counted over deals that fit all it has seen."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from tavolino.bots.tuning import for_this_build
from tavolino.coach.reason import because
from tavolino.core.bits import has
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.rules.cards import COLOURS, DECK_SIZE
from tavolino.games.sicilianos.rules.sampling import SicilianosSampler
from tavolino.specs.parts import Appraisal, Insight, Reason

DEALS = for_this_build(2_000, 200)

Column = tuple[Reason, list[int]]
"""A heading, and the set of cards that lies there in each deal."""


def insights(seen: Observation, appraisal: Appraisal) -> list[Insight]:
    sampler, rng = SicilianosSampler(seen), Rng(0)
    deals = [sampler.draw(rng) for _ in range(DEALS)]
    seat, players = cast(int, seen.seat), seen.game.players
    face_down: list[Column] = [
        (
            because("insight.family", seat=family.seat, colour=COLOURS[family.colour]),
            [1 << deal.war.families[place].down for deal in deals],
        )
        for place, family in enumerate(deals[0].war.families)
        if family.down and family.seat != seat
    ]
    tables = [(because("insight.down"), face_down)]
    for rival in ((seat + left) % players for left in range(1, players)):
        backs = seen.view["seats"][rival]["backs"]
        held: list[Column] = [
            (
                because("insight.backs", colour=colour, count=backs[colour]),
                [deal.hand(rival, at) for deal in deals],
            )
            for at, colour in enumerate(COLOURS)
            if backs[colour]
        ]
        tables.append((because("insight.hand", seat=rival), held))
    return [_table(title, columns) for title, columns in tables if columns]


def _table(title: Reason, columns: Sequence[Column]) -> Insight:
    counted = [Counter(sets) for _, sets in columns]
    return {
        "title": title,
        "note": because("insight.cards.note", deals=DEALS),
        "columns": [heading for heading, _ in columns],
        "rows": [
            {
                "label": because("insight.value", value=value),
                "cells": [
                    sum(times for cards, times in each.items() if has(cards, value)) / DEALS
                    for each in counted
                ],
            }
            for value in range(DECK_SIZE, 0, -1)
        ],
    }
