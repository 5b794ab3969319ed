"""Action numbers. Each constant is the first of a block, in the order of `texts`."""

from typing import Final

from mypy_extensions import i64

from tavolino.games.sicilianos.rules.cards import COLOURS, DECK_SIZE, FACES, FAMILIES, KINDS

ROLL: Final = 0
PASS: Final = 1
KEEP: Final = 2
DEFECT: Final = 3
CHOOSE_MONEY: Final = 4
CHOOSE_BUSINESS: Final = 5
OPEN: Final = 6
DRAW: Final = OPEN + 3
SEARCH: Final = DRAW + 6
PLAY: Final = SEARCH + 6
TAKE: Final = PLAY + 66
THROW: Final = TAKE + 66  # `bomb C V`
STACK: Final = THROW + 66
STOLEN: Final = STACK + 66
DICE: Final = STOLEN + 66
STEAL: Final = DICE + 108  # then `first S` and `stake N`, whose places depend on the options


def card_action(block: i64, colour: i64, value: i64) -> i64:
    return block + colour * DECK_SIZE + value - 1


def colour_of(action: i64) -> i64:
    """The colour of any action that names a card."""
    return (action - PLAY) // DECK_SIZE % FAMILIES


def value_of(action: i64) -> i64:
    return (action - PLAY) % DECK_SIZE + 1


def steal_action(colour: i64, victim: i64) -> i64:
    return STEAL + victim * FAMILIES + colour


def first_block(players: i64) -> i64:
    return STEAL + players * FAMILIES


def stake_block(players: i64) -> i64:
    return first_block(players) + players


def texts(players: int, notes: list[int]) -> list[str]:
    cards = [f"{colour} {value}" for colour in COLOURS for value in range(1, DECK_SIZE + 1)]
    return [
        *["roll", "pass", "keep", "defect", "choose money", "choose business"],
        *[f"open {kind}" for kind in KINDS],
        *[f"{verb} {colour}" for verb in ["draw", "search"] for colour in COLOURS],
        *[f"{verb} {c}" for verb in ["play", "take", "bomb", "stack", "stolen"] for c in cards],
        *[f"dice {face} {one} {two}" for face in FACES for one in COLOURS for two in COLOURS],
        *[f"steal {colour} {seat}" for seat in range(players) for colour in COLOURS],
        *[f"first {seat}" for seat in range(players)],
        *[f"stake {note}" for note in notes],
    ]
