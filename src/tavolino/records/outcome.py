"""A finished game's outcome. Pages, records, scores and standings all read it from here."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from typing_extensions import TypedDict

from tavolino.core.game import State
from tavolino.core.standings import last_settled, leaders, standings_at
from tavolino.specs.parts import Reason

Shares = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Ending:
    """How a game ended that its rules did not end."""

    reason: Literal["resigned", "round_ended"]
    # Who resigned.
    seat: int | None = None
    # What the end of the round gave each seat. Games stored without them were shared equally.
    shares: Shares | None = None


@dataclass(frozen=True, slots=True)
class Rulings:
    """What changes a result apart from the play. No seat that is listed scores."""

    resigned: tuple[int, ...] = ()
    # Taken out of a tournament in mid-game.
    removed: tuple[int, ...] = ()
    # Never came to a tournament's table.
    forfeited: tuple[int, ...] = ()
    # The organiser's shares, which replace all else.
    correction: Shares | None = None

    @property
    def excluded(self) -> set[int]:
        return {*self.resigned, *self.removed, *self.forfeited}


class Outcome(TypedDict):
    """Who won a finished game, and why."""

    shares: list[float]
    # Empty after a draw, and if nobody scores.
    winners: list[int]
    reason: Literal["played", "resigned", "round_ended"]
    resigned: list[int]
    removed: list[int]
    forfeited: list[int]
    corrected: bool
    # Whether the shares are those that the game's own `ended` event tells.
    as_played: bool
    # Sentences that say what that event does not.
    why: list[Reason]
    # After `round_ended`: what lay behind the standings, in the fields of a view's `result`.
    details: dict[str, Any] | None


def outcome_of(state: State, ending: Ending | None, rulings: Rulings) -> Outcome | None:
    """None for a game that is going on, or was abandoned."""
    if state.is_over():
        ending = None
    elif ending is None:
        return None
    elif ending.seat is not None and ending.seat not in rulings.excluded:
        rulings = replace(rulings, resigned=(ending.seat,))
    shares = list(rulings.correction or _earned(state, ending, rulings))
    as_played = ending is None and shares == state.returns()
    drawn = as_played and not state.position.winners
    scored = ending is not None and ending.shares is not None
    return {
        "shares": shares,
        "winners": [seat for seat, share in enumerate(shares) if share and not drawn],
        "reason": "played" if ending is None else ending.reason,
        "resigned": list(rulings.resigned),
        "removed": list(rulings.removed),
        "forfeited": list(rulings.forfeited),
        "corrected": rulings.correction is not None,
        "as_played": as_played,
        "why": _why(state, ending, rulings),
        "details": state.game.standing_details(last_settled(state)) if scored else None,
    }


def stop_early(state: State, rulings: Rulings) -> Ending:
    """The end of a round: the highest standing wins, among the seats that can score."""
    standings = standings_at(state.game, last_settled(state))
    for seat in rulings.excluded:
        standings[seat] = None
    winners = leaders(standings)
    shares = (1 / len(winners) if seat in winners else 0.0 for seat in range(len(standings)))
    return Ending("round_ended", None, tuple(shares))


def _earned(state: State, ending: Ending | None, rulings: Rulings) -> list[float]:
    players, excluded = state.game.players, rulings.excluded
    if players == 2 and excluded:
        shares = [1.0, 1.0]
    elif ending is None:
        shares = state.returns()
    else:
        shares = list(ending.shares or [1 / players] * players)
    return [0.0 if seat in excluded else share for seat, share in enumerate(shares)]


def _why(state: State, ending: Ending | None, rulings: Rulings) -> list[Reason]:
    if rulings.correction is not None:
        return [_reason("corrected")]
    why = []
    if ending is not None and ending.reason == "round_ended":
        why.append(_reason("round_ended"))
        if ending.shares is None:
            why.append(_reason("shared_equally"))
        elif state.game.players - len(rulings.excluded) > 1:
            why.append(_reason("standing"))
    for kind in ("resigned", "removed", "forfeited"):
        if seats := list(getattr(rulings, kind)):
            why.append(_reason(kind, seats=seats))
    won = [seat for seat in sorted(rulings.excluded) if state.position.share(seat)]
    if won and state.game.players > 2:
        why.append(_reason("bot_won", seats=won))
    return why


def _reason(name: str, **params: Any) -> Reason:
    return {"key": f"outcome.{name}", "params": params}
