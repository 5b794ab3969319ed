"""Jobs for the tests to send to workers."""

import time

from tavolino.workers import report


def count_then_hang(steps):
    for step in range(steps):
        report(step)
    time.sleep(600)


class Awkward(Exception):
    def __init__(self, first, second):
        super().__init__(first + second)


def raise_what_cannot_be_unpickled():
    raise Awkward("a", "b")
