"""What a host decides about a server."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network

from typing_extensions import TypedDict

from tavolino.core.errors import TavolinoError
from tavolino.core.text import printable
from tavolino.runtime.limits import Limits

Networks = tuple[IPv4Network | IPv6Network, ...]

# Both end up in pages, so neither may hold anything that HTML or a header would act on.
HOST = r"(?:[A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?"
PREFIX = r"(?:/[A-Za-z0-9_~-][A-Za-z0-9._~-]{0,63}){0,8}"

_PUBLIC_URL = re.compile(f"((?i:https?)://{HOST})({PREFIX})/?")
_CONTACT_LENGTH = 200


class LanAddress(TypedDict):
    base_url: str
    interface: str


@dataclass(frozen=True, slots=True)
class Config:
    # The scheme and host, and the path, of `--public-url`; neither ends in a slash.
    public_origin: str | None = None
    public_prefix: str = ""
    # Where other devices on the network reach this server, if it listens there.
    find_addresses: Callable[[], list[LanAddress]] = list
    proxies: Networks = ()
    metrics_from: Networks = ()
    passphrase: str | None = field(default=None, repr=False)
    keep_days: float | None = None
    limits: Limits = field(default_factory=Limits)
    # Origins to which notifications may be sent, besides those of the browsers' own services.
    push_services: frozenset[str] = frozenset()
    contact: str | None = None


def split_public_url(url: str | None) -> tuple[str | None, str]:
    if not url:
        return None, ""
    match = _PUBLIC_URL.fullmatch(url.strip())
    if match is None:
        raise TavolinoError("public_url", {"url": url})
    return match[1].lower(), match[2]


def read_contact(text: str | None) -> str | None:
    line = " ".join((text or "").split())
    if len(line) > _CONTACT_LENGTH or line != printable(line):
        raise TavolinoError("contact", {"limit": _CONTACT_LENGTH})
    return line or None


def read_networks(texts: Iterable[str]) -> Networks:
    networks = []
    for text in " ".join(texts).replace(",", " ").split():
        try:
            networks.append(ip_network(text, strict=False))
        except ValueError:
            raise TavolinoError("network", {"text": text}) from None
    return tuple(networks)
