"""Small sets of seats, spaces and cards, kept as the bits of one number."""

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


def includes(ascending: list[int], number: i64) -> bool:
    """Binary search, for a set that is too large for one number's bits."""
    low: i64 = 0
    high: i64 = len(ascending)
    while low < high:
        middle = (low + high) >> 1
        found: i64 = ascending[middle]
        if found == number:
            return True
        if found < number:
            low = middle + 1
        else:
            high = middle
    return False
