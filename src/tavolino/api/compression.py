"""Public content, compressed once and revalidated by its ETag.

A table's document is never compressed: it holds a seat's secrets beside text that rivals type,
and its compressed length would let them test guesses.
"""

import gzip
import hashlib
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response


class Compressed(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str
    media_type: str

    def respond(self, request: Request) -> Response:
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.method != "POST" and self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self.plain, 200, headers, self.media_type)
        return Response(self.zipped, 200, {**headers, "Content-Encoding": "gzip"}, self.media_type)


def compress(content: bytes, media_type: str) -> Compressed:
    return tagged(content, gzip.compress(content, mtime=0), media_type)


def tagged(content: bytes, zipped: bytes, media_type: str) -> Compressed:
    etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return Compressed(content, zipped, etag, media_type)
