"""Share, and the table that travels in a link. zxing-cpp reads the codes that segno makes."""

import json
import random
import zlib
from base64 import b32decode, b32encode, b64decode

import numpy as np
import pygame
import pytest
import zxingcpp

from game import Problem
from game.hosts.web import link_table, qr, sharing
from game.model.lab.held_fixed import held_fixed
from game.ui.kit.events import Back, Dropped, Pasted
from game.ui.places import AtStart, InDuel, InLab
from tests.inspection import faults
from tests.page import ADDRESS, MAIN, PagePuppet
from tests.support import add_a_point, click, click_cell, type_rows, values

SURVEY = (
    "Name,hours,mark (%),shoe,set\n"
    "Ann Private,1,52,3071,a\nBo Private,2.5,61,3072,b\nCy Private,7777,absent,3073,secret\n"
    "Di Private,4,58,3074,a\nEd Private,5,75,3075,\nFay Private,7,80,3076,b\n"
)


def class_table(rows):
    chance = random.Random(1)
    lines = ["height (cm)\tarm span (cm)\tshoe size"]
    for _ in range(rows):
        height, span = chance.gauss(165, 9), chance.gauss(165, 9)
        lines.append(f"{height:.1f}\t{span:.1f}\t{chance.randint(35, 46)}")
    return "\n".join(lines)


def in_the_lab(text, *ticks):
    page = PagePuppet()
    page.send(Pasted(text))
    click(page, "x 1", "y 2", "use", "lab", "show", "tab 4", *ticks)
    return page


def pixels(page):
    return pygame.surfarray.array3d(page.draw()).swapaxes(0, 1).copy()


def scanned(page):
    (found,) = zxingcpp.read_barcodes(pixels(page))
    return found


def letters_of(content):
    return b32encode(zlib.compress(content)).decode().rstrip("=")


def what_it_shows(lab):
    dataset = lab.dataset
    model, fit = held_fixed(dataset, lab.held, 0.0)
    features = [(one.label, one.against, one.values.tolist()) for one in model.features]
    return values(dataset), dataset.x, dataset.y, features, fit.weights.tolist(), lab.step


# The code


@pytest.mark.parametrize(
    ("size", "theme"), [((1024, 768), "dark"), ((1920, 1080), "light"), ((390, 750), "dark")]
)
def test_the_code_is_large_crisp_and_has_its_quiet_zone(size, theme, words):
    page = PagePuppet(f"#seed=4821&theme={theme}&names=Zoë,Bo")
    link = page.shared_link()
    page.resize(size)
    found = scanned(page)
    assert found.text == ADDRESS + link and "4821" in words(page) and not list(faults(page))
    assert ADDRESS.removeprefix("https://") in words(page).replace(" ", "")

    left, top = found.position.top_left.x, found.position.top_left.y
    side = found.position.bottom_right.x - left
    count = len(page.app.scene.poster.centre)
    module = round(side / count)
    assert module * (count + 8) > 0.8 * min(size)
    quiet = 4 * module
    whole = module * count + 2 * quiet
    code = pixels(page)[top - quiet :, left - quiet :][:whole, :whole]
    rebuilt = code[::module, ::module].repeat(module, 0).repeat(module, 1)
    assert np.array_equal(code[quiet:-quiet], rebuilt[quiet:-quiet])
    assert set(np.unique(code[quiet:-quiet])) == {0, 255}
    assert code[quiet:-quiet, :quiet].min() == code[:quiet, quiet:-quiet].min() == 255


def test_back_and_esc_close_it_and_lose_nothing():
    page = PagePuppet()
    click(page, "play", "board")
    record = page.record
    for close in (
        lambda: page.send(Back()),
        lambda: page.key("Escape"),
        lambda: page.click("Back"),
    ):
        page.share()
        close()
        assert page.is_at(InDuel) and not page.session.dialog and page.record is record


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("", "is a file on this device"),
        ("http://localhost:8000/", "works only on this device"),
        ("http://127.0.0.1/game.html", "works only on this device"),
        ("http://[::1]:8000/", "works only on this device"),
    ],
)
def test_a_page_that_no_other_device_can_reach_says_what_to_do(address, why, words):
    page = PagePuppet("#seed=4821", address=address)
    page.share()
    for wanted in ("A link needs a host", why, "GitHub Pages", "4821"):
        assert wanted in words(page)
    assert not zxingcpp.read_barcodes(pixels(page)) and not list(faults(page))


def test_a_link_that_is_too_long_for_a_code_can_still_be_copied(words):
    page = PagePuppet("#seed=7", address=ADDRESS + "long/" * 200)
    assert "seed=7" in page.shared_link() and "too long for a code" in words(page)


# The table


def test_a_typed_table_is_shared_from_the_sheet_with_the_cell_being_typed(words):
    page = PagePuppet("#seed=5")
    click(page, "data", "blank")
    type_rows(page, "1|2", "2|5", "4|6")
    click_cell(page, 2, 1)
    page.type("6.5")
    page.share()
    assert "3 rows" in words(page) and not page.frame()["state"]["link"]
    page.click("Share it")
    assert "brings your table of 3 rows" in words(page)
    other = PagePuppet(scanned(page).text.removeprefix(ADDRESS))
    assert other.is_at(AtStart) and not other.session.dialog
    assert values(other.record.match.dataset) == ([1, 2, 4], [2, 5, 6.5])
    assert other.record.match.round_number == 5


def test_a_table_with_no_line_yet_is_not_shared(words):
    page = PagePuppet()
    click(page, "data", "blank")
    type_rows(page, "1|2")
    page.share()
    assert "not ready to share" in words(page) and "two rows or more" in words(page)


def test_only_the_used_rows_of_x_y_and_the_ticked_columns_travel(write, words):
    page = PagePuppet()
    page.send(Dropped(str(write(SURVEY))))
    click(page, "x 2", "y 3", "use", "lab", "show", "tab 4", "set")
    page.share()
    assert "5 rows of these columns:\n•  hours\n•  mark (%)\n•  set\n" in page.session.dialog.text
    page.click("Cancel")
    settings, letters = page.shared_link().split("&table=")
    content = zlib.decompress(b32decode(letters + "=" * (-len(letters) % 8)))
    assert content.decode().split() == [
        '"hours","",1,2.5,4,5,7',
        '"mark","%",52,61,58,75,80',
        '"set","","a","b","a","","b"',
    ]
    assert "csv" not in settings


@pytest.mark.parametrize(
    "text",
    [
        "day\tfull\tz\n2024-01-30\t12%\t2024-03-01\n2024-02-02\t7.5%\t2024-03-09\n"
        "2024-03-01\t40%\t2024-03-02\n2024-03-05\t33%\t2024-05-01\n",
        "born\tlap\tz\n1990-05-17\t1:20\t2:05\n2001-11-30\t1:07\t2:31\n"
        "2010-02-03\t0:59\t1:58\n2015-07-21\t1:41\t3:00\n",
        "Größe (m)\tPreis\tz\n1,234\t2,5 €\t1,125\n1,5\t3 €\t2,5\n"
        "2,125\t4,75 €\t1,750\n3\t9 €\t7\n",
        'a\ttotal\tz\n1e-7\t1\tsay "7", twice\n2e-7\t2\t7\n4e-7\t3\tsay "7", twice\n'
        "5e-7\t7\t日本 {n}\n8e-7\t9\t日本 {n}\n9e-7\t4\t7\n",
    ],
    ids=["dates and percentages", "years and times", "decimal commas", "words"],
)
def test_the_receiver_has_the_senders_numbers_units_and_ticks(text):
    page = in_the_lab(text, "z")
    other = PagePuppet(page.shared_link())
    assert other.is_at(InLab) and not other.session.dialog and other.record.lab.held == (3,)
    assert what_it_shows(other.record.lab) == what_it_shows(page.record.lab)
    assert other.shared_link() == page.tab.host.link.removeprefix(ADDRESS)


def test_points_travel_as_they_were_edited_and_from_the_sheet_too(words):
    page = in_the_lab(class_table(8), "shoe size")
    page.click("tab 0")
    add_a_point(page)
    page.screen.take(page.record.lab.with_point_removed(0).with_point_moved(0, 150, 151))
    click(page, "data", "sheet")
    page.share()
    assert "as you have changed them" in words(page)
    page.click("Cancel")
    other = PagePuppet(page.shared_link())
    assert what_it_shows(other.record.lab) == what_it_shows(page.record.lab)


def test_a_functions_points_travel_unless_the_page_was_built_with_it(monkeypatch):
    source = MAIN.replace('DATA = "generated"', "def DATA(): return [1, 2, 4], [0.1, 1 / 3, 9]")
    page = PagePuppet(source=source)
    other = PagePuppet(page.shared_link())
    assert values(other.record.match.dataset) == ([1, 2, 4], [0.1, 1 / 3, 9])
    monkeypatch.setattr(sharing, "_usual", lambda: {"DATA": page.tab.settings.data})
    page.key("Escape")
    assert "table" not in page.shared_link()


def test_a_class_of_35_with_three_columns_is_a_comfortable_code():
    page = in_the_lab(class_table(35), "shoe size")
    page.shared_link()
    assert int(scanned(page).extra["Version"]) <= qr.LARGEST_VERSION - 6


@pytest.mark.parametrize("rows", [200, 3000])
def test_a_table_that_is_too_large_is_offered_as_a_saved_lab(rows, words):
    page = in_the_lab(class_table(rows))
    page.share()
    assert "too large for a code" in words(page) and f"{rows:,} rows" in words(page)
    page.click("Save the lab")
    reply = page.frame()
    (content,) = reply["requests"][0]["files"].values()
    x, _ = json.loads(b64decode(content))["data"]["columns"]
    assert x["values"] == values(page.record.lab.dataset)[0] and not reply["state"]["link"]


def test_a_table_link_asks_before_it_replaces_work(words):
    link = in_the_lab(class_table(8)).shared_link()
    page = PagePuppet("#lab&data=cars")
    add_a_point(page)
    page.follow_link(link)
    page.click("Keep it and go to it")
    assert len(page.session.place.lab.dataset.points) == 51
    page.follow_link(link)
    page.click("Lose it")
    page.reload()
    assert len(page.session.place.lab.dataset.points) == 8


# Bad links

SOUND = letters_of(b'"x","",1,2,3\n"y","",2,5,4\n')


def test_a_table_that_is_cut_off_or_changed_anywhere_is_refused():
    match = PagePuppet().record.match
    assert len(link_table.lab_on(SOUND, match).dataset.points) == 3
    for place in range(len(SOUND) - 1):
        other = "A" if SOUND[place] != "A" else "B"
        for letters in (SOUND[: place + 1], SOUND[:place] + other + SOUND[place + 1 :]):
            with pytest.raises(Problem, match="cut off or damaged"):
                link_table.lab_on(letters, match)


@pytest.mark.parametrize(
    ("letters", "why"),
    [
        pytest.param(letters_of(b"1," * 5_000_000), "too large", id="unpacks to 10 MB"),
        pytest.param("A" * 2_000_000, "too large", id="long"),
        pytest.param(letters_of(b'"x","",1,2\n' * 41), "too large", id="wide"),
        ("", "damaged"),
        ("é<b>", "damaged"),
        (letters_of(b""), "damaged"),
        (letters_of(b"\xff"), "damaged"),
        (letters_of(b'"x","",1,2\n'), "damaged"),
        (letters_of(b'"x","",1,2,3\n"y","",2,5\n'), "damaged"),
        (letters_of(b'"x","",1,2,3\n"y","",2,5,nan\n'), "damaged"),
        (letters_of(b'"x","",1,2,3\n"y","",2,5,""\n'), "damaged"),
        (letters_of(b'"x","",1,1\n"y","",2,5\n'), "damaged"),
        (letters_of(b'"x","","a","b"\n"y","",2,5\n'), "damaged"),
        (letters_of(b'1,2,3,4\n"y","",2,5\n'), "damaged"),
        (SOUND + "&tour", "brings its own data"),
    ],
)
def test_a_bad_table_gets_a_message_and_none_of_it_is_used(letters, why):
    page = PagePuppet(f"#seed=9&table={letters}")
    assert why in page.session.dialog.text
    assert page.record.match.dataset is None and page.record.match.round_number == 9


def test_a_heading_stays_text(words):
    heading = "<img src=x> {0} =1+1"
    page = PagePuppet("#lab&table=" + letters_of(f'"{heading}","",1,2\n"y","",2,5\n'.encode()))
    page.share()
    assert page.record.lab.dataset.x.name == heading and heading in page.session.dialog.text
