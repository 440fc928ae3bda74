"""Where phones can reach this machine."""

import os
from ipaddress import IPv4Address

import ifaddr

# The server leaves its address and its name in these variables, which its workers inherit.
LISTENING_ON = "GOLFSCORE_LISTENING_ON"
ANNOUNCED_AS = "GOLFSCORE_ANNOUNCED_AS"
WILDCARDS = ("0.0.0.0", "::", "")
# A Mac gives its virtual machines bridge100 and up. Linux's br0 is often the real network.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmenet", "vnic", "vbox"),
    *("tun", "utun", "wg", "tailscale"),
)


def lasting_name() -> str:
    """Such as golfscore-3f9a.local, or empty. Not every phone can reach it."""
    return os.environ.get(ANNOUNCED_AS, "")


def lan_addresses() -> list[str]:
    """The IPv4 addresses that the server listens on, the likeliest home network first."""

    def doubts(address: str) -> tuple[bool, bool, bool, str]:
        usual = address.startswith("192.168.")
        return found[address], not IPv4Address(address).is_private, not usual, address

    found = _addresses()
    return sorted(found, key=doubts)


def home_addresses() -> list[str]:
    """Those of them that are neither on the open internet nor a tunnel's or virtual machine's."""
    real = (address for address, virtual in _addresses().items() if not virtual)
    return sorted(address for address in real if IPv4Address(address).is_private)


def _addresses() -> dict[str, bool]:
    """Each with whether its adapter is virtual."""
    only = os.environ.get(LISTENING_ON, "")
    found = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and only in (ip.ip, *WILDCARDS):
                address = IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    found[ip.ip] = name.startswith(_VIRTUAL) or "virtual" in name
    return found
