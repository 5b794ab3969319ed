"""What some seats remember of a game, kept up to date from its events as they happen."""

from typing import Final, cast

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.core.log import Event, Log
from tavolino.games.sicilianos.rules.cards import COLOURS, FAMILIES, KINDS
from tavolino.games.sicilianos.rules.recall import Recall

_COLOUR: Final = {name: at for at, name in enumerate(COLOURS)}


class Memory:
    def __init__(self, players: int, seat: i64) -> None:
        self.seat = seat
        self.recalls = [Recall(players) for _ in COLOURS]
        self.kinds_left = [0b111] * FAMILIES
        self.news: i64 = (1 << FAMILIES) - 1  # the colours that its reader has not caught up on

    def recall(self, colour: i64) -> Recall:
        """In order to change it."""
        self.news |= 1 << colour
        return self.recalls[colour]

    def is_among(self, seats: i64) -> bool:
        return self.seat >= 0 and has(seats, self.seat)


class Memories(Log):
    """A log that keeps no events. Each seat learns a secret only if it is among the knowers."""

    def __init__(self, players: int, seats: list[int]) -> None:
        super().__init__(None, [])
        self.memories = [Memory(players, seat) for seat in seats]

    def tell(self, event: object) -> None:
        told = cast(Event, event)
        kind: str = told["type"]
        if kind in ("flipped", "buried"):
            cards: list[Event] = told["cards"]
            for card in cards:
                self._show(kind, card)

    def confide(self, event: object, secret: str, knowers: i64) -> None:
        told = cast(Event, event)
        kind: str = told["type"]
        colour = _COLOUR[told["colour"]]
        if kind in ("drew", "took", "stole"):
            self._move(kind, told, colour, knowers)
        elif kind != "played":
            for memory in self.memories:
                if memory.is_among(knowers):
                    _learn(memory, kind, told, colour)

    def _show(self, kind: str, card: Event) -> None:
        colour = _COLOUR[card["colour"]]
        value: i64 = card["value"]
        for memory in self.memories:
            if kind == "flipped":
                memory.recall(colour).flipped(card["seat"], value)
            else:
                memory.recall(colour).buried(value)

    def _move(self, kind: str, event: Event, colour: int, knowers: i64) -> None:
        seat: int = event["seat"]
        secret: i64 = event["value"]
        for memory in self.memories:
            recall, value = memory.recall(colour), secret if memory.is_among(knowers) else 0
            if kind == "drew":
                recall.drew(seat, value)
            elif kind == "took":
                recall.took(seat, value)
            else:
                recall.stole(seat, event["victim"], value)


def _learn(memory: Memory, kind: str, event: Event, colour: int) -> None:
    if kind == "searched":
        memory.recall(colour).searched(event["cards"])
    elif kind == "offered":
        memory.kinds_left[colour] = sum(1 << KINDS.index(each) for each in event["kinds"])
    else:
        memory.kinds_left[colour] &= ~(1 << KINDS.index(event["kind"]))
