"""Every way of saying no, as a status and `{code, params, detail}`."""

import logging
from typing import Any, NamedTuple

import orjson
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tavolino.core.errors import TavolinoError
from tavolino.storage.rows import Unavailable
from tavolino.tables.document import names
from tavolino.tables.table import Table
from tavolino.wording import Words

log = logging.getLogger(__name__)

# Any other code is a value that the engine or a table cannot accept: 422.
STATUSES = {
    code: status
    for status, codes in {
        400: "bad_json too_deep",
        401: "token_needed wrong_token",
        403: "host_only not_seated wrong_passphrase wrong_origin hints_off chat_off"
        " private_metrics",
        404: "no_table no_code no_page",
        405: "wrong_method",
        408: "too_slow",
        409: "table_full seats_open already_started not_playing not_over unknown_prompt"
        " prompt_answered not_awaited stood_in not_away no_person remove_self person_dropped"
        " token_used",
        410: "table_damaged",
        413: "body_large",
        429: "too_fast too_many_tables too_many_guesses too_many_sockets chat_fast",
        431: "headers_large",
        500: "internal",
        503: "storage_unavailable server_busy worker_failed",
    }.items()
    for code in codes.split()
}

_RETRY_SECONDS = 1


class Refusal(NamedTuple):
    status: int
    body: dict[str, Any]

    def response(self) -> Response:
        headers = {}
        if self.status in (429, 503):
            headers["Retry-After"] = str(self.body["params"].get("seconds", _RETRY_SECONDS))
        if self.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return Response(orjson.dumps(self.body), self.status, headers, "application/json")


def refuse(error: Exception, table: Table | None = None, theme: str = "classic") -> Refusal:
    """Worded for the table, if there is one."""
    known = _recognise(error)
    if table is None:
        words = Words(known.game, theme)
    else:
        words = Words(table.setup.game, table.setup.settings.theme, names(table))
    detail = words.say(f"error.{known.code}", known.params)
    body = {"code": known.code, "params": known.params, "detail": detail}
    return Refusal(STATUSES.get(known.code, 422), body)


def _recognise(error: Exception) -> TavolinoError:
    if isinstance(error, TavolinoError):
        return error
    if isinstance(error, Unavailable):
        return TavolinoError("storage_unavailable")
    if isinstance(error, RequestValidationError | ValidationError):
        # The value itself is never repeated: it may be a token in the wrong place.
        first = error.errors()[0]
        path = [str(part)[:40] for part in first["loc"]]
        if isinstance(error, RequestValidationError):
            del path[0]  # It says only "body" or "query".
        field = ".".join(path) or "body"
        return TavolinoError("bad_request", {"field": field, "problem": first["msg"]})
    if isinstance(error, HTTPException):
        codes = {404: "no_page", 405: "wrong_method"}
        return TavolinoError(codes.get(error.status_code, "bad_json"), {})
    log.error("a request failed", exc_info=error)
    return TavolinoError("internal")
