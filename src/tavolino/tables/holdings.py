"""Who can use a key besides its own token: the players who hold it, and tokens that it is lent by.

A key stands for one person at a table or in a tournament. The first player to hold it owns it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from tavolino.tables.keys import handle_of

_MOST_A_KEY = 8  # of tokens, and of players


@dataclass(frozen=True, slots=True)
class Holding:
    key: str
    # One of these three: a player's id, the hash of another token, or a player who has owned the
    # key. The last holds nothing, but can still have their name forgotten.
    player: str | None = None
    token: str | None = None
    former: str | None = None


Holdings = tuple[Holding, ...]


class Claim(NamedTuple):
    """What a caller has shown. A token comes before a player."""

    token: str | None = None  # as its hash
    player: str | None = None
    # Which of the player's keys is meant; None for the first, and "" for none.
    handle: str | None = None


def keys_of(holdings: Holdings, player: str | None) -> list[str]:
    return [each.key for each in holdings if player is not None and each.player == player]


def players_of(holdings: Holdings, key: str | None) -> list[str]:
    """The owner first."""
    return [each.player for each in holdings if each.key == key and each.player]


def owned_by(holdings: Holdings, player: str) -> list[str]:
    return [key for key in keys_of(holdings, player) if players_of(holdings, key)[0] == player]


def abandoned_by(holdings: Holdings, player: str) -> list[str]:
    """The keys that were once the player's, and that no other has taken."""
    once = (each.key for each in holdings if each.former == player)
    return [key for key in once if not players_of(holdings, key)]


def players_in(holdings: Holdings) -> list[str]:
    """Former ones too."""
    return [*dict.fromkeys(filter(None, (each.player or each.former for each in holdings)))]


def key_behind(holdings: Holdings, token: str) -> str:
    return next((each.key for each in holdings if each.token == token), token)


def resolve(holdings: Holdings, claim: Claim, usable: Collection[str | None]) -> str | None:
    """The key to act with. One that is asked for and not held comes back as a key of nobody's."""
    if claim.token is not None:
        return key_behind(holdings, claim.token)
    own = keys_of(holdings, claim.player)
    if claim.handle is None:
        return next((key for key in own if key in usable), None)
    if not claim.handle:
        return None
    return next((key for key in own if handle_of(key) == claim.handle), "unheld")


def with_player(holdings: Holdings, key: str, player: str | None) -> Holdings:
    if player is None or key in keys_of(holdings, player):
        return holdings
    borrowers = [Holding(key, each) for each in players_of(holdings, key)[1:]]
    return (*_without(holdings, borrowers[:-_MOST_A_KEY]), Holding(key, player))


def with_token(holdings: Holdings, key: str, token: str) -> Holdings:
    if key_behind(holdings, token) == key:
        return holdings
    earlier = [each for each in holdings if each.key == key and each.token]
    return (*_without(holdings, earlier[: 1 - _MOST_A_KEY]), Holding(key, token=token))


def released(holdings: Holdings, key: str, player: str) -> Holdings:
    kept = _without(holdings, [Holding(key, player)])
    if players_of(holdings, key) != [player]:
        return kept
    return (*(each for each in kept if each.key != key or each.token), Holding(key, former=player))


def rekeyed(holdings: Holdings, old: str, new: str) -> Holdings:
    """Nothing that held the old key holds the new one."""
    formers = [each.former for each in holdings if each.key == old and each.former]
    owner = (players_of(holdings, old) or formers)[:1]
    kept = (each for each in holdings if each.key != old)
    return (*kept, *(Holding(new, former=each) for each in owner))


def _without(holdings: Holdings, gone: list[Holding]) -> Holdings:
    return tuple(each for each in holdings if each not in gone)
