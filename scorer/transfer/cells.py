"""From the bytes of a CSV, TSV or xlsx file to rows of text."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.transfer.errors import BadFile

MAX_UNPACKED_MB = 50
MAX_COLUMNS = 250
MAX_CELLS = 1_000_000
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LIKELY = "äöüÄÖÜßéèêëáàâçñíóúøå’–…€"
_EXPONENT = re.compile(r"-?[0-9](\.[0-9]+)?[eE]\+0?[0-2]")
_WHOLE = re.compile(r"([-+−–]?) ?([0-9]{1,6})(?:[.,]0{0,2}|\.0+)?")


class Cell(NamedTuple):
    text: str
    row: int


Row = Sequence[Cell]


class Page(NamedTuple):
    """Its rows are equally long, and none is empty."""

    title: str
    rows: list[Row]


def whole_number(text: str) -> int | None:
    """As spreadsheets write one: ``8``, ``8,0``, ``−4.00``."""
    if _EXPONENT.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    found = _WHOLE.fullmatch(text.removeprefix("'"))
    return int(found[2]) * (1 if found[1] in "+" else -1) if found else None


def decode(content: bytes) -> str:
    encoding = next((name for bom, name in _BOMS.items() if content.startswith(bom)), None)
    if encoding is None and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Windows and the Mac each have an old encoding. The right one gives the likelier letters.
        readings = [content.decode(old, errors="replace") for old in ("cp1252", "mac_roman")]
        text = max(readings, key=lambda reading: sum(map(reading.count, _LIKELY)))
    if "\0" in text:
        raise BadFile(_("This is no score sheet. Golfscore reads CSV, TSV, xlsx and its own JSON."))
    return text.lstrip("\ufeff").rstrip("\x1a")


def read_text(text: str, limit: int = MAX_CELLS) -> Page:
    if named := re.match(r'"?sep=(.)"?(?=[\r\n])', text, re.IGNORECASE):
        text = text[named.end() :]
    delimiter = named[1] if named and named[1] in "\t;|,: " else _delimiter(text)
    if text.count(delimiter) + max(text.count("\n"), text.count("\r")) > limit:
        raise BadFile(_("This sheet has too many rows or columns."))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return _page("", reader, limit)
    except csv.Error as error:
        place = _("Row %(number)d") % {"number": reader.line_num}
        raise BadFile(f"{place}: {error}") from error


def _delimiter(text: str) -> str:
    """The one on most lines. A comma comes last, as it also stands in numbers and hands."""
    lines = re.sub(r'"[^"]*"', "", text[:20_000]).splitlines()
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    most = max(counts.values())
    return next(mark for mark, count in counts.items() if 2 * count > most) if most > 1 else " "


def read_xlsx(content: bytes) -> list[Page]:
    import openpyxl  # Here, as it takes longer to import than the rest of the app.

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
                raise BadFile(
                    _("Unpacked, this workbook is larger than %(limit)d MB.")
                    % {"limit": MAX_UNPACKED_MB}
                )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            pages = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = (list(map(_xlsx_text, row)) for row in sheet.iter_rows(values_only=True))
                pages.append(_page(sheet.title, rows, MAX_CELLS // len(book.worksheets)))
            return pages
    except BadFile:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise BadFile(_("This workbook cannot be read. Save it again as xlsx or CSV.")) from error


def _xlsx_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)


def _page(title: str, lines: Iterable[Sequence[str]], limit: int) -> Page:
    rows = list(_filled(lines, limit))
    width = max(map(len, rows), default=0)
    if width * len(rows) > limit:
        raise BadFile(_("This sheet has too many rows or columns."))
    for row in rows:
        row += [Cell("", row[0].row)] * (width - len(row))
    return Page(title, list(rows))


def _filled(lines: Iterable[Sequence[str]], limit: int) -> Iterator[list[Cell]]:
    for number, line in enumerate(lines, 1):
        texts = [text.strip().strip("\u200b\ufeff") for text in line]
        while texts and not texts[-1]:
            texts.pop()
        limit -= max(1, len(line))
        if limit < 0 or len(texts) > MAX_COLUMNS:
            raise BadFile(_("This sheet has too many rows or columns."))
        if texts:
            yield [Cell(text, number) for text in texts]
