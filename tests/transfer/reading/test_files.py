"""From bytes to worksheets."""

import io
import tracemalloc
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from scorer.transfer.errors import BadFile
from scorer.transfer.reading import read_worksheets
from tests.transfer.reading.sheets import (
    FIRST,
    HEAD,
    MORE_ROWS,
    PLAIN,
    SECOND,
    read,
    settled,
    totals,
)

ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for text in sheets:
        sheet = book.create_sheet()
        for line in text.splitlines():
            sheet.append([int(c) if c.lstrip("-").isdigit() else c for c in line.split(",")])
    return book


def saved(book, old=b"", new=b""):
    book.save(file := io.BytesIO())
    archive = zipfile.ZipFile(file)
    return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


def ods(after=""):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    cells = ("".join(map(cell.format, line.split(","))) for line in PLAIN.splitlines())
    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    content = f"""<office:document-content {ODF}>
        <style:style style:name="h"><style:table-properties table:display="false"/></style:style>
        <table:table table:name="Old" table:style-name="h">{rows}</table:table>
        <table:table table:name="New">{rows}{after}</table:table></office:document-content>"""
    return zipped({"content.xml": content})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252", "mac_roman"]
)
def test_any_usual_encoding(encoding):
    sheet = PLAIN.replace("Zoë", "Jürgen").replace("Ben", "Björn")
    assert settled(sheet.encode(encoding)).games[0].players == ("Jürgen", "Björn", "Cy")


def test_pasted_text_needs_no_decoding():
    assert read_worksheets(PLAIN.replace(",", "\t")) == read_worksheets(PLAIN.encode())


def test_a_note_full_of_semicolons_stays_one_cell():
    note = "a; b; c; d; e; f; g; h"
    row = f"2025-07-04,golf,1,'=Zoë,,7,7,,1,,Hut,{note}\n"
    heading = "Date,Game,Hole,Player,Cards,Score,Points,Closed,Rank,House rules,Place,Note\n"
    [sheet] = read_worksheets(heading + row * 5)
    assert sheet.rows[1].cells == tuple(row.strip().split(","))


def test_a_workbook_with_dates_a_hidden_worksheet_and_a_ranking():
    book = workbook(
        f"x\n{PLAIN}", HEAD + MORE_ROWS, "Wer,Abende,Zähler\nZoë,1,11\nBen,1,36\nCy,1,27"
    )
    book.worksheets[0]["A1"] = date(2025, 5, 1)
    book.worksheets[1].sheet_state = "hidden"
    reading = settled(saved(book))
    assert (totals(reading), reading.games[0].day) == ([FIRST], date(2025, 5, 1))
    assert "The hidden worksheet “Sheet1” was left out." in reading.notes
    answers = {"sheet.0": "skip", "sheet.1": "read", "sheet.2": "skip"}
    assert totals(settled(saved(book), answers)) == [SECOND]


def test_xls():
    reading = settled((Path(__file__).parent / "two-worksheets.xls").read_bytes())
    assert (totals(reading), reading.games[0].day) == ([FIRST], date(2025, 5, 1))


def test_ods_with_a_value_far_away():
    far = """<table:table-row table:number-rows-repeated="900000"/>
        <table:table-row><table:table-cell table:number-columns-repeated="16000"/>
        <table:table-cell office:value="7"/></table:table-row>"""
    assert totals(settled(ods(far))) == [FIRST]
    assert read_worksheets(ods(far))[1].columns == (1, 2, 3, 4, 16001)


def test_a_formula_needs_a_saved_value_only_where_it_is_a_hand():
    book = workbook(PLAIN.replace("22", "=20+2") + "Total,=SUM(B2:B4),=SUM(C2:C4),=SUM(D2:D4)")
    [question] = read(saved(book)).questions
    assert question.text.startswith("Cell C3: The formula “=20+2” has no saved value.")
    assert totals(settled(saved(book, b"20+2</f><v />", b"20+2</f><v>22</v>"))) == [FIRST]


def test_a_stray_value_takes_no_room():
    book = workbook(PLAIN)
    book.active["ALL90000"] = 7
    content = saved(book)
    settled(PLAIN)
    tracemalloc.start()
    reading = settled(content)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (totals(reading), peak < 20 * 2**20) == ([FIRST], True)


def test_far_formatting_counts_against_no_limit(monkeypatch):
    monkeypatch.setattr("scorer.transfer.reading.workbooks.MAX_UNPACKED_MB", 1)
    rows = "".join(f'<row r="{n}"><c r="XFD{n}" s="0"/></row>' for n in range(9, 40_000))
    content = saved(workbook(PLAIN), b"</sheetData>", f"{rows}</sheetData>".encode())
    assert len(read_worksheets(content, max_cells=16)[0].rows) == 4


def test_a_hundred_small_worksheets():
    assert totals(settled(saved(workbook(*[PLAIN] * 100)))) == [FIRST] * 100


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7", "this PDF file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "this PNG file"),
        (b'{"plays": [{"gameRefId": 1}]}', "this BG Stats file"),
        (zipped({"Index/Document.iwa": ""}), "this Numbers file"),
        (zipped({"word/document.xml": ""}), "this Word file"),
        (bytes(range(32)) * 9, "no score sheet"),
        (b"PK\x03\x04broken", "workbook cannot be read"),
        (b"\xd0\xcf\x11\xe0broken", "workbook cannot be read"),
        (b"a," * 300 + b"a\n1,2", "too many rows or columns"),
        (b'a,b\n1,"2' + b"\n3,4" * 50_000, "quotation mark left open"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(content, cause):
    with pytest.raises(BadFile, match=cause):
        read_worksheets(content)


def test_too_many_cells_are_refused():
    with pytest.raises(BadFile, match="too many rows or columns"):
        read_worksheets(PLAIN, max_cells=15)


def test_a_workbook_that_unpacks_too_large_is_refused():
    content = zipped({"[Content_Types].xml": "", "xl/sharedStrings.xml": bytes(51 * 2**20)})
    with pytest.raises(BadFile, match="larger than 50 MB"):
        read_worksheets(content)
