"""Each game's view as lines of text."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from tavolino.core.observation import Observation
from tavolino.wording import Words

View = dict[str, Any]


def draw(seen: Observation, words: Words) -> list[str]:
    return _DRAWINGS[seen.game.name](seen.view, words)


def _wine(view: View, words: Words) -> list[str]:
    lines = [
        words.say("terminal.seat", view | each | {"seat": seat})
        for seat, each in enumerate(view["seats"])
    ]
    return [*lines, words.say("terminal.goblet", view)]


def _sumo(view: View, words: Words) -> list[str]:
    board = view["board"]
    marks = dict.fromkeys(board["spaces"], ".") | {board["centre"]: "+"}
    for seat, mark in enumerate("xo"):
        marks |= dict.fromkeys(view["coins"][seat], mark)
        marks |= dict.fromkeys(view["locked"][seat], mark.upper())
    columns = [chr(ord("a") + column) for column in range(board["columns"])]
    lines = [
        f"{row}  " + " ".join(marks.get(f"{column}{row}", " ") for column in columns).rstrip()
        for row in range(board["rows"], 0, -1)
    ]
    lines.append("   " + " ".join(columns))
    for seat, mark in enumerate("xo"):
        side = {"stones": view["stones"][seat], "out": view["knocked_out"][seat]}
        lines.append(words.say("terminal.seat", side | {"seat": seat, "mark": mark}))
    return [*lines, words.say("terminal.turn", view)]


def _sicilianos(view: View, words: Words) -> list[str]:
    decks = [{"colour": colour, **deck} for colour, deck in view["decks"].items()]
    lines = [words.say("terminal.decks", {"decks": decks})]
    for seat, each in enumerate(view["seats"]):
        hand = [
            {"colour": colour, "count": count, "values": each["hand"] and each["hand"][colour]}
            for colour, count in each["backs"].items()
            if count
        ]
        lines.append(words.say("terminal.seat", {"seat": seat, "hand": hand}))
        lines.append(words.say("terminal.money", each))
        alike = Counter((one["colour"], one["kind"]) for one in each["businesses"])
        owned = [{"colour": c, "kind": kind, "count": n} for (c, kind), n in alike.items()]
        if owned:
            lines.append(words.say("terminal.businesses", {"businesses": owned}))
    families = view["war"]["families"] if view["war"] else []
    return lines + [words.say("terminal.family", family) for family in families]


_DRAWINGS: dict[str, Callable[[View, Words], list[str]]] = {
    "wine": _wine,
    "sumo": _sumo,
    "sicilianos": _sicilianos,
}
