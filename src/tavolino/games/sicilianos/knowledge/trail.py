"""What one seat saw of one colour's cards, and where each card can therefore have been.

A card is in one *place*: a depth in the deck (0 is the top), a seat's hand, or the war.
"""

from typing import Final

from mypy_extensions import i64

from tavolino.core.log import Event
from tavolino.games.sicilianos.rules.cards import COLOURS, DECK_SIZE

HANDS: Final = DECK_SIZE  # seat S's hand is place HANDS + S
AT_WAR: Final = HANDS + 6
DECK: Final = (1 << DECK_SIZE) - 1
ANYWHERE: Final = (1 << (AT_WAR + 1)) - 1
UNSEEN: Final = 0


class Move:
    """One card went from one of the places in `sources` to `target`.

    `value` is UNSEEN if the seat never learnt it. A search looks at each depth in turn, and each
    look is a move that stays where it is.
    """

    def __init__(self, event: i64, sources: i64, target: i64, value: i64) -> None:
        self.event = event
        self.sources = sources
        self.target = target
        self.value = value
        self.lifts = sources & DECK != 0 and target >= HANDS  # the cards below it move up
        self.chosen = self.lifts and sources != 1  # a searcher picked it


class Trail:
    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.deck_size: i64 = DECK_SIZE
        # [n][value]: the places from which that card can do all it was seen to do from move n on.
        self.viable: list[list[int]] = []

    def add(self, event: i64, sources: i64, target: i64, value: int | None) -> None:
        move = Move(event, sources, target, value or UNSEEN)
        self.moves.append(move)
        if move.lifts:
            self.deck_size -= 1

    def look_back(self) -> None:
        after: list[int] = [ANYWHERE] * (DECK_SIZE + 1)
        self.viable = [after]
        for move in reversed(self.moves):
            after = [_before(move, value, places) for value, places in enumerate(after)]
            self.viable.append(after)
        self.viable.reverse()


def _before(move: Move, value: i64, after: i64) -> int:
    """Where a card may be before this move, if it must be in `after` once it is made."""
    as_mover = move.sources if (after >> move.target) & 1 else 0
    if move.value == value:
        return as_mover
    stays = after
    if move.lifts:
        risen = (after & DECK) << 1 & DECK
        stays = after & ~DECK | risen | (after & DECK & move.sources >> 1)
    elif move.sources & DECK:
        stays &= ~move.sources
    return stays | as_mover if move.value == UNSEEN else stays


def read_trails(events: list[Event]) -> list[Trail]:
    trails = {colour: Trail() for colour in COLOURS}
    for index, event in enumerate(events):
        kind = event["type"]
        if kind == "flipped":
            for card in event["cards"]:  # no card of a colour moves while one lies face down
                trails[card["colour"]].moves[-1].value = card["value"]
        elif kind == "buried":
            for card in event["cards"]:
                trail = trails[card["colour"]]
                trail.add(index, 1 << AT_WAR, trail.deck_size, card["value"])
                trail.deck_size += 1
        elif kind in ("drew", "took", "searched", "stole", "played"):
            _follow(trails[event["colour"]], index, event)
    for trail in trails.values():
        trail.look_back()
    return list(trails.values())


def _follow(trail: Trail, index: i64, event: Event) -> None:
    kind = event["type"]
    hand: i64 = HANDS + event["seat"]
    if kind == "drew":
        trail.add(index, 1, hand, event["value"])
    elif kind == "took":
        trail.add(index, (1 << trail.deck_size) - 1, hand, event["value"])
    elif kind == "stole":
        trail.add(index, 1 << (HANDS + event["victim"]), hand, event["value"])
    elif kind == "played":
        trail.add(index, 1 << hand, AT_WAR, event["value"])
    else:
        for depth, value in enumerate(event["cards"] or []):
            trail.add(index, 1 << depth, depth, value)
