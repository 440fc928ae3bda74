from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.markup import form_data


def upload(browser, text):
    return browser.post("/import", {"file": SimpleUploadedFile("cards.csv", text.encode())})


def confirm(browser, preview, **changes):
    data = form_data(preview) | {"confirm": preview.context["reading"], **changes}
    return browser.post("/import", data)


def test_nothing_is_added_before_the_preview_is_confirmed(member, club):
    preview = upload(member, "Ana,Ben\n9,14\n")
    assert (preview.status_code, club.games.count()) == (200, 0)
    assert confirm(member, preview).url == "/games/"
    assert club.games.get().finished
    assert "in the club already" in upload(member, "Ana,Ben\n9,14\n").text


def test_a_changed_reading_is_previewed_before_it_counts(member, club, totals):
    again = confirm(member, upload(member, "Ana,Ben\n9,14\n"), game="husarengolf")
    assert (again.status_code, club.games.count()) == (200, 0)
    confirm(member, again, game="husarengolf")
    assert totals(club.games.get()) == {"Ana": 0, "Ben": 5}


def test_a_bad_file_changes_nothing(member, snapshot):
    before = snapshot()
    response = upload(member, "Ana,Ben\n9,14\n\nCy,Di\n9,99\n")
    assert (response.status_code, "Row 5, Di" in response.text, snapshot()) == (422, True, before)


def test_another_club_cannot_use_an_upload(member, neighbour):
    assert "no longer here" in confirm(neighbour, upload(member, "Ana,Ben\n9,14\n")).text
