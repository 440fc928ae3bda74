import pytest
from ifaddr import IP, Adapter

from scorer.web import network

A_MAC = {"lo0": "127.0.0.1", "bridge100": "192.168.64.1", "en0": "10.0.1.7"}


@pytest.mark.parametrize(
    ("listening_on", "addresses"),
    [("0.0.0.0", ["10.0.1.7", "192.168.64.1"]), ("10.0.1.7", ["10.0.1.7"]), ("127.0.0.1", [])],
)
def test_the_wi_fi_comes_first_and_only_where_the_server_listens(
    monkeypatch, listening_on, addresses
):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in A_MAC.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv(network.LISTENING_ON, listening_on)
    assert network.lan_addresses() == addresses
