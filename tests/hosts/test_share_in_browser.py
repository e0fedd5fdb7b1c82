"""The built page on a pretended host: a screenshot of Share is scanned, and opened in a new tab."""

import io
import os

import pygame
import pytest
import zxingcpp

if not os.environ.get("CI"):
    pytest.importorskip("playwright")

from playwright.sync_api import expect

from scripts.browser import CHROMIUM, chromium, click, wait_until_ready, wait_until_resting
from scripts.build_web import OUTPUT

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and OUTPUT.exists()) and not os.environ.get("CI"),
    reason="needs Chromium and the built page",
)
ADDRESS = "https://school.example/maths/hot-or-cold.html"
TABLE = "Name\t<b>Größe</b> (m)\tmark\nAnn\t1,5\t52%\nBo\t1,625\t61%\nCy\t1,75\t58%\n"
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
  document.activeElement.dispatchEvent(paste);
}"""


@pytest.fixture
def open_tab():
    """The browser is offline, and is handed the page whenever it asks for it."""
    with chromium() as browser:
        context = browser.new_context(
            offline=True,
            device_scale_factor=1.25,
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.route(ADDRESS, lambda route: route.fulfill(path=OUTPUT))

        def open_it(link):
            page = context.new_page()
            page.goto(link)
            wait_until_ready(page)
            return page

        yield open_it


def scanned(page):
    expect(page.get_by_role("img", name="QR code")).to_be_attached(timeout=60_000)
    wait_until_resting(page)
    picture = pygame.image.load(io.BytesIO(page.screenshot()))
    (found,) = zxingcpp.read_barcodes(pygame.surfarray.array3d(picture).swapaxes(0, 1).copy())
    return found.text


def on_screen(page):
    wait_until_resting(page)
    return page.locator("#elements").aria_snapshot()


def test_a_scanned_code_opens_the_same_round_and_the_same_table(open_tab):
    teacher = open_tab(ADDRESS + "#data=generated&turns=4")
    start = on_screen(teacher)
    for name in ("Menu", "Share"):
        click(teacher, name)
    link = scanned(teacher)
    click(teacher, "Copy link")
    expect(teacher.locator("#speech")).to_contain_text("The link is copied", timeout=60_000)
    assert teacher.evaluate("navigator.clipboard.readText()") == link
    teacher.go_back()
    expect(teacher.get_by_role("dialog")).to_have_count(0, timeout=60_000)
    assert on_screen(teacher) == start

    teacher.evaluate(PASTE, TABLE)
    for name in ("Menu", "Share", "Share it"):
        click(teacher, name)
    table_link = scanned(teacher)

    student = open_tab(link)
    assert on_screen(student) == start
    student.goto(table_link)
    expect(student.locator("#elements")).to_contain_text("Shared table", timeout=60_000)
    for name in ("Change the data", "See and mend this table"):
        click(student, name)
    sheet = on_screen(student)
    assert "<b>Größe</b> (m)" in sheet and "1.625" in sheet and "Ann" not in sheet
