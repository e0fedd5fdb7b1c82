"""The built page, offline from file:// in Chromium. It is driven by roles and names."""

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
from game.maths.ruler import Spot
from game.model.play.saving import round_files
from game.words.equations import equation
from game.words.language import language_codes
from game.words.numbers import number
from game.words.play import outcome
from scripts.languages import PAGE, messages_in
from scripts.standard import make_match
from scripts.web_words import BLOCKED, language_in
from tests.support import RECIPES

if not os.environ.get("CI"):
    pytest.importorskip("playwright")

from playwright.sync_api import expect

from scripts.browser import (
    CHROMIUM,
    chromium,
    click,
    open_page,
    press,
    wait_until_ready,
    wait_until_resting,
)
from scripts.build_web import OUTPUT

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
NEW_TABLE = ("Change the data", "Type a new table")
EDIT = ("Menu", "Edit main.py")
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


def new_duel(**changes):
    """What the page should be holding."""
    return make_match(turns=4, **changes).duel()


def clicks(page, *names):
    for name in names:
        click(page, name)


def on_board(page, spot):
    """Where a line is on the board of whoever's turn it is, which has a margin around it."""
    wait_until_resting(page)
    box = page.get_by_role("application").bounding_box()
    across = 0.5 + spot.w0 / 11.4
    down = 0.5 - spot.w1 / 11.4
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def type_a_guess(page, spot):
    for name, weight in zip(("intercept", "slope"), spot.weights, strict=True):
        wait_until_resting(page)
        page.get_by_role("textbox", name=name).fill(str(weight))
    click(page, "Test this line")


def focused(page):
    return page.locator("#elements :focus")


def says(page, text):
    expect(page.locator("#speech")).to_contain_text(text)


def test_a_typed_round_with_a_reload_saves_the_desktops_numbers(visit):
    page = visit()
    duel = new_duel()
    click(page, "Play")
    for turn, spot in enumerate(SPOTS):
        type_a_guess(page, spot)
        duel = duel.guess(spot)
        says(page, f"MSE {number(duel.guesses[-1].mse)}")
        if turn == 1:
            page.reload()
    says(page, outcome(duel))
    with page.expect_download() as download:
        clicks(page, "Menu", "Save this round")
    with zipfile.ZipFile(download.value.path()) as saved:
        assert saved.read("round-4821.png").startswith(b"\x89PNG")
        for ending, content in round_files(duel).items():
            theirs = re.findall(rb"-?\d+\.\d+", saved.read(f"round-4821{ending}"))
            ours = re.findall(rb"-?\d+\.\d+", content)
            assert [*map(float, theirs)] == approx([*map(float, ours)], rel=1e-14)
    assert page.evaluate("localStorage.length") == 0


def test_a_round_is_played_and_read_on_a_phone_by_roles_and_names_alone(visit):
    page = visit(size=(390, 750), has_touch=True, is_mobile=True, device_scale_factor=3)
    duel = new_duel(names=("Zoë", "Carl"))

    def tap(role, name):
        wait_until_resting(page)
        found = page.get_by_role(role, name=name)
        box = found.bounding_box()
        assert min(box["width"], box["height"]) > 43.9
        found.tap()

    expect(page.get_by_role("heading")).to_have_text("Hot or Cold")
    tap("button", "Change players")
    tap("textbox", "Name of player 1")
    page.keyboard.insert_text("Zoë")
    tap("button", re.compile("^Play$"))
    for spot in SPOTS:
        name = duel.names[duel.player]
        says(page, f"It is {name}'s turn")
        expect(page.get_by_role("application", name=f"{name}'s board")).to_be_visible()
        for field, weight in zip(("intercept", "slope"), spot.weights, strict=True):
            tap("textbox", field)
            page.keyboard.insert_text(str(weight))
        tap("button", "Test this line")
        duel = duel.guess(spot)
        guess = duel.guesses[-1]
        says(page, f"{name}: {guess.verdict or 'First guess'}")
        says(page, f"MSE {number(guess.mse)}")
        if not duel.over:
            expect(page.get_by_role("img", name=f"{name}'s board")).to_have_accessible_name(
                re.compile(re.escape(f"The last was {equation(spot)}"))
            )
    expect(page.get_by_role("heading")).to_have_text(f"{duel.names[duel.winner]} wins")
    rows = page.get_by_role("table", name="The results").get_by_role("row")
    expect(rows.nth(1)).to_contain_text(f"MSE {number(duel.best(1).mse)}")
    expect(rows.nth(2)).to_contain_text("from a formulaŷ = −3.88 − 2.65x")
    expect(page.get_by_role("img", name="The board as a bowl")).to_be_visible()
    tap("button", "Map")
    expect(page.get_by_role("button", name="Map", pressed=True)).to_be_focused()
    expect(page.get_by_role("img", name="The board as a map")).to_be_visible()
    tap("button", "Play again")
    says(page, "It is Carl's turn")


def test_fingers_on_a_tablet_aim_and_guess_but_a_pinch_does_not(visit):
    page = visit(size=(1024, 768), has_touch=True, device_scale_factor=2)
    screen = page.context.new_cdp_session(page)
    duel = new_duel()

    def touch(kind, **fingers):
        points = [{"x": x, "y": y, "id": ord(name[0])} for name, (x, y) in fingers.items()]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    assert page.evaluate("game.width") == 2048
    page.get_by_role("button", name="Play", exact=True).tap()
    near = [on_board(page, Spot(w, w)) for w in (0, 1, -2, 3)]
    touch("touchStart", index=near[0], middle=near[1])
    touch("touchMove", index=near[2], middle=near[3])
    touch("touchEnd")
    for spot in SPOTS:
        start = on_board(page, Spot(0, 0))
        end = on_board(page, spot)
        touch("touchStart", thumb=(3, 500))
        touch("touchStart", thumb=(3, 500), index=start)
        touch("touchMove", thumb=(3, 500), index=end)
        touch("touchEnd")
        duel = duel.guess(spot)
        says(page, f"MSE {number(duel.guesses[-1].mse)}")
    says(page, "wins")


def test_a_screen_reader_presses_slides_and_scrolls_with_no_pointer(visit):
    page = visit("#tour&level=6&seed=12&players=human,human", size=(360, 640))
    slider = page.get_by_role("slider", name="Degree 1")
    expect(slider).to_be_focused()
    slider.fill("0.125")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Degree 2: one bend")
    page.get_by_role("button", name="Menu").dispatch_event("click")
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    expect(page.get_by_role("slider")).to_have_count(0)  # what is behind it is out of reach

    page = visit("#lab&step=3", size=(360, 640))
    last = page.get_by_role("img").last
    assert last.bounding_box()["y"] > 640
    last.evaluate("(element) => element.scrollIntoView()")
    wait_until_resting(page)
    page.wait_for_function("() => elements.scrollTop === 0")
    expect(page.get_by_role("button", name="Menu")).not_to_be_in_viewport()


def test_a_level_of_the_tour_can_be_played_by_roles_alone(visit):
    def activate(name):
        wait_until_resting(page)
        page.get_by_role("button", name=name).dispatch_event("click")

    page = visit("#tour&seed=12&names=Ada,Carl&players=human,human", size=(390, 750))
    activate("Level 4, Choose the step")
    for _ in range(3):
        wait_until_resting(page)
        page.get_by_role("slider", name="α =").fill("0.05")
        for name in ("Done", "Done", "Next"):
            activate(name)
    for name in ("Got it", "Got it", "A: A ball steps through", "Next"):
        activate(name)
    expect(page.get_by_role("button", name="Choose the step: Carl won")).to_be_visible()
    activate("Learning rate")
    says(page, "makes every step longer or shorter")


def test_zooming_the_browser_enlarges_a_large_window_too(visit):
    page = visit(size=(1920, 1080))
    menu = page.get_by_role("button", name="Menu")
    before = menu.bounding_box()["height"]
    zoomed = {"width": 960, "height": 540, "deviceScaleFactor": 2, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
    page.wait_for_function("() => devicePixelRatio === 2 && innerWidth === 960")
    expect(menu).to_have_css("height", f"{before:g}px")  # in CSS pixels, each now twice as large
    wait_until_resting(page)
    assert page.evaluate("game.width") == 1920


def test_a_round_by_mouse_and_then_by_keyboard_and_tab_leaves_the_game(visit):
    page = visit(reduced_motion="reduce")
    page.keyboard.type("77")
    press(page, "Enter")
    page.mouse.click(*on_board(page, Spot(2, -1)))
    press(page, "ArrowUp", "Enter", "ArrowDown", "Enter", "Enter")
    duel = new_duel(seed=77)
    for spot in (Spot(2, -1), Spot(0, 0.25), Spot(2, -1.25), Spot(0, 0.25)):
        duel = duel.guess(spot)
    says(page, f"{duel.names[duel.winner]} wins")
    expect(focused(page)).to_have_text("Play again")
    press(page, "Shift+Tab")
    expect(focused(page)).to_have_text("Open in the lab")
    press(page, "Tab", "Tab")
    expect(focused(page)).to_have_count(0)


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


@pytest.mark.parametrize("delay", [0, 150])
def test_tab_goes_to_the_next_cell_after_typing_and_otherwise_leaves(visit, delay):
    page = visit()
    clicks(page, *NEW_TABLE)
    says(page, "Our table")
    for key in ("1", "Tab", "2", "Enter", "2", "Tab", "5", "Enter", "3", "Tab", "7", "Enter"):
        page.keyboard.press(key, delay=delay)
    says(page, "3 rows used")
    expect(page.get_by_role("row").nth(2).get_by_role("cell").nth(2)).to_have_text("5")
    press(page, "Tab", "Tab", "Tab")
    expect(focused(page)).to_have_role("button")


def test_a_guess_typed_all_at_once_leaves_the_next_field_ready_to_type_over(visit):
    page = visit("#turns=10")
    click(page, "Play")
    for intercept in "1112":
        wait_until_resting(page)
        for key in (intercept, "Tab", "0", "Enter"):
            page.keyboard.press(key)
    says(page, "ŷ = 2.00 + 0.00x")


def test_a_typed_table_goes_home_as_a_saved_lab(visit, tmp_path):
    page = visit()
    clicks(page, *NEW_TABLE)
    says(page, "Our table")
    wait_until_resting(page)
    for row in ("height (cm)|span (cm)", "150|151", "160|161", "180|181"):
        height, span = row.split("|")
        page.keyboard.type(height)
        page.keyboard.press("Tab")
        page.keyboard.type(span + "\n")
    says(page, "3 rows used")
    expect(page.get_by_role("row").nth(2).get_by_role("cell").nth(2)).to_have_text("161")
    clicks(page, "Use this table", "Lab: Try your own data", "4 Predict", "Show it", "Menu")
    with page.expect_download() as download:
        click(page, "Save the lab")
    download.value.save_as(tmp_path / "lab.json")
    assert json.loads((tmp_path / "lab.json").read_bytes())["data"]["columns"][1] == {
        "name": "span",
        "unit": "cm",
        "values": [151, 161, 181],
    }
    tomorrow = visit()
    tomorrow.set_input_files("#chooser", tmp_path / "lab.json")
    says(tomorrow, "Predict")


def test_the_sheet_has_a_spreadsheets_caret_ranges_and_clipboard(visit):
    page = visit()
    clicks(page, *NEW_TABLE)
    wait_until_resting(page)
    page.keyboard.type("11\n21\n31\n")
    press(page, "Control+Home", "F2", "ArrowLeft", "5", "Enter")
    for key in ("Shift+ArrowDown", "Control+x", "Control+Home", "ArrowRight", "Control+v"):
        page.keyboard.press(key)  # faster than the game can answer
    wait_until_resting(page)
    page.get_by_role("row").nth(2).get_by_role("cell").nth(2).dblclick(force=True)
    press(page, "0", "Home", "9", "Tab")
    for row, texts in enumerate([["151", "21"], ["", "9310"]], 1):
        for column, text in enumerate(texts, 1):
            cell = page.get_by_role("row").nth(row).get_by_role("cell").nth(column)
            expect(cell).to_have_text(text)


def test_a_link_opens_a_level_and_a_reload_keeps_a_locked_choice(visit):
    page = visit("#tour&level=4&seed=12&names=Ada,Carl&players=human,human")
    press(page, "ArrowRight", "Enter")
    says(page, "Ada, choose α")
    page.reload()
    wait_until_ready(page)
    press(page, "Enter")
    says(page, "Carl ended lower")


def test_two_quick_presses_play_one_turn(visit):
    page = visit()
    press(page, "Enter")
    wait_until_resting(page)
    page.evaluate(
        """() => { for (const _ of [1, 2]) document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { key: "Enter", bubbles: true })) }"""
    )
    wait_until_resting(page)
    says(page, "Ada: First guess")


def test_back_goes_back_a_screen_and_a_new_link_keeps_the_round(visit):
    page = visit()
    clicks(page, *NEW_TABLE)
    for screen in ("Choose the data", "Hot or Cold"):
        wait_until_resting(page)
        page.evaluate("history.back()")
        says(page, screen)
    press(page, "Enter", "Enter", "Escape")
    expect(focused(page)).to_have_text("Carry on: turn 2")
    page.wait_for_function("() => history.state.depth === 0")
    page.evaluate("location.hash = 'lab&turns=0&data=cars'")
    says(page, "turns is 0. Use a whole number from 2 to 200.")
    press(page, "Enter")
    says(page, "Explore")
    page.reload()
    press(page, "Escape")
    click(page, "Carry on")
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
    page = visit()
    clicks(page, *NEW_TABLE)
    press(page, *(key for x, y in ("12", "25", "37") for key in (x, "Tab", y, "Enter")))
    says(page, "3 rows used")
    for details in [("z", "KeyZ", False)] * shift + [(key, code, shift)]:
        event = dict(zip(("key", "code", "shiftKey"), details, strict=True), ctrlKey=True)
        focused(page).dispatch_event("keydown", event)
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
    expect(page.locator("#elements")).to_contain_text("table.csv")  # a file takes time to arrive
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
    page = visit("#seed=7", before=DURING_THE_PRESS)
    clicks(page, "Change the data", "Open a file…", "Menu", "Share", "Copy link")
    says(page, "The link's ending is copied")
    press(page, "Enter")
    page.wait_for_timeout(1000)  # or it is taken for the same press
    page.get_by_role("button", name="Open a file").focus()
    press(page, "Enter")
    page.wait_for_function("() => done.length === 3")
    assert page.evaluate("done") == [
        ["chooser", "mousedown"],
        ["#seed=7", "mousedown"],
        ["chooser", "keydown"],
    ]


def hosted(context, text, link="", policy=""):
    page = context.new_page()
    headers = {"Content-Security-Policy": policy, "Content-Type": "text/html"}
    page.route("**/game.html", lambda route: route.fulfill(body=text, headers=headers))
    page.goto(f"http://localhost/game.html{link}")
    return page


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
        ("script-src 'none'", "", "blocks the JavaScript"),
        ("script-src 'unsafe-inline'", "", "or WebAssembly"),
        ("", "delete CanvasRenderingContext2D.prototype.roundRect", "too old"),
        ("", "window.Worker = class {}", "too old"),
    ],
)
def test_a_host_or_a_browser_that_cannot_run_it_says_so(browser, policy, script, message):
    with browser.new_context(offline=True) as context:
        context.add_init_script(script)
        page = hosted(context, OUTPUT.read_text("utf-8"), policy=policy)
        expect(page.locator("#status")).to_contain_text(message)


def test_it_runs_on_a_host_that_forbids_eval(browser):
    policy = "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:"
    with browser.new_context(offline=True) as context:
        says(hosted(context, OUTPUT.read_text("utf-8"), policy=policy), "Hot or Cold")


@pytest.mark.parametrize("share", [0.001, 0.3, 0.99])
def test_a_file_that_was_cut_off_says_so(browser, share):
    whole = OUTPUT.read_text("utf-8")
    start = whole.index('<script type="module"')
    with browser.new_context(offline=True) as context:
        page = hosted(context, whole[: start + int(share * (len(whole) - start))])
        expect(page.locator("#status")).to_contain_text("only part of this file arrived")


def test_the_page_is_at_most_13_mb():
    assert OUTPUT.stat().st_size <= 13_000_000


def with_marked_words(in_main=""):
    """The page, with each of its own messages translated as "de: Run" or "fr: Run"."""
    texts = [message.id for path in PAGE.glob("*.js") for message in messages_in(path)]
    marked = {code: {text: f"{code}: {text}" for text in texts} for code in ("de", "es", "fr")}
    tag = f'data-in-main="{in_main}">{json.dumps({"en": {}, **marked})}'
    return re.sub('data-in-main="[^<]*', lambda _: tag, OUTPUT.read_text("utf-8"), count=1)


@pytest.mark.parametrize(
    ("link", "in_main", "browsers", "code"),
    [
        ("#seed=7&language=FR", "es", ["de"], "fr"),
        ("#language=constructor", "es", ["de"], "es"),
        ("", "", ["xx", "de-AT", "fr"], "de"),
        ("", "", ["en-GB", "de"], "en"),
        ("", "", ["xx"], "en"),
    ],
)
def test_the_language_before_python_is_up(browser, link, in_main, browsers, code):
    with browser.new_context(offline=True) as context:
        context.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{ value: {browsers} }});"
            "delete window.OffscreenCanvas"
        )
        page = hosted(context, with_marked_words(in_main), link)
        assert page.get_attribute("html", "lang") == code
        mark = "" if code == "en" else f"{code}: "
        assert page.text_content("#status").startswith(f"{mark}This browser is too old")


def test_the_pages_words_follow_the_games_language_and_a_reload_keeps_it(browser):
    with browser.new_context(offline=True, locale="de-AT") as context:
        page = hosted(context, with_marked_words(), ROUND)
        press(page, "Enter", "Enter")
        expect(page.locator("html")).to_have_attribute("lang", "de")
        french = language_codes().index("fr")
        for name in ("menu", f"language {french}", "edit"):
            wait_until_resting(page)
            page.locator(f'[data-name="{name}"]').click()
        expect(page.locator("html")).to_have_attribute("lang", "fr")
        expect(page.locator(".cm-content")).to_have_accessible_name(re.compile("^fr: main.py"))
        buttons = page.locator("#editor button, #busy button, #note button").all_text_contents()
        assert {label[:4] for label in buttons} == {"fr: "}
        run(page, "\n1 / 0")
        expect(page.locator("#fault")).to_contain_text("fr: Line 2: ZeroDivisionError")
        page.reload()
        assert page.text_content("#status").startswith("fr: A first lesson")


def test_the_build_finds_the_language_in_main_py_and_the_message_for_no_scripts():
    assert language_in('LANGUAGE = None  # "en" or "de"') == ""
    assert language_in('# LANGUAGE = "fr"\nLANGUAGE = "es"\nLANGUAGE = \'de\'') == "de"
    assert BLOCKED in [message.id for message in messages_in(PAGE / "check.js")]


def run(page, source, command=""):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)
    page.fill("#command", command)
    page.click("#run")


def with_recipe(recipe):
    return MAIN_FILE.read_text("utf-8").replace("def main()", f"{recipe}\n\n\ndef main()")


def test_editing_main_py(visit):
    page = visit()
    clicks(page, *EDIT)
    for index, recipe in enumerate(RECIPES):
        run(page, with_recipe(f"{recipe}\nNAMES = ('A{index}', 'B')"))
        expect(focused(page)).to_have_count(1)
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


ORDINARY_IMPORTS = """
import abc, argparse, array, asyncio, base64, bisect, calendar, cmath, collections, colorsys
import configparser, contextlib, copy, cProfile, csv, dataclasses, datetime, decimal, difflib, dis
import enum, fractions, functools, gettext, glob, gzip, hashlib, heapq, html, inspect, io
import itertools, json, logging, math, numbers, operator, os, pathlib, pickle, platform, pprint
import pstats, queue, random, re, secrets, shutil, statistics, string, struct, tempfile, textwrap
import time, timeit, tomllib, traceback, typing, unicodedata, urllib.parse, uuid, warnings
import xml.dom.minidom, xml.etree.ElementTree, zipfile
import chardet, numpy, numpy.fft, numpy.linalg, numpy.ma, numpy.polynomial, numpy.random
import numpy.typing, openpyxl, segno, xlrd

assert statistics.linear_regression([1, 2, 3], [3, 5, 7]) == (2, 1)
assert datetime.datetime.strptime("1 May 2020", "%d %B %Y").month == 5
assert decimal.Decimal("0.5") == fractions.Fraction(1, 2)
x = numpy.random.default_rng(0).normal(size=9)
assert numpy.allclose(numpy.polyfit(x, 2 * x + 1, 1), [2, 1])
assert numpy.allclose(numpy.polynomial.Polynomial.fit(x, 2 * x, 1)(3), 6)
assert numpy.allclose(numpy.linalg.solve([[2, 0], [0, 4]], [2, 2]), [1, 0.5])
assert numpy.allclose(numpy.fft.ifft(numpy.fft.fft(x)), x)
assert numpy.median(numpy.loadtxt(io.StringIO("1 2 9"))) == 2
for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
    content = "Größe,Año\\n1,2".encode(encoding)
    found = chardet.detect(content, include_encodings=["utf-8", encoding])["encoding"]
    assert content.decode(found).startswith("Größe")
assert segno.make_qr("4821").version == 1
print("all is well")
"""


def test_ordinary_imports_work_and_the_licences_name_their_holders(visit):
    page = visit()
    clicks(page, *EDIT)
    run(page, ORDINARY_IMPORTS)
    page.wait_for_selector("#output:not(:empty), #fault:not(:empty)")
    assert page.text_content("#fault") == ""
    assert page.text_content("#output") == "all is well\n"
    page.click("#licences")
    for name in ("Rich Felker", "Stefan Krah", "openpyxl", "xlrd", "Lars Heuer", "fflate"):
        expect(page.locator("#note-text")).to_contain_text(name)
    assert "(c) <year>" not in page.text_content("#note-text")


def editing_in_a_round(visit):
    page = visit()
    press(page, "Enter", "Enter")
    clicks(page, *EDIT)
    return page


def test_run_and_reset_keep_the_round_and_the_edited_file(visit):
    page = editing_in_a_round(visit)
    page.click("#run")
    expect(page.locator("#output")).to_contain_text("carries on")
    expect(focused(page)).to_have_count(1)
    press(page, "Enter")
    says(page, "Carl: First guess")
    run(page, "# mine\n" + with_recipe(""))
    page.click("#reset")
    expect(page.locator(".cm-content")).not_to_contain_text("# mine")
    page.locator(".cm-content").press("Space")
    page.wait_for_function("() => history.state.depth === 0")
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
    page.get_by_role("application").press("Enter")
    says(page, "Carl: First guess")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_text() == source


def test_python_starts_again_if_main_py_kills_it(visit):
    page = editing_in_a_round(visit)
    run(page, "import os\nos._exit(1)")
    expect(page.locator("#fault")).to_contain_text("has started again")
    wait_until_resting(page)
    page.get_by_role("application").press("Enter")
    says(page, "Carl: First guess")
