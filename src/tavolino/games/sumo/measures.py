"""What the lab counts in a finished game of Penny Sumo."""

from tavolino.core.log import Event

TURNS = "Turns"
OPENING = 2  # a whole turn: no chance varies this game, and a search always starts alike
SECTIONS: dict[str, str] = {}
ENDINGS = {"locked": "Locked coins", "knockouts": "Knock-outs", "turn_limit": "Turn limit"}
MEASURES = {
    "battles": ("mean", "Battles a game"),
    "knockouts": ("mean", "Knock-outs a game"),
    "bid": ("mean", "Stones a bid"),
    "attacker_wins": ("share", "Battles won by the attacker"),
    "tied_battles": ("share", "Battles that are tied"),
    "knockout_battles": ("share", "Battles that end in a knock-out"),
}


def count(events: list[Event], of_type: dict[str, list[Event]]) -> dict[str, tuple[int, int]]:
    battles = of_type["battle"]
    knockouts = sum(push["to"] is None for push in of_type["pushed"])
    fights = zip(of_type["attacked"], battles, strict=True)
    won = sum(attack["seat"] == battle["winner"] for attack, battle in fights)
    return {
        "turns": (len(of_type["turn"]) + 1, 1),
        "battles": (len(battles), 1),
        "knockouts": (knockouts, 1),
        "bid": (sum(sum(battle["bids"]) for battle in battles), 2 * len(battles)),
        "attacker_wins": (won, len(battles)),
        "tied_battles": (sum(battle["winner"] is None for battle in battles), len(battles)),
        "knockout_battles": (knockouts, len(battles)),
    }
