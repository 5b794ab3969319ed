"""Every way of saying no, as a status and `{code, params, detail}`."""

import logging
from typing import Any, NamedTuple

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tavolino.core.errors import IllegalAction, OptionError, RecordError
from tavolino.runtime.rows import Unavailable
from tavolino.tables.document import names
from tavolino.tables.refusals import (
    Busy,
    Conflict,
    Forbidden,
    Gone,
    HeadersTooLarge,
    InternalError,
    Invalid,
    Malformed,
    NotFound,
    Refusal,
    TooLarge,
    TooMany,
    TooSlow,
    Unauthorized,
    WrongMethod,
)
from tavolino.tables.table import Table
from tavolino.wording import ENGLISH, Words

log = logging.getLogger(__name__)

STATUSES: dict[type[Refusal], int] = {
    Malformed: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    WrongMethod: 405,
    TooSlow: 408,
    Conflict: 409,
    Gone: 410,
    TooLarge: 413,
    Invalid: 422,
    TooMany: 429,
    HeadersTooLarge: 431,
    InternalError: 500,
    Busy: 503,
}

_RETRY_SECONDS = 1


class Reply(NamedTuple):
    status: int
    body: dict[str, Any]

    def response(self) -> Response:
        headers = {"Vary": "Accept-Language"}
        if self.status in (429, 503):
            headers["Retry-After"] = str(self.body["params"].get("seconds", _RETRY_SECONDS))
        if self.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        if self.body["code"] == "bad_handshake":
            headers["Sec-WebSocket-Version"] = "13"
        return Response(to_json(self.body), self.status, headers, "application/json")


def refuse(
    error: Exception, table: Table | None = None, theme: str = "classic", language: str = ENGLISH
) -> Reply:
    """Worded for the table, if there is one. The error loses its traceback."""
    known = _recognise(error)
    _release(error)
    if table is None:
        words = Words(known.game, theme, (), language)
    else:
        words = Words(table.room.game, table.room.settings.theme, names(table), language)
    detail = words.say(f"error.{known.code}", known.params)
    body = {"code": known.code, "params": known.params, "detail": detail}
    return Reply(STATUSES[type(known)], body)


def _release(error: BaseException | None) -> None:
    """A traceback's frames hold the request's body, and often the error itself. Such a cycle would
    stay until the next collection, which counts objects and not their size."""
    if isinstance(error, RequestValidationError | ValidationError):
        for problem in error.errors():
            if isinstance(cause := problem.get("ctx", {}).get("error"), Exception):
                _release(cause)
    while error is not None:
        error.__traceback__ = error.__cause__ = None
        error.__context__, error = None, error.__context__


def _recognise(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, OptionError | IllegalAction | RecordError):
        return Invalid(error.code, error.params, error.game)
    if isinstance(error, Unavailable):
        return Busy("storage_unavailable")
    if isinstance(error, RequestValidationError | ValidationError):
        # The value itself is never repeated: it may be a token in the wrong place.
        first = error.errors()[0]
        path = [str(part)[:40] for part in first["loc"]]
        if isinstance(error, RequestValidationError):
            del path[0]  # It says only "body" or "query".
        field = ".".join(path) or "body"
        return Invalid("bad_request", {"field": field, "problem": first["msg"]})
    if isinstance(error, HTTPException):
        known = {404: NotFound("no_page"), 405: WrongMethod("wrong_method")}
        return known.get(error.status_code, Malformed("bad_json"))
    log.error("a request failed", exc_info=error)
    return InternalError("internal")
