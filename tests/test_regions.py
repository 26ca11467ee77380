import htpy as h

from spieltisch.page.ui.regions import changes, region


def board(left, right):
    halves = region(h.p("#left")[left]), region(h.p("#right")[right])
    return str(region(h.div("#board")[halves]))


def test_only_the_region_that_changed_is_sent():
    first, shown = changes(board("a", "b"), set())
    assert first == '<div id="board"><p id="left">a</p><p id="right">b</p></div>'
    second, shown = changes(board("a", "c"), shown)
    assert second == '<div id="board"><p id="left" data-same></p><p id="right">c</p></div>'
    assert changes(board("a", "c"), shown)[0] == '<div id="board" data-same></div>'
    assert '<p id="right">b</p>' in changes(board("a", "b"), shown)[0]


def test_a_name_cannot_end_a_region():
    html, regions = changes(board("<!--]-->", "b"), set())
    assert "&lt;!--]--&gt;" in html
    assert len(regions) == 3
