"""An impatient pair, who press anything. After each press, no work may have gone unasked."""

import re
from dataclasses import fields, replace
from random import Random

import openpyxl
from pytest import approx

from game import Problem
from game.hosts.web.privacy import drafts_in
from game.model.data.opening import draft_of
from game.model.data.sheet import Sheet
from game.model.lab.files import read_lab
from game.model.lab.held_fixed import held_fixed
from game.ui.actions.touring import start_tour
from game.ui.data.sheet import SheetScreen
from game.ui.data.verdict import verdict_on
from game.ui.kit.events import Back, Close, Dropped, Key, Pasted, Press, Release, Scroll, Touch
from game.ui.lab.descent import DescentStep
from game.ui.lab.explore import ExploreStep
from game.ui.places import AfterHunt, AtIdea, AtMap, AtQuestion, AtReveal, AtStart, InLab, InSheet
from game.words.language import language, tr
from scripts.puppet import Puppet
from scripts.standard import SETTINGS, make_match
from tests.page import MAIN, PagePuppet
from tests.support import click, play_to, type_rows

KEYS = [
    "Enter", " ", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape", "Backspace",
    "Delete", "F1", "F2", "F3", "F11", "PageDown", "PageUp", "Undo", "Redo",
]  # fmt: skip
TYPED = ["3", "0", "-", ".", "é", "99", "1,5", "left", "=A1", "1e9"]
NAMED = "".join(f"Secret {i}\t{i}\t{i * i}\n" for i in range(9))  # too many names to tick
PASTES = ["7", "1\t2", "h\tk\n1\t5\n2\t7\n4\t8\n", NAMED, "?\n!"]
SIZES = [(640, 360), (1024, 768), (1280, 720), (390, 750), (1, 1)]
LINKS = [
    "", "#seed=5&turns=2", "#players=human,hard", "#players=mine,easy", "#turns=0&theme=light",
    "#separate-data&turns=2", "#lab", "#language=de&notation=mx+b", "#lab&language=fr", "#lab&data=penguins&step=5", "#lab&data=by-hand&step=3",
    "#data=cars&turns=2", *(f"#tour&level={level}" for level in range(1, 7)),
]  # fmt: skip
SURVEY = "Name,hours,mark,shoe,hand\nSecret,4,,33,left\n" + "".join(
    f"Secret {i},{i},{50 + i * 7 % 13},{30 + i % 5},right\n" for i in range(10)
)
FILES = {
    "survey.csv": SURVEY,
    "two.csv": "a,b\n1,2\n2,5\n4,6\n",
    "asks.csv": "a;b;c\n1;5;1,234\n2;7;2,500\n4;8;\n",
    "total.csv": "who,a,b\n" + "".join(f"Secret {i},{i},{i % 3}\n" for i in range(9)) + "Mean,4,1",
    "empty.csv": "",
    "broken.json": '{"format": "hot-or-cold lab"',
}


def write_files(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("7B")):
        for row in [("x", "y"), (1, 2), (2, len(sheet.title)), (4, 9)]:
            sheet.append(row)
    book.save(folder / "book.xlsx")


def work_in(record):
    """By the word that a question must use for it. This owes nothing to model/work.py."""
    work = {word: set() for word in ("Round", "score", "tour", "table", "moved", "descents")}
    if record.round:
        duel = record.round.duel
        work["Round"] = set(enumerate(duel.guesses))
    for player, wins in enumerate(record.match.wins):
        work["score"] |= {(player, win) for win in range(wins)}
    for stage in record.tour.stages if record.tour else []:
        moves = stage.duel.guesses if stage.level in (2, 3) else stage.contest.picks
        answers = () if stage.answer is None else (stage.answer,)
        work["tour"] |= {(stage.level, *move) for move in enumerate(moves + answers)}
    for table, _, _ in record.sheet.entered().drafts if record.sheet else []:
        typed = [*table.mends.typed.items(), *table.mends.names.items()]
        mends = [(cell, text) for cell, text in typed if text]
        mends += [*table.mends.decided.items(), table.origin == "pasted"]
        work["table"] |= {(table.fingerprint, mend) for mend in mends if mend}
    if lab := record.lab:
        numbers = {*(number for number, _, _ in lab.edits.placed), *lab.edits.removed}
        work["moved"] = {(lab.identity, lab.edits[:3], count) for count in range(len(numbers))}
        runs = [trial for trial in lab.plan.trials if trial.step]
        if len(runs) > 1 and not lab.plan.racing:
            work["descents"] = {(trial.method, trial.rate, trial.limit) for trial in runs}
    return work


def all_of(record):
    """What a reload must give back."""
    match, sheet = record.match, record.sheet
    set_up = (match.round_number, match.opener, match.names, match.settings.turns)
    table = sheet and (sheet.draft[1:], sheet.typing, values(verdict_on(sheet.draft).dataset))
    lab = record.lab and all_in_lab(record.lab)
    return work_in(record), set_up, values(match.dataset), record.seen, table, lab


def values(dataset):
    return dataset and (dataset.x, dataset.y, dataset.points.x.tolist(), dataset.points.y.tolist())


def all_in_lab(lab):
    """What a saved lab must give back."""
    elsewhere = ("match", "duel", "original", "edits", "held", "spot", "plan", "identity")
    choices = {f.name: getattr(lab, f.name) for f in fields(lab) if f.name not in elsewhere}
    _, fit = held_fixed(lab.dataset, lab.held, 0.0)
    weights = [] if isinstance(fit, Problem) else fit.weights.tolist()
    numbers = [*lab.spot.line, *lab.plan.start.line, *weights]
    return choices, values(lab.dataset), len(lab.held), lab.plan[1:], numbers


def has_every_row(lab):
    source = lab.dataset.source
    if source is None:
        return False
    columns = [column.cells(0, source.table.height) for column in source.table.columns]
    filled = {row for row, cells in enumerate(zip(*columns, strict=True)) if any(cells)}
    return filled <= set(lab.original.dataset.source.rows.tolist()) and not lab.edits.removed


class RandomPlayer:
    def __init__(self, seed, folder, tried):
        """`tried` counts the presses on each screen, so that the least tried comes first."""
        self.dice = Random(seed)
        self.folder = folder
        self.tried = tried
        self.in_files = {word: set() for word in work_in(Puppet(make_match()).record)}
        self.log = []
        self.in_page = self.dice.random() < 0.6 and seed % 12 != 3  # only the window has folders
        if self.in_page:
            self.puppet = PagePuppet(self.dice.choice(LINKS))
        else:
            self.puppet = Puppet(make_match(turns=2, separate_data=self.dice.random() < 0.5))
        self.set_out(seed % 12)

    def set_out(self, way):
        """Chance alone seldom gets this far in."""
        puppet = self.puppet
        self.go_to_start()
        if way == 2:
            start_tour(puppet.session, 2)
            play_to(puppet, AfterHunt)
        elif way in (0, 1, 8):
            is_to_the_end = way in (0, 8)
            start_tour(puppet.session, 6 if is_to_the_end else self.dice.randint(1, 6))
            play_to(puppet, AtMap if is_to_the_end else self.dice.choice([AtIdea, AtQuestion]))
            if is_to_the_end:
                puppet.click("finish")
        elif way == 3:
            click(puppet, "data", "file")
        elif way == 4:
            puppet.send(Dropped(str(self.folder / "survey.csv")))
            click(puppet, "y 3", "use", "lab", "tab 0", "show", "tab 4")
        elif way == 5:
            click(puppet, "lab", "tab 0", "show", "tab 2", "more")
        elif way == 6:
            click(puppet, "data", "blank")
            type_rows(puppet, "1|2", "2|5", "4|6")
        elif way == 7:
            puppet.key(*["Enter"] * 6)
            puppet.wait(8)
            if puppet.is_at(AtReveal) and self.dice.random() < 0.5:
                puppet.click("replay")

    def walk(self, presses):
        for _ in range(presses):
            self.puppet.session.host.save = self.save
            self.press_and_check()
        self.go_to_start()

    def press_and_check(self):
        puppet = self.puppet
        before, session, screen = puppet.record, puppet.session, puppet.screen
        asked = session.dialog.text if session.dialog and session.dialog.is_question else ""
        in_english = language().code == "en"
        surprises = session.surprises
        move = self.dice.choices(*zip(*self.moves().items(), strict=True))[0]
        self.log.append((type(screen).__name__, move.__name__, move()))
        if session.surprises != surprises and not asked:  # it was undone, and can be redone
            return
        lab = puppet.record.lab
        if lab and not (before.lab and before.lab.identity == lab.identity):
            self.note_opened_lab()
        left = work_in(puppet.record)
        for word, had in work_in(before).items():
            gone = had if session.closing else had - left[word]
            if not self.may_go(word, before, screen):
                is_named = word in asked if in_english else bool(asked)
                assert is_named or gone <= self.in_files[word], (word, self.log[-8:])
        session.closing = False
        if len(self.log) % 3 == 0:
            puppet.app.draw()

    def may_go(self, word, before, screen):
        if word in ("Round", "score") and not before.person_played:
            return True
        if word == "Round":  # a finished one lives on in the score
            return before.round is None or before.round.duel.over
        in_view = {"table": SheetScreen, "descents": DescentStep}  # and Undo brings it back
        is_edit = self.puppet.screen is screen and not self.puppet.session.closing
        return is_edit and type(screen) is in_view.get(word)

    def moves(self):
        moves = {
            self.new_control: 30, self.any_control: 14, self.new_key: 12, self.go_on: 14,
            self.type: 6, self.wait: 6, self.twice: 3, self.touch: 2, self.drop: 2, self.paste: 1,
            self.scroll: 1, self.resize: 1, self.edit_data: 6,
        }  # fmt: skip
        screen = type(self.puppet.app.scene).__name__
        untried = [name for (at, name), count in self.tried.items() if at == screen and not count]
        if any(name.endswith(" key") for name in untried):
            moves[self.new_key] = 300
        if self.in_page:
            return moves | {self.back: 2, self.reload: 4, self.follow_link: 0.5, self.run: 0.5}
        return moves | {self.close: 2}

    # The moves. Each returns what it did, for the log.

    def least_tried(self, options):
        screen = type(self.puppet.app.scene).__name__
        keys = {option: (screen, re.sub(r"\d+$", "", option)) for option in options}
        for key in keys.values():
            self.tried[key] += 0
        chosen = min(options, key=lambda option: (self.tried[keys[option]], self.dice.random()))
        self.tried[keys[chosen]] += 1
        return chosen

    def near(self, name):
        return self.puppet.place(name, self.dice.uniform(0, 1), self.dice.uniform(0, 1))

    def names(self):
        return [control.name for control in self.puppet.app.scene.usable()]

    def new_control(self):
        name = self.least_tried(self.names())
        self.puppet.drag(self.near(name))
        return name

    def any_control(self):
        names = self.dice.choices(self.names(), k=self.dice.choice([1, 1, 3]))
        self.puppet.drag(*[self.near(name) for name in names])
        return names

    def new_key(self):
        key = self.least_tried([f"{key} key" for key in KEYS]).removesuffix(" key")
        self.puppet.key(key, shift=self.dice.random() < 0.2)
        return key

    def go_on(self):
        self.puppet.key(self.dice.choice(KEYS[3:7]) if "board" in self.names() else "F2", "Enter")
        self.puppet.wait(0.1)

    def twice(self):
        at = self.puppet.in_pixels(self.near(self.dice.choice(self.names())))
        events = self.dice.choice([[Key("Enter")], [Key("Escape")], [Press(at), Release()]])
        was_open = self.puppet.session.dialog
        self.puppet.send(*events)
        if not was_open:
            self.puppet.hurry(*events)
        return events

    def type(self):
        text = self.dice.choice(TYPED)
        self.puppet.type(text)
        return text

    def edit_data(self):
        """Work comes about too seldom by chance alone."""
        puppet = self.puppet
        if isinstance(puppet.app.scene, ExploreStep):
            puppet.click(f"tool {self.dice.randrange(3)}")
            points = puppet.record.lab.dataset.points
            index = self.dice.randrange(len(points))
            start = puppet.plot("points").place(points.x[index], points.y[index])
            if puppet.control("points").rect.holds(start):
                puppet.drag(start, self.near("points"))
        elif "cell" in self.names():
            puppet.click("cell")
            puppet.type(str(self.dice.randrange(99)))
            puppet.key("Enter")
        elif "sheet" in self.names():
            puppet.click("sheet")
        elif "use" in self.names():
            puppet.click("use")
        elif puppet.is_at(InLab) and not puppet.session.dialog:
            puppet.click(tr("Save the lab"))

    def wait(self):
        for _ in range(self.dice.choice([1, 4])):
            self.puppet.app.update(0.6, self.puppet.session.view.pixels, [])

    def touch(self):
        ats = [self.puppet.in_pixels(self.near(n)) for n in self.dice.choices(self.names(), k=2)]
        downs = [Touch(finger, "down", at) for finger, at in enumerate(ats)]
        ups = [Touch(finger, "up", at) for finger, at in enumerate(ats)]
        self.puppet.hurry(*downs, Touch(1, "move", ats[0]), *self.dice.sample(ups, 2))

    def scroll(self):
        self.puppet.send(Scroll(self.dice.choice([-3, 3])))

    def resize(self):
        self.puppet.resize(self.dice.choice(SIZES))

    def drop(self):
        path = self.dice.choice(sorted(self.folder.iterdir()))
        self.puppet.send(Dropped(str(path)))
        return path.name

    def note_opened_lab(self):
        """Any work that a new lab comes with is from its file."""
        record = self.puppet.record
        source = record.lab.original.dataset.source
        is_from_a_lab = source and source.table.reading.decimal and source.table.mends.decided
        if is_from_a_lab:
            record = replace(record, sheet=Sheet(draft_of(source)))
        for word in ("moved", "descents", "table") if is_from_a_lab else ("moved", "descents"):
            self.in_files[word] |= work_in(record)[word]

    def paste(self):
        text = self.dice.choice(PASTES if not self.puppet.is_at(InSheet) else PASTES[:3])
        self.puppet.send(Pasted(text))
        return text

    def back(self):
        self.puppet.send(Back())

    def close(self):
        self.puppet.send(Close())

    def follow_link(self):
        link = self.dice.choice(LINKS)
        self.puppet.follow_link(link)
        return link

    def run(self):
        before = all_of(self.puppet.record)
        source = self.dice.choice([MAIN, MAIN.replace("TURNS = 4", "TURNS = 3"), "1 / 0"])
        is_same = source == self.puppet.source
        self.puppet.run(source)
        assert not is_same or all_of(self.puppet.record) == before
        return source[-150:]

    def reload(self):
        puppet = self.puppet
        assert puppet.frame()["state"]["depth"] >= len(puppet.session.trail) - 1
        typed = repr(work_in(puppet.record)["table"])
        in_use = any(1 in draft[1:] for draft in drafts_in(puppet.record))  # the names' column
        assert b"Secret" not in puppet.stored_bytes() or "Secret" in typed or in_use, self.log[-8:]
        before = all_of(puppet.record), [*map(type, puppet.session.trail)]
        puppet.reload()
        assert (all_of(puppet.record), [*map(type, puppet.session.trail)]) == before, self.log[-8:]

    def go_to_start(self):
        for _ in range(8):
            if self.puppet.is_at(AtStart) and not self.puppet.session.dialog:
                return
            self.puppet.key("Escape")
        raise AssertionError(("There is no way back", self.log[-8:]))

    def save(self, stem, files, folder):
        """Stands in for the host. It notes what is now in a file, and opens each saved lab."""
        record = self.puppet.record
        work = work_in(record)
        if ".json" in files:
            path = self.folder / f"lab-{len(self.log) % 3}.json"
            path.write_bytes(files[".json"])
            *opened, numbers = all_in_lab(read_lab(str(path), SETTINGS))
            *saved, saved_numbers = all_in_lab(record.lab)
            assert opened == saved and numbers == approx(saved_numbers, rel=1e-6, abs=1e-6)
            words = (
                ["moved", "descents", "table"]
                if has_every_row(record.lab)
                else ["moved", "descents"]
            )
        elif ".csv" in files:
            words = ["table"]
        else:
            words = {"round": ["score"], "tour": ["tour"], "lab": []}[stem.partition("-")[0]]
        for word in words:
            self.in_files[word] |= work[word]
        return "Saved."
