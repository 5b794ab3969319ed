"""Sicilianos as lines of text."""

from collections import Counter
from typing import Any

from tavolino.wording import Words


def draw(view: dict[str, Any], words: Words) -> list[str]:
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
