"""Where phones can reach this machine."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. Nothing is contacted."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    unusual = not ip.ip.startswith("192.168.")
                    found.append((virtual, not address.is_private, unusual, ip.ip))
    return list(dict.fromkeys(address for *_, address in sorted(found)))
