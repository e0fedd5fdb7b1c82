"""The built page, offline from file:// in Chromium. A desktop twin knows where things are."""

import json
import os
import re
import zipfile

import openpyxl
import pytest
from pytest import approx

from game import MAIN_FILE
from game.hosts.desktop.host import DesktopHost
from game.hosts.web.host import WebHost
from game.hosts.web.tab import Tab
from game.maths.ruler import Spot
from game.model.play.saving import round_files
from game.words.numbers import number
from game.words.play import outcome
from scripts.build_web import OUTPUT
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import RECIPES

if not os.environ.get("CI"):
    pytest.importorskip("playwright")

from playwright.sync_api import expect

from scripts.browser import CHROMIUM, chromium, open_page, wait_until_ready

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and OUTPUT.exists()) and not os.environ.get("CI"),
    reason="needs Chromium and the built page",
)
expect.set_options(timeout=60_000)
# Every setting is given, so that changes to main.py do not matter.
ROUND = (
    "#seed=4821&turns=4&names=Ada,Carl&players=human,human&data=generated&noise=0.9&points=30"
    "&w0-range=-5,5&w1-range=-5,5&x-range=-4.5,4.5&no-show-data&no-separate-data"
)
SPOTS = [Spot(1, 2), Spot(-2, -1), Spot(0.5, -3), Spot(3, 3)]


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Opens the page. At the end, nothing may have been thrown or asked of the network."""
    pages, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: re.match("file:|blob:|data:", r.url) or faults.append(r.url))

    def open_it(link=ROUND, **options):
        pages.append(open_page(browser, link, before=watch, **options))
        return pages[-1]

    yield open_it
    for page in pages:
        assert "Traceback" not in page.text_content("#output")
        page.context.close()
    assert not faults


def twin_of(size=(1280, 720), finger=0):
    host = WebHost(DesktopHost().text_width)
    twin = Puppet(make_match(turns=4), size=size, host=host)
    twin.session.view.finger = finger
    Tab(twin.session, twin.session.match.settings, None)  # which adds its links to the footer
    return twin


def click(page, twin, target):
    at = twin.place(target) if isinstance(target, str) else twin.aim(target)
    at = (round(at[0]), round(at[1]))
    page.mouse.click(*at)
    twin.drag(at)


def says(page, text):
    expect(page.locator("#speech")).to_contain_text(text)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_round_by_mouse_with_a_reload_saves_the_desktops_numbers(visit):
    page, twin = visit(), twin_of()
    click(page, twin, "play")
    for turn, spot in enumerate(SPOTS):
        click(page, twin, spot)
        says(page, f"MSE {number(twin.session.duel.guesses[-1].mse)}")
        if turn == 1:
            page.reload()
            wait_until_ready(page)
    duel = twin.session.duel
    says(page, outcome(duel))
    twin.wait(12)
    page.wait_for_timeout(7000)
    with page.expect_download() as download:
        click(page, twin, "save")
    with zipfile.ZipFile(download.value.path()) as saved:
        assert saved.read("round-4821.png").startswith(b"\x89PNG")
        for ending, content in round_files(duel).items():
            theirs = re.findall(rb"-?\d+\.\d+", saved.read(f"round-4821{ending}"))
            ours = re.findall(rb"-?\d+\.\d+", content)
            assert [*map(float, theirs)] == approx([*map(float, ours)], rel=1e-14)
    assert page.evaluate("localStorage.length") == 0


def test_a_round_by_touch_at_double_density(visit):
    page = visit(size=(1024, 768), has_touch=True, device_scale_factor=2)
    twin, screen = twin_of((1024, 768), 44), page.context.new_cdp_session(page)

    def touch(kind, *places):
        points = [dict(zip("xy", twin.in_pixels(at), strict=True)) for at in places]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(80)

    assert page.evaluate("game.width") == 2048
    page.touchscreen.tap(*twin.in_pixels(twin.place("name 0")))
    expect(page.locator("#field")).to_be_focused()
    says(page, "Name of player 1")
    page.keyboard.insert_text("Zoë")
    page.touchscreen.tap(*twin.in_pixels(twin.place("play")))
    says(page, "It is Zoë's turn")
    twin.click("play")
    for spot in SPOTS:
        touch("touchStart", twin.aim(Spot(0, 0)))
        touch("touchMove", twin.aim(spot))
        touch("touchEnd")
        twin.drag(twin.aim(spot))
        says(page, f"MSE {number(twin.session.duel.guesses[-1].mse)}")
    says(page, "wins")
    page.set_viewport_size({"width": 400, "height": 800})
    expect(page.locator("#turn")).to_be_visible()


def test_a_round_by_keyboard_and_tab_leaves_the_canvas(visit):
    page = visit(reduced_motion="reduce")
    page.keyboard.type("77")
    press(page, "Enter", "Enter", "ArrowUp", "Enter", "ArrowDown", "Enter", "Enter")
    twin = twin_of()
    twin.type("77")
    twin.key("Enter", "Enter", "ArrowUp", "Enter", "ArrowDown", "Enter", "Enter")
    says(page, outcome(twin.session.duel))
    press(page, "Shift+Tab")
    expect(page.locator("#game")).not_to_be_focused()


def test_a_workbook_opens_and_outlasts_a_reload(visit, tmp_path):
    book = openpyxl.Workbook()
    for row in [("hours", "mark"), (1, 50), (2, 60), (4, 80)]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    page = visit("#lab&turns=10&players=human,human")
    page.set_input_files("#chooser", tmp_path / "class.xlsx")
    says(page, "3 rows used")
    page.reload()
    wait_until_ready(page)
    press(page, "Escape", "Enter", "Tab", "Enter", *["Enter"] * 10)
    says(page, "ŷ = 40.00 + 10.00x")


def test_a_typed_table_goes_home_as_a_saved_lab(visit, tmp_path):
    page, twin = visit(), twin_of()
    for target in ("data", "blank"):
        click(page, twin, target)
    says(page, "The table")
    press(page, "ArrowUp")
    twin.key("ArrowUp")
    for text in ("height (cm)", "span (cm)", "150", "151", "160", "161", "180", "181"):
        page.keyboard.type(text)
        press(page, "Enter")
        twin.type(text)
        twin.key("Enter")
    says(page, "3 rows used")
    for target in ("use", "lab", "tab 3", "save"):
        click(page, twin, target)
    with page.expect_download() as download:
        click(page, twin, "Save the lab")
    download.value.save_as(tmp_path / "lab.json")
    assert json.loads((tmp_path / "lab.json").read_bytes())["data"]["columns"][1] == {
        "name": "span",
        "unit": "cm",
        "values": [151, 161, 181],
    }
    tomorrow = visit()
    tomorrow.set_input_files("#chooser", tmp_path / "lab.json")
    says(tomorrow, "Predict")


def test_a_link_opens_a_level_and_a_reload_keeps_a_locked_choice(visit):
    page = visit("#tour&level=4&seed=12&names=Ada,Carl&players=human,human")
    press(page, "Enter", "ArrowRight", "Enter")
    says(page, "Ada, choose α")
    page.reload()
    wait_until_ready(page)
    press(page, "Enter")
    says(page, "Carl's α")


def test_a_bad_link_gets_the_flags_message(visit):
    says(visit("#turns=0"), "--turns is 0. Use a whole number from 2 to 200.")


def run(page, source, command=""):
    page.locator(".cm-content").click()
    press(page, "Control+a")
    page.keyboard.insert_text(source)
    page.fill("#command", command)
    page.click("#run")


def with_recipe(recipe):
    return MAIN_FILE.read_text("utf-8").replace("def main()", f"{recipe}\n\n\ndef main()")


def test_editing_main_py(visit):
    page, twin = visit(), twin_of()
    click(page, twin, "edit")
    for index, recipe in enumerate(RECIPES):
        run(page, with_recipe(f"{recipe}\nNAMES = ('A{index}', 'B')"))
        expect(page.locator("#game")).to_be_focused()
        press(page, "Enter")
        says(page, f"A{index}")
        assert not page.text_content("#fault")

    run(page, with_recipe(""), "arena copycat random --rounds 3 --json")
    expect(page.locator("#output")).to_contain_text("wins")
    assert json.loads(page.text_content("#output"))["rounds"] == 3
    for mistake in ("TURNS = 0", "TURNS = 1 / 0", "TURNS = = 2"):
        source = with_recipe(mistake)
        run(page, source)
        line = source.splitlines().index(mistake) + 1
        expect(page.locator("#fault")).to_contain_text(f"Line {line}: ")


@pytest.mark.parametrize("way_out", ["stop", "reload"])
def test_an_endless_loop_can_be_stopped_and_its_text_is_kept(visit, way_out):
    page, twin = visit(), twin_of()
    click(page, twin, "edit")
    run(page, "while True:\n    pass\n")
    expect(page.locator("#stop")).to_be_visible()
    if way_out == "stop":
        page.click("#stop")
    else:
        page.reload()
    expect(page.locator(".cm-content")).to_contain_text("while True")
    for _ in range(120):  # until Python is back
        page.locator("#game").press("Enter")
        if "turn" in page.text_content("#speech"):
            break
        page.wait_for_timeout(500)
    says(page, "'s turn")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_text() == "while True:\n    pass\n"
