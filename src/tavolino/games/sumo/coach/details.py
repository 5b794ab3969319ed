"""A battle's matrix: what every pair of bids is worth."""

from typing import cast

from tavolino.coach.hints import RAREST
from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.games.sumo.rules.board import BID
from tavolino.specs.parts import Appraisal, Insight, Reason


def insights(seen: Observation, appraisal: Appraisal) -> list[Insight]:
    if appraisal.matrix is None:
        return []
    values, rival_mix = appraisal.matrix
    return [
        {
            "title": because("insight.bids"),
            "note": because("insight.bids.note", seat=1 - cast(int, seen.seat)),
            "columns": [_heading(bid, often) for bid, often in enumerate(rival_mix)],
            "rows": [
                {
                    "label": _heading(bid, appraisal.policy.get(BID + bid, 0.0)),
                    "cells": [round(value, 4) for value in row],
                }
                for bid, row in enumerate(values)
            ],
        }
    ]


def _heading(bid: int, often: float) -> Reason:
    return because("insight.bid", bid=bid, often=round(often, 4), mixed=often >= RAREST)
