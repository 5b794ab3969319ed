"""Fill in what a seat has not seen: as a whole history, or quickly as a bare position."""

from itertools import permutations
from typing import Final, NamedTuple, cast

from mypy_extensions import i64

from tavolino.core.bits import has
from tavolino.core.game import Game, Observation
from tavolino.core.log import Event
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.core.sampler import Sampler
from tavolino.games.sicilianos.knowledge.abridging import RECALLED, Abridged, abridge
from tavolino.games.sicilianos.knowledge.layout import Layout, solve
from tavolino.games.sicilianos.knowledge.trail import AT_WAR, HANDS, read_trails
from tavolino.games.sicilianos.rules.cards import COLOURS, FAMILIES, KINDS, put_under
from tavolino.games.sicilianos.rules.position import SicilianosPosition
from tavolino.games.sicilianos.rules.tabletop import (
    CHOOSING_ONE,
    DEALING,
    PICKING,
    TURN,
    Purse,
    Tabletop,
)
from tavolino.games.sicilianos.rules.turns import draw_top

# The action behind each event, to be filled from the event's fields.
_TEXTS: Final = {
    "first": "first {seat}",
    "stacked": "stack {colour} {value}",
    "drew": "draw {colour}",
    "rolled": "roll",
    "dice": "dice {face} {colours[0]} {colours[1]}",
    "searched": "search {colour}",
    "took": "take {colour} {value}",
    "robbing": "steal {colour} {victim}",
    "stole": "stolen {colour} {value}",
    "played": "play {colour} {value}",
    "staked": "stake {note}",
    "stayed_out": "pass",
    "stopped": "pass",
    "kept": "keep",
    "bombed": "bomb {colour} {value}",
    "defected": "defect",
    "chose": "choose {prize}",
    "opened": "open {kind}",
}
_BY_CHANCE: Final = ("first", "stacked", "dice", "stole")
# Solving is dear and dealing cheap, so the moves solved grow as the root of this × the draws.
_THOROUGHNESS: Final = 10_000


def business_orders(events: list[Event]) -> list[list[list[int]]]:
    """For each colour, the orders in which its kinds can have been opened."""
    orders = {colour: [list(order) for order in permutations(range(3))] for colour in COLOURS}
    taken = dict.fromkeys(COLOURS, 0)
    for event in events:
        if event["type"] in ("offered", "opened"):
            colour = event["colour"]
            orders[colour] = [
                each for each in orders[colour] if _fits(each[taken[colour] :], event)
            ]
            taken[colour] += event["type"] == "opened"
    return list(orders.values())


def _fits(remaining: list[int], event: Event) -> bool:
    if event["type"] == "opened":
        return event["kind"] in (None, KINDS[remaining[0]])
    return event["kinds"] in (None, [KINDS[kind] for kind in sorted(remaining)])


class Snapshot(NamedTuple):
    """A guessed table, and the action that then gave rise to an event."""

    event: int
    table: SicilianosPosition
    action: int


class Guess:
    """One way to fill in the secrets of some events. It keeps snapshots of the last `watched`."""

    def __init__(self, events: list[Event], rng: Rng, watched: int = 0) -> None:
        self.events = events
        self.watched = watched
        self.snapshots: list[Snapshot] = []
        self.values: dict[int, int] = {}  # by event
        self.shuffles: dict[str, list[int]] = {}
        for colour, trail in zip(COLOURS, read_trails(events), strict=True):
            layout, moved = solve(trail, rng)
            self.shuffles[colour] = layout.dealt(rng)
            for move, card in zip(trail.moves, moved, strict=True):
                self.values[move.event] = self.shuffles[colour][card]
        self.kinds = {
            colour: rng.pick(each)
            for colour, each in zip(COLOURS, business_orders(events), strict=True)
        }

    def play(self, game: Game, table: Tabletop, start: int) -> list[tuple[int, int]]:
        """Take the actions behind the events from `start` on, and give them."""
        history: list[tuple[int, int]] = []
        for index in range(start, len(self.events)):
            event = self.events[index]
            kind = event["type"]
            if kind not in _TEXTS or _came_by_itself(event, table):
                continue
            if kind == "stacked":
                event = event | {"value": self.shuffles[event["colour"]].pop(0)}
            elif kind == "opened":
                event = event | {"kind": KINDS[self.kinds[event["colour"]].pop(0)]}
            elif index in self.values:
                event = event | {"value": self.values[index]}
            seat = CHANCE if kind in _BY_CHANCE else event["seat"]
            action = game.parse_action(_TEXTS[kind].format_map(event))
            if index + self.watched >= len(self.events):
                before = cast(SicilianosPosition, table.copy())
                self.snapshots.append(Snapshot(index, before, action))
            table.play(seat, action)
            history.append((seat, action))
        return history


def invent_history(game: Game, events: list[Event], rng: Rng) -> list[tuple[int, int]]:
    return Guess(events, rng).play(game, cast(Tabletop, game.start()), 0)


def _after_prologue(game: Game, story: Abridged, guess: Guess) -> Tabletop:
    table = cast(Tabletop, game.start())
    for at, shuffle in enumerate(guess.shuffles.values()):
        for value in shuffle:
            table.decks[at] = put_under(table.decks[at], value)
    owned = [0] * table.players
    for event in story.prologue:
        colour = COLOURS.index(event["colour"])
        if event["type"] == "drew":
            draw_top(table, event["seat"], colour)
        else:
            business = 3 * colour + guess.kinds[event["colour"]].pop(0)
            table.opened = (*table.opened, business)
            owned[event["seat"]] |= 1 << business
    for seat, notes in enumerate(story.dirty):
        dirty = sum(1 << 2 * table.house.notes.index(note) for note in notes)
        table.purses[seat] = Purse(dirty, story.clean[seat], owned[seat])
    table.turn, table.player = story.turns[0]["turn"], story.turns[0]["seat"]
    table.ask(table.player, TURN)
    return table


def _came_by_itself(event: Event, table: Tabletop) -> bool:
    if event["type"] == "drew":
        return table.phase not in (DEALING, PICKING, CHOOSING_ONE)
    return bool(event.get("forced"))


class SicilianosSampler(Sampler):
    """Colours are independent, so a few solved layouts of each make very many tables.

    Any table that fits may be drawn, but those on which searchers took good cards more often.
    """

    def __init__(self, seen: Observation, watched: int = 0) -> None:
        super().__init__(seen)
        self.watched = watched
        self.snapshots: list[Snapshot] = []  # from the first draw on
        story = self.story = abridge(seen) if seen.event_count > RECALLED else None
        events = self.events = story.prologue + story.turns if story else seen.events_since(0)
        self.trails = read_trails(events)
        self.orders = business_orders(events)
        self.layouts: list[list[tuple[Layout, list[int], i64]]] = [[] for _ in COLOURS]
        self.latest: list[tuple[list[int], list[int]]] = [([], []) for _ in COLOURS]
        self.drawn: i64 = 0
        self.known: SicilianosPosition | None = None

    def draw(self, rng: Rng) -> SicilianosPosition:
        known = self.known
        if known is None:
            known = cast(SicilianosPosition, self._replayed(rng))
            if known.phase < DEALING:  # the trails begin with whole decks
                return known
            self.known = known
        table = known.copy()
        self.drawn += 1
        for colour in range(i64(FAMILIES)):
            self._redeal(table, colour, rng)
        self._reopen(table, rng)
        return table

    def value_moved(self, colour: i64, move: i64) -> i64:
        """Which card a move of this colour's trail was, on the way to the latest table drawn."""
        moved, values = self.latest[colour]
        return values[moved[move]]

    def _replayed(self, rng: Rng) -> Tabletop:
        game, story, guess = self.seen.game, self.story, Guess(self.events, rng, self.watched)
        table = _after_prologue(game, story, guess) if story else cast(Tabletop, game.start())
        guess.play(game, table, len(story.prologue) if story else 0)
        self.snapshots = guess.snapshots
        return table

    def _redeal(self, table: Tabletop, colour: i64, rng: Rng) -> None:
        layouts, trail = self.layouts[colour], self.trails[colour]
        solved = len(layouts) * (len(trail.moves) + 1)
        if solved * solved < _THOROUGHNESS * self.drawn:
            layout, moved = solve(trail, rng, True)
            picked: i64 = 0
            for move, card in zip(trail.moves, moved, strict=True):
                if move.chosen:
                    picked |= 1 << card
            layouts.append((layout, moved, picked))
        else:
            layout, moved, picked = rng.pick(layouts)
        values = layout.dealt(rng, picked)
        self.latest[colour] = moved, values
        deck: i64 = 0
        for seat in range(table.players):
            table.hands[seat * FAMILIES + colour] = 0
        for card, place in enumerate(layout.places):
            if place < HANDS:
                deck |= values[card] << (4 * place)
            elif place < AT_WAR:
                table.hands[(place - HANDS) * FAMILIES + colour] |= 1 << values[card]
        table.decks[colour] = deck
        for family in table.war.families:
            if family.colour == colour and family.down:
                family.down = values[moved[-1]]

    def _reopen(self, table: Tabletop, rng: Rng) -> None:
        if not table.opened:
            return
        orders = [rng.pick(each) for each in self.orders]
        taken = [0] * FAMILIES
        owned = [0] * table.players
        opened: list[int] = []
        for business in table.opened:
            colour = business // 3
            opened.append(3 * colour + orders[colour][taken[colour]])
            taken[colour] += 1
            for seat, purse in enumerate(table.purses):
                if has(purse.businesses, business):
                    owned[seat] |= 1 << opened[-1]
        table.opened = tuple(opened)
        for seat, purse in enumerate(table.purses):
            table.purses[seat] = Purse(purse.dirty, purse.clean, owned[seat])
