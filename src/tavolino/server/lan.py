"""Find this machine's address on the local network, from its interfaces and without a packet."""

import socket
from ipaddress import IPv4Address

import psutil

# Containers, virtual machines and tunnels have addresses too, but no phone is on them.
_VIRTUAL = ("br-", "bridge", "docker", "lxc", "tailscale", "tap", "tun", "utun", "v", "wg", "zt")


def lan_address() -> str | None:
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return likeliest(
        [
            (name, address.address)
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if name in up and address.family == socket.AF_INET
        ]
    )


def likeliest(interfaces: list[tuple[str, str]]) -> str | None:
    """A real interface before a virtual one; then a home router's range, then any private one."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), not text.startswith("192.168."), ip.is_global, text)
        for name, text in interfaces
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None
