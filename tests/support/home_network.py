"""Computers on a network of their own, in Linux's namespaces. Nothing on it reaches a real one.

``python -m tests.support.home_network NAME`` prints the addresses that answer for a name.
"""

import subprocess
import sys
from contextlib import ExitStack, suppress

import zeroconf

from tests.support.server import PATIENCE, ROOT

MISSING = "These tests need Linux, iproute2, and leave to make network namespaces."
_NEW_NETWORK = ["unshare", "--map-root-user", "--net"]


def is_possible():
    with suppress(OSError):
        return not subprocess.run([*_NEW_NETWORK, "ip", "link"], capture_output=True).returncode
    return False


class Computer:
    """It lasts as long as its one idle process, which ends with the tests at the latest."""

    def __init__(self, stack, command):
        idle = [*command, "sh", "-c", "echo; exec cat"]
        process = subprocess.Popen(idle, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        stack.enter_context(process).stdout.readline()
        self.pid = process.pid
        # What to put before a command, to run it here.
        self.enter = [
            "nsenter",
            f"--target={self.pid}",
            "--user",
            "--net",
            "--preserve-credentials",
        ]

    def run(self, *command):
        return subprocess.check_output(
            [*self.enter, *command], cwd=ROOT, text=True, timeout=PATIENCE
        )

    def ip(self, words):
        self.run("ip", *words.split())

    def take_address(self, address):
        self.ip("address flush dev eth0")
        self.ip(f"address add {address}/24 dev eth0")

    def resolve(self, name):
        return self.run(sys.executable, "-m", __name__, name).split()


class HomeNetwork(ExitStack):
    def __enter__(self):
        self._router = Computer(self, _NEW_NETWORK)
        self._router.ip("link add lan up type bridge mcast_snooping 0")
        return self

    def connect(self, address):
        computer = Computer(self, [*self._router.enter, "unshare", "--net"])
        cable = f"cable{computer.pid}"
        self._router.ip(f"link add {cable} type veth peer name eth0 netns {computer.pid}")
        self._router.ip(f"link set {cable} master lan up")
        computer.ip("link set lo up")
        computer.ip("link set eth0 up")
        computer.take_address(address)
        return computer


if __name__ == "__main__":
    with zeroconf.Zeroconf(ip_version=zeroconf.IPVersion.V4Only) as asker:
        question = zeroconf.AddressResolverIPv4(f"{sys.argv[1]}.")
        question.request(asker, timeout=2000)
        print(*question.parsed_addresses())
