"""One choice of proxy for a server's routes and its socket. Each library would make its own."""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from tavolino.core.errors import TavolinoError


def proxy_for(server: str) -> str | None:
    """The system's proxy for the server's scheme, unless `no_proxy` names the server."""
    parts = urlsplit(server)
    proxy = getproxies().get(parts.scheme)
    if proxy is None or proxy_bypass(parts.netloc):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not _is_http(proxy):
        raise unusable_proxy(server)
    return proxy


def unusable_proxy(server: str) -> TavolinoError:
    """It never quotes the proxy's address, which may hold a password."""
    parts = urlsplit(server)
    params = {"variable": f"{parts.scheme}_proxy", "host": parts.hostname}
    return TavolinoError("proxy_unusable", params)


def _is_http(proxy: str) -> bool:
    try:
        parts = urlsplit(proxy)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
