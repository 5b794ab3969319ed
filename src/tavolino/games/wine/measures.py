"""What the lab counts in a finished game of Wine of Sicily."""

from tavolino.core.log import Event

TURNS = "Rounds"
OPENING = 0  # good play is random already, and one forced drink can decide so short a game
SECTIONS: dict[str, str] = {}
ENDINGS = {"safe": "Enough safe drinks", "last": "Last one living"}
MEASURES = {
    "poisoned_serves": ("share", "Goblets that are poisoned"),
    "peeks": ("share", "Holders who peek"),
    "forced_drinks": ("share", "Goblets that come back to the Sommelier"),
    "players_out": ("mean", "Players out a game"),
}


def count(events: list[Event], of_type: dict[str, list[Event]]) -> dict[str, tuple[int, int]]:
    drinks, peeks = of_type["drank"], len(of_type["peeked"])
    forced = sum(drink["forced"] for drink in drinks)
    return {
        "turns": (len(drinks), 1),
        "poisoned_serves": (sum(drink["goblet"] == "poisoned" for drink in drinks), len(drinks)),
        "peeks": (peeks, peeks + len(drinks) - forced),
        "forced_drinks": (forced, len(drinks)),
        "players_out": (len(of_type["out"]), 1),
    }
