"""Who is in a tournament: joining, leaving, and the organiser's changes to a player."""

from dataclasses import replace

from tavolino.tables import holdings
from tavolino.tables.names import label_for
from tavolino.tables.refusals import Conflict, Forbidden, Unauthorized
from tavolino.tournaments.tournament import MOST_PLAYERS, Out, Player, Tournament


def join(
    tournament: Tournament,
    key: str,
    name: str,
    over: bool,
    program: bool = False,
    unique: bool = False,
) -> Tournament:
    """A latecomer is seated from the next round. Someone who left comes back to their results.

    A name that looks like another's gets a number, or with `unique` is refused."""
    if key == tournament.organiser:
        raise Conflict("token_taken")
    known = tournament.find(key)
    before = known or tournament.find_gone(key)
    if before and before.out == "removed":
        raise Forbidden("taken_out")
    if known:
        return tournament.with_player(replace(known, out=None))
    label = label_for(name, (player.name for player in tournament.players))
    if unique and label != name:
        raise Conflict("name_entered", {"name": name})
    if over:
        raise Conflict("tournament_over")
    if tournament.settings.locked:
        raise Forbidden("tournament_locked")
    if len(tournament.players) >= MOST_PLAYERS:
        raise Conflict("tournament_full", {"limit": MOST_PLAYERS})
    number = tournament.joined + 1
    return replace(
        tournament,
        players=(*tournament.players, Player(number, label, key, program=program)),
        joined=number,
        gone=tuple(each for each in tournament.gone if each.key != key),
    )


def leave(tournament: Tournament, key: str | None) -> Tournament:
    if key is None:
        raise Unauthorized("tournament_token_needed")
    if tournament.find_gone(key):
        return tournament
    player = tournament.viewer(key)
    if player is None:
        raise Forbidden("not_seated")
    return tournament if player.out else _take_out(tournament, player, "left")


def amend(
    tournament: Tournament,
    key: str | None,
    player_id: int,
    name: str | None = None,
    out: bool | None = None,
    ranked: bool | None = None,
) -> Tournament:
    """Rename a player, take them out or bring them back, or strike them from the ranks."""
    tournament.check_organiser(key)
    if out and any(each.id == player_id for each in tournament.gone):
        return tournament
    player = tournament.player(player_id)
    if name is not None:
        others = (each.name for each in tournament.players if each is not player)
        player = replace(player, name=label_for(name, others))
    if ranked is not None:
        player = replace(player, ranked=ranked)
    if out:
        return _take_out(tournament, player, "removed")
    return tournament.with_player(player if out is None else replace(player, out=None))


def rekey(tournament: Tournament, key: str | None, player_id: int, new_key: str) -> Tournament:
    """The old token stops working, so that nobody can look on with a seat's token unnoticed."""
    tournament.check_organiser(key)
    player = tournament.player(player_id)
    holder = tournament.find(new_key) or tournament.find_gone(new_key)
    if new_key == tournament.organiser or holder not in (None, player):
        raise Conflict("token_taken")
    if player.key == new_key:
        return tournament
    kept = holdings.rekeyed(tournament.holdings, player.key, new_key)
    return replace(tournament.with_player(replace(player, key=new_key)), holdings=kept)


def rekey_organiser(tournament: Tournament, new_key: str) -> Tournament:
    kept = tuple(each for each in tournament.holdings if each.key != tournament.organiser)
    return replace(tournament, organiser=new_key, holdings=kept)


def hold(tournament: Tournament, key: str, player: str | None) -> Tournament:
    """The key is this player's too. An organiser who tries a player's link stays the organiser."""
    people = {tournament.organiser, *(each.key for each in (*tournament.players, *tournament.gone))}
    if key not in people or tournament.organiser in holdings.keys_of(tournament.holdings, player):
        return tournament
    kept = tuple(each for each in tournament.holdings if each.key in people)
    return replace(tournament, holdings=holdings.with_player(kept, key, player))


def lend(tournament: Tournament, key: str | None, token: str) -> Tournament:
    if key is None:
        raise Unauthorized("tournament_token_needed")
    tournament.viewer(key)
    return replace(tournament, holdings=holdings.with_token(tournament.holdings, key, token))


def known_key(tournament: Tournament, token: str, player: str | None, another: bool) -> str:
    """Who is joining: whoever the token or the player already is here, or else the token."""
    key, own = (
        holdings.key_behind(tournament.holdings, token),
        holdings.keys_of(tournament.holdings, player),
    )
    return own[-1] if own and key == token and not another else key


def _take_out(tournament: Tournament, player: Player, out: Out) -> Tournament:
    """Someone who was never in a round leaves the list, and makes room for another."""
    for each in tournament.rounds:
        if player.id in each.byes or any(player.id in at.players for at in each.seatings):
            return tournament.with_player(replace(player, out=out))
    return replace(
        tournament,
        players=tuple(each for each in tournament.players if each.id != player.id),
        gone=(*tournament.gone, Player(player.id, "", player.key, out))[-MOST_PLAYERS:],
    )
