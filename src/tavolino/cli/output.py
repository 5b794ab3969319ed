"""Narration for the terminal."""

from collections.abc import Iterable

from tavolino.core.log import Event
from tavolino.wording import Words


def tell(words: Words, events: Iterable[Event]) -> None:
    for event in events:
        if sentence := words.event(event):
            print(sentence)
        for score in event.get("scores", []):
            print(words.say("terminal.score", score))
