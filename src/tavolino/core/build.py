"""Whether this installation runs the engine compiled or interpreted."""

from tavolino.core import game

COMPILED = not game.__file__.endswith((".py", ".pyc"))
