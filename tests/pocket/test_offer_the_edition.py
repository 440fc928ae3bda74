import pytest


@pytest.fixture
def packed(settings, tmp_path):
    settings.POCKET_DIR = tmp_path / "pocket"
    (settings.POCKET_DIR / "packs").mkdir(parents=True)
    (settings.POCKET_DIR / "edition.json").write_text('{"packs": []}')
    (settings.POCKET_DIR / "packs" / "app.pack").write_text("packed " * 100)
    (tmp_path / "secret-key").write_text("secret")


def test_it_is_offered_once_packed_and_only_where_a_browser_would_keep_it(member, request):
    def offers(**how):
        return "Take Golfscore with you" in member.get("/club/", **how).text

    assert not offers(secure=True)
    assert "golfscore pocket" in member.get(member.get("/pocket/").url, secure=True).text
    request.getfixturevalue("packed")
    assert (offers(secure=True), offers(HTTP_HOST="localhost:8000"), offers()) == (
        True,
        True,
        False,
    )
    assert "https://" in member.get("/club/pocket").text


def test_a_phone_is_told_the_clubs_that_it_may_score_in(packed, club, member, reader, stranger):
    told = [who.get("/pocket/edition.json").json()["home"] for who in (member, reader, stranger)]
    assert [home["clubs"] for home in told] == [[str(club.uid)], [], []]


def test_a_pack_is_sent_as_it_is_and_nothing_beside_the_edition_is(packed, stranger):
    pack = stranger.get("/pocket/packs/app.pack", headers={"Accept-Encoding": "gzip"})
    assert pack.getvalue() == b"packed " * 100
    assert stranger.get("/pocket/../secret-key").status_code == 400
    assert stranger.get("/pocket/packs/").status_code == 404
