"""The illustrated rules and the About page."""

import json
import re
from pathlib import Path

import pytest
from tapping import match_at

import pygame_core as core
from pygame_core.quadrat.options import FITS, VARIANTS
from spieltisch.page.games.quadrat import rules as quadrat_rules
from spieltisch.page.games.quartett import rules as quartett_rules
from spieltisch.page.games.quartett.figures import AGE, GORILLA, LION
from spieltisch.site.bundles import LIBRARIES, ON_DEMAND

ROOT = Path(__file__).parent.parent
RULES = [*(f"#/rules/quadrat/{variant}" for variant in VARIANTS), "#/rules/quartett"]


def titles(variant):
    return [step.title for step in quadrat_rules.steps(variant)]


@pytest.mark.parametrize("route", RULES)
@pytest.mark.parametrize(("language", "ours"), [("en", "Our ruling"), ("de", "Unsere Auslegung")])
def test_rules_mark_our_rulings_and_lead_to_the_guided_game(visit, route, language, ours):
    html = visit(route, languages=[language]).html
    assert html.count(ours) >= 2
    assert f'href="#/learn/{route.removeprefix("#/rules/")}' in html


def test_each_of_the_authors_rules_has_a_figure():
    steps = quartett_rules.steps() + [s for v in VARIANTS for s in quadrat_rules.steps(v)]
    assert [step.title for step in steps if step.text and not step.figure] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_explains_just_the_options_that_it_has(variant):
    assert ("If you like: a faster game" in titles(variant)) == (variant in FITS["sum_difference"])
    assert ("If you like: passing" in titles(variant)) == (variant in FITS["may_pass"])
    assert ("Three in a line" in titles(variant)) == (variant in FITS["lines"])
    assert ("If you like: the full ranking" in titles(variant)) == (variant in FITS["full_ranking"])


def test_the_race_is_told_as_our_house_rule_only():
    (race,) = (step for step in quartett_rules.steps() if "race" in step.title)
    assert (bool(race.house_rules), race.text, race.rulings) == (True, [], ())


@pytest.mark.parametrize(
    ("rules", "option"), [("quartett", "race"), ("quadrat/colours", "full_ranking")]
)
def test_an_option_with_lessons_can_be_tried_from_its_rule(visit, rules, option):
    opened = visit(f"#/rules/{rules}")
    opened.go(re.search(rf'href="(#/learn/\w+/{option})"', opened.html)[1])
    match = match_at(opened)
    assert (match.options[option], match.customs.guided) == (True, True)


def test_the_fight_in_the_figures_is_won_by_the_card_shown_winning():
    deck = core.builtin_decks()[0]
    assert deck.card(GORILLA).numbers[AGE] > deck.card(LION).numbers[AGE]
    assert not deck.values[AGE].lower_wins


def test_one_step_back_leaves_the_rules_however_many_variants_were_read(visit):
    app = visit("#/about")
    app.go("#/rules/quadrat/classic")
    app.do("variant", "stack")
    app.do("variant", "memory")
    assert "Which card is on top?" in app.html
    app.do("back", "#/rules")
    assert app.host.route() == "#/about"


@pytest.mark.parametrize("route", ["#/rules/chess", "#/rules/quadrat/x", "#/rules/quartett/stack"])
def test_rules_that_do_not_exist_lead_home(visit, route):
    assert visit(route).host.route() == "#/"


def test_the_choice_of_rules_leads_to_both_games(visit):
    html = visit("#/rules").html
    assert set(re.findall(r'href="#/rules/(\w+)"', html)) == set(core.GAMES)


def test_about_names_the_authors_and_the_sources_of_the_decks(visit):
    html = visit("#/about").html
    for name in ("Martin Orack", "Ewald Wolfsgruber", "AnAge", "Factbook", "Auto MPG", "mendeleev"):
        assert name in html


def test_about_credits_every_package_that_ships(visit):
    python = [*LIBRARIES, *(name for names in ON_DEMAND.values() for name in names)]
    npm = json.loads((ROOT / "web" / "package.json").read_text())["dependencies"]
    packages = {name.replace("_", "-") for name in python} | set(npm)
    wrapping = r"^@(fontsource-variable|iconify-json)/|^@|/core$|-static$|(?<=workbox)-.*"
    html = visit("#/about").html.lower()
    assert [name for name in packages if re.sub(wrapping, "", name) not in html] == []


def test_licences_that_cannot_be_fetched_get_a_message(visit):
    async def offline(path):
        raise core.Problem("fetch_failed", path)

    app = visit("#/about")
    app.host.fetch_bytes = offline
    app.do("licences")
    assert "Try again when you are online." in app.host.announced[-1]
