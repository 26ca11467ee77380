"""The table at every size, in both themes, with the most players and the longest names."""

from random import Random

import pytest

from e2e.browsing import axe
from e2e.playing import QUICK_CLOCK, go, play_until, seeded, set_up

TABLETS = [(1024, 690), (768, 1024), (1280, 800)]
PHONE = [(390, 844), (844, 390)]
NAMES = ["<b>Zoë</b> & 🦊", *(f"{'W' * 39}{number}" for number in range(5))]

FAULTS = """(mustFit) => {
    const faults = [], root = document.querySelector("#sheet") || document.querySelector("#app");
    const name = element => element.id || element.className || element.tagName;
    const all = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
    const box = element => element.getBoundingClientRect();
    for (const scroller of [document.documentElement, ...all(".felt, .sheet-body")]) {
        if (scroller.scrollWidth > scroller.clientWidth)
            faults.push(`${name(scroller)} is too wide`);
        const isTable = scroller.matches(".felt, html:has(.table)");
        if (mustFit && isTable && scroller.scrollHeight > scroller.clientHeight)
            faults.push(`${name(scroller)} scrolls`);
    }
    for (const target of all("button, a, select, input")) {
        const {width, height, left, right} = box(target);
        if (Math.min(width, height) < 43.9) faults.push(`${name(target)} is ${width} by ${height}`);
        if (left < 0 || right > innerWidth) faults.push(`${name(target)} is off the screen`);
    }
    for (const figure of all(".foot.lit, .value b, .actions .button"))
        if (figure.scrollWidth > figure.clientWidth) faults.push(`${figure.innerText} is cut`);
    const things = all(`.plate, p.left, .square, .held, .slot, .track, .pack, .words, .button,
        .tray > *, .spotlight button, .jokers button, .hand button, .quartet, .fighter`);
    things.forEach((one, index) => things.slice(0, index).forEach(other => {
        const a = box(one), b = box(other);
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1 && !other.contains(one) && !apart(one, other))
            faults.push(`${name(one)} overlaps ${name(other)}`);
    }));
    return faults;

    // What scrolls passes beneath what stays.
    function apart(one, other) {
        const layers = mustFit ? []
            : [".felt", ".sheet-body", ".side:has(.jokers)", ".building .seat"];
        return [".start", ...layers].some(layer => !one.closest(layer) !== !other.closest(layer));
    }
}"""


def check(page):
    """Turning and resizing also shows that the game survives it."""
    before = page.inner_html("#app")
    for size in [*PHONE, *TABLETS]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert (size, page.evaluate(FAULTS, size in TABLETS)) == (size, [])
    assert page.inner_html("#app") == before
    for theme in ("dark", "light"):
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        axe(page)


@pytest.fixture
def table(open_app):
    return open_app(init_script=seeded(4) + QUICK_CLOCK)


def test_home_set_up_and_guides(table):
    for game in ("quadrat", "quartett"):
        go(table, f"#/new/{game}")
        table.tap("[data-tap=add]")
        check(table)
        go(table, f"#/learn/{game}")
        play_until(table, Random(1), "#do-move-roll")
        check(table)
    go(table, "#/")
    table.wait_for_selector("#running")
    check(table)


@pytest.mark.parametrize("variant", ["stack", "memory"])
def test_quadrat_for_six(table, variant):
    set_up(table, "quadrat", NAMES, variant=variant)
    play_until(table, Random(1), ".field.lit")
    check(table)
    assert table.locator(".plate h2").all_text_contents() == NAMES


def test_real_dice_and_the_dialogs(table):
    set_up(table, "quadrat", NAMES, own_dice=True, rounds=2)
    for selector in ("#do-move-roll", "[data-arg=menu]", "[data-tap=end]", "[data-tap=yes]"):
        table.tap(selector)
        check(table)


def test_quartett_for_three(table):
    set_up(table, "quartett", NAMES[:3], deck="countries", cards=False)
    rng = Random(1)
    for selector in (".handover", ".choosing", ".hand", ".duel"):
        play_until(table, rng, selector)
        check(table)
    for selector in ("#do-move-roll", ".target", ".jokers"):
        play_until(table, rng, f"#screen:not([inert]) {selector}")
        if table.locator("[data-arg=handover]").count():
            table.tap("[data-arg=handover]")
            table.tap("[data-tap=reveal]")
        check(table)
    for opener in (".place-0 button.slot", "[data-arg=discard]", "[data-arg=history]"):
        table.locator(opener).first.tap()
        check(table)
        table.tap("#sheet [data-tap=close]")


def test_a_result_with_a_series(table):
    set_up(table, "quadrat", NAMES, variant="colours", rounds=2)
    play_until(table, Random(1), "#verdict")
    check(table)
