"""Sicilianos for learners. docs/environments.md describes each block."""

from typing import Final, cast

from mypy_extensions import i64

from tavolino.core.bits import count, has, lowest
from tavolino.core.game import Game
from tavolino.core.position import NOBODY, Position
from tavolino.core.tensor import Cells, TensorWriter
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import (
    ALLY_INFLUENCE,
    BOMB,
    DECK_SIZE,
    FACES,
    FAMILIES,
    KINDS,
    deck_size,
)
from tavolino.games.sicilianos.rules.game import Sicilianos
from tavolino.games.sicilianos.rules.memory import Memories, Memory
from tavolino.games.sicilianos.rules.tabletop import (
    NO_DICE,
    OPENING,
    PHASES,
    ROBBING,
    TAKING,
    Family,
    Tabletop,
    War,
)

_MOST_INFLUENCE: Final = sum(range(DECK_SIZE + 1)) + ALLY_INFLUENCE
_CARDS: Final = FAMILIES * DECK_SIZE
_DEPTHS: Final = 2  # a double draws two cards of one deck
_WHOLE: Final = 200  # exact for the usual notes
_ABSENT: Final = Family(NOBODY, NOBODY)  # of a seat that is not in the war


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
    return Writer(Memories(game.players, seats), seats, game.players)


class Writer(TensorWriter):
    def __init__(self, memories: Memories, seats: list[int], players: i64) -> None:
        super().__init__(memories)
        self.seats = seats
        self.memories = memories.memories
        # Each seat's `may_` blocks, in which only the colours with news are written again.
        self.recalled = [bytearray((players + 1 + _DEPTHS) * _CARDS) for _ in seats]

    def write(self, position: Position, seat: i64, cells: Cells) -> None:
        table, place = cast(Tabletop, position), self.seats.index(seat)
        memory = self.memories[place]
        for colour in range(i64(FAMILIES)):
            cells.flags(table.hand(seat, colour) >> 1 if seat >= 0 else 0, DECK_SIZE)
        _catch_up(memory, self.recalled[place])
        cells.copy_in(self.recalled[place])
        for hand in table.hands:
            cells.count(count(hand))
        _write_stock(table, memory, cells)
        _write_purses(table, seat, cells)
        _write_turn(table, cells)
        sides = _sides(table)
        _write_cards(table, sides, seat, cells)
        _write_seats(table, sides, seat, cells)


def _catch_up(memory: Memory, recalled: bytearray) -> None:
    while memory.news:
        colour = lowest(memory.news)
        memory.news &= memory.news - 1
        recall, at = memory.recalls[colour], colour * DECK_SIZE
        for hand in recall.hands:
            at = _rewrite(recalled, at, hand)
        at = _rewrite(recalled, at, recall.in_deck())
        for depth in range(i64(_DEPTHS)):
            at = _rewrite(recalled, at, recall.deck[depth] if depth < len(recall.deck) else 0)


def _rewrite(recalled: bytearray, at: i64, values: i64) -> i64:
    """One colour's row of flags. Gives the start of that colour's next row."""
    for value in range(i64(DECK_SIZE)):
        recalled[at + value] = (values >> (value + 1)) & 1
    return at + _CARDS


def _write_stock(table: Tabletop, memory: Memory, cells: Cells) -> None:
    for deck in table.decks:
        cells.count(deck_size(deck))
    unsold: i64 = -1
    for purse in table.purses:
        unsold &= ~purse.businesses
    for colour in range(i64(FAMILIES)):
        cells.count(count((unsold >> (3 * colour)) & 7))
    for colour in range(i64(FAMILIES)):
        cells.flags(memory.kinds_left[colour] if (unsold >> (3 * colour)) & 7 else 0, 3)


def _write_purses(table: Tabletop, seat: i64, cells: Cells) -> None:
    for purse in table.purses:
        for colour in range(i64(FAMILIES)):
            cells.count(count(purse.kinds(colour)))
    cells.flags(table.purses[seat].businesses if seat >= 0 else 0, FAMILIES * 3)
    for purse in table.purses:
        for note in range(i64(len(table.house.notes))):
            cells.count(purse.holds(note))


def _write_turn(table: Tabletop, cells: Cells) -> None:
    phase, dice = table.phase, table.dice
    cells.one_of(phase, len(PHASES))
    cells.count(max(table.turn, i64(1)) * _WHOLE // table.house.turn_limit)
    cells.one_of(NOBODY if dice == NO_DICE else dice // 36, len(FACES))
    for colour in range(i64(FAMILIES)):
        cells.count(
            0 if dice == NO_DICE else int(dice // 6 % 6 == colour) + int(dice % 6 == colour)
        )
    under_way = phase in (TAKING, ROBBING, OPENING)
    cells.one_of(table.colour if under_way else NOBODY, FAMILIES)


def _sides(table: Tabletop) -> list[Family]:
    """Each seat's family in this war."""
    sides = [_ABSENT] * table.players
    for family in table.war.families:
        sides[family.seat] = family
    return sides


def _write_cards(table: Tabletop, sides: list[Family], seat: i64, cells: Cells) -> None:
    for family in sides:
        cells.one_of(family.colour, FAMILIES)
    for family in sides:
        cells.flags(family.counting >> 1, DECK_SIZE)
    for family in sides:
        cells.flags((_shown(table.war, family.colour) & ~family.counting) >> 1, DECK_SIZE)
    for family in sides:
        undecided = family.undecided and has(family.counting, family.undecided)
        cells.one_of(int(family.undecided != BOMB) if undecided else NOBODY, 2)
    for family in sides:
        cells.one_of(family.supports, table.players)
    cells.one_of(sides[seat].down - 1 if seat >= 0 else NOBODY, DECK_SIZE)


def _shown(war: War, colour: i64) -> i64:
    values: i64 = 0
    for card in war.shown:
        if colour_of(card) == colour:
            values |= 1 << value_of(card)
    return values


def _write_seats(table: Tabletop, sides: list[Family], seat: i64, cells: Cells) -> None:
    players, war, notes = table.players, table.war, table.house.notes
    cells.one_of(seat, players)
    cells.one_of(table.player, players)
    cells.one_of(table.actor, players)
    cells.one_of(table.victim if table.phase == ROBBING else NOBODY, players)
    for purse in table.purses:
        # Each of a seat's stakes brings in at most two of the largest note.
        cells.count(_part(purse.clean, 4 * len(notes) * notes[-1]))
    for family in sides:
        cells.count(_part(family.stake, notes[-1]))
    for family in sides:
        cells.count(family.influence())
    for family in sides:
        cells.flag(family.down != 0)
    for family in sides:
        cells.flag(family.passed)
    cells.flags(war.stayed_out, players)
    cells.flags(war.shut_out, players)
    cells.one_of(war.winner, players)


def _part(amount: i64, most: i64) -> i64:
    """Rounded up, so that any money shows."""
    return (amount * _WHOLE + most - 1) // most
