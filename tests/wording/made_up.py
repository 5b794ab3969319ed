"""A made-up language with 40% longer words, added to a copy of the package, by files alone."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from babel.messages.pofile import read_po, write_po

import tavolino
from tests.support.serving import environment

# It borrows the numbers, lists and plurals of Finnish.
TAG = "fi"
AND = "ja"

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")


def made_up(text):
    """It has no plain vowel, so a word with one has not been translated."""

    def longer(found):
        word = found[0]
        tail = (word.lower() * 2)[: round(0.4 * len(word))]
        return word if word[0] == "{" else (word + tail).translate(_ACCENTED)

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", longer, text)


def add_to_a_copy(folder):
    """Gives the variables with which a command runs from that copy."""
    shutil.copytree(Path(tavolino.__file__).parent, folder / "tavolino")
    variables = {"PYTHONPATH": str(folder)}
    start = [sys.executable, "-m", "tavolino.wording", "--update", TAG]
    subprocess.run(start, env=environment(**variables), cwd=folder, stdout=subprocess.DEVNULL)
    for file in folder.rglob(f"{TAG}.po"):
        with file.open("rb") as source:
            po = read_po(source)
        for message in filter(lambda each: each.id, po):
            plural = message.pluralizable
            message.string = [*map(made_up, message.id)] if plural else made_up(message.id)
        with file.open("wb") as target:
            write_po(target, po, width=0)
    return variables
