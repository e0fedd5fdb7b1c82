"""Hot or Cold. Imports run one way: ui → model → maths."""

from pathlib import Path

VERSION = "1.0.0"

_HERE = Path(__file__).resolve().parent
MAIN_FILE = _HERE.parent / "main.py"
# A wheel carries the assets inside the package. A checkout keeps them beside it.
ASSETS = _HERE / "assets" if (_HERE / "assets").is_dir() else _HERE.parent / "assets"


class Problem(Exception):
    """Something that the user can mend. Its message says what is wrong and what to do."""
