"""Jobs for the tests to send to workers."""

import os
import time

from tavolino.workers import report


def count_then_hang(steps):
    for step in range(steps):
        report(step)
    time.sleep(600)


def fork_helper(own_session):
    """Gives the helper's process id, once it is where it will stay."""
    reading, writing = os.pipe()
    if not (helper := os.fork()):
        if own_session:
            os.setsid()
        os.write(writing, b"!")
        time.sleep(600)
        os._exit(0)
    os.read(reading, 1)
    return helper


class Awkward(Exception):
    def __init__(self, first, second):
        super().__init__(first + second)


def raise_what_cannot_be_unpickled():
    raise Awkward("a", "b")
