import ast
from string import Formatter

from game.words.problems import SENTENCES
from scripts.desktop import ROOT


def refusals():
    """Each kind that the source raises by name, with its blanks."""
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            named = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if named in ("Refusal", "NoSingleAnswer", "Question") and isinstance(
                node.args[0], ast.Constant
            ):
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_every_refusal_has_a_sentence_and_fills_its_blanks():
    found = list(refusals())
    assert len(found) > 30
    for kind, blanks in found:
        wanted = {name for _, name, _, _ in Formatter().parse(SENTENCES[kind]) if name}
        assert wanted - {"tally"} <= blanks, kind
