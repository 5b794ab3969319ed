"""What a pool and its workers send each other through their pipes."""

import pickle
from typing import IO, Literal

Kind = Literal["progress", "result", "error"]


def send(pipe: IO[bytes], message: bytes) -> None:
    """A message is pickled by itself first, so one that cannot be read does not spoil the next."""
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Raises EOFError once the other process has gone."""
    try:
        message: bytes = pickle.load(pipe)
    except pickle.UnpicklingError:  # It went in the middle of a message.
        raise EOFError from None
    return message
