"""What the lab counts in a finished game of Sicilianos."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from tavolino.core.log import Event
from tavolino.core.standings import leaders
from tavolino.games.sicilianos.rules.cards import ALLY_INFLUENCE, BOMB, COLOURS

TURNS = "Turns"
OPENING = 0  # the shuffle varies every game
SECTIONS = {
    "dealt": "By colour: win share of a seat that drew it at the start",
    "won": "By colour: wars won, of those that it fought",
    "godfather": "By colour: share of the Godfathers",
}
ENDINGS = {"godfather": "Godfather", "payday": "Payday", "turn_limit": "Turn limit"}
MEASURES = {
    "wars": ("mean", "Wars a game"),
    "businesses": ("mean", "Businesses opened a game"),
    "bonus_swings": ("share", "Games in which bonuses change the winner"),
    "war_families": ("mean", "Families a war"),
    "war_cards": ("mean", "Cards a war"),
    "lone_wars": ("share", "Wars that nobody joins"),
    "starter_wins": ("share", "Joined wars won by their starter"),
    "unwon_wars": ("share", "Wars that nobody wins"),
    "bomb_wars": ("share", "Wars in which a Bomb is thrown"),
    "bomb_swings": ("share", "Of those, Bombs change the winner"),
    "turncoat_wars": ("share", "Wars in which a Turncoat defects"),
    "turncoat_swings": ("share", "Of those, Turncoats change the winner"),
    "turncoat_wins": ("share", "Defectors on the winning side"),
    **{f"{key}.{colour}": ("share", colour.title()) for key in SECTIONS for colour in COLOURS},
}
_WHOLE_WIN = 60  # so that up to six winners split it in whole parts


@dataclass
class _War:
    cards: dict[int, list[int]] = field(default_factory=dict)  # by seat, the starter first
    bombs: list[Event] = field(default_factory=list)
    supports: dict[int, int] = field(default_factory=dict)
    winner: int | None = None
    ally: int | None = None

    def recount(self, bombs: bool, turncoats: bool) -> int | None:
        """Who wins with the same cards, if Bombs or Turncoats only count their face value."""
        influence = {seat: sum(values) for seat, values in self.cards.items()}
        for bomb in self.bombs if bombs else []:
            influence[bomb["seat"]] -= BOMB
            influence[bomb["victim"]] -= bomb["value"]
        if turncoats:
            for supported in self.supports.values():
                influence[supported] += ALLY_INFLUENCE
            influence = {
                seat: sums for seat, sums in influence.items() if seat not in self.supports
            }
        sums = list(influence.values())
        left = {total: seat for seat, total in influence.items() if sums.count(total) == 1}
        return left[max(left)] if max(left, default=0) > 0 else None


def wars_of(events: list[Event]) -> Iterator[_War]:
    war = _War()
    for event in events:
        match event["type"]:
            case "flipped":
                for card in event["cards"]:
                    war.cards.setdefault(card["seat"], []).append(card["value"])
            case "bombed":
                war.bombs.append(event)
            case "defected":
                war.supports[event["seat"]] = event["to"]
            case "settled":
                war.winner, war.ally = event["winner"], event["ally"]
                yield war
                war = _War()


def count(events: list[Event], of_type: dict[str, list[Event]]) -> dict[str, tuple[int, int]]:
    wars = list(wars_of(events))
    joined = [war for war in wars if len(war.cards) > 1]
    bombed = [war for war in wars if war.bombs]
    betrayed = [war for war in wars if war.supports]
    bomb_swings = sum(war.recount(bombs=False, turncoats=True) != war.winner for war in bombed)
    swings = sum(war.recount(bombs=True, turncoats=False) != war.winner for war in betrayed)
    return {
        "turns": (len(of_type["turn"]), 1),
        "wars": (len(wars), 1),
        "businesses": (len(of_type["opened"]), 1),
        "bonus_swings": (int(_bonuses_decided(of_type["ended"][0])), 1),
        "war_families": (sum(len(war.cards) for war in wars), len(wars)),
        "war_cards": (sum(len(burial["cards"]) for burial in of_type["buried"]), len(wars)),
        "lone_wars": (len(wars) - len(joined), len(wars)),
        "starter_wins": (sum(war.winner == next(iter(war.cards)) for war in joined), len(joined)),
        "unwon_wars": (sum(war.winner is None for war in wars), len(wars)),
        "bomb_wars": (len(bombed), len(wars)),
        "bomb_swings": (bomb_swings, len(bombed)),
        "turncoat_wars": (len(betrayed), len(wars)),
        "turncoat_swings": (swings, len(betrayed)),
        "turncoat_wins": (sum(war.ally is not None for war in wars), len(of_type["defected"])),
        **_by_colour(events, of_type),
    }


def _bonuses_decided(ending: Event) -> bool:
    money = [float(score["total"] - score["bonus"]) for score in ending.get("scores", [])]
    return bool(money) and leaders([*money]) != ending["winners"]


def _by_colour(events: list[Event], of_type: dict[str, list[Event]]) -> dict[str, tuple[int, int]]:
    ending = of_type["ended"][0]
    set_up = takewhile(lambda event: event["type"] != "turn", events)
    draws = [event for event in set_up if event["type"] == "drew"]
    fought = [event["colour"] for event in of_type["played"] if event["role"] != "add"]
    won = [event["colour"] for event in of_type["settled"]]
    # A Godfather is made by the business that has just been opened.
    crowned = [of_type["opened"][-1]["colour"]] if ending["reason"] == "godfather" else []
    counts = {}
    for colour in COLOURS:
        wins = [draw["seat"] in ending["winners"] for draw in draws if draw["colour"] == colour]
        parts = sum(wins) * _WHOLE_WIN // len(ending["winners"])
        counts[f"dealt.{colour}"] = parts, len(wins) * _WHOLE_WIN
        counts[f"won.{colour}"] = won.count(colour), fought.count(colour)
        counts[f"godfather.{colour}"] = crowned.count(colour), len(crowned)
    return counts
