"""The facts that a thoughtful player reads off the table."""

from typing import Any, cast

from tavolino.core.game import Observation

Family = dict[str, Any]


class Outlook:
    def __init__(self, seen: Observation) -> None:
        self.view, self.options = seen.view, seen.game.options
        self.seat = cast(int, seen.seat)
        self.seats: list[dict[str, Any]] = self.view["seats"]
        self.hand: dict[str, list[int]] = self.seats[self.seat]["hand"]
        self.rivals = [seat for seat in range(len(self.seats)) if seat != self.seat]
        families: list[Family] = self.view["war"]["families"] if self.view["war"] else []
        self.family = next((each for each in families if each["seat"] == self.seat), {})
        self.foes = [f for f in families if f is not self.family and f["supports"] is None]

    def backs(self, seat: int, colour: str) -> int:
        return int(self.seats[seat]["backs"][colour])

    def total(self, colour: str) -> int:
        return sum(self.hand[colour])

    def is_best_colour(self, colour: str) -> bool:
        return all(self.total(colour) > self.total(each) for each in self.hand if each != colour)

    def owned(self, seat: int, colour: str) -> int:
        return sum(each["colour"] == colour for each in self.seats[seat]["businesses"])

    def is_sold_out(self, colour: str) -> bool:
        return not self.view["decks"][colour]["businesses"]

    def is_one_short(self, seat: int, colour: str) -> bool:
        """Whether a business of this colour is left that would win this seat the game (C19)."""
        needed = self.options["businesses_to_win"]
        return self.owned(seat, colour) == needed - 1 and not self.is_sold_out(colour)

    def needs_one(self, colour: str) -> bool:
        return self.is_one_short(self.seat, colour)

    def is_last_turn(self) -> bool:
        return bool(self.view["turn"] == self.view["turn_limit"] and self.view["phase"] != "deal")

    def is_last_war(self) -> bool:
        """C20."""
        return self.is_last_turn() or not all(seat["dirty"] for seat in self.seats)

    def has_tie_above(self, influence: int) -> bool:
        """Whether higher totals than this one cancel each other (C15)."""
        totals = [each["influence"] for each in (self.family, *self.foes)]
        return any(total > influence and totals.count(total) > 1 for total in totals)

    def foe_of(self, colour: str) -> Family | None:
        return next((each for each in self.foes if each["colour"] == colour), None)

    def level_with(self, influence: int) -> Family | None:
        return next((each for each in self.foes if each["influence"] == influence), None)

    def leader(self) -> Family | None:
        """Who would win the war on the cards that are face up (C15)."""
        contenders = [self.family, *self.foes]
        totals = [each["influence"] for each in contenders]
        left = [f for f in contenders if f["influence"] and totals.count(f["influence"]) == 1]
        return max(left, key=lambda each: each["influence"], default=None)

    def has_won_the_war(self) -> bool:
        return self.leader() is self.family and not any(map(self.to_come, self.foes))

    def to_come(self, family: Family) -> int:
        """How many of a family's cards are face down, or still in a hand that may add them."""
        down = sum(card["status"] == "down" for card in family["cards"])
        return int(down + (0 if family["passed"] else self.backs(family["seat"], family["colour"])))

    def longest(self, seat: int, without: str) -> int:
        """The most cards of one colour with which a rival could join a war."""
        return max(self.backs(seat, colour) for colour in self.hand if colour != without)

    def score_so_far(self, seat: int) -> int:
        return int(self.seats[seat]["clean"] - sum(self.seats[seat]["dirty"]))
