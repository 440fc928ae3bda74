import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scorer.models import Role
from scorer.services.links import club_link
from scorer.services.uploads import MAX_WAITING
from scorer.transfer import forms
from scorer.transfer.preview import QUESTIONS
from tests.support.markup import elements, form_data
from tests.transfer.importing import history, results

SHEET = "Hole,Ana,Ben\n1,9,14\n2,3,7\n3,12,5\n"
TWO_GAMES = f"{SHEET}\nHole,Cy,Di\n1,4,6\n2,8,5\n"


class Page:
    """The preview in a browser without JavaScript."""

    def __init__(self, browser, content=None, **fields):
        if content:
            content = content.encode() if isinstance(content, str) else content
            fields["file"] = SimpleUploadedFile("cards.csv", content)
        self.browser, self.url = browser, "/import"
        self.send(fields)

    def send(self, fields):
        self.response = self.browser.post(self.url, fields, follow=True)
        self.url, self.text = self.response.wsgi_request.get_full_path(), self.response.text
        return self

    def answer(self, answers):
        return self.send(form_data(self.response) | answers)

    def confirm(self, answers=None):
        [button] = [tag for _, tag in elements(self.response) if tag.get("name") == "confirm"]
        return self.answer({"confirm": button["value"], **(answers or {})})

    @property
    def preview(self):
        return self.response.context["preview"]

    @property
    def keys(self):
        return [game.read.key for game in self.preview.games]


def test_nothing_is_added_before_the_preview_is_confirmed(member, club):
    page = Page(member, SHEET + "Total,24,26\nWhat a night\n")
    marks = [[cell.mark for cell in cells if cell.text] for _row, cells in page.preview.marked.rows]
    assert [row[-1] for row in marks[:5]] == ["player", "hole", "hole", "hole", "total"]
    assert results(club) == []
    assert "1 new game." in page.confirm().text
    assert results(club) == [{"Ana": 24, "Ben": 26}]
    assert "1 game is in the club already" in Page(member, SHEET).text


def test_pasted_text(member, club):
    Page(member, text="Zoë: 7 -4 8\r\nBen: 12 30 0").confirm()
    assert results(club) == [{"Zoë": 11, "Ben": 42}]


def test_a_changed_reading_is_previewed_before_it_counts(member, club):
    page = Page(member, "Hole,Ana,Ben\n1,9,14\n")
    assert "have another look" in page.confirm({f"game.{page.keys[0]}": "husarengolf"}).text
    assert results(club) == []
    page.confirm()
    assert results(club) == [{"Ana": 0, "Ben": 5}]


def test_questions_come_first_and_hold_the_import_up(member, club):
    page = Page(member, "03/04/2025\n" + SHEET.replace(",7", ",seven"))
    assert page.text.index("“seven”") < page.text.index("Your sheet")
    assert 'name="confirm"' not in page.text
    page.answer({"confirm": page.preview.proposal.digest})
    assert results(club) == []
    page.answer({"order": "day"}).answer({"cell.0.C4": "7", "order": "month"}).confirm()
    assert results(club) == [{"Ana": 24, "Ben": 26}]
    assert history(club)[0]["played_at"].startswith("2025-03-04")


def test_a_long_list_of_questions_goes_on_and_keeps_its_answers(member):
    games = (f"Hole,Ana,Ben\n1,{n % 9},14\n2,3,seven\n3,12,5\n" for n in range(QUESTIONS + 10))
    page = Page(member, "\n".join(games))
    asked = [question.id for question in page.preview.contents.questions]
    page.answer({"show": "questions=2", asked[0]: "7"})
    assert [question.id for question in page.preview.question_page] == asked[QUESTIONS + 1 :]
    assert len(asked) == QUESTIONS + 10


def test_saying_what_a_row_or_column_is(member, club):
    page = Page(member, "Hole,Ana,Ben,Cy\n1,9,14,2\n2,3,7,20\n3,12,5,1\n")
    page.answer({"column.0.4": "ignore", "row.0.4": "ignore"}).confirm()
    assert results(club) == [{"Ana": 12, "Ben": 21}]


def test_each_game_has_its_own_game_rules_and_date(member, club):
    page = Page(member, TWO_GAMES)
    first, second = page.keys
    page.answer({"date": "2025-07-12", f"rule-jokers.{first}": "-5"})
    page.answer({f"game.{second}": "husarengolf", f"date.{second}": ["", "unknown"]}).confirm()
    games = [(game["game"], game["rules"], game["played_at"]) for game in history(club)]
    assert games == [
        ("husarengolf", {}, None),
        ("golf", {"jokers": "-5"}, "2025-07-12T12:00:00+00:00"),
    ]


def test_a_game_is_left_out_and_taken_in_again(member, club):
    page = Page(member, TWO_GAMES)
    first, second = page.keys
    page.answer({f"skip.{first}": "yes", f"skip.{second}": "yes"})
    page.answer({f"skip.{second}": ""}).confirm()
    assert results(club) == [{"Cy": 12, "Di": 11}]


def test_a_worksheet_is_left_out_and_a_hidden_one_read(member, club):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, name in (book.active, "Ana"), (book.create_sheet(), "Cy"):
        sheet.append(["Hole", name, "Ben"])
        sheet.append([1, 9, 14])
    sheet.sheet_state = "hidden"
    book.save(file)
    page = Page(member, file.getvalue()).answer({"sheet.0": "skip", "show": "sheet=1&rows=1"})
    assert "Read this hidden worksheet too" in page.text
    page.answer({"sheet.1": "read"}).confirm()
    assert results(club) == [{"Cy": 9, "Ben": 14}]


def test_a_bad_answer_stays_in_its_field(member):
    page = Page(member, SHEET)
    name = f"rule-jokers.{page.keys[0]}"
    page.answer({name: "many"})
    assert (page.response.status_code, form_data(page.response)[name]) == (422, ["many"])
    assert "jokers cannot be “many”" in page.text


def test_both_versions_are_shown_and_a_choice_lapses_if_the_game_changes(member, club, post_hole):
    Page(member, SHEET).confirm()
    page = Page(member, SHEET.replace(",14", ",15"))
    assert "Hole 1: Ben 14 in the club, Ben 15 in the file." in page.text
    page.answer({page.preview.doubts[0].name: "take"})
    post_hole(club.games.get(), 2, 4, 7, version=1, confirm="on", overruled="on")
    page.confirm()
    assert results(club) == [{"Ana": 25, "Ben": 26}]
    page.answer({page.preview.doubts[0].name: "take"}).confirm()
    assert results(club) == [{"Ana": 24, "Ben": 27}]


def test_two_peoples_previews_do_not_cancel_each_other(member, organiser, club):
    first, second = Page(member, SHEET), Page(organiser, "Hole,Cy,Di\n1,1,2\n")
    first.confirm()
    second.confirm()
    assert len(results(club)) == 2


def test_confirming_twice_imports_once(member, club):
    page = Page(member, SHEET)
    url, sent = page.url, {"confirm": page.preview.proposal.digest}
    pages = [member.post(url, sent, follow=True).text for _twice in range(2)]
    assert ("no longer waiting" in pages[1], len(results(club))) == (True, 1)


def test_only_so_many_files_wait(member):
    urls = [member.post("/import", {"text": SHEET}).url for _ in range(MAX_WAITING)]
    assert member.get(urls[0]).status_code == 200
    member.post("/import", {"text": SHEET})
    assert sorted(member.get(url).status_code for url in urls)[-2:] == [200, 302]


def test_only_so_many_answers_are_kept(member, monkeypatch):
    monkeypatch.setattr(forms, "MAX_ANSWERS", 1)
    page = Page(member, SHEET)
    assert page.answer({"order": "day"}).response.status_code == 200
    assert "too many answers" in page.answer({"dash": "zero"}).text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Choose a file or paste text"),
        ({"content": b"%PDF-1.7"}, "cannot read this PDF file"),
        ({"content": b'{"format": 1, "games": [7]}'}, "Game 1: This is not laid out"),
    ],
)
def test_a_bad_file_changes_nothing(member, snapshot, fields, cause):
    member.get("/")
    before, page = snapshot(), Page(member, **fields)
    assert (page.response.status_code, cause in page.text, snapshot()) == (422, True, before)


def test_another_club_cannot_use_an_upload(member, neighbour):
    token = Page(member, SHEET).response.context["upload"].token
    assert "no longer waiting" in neighbour.get(f"/import?upload={token}", follow=True).text


def test_a_preview_stays_with_its_club(club, neighbour):
    page = Page(neighbour, SHEET)
    neighbour.get(club_link(club, Role.MEMBER).get_absolute_url())
    assert "1 new game." in page.confirm().text
    assert results(club) == []


def test_a_sheets_text_stays_text(member):
    assert "<xss" not in Page(member, "<xss>\n<xss>A,<xss>B\n1,<xss>\n2,3\n").text
