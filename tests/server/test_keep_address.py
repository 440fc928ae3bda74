"""The router gives the laptop a new number, on a network that the tests make for themselves."""

import re
import shlex
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import FLAGS, PATIENCE_MS, find_chromium
from tests.server.conftest import require
from tests.support import home_network
from tests.support.scorekeeper import Scorekeeper
from tests.support.server import GOLFSCORE, Server, wait_for

OLD, NEW, NEXT_DOOR = "192.168.7.20", "192.168.7.21", "192.168.7.30"


@pytest.fixture
def network():
    require(home_network.is_possible(), home_network.MISSING)
    with home_network.HomeNetwork() as network:
        yield network


def server_on(computer, host="0.0.0.0", **variables):
    command = [*computer.enter, *GOLFSCORE]
    return Server("--host", host, command=command, **{"GOLFSCORE_NAME": ""} | variables)


def name_of(server):
    wait_for(lambda: "Ctrl-C" in server.errors)
    return re.findall(r"http://([\w-]+\.local):", server.errors)[-1]


@pytest.fixture
def browse(tmp_path):
    """Open a phone's browser, whose profile lasts. It is told what the name stands for."""

    @contextmanager
    def browse(phone, name, address):
        program = tmp_path / "chromium"
        command = shlex.join([*phone.enter, str(find_chromium(playwright))])
        program.write_text(f'#!/bin/sh\nexec {command} "$@"')
        program.chmod(0o700)
        with playwright.chromium.launch_persistent_context(
            tmp_path / str(phone.pid),
            executable_path=program,
            args=[*FLAGS, f"--host-resolver-rules=MAP {name} {address}"],
            viewport={"width": 390, "height": 844},
            has_touch=True,
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            yield context.new_page()

    with sync_playwright() as playwright:
        yield browse


def test_a_phone_keeps_its_club_and_its_waiting_hole_over_a_change_of_address(network, browse):
    laptop, phone, old_phone = map(network.connect, [OLD, "192.168.7.5", "192.168.7.6"])
    with server_on(laptop) as server:
        name, by_number = name_of(server), f"http://{OLD}:{server.port}"
        by_name = f"http://{name}:{server.port}"
        assert by_number + server.join_path in server.output
        wait_for(lambda: phone.resolve(name) == [OLD])

        with browse(old_phone, name, "~NOTFOUND") as page:
            with page.expect_event("requestfailed"):
                page.goto(by_number + server.join_path)
            page.goto(f"{by_number}/games/new")
            for seat, player in enumerate(["Ana", "Ben"]):
                page.locator("[name=player]").nth(seat).fill(player)
            keeper = Scorekeeper(page)
            keeper.follow("Start the game")
            keeper.enter("Total 2 5 9")
            game = page.url.removeprefix(by_number)
            assert game.startswith("/games/")

        with browse(phone, name, OLD) as page:
            page.goto(f"{by_number}/healthz")
            page.evaluate("localStorage.setItem('luggage', '[1]')")
            page.goto(by_number + server.join_path)
            expect(page).to_have_url(f"{by_name}/")
            assert page.evaluate("localStorage.luggage") == "[1]"
            page.goto(by_name + game)
            laptop.take_address(NEW)
            Scorekeeper(page).pencil("Total 2 0 8")

        wait_for(lambda: phone.resolve(name) == [NEW])
        with browse(phone, name, NEW) as page:
            page.goto(by_name + game)
            keeper = Scorekeeper(page)
            expect(keeper.rows).to_have_count(2)
            assert keeper.stored() == [[25, 9], [20, 8]]


def test_two_servers_have_a_name_each_and_a_restored_one_gets_its_own_once_free(network, tmp_path):
    laptop, next_door, phone = map(network.connect, [OLD, NEXT_DOOR, "192.168.7.5"])
    with server_on(laptop, GOLFSCORE_NAME="golf") as ours, server_on(next_door) as theirs:
        name = name_of(theirs)
        wait_for(lambda: phone.resolve(name) == [NEXT_DOOR])
        assert (name_of(ours), phone.resolve("golf.local")) == ("golf.local", [OLD])

        theirs.run("backup", tmp_path / "backup")
        ours.stop()
        (ours.data / "name").write_text("from-an-earlier-start")
        ours.run("restore", tmp_path / "backup")
        ours.environment["GOLFSCORE_NAME"] = ""
        ours.start()
        wait_for(lambda: f"{name} for now. Another Golfscore has it" in ours.errors)
        assert phone.resolve(name) == [NEXT_DOOR]

        theirs.stop()
        ours.stop()
        ours.start()
        wait_for(lambda: phone.resolve(name) == [OLD])


@pytest.mark.parametrize(
    ("host", "variables"),
    [
        ("127.0.0.1", {"GOLFSCORE_NAME": "golf"}),
        ("0.0.0.0", {"GOLFSCORE_NAME": "golf", "GOLFSCORE_URL": "https://golf.example.org"}),
        ("0.0.0.0", {"GOLFSCORE_NAME": "off"}),
    ],
)
def test_a_server_that_is_not_for_the_home_network_announces_nothing(network, host, variables):
    laptop, phone = map(network.connect, [OLD, "192.168.7.5"])
    with server_on(laptop, host, **variables) as server:
        assert phone.resolve("golf.local") == []
        assert laptop.run("ss", "--udp", "--all", "--no-header") == ""
        assert ".local" not in server.errors
