"""The cells of xlsx, xls and ods files, read row by row so that empty space costs nothing.

A formula with no saved value is given as it was typed, beginning with "=".
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any
from xml.etree.ElementTree import Element

import openpyxl
import xlrd
from defusedxml.ElementTree import iterparse
from django.utils.translation import gettext as _
from openpyxl.cell.read_only import EMPTY_CELL

from scorer.transfer.errors import BadFile
from scorer.transfer.reading.worksheets import (
    MAX_COLUMNS,
    Typed,
    Worksheet,
    collect,
    foreign,
    too_large,
)

MAX_UNPACKED_MB = 50
MAX_FORMATTED_MB = 500
"""With the empty cells and rows that only hold formatting."""
_MAX_CROSSED = 50_000_000
"""openpyxl steps through the empty cells before each value."""

Pages = Iterator[tuple[str, bool, Typed]]

_FOREIGN = {"Index": "Numbers", "word/": "Word", "ppt/": "PowerPoint", "xl/workbook.bin": "xlsb"}
_EMPTY = (rb'<c r="[^<>]*(/>|(?<!/)></c>)', rb'<row r="[^<>]*(/>|(?<!/)></row>)')
_TABLE, _OFFICE, _STYLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "style", "text")
)


def read_workbook(content: bytes, max_cells: int) -> tuple[Worksheet, ...]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return collect(_zipped(content) if content[:2] == b"PK" else _xls(content), max_cells)
    except BadFile:
        raise
    except Exception as error:  # The libraries have no error of their own for a damaged file.
        message = _("This workbook cannot be read. Save it again, without a password.")
        raise BadFile(message) from error


def _zipped(content: bytes) -> Pages:
    archive = zipfile.ZipFile(io.BytesIO(content))
    names = archive.namelist()
    if "content.xml" in names:
        _check_size(archive.getinfo("content.xml").file_size, MAX_UNPACKED_MB)
        return _ods(archive)
    for start, name in _FOREIGN.items():
        if any(member.startswith(start) for member in names):
            raise foreign(name)
    if "[Content_Types].xml" not in names:
        raise foreign("ZIP")
    return _xlsx(_without_formatting(archive))


def _check_size(size: int, limit: int) -> None:
    if size > limit * 2**20:
        message = _("Unpacked, this workbook is larger than %(limit)d MB.")
        raise BadFile(message % {"limit": limit})


def _without_formatting(archive: zipfile.ZipFile) -> bytes:
    """openpyxl takes as long over an empty cell with a border as over a score."""
    _check_size(sum(member.file_size for member in archive.infolist()), MAX_FORMATTED_MB)
    bare, size = io.BytesIO(), 0
    with zipfile.ZipFile(bare, "w") as copy:
        for name in archive.namelist():
            with archive.open(name) as source, copy.open(name, "w") as target:
                while chunk := source.read(2**20):
                    for empty in _EMPTY if "worksheets/" in name else ():
                        chunk = re.sub(empty, b"", chunk)
                    size += target.write(chunk)
                    _check_size(size, MAX_UNPACKED_MB)
    return bare.getvalue()


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _xlsx(content: bytes) -> Pages:
    crossed = 0

    @cache
    def book(values: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=values)

    def cells(name: str, values: bool) -> Iterator[Any]:
        nonlocal crossed
        sheet = book(values)[name]
        sheet.reset_dimensions()
        for row in sheet.iter_rows():
            if (crossed := crossed + len(row) + 1) > _MAX_CROSSED:
                raise too_large()
            yield from (cell for cell in row if cell is not EMPTY_CELL)

    def rows(name: str) -> Typed:
        # A workbook gives either formulas or their values, so the second is read along as needed.
        saved = cells(name, True)
        for number, row in groupby(cells(name, False), attrgetter("row")):
            typed = []
            for cell in row:
                value = cell.value
                if cell.data_type == "f":
                    result = next(c for c in saved if (c.row, c.column) == (number, cell.column))
                    if result.value is not None or result.data_type == "str":
                        value = result.value
                typed.append((cell.column, _text(getattr(value, "text", value))))
            yield number, typed

    for sheet in book(False).worksheets:
        yield sheet.title, sheet.sheet_state != "visible", rows(sheet.title)


def _xls(content: bytes) -> Pages:
    book = xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO())

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _text(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value))
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        return _text(cell.value)

    for sheet in book.sheets():
        rows = (enumerate(map(text, row), 1) for row in sheet.get_rows())
        yield sheet.name, bool(sheet.visibility), enumerate(rows, 1)


def _ods(archive: zipfile.ZipFile) -> Pages:
    hidden = set()
    events = iterparse(archive.open("content.xml"), events=("start", "end"))
    for event, element in events:
        if event == "end" and element.tag == f"{_STYLE}style":
            if element.find(f"*[@{_TABLE}display='false']") is not None:
                hidden.add(element.get(f"{_STYLE}name"))
        elif event == "start" and element.tag == f"{_TABLE}table":
            is_hidden = element.get(f"{_TABLE}style-name") in hidden
            yield element.get(f"{_TABLE}name", ""), is_hidden, _ods_rows(events)


def _ods_rows(events: Iterator[tuple[str, Element]]) -> Typed:
    number = 1
    for event, row in events:
        if row.tag == f"{_TABLE}table":
            return
        if event != "end" or row.tag != f"{_TABLE}table-row":
            continue
        typed: list[tuple[int, str]] = []
        column = 1
        for cell in row:
            width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if text := _ods_text(cell).strip():
                if len(typed) + width > MAX_COLUMNS:
                    raise too_large()
                typed += [(column + step, text) for step in range(width)]
            column += width
        height = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if typed:
            yield from ((number + step, typed) for step in range(height))
        number += height
        row.clear()


def _ods_text(cell: Element) -> str:
    if value := cell.get(f"{_OFFICE}date-value", "")[:10] or cell.get(f"{_OFFICE}value"):
        return value
    if paragraphs := cell.findall(f"{_TEXT}p"):
        return " ".join("".join(paragraph.itertext()) for paragraph in paragraphs)
    return "" if cell.get(f"{_OFFICE}value-type") else cell.get(f"{_TABLE}formula", "")[3:]
