"""`easy`: a beginner's habits, read straight off the view. It remembers nothing."""

from typing import Any, Final, cast

from tavolino.core.game import Observation
from tavolino.games.sicilianos.rules.cards import BOMB, COLOURS, TURNCOAT
from tavolino.games.sicilianos.rules.game import Sicilianos

_TYPICAL_CARD: Final = 6
_WORTH_A_WAR: Final = 18


def scores(seen: Observation) -> list[int]:
    """How much it likes each legal action."""
    beginner = Beginner(
        seen.view, cast(int, seen.seat), cast(Sicilianos, seen.game).house.businesses_to_win
    )
    return [beginner.score(seen.game.action_text(a).split()) for a in seen.legal_actions]


class Beginner:
    def __init__(self, view: dict[str, Any], seat: int, businesses_to_win: int) -> None:
        self.view = view
        self.businesses_to_win = businesses_to_win
        self.seat = seat
        self.seats: list[dict[str, Any]] = view["seats"]
        self.hand: dict[str, list[int]] = self.seats[seat]["hand"]
        self.rivals = [other for other in range(len(self.seats)) if other != seat]
        families: list[dict[str, Any]] = view["war"]["families"] if view["war"] else []
        self.own: dict[str, Any] = next((f for f in families if f["seat"] == seat), {})
        self.foes = [f for f in families if f["seat"] != seat and f["supports"] is None]

    def score(self, words: list[str]) -> int:
        """Rolling, passing and keeping count as 0."""
        verb = words[0]
        if verb == "play":
            return self._play(words[1], int(words[2]))
        if verb in ("draw", "search"):
            return self._fondness(words[1]) + (8 if verb == "search" else 0)
        if verb == "steal":
            victim, colour = int(words[2]), words[1]
            threat = 1000 if self._one_short(victim, colour) else 0
            return threat + 100 * self._backs(victim, colour) + self._fondness(colour)
        if verb == "take":
            return int(words[2])
        if verb == "stake":
            return int(words[1]) if self._lead() >= 0 else -int(words[1])
        if verb == "bomb":
            return self._bomb(words[1], int(words[2]))
        if verb == "defect":
            return 1 if self._lead() < 0 and not self._must_block() else -1
        if verb == "open":
            owned = self.seats[self.seat]["businesses"]
            return -len([each for each in owned if each["kind"] == words[1]])
        return int(words == ["choose", "business"])

    def _play(self, colour: str, value: int) -> int:
        if self.view["phase"] == "turn":
            keenness = self._start(colour)
        elif self.view["phase"] == "join":
            keenness = self._join(colour)
        else:
            keenness = self._add()
        # A Bomb or Turncoat is best held back until there is something to use it on.
        return 100 * keenness + (0 if value in (BOMB, TURNCOAT) else value) + 1

    def _start(self, colour: str) -> int:
        """Positive for a war that nobody can join, or few can join with any hope."""
        strength = sum(self.hand[colour])
        answers = [self._best_answer(rival, colour) for rival in self.rivals]
        joiners = len([cards for cards in answers if cards])
        dangers = len([cards for cards in answers if cards * _TYPICAL_CARD >= strength])
        ready = joiners == 0 or (dangers == 0 and strength >= _WORTH_A_WAR)
        return (200 if ready else -200) + self._fondness(colour) - 6 * (joiners + dangers)

    def _join(self, colour: str) -> int:
        strength = sum(self.hand[colour])
        if self._must_block() or strength >= max([self._might(foe) for foe in self.foes]):
            return strength
        return -1

    def _add(self) -> int:
        shown: int = self.own["influence"]
        if shown > max([self._might(foe) for foe in self.foes], default=0):
            return -1
        to_beat: int = max([foe["influence"] for foe in self.foes], default=0)
        return 1 if shown + sum(self.hand[self.own["colour"]]) >= to_beat else -1

    def _bomb(self, colour: str, value: int) -> int:
        foe = next(foe for foe in self.foes if foe["colour"] == colour)
        if self._one_short(foe["seat"], colour):
            return 100 + value
        return value + self._might(foe) if value > BOMB else -1

    def _fondness(self, colour: str) -> int:
        """It collects what it already has: cards, and businesses while more are to be had."""
        street = self._owned(self.seat, colour) if self.view["decks"][colour]["businesses"] else -1
        return sum(self.hand[colour]) + 5 * street

    def _lead(self) -> int:
        mine: int = self._shown(self.own) + sum(self.hand[self.own["colour"]])
        return mine - max([self._might(foe) for foe in self.foes], default=_WORTH_A_WAR)

    def _might(self, family: dict[str, Any]) -> int:
        """What a family may come to, going by the backs of the cards in its owner's hand."""
        to_come = 0 if family["passed"] else self._backs(family["seat"], family["colour"])
        return self._shown(family) + _TYPICAL_CARD * to_come

    def _shown(self, family: dict[str, Any]) -> int:
        last: dict[str, Any] = family["cards"][-1]
        down: int = (last["value"] or _TYPICAL_CARD) if last["status"] == "down" else 0
        influence: int = family["influence"]
        return influence + down

    def _best_answer(self, rival: int, colour: str) -> int:
        return max([self._backs(rival, other) for other in COLOURS if other != colour])

    def _must_block(self) -> bool:
        return any(self._one_short(foe["seat"], foe["colour"]) for foe in self.foes)

    def _one_short(self, seat: int, colour: str) -> bool:
        """Whether winning in this colour would make this seat the Godfather."""
        one_short = self._owned(seat, colour) == self.businesses_to_win - 1
        return one_short and self.view["decks"][colour]["businesses"] > 0

    def _owned(self, seat: int, colour: str) -> int:
        return len([each for each in self.seats[seat]["businesses"] if each["colour"] == colour])

    def _backs(self, seat: int, colour: str) -> int:
        cards: int = self.seats[seat]["backs"][colour]
        return cards
