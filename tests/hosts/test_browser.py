"""The built page, offline from file:// in Chromium. A desktop twin knows where things are."""

import json
import os
import re
import zipfile
import zlib
from base64 import b64decode
from functools import partial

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

from scripts.browser import (
    CHROMIUM,
    chromium,
    open_page,
    press,
    wait_until_ready,
    wait_until_resting,
)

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

    def watch(page, before):
        page.add_init_script(before)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: re.match("file:|blob:|data:", r.url) or faults.append(r.url))

    def open_it(link=ROUND, before="", **options):
        pages.append(open_page(browser, link, before=partial(watch, before=before), **options))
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
    Tab(twin.session, twin.record.match.settings)  # which adds its links to the footer
    return twin


def click(page, twin, target):
    at = twin.place(target) if isinstance(target, str) else twin.aim(target)
    at = (round(at[0]), round(at[1]))
    wait_until_resting(page)
    page.mouse.click(*at)
    twin.drag(at)


def says(page, text):
    expect(page.locator("#speech")).to_contain_text(text)


def test_a_round_by_mouse_with_a_reload_saves_the_desktops_numbers(visit):
    page, twin = visit(), twin_of()
    click(page, twin, "play")
    for turn, spot in enumerate(SPOTS):
        click(page, twin, spot)
        says(page, f"MSE {number(twin.duel.guesses[-1].mse)}")
        if turn == 1:
            page.reload()
            wait_until_ready(page)
    duel = twin.duel
    says(page, outcome(duel))
    twin.wait(12)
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

    def touch(kind, **fingers):
        points = [
            dict(zip("xy", twin.in_pixels(at), strict=True), id=ord(name[0]))
            for name, at in fingers.items()
        ]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    assert page.evaluate("game.width") == 2048
    page.touchscreen.tap(*twin.in_pixels(twin.place("name 0")))
    expect(page.locator("#field")).to_be_focused()
    says(page, "Name of player 1")
    page.keyboard.insert_text("Zoë")
    page.touchscreen.tap(*twin.in_pixels(twin.place("play")))
    says(page, "It is Zoë's turn")
    twin.click("play")
    wait_until_resting(page)
    touch("touchStart", index=twin.aim(Spot(0, 0)), middle=twin.aim(Spot(1, 1)))
    touch("touchMove", index=twin.aim(Spot(-2, -2)), middle=twin.aim(Spot(3, 3)))
    touch("touchEnd")  # a pinch, which spends no turn
    for spot in SPOTS:
        wait_until_resting(page)
        touch("touchStart", thumb=(3, 500))
        touch("touchStart", thumb=(3, 500), index=twin.aim(Spot(0, 0)))
        touch("touchMove", thumb=(3, 500), index=twin.aim(spot))
        touch("touchEnd")
        twin.drag(twin.aim(spot))
        says(page, f"MSE {number(twin.duel.guesses[-1].mse)}")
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
    says(page, outcome(twin.duel))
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


def test_two_quick_presses_play_one_turn(visit):
    page = visit()
    press(page, "Enter")
    wait_until_resting(page)
    page.evaluate(
        """() => { for (const _ of [1, 2])
          game.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })) }"""
    )
    wait_until_resting(page)
    says(page, "Ada: First guess")


def test_back_goes_back_a_screen_and_a_new_link_keeps_the_round(visit):
    page, twin = visit(), twin_of()
    for target in ("data", "blank"):
        click(page, twin, target)
    for screen in ("Choose the data", "Hot or Cold"):
        wait_until_resting(page)
        page.evaluate("history.back()")
        says(page, screen)
    press(page, "Enter", "Enter", "Escape")
    says(page, "Carry on: turn 2")
    page.wait_for_function("() => history.state.depth === 0")
    page.evaluate("location.hash = 'lab&turns=0&data=cars'")
    says(page, "turns is 0. Use a whole number from 2 to 200.")
    press(page, "Enter")
    says(page, "Explore")
    page.reload()
    press(page, "Escape", "Tab", "Enter")
    says(page, "Ada: First guess")


@pytest.mark.parametrize(
    ("key", "code", "shift", "rows"),
    [
        ("z", "KeyY", False, 1),
        ("я", "KeyZ", False, 1),
        ("w", "KeyZ", False, 2),
        ("Z", "KeyW", True, 2),
    ],
)
def test_undo_goes_by_the_letter_typed(visit, key, code, shift, rows):
    page, twin = visit(), twin_of()
    for target in ("data", "blank"):
        click(page, twin, target)
    press(page, *(key for digit in "122537" for key in (digit, "Enter")))
    says(page, "3 rows used")
    for details in [("z", "KeyZ", False)] * shift + [(key, code, shift)]:
        event = dict(zip(("key", "code", "shiftKey"), details, strict=True), ctrlKey=True)
        page.locator("#field").dispatch_event("keydown", event)
    press(page, "F2")
    wait_until_resting(page)
    page.reload()
    says(page, f"{rows + 1} rows used")


def warns_on_closing(page):
    wait_until_resting(page)
    return not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_a_surveys_names_are_not_stored_and_closing_warns_of_work(visit, write):
    page = visit()
    rows = "".join(f"Pupil {n},{n},{n * n},p{n}@school.example\n" for n in range(9))
    page.set_input_files("#chooser", write("name,hours,mark,e-mail\n" + rows))
    assert not warns_on_closing(page)
    page.wait_for_function("() => Object.keys(sessionStorage).some((k) => k.endsWith('memory'))")
    press(page, "Enter", "Enter")
    assert warns_on_closing(page)
    stored = page.evaluate("({ ...sessionStorage })")
    memory = next(text for key, text in stored.items() if key.endswith("memory"))
    everything = zlib.decompress(b64decode(memory)) + json.dumps(stored).encode()
    assert b"hours" in everything and b"Pupil" not in everything and b"school" not in everything
    page.reload()
    says(page, "Open the file again")


# WebKit refuses both once the press is over, so each must come while its event is being handled.
DURING_THE_PRESS = """
window.done = [];
navigator.clipboard.writeText = async (text) => done.push([text, window.event?.type]);
HTMLInputElement.prototype.click = () => done.push(["chooser", window.event?.type]);
"""


def test_copying_and_choosing_come_during_the_press_and_copy_no_path(visit):
    page, twin = visit("#seed=7", before=DURING_THE_PRESS), twin_of()
    click(page, twin, "data")
    for target in ("file", "link"):
        expect(page.locator("#real-choose")).to_be_visible()
        page.mouse.click(*twin.place(target))
    says(page, "The link's ending is copied")
    press(page, "Enter", *["Tab"] * 11, "Enter")
    page.wait_for_function("() => done.length === 3")
    assert page.evaluate("done") == [
        ["chooser", "click"],
        ["#seed=7", "click"],
        ["chooser", "keydown"],
    ]


AS_AN_IPAD = """
Object.defineProperty(navigator, "maxTouchPoints", { value: TOUCH_POINTS });
const spy = `Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  const say = (bytes) => bytes.byteLength < 2000 && console.log("" + new Uint8Array(bytes));
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => (say(bytes), compile(bytes));
  const construct = (_, [bytes]) => (say(bytes), new Module(bytes));
  WebAssembly.Module = new Proxy(Module, { construct });`;
window.Worker = class extends Worker {
  constructor(address, options) {
    super(address.replace(",", "," + encodeURIComponent(spy)), options);
  }
};
"""


def test_on_an_ipad_the_two_wasm_gc_modules_that_crash_it_are_not_compiled(browser):
    compiled = {}
    for touch_points in (0, 5):
        messages = compiled[touch_points] = set()

        def prepare(page, touch_points=touch_points, messages=messages):
            page.add_init_script(AS_AN_IPAD.replace("TOUCH_POINTS", str(touch_points)))
            page.on("console", lambda message: messages.add(message.text))

        page = open_page(browser, ROUND, before=prepare)
        press(page, "Enter", "Enter")
        says(page, "First guess")
        page.context.close()
    assert len(compiled[0] - compiled[5]) == 2


@pytest.mark.parametrize(
    ("policy", "script", "message"),
    [
        ("worker-src 'none'", "", "blocks web workers"),
        ("script-src 'none'", "", "needs JavaScript"),
        ("script-src 'unsafe-inline'", "", "does not let the game run"),
        ("", "delete CanvasRenderingContext2D.prototype.roundRect", "too old"),
        ("", "window.Worker = class {}", "too old"),
    ],
)
def test_a_host_or_a_browser_that_cannot_run_it_says_so(browser, policy, script, message):
    with browser.new_context(offline=True) as context:
        page, address = context.new_page(), "http://localhost/game.html"
        headers = {"Content-Security-Policy": policy, "Content-Type": "text/html"}
        page.route(address, lambda route: route.fulfill(path=OUTPUT, headers=headers))
        page.add_init_script(script)
        page.goto(address)
        expect(page.locator("#status")).to_contain_text(message)


def run(page, source, command=""):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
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
    page.locator(".cm-content").focus()
    page.keyboard.type("5")
    expect(page.locator(".cm-content")).to_contain_text("TURNS = = 25")
    run(page, "x = 1\nname = input('Who?')")
    expect(page.locator("#fault")).to_contain_text("Line 2: input() cannot ask")


def editing_in_a_round(visit):
    page, twin = visit(), twin_of()
    press(page, "Enter", "Enter")
    twin.key("Enter", "Enter")
    click(page, twin, "edit")
    return page


def test_run_and_reset_keep_the_round_and_the_edited_file(visit):
    page = editing_in_a_round(visit)
    page.click("#run")
    expect(page.locator("#output")).to_contain_text("carries on")
    expect(page.locator("#game")).to_be_focused()
    press(page, "Enter")
    says(page, "Carl: First guess")
    run(page, "# mine\n" + with_recipe(""))
    page.click("#reset")
    expect(page.locator(".cm-content")).not_to_contain_text("# mine")
    page.locator(".cm-content").press("Space")
    page.reload()
    wait_until_resting(page)
    page.get_by_text("Undo reset").click()
    expect(page.locator(".cm-content")).to_contain_text("# mine")
    assert warns_on_closing(page)


@pytest.mark.parametrize(
    ("way_out", "body"),
    [("stop", "print('hi')"), ("stop", "print('hi', end='')"), ("reload", "pass"), ("run", "pass")],
)
def test_an_endless_loop_can_be_stopped_and_the_text_and_the_round_are_kept(visit, way_out, body):
    page = editing_in_a_round(visit)
    source = f"while True:\n    {body}\n"
    run(page, source)
    expect(page.locator("#stop")).to_be_visible()
    assert len(page.text_content("#output")) <= 20_000
    if way_out == "stop":
        page.click("#stop")
    elif way_out == "reload":
        page.reload()
    else:
        run(page, source := "print('mended')")
        expect(page.locator("#output")).to_contain_text("mended")
    expect(page.locator("#stop")).to_be_hidden()
    wait_until_resting(page)
    page.locator("#game").press("Enter")
    says(page, "Carl: First guess")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_text() == source


def test_python_starts_again_if_main_py_kills_it(visit):
    page = editing_in_a_round(visit)
    run(page, "import os\nos._exit(1)")
    expect(page.locator("#fault")).to_contain_text("has started again")
    wait_until_resting(page)
    page.locator("#game").press("Enter")
    says(page, "Carl: First guess")
