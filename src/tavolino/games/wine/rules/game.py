"""Wine of Sicily as its players see it: views, reasons and sampling."""

from typing import Any, cast

from mypy_extensions import i64

from tavolino.core.bits import has, lowest
from tavolino.core.game import Game, Observation
from tavolino.core.position import CHANCE, Position
from tavolino.core.rng import Rng
from tavolino.core.rules import Cause
from tavolino.games.wine.rules import actions, schema
from tavolino.games.wine.rules.events import goblet_name
from tavolino.games.wine.rules.position import PASSING, PHASES, SERVING, WinePosition


class Wine(Game):
    def __init__(self, rules: int, options: dict[str, Any]) -> None:
        players: int = options["players"]
        super().__init__("wine", rules, players, options, actions.texts(players))
        self.poison_limit: i64 = options["poison_limit"]
        self.safe_limit: i64 = options["safe_limit"]

    def start(self) -> WinePosition:
        return WinePosition(self.players, self.poison_limit, self.safe_limit)

    def view(self, position: Position, seat: i64) -> schema.View:
        wine = cast(WinePosition, position)
        path = wine.holders()
        return {
            "phase": PHASES[wine.phase],
            "round": wine.round,
            "poison_limit": wine.poison_limit,
            "safe_limit": wine.safe_limit,
            "seats": [_seat_view(wine, each) for each in range(self.players)],
            "sommelier": wine.sommelier if wine.sommelier >= 0 else None,
            "holder": path[-1] if path else None,
            "path": path,
            "goblet": goblet_name(wine.poisoned) if wine.shows_goblet(seat) else None,
        }

    def result(self, position: Position) -> schema.Result:
        wine = cast(WinePosition, position)
        return {"reason": "last" if wine.poisoned else "safe", "winners": [lowest(wine.winners)]}

    def standing(self, position: Position, seat: i64) -> float | None:
        """W9."""
        wine = cast(WinePosition, position)
        if not has(wine.living, seat):
            return None
        return float(wine.safe_drinks(seat) - wine.poisoned_drinks(seat))

    def refusal(self, position: Position, seat: i64, action: i64) -> Cause:
        wine = cast(WinePosition, position)
        verb = actions.verb_of(action, wine.players)
        target = actions.seat_of(action, wine.players)
        serves = wine.phase == SERVING and verb in (actions.SERVE_SAFE, actions.SERVE_POISONED)
        if not serves and not (wine.phase == PASSING and verb == actions.PASS):
            return "not_this_step", {"phase": PHASES[wine.phase]}
        if not has(wine.living, target):
            return "target_is_out", {"seat": target}
        return "target_is_self" if target == seat else "target_has_seen", {"seat": target}

    def invent_history(self, seen: Observation, rng: Rng) -> list[tuple[int, int]]:
        history: list[tuple[int, str]] = []
        serve = 0  # where this round's serve stands, to be put right if the goblet shows
        guest = 0
        for event in seen.events_since(0):
            kind, seat = event["type"], event["seat"]
            if kind == "round" and not history:
                history.append((CHANCE, f"first {seat}"))
            elif kind == "served":
                serve, guest = len(history), event["to"]
                history.append((seat, f"serve {goblet_name(rng.below(2) == 0)} {guest}"))
            elif kind == "passed":
                history.append((seat, f"pass {event['to']}"))
            elif kind in ("peeked", "drank"):
                history.append((seat, "peek" if kind == "peeked" else "drink"))
            if event.get("goblet"):
                history[serve] = (history[serve][0], f"serve {event['goblet']} {guest}")
        return [(actor, self.parse_action(text)) for actor, text in history]


def _seat_view(wine: WinePosition, seat: i64) -> schema.Drinker:
    return {
        "poisoned": wine.poisoned_drinks(seat),
        "safe": wine.safe_drinks(seat),
        "out": not has(wine.living, seat),
        "seen": has(wine.seen, seat),
    }
