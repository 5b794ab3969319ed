"""Find this machine's addresses on the local network, from its interfaces and without a packet."""

import platform
import socket
from ipaddress import IPv4Address

import psutil

from tavolino.api.config import LanAddress

# Containers, virtual machines and tunnels have addresses too, but no phone is on them.
_VIRTUAL = ("br-", "bridge", "docker", "lxc", "tailscale", "tap", "tun", "utun", "v", "wg", "zt")
_WIRELESS = ("wl", "wi-fi", "wifi")


def lan_addresses(port: int) -> list[LanAddress]:
    """Where phones may reach a server that listens on every interface, the likeliest first."""
    if is_behind_wsl():
        return []
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    interfaces = [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    return [
        {"base_url": f"http://{address}:{port}/", "interface": name}
        for name, address in _ranked(interfaces)
    ]


def is_behind_wsl() -> bool:
    """WSL 2 has a network of its own, unless it mirrors Windows's and so has a `loopback0`."""
    return "microsoft-standard" in platform.release() and "loopback0" not in psutil.net_if_addrs()


def _ranked(interfaces: list[tuple[str, str]]) -> list[tuple[str, str]]:
    def doubts(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), interface[1]
        return (
            name.startswith(_VIRTUAL),
            # This machine is that network's router: Windows calls VirtualBox's "Ethernet 2".
            address.endswith(".1"),
            not name.startswith(_WIRELESS),
            not address.startswith("192.168."),
            IPv4Address(address).is_global,
        )

    usable = [
        (name, address)
        for name, address in interfaces
        if not ((ip := IPv4Address(address)).is_loopback or ip.is_link_local or name == "lo")
    ]
    return sorted(usable, key=doubts)
