"""Any file that can be imported, told apart by its content."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scorer.services.imports import Draft
from scorer.transfer import cells, csv_format
from scorer.transfer.errors import BadFile
from scorer.transfer.json_import import read_export
from scorer.transfer.sheets import Reading, SheetReader


@dataclass(frozen=True)
class Contents:
    drafts: list[Draft]
    notes: list[str] = field(default_factory=list)
    is_sheet: bool = False
    """It is someone's own sheet, which could be read in other ways."""


def read_file(
    content: bytes, name: str, reading: Reading, max_cells: int = cells.MAX_CELLS
) -> Contents:
    """Read and check a whole file. Nothing is stored."""
    if content.startswith(b"PK\x03\x04"):
        pages = cells.read_xlsx(content)
    elif content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(_("This workbook cannot be read. Save it again as xlsx or CSV."))
    elif (text := cells.decode(content)).lstrip().startswith("{"):
        return Contents(read_export(text))
    else:
        pages = [cells.read_text(text, max_cells)]
    if pages and csv_format.is_export(pages[0].rows):
        return Contents(csv_format.read(pages[0].rows, month_first=reading.month_first))
    reader = SheetReader(reading, name)
    return Contents(reader.read(pages), reader.notes, is_sheet=True)
