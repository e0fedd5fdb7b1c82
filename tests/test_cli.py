import json
import os
import runpy
import subprocess
import sys
from dataclasses import replace

import pytest
from pytest import approx

from game import MAIN_FILE
from scripts.desktop import ROOT
from scripts.standard import LAUNCH, SETTINGS
from tests.support import environment, exact_weights, launch


@pytest.mark.parametrize(
    "flags",
    [
        "--turns 0",
        "--turns ten",
        "--turns 201",
        "--turns 2.5",
        "--noise -1",
        "--noise nan",
        "--noise inf",
        "--points 1",
        "--points 1000001",
        "--w0-range 5 -5",
        "--w1-range 1 1",
        "--x-range 0 inf",
        "--seed -1",
        "--size huge",
        "--theme pink",
        "--players human nobody",
        "--names Sam Sam",
        "--noise 1e12",
        "--noise 0 --data galton",
        "--separate-data --data cars",
        "--x 1",
        "--wat",
    ],
)
def test_nonsense_flags_get_one_line_that_names_them(command, flags):
    status, output, errors = command(*flags.split())
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert flags.split()[0] in errors


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("turns", "ten"),
        ("turns", True),
        ("noise", None),
        ("x_range", 5),
        ("names", "Al"),
        ("names", ("A", " ")),
        ("seed", 1.5),
        ("data", 3),
        ("players", "hard"),
        ("my_bots", ["x"]),
        ("show_data", "yes"),
        ("size", (10, 10)),
    ],
)
def test_nonsense_settings_are_named_as_in_main(command, name, value):
    status, _, errors = command(settings=replace(SETTINGS, **{name: value}))
    assert status == 1 and errors.startswith(f"{name.upper()} in main.py is {value!r}. ")


def test_a_reversed_range_shows_the_fix(command):
    errors = command(settings=replace(SETTINGS, w1_range=(5, -5)))[2]
    assert errors == "W1_RANGE in main.py is (5, -5). Put the smaller number first: (-5, 5).\n"


@pytest.fixture
def fit(command):
    def run(*arguments):
        status, output, errors = command("fit", *arguments, "--json")
        assert (status, errors) == (0, "")
        return json.loads(output, parse_constant=pytest.fail)

    return run


def test_fit_prints_a_worksheets_answers(command, write, fit):
    path = write("x,y\n1,2\n2,3\n3,5\n4,NA\n")
    assert command("fit", path)[1].splitlines()[1:] == [
        "ŷ = 0.333333 + 1.50x",
        "MSE = 0.0555556",
        "R² = 0.964286",
        "r = 0.981981",
        "3 rows used, 1 skipped (1 with no y).",
        "Skipped, with no y: row 5.",
    ]
    answer = fit(path)
    assert (answer["n"], answer["skipped"], answer["mse"]) == (3, 1, approx(1 / 18, rel=1e-14))
    assert fit(write("x,y\n1,2\n2,2\n"))["r2"] is None


def test_fit_with_more_columns_powers_and_ridge(write, fit):
    a, b, y = [1, 2, 4, 7, 8], [0, 1, 1, 0, 1], [3, 1, 4, 1, 5]
    path = write(
        "a,b,y\n" + "".join(f"{p},{'ny'[q]},{r}\n" for p, q, r in zip(a, b, y, strict=True))
    )
    assert fit(path, "--x", "b", "--x", "a", "--y", "y")["weights"] == approx(
        exact_weights([b, a], y)
    )
    assert fit(path, "--degree", 2)["weights"] == approx(exact_weights([a, [v * v for v in a]], y))
    assert fit(path, "--ridge", 1)["weights"][1] == approx(exact_weights([a], y)[1] / 2)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("cars --rate 0.1", "Add --method"),
        ("cars --method gd --ridge 1", "plain line"),
        ("cars --degree 13", "from 1 to 12"),
        ("cars --method gd --rate 0", "--rate"),
        ("houses --x 1 --x 3 --degree 2", "one --x"),
        ("houses --x 1 --x 1", "repeat each other"),
        ("cars --x 2", "both x and y"),
        ("cars --sheet 1", "no sheets"),
    ],
)
def test_fit_refuses_what_makes_no_sense(command, flags, message):
    status, output, errors = command("fit", *flags.split())
    assert (status, output) == (1, "") and message in errors


def test_arena(command):
    output = command("arena", "hard", "random", "--rounds", 10, "--json")[1]
    results = json.loads(output)
    assert (results["wins"], results["ties"], results["second_mover_wins"]) == ([10, 0], 0, 5)
    assert "100.0%" in command("arena", "hard", "random", "--rounds", 4)[1]
    assert "for bots" in command("arena", "human", "hard")[2]


def test_init_writes_main_once(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert sys.executable in command("init")[1]
    assert (tmp_path / "main.py").read_bytes() == MAIN_FILE.read_bytes()
    (tmp_path / "main.py").write_text("mine")
    assert command("init")[0] == 1 and (tmp_path / "main.py").read_text() == "mine"


def test_main_runs():
    result = subprocess.run(
        [sys.executable, MAIN_FILE, "--version"], capture_output=True, text=True
    )
    assert result.stdout.startswith("Hot or Cold ")


def imported(*arguments):
    errors = launch(*arguments, PYTHONPROFILEIMPORTTIME="1", SDL_VIDEODRIVER="none").stderr
    return {line.split("|")[-1].strip() for line in errors.splitlines()}


def test_commands_load_only_what_they_need():
    for_fit, for_play = imported("fit", "cars"), imported()
    assert "chardet" in for_fit and not {"pygame", "openpyxl"} & for_fit
    assert "pygame" in for_play and not {"chardet", "game.tables.cells"} & for_play


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_message():
    result = launch(DISPLAY=None, WAYLAND_DISPLAY="none", SDL_VIDEODRIVER=None)
    assert result.returncode == 1 and "no display" in result.stderr


def test_plain_pygame_is_a_message(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import game.hosts.desktop"
    result = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True)
    assert b"needs pygame-ce" in result.stderr


@pytest.mark.parametrize("package", ["numpy", "pygame"])
def test_a_missing_package_says_what_to_run(package):
    script = f"import sys; sys.modules[{package!r}] = None; import main; main.main()"
    result = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True)
    assert b"uv run main.py" in result.stderr and b"Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [("fit", "cars"), ("--help",)])
def test_output_that_cannot_be_written(arguments):
    def errors(output):
        command = [*LAUNCH, *arguments]
        return subprocess.run(
            command, env=environment(PYTHONUNBUFFERED=None), stdout=output, stderr=subprocess.PIPE
        ).stderr

    with open("/dev/full", "w") as full:
        assert errors(full) == b"Could not write the output: No space left on device.\n"
    reader, writer = os.pipe()
    os.close(reader)
    assert errors(writer) == b""
    os.close(writer)


def test_errors_are_utf_8_whatever_the_system_prefers():
    assert '"日照"' in launch("fit", "cars", "--x", "日照", PYTHONIOENCODING="cp1252").stderr


def test_the_first_releases_main_file_still_runs():
    copy = ROOT / "tests" / "released" / "main-1.txt"
    command = [
        sys.executable,
        copy,
        "arena",
        "copycat",
        "hard",
        "--rounds",
        "20",
        "--seed",
        "1",
        "--json",
    ]
    results = json.loads(subprocess.check_output(command, env=environment()))
    assert (results["wins"], results["median_above_optimum"][0]) == (
        [0, 20],
        approx(0.084349527585292),
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("NOSIE = 5", "Did you mean NOISE?"),
        ("turns = 4", "Did you mean TURNS?"),
        ("POINTS = 1,000,000", "Leave out the commas"),
        ("WOBBLE = 3", ""),
        ("NOISES = 2\nNOISE = NOISES", ""),
    ],
)
def test_mistakes_in_a_copy_of_main(tmp_path, line, message):
    source = (ROOT / "tests" / "released" / "main-1.txt").read_text("utf-8")
    (tmp_path / "mine.py").write_text(source.replace("def main()", f"{line}\ndef main()"), "utf-8")
    command = [sys.executable, tmp_path / "mine.py", "fit", "generated"]
    result = subprocess.run(command, env=environment(), capture_output=True, encoding="utf-8")
    assert message in result.stderr and result.returncode == bool(message)


@pytest.mark.parametrize("level", [2, 3])
def test_on_the_tours_levels_searching_beats_copying(command, level):
    copycat = runpy.run_path(str(ROOT / "tests" / "released" / "main-1.txt"))["copycat"]

    def arena(*players):
        flags = ("--level", level, "--rounds", 400, "--json")
        return json.loads(
            command("arena", *players, *flags, settings=replace(SETTINGS, my_bots=[copycat]))[1]
        )

    assert 180 <= arena("hard", "hard")["second_mover_wins"] <= 220
    assert arena("copycat", "hard")["wins"][0] <= 60
    assert arena("gradient", "random")["wins"][0] >= 280


def test_on_level_3_a_tinkerers_bot_is_told_the_gradient(command):
    def mine(view):
        assert (view.slope is not None and view.rate > 0) == bool(view.mine)
        return 0, 0

    assert (
        command(
            "arena",
            "mine",
            "easy",
            "--level",
            3,
            "--rounds",
            1,
            settings=replace(SETTINGS, my_bots=[mine]),
        )[0]
        == 0
    )
