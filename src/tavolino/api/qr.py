"""Links as QR codes, at whichever of this machine's addresses the caller chooses."""

import io
from functools import lru_cache
from urllib.parse import quote

from fastapi import Response

from tavolino.api.caller import Caller
from tavolino.api.request import ApiRequest, answer
from tavolino.tables.refusals import NotFound


def reached_at(request: ApiRequest, base_url: str) -> Caller:
    """The caller, with another of this machine's addresses for invitations if one is chosen."""
    caller = request.caller
    if base_url not in ("", caller.base_url, *(each["base_url"] for each in caller.addresses)):
        raise NotFound("no_address")
    return caller._replace(base_url=base_url or caller.base_url)


def response(url: str) -> Response:
    return Response(_remembered(url), media_type="image/svg+xml")


def private_link(url: str, name: str, token: str) -> Response:
    """The token goes after the `#`, which browsers do not send."""
    link = f"{url}#{name}={quote(token, safe='')}"
    return answer({"token": token, "url": link, "qr": draw(link).decode()})


def draw(url: str) -> bytes:
    import segno  # Here, since it is slow to import and a phone seldom needs it.

    # Always dark on white: many cameras cannot read an inverted code.
    drawing = io.BytesIO()
    code = segno.make_qr(url, error="m")
    code.save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False, title=url)
    return drawing.getvalue()


_remembered = lru_cache(maxsize=256)(draw)
