"""What a table leaves open is asked once a column, and every guess can be overruled."""

import datetime
import json

import pytest
from deck_tables import CARDS, FILES, HEADER, cards_of, read, refusal, rows, table, workbook

from pygame_core.decks import DeckError, Value
from pygame_core.decks.headings import read_heading
from pygame_core.decks.number_columns import Marks, NumberAnswers, read_column
from pygame_core.decks.reading import ColumnAnswers, read_deck, read_file
from pygame_core.decks.reading.cell_formats import as_shown
from pygame_core.thought import drain
from spieltisch.cli import main


def path(start):
    (found,) = (FILES / "one-kind-each").glob(f"{start}*")
    return found


def sample(start, **answers):
    return read_deck(path(start).read_bytes(), **answers)


def answered(lines, **answers):
    return read_deck(table(lines).encode(), **answers)


@pytest.mark.parametrize(
    ("start", "numbers", "units"),
    [
        ("01", (52, 177, 14, 61), ",kg,h,"),
        ("02", (47, 166, 9, 45, 1300), ",,,,kg"),
        ("04", (18, 227, 8, 37, 6.5), ",,,,"),
        ("06", (90, 390, 6, 20, -900), ",,,,"),
        ("09c", (40, 441, 9, 63, 1.5), ",,,,min"),
        ("09d", (65, 419, 4, 62, 4.3), ",,,,s"),
        ("10", (48, 249, 13, 72), ",,,"),
        ("11", (99, 174, 4, 38), ",,,"),
        ("12", (667, 5085, 19.32, 50850, 2017), "PS,ccm,m,€,"),
        ("13a", (667, 5085, 19.32, 7.6, 2017), "PS,kg,m,kg/PS,"),
        ("13b", (667, 5.1, 6.4, 49, 50850), "PS,Mio.,,%,€"),
        ("15", (667, 5085, 19.32, 48.7, 2017), "km/h,U/min,Sekunden,l/100 km,Euro"),
    ],
)
def test_files_that_play_at_once(start, numbers, units):
    deck = sample(start)
    assert deck.cards[0].name in ("Nebel Troll", "Mercedes Actros")
    assert (deck.cards[0].numbers, ",".join(v.unit for v in deck.values)) == (numbers, units)


def test_what_those_files_say_beside_their_numbers():
    assert sample("01").values[2] == Value("Schlafbedarf", "h", lower_wins=True)
    assert sample("02").cards[1].numbers[4] == 59
    assert sample("06").cards[2].numbers[4] == 380
    assert (deck := sample("09c")).shown(deck.cards[0], 4, "de")[0] == "1:30"
    assert [value.name for value in sample("10").values] == ["Mut", "Kraft", "Zähne", "List"]
    assert sample("11").values[2].name == "Zähne"
    assert sample("12").values[2].name == "Länge"
    assert any("Käsbohrer" in card.name for card in sample("12").cards)
    assert sample("15").values[0].name == "Höchstgeschwindigkeit"


@pytest.mark.parametrize(
    ("start", "reason", "column", "answer", "numbers"),
    [
        ("03", "bare-number", "Fans", {"bare": "-"}, [46, 2_100_000]),
        ("03", "bare-number", "Fans", {"bare": "Mio."}, [46, 2.1]),
        ("05-thousands-dot-a", "ambiguous-number", "Last", {"decimal": ","}, [1200, 21]),
        ("05-thousands-dot-b", "ambiguous-number", "Hubraum", {"decimal": ","}, [1137, 2160]),
        ("05-thousands-dot-b", "ambiguous-number", "Hubraum", {"decimal": "."}, [1.137, 2.16]),
        ("09a", "two-figures", "Leistung", {"figure": "first"}, [45, 50]),
        ("09a", "two-figures", "Leistung", {"unit": "PS"}, [61, 68]),
        ("09b", "two-figures", "Alter", {"figure": "second"}, [11, 12]),
    ],
)
def test_an_unclear_column_gets_one_question(start, reason, column, answer, numbers):
    (problem,) = refusal(path(start).read_bytes()).problems
    assert (problem.reason, problem.details["column"]) == (reason, column)
    deck = sample(start, columns={column: ColumnAnswers(**answer)})
    assert [card.numbers[problem.details["value"]] for card in deck.cards[:2]] == numbers


@pytest.mark.parametrize(("mark", "numbers"), [(",", (5085, 3.761)), (".", (5.085, 3761))])
def test_where_the_dot_groups_thousands_the_comma_starts_decimals(mark, numbers):
    assert sample("14", decimal=mark).cards[0].numbers[1:3] == numbers


@pytest.mark.parametrize(
    ("cells", "answers", "unit", "numbers", "doubts"),
    [
        (["1.200", "1,250"], {"decimal": ","}, "", [1200, 1.25], ["decimal"]),
        (["1.200", "9.8"], {"usual_decimal": ","}, "", [1.2, 9.8], []),
        (["1,3 t", "59", "78"], {"bare": "kg"}, "kg", [1300, 59, 78], ["bare"]),
        (["47 PS", "59", "78"], {}, "PS", [47, 59, 78], []),
        (["47 kg", "59 kg", "78"], {}, "kg", [47, 59, 78], []),
        (
            ["110/150", "74/100"],
            {"unit": "kW/PS", "figure": "second"},
            "PS",
            [150, 100],
            ["figure"],
        ),
        (["8 bis 11 m", "9 m"], {"figure": "first"}, "m", [8, 9], ["figure"]),
        (["-5 – -2", "3"], {"figure": "second"}, "", [-2, 3], ["figure"]),
        (["8,5 l/100 km", "9 l/100 km"], {}, "l/100 km", [8.5, 9], []),
        (["160 PS (118 kW)", "90 PS"], {}, "PS", [160, 90], []),
        (["ca. 900 v. Chr.", "44 BC", "79 n. Chr."], {}, "", [-900, -44, 79], []),
    ],
)
def test_one_column(cells, answers, unit, numbers, doubts):
    column = drain(read_column(cells, NumberAnswers(**answers), Marks()))
    assert (column.unit, column.cells, [d.kind for d in column.doubts]) == (unit, numbers, doubts)


@pytest.mark.parametrize(
    ("text", "unit"),
    [("Tempo km/h", "km/h"), ("Kosten pro km", ""), ("Vitamin C", ""), ("Lauf 100 m", "")],
)
def test_a_unit_after_a_space(text, unit):
    assert read_heading(text).unit == unit


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7.625, "0.00", "7.63"),
        (1234.5678, "General", "1234.5678"),
        (50850, "#,##0.00\\ [$€-407];[Red]-#,##0.00", "50850 €"),
        (12.5, '_-* #,##0.00\\ "€"_-;\\-* #,##0.00', "12.5 €"),
        (5400, '0.0," t"', "5.4 t"),
        (0.000123, "0.00E+00", "0.000123"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.timedelta(seconds=95), "mm:ss", "1:35"),
    ],
)
def test_a_workbooks_cell_is_read_as_it_shows(value, number_format, text):
    assert as_shown(value, number_format) == text


def test_the_first_sheet_with_cards_is_taken_unless_another_is_named():
    data = path("07").read_bytes()
    assert [len(read_file(data, sheet=name).cards) for name in ("", "Notizen")] == [31, 60]


def test_a_column_for_each_card_with_units_and_directions():
    draft = read_file(path("08").read_bytes())
    assert (len(draft.cards), len(draft.values), draft.cards[0].name) == (32, 16, "Nebel Troll")
    assert (draft.values[1].unit, draft.values[3].lower_wins) == ("kg", True)


def test_formulas_without_results_are_named_and_can_be_done_without():
    error = refusal(path("13c").read_bytes())
    assert all(words in str(error) for words in ("Tempo", "never calculated", "save it again"))
    ignored = {"Tempo": ColumnAnswers(role="ignore")}
    assert len(read_file(path("13c").read_bytes(), columns=ignored).values) == 3


@pytest.mark.parametrize(
    "about",
    [
        {"merkmale": {"t": {"label": "Zeit", "einheit": "s", "higherIsBetter": False}}},
        {"meta": {"stats": [{"id": "t", "name": "Zeit", "unit": "s", "better": "low"}]}},
    ],
)
def test_json_that_describes_its_values(about):
    cards = [dict(zip(["name", *"abcdt"], row[1:], strict=True)) for row in rows()]
    assert read(json.dumps(about | {"cards": cards})).values[4] == Value("Zeit", "s", True)


def described_by_lists():
    values = [[name, "integer", "higher"] for name in "abcd"] + [["Zeit", "integer", "lower"]]
    properties = [["Group", "string"], ["Name", "name"], *values]
    return {"info": {"name": "Autos"}, "properties": properties, "cards": rows()}


def one_of_two_decks():
    names = [*"abcd", "Zeit"]
    cards = [{"name": r[1], "values": dict(zip(names, r[2:], strict=True))} for r in rows()]

    def deck(name, cards, highest):
        properties = [{"name": name, "maxwinner": highest or name != "Zeit"} for name in names]
        return {"name": name, "properties": properties, "cards": cards}

    return {"decks": [deck("Autos", cards, False), deck("Rest", cards[:9], True)]}


def described_by_numbers():
    def card(row):
        values = [{"value": str(n), "propertyId": str(at)} for at, n in enumerate(row[2:])]
        return {"images": [{"id": "0", "filename": "a.jpg"}], "values": values, "name": row[1]}

    properties = [
        {"text": name, "compare": "-1" if name == "Zeit" else "1", "id": str(at)}
        for at, name in enumerate([*"abcd", "Zeit"])
    ]
    return {"cards": list(map(card, rows())), "properties": properties, "name": "Autos"}


@pytest.mark.parametrize("form", [described_by_lists, one_of_two_decks, described_by_numbers])
def test_the_ways_in_which_quartett_apps_say_that_lower_wins(form):
    deck = read_deck(json.dumps(form()).encode())
    assert (deck.name, cards_of(deck)) == ("Autos", CARDS)
    assert deck.values == (*map(Value, "abcd"), Value("Zeit", lower_wins=True))


def test_a_line_for_each_field_with_the_name_labelled_too():
    blocks = ("\n".join(map("{}: {}".format, HEADER[1:], row[1:])) for row in rows())
    assert cards_of(read("Omas Autos\n\n" + "\n".join(blocks))) == CARDS


def test_names_that_are_numbers_or_in_two_columns():
    name = ColumnAnswers(role="name")
    peugeots = [[104 + 17 * at, *row[2:]] for at, row in enumerate(rows())]
    assert answered(peugeots, columns={1: name}).cards[1].name == "121"
    halves = [[*row[1].split(), *row[2:]] for row in rows()]
    assert cards_of(answered(halves, columns={1: name, 2: name})) == CARDS


def test_the_header_row_and_rows_that_are_no_cards():
    lines = [["Auto", 2020, 2021, 2022, 2023, 2024], ["Joker", 1, 2, 3, 4, 5]]
    deck = answered(lines + [r[1:] for r in rows()], header_row=1, is_card={2: False}, name="Alt")
    assert (cards_of(deck), deck.values[0].name, deck.name) == (CARDS, "2020", "Alt")
    no_header = answered([["Name", 1, 2, 3, 4, 5], *(r[1:] for r in rows()[1:])], header_row=0)
    assert no_header.cards[0].name == "Name"


def test_a_few_cards_in_columns():
    data = table(zip(HEADER, *rows()[:8], strict=True)).encode()
    assert read_file(data, cards_in="columns").cards[7].cells == CARDS[7]["numbers"]


def test_another_character_set_or_separator():
    lines = [HEADER[:-1], *(row[:-1] for row in rows())]
    lines[1][1] = "Łoś"
    data = table(lines, "#").encode("cp1250")
    assert read_deck(data, encoding="cp1250", separator="#").cards[0].name == "Łoś"


def test_another_unit_converts_cells_that_name_theirs():
    lines = [[*row[:5], f"{row[5]} kg", row[6]] for row in rows()]
    deck = answered(lines, columns={6: ColumnAnswers(name="Last", unit="t", lower_wins=True)})
    assert (deck.values[3], deck.cards[0].numbers[3]) == (Value("Last", "t", True), 0.941)


@pytest.mark.parametrize(
    "answers",
    [
        {"header_row": 99},
        {"encoding": "runes"},
        {"cards_in": "piles"},
        {"separator": ";;"},
        {"columns": {"Farbe": ColumnAnswers()}},
    ],
)
def test_an_answer_that_names_nothing(answers):
    with pytest.raises(DeckError, match="There is no"):
        answered([HEADER, *rows()], **answers)


def test_a_workbook_that_is_refused_names_its_other_sheets():
    data = workbook([["a", 1, 2]] * 2001, lambda book: book.create_sheet("Karten"))
    assert refusal(data).details["sheets"] == ["Sheet", "Karten"]


def test_the_command_says_how_to_answer_and_takes_the_answer(capsys):
    assert main(["deck", str(path("09b"))]) == 1
    assert "--column 7 figure=second (11 Jahre)" in capsys.readouterr().err
    answers = ["--name", "Alt", "--column", "7", "figure=second", "wins=lower", "--json"]
    assert main(["deck", str(path("09b")), *answers]) == 0
    deck = json.loads(capsys.readouterr().out)
    assert (deck["name"], deck["cards"][0]["numbers"][4]) == ("Alt", 11)
    assert deck["values"][4] == {"name": "Alter", "unit": "Jahre", "lower_wins": True}
    assert main(["deck", str(path("09b")), "--column", "7", "colour=red"]) == 1
