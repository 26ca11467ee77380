"""Excel workbooks (.xlsx), read with openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError
from pygame_core.decks.quantities import Exact
from pygame_core.decks.reading import delimited
from pygame_core.decks.reading.table import Table, no_cards, rows_of, unsupported

_EXCEL_ROWS = 1_048_576
_SHEETS = 20
_BYTES_A_CELL = 4
_UNIT_IN_FORMAT = re.compile(r'[0#][\\ ]*"\s*([^"]{1,12}?)\s*"')


def read(data: bytes) -> Table:
    """The visible sheet that looks most like a deck."""
    import openpyxl

    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which don't matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return _best([sheet for sheet in book.worksheets if sheet.sheet_state == "visible"])
    except (DeckError, ImportError):
        raise
    except Exception as error:  # a damaged file surfaces as any error of zip, zlib or XML
        message = "The workbook is damaged. Open it in a spreadsheet program and save it again."
        raise DeckError("damaged-workbook", message) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile unpacks no more than a member's stated size, so the sum can be trusted.
        size = sum(member.file_size for member in archive.infolist())
        names = archive.namelist()
    limits.check_size(size, limits.UNPACKED_BYTES, "workbook")
    if not any(name.startswith("xl/") for name in names):
        kinds = {"content.xml": "ODS", "Index/Document.iwa": "Numbers", "word/document.xml": "Word"}
        raise unsupported(next((kinds[name] for name in names if name in kinds), "ZIP"))


def _best(sheets: list[Any]) -> Table:
    tables, refusal = [], no_cards()
    for sheet in sheets[:_SHEETS]:
        try:
            tables.append(delimited.unfolded(Table(rows_of(_lines(sheet)))))
        except DeckError as error:
            refusal = error
    best = max(tables, key=_likeness, default=None)
    # Beside a sheet that was refused, a few numbers on a page of notes are not the deck.
    if best is None or _likeness(best) < (1 if len(tables) == len(sheets) else 16):
        raise refusal
    return best


def _likeness(table: Table) -> float:
    """Highest for 32 rows of numbers."""
    cards = sum(row.number_count >= 2 for row in table.rows)
    return min(cards, 32) - max(cards - 32, 0) / limits.ROWS


def _lines(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    spanned = 0
    for number, cells in enumerate(islice(sheet.iter_rows(), _EXCEL_ROWS), 1):
        # One formatted cell far to the right unpacks into thousands of empty ones.
        spanned += len(cells)
        limits.check_size(_BYTES_A_CELL * spanned, limits.UNPACKED_BYTES, "workbook")
        yield number, ["" if cell.value is None else _text(cell) for cell in cells]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    shown_as = cell.number_format or ""
    if unit := _UNIT_IN_FORMAT.search(shown_as):
        return Exact(f"{value:.15g} {unit[1]}")
    if "%" in shown_as and "\\%" not in shown_as:
        return Exact(f"{value * 100:.15g} %")
    return Exact(f"{value:.15g}")
