"""Sicilianos for learners. docs/environments.md describes each block."""

from typing import Any, Final, cast

from mypy_extensions import i64

from tavolino.core.game import Game, Observation
from tavolino.core.log import Event
from tavolino.games.sicilianos.rules.cards import (
    ALLY_INFLUENCE,
    BOMB,
    COLOURS,
    DECK_SIZE,
    FACES,
    FAMILIES,
    KINDS,
)
from tavolino.games.sicilianos.rules.game import Sicilianos
from tavolino.games.sicilianos.rules.recall import Recall
from tavolino.games.sicilianos.rules.tabletop import PHASES

_COLOUR: Final = {name: at for at, name in enumerate(COLOURS)}
_MOST_INFLUENCE: Final = sum(range(DECK_SIZE + 1)) + ALLY_INFLUENCE
_CARDS: Final = FAMILIES * DECK_SIZE
_DEPTHS: Final = 2  # a double draws two cards of one deck
_WHOLE: Final = 200  # exact for the usual notes


def layout(game: Game) -> dict[str, tuple[int, ...]]:
    players = game.players
    cards = (FAMILIES, DECK_SIZE)
    a_seat = [
        *["seat", "player", "actor", "victim", "clean", "stake", "influence"],
        *["face_down", "passed", "stayed_out", "shut_out", "war_winner"],
    ]
    return {
        "hand": cards,
        "may_hold": (players, *cards),
        "may_lie_in_deck": cards,
        "may_lie_on_top": (_DEPTHS, *cards),
        "backs": (players, FAMILIES),
        "decks": (FAMILIES,),
        "for_sale": (FAMILIES,),
        "may_be_for_sale": (FAMILIES, len(KINDS)),
        "businesses": (players, FAMILIES),
        "own_businesses": (FAMILIES, len(KINDS)),
        "dirty": (players, len(game.options["notes"])),
        "phase": (len(PHASES),),
        "turn": (1,),
        "face": (len(FACES),),
        "rolled": (FAMILIES,),
        "colour": (FAMILIES,),
        "family": (players, FAMILIES),
        "counting": (players, DECK_SIZE),
        "spent": (players, DECK_SIZE),
        "undecided": (players, 2),
        "supports": (players, players),
        "own_face_down": (DECK_SIZE,),
        **dict.fromkeys(a_seat, (players,)),
    }


def scales(game: Game) -> dict[str, int]:
    """What stands for 1 in each block that holds more than flags."""
    return {
        **dict.fromkeys(["backs", "decks"], DECK_SIZE),
        **dict.fromkeys(["for_sale", "businesses"], len(KINDS)),
        **dict.fromkeys(["dirty", "rolled"], 2),
        **dict.fromkeys(["turn", "clean", "stake"], _WHOLE),
        "influence": _MOST_INFLUENCE,
    }


def longest(game: Game) -> tuple[int, int]:
    """Bounds on a game's decisions, and on its chance steps."""
    house, players = cast(Sicilianos, game).house, game.players
    turns = int(house.turn_limit)
    wars = min(turns, players * 2 * len(house.notes))  # each costs its starter a note
    a_war = players * (DECK_SIZE + 4) + 2  # cards, a stake, two specials and a pass; the spoils
    return 4 * players + 3 * turns + wars * a_war, 1 + FAMILIES * DECK_SIZE + 2 * turns


def out_of_play(view: dict[str, Any]) -> list[int]:
    return []


def writer(game: Game, starts: dict[str, int]) -> "Writer":
    return Writer(game, starts)


class Writer:
    """It remembers, so it must be given one seat's observations of one game, in order."""

    def __init__(self, game: Game, starts: dict[str, int]) -> None:
        self.players = game.players
        self.notes = cast(Sicilianos, game).house.notes
        self.at = starts
        self.recalls = [Recall(game.players) for _ in COLOURS]
        self.kinds_left = [0b111] * FAMILIES
        self.events_read = 0

    def write(self, seen: Observation, cells: bytearray) -> None:
        for event in seen.events_since(self.events_read):
            self._note(event)
        self.events_read = seen.event_count
        view = seen.view
        self._write_turn(view, cells)
        self._write_decks(view["decks"], cells)
        self._write_recalls(cells)
        seats: list[dict[str, Any]] = view["seats"]
        self._write_seats(seats, cells)
        if seen.seat is not None:
            self._write_own(seen.seat, seats[seen.seat], cells)
        if view["war"] is not None:
            self._write_war(view["war"], cells)

    def _note(self, event: Event) -> None:
        kind: str = event["type"]
        if kind == "drew":
            self._recall(event).drew(event["seat"], event["value"] or 0)
        elif kind == "took":
            self._recall(event).took(event["seat"], event["value"] or 0)
        elif kind == "stole":
            self._recall(event).stole(event["seat"], event["victim"], event["value"] or 0)
        elif kind == "searched" and event["cards"] is not None:
            self._recall(event).searched(event["cards"])
        elif kind == "flipped":
            for card in event["cards"]:
                self._recall(card).flipped(card["seat"], card["value"])
        elif kind == "buried":
            for card in event["cards"]:
                self._recall(card).buried(card["value"])
        elif kind == "offered" and event["kinds"] is not None:
            left = sum(1 << KINDS.index(each) for each in event["kinds"])
            self.kinds_left[_COLOUR[event["colour"]]] = left
        elif kind == "opened" and event["kind"] is not None:
            self.kinds_left[_COLOUR[event["colour"]]] &= ~(1 << KINDS.index(event["kind"]))

    def _recall(self, about: dict[str, Any]) -> Recall:
        return self.recalls[_COLOUR[about["colour"]]]

    def _write_turn(self, view: dict[str, Any], cells: bytearray) -> None:
        at = self.at
        cells[at["phase"] + PHASES.index(view["phase"])] = 1
        cells[at["turn"]] = view["turn"] * _WHOLE // view["turn_limit"]
        if view["player"] is not None:
            cells[at["player"] + view["player"]] = 1
        actors: list[int] = view["actors"]
        if actors and actors[0] >= 0:
            cells[at["actor"] + actors[0]] = 1
        if view["dice"] is not None:
            cells[at["face"] + FACES.index(view["dice"]["face"])] = 1
            for name in view["dice"]["colours"]:
                cells[at["rolled"] + _COLOUR[name]] += 1
        matter = view["search"] or view["theft"] or view["opening"]
        if matter is not None:
            cells[at["colour"] + _COLOUR[matter["colour"]]] = 1
        if view["theft"] is not None:
            cells[at["victim"] + view["theft"]["victim"]] = 1

    def _write_decks(self, decks: dict[str, dict[str, int]], cells: bytearray) -> None:
        sizes: i64 = self.at["decks"]
        for_sale: i64 = self.at["for_sale"]
        kinds: i64 = self.at["may_be_for_sale"]
        colour: i64 = 0
        for deck in decks.values():
            left = deck["businesses"]
            cells[sizes + colour], cells[for_sale + colour] = deck["size"], left
            if left:
                _write_bits(cells, kinds + colour * 3, self.kinds_left[colour])
            colour += 1  # noqa: SIM113 (mypyc would make a slow iterator of `enumerate`)

    def _write_recalls(self, cells: bytearray) -> None:
        in_deck: i64 = self.at["may_lie_in_deck"]
        on_top: i64 = self.at["may_lie_on_top"]
        held: i64 = self.at["may_hold"]
        row: i64 = 0
        for recall in self.recalls:
            _write_bits(cells, in_deck + row, recall.in_deck() >> 1)
            for depth in range(min(_DEPTHS, len(recall.deck))):
                _write_bits(cells, on_top + depth * _CARDS + row, recall.deck[depth] >> 1)
            for seat, hand in enumerate(recall.hands):
                _write_bits(cells, held + seat * _CARDS + row, hand >> 1)
            row += DECK_SIZE

    def _write_seats(self, seats: list[dict[str, Any]], cells: bytearray) -> None:
        at, notes = self.at, self.notes
        backs_at: i64 = at["backs"]
        dirty_at: i64 = at["dirty"]
        # Each of a seat's stakes brings in at most two of the largest note.
        richest = 4 * len(notes) * notes[-1]
        for seat, each in enumerate(seats):
            backs: dict[str, int] = each["backs"]
            for held in backs.values():
                cells[backs_at] = held
                backs_at += 1
            dirty: list[int] = each["dirty"]
            place: i64 = 0
            for note in dirty:  # both ascend
                while notes[place] != note:
                    place += 1
                cells[dirty_at + place] += 1
            dirty_at += len(notes)
            clean: int = each["clean"]
            if clean:
                cells[at["clean"] + seat] = _part(clean, richest)
            owned: list[dict[str, Any]] = each["businesses"]
            for business in owned:
                cells[at["businesses"] + seat * FAMILIES + _COLOUR[business["colour"]]] += 1

    def _write_own(self, seat: int, own: dict[str, Any], cells: bytearray) -> None:
        at = self.at
        cells[at["seat"] + seat] = 1
        hand: dict[str, list[int]] = own["hand"]
        start = at["hand"]
        for values in hand.values():
            for value in values:
                cells[start + value - 1] = 1
            start += DECK_SIZE
        owned: list[dict[str, str]] = own["businesses"]
        for business in owned:
            place = _COLOUR[business["colour"]] * 3 + KINDS.index(business["kind"])
            cells[at["own_businesses"] + place] = 1

    def _write_war(self, war: dict[str, Any], cells: bytearray) -> None:
        at = self.at
        for block in ("stayed_out", "shut_out"):
            seats: list[int] = war[block]
            for absent in seats:
                cells[at[block] + absent] = 1
        if war["winner"] is not None:
            cells[at["war_winner"] + war["winner"]] = 1
        families: list[dict[str, Any]] = war["families"]
        for family in families:
            seat: int = family["seat"]
            cells[at["family"] + seat * FAMILIES + _COLOUR[family["colour"]]] = 1
            cells[at["stake"] + seat] = _part(family["stake"] or 0, self.notes[-1])
            cells[at["influence"] + seat] = family["influence"]
            if family["passed"]:
                cells[at["passed"] + seat] = 1
            if family["supports"] is not None:
                cells[at["supports"] + seat * self.players + family["supports"]] = 1
            cards: list[dict[str, Any]] = family["cards"]
            for card in cards:
                self._write_war_card(seat, card["status"], card["value"] or 0, cells)

    def _write_war_card(self, seat: int, status: str, value: int, cells: bytearray) -> None:
        at = self.at
        if status == "down":
            cells[at["face_down"] + seat] = 1
            if value:
                cells[at["own_face_down"] + value - 1] = 1
            return
        block = "counting" if status in ("counting", "undecided") else "spent"
        cells[at[block] + seat * DECK_SIZE + value - 1] = 1
        if status == "undecided":
            cells[at["undecided"] + seat * 2 + int(value != BOMB)] = 1


def _write_bits(cells: bytearray, place: i64, bits: i64) -> None:
    while bits:
        cells[place] = bits & 1
        bits >>= 1
        place += 1


def _part(amount: int, most: int) -> int:
    """Rounded up, so that any money shows."""
    return -(-amount * _WHOLE // most)
