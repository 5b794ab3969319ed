"""What a client sends on the socket."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tavolino.api.schemas.requests import Count

# What a JavaScript number holds exactly, so that an id comes back as it was sent.
MessageId = Annotated[int, Field(ge=-(2**53), le=2**53)]


class Hello(BaseModel):
    """The first message. Unknown fields are ignored, since a later protocol may add some."""

    model_config = ConfigDict(strict=True)

    token: str | None = None
    # Without a token: a player's, unless the handshake had one, and which of their seats is meant.
    player: str | None = None
    handle: str | None = None
    since: Count | None = None
    heartbeat: bool = False
    protocol: int | None = None
    # In place of Accept-Language, which a page cannot set on a socket.
    language: str | None = None


class Numbered(BaseModel):
    """As much of a later message as it takes to answer it."""

    model_config = ConfigDict(strict=True)

    id: MessageId


class Action(Numbered):
    model_config = ConfigDict(extra="forbid")

    prompt: str
    action: str
