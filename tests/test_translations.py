"""Every text of the page has its German, with the same fields, and none is left over."""

from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import spieltisch
from spieltisch.site.catalogues import catalogue_files

PACKAGE = Path(spieltisch.__file__).parent


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def used():
    return {(context, forms(text)) for _, _, text, _, context in extract_from_dir(PACKAGE)}


@pytest.fixture(scope="module")
def german():
    translations = defaultdict(set)
    for path in catalogue_files("de"):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and all(forms(message.string)):
                    translations[message.context, forms(message.id)].add(forms(message.string))
    return translations


def test_no_translation_is_missing(used, german):
    assert len(used) > 100
    assert used - set(german) == set()


def test_no_translation_is_left_over(used, german):
    assert set(german) - used == set()


def test_a_text_has_one_translation(german):
    assert {key: texts for key, texts in german.items() if len(texts) > 1} == {}


def test_translations_keep_their_fields(german):
    for (_, english), (translation, *_) in german.items():
        assert len(translation) == len(english), english
        assert fields(translation[-1]) == fields(english[-1]), english
        assert fields(translation[0]) <= fields(english[-1]), english
