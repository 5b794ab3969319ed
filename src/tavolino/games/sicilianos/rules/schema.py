"""Sicilianos' view and events. docs/reference/observations.md explains each field."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Phase = Literal[
    "first", "stack", "deal", "turn", "dice", "pick", "one", "take", "steal", "stolen",
    "join", "stake", "special", "add", "choose", "open", "over",
]  # fmt: skip
Status = Literal["down", "undecided", "counting", "bombed", "exploded", "defected", "void"]
Role = Literal["start", "join", "add"]
Deed = Literal["first", "rolled", "stayed_out", "shut_out", "stopped"]


class Roll(TypedDict):
    face: str
    colours: list[str]


class Deck(TypedDict):
    size: int
    businesses: int


class Business(TypedDict):
    colour: str
    kind: str | None


class SeatView(TypedDict):
    backs: dict[str, int]
    hand: dict[str, list[int]] | None
    dirty: list[int]
    clean: int
    businesses: list[Business]


class Search(TypedDict):
    colour: str
    cards: list[int] | None


class Theft(TypedDict):
    colour: str
    victim: int


class Opening(TypedDict):
    colour: str
    kinds: list[str] | None


class WarCard(TypedDict):
    value: int | None
    status: Status


class FamilyView(TypedDict):
    seat: int
    colour: str
    stake: int | None
    cards: list[WarCard]
    influence: int
    passed: bool
    ally: int | None
    supports: int | None


class WarView(TypedDict):
    starter: int
    round: int
    families: list[FamilyView]
    stayed_out: list[int]
    shut_out: list[int]
    winner: int | None


class View(TypedDict):
    phase: Phase
    player: int | None
    turn: int
    hand_limit: int
    turn_limit: int
    dice: Roll | None
    decks: dict[str, Deck]
    seats: list[SeatView]
    search: Search | None
    theft: Theft | None
    opening: Opening | None
    war: WarView | None


class Score(TypedDict):
    seat: int
    clean: int
    dirty: int
    variety: int
    majorities: list[str]
    bonus: int
    total: int


class Result(TypedDict):
    reason: Literal["godfather", "payday", "turn_limit"]
    winners: list[int]
    colour: NotRequired[str]
    scores: NotRequired[list[Score]]


class Card(TypedDict):
    colour: str
    value: int


class FlippedCard(TypedDict):
    seat: int
    colour: str
    value: int


class Influence(TypedDict):
    seat: int
    influence: int


class Did(TypedDict):
    type: Deed
    seat: int


class Stacked(TypedDict):
    type: Literal["stacked"]
    colour: str


class Turn(TypedDict):
    type: Literal["turn"]
    seat: int
    turn: int
    forced: bool


class Dice(TypedDict):
    type: Literal["dice"]
    seat: int
    face: str
    colours: list[str]


class Got(TypedDict):
    type: Literal["drew", "took"]
    seat: int
    colour: str
    value: int | None


class Nothing(TypedDict):
    type: Literal["nothing"]
    seat: int
    colours: list[str]
    reason: Literal["empty", "nobody"]


class Searched(TypedDict):
    type: Literal["searched"]
    seat: int
    colour: str
    cards: list[int] | None


class Robbing(TypedDict):
    type: Literal["robbing"]
    seat: int
    colour: str
    victim: int


class Stole(TypedDict):
    type: Literal["stole"]
    seat: int
    colour: str
    victim: int
    value: int | None


class Played(TypedDict):
    type: Literal["played"]
    seat: int
    colour: str
    role: Role
    value: int | None


class Stake(TypedDict):
    type: Literal["staked", "lost"]
    seat: int
    note: int


class Flipped(TypedDict):
    type: Literal["flipped"]
    round: int
    cards: list[FlippedCard]


class Kept(TypedDict):
    type: Literal["kept"]
    seat: int
    colour: str
    value: int
    forced: bool


class Bombed(TypedDict):
    type: Literal["bombed"]
    seat: int
    colour: str
    victim: int
    value: int
    bodyguard: bool


class Defected(TypedDict):
    type: Literal["defected"]
    seat: int
    colour: str
    to: int


class Cancelled(TypedDict):
    type: Literal["cancelled"]
    seats: list[int]
    influence: int


class Settled(TypedDict):
    type: Literal["settled"]
    winner: int | None
    ally: int | None
    colour: str | None
    influence: list[Influence]


class Buried(TypedDict):
    type: Literal["buried"]
    cards: list[Card]


class Chose(TypedDict):
    type: Literal["chose"]
    seat: int
    prize: Literal["money", "business"]


class Laundered(TypedDict):
    type: Literal["laundered"]
    seat: int
    amount: int
    clean: int


class SoldOut(TypedDict):
    type: Literal["sold_out"]
    seat: int
    colour: str


class Offered(TypedDict):
    type: Literal["offered"]
    seat: int
    colour: str
    kinds: list[str] | None


class Opened(TypedDict):
    type: Literal["opened"]
    seat: int
    colour: str
    kind: str | None


Event = (
    Did | Stacked | Turn | Dice | Got | Nothing | Searched | Robbing | Stole | Played | Stake
    | Flipped | Kept | Bombed | Defected | Cancelled | Settled | Buried | Chose | Laundered
    | SoldOut | Offered | Opened
)  # fmt: skip
