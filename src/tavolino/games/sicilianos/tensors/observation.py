"""Sicilianos for learners. docs/research/environments.md describes each block."""

from typing import Final, cast

from mypy_extensions import i64

from tavolino.core.bits import has, lowest
from tavolino.core.game import Game
from tavolino.core.position import NOBODY, Position
from tavolino.core.tensor import Cells, TensorWriter
from tavolino.games.sicilianos.knowledge.card_sets import (
    SET_BITS,
    SETS_A_WORD,
    set_at,
    union,
    with_set,
)
from tavolino.games.sicilianos.knowledge.memory import Memories
from tavolino.games.sicilianos.knowledge.recall import Recall
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import (
    ALLY_INFLUENCE,
    BOMB,
    DECK_SIZE,
    FACES,
    FAMILIES,
    KINDS,
    deck_size,
    size,
)
from tavolino.games.sicilianos.rules.game import Sicilianos
from tavolino.games.sicilianos.rules.tabletop import (
    NO_DICE,
    OPENING,
    PHASES,
    ROBBING,
    TAKING,
    Purse,
    Tabletop,
    War,
)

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


def out_of_play(position: Position) -> list[int]:
    return []


def writer(game: Game, seats: list[int]) -> TensorWriter:
    return Writer(seats, game.players)


class Wealth:
    """One seat's blocks for businesses and notes. Only a war changes them, so they are kept."""

    def __init__(self) -> None:
        self.purses: list[Purse] = []
        self.known_sold: i64 = 0
        self.run = bytearray()

    def write(self, table: Tabletop, seat: i64, known_sold: i64, cells: Cells) -> None:
        if known_sold == self.known_sold and table.purses == self.purses:
            cells.copy_in(self.run)
            return
        start = cells.at
        _write_stock(table, known_sold, cells)
        _write_purses(table, seat, cells)
        self.purses, self.known_sold = table.purses.copy(), known_sold
        self.run = cells.data[start : cells.at]


class Writer(TensorWriter):
    def __init__(self, seats: list[int], players: i64) -> None:
        self.memories = Memories(seats)
        # Each seat's `may_` blocks for cards are kept, and only the flags that change are set.
        self.recalled = [bytearray((players + 1 + _DEPTHS) * _CARDS) for _ in seats]
        self.wealth = [Wealth() for _ in seats]

    def follow(self, position: Position) -> None:
        cast(Tabletop, position).memories = self.memories

    def write(self, position: Position, seat: i64, cells: Cells) -> None:
        table, memories = cast(Tabletop, position), self.memories
        place: i64 = memories.seats.index(seat)
        recalled, news = self.recalled[place], memories.take_news(place)
        while news:
            colour = lowest(news)
            _catch_up(recalled, colour, memories.recalls[colour][place], table.players)
            news &= news - 1
        _write_hand(table, seat, cells)
        cells.copy_in(recalled)
        _write_backs(table, cells)
        for deck in table.decks:
            cells.count(deck_size(deck))
        self.wealth[place].write(table, seat, memories.sold[place], cells)
        _write_turn(table, cells)
        _write_cards(table, seat, cells)
        _write_seats(table, seat, cells)


def _catch_up(recalled: bytearray, colour: i64, recall: Recall, players: i64) -> None:
    now = with_set(recall.hands, players, union(recall.deck))  # a set for each block
    for depth in range(i64(_DEPTHS)):
        now = with_set(now, players + 1 + depth, set_at(recall.deck, depth))
    before, start, stride = recall.written, colour * DECK_SIZE, SETS_A_WORD * _CARDS
    _change(recalled, start, before[0], now[0])
    _change(recalled, start + stride, before[1], now[1])
    _change(recalled, start + 2 * stride, before[2], now[2])
    recall.written = now


def _change(recalled: bytearray, start: i64, before: i64, now: i64) -> None:
    changed = before ^ now
    while changed:
        bit = lowest(changed)
        recalled[start + bit // SET_BITS * _CARDS + bit % SET_BITS - 1] = (now >> bit) & 1
        changed &= changed - 1


def _write_hand(table: Tabletop, seat: i64, cells: Cells) -> None:
    start = cells.reserve(_CARDS)
    colours = table.colours_held(seat) if seat >= 0 else 0
    while colours:
        colour = lowest(colours)
        cells.put_flags(start + colour * DECK_SIZE, table.hand(seat, colour) >> 1)
        colours &= colours - 1


def _write_backs(table: Tabletop, cells: Cells) -> None:
    start, suits = cells.reserve(table.players * FAMILIES), table.suits
    while suits:
        place = lowest(suits)
        cells.put(start + place, size(table.hands[place]))
        suits &= suits - 1


def _write_stock(table: Tabletop, known_sold: i64, cells: Cells) -> None:
    unsold: i64 = -1
    for purse in table.purses:
        unsold &= ~purse.businesses
    may_be_unsold: i64 = 0
    for colour in range(i64(FAMILIES)):
        left = size((unsold >> (3 * colour)) & 7)
        cells.count(left)
        if left:
            may_be_unsold |= ~known_sold & 7 << (3 * colour)
    cells.flags(may_be_unsold, FAMILIES * 3)


def _write_purses(table: Tabletop, seat: i64, cells: Cells) -> None:
    for purse in table.purses:
        start, businesses = cells.reserve(FAMILIES), purse.businesses
        while businesses:
            colour = lowest(businesses) // 3
            cells.put(start + colour, size(purse.kinds(colour)))
            businesses &= businesses - 1
    cells.flags(table.purses[seat].businesses if seat >= 0 else 0, FAMILIES * 3)
    notes: i64 = len(table.house.notes)
    for purse in table.purses:
        for note in range(notes):
            cells.count(purse.holds(note))


def _write_turn(table: Tabletop, cells: Cells) -> None:
    phase, dice = table.phase, table.dice
    cells.one_of(phase, len(PHASES))
    cells.count(max(table.turn, i64(1)) * _WHOLE // table.house.turn_limit)
    face, rolled = cells.reserve(len(FACES)), cells.reserve(FAMILIES)
    if dice != NO_DICE:
        one, other = dice // 6 % 6, dice % 6
        cells.put(face + dice // 36, 1)
        cells.put(rolled + one, 1)
        cells.put(rolled + other, 2 if one == other else 1)
    under_way = phase in (TAKING, ROBBING, OPENING)
    cells.one_of(table.colour if under_way else NOBODY, FAMILIES)


def _write_cards(table: Tabletop, watcher: i64, cells: Cells) -> None:
    players = table.players
    colours = cells.reserve(players * FAMILIES)
    counting, spent = cells.reserve(players * DECK_SIZE), cells.reserve(players * DECK_SIZE)
    undecided, supports = cells.reserve(players * 2), cells.reserve(players * players)
    own_face_down = cells.reserve(DECK_SIZE)
    for family in table.war.families:
        seat, shown = family.seat, _shown(table.war, family.colour)
        cells.put(colours + seat * FAMILIES + family.colour, 1)
        cells.put_flags(counting + seat * DECK_SIZE, family.counting >> 1)
        cells.put_flags(spent + seat * DECK_SIZE, (shown & ~family.counting) >> 1)
        if family.undecided and has(family.counting, family.undecided):
            cells.put(undecided + seat * 2 + int(family.undecided != BOMB), 1)
        if not family.contends():
            cells.put(supports + seat * players + family.supports, 1)
        if seat == watcher and family.down:
            cells.put(own_face_down + family.down - 1, 1)


def _shown(war: War, colour: i64) -> i64:
    values: i64 = 0
    for card in war.shown:
        if colour_of(card) == colour:
            values |= 1 << value_of(card)
    return values


def _write_seats(table: Tabletop, seat: i64, cells: Cells) -> None:
    players, war, notes = table.players, table.war, table.house.notes
    top_note: i64 = notes[-1]
    cells.one_of(seat, players)
    cells.one_of(table.player, players)
    cells.one_of(table.actor, players)
    cells.one_of(table.victim if table.phase == ROBBING else NOBODY, players)
    for purse in table.purses:
        # Each of a seat's stakes brings in at most two of the largest note.
        cells.count(_part(purse.clean, 4 * len(notes) * top_note))
    stake, influence = cells.reserve(players), cells.reserve(players)
    face_down, passed = cells.reserve(players), cells.reserve(players)
    for family in war.families:
        cells.put(stake + family.seat, _part(family.stake, top_note))
        cells.put(influence + family.seat, family.influence())
        if family.down:
            cells.put(face_down + family.seat, 1)
        if family.passed:
            cells.put(passed + family.seat, 1)
    cells.flags(war.stayed_out, players)
    cells.flags(war.shut_out, players)
    cells.one_of(war.winner, players)


def _part(amount: i64, most: i64) -> i64:
    """Rounded up, so that any money shows."""
    return (amount * _WHOLE + most - 1) // most
