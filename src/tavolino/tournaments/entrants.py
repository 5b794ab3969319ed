"""What pairing knows of each player: their points, and where they have sat."""

from collections.abc import Mapping
from typing import NamedTuple

from tavolino.tournaments import standings
from tavolino.tournaments.tournament import Draw, Tournament


class Entrant(NamedTuple):
    points: float = 0.0
    met: tuple[int, ...] = ()
    byes: int = 0
    # Whether they have won a game because no rival came.
    walkover: bool = False
    # Whether they were not in the last round: a latecomer, or someone who is back.
    late: bool = False
    # For each game for two: 1 if they moved first, and -1 if second.
    colours: tuple[int, ...] = ()
    # A fair share of first moves, less those that they have had.
    firsts_owed: float = 0.0
    # Their seats at the larger tables of a round, less a fair share.
    crowded: float = 0.0

    @property
    def needs(self) -> int:
        """The colour that they must have, to stay within two and avoid three running; or 0."""
        balance, run = sum(self.colours), sum(self.colours[-2:])
        if balance <= -2 or run == -2:
            return 1
        return -1 if balance >= 2 or run == 2 else 0


# By player's id.
Field = Mapping[int, Entrant]


def field_of(tournament: Tournament) -> Field:
    """Those who are in, once every table so far has its result."""
    field = {player.id: Entrant(late=bool(tournament.rounds)) for player in tournament.players}
    for each in tournament.rounds:
        field = {player: entrant._replace(late=True) for player, entrant in field.items()}
        draw = tuple(seating.players for seating in each.seatings)
        present = [*each.byes, *(player for table in draw for player in table)]
        field |= after({player: field[player] for player in present}, draw)
        for seating in each.seatings:
            came = [player for player in seating.players if player not in seating.forfeited]
            if len(came) == 1 and len(seating.players) == 2 and seating.correction is None:
                field[came[0]] = field[came[0]]._replace(walkover=True)
    tallies = standings.tally(tournament, {})
    return {
        player.id: field[player.id]._replace(points=tallies[player.id].points)
        for player in tournament.players
        if not player.out
    }


def after(field: Field, draw: Draw) -> Field:
    """The field once this round has been seated. Its results are not known."""
    smallest = min(map(len, draw))
    fair = sum(len(table) for table in draw if len(table) > smallest) / sum(map(len, draw))
    later = {}
    for table in draw:
        for seat, player in enumerate(table):
            was = field[player]
            later[player] = was._replace(
                met=(*was.met, *(other for other in table if other != player)),
                late=False,
                colours=(*was.colours, -1 if seat else 1) if len(table) == 2 else was.colours,
                firsts_owed=was.firsts_owed + 1 / len(table) - (seat == 0),
                crowded=was.crowded + (len(table) > smallest) - fair,
            )
    return {
        player: later.get(player) or was._replace(byes=was.byes + 1, late=False)
        for player, was in field.items()
    }
