import pytest

from pygame_core.decks.headings import read_heading
from pygame_core.decks.quantities import quantity, read_cell, read_columns


@pytest.mark.parametrize(
    ("text", "number", "unit"),
    [
        ("9,8", 9.8, ""),
        ("0.784", 0.784, ""),
        (",5", 0.5, ""),
        ("1234,567", 1234.567, ""),
        ("1.234,5", 1234.5, ""),
        ("1,234.5", 1234.5, ""),
        ("1.234.567", 1234567, ""),
        ("1'598", 1598, ""),
        ("1’598.50", 1598.5, ""),
        ("12 500 km²", 12500, "km²"),
        ("−259 °C", -259, "°C"),
        ("1,5E+03", 1500, ""),
        ("12,- €", 12, "€"),
        ("1.116,- €", 1116, "€"),
        ("CHF 1'200.–", 1200, "CHF"),
        ("$1,200.50", 1200.5, "$"),
        ("ca. 30 Jahre", 30, "Jahre"),
        ("8,5 l/100 km", 8.5, "l/100 km"),
        ("5500 1/min", 5500, "1/min"),
        ("160 PS (118 kW)", 160, "PS"),
        ("4634[2]", 4634, ""),
        ("１６．７", 16.7, ""),
        ("32,8%", 32.8, "%"),
    ],
)
def test_a_cell_that_speaks_for_itself(text, number, unit):
    assert quantity(text)[:3] == (number, unit, "")


@pytest.mark.parametrize(
    "text",
    ["k. A.", "-", "10-15", "3:75", "1/2", "16. Jul", "1.2.3", "12 34", "4x4", "1m85", "nan", "<5"],
)
def test_what_is_not_one_number(text):
    assert quantity(text) is None


@pytest.mark.parametrize(
    ("text", "unit", "cell"),
    [
        ("6½", "", 6.5),
        ("6 ½ Jahre", "Jahre", 6.5),
        ("6 1/2", "", 6.5),
        ("¾ t", "kg", 750),
        ("1:30", "min", 1.5),
        ("1:30", "s", 90),
        ("1:23,4 s", "s", 83.4),
        ("1:30 h", "min", 90),
        ("2:01:30", "min", 121.5),
        ("110 kW/150 PS", "PS", 150),
        ("110 kW / 150 PS", "kW", 110),
        ("74 kW/100 PS", "PS", 100),
        ("160 PS (118 kW)", "kW", 118),
        ("110/150 kW/PS", "PS", 150),
        ("110/150", "PS", 150),
        ("150 (110)", "kW", 110),
        ("150 PS/5500 U/min", "PS", 150),
        ("6 l/100 km", "l/100 km", 6),
        ("–", "PS", None),
        ("150/5500", "PS", "150/5500"),
        ("3/4", "PS", "3/4"),
        ("110 kW/150 PS", "kg", "110 kW/150 PS"),
        ("2 t/3 t", "kg", "2 t/3 t"),
    ],
)
def test_figures_as_cards_print_them(text, unit, cell):
    assert read_cell(text, unit) == cell


@pytest.mark.parametrize(
    ("columns", "first"),
    [
        ([["1.598", "9,8"]], [1598, 9.8]),
        ([["1.598", "9.8"]], [1.598, 9.8]),
        ([["1,598", "1,234,567"]], [1598, 1234567]),
        ([["1.598", "1'200"]], [1.598, 1200]),
        ([["1.598", "617"], ["9,8"]], [1598, 617]),
        ([["1,598", "617"], ["9.8"]], [1598, 617]),
        ([["1.598", "2.001"], ["9.8"]], ["1.598", "2.001"]),
        ([["1,598", "2,001"], ["9,8"]], [1.598, 2.001]),
        ([["1.598", "617"], ["9,8"], ["4.0"]], [1598, 617]),
        ([["1.598", "617"], ["4"]], ["1.598", 617]),
        ([["1.598", "617"], ["9.8"]], ["1.598", 617]),
        ([["1.598", "2"], ["9,8"], ["4.5"]], ["1.598", 2]),
    ],
)
def test_three_digits_after_a_mark_are_read_only_on_evidence(columns, first):
    assert read_columns(columns, [""] * len(columns))[0][1] == first


@pytest.mark.parametrize(
    ("stated", "cells", "unit", "numbers"),
    [
        ("", ["850 g", "1,2 kg", "3 kg", "4,8 t"], "kg", [0.85, 1.2, 3, 4800]),
        ("m", ["85 cm", "2"], "m", [0.85, 2]),
        ("", ["84 Mio.", "1,4 Mrd.", "9 Mio."], "", [84e6, 1.4e9, 9e6]),
        ("", ["84 Mio.", "9 Mio."], "Mio.", [84, 9]),
        ("", ["1,2 Mio.", "850000"], "", [1.2e6, 850000]),
        ("Mio.", ["1,4 Mrd.", "84"], "Mio.", [1400, 84]),
        ("", ["1 Jahr", "6 Monate", "20 Jahre", "3 Jahre"], "Jahre", [1, 0.5, 20, 3]),
        ("", ["4 Türen", "2 Türen", "1 Tür"], "Türen", [4, 2, 1]),
        ("", ["90 PS", "75 PS", "66 kW"], "PS", [90, 75, "66 kW"]),
        ("", ["850 g", "2 kg", "4 kg", "3"], "kg", [0.85, 2, 4, "3"]),
    ],
)
def test_units_are_converted_or_left_to_be_asked_about(stated, cells, unit, numbers):
    assert read_columns([cells], [stated]) == [(unit, numbers)]


@pytest.mark.parametrize(
    ("text", "name", "unit", "lower_wins"),
    [
        ("Gewicht [kg]", "Gewicht", "kg", False),
        ("Gewicht in kg", "Gewicht", "kg", False),
        ("Gewicht (in kg)", "Gewicht", "kg", False),
        ("weight_kg", "weight", "kg", False),
        ("Gewicht （kg）", "Gewicht", "kg", False),
        ("Siege in Folge", "Siege in Folge", "", False),
        ("Verbrauch in l/100 km ↓", "Verbrauch", "l/100 km", True),
        ("↓ Zeit (s)", "Zeit", "s", True),
        ("Zeit ↓ (s)", "Zeit", "s", True),
        ("Zeit (s, weniger gewinnt)", "Zeit", "s", True),
        ("Zeit (s) (niedriger ist besser)", "Zeit", "s", True),
        ("Time (s) - Lower Wins", "Time", "s", True),
        ("Zeit (s) ?", "Zeit", "s", True),
        ("Tempo (km/h) ↑", "Tempo", "km/h", False),
        ("Tempo (höher gewinnt)", "Tempo", "", False),
    ],
)
def test_headings(text, name, unit, lower_wins):
    assert read_heading(text)[:3] == (name, unit, lower_wins)
