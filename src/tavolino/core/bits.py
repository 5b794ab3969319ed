"""Small sets of seats, spaces and cards, kept as the bits of one number."""

from itertools import compress

from mypy_extensions import i64


def has(bits: i64, member: i64) -> bool:
    return (bits >> member) & 1 != 0


def count(bits: i64) -> i64:
    total: i64 = 0
    while bits:
        bits &= bits - 1  # drops the lowest member
        total += 1
    return total


def lowest(bits: i64) -> i64:
    return int(bits & -bits).bit_length() - 1


def members(bits: i64, offset: i64 = 0) -> list[int]:
    """The members in ascending order, each plus `offset`."""
    found: list[int] = []
    add_members(found, bits, offset)
    return found


def add_members(found: list[int], bits: i64, offset: i64) -> None:
    while bits:
        found.append(offset + lowest(bits))
        bits &= bits - 1


class Subsets:
    """Lists of the members of small sets, each plus `offset`, after any that `always` come first.

    Finding a list is several times quicker than making it, so each is made once and then shared.
    """

    def __init__(self, width: int, offset: int, always: tuple[int, ...] = ()) -> None:
        self._always = always
        self._numbers = list(range(offset, offset + width))
        self._lists: list[list[int] | None] = [None] * (1 << width)

    def listed(self, bits: i64) -> list[int]:
        found = self._lists[bits]
        if found is None:
            chosen = [has(bits, member) for member in range(len(self._numbers))]
            found = self._lists[bits] = [*self._always, *compress(self._numbers, chosen)]
        return found


def place_in(ascending: list[int], number: i64) -> i64:
    """The number's index, or -1: for a set that is too large for one number's bits."""
    if not ascending:
        return -1
    # No number is further in than it would be if there were no gaps, so look there first.
    low: i64 = 0
    high = min(number - i64(ascending[0]), i64(len(ascending)) - 1)
    place = high
    while low <= high:
        found: i64 = ascending[place]
        if found == number:
            return place
        if found < number:
            low = place + 1
        else:
            high = place - 1
        place = (low + high) >> 1
    return -1
