"""Walks through the game, for checks that must hold everywhere. Each stops at every state.

They press controls by name, never by label, so they work in any language.
"""

import random

from game.ui.kit.events import Close, Dropped, Pasted
from game.ui.places import HELD_FIXED, AtChampion, InSheet, ReadingFile
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import AWKWARD, click, enter, focus

# Their words have one letter each, so that any English on screen is the game's own.
ASKED_ABOUT = [
    "p,q\n1,5\n2,7\n3,8\n4,9\n5,6\n6,-999\n7,8\n8,7\n",
    "p\tq\n1\t1,234\n2\t2,345\n3\t3,456\n",
    "p,q\n01/02/2020,5\n03/04/2020,7\n05/06/2020,8\n",
    "p,q\n1,5 m\n2,7 m\n3,8 g\n4,9 m\n",
    "n,p,q\nOut of,20,60\nA,12,31\nB,7,22\nC,15,40\n",
]
MARKED = "p,q\n1,5\n2,\n3,z\n4,9\n5,6\n6,7\n7,8\n8,900\n9,7\n10,6\n11,5,4\n"
MANY_COLUMNS = "a,b,c,d,e,f,g,h,i,j\n" + "".join(
    ",".join(str((row + 2) ** column % 23) for column in range(1, 11)) + "\n" for row in range(20)
)


def every_state(folder, size=(1280, 720), **changes):
    """Yields a puppet at each. `folder` is for files, and `changes` are to the settings."""

    def puppet_on(data=None, **more):
        return Puppet(make_match(data, **{"turns": 4, **more, **changes}), size=size)

    walks = [
        (puppet_on("penguins"), visit_everything),
        (puppet_on(), take_the_tour),
        (puppet_on(), meet_the_questions),
        (puppet_on(separate_data=True, show_data=True, players=("human", "hard")), play_a_bot),
        (puppet_on(AWKWARD["years"], turns=3), play_far_from_zero),
        (puppet_on(), see_the_rest_of_the_lab),
        (puppet_on(), lambda puppet: open_tables(puppet, folder)),
    ]
    for puppet, walk in walks:
        helped = set()
        for _ in walk(puppet):
            yield puppet
            kind = type(puppet.screen)
            if kind not in helped and not puppet.session.dialog:
                helped.add(kind)
                yield from (puppet for _ in _help_and_menu(puppet))


def _help_and_menu(puppet):
    for show in (puppet.screen.show_help, puppet.screen.show_menu):
        show()
        yield
    puppet.session.dialog = None


def _pressing(puppet, *controls):
    for control in controls:
        puppet.click(control)
        yield


def visit_everything(puppet):
    """Stops at each state of each screen."""
    dataset = puppet.record.match.dataset
    yield
    for control in ("menu", "options", "player 1", "player 1 back", "done", "data"):
        puppet.click(control)
        yield
    if dataset and dataset.source:
        puppet.click("sheet")
        yield
    puppet.session.go_to_start()
    puppet.key("Enter")
    for turn in range(puppet.duel.turns):
        if turn < 4 or turn > puppet.duel.turns - 3:
            yield
        puppet.click("board", 0.02 + turn * 0.37 % 0.97, 0.98 - turn * 0.23 % 0.97)
        puppet.wait(0.7)
    puppet.wait(8)
    yield
    for control in (
        "zoom", "view 1", "zoom", "menu", "guesses", "answer 0", "menu", "lab", "more", "residuals",
        "absolute", "sample", "tab 1", *["next"] * 6, "tab 2", "step", "race", "more", "raw",
        "run", "raw", "step", "adam", "run", "stop", "tab 3", "far", "mode 1", "degree", "split",
        "tab 4",
    ):  # fmt: skip
        puppet.click(control, 0.7)
        puppet.wait({"race": 9, "run": 9, "zoom": 1, "view 1": 1}.get(control, 0))
        yield
    ticks = [f"column {column.place}" for column in puppet.screen.columns]
    for control in (*ticks, "mode 1", "ridge"):
        puppet.click(control)
        yield
    puppet.key("F1")
    yield


def take_the_tour(puppet, seed=0):
    """By keyboard, stopping at each state of each screen."""
    dice = random.Random(seed)
    puppet.key("Tab", "Enter")
    for _ in range(200):
        for _ in range(40):
            puppet.wait(0.5 * puppet.screen.moving())
        yield
        if puppet.is_at(AtChampion):
            return
        if focus(puppet) == "board":
            puppet.key(*[dice.choice(["ArrowRight", "ArrowLeft"])] * dice.randint(0, 12))
            puppet.key(*[dice.choice(["ArrowUp", "ArrowDown"])] * dice.randint(0, 12))
        elif focus(puppet) == "dial 0":
            puppet.key(*["ArrowRight"] * dice.randint(0, 9))
        elif focus(puppet) == "option 0":
            puppet.key(*["Tab"] * dice.randint(0, 2))
        puppet.key("Enter")
    raise AssertionError("the tour did not end")


def meet_the_questions(puppet):
    """With work to lose, and with mistakes."""
    puppet.key("Escape")
    yield
    click(puppet, "answer 0", "options", "turns")
    puppet.type("0")
    yield
    yield from _pressing(puppet, "done")
    click(puppet, "answer 0", "turns")
    puppet.type("4")
    yield from _pressing(puppet, *["player 1"] * 5, "play", "board", "board", "zoom")
    enter(puppet, "1", "z")
    yield
    puppet.key("Escape", "Escape")
    yield
    yield from _pressing(puppet, "new match")
    click(puppet, "answer 0")
    puppet.send(Close())
    yield


def play_a_bot(puppet):
    puppet.key("Enter")
    for turn in range(2):
        puppet.click("board", 0.3 + turn / 3, 0.4)
        yield
        puppet.wait(1.2)
        yield
    puppet.wait(1.6)
    yield
    yield from _pressing(puppet, "skip", "whose", "replay", "next", "stop")
    puppet.key("Escape")
    yield


def play_far_from_zero(puppet):
    puppet.key("Enter")
    yield
    for turn in range(3):
        puppet.click("board", 0.45 + turn / 20, 0.5)
    puppet.key("Escape", "Escape")
    yield
    puppet.key("Escape")
    yield from _pressing(puppet, "play")


def see_the_rest_of_the_lab(puppet):
    """On generated data, and before the best line has been shown."""
    click(puppet, "lab")
    yield from _pressing(puppet, "tool 1", "more", "tab 3", "answer 1", "x")
    puppet.type("z")
    yield
    yield from _pressing(puppet, "tab 4", "mode 1", "case", "mode 0")


def open_tables(puppet, folder):
    def drop(name, content):
        (folder / name).write_text(content, "utf-8")
        puppet.send(Dropped(str(folder / name)))

    yield from _pressing(puppet, "data", "blank")
    click(puppet, "back", "file", "path")
    enter(puppet, str(folder))
    yield
    drop("e", "")
    yield
    for number, content in enumerate(ASKED_ABOUT):
        drop(str(number), content)
        assert puppet.screen.verdict.answers
        yield
    drop("m", MARKED)
    assert puppet.is_at(InSheet)
    yield from _pressing(puppet, "marked", "marked")
    drop("t", "p,q\n1,2\n2,5\n3,4\n\n\nr,s\n1,7\n2,3\n3,1\n")
    yield
    puppet.session.go_to_start()
    puppet.send(Pasted(MANY_COLUMNS))
    yield
    click(puppet, "use", "lab")
    puppet.screen.choose(step=HELD_FIXED, shown=True)
    yield from _pressing(puppet, "page")
    for number in range(30):
        (folder / f"{number}.csv").touch()
    click(puppet, "data", "file", "path")
    enter(puppet, str(folder))
    yield
    puppet.session.open_over(ReadingFile("r", iter([0.5] * 10**6)))
    yield
