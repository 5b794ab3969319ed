"""Web Push: encrypt a message for one browser (RFC 8291), sign it (VAPID), and hand it over.

This is the only code that calls another host. Its libraries are slow to import, so they load on
first use, in a thread.
"""

import asyncio
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING

from tavolino.core.errors import TavolinoError, quoted
from tavolino.runtime.rows import Receipt, Subscription
from tavolino.tables.refusals import Invalid

if TYPE_CHECKING:
    import aiohttp

# Those of Chrome and its relatives, Firefox, Safari and Edge.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)"
)
# Strict, so that no library can read another host in an address than we do.
_ORIGIN = r"https?://[a-z0-9.-]+(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[\w.~%:/?&=+,;!*-]*", re.ASCII)
_PATIENCE_SECONDS = 10
# So that a service which hangs holds only its own connections.
_CONNECTIONS_A_SERVICE = 20
_SIGNED_SECONDS = 12 * 3600


def read_services(texts: Iterable[str]) -> frozenset[str]:
    """The origins that `--push-service` adds."""
    origins = " ".join(texts).replace(",", " ").lower().split()
    for origin in origins:
        if not re.fullmatch(f"{_ORIGIN}/?", origin):
            raise TavolinoError("push_service", {"text": quoted(origin)})
    return frozenset(origin.rstrip("/") for origin in origins)


def origin_of(endpoint: str, added: frozenset[str]) -> str | None:
    """None unless it is an address of a service that may be called."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found and (found[1] in added or _KNOWN.fullmatch(found[1])) else None


class WebPush:
    """A runtime's `PushServices`."""

    def __init__(self, added: frozenset[str]) -> None:
        self._added = added
        self._session: aiohttp.ClientSession | None = None

    async def new_key(self) -> str:
        return await asyncio.to_thread(_new_key)

    async def public_key(self, key: str) -> str:
        return await asyncio.to_thread(_public_key, key)

    async def check(self, subscription: Subscription) -> None:
        if origin_of(subscription.endpoint, self._added) is None:
            raise Invalid("push_unknown")
        if await asyncio.to_thread(_encrypted, subscription, b"{}") is None:
            raise Invalid("push_keys")

    async def send(
        self, to: Subscription, key: str, message: bytes, topic: str, seconds: int
    ) -> Receipt:
        origin, body = (
            origin_of(to.endpoint, self._added),
            await asyncio.to_thread(_encrypted, to, message),
        )
        if origin is None or body is None:  # The operator has since taken that service off.
            return Receipt(410)
        signature = await asyncio.to_thread(_signed, key, origin, to.site)
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(seconds), "Topic": topic}
        return await self._post(to.endpoint, body, headers | signature)

    async def close(self) -> None:
        if self._session is not None:
            await self._session.close()

    async def _post(self, endpoint: str, body: bytes, headers: dict[str, str]) -> Receipt:
        import aiohttp
        import yarl

        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=_CONNECTIONS_A_SERVICE),
            timeout=aiohttp.ClientTimeout(total=_PATIENCE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        url = yarl.URL(endpoint, encoded=True)
        try:
            async with self._session.post(
                url, data=body, headers=headers, allow_redirects=False
            ) as answer:
                return Receipt(answer.status, _wait(answer.headers.get("Retry-After", "")))
        except (aiohttp.ClientError, TimeoutError):
            return Receipt(0)


def _wait(retry_after: str) -> float | None:
    """The header holds seconds or a date."""
    with suppress(ValueError):
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return None


def _new_key() -> str:
    from py_vapid import Vapid

    keys = Vapid()
    keys.generate_keys()
    return str(keys.private_pem().decode())


@cache
def _public_key(key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid, b64urlencode

    public = Vapid.from_pem(key.encode()).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def _signed(key: str, origin: str, site: str) -> dict[str, str]:
    from py_vapid import Vapid

    keys = Vapid(Vapid.from_pem(key.encode()).private_key, conf={"no-strict": True})
    claims = {"aud": origin, "sub": f"https://{site}", "exp": int(time.time()) + _SIGNED_SECONDS}
    return dict(keys.sign(claims))


def _encrypted(to: Subscription, message: bytes) -> bytes | None:
    """None if the subscription's keys are none."""
    from pywebpush import WebPusher, WebPushException

    try:
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        return bytes(WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(message)["body"])
    except (ValueError, WebPushException):
        return None
