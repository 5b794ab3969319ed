"""What the lab counts in a game that names nothing of its own."""

from typing import get_args, get_type_hints

from tavolino.core.log import Event


class GeneralMeasures:
    TURNS = "Events"
    OPENING = 0

    def __init__(self, result: type) -> None:
        """`result` is the type of the game's result, whose `reason` lists its endings."""
        reasons = get_args(get_type_hints(result)["reason"])
        self.ENDINGS = {reason: reason.replace("_", " ").capitalize() for reason in reasons}
        self.SECTIONS: dict[str, str] = {}
        self.MEASURES: dict[str, tuple[str, str]] = {}

    def count(
        self, events: list[Event], of_type: dict[str, list[Event]]
    ) -> dict[str, tuple[int, int]]:
        return {"turns": (len(events), 1)}
