"""Text with a row a line: finds out what separates the cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError, tidy
from pygame_core.decks.quantities import quantity
from pygame_core.decks.reading import spaced
from pygame_core.decks.reading.table import Table, rows_of

_SEPARATORS = "\t;,|:"
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_FILLED_LINE = re.compile(r"^[^\w\n]*\w.*", re.MULTILINE)
_LAST_SEMICOLON = re.compile(r"(?<!;);++ *+$", re.MULTILINE)
_QUOTED_LINE = re.compile(r'"(?!")(?:[^"]|"")++"')
_SAMPLE_LINES = 80
_SAMPLE_CELLS = 300


def read(text: str) -> Table:
    """The table under the separator that yields the most numbers."""
    separators = _SEPARATORS
    if (declared := _DECLARED.match(text)) and declared[1] not in '"\n ':
        separators, text = declared[1], text[declared.end() - 1 :]
    lines = [line[0][:5000] for line in islice(_FILLED_LINE.finditer(text), _SAMPLE_LINES)]
    sample = "\n".join(lines)
    if lines and all(map(_QUOTED_LINE.fullmatch, lines)):
        return unfolded(Table(rows_of(split(text, "\t"))))
    ways = [(separator, True) for separator in separators]
    ways += [(separator, False) for separator in separators if _has_stray_quote(sample, separator)]
    scores = {way: _numbers(sample, *way) for way in ways}
    separator, quoted = max(ways, key=scores.__getitem__)
    if scores[separator, quoted] < 2.5 * len(lines) and not declared:
        by_spaces = sum(quantity(word) is not None for word in sample.split()[:20_000])
        if by_spaces > 1.5 * scores[separator, quoted]:
            return Table(rows_of(spaced.split(_numbered(text))))
    if separator != ";" and all(line.rstrip().endswith(";") for line in lines):
        text = _LAST_SEMICOLON.sub("", text)
    rows = rows_of(split(text, separator, quoted))
    return Table(rows, splits_numbers=separator == ",")


def unfolded(table: Table) -> Table:
    """A CSV file that Excel opened with the wrong separator has all of each row in column A."""
    if table.rows and len(table.rows[0].cells) == 1:
        return read("\n".join(row.cells[0] for row in table.rows))
    return table


def split(text: str, separator: str, quoted: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each record's cells, with its row number as a spreadsheet would count it."""
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    try:
        yield from enumerate(reader, 1)
    except csv.Error:
        message = f"A cell near line {reader.line_num} never ends. Is a quotation mark missing?"
        raise DeckError("endless-cell", message, row=reader.line_num) from None


def _has_stray_quote(sample: str, separator: str) -> bool:
    """Such a quote may swallow the rows after it, so that no quoting at all reads better."""
    try:
        list(csv.reader(io.StringIO(sample), delimiter=separator, strict=True))
    except csv.Error:
        return True
    return False


def _numbers(sample: str, separator: str, quoted: bool) -> int:
    """How many numbers stand in rows of at least three cells."""
    try:
        rows = [cells[:_SAMPLE_CELLS] for _, cells in split(sample, separator, quoted)]
    except DeckError:
        return 0
    cells = (tidy(cell) for row in rows if len(row) > 2 for cell in row)
    return sum(quantity(cell) is not None for cell in cells if ";" not in cell and '"' not in cell)


def _numbered(text: str) -> list[tuple[int, str]]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    limits.check_shape(len(lines), 0)
    return lines
