"""Importing in the real browser, whose stack is small and whose trimmed Python may lack a codec."""

from playwright.sync_api import expect

from tests.deep_json import DEEP_FILES, DEEP_LINK


def pick(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_deeply_nested_json_is_refused_and_python_lives_on(open_app):
    page = open_app(DEEP_LINK.rstrip("="))
    expect(page.get_by_role("alert")).to_contain_text("Der Link ist unvollständig")
    for name, text in DEEP_FILES.items():
        pick(page, name, text.encode())
        expect(page.get_by_role("alert")).to_contain_text(name)
    page.evaluate("location.hash = '#/decks/view/cars'")
    expect(page.locator(".trump")).to_have_count(32)
