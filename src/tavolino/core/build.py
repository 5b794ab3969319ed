"""Whether this installation runs the engine compiled or interpreted."""

from tavolino.core import state

COMPILED = not state.__file__.endswith((".py", ".pyc"))
