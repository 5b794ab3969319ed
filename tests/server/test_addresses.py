from types import SimpleNamespace

import pytest

from tavolino.api.caller import identify, is_reachable
from tavolino.api.config import Config, read_networks, split_public_url
from tavolino.server import lan
from tests.support.tables import refused

FORWARDED = {
    "x_forwarded_for": "203.0.113.9, 198.51.100.7, 10.0.0.2",
    "x_forwarded_proto": "https",
    "x_forwarded_host": "example.org",
    "x_forwarded_prefix": "/games/",
}
PROXIED = Config(proxies=read_networks(["10.0.0.0/8, ::1"]))
ON_A_NETWORK = Config(
    find_addresses=lambda: [{"base_url": "http://192.168.1.5:8000/", "interface": "wlan0"}]
)


def visit(config, peer="127.0.0.1", **headers):
    headers = {"host": "localhost:8000", **headers}
    pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return identify({"client": (peer, 1), "headers": pairs}, config, config.find_addresses())


def test_forwarding_headers_count_only_from_a_trusted_proxy():
    for config, peer in [(Config(), "10.0.0.1"), (PROXIED, "192.0.2.1")]:
        assert visit(config, peer, **FORWARDED) == visit(config, peer)._replace(
            behind_unknown_proxy=True
        )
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


@pytest.mark.parametrize(
    ("hop", "address"),
    [
        ("198.51.100.7:50123", "198.51.100.7"),
        ("[2001:db8::1]:50123", "2001:db8::1"),
        ("[2001:db8::1]", "2001:db8::1"),
        ("2001:db8::1:80", "2001:db8::1:80"),
    ],
)
def test_a_forwarded_address_may_come_with_its_port(hop, address):
    assert visit(PROXIED, "10.0.0.1", x_forwarded_for=f"{hop}, 10.0.0.2:80").address == address


@pytest.fixture
def found(monkeypatch):
    """The interfaces that are offered on a machine with these ones."""

    def find(interfaces, release="6.1.0"):
        listed = {
            name: [SimpleNamespace(family=lan.socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        stats = dict.fromkeys(listed, SimpleNamespace(isup=True))
        monkeypatch.setattr(lan.psutil, "net_if_addrs", lambda: listed)
        monkeypatch.setattr(lan.psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(lan.platform, "release", lambda: release)
        return [each["interface"] for each in lan.lan_addresses(8000)]

    return find


def test_the_real_network_comes_first_and_the_others_are_still_offered(found):
    linux = {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "en1": "169.254.3.4"}
    assert found(linux | {"wlan0": "10.1.2.3"}) == ["wlan0", "vboxnet0"]
    windows = {"Ethernet 2": "192.168.56.1", "Ethernet": "192.168.7.9", "Wi-Fi": "192.168.178.20"}
    assert found(windows) == ["Wi-Fi", "Ethernet", "Ethernet 2"]
    assert found({"lo": "127.0.0.1"}) == []


def test_wsl_offers_no_address_unless_it_mirrors_the_network_of_windows(found):
    wsl = "5.15.153.1-microsoft-standard-WSL2"
    assert found({"eth0": "172.20.1.5"}, wsl) == []
    assert found({"lo": "10.255.255.254", "loopback0": "127.0.0.1", "eth1": "10.0.0.5"}, wsl) == [
        "eth1"
    ]
