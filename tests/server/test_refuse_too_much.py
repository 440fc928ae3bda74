"""Past each limit, a server that has little memory refuses at once and carries on."""

import io
import zipfile
from contextlib import ExitStack

import pytest

from scorer.web.limits import NEW_CLUBS, WRONG_LINKS, network_of
from tests.support.server import GOLFSCORE, Server
from tests.support.visitor import Visitor

CAPPED = ["sh", "-c", 'ulimit -d 400000 && ulimit -t 60 && exec "$@"', "sh", *GOLFSCORE]


@pytest.fixture(scope="module")
def server():
    with Server(command=CAPPED, GOLFSCORE_RATE_LIMIT="on") as server:
        yield server
        assert "Traceback" not in server.errors


@pytest.fixture(scope="module")
def ana(server):
    return Visitor(server).join()


def bomb():
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("content.xml", "w") as part,
    ):
        for _ in range(500):
            part.write(bytes(2**20))
    return file.getvalue()


@pytest.mark.parametrize("path", ["/games/new", "/import"])
def test_a_huge_request_is_refused_before_it_is_sent(ana, path):
    assert ana.request("POST", path, headers={"Content-Length": str(10**10)}).status == 413


def test_a_request_that_hides_its_length_is_cut_off(ana):
    assert ana.request("POST", "/games/new", iter([b"a" * 2**16] * 8)).status == 413


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (bomb, "Unpacked, this workbook is larger"),
        (lambda: b'{"a":' + b"[" * 10**7, "not laid out as"),
        (lambda: b'{"a":[' + b"{}," * 6 * 10**6 + b"{}]}", "not laid out as"),
        (lambda: b"1,2\n" * 5 * 10**6, "too many rows or columns"),
        (lambda: b",\n,\n" + b"," * 10**7, "too many rows or columns"),
    ],
)
def test_a_file_that_would_swamp_the_server(ana, content, cause):
    reply = ana.upload(content())
    if reply.status == 302:
        reply = ana.get(reply.headers["Location"])
    assert (reply.status, cause in reply.text) == (422, True)


def test_streams_from_one_address(ana):
    game = ana.start_game()
    with ExitStack() as stack:
        for _ in range(500):
            stack.enter_context(ana.listen(game))
        assert ana.get(f"{game}events").status == 429
        assert ana.post(f"{game}holes/1", hand=[1, 2]).status == 302


@pytest.mark.parametrize(
    ("rate", "path", "fields", "usual"),
    [(NEW_CLUBS, "/clubs/new", {"name": "More"}, 302), (WRONG_LINKS, "/join", {"code": "X"}, 422)],
)
def test_new_clubs_and_guessed_links(server, ana, rate, path, fields, usual):
    # Twice the limit, as a window of ten minutes may end meanwhile.
    statuses = []
    while 429 not in statuses[-1:] and len(statuses) <= 2 * rate.limit:
        statuses.append(Visitor(server).post(path, **fields).status)
    assert (statuses[: rate.limit], statuses[-1]) == ([usual] * rate.limit, 429)


def test_an_ipv6_household_counts_as_one():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1")
