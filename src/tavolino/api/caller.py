"""Who is calling, and by what address they know this server."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from starlette.types import Scope

from tavolino.api.config import HOST, PREFIX, Config, LanAddress, Networks
from tavolino.wording import negotiate

_HOST = re.compile(HOST)
_PREFIX = re.compile(PREFIX)
_DEFAULT_PORT = re.compile(r":(?:80|443)$")
_WITH_PORT = re.compile(r"([\d.]+):\d+|\[(.+)\](?::\d+)?")
_ONLY_HERE = re.compile(r"https?://((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?(/|$)")


class Caller(NamedTuple):
    address: str
    # What limits are counted against: the address, or for IPv6 the block that one home gets.
    rate_key: str
    prefix: str
    # What invitations begin with. It ends in a slash.
    base_url: str
    # The hosts, with their ports, at which this caller may have our pages open.
    hosts: tuple[str, ...]
    # To choose `base_url` from, for a caller who knows this server only as localhost.
    addresses: Sequence[LanAddress]
    behind_unknown_proxy: bool
    from_our_pages: bool
    token: str | None
    # The header `Tavolino-Player`, which of that player's keys is meant, and all cookies.
    player_token: str | None
    handle: str | None
    cookies: str
    # Whether the pages are on HTTPS.
    secure: bool
    language: str


def identify(scope: Scope, config: Config, addresses: Sequence[LanAddress] = ()) -> Caller:
    headers: dict[bytes, bytes] = dict(scope["headers"])

    def header(name: bytes) -> str:
        return headers.get(name, b"").decode("latin-1")

    address = scope["client"][0] if scope.get("client") else ""
    scheme, host, prefix = "http", header(b"host"), ""
    trusted = is_within(address, config.proxies)
    if trusted:
        address = _forwarded_address(scope, address, config.proxies)
        scheme = "https" if header(b"x-forwarded-proto") in ("https", "wss") else "http"
        host = header(b"x-forwarded-host") or host
        offered = header(b"x-forwarded-prefix").rstrip("/")
        prefix = offered if _PREFIX.fullmatch(offered) else ""
    own = f"{scheme}://{host.lower() if _HOST.fullmatch(host) else 'localhost'}"
    if config.public_origin:
        prefix = config.public_prefix
    invited = config.public_origin or own
    if config.public_origin or is_reachable(own):
        addresses = ()
    elif addresses:
        invited = addresses[0]["base_url"].rstrip("/")
    origin = header(b"origin")
    ours = not origin or _site(origin) in (_site(own), _site(config.public_origin or own))
    pages = [own] if is_reachable(own) or not config.public_origin else []
    hosts = {url.partition("://")[2]: None for url in (*pages, config.public_origin) if url}
    return Caller(
        address=address,
        rate_key=_rate_key(address),
        prefix=prefix,
        base_url=f"{invited}{prefix}/",
        hosts=tuple(hosts),
        addresses=addresses,
        behind_unknown_proxy=b"x-forwarded-for" in headers and not trusted,
        from_our_pages=ours,
        token=_bearer(header(b"authorization")),
        player_token=header(b"tavolino-player").strip() or None,
        handle=_handle(header(b"tavolino-handle").strip()),
        cookies=header(b"cookie"),
        secure=origin.startswith("https:") if origin else scheme == "https",
        language=language_of(scope["headers"]),
    )


def language_of(headers: Iterable[tuple[bytes, bytes]]) -> str:
    wishes = b",".join([value for name, value in headers if name == b"accept-language"])
    return negotiate(wishes.decode("latin-1"))


def is_reachable(url: str) -> bool:
    """Whether the address can mean this server to another device."""
    return _ONLY_HERE.match(url) is None


def is_within(address: str, networks: Networks) -> bool:
    parsed = _parse(address)
    return parsed is not None and any(parsed in network for network in networks)


def _forwarded_address(scope: Scope, peer: str, proxies: Networks) -> str:
    """The last hop that is not our own proxy. Anything before it is the caller's own claim."""
    hops = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    for hop in reversed(hops.decode("latin-1").split(",")):
        # Some load balancers add the port.
        ported = _WITH_PORT.fullmatch(hop.strip())
        address = (ported[1] or ported[2]) if ported else hop.strip()
        if _parse(address) is None:
            break
        peer = address
        if not is_within(peer, proxies):
            break
    return peer


def _site(origin: str) -> str:
    # The scheme is left out: behind a TLS proxy the browser says https where we see http.
    return _DEFAULT_PORT.sub("", origin.lower().partition("://")[2])


def _handle(named: str) -> str | None:
    return "" if named == "none" else named or None


def _bearer(authorization: str) -> str | None:
    """A malformed header is a wrong token, never a spectator."""
    kind, _, token = authorization.partition(" ")
    return (token.strip() if kind.lower() == "bearer" else authorization) if kind else None


@lru_cache(maxsize=4096)
def _parse(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return parsed.ipv4_mapped or parsed if isinstance(parsed, IPv6Address) else parsed


@lru_cache(maxsize=4096)
def _rate_key(address: str) -> str:
    parsed = _parse(address)
    if isinstance(parsed, IPv6Address):
        return str(ip_network((int(parsed), 64), strict=False))
    return str(parsed)
