"""Narration for the terminal."""

from collections.abc import Iterable, Iterator

from tavolino.core.log import Event
from tavolino.wording import Words


def narration(words: Words, events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        if sentence := words.event(event):
            yield sentence
        for score in event.get("scores", []):
            yield words.say("terminal.score", score)


def tell(words: Words, events: Iterable[Event]) -> None:
    for line in narration(words, events):
        print(line)
