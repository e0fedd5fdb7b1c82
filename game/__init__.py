"""Hot or Cold. docs/tinkering.md has a path through the code."""

import gc
import sys
from importlib.util import find_spec
from pathlib import Path

VERSION = "3.0.0"

gc.set_threshold(100_000)  # searching for garbage all through the imports slows launch by 6%

_HERE = Path(__file__).resolve().parent
MAIN_FILE = _HERE.parent / "main.py"
# A wheel carries the assets inside the package. A checkout keeps them beside it.
ASSETS = _HERE / "assets" if (_HERE / "assets").is_dir() else _HERE.parent / "assets"

NOT_INSTALLED = (
    "Hot or Cold needs {package}, which this Python does not have. In the game's folder, run:\n\n"
    "    uv run main.py\n\nREADME.md says how to get uv."
)
if find_spec("numpy") is None:  # main.py's first import of the game would fail without it
    sys.exit(NOT_INSTALLED.format(package="numpy"))


class Problem(Exception):
    """Something that the user can mend. Its message says what is wrong and what to do."""


class Refusal(Problem):
    """A Problem from the maths or the model, which hold no prose.

    words/problems.py has a sentence for each kind, and the blanks fill it in.
    """

    def __init__(self, kind: str, /, **blanks: object) -> None:
        super().__init__(kind, blanks)
        self.kind = kind
        self.blanks = blanks
