"""Where phones can reach this machine."""

import os
from ipaddress import IPv4Address

import ifaddr

# The server leaves its address in this variable, which its workers inherit.
LISTENING_ON = "GOLFSCORE_LISTENING_ON"
WILDCARDS = ("0.0.0.0", "::", "")
# A Mac gives its virtual machines bridge100 and up. Linux's br0 is often the real network.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmenet", "vnic", "vbox"),
    *("tun", "utun", "wg", "tailscale"),
)


def lan_addresses() -> list[str]:
    """The IPv4 addresses that the server listens on, the likeliest home network first."""
    only = os.environ.get(LISTENING_ON, "")
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and only in (ip.ip, *WILDCARDS):
                address = IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    unusual = not ip.ip.startswith("192.168.")
                    found.append((virtual, not address.is_private, unusual, ip.ip))
    return list(dict.fromkeys(address for *_, address in sorted(found)))
