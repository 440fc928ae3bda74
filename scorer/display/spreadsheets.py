"""CSV that a spreadsheet opens as it is meant."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from django.utils import formats


def write_rows(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    # Excel splits at semicolons where the comma marks decimals, and needs the BOM to see UTF-8.
    delimiter = ";" if formats.get_format("DECIMAL_SEPARATOR") == "," else ","
    buffer = io.StringIO()
    buffer.write("\ufeff")
    writer = csv.writer(buffer, delimiter=delimiter)
    for row in chain([heading], rows):
        writer.writerow(row)
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from seeing a formula, number or date."""
    return text if not text or text[0].isalpha() else f"'{text}"
