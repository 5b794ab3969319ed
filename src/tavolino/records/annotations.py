"""Read what a record says about its people and its ending, none of which changes the play.

Other programs were free to use these fields' names, so a value of another shape is passed over.
"""

import json
import unicodedata
from collections.abc import Sequence
from typing import Any

from tavolino.core.game import Game
from tavolino.core.text import printable
from tavolino.records.outcome import Rulings
from tavolino.records.record import (
    LONGEST_NAME,
    SUBSTITUTES,
    Holder,
    Practice,
    Substitute,
    read_shares,
)
from tavolino.wording import THEMES, Words

# A seat changes hands when its person is removed, so no table comes near this.
_MOST_HOLDERS = 100
# Unicode calls these letters and symbols, but they draw nothing.
FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def is_blank(text: str) -> bool:
    # An unassigned character counts as visible: it may be an emoji newer than this Python.
    kinds = (unicodedata.category(character) for character in text if character not in FILLERS)
    return not any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds)


def read_name(name: str, seat: int) -> str:
    return Words().say("seat.unnamed", {"seat": seat}) if is_blank(name) else printable(name)


def read_theme(theme: object) -> str | None:
    typed = theme.strip().lower() if isinstance(theme, str) else None
    return typed if typed in THEMES else None


def read_holders(listed: object, game: Game) -> list[Holder]:
    holders = []
    for entry in listed[:_MOST_HOLDERS] if isinstance(listed, list) else ():
        match entry:
            case {"seat": int(seat), "from": int(start), "name": str(name)} if (
                0 <= seat < game.players and 0 <= start < 2**53 and len(name) <= LONGEST_NAME
            ):
                level = entry.get("level")
                level = printable(level) if isinstance(level, str) else None
                holders.append(Holder(int(seat), int(start), read_name(name, seat), level))
    return sorted(holders, key=lambda holder: holder.start)


def read_chosen_by(given: object, actions: Sequence[object]) -> dict[int, Substitute]:
    lists = given if isinstance(given, dict) else {}
    return {
        index: substitute
        for substitute in SUBSTITUTES
        for index in read_indices(lists.get(substitute), actions)
    }


def read_indices(given: object, actions: Sequence[object]) -> list[int]:
    listed = given if isinstance(given, list) else []
    return [index for index in listed if type(index) is int and 0 <= index < len(actions)]


def read_practice(given: object, game: Game, actions: Sequence[object]) -> Practice | None:
    match given:
        case {"from": int(start), "seat": int(seat), "fresh": bool(fresh)} if (
            0 <= start <= len(actions) and 0 <= seat < game.players
        ):
            return Practice(int(start), int(seat), fresh)
    return None


def read_rulings(given: object, game: Game) -> Rulings:
    told = given if isinstance(given, dict) else {}

    def seats(name: str) -> tuple[int, ...]:
        listed = told[name] if isinstance(told.get(name), list) else []
        return tuple(seat for seat in range(game.players) if seat in listed)

    correction = read_shares(told.get("correction"), game.players)
    return Rulings(seats("resigned"), seats("removed"), seats("forfeited"), correction)


def read_ended(ended: object) -> Any:
    """As it is, but for numbers such as 1e999, which JSON could not write again."""
    return json.loads(json.dumps(ended, default=str), parse_constant=lambda _: None)
