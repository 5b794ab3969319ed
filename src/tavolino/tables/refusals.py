"""The kinds of refusal. Each is raised with a code, which names its sentence."""

from tavolino.core.errors import TavolinoError


class Refusal(TavolinoError):
    """Something asked for that is not done. `api.refusals` gives each kind its status."""


class Malformed(Refusal):
    """The request cannot be read at all."""


class Unauthorized(Refusal):
    """A token is missing, or holds nothing here."""


class Forbidden(Refusal):
    """This caller may not."""


class NotFound(Refusal):
    """There is no such thing."""


class WrongMethod(Refusal):
    """The address takes another method."""


class TooSlow(Refusal):
    """The request did not arrive in time."""


class Conflict(Refusal):
    """Not as the table stands now."""


class Gone(Refusal):
    """It is stored, but cannot be opened."""


class TooLarge(Refusal):
    """The body is past its limit."""


class Invalid(Refusal):
    """A value that cannot be accepted."""


class TooMany(Refusal):
    """The caller is past an allowance."""


class HeadersTooLarge(Refusal):
    """The headers are past their limit."""


class InternalError(Refusal):
    """The server's own fault."""


class Busy(Refusal):
    """A passing failure: the same request may succeed later."""
