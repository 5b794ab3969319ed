"""What a search makes of one decision."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Appraisal:
    policy: dict[int, float]  # the mix to play
    values: dict[int, float]  # this seat's expected share of the win, for every legal action
    visits: dict[int, int]  # how many simulations stand behind each value
