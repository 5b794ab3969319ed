import pytest

from tavolino.server.config import Config, read_networks, split_public_url
from tavolino.server.lan import likeliest
from tavolino.server.visitor import identify, is_reachable
from tests.tables.sitting import refused

FORWARDED = {
    "x_forwarded_for": "203.0.113.9, 198.51.100.7, 10.0.0.2",
    "x_forwarded_proto": "https",
    "x_forwarded_host": "example.org",
    "x_forwarded_prefix": "/games/",
}
PROXIED = Config(proxies=read_networks(["10.0.0.0/8, ::1"]))
ON_A_NETWORK = Config(lan_origin="http://192.168.1.5:8000")


def visit(config, peer="127.0.0.1", **headers):
    headers = {"host": "localhost:8000", **headers}
    pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return identify({"client": (peer, 1), "headers": pairs}, config)


def test_forwarding_headers_count_only_from_a_trusted_proxy():
    for config, peer in [(Config(), "10.0.0.1"), (PROXIED, "192.0.2.1")]:
        assert visit(config, peer, **FORWARDED) == visit(config, peer)
    visitor = visit(PROXIED, "::ffff:10.0.0.1", **FORWARDED)
    assert (visitor.address, visitor.base_url) == ("198.51.100.7", "https://example.org/games/")


def test_a_header_cannot_put_markup_in_a_page_or_an_invitation():
    odd = {"x_forwarded_host": '"><b>', "x_forwarded_prefix": '/"><b>', "x_forwarded_for": "<b>"}
    visitor = visit(PROXIED, "10.0.0.1", **odd)
    assert (visitor.address, visitor.base_url) == ("10.0.0.1", "http://localhost/")


def test_one_ipv6_home_counts_as_one_address():
    peers = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]
    assert len({visit(Config(), peer).rate_key for peer in peers}) == 2


@pytest.mark.parametrize(
    ("config", "host", "base", "reachable"),
    [
        (Config(), "localhost:8000", "http://localhost:8000/", False),
        (Config(), "[::1]:8000", "http://[::1]:8000/", False),
        (ON_A_NETWORK, "127.0.0.1:8000", "http://192.168.1.5:8000/", True),
        (ON_A_NETWORK, "Laptop.local:8000", "http://laptop.local:8000/", True),
        (Config("https://example.org", "/g"), "10.0.0.4", "https://example.org/g/", True),
    ],
)
def test_an_invitation_holds_an_address_that_a_phone_can_use(config, host, base, reachable):
    assert (visit(config, host=host).base_url, is_reachable(base)) == (base, reachable)


def test_the_public_address_is_our_own_origin_whatever_host_the_proxy_sends():
    config = Config(*split_public_url("HTTPS://Example.org:443/games"))
    assert visit(config, origin="https://example.org").from_our_pages
    assert not visit(config, origin="https://example.org.elsewhere.example").from_our_pages


@pytest.mark.parametrize("url", ["example.org", "ftp://a", "https://a/?b", "https://a/../b"])
def test_a_bad_public_url_is_refused(url):
    with refused("public_url"):
        split_public_url(url)


def test_the_wifi_address_is_preferred_to_a_containers_or_a_tunnels():
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("vboxnet0", "192.168.56.1")]
    assert likeliest([*others, ("en1", "169.254.3.4"), ("wlan0", "10.1.2.3")]) == "10.1.2.3"
    assert likeliest(others[:1]) is None
