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

    def is_best_colour(self, colour: str) -> bool:
        return 0 < sum(self.hand[colour]) == max(map(sum, self.hand.values()))

    def holding(self, colour: str) -> dict[str, Any]:
        cards = self.hand[colour]
        return {"colour": colour, "cards": {"count": len(cards)}, "total": sum(cards)}

    def owned(self, seat: int, colour: str) -> int:
        return sum(each["colour"] == colour for each in self.seats[seat]["businesses"])

    def is_one_short(self, seat: int, colour: str) -> bool:
        """Whether one more business of this colour would end the game (C19)."""
        return self.owned(seat, colour) == 2 and self.view["decks"][colour]["businesses"] == 1

    def menace(self) -> Family | None:
        return next((f for f in self.foes if self.is_one_short(f["seat"], f["colour"])), None)

    def to_come(self, family: Family) -> int:
        """How many of a family's cards are face down, or still in a hand that may add them."""
        down = sum(card["status"] == "down" for card in family["cards"])
        return int(down + (0 if family["passed"] else self.backs(family["seat"], family["colour"])))

    def longest(self, seat: int, without: str) -> int:
        """The most cards of one colour with which a rival could join a war."""
        return max(self.backs(seat, colour) for colour in self.hand if colour != without)

    def score_so_far(self, seat: int) -> int:
        return int(self.seats[seat]["clean"] - sum(self.seats[seat]["dirty"]))
