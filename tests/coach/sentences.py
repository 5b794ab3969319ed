"""What every sentence of the coach's has to be."""

import json
import re

from tavolino.wording import THEMES, Words
from tests.wording.grown_up import grown_up_words


def check_wording(game, reason):
    """Every value that a sentence asks for is there, in both themes."""
    assert json.loads(json.dumps(reason)) == reason
    for theme in THEMES:
        sentence = Words(game.name, theme).say(reason["key"], reason["params"])
        assert sentence.endswith(".")
        assert not re.search(r"null|[{}]|  | [.,]|\b[Aa] \d+%|\b1 cards", sentence), sentence
        assert theme == "classic" or not grown_up_words(sentence), sentence
