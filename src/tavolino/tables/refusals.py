"""The kinds of refusal. Each is raised with its code, so no code can be without a status."""

from typing import ClassVar

from tavolino.core.errors import TavolinoError


class Refusal(TavolinoError):
    status: ClassVar[int]


class Malformed(Refusal):
    """The request cannot be read at all."""

    status = 400


class Unauthorized(Refusal):
    """A token is missing, or holds nothing here."""

    status = 401


class Forbidden(Refusal):
    """This caller may not."""

    status = 403


class NotFound(Refusal):
    """There is no such thing."""

    status = 404


class WrongMethod(Refusal):
    """The address takes another method."""

    status = 405


class TooSlow(Refusal):
    """The request did not arrive in time."""

    status = 408


class Conflict(Refusal):
    """Not as the table stands now."""

    status = 409


class Gone(Refusal):
    """It is stored, but cannot be opened."""

    status = 410


class TooLarge(Refusal):
    """The body is past its limit."""

    status = 413


class Invalid(Refusal):
    """A value that cannot be accepted."""

    status = 422


class TooMany(Refusal):
    """The caller is past an allowance."""

    status = 429


class HeadersTooLarge(Refusal):
    """The headers are past their limit."""

    status = 431


class InternalError(Refusal):
    """The server's own fault."""

    status = 500


class Busy(Refusal):
    """A passing failure: the same request may succeed later."""

    status = 503
