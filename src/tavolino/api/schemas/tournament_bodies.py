"""What the tournament routes take, and those of their answers that are not a snapshot's."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from tavolino.api.schemas.requests import Body, CommonSettings, Join
from tavolino.tournaments.tournament import MOST_ROUNDS

Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
Minutes = Annotated[int, Field(ge=1, le=1_440)]


class NewTournament(Body):
    game: str = Field(examples=["wine", "sumo", "sicilianos"])
    name: str = Field(examples=["Friday club"])
    rounds: Rounds
    table_size: int = Field(ge=2, le=99, examples=[2])
    minutes: Minutes | None = None
    bye_points: float = Field(default=1, ge=0, le=1)
    options: dict[str, Any] | None = None
    settings: CommonSettings | None = None
    token: str | None = None
    passphrase: str | None = None


class Entry(Join):
    unique: bool = Field(default=False, description="Refuse a name that looks like another's.")


class NextRound(Body):
    round: int = Field(ge=1)


class Adjustment(Body):
    """Only the fields that are sent change."""

    paused: bool = False
    rounds: Rounds = 1
    minutes: Minutes | None = None
    settings: CommonSettings = CommonSettings()


class Correction(Body):
    table: str
    winners: Annotated[list[int], Field(max_length=99)] | None


class Amendment(Body):
    name: str | None = None
    out: bool | None = None
    ranked: bool | None = None


class Entered(BaseModel):
    token: str


class TournamentCreated(Entered):
    id: str
    code: str
    invite_url: str
