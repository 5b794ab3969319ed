"""Wine of Sicily as lines of text."""

from typing import Any

from tavolino.wording import Words


def draw(view: dict[str, Any], words: Words) -> list[str]:
    lines = [
        words.say("terminal.seat", view | each | {"seat": seat})
        for seat, each in enumerate(view["seats"])
    ]
    return [*lines, words.say("terminal.goblet", view)]
