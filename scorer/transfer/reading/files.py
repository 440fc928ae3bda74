"""From a file's bytes to worksheets. A format is known by its content, never by its name."""

import csv
import io
import re

from django.utils.translation import gettext as _

from scorer.transfer.errors import BadFile
from scorer.transfer.reading.prose import as_table
from scorer.transfer.reading.worksheets import (
    MAX_CELLS,
    Typed,
    Worksheet,
    collect,
    foreign,
    too_large,
)

ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman"),
)
SEPARATORS = ",;\t|"
DIALECT_SAMPLE = 10_000

_FOREIGN = {
    "PDF": rb"%PDF",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF.{4}WEBP",
    "HEIC": rb".{4}ftyp(hei|mif)",
    "RTF": rb"\{\\rtf",
    "SQLite": rb"SQLite format 3",
    "gzip": rb"\x1f\x8b",
    "HTML": rb"(?i)\W*<(!doctype html|html|table)",
    "XML": rb"\W*<\?xml",
    "BG Stats": rb'\W*\{.*"(playerScores|gameRefId|meRefId)"',
    "JSON": rb'\W*[{\[]\s*["{\[]|.{0,200}\{\s*"\w+":',
}


def read_worksheets(content: bytes | str, max_cells: int = MAX_CELLS) -> tuple[Worksheet, ...]:
    """Read CSV, TSV, notes, xlsx, xls or ods. Only text may have more cells than ``MAX_CELLS``."""
    if isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        # Here, as the libraries take longer to import than the rest of the app.
        from scorer.transfer.reading.workbooks import read_workbook

        worksheets = read_workbook(content, min(max_cells, MAX_CELLS))
    else:
        start = content[:100_000].encode(errors="ignore") if isinstance(content, str) else content
        for name, signature in _FOREIGN.items():
            if re.match(signature, start[:100_000], re.DOTALL):
                raise foreign(name)
        text = content if isinstance(content, str) else decode(content)
        worksheets = collect([("", False, _split(text, max_cells))], max_cells)
    return tuple(map(as_table, worksheets))


def decode(content: bytes) -> str:
    import chardet

    encoding = chardet.detect(content, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise BadFile(
            _("This is no score sheet. Golfscore reads xlsx, xls, ods, CSV, text and its own JSON.")
        )
    return content.decode(encoding, errors="replace")


def _split(text: str, max_cells: int) -> Typed:
    import clevercsv

    text = text.replace("\0", "").lstrip("\ufeff").rstrip("\x1a")
    # Excel's own way to name the separator is no part of the table.
    text = re.sub(r'\A"?sep=."?(?=[\r\n])', "", text, flags=re.IGNORECASE)
    dialect = clevercsv.Detector().detect(text[:DIALECT_SAMPLE], delimiters=list(SEPARATORS))
    separator = (dialect and dialect.delimiter) or "\t"
    if max(text.count("\n"), text.count("\r")) > 2 * max_cells:
        raise too_large()
    file = io.StringIO(text, newline="")
    if any(line.count(separator) > MAX_CELLS for line in file):
        raise too_large()
    file.seek(0)
    lines = csv.reader(file, delimiter=separator, skipinitialspace=True)
    try:
        for number, line in enumerate(lines, 1):
            yield number, enumerate(line, 1)
    except csv.Error as error:
        message = _("Row %(number)d has a cell that is too long, or a quotation mark left open.")
        raise BadFile(message % {"number": lines.line_num}) from error
