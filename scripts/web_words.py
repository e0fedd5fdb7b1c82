"""What the page says without Python, in every language, for the blanks in page.html."""

import html
import json
import re

from game.words.language import ENGLISH
from scripts.languages import page_messages

# One of check.js's messages.
BLOCKED = (
    "This site or browser blocks the JavaScript or WebAssembly that the game needs. Download this "
    "file and open it on a laptop, or ask your teacher for a link on another site."
)


def language_in(main_source: str) -> str:
    codes = re.findall(r"""^LANGUAGE\s*=\s*["']([\w-]+)""", main_source, re.MULTILINE)
    return str(codes[-1]) if codes else ""


def _without_scripts(catalogues: dict[str, dict[str, str]]) -> str:
    """With no script to choose a language, each one has its say."""
    spans = [f'<span lang="{ENGLISH}">{BLOCKED}</span>']
    for code, translations in catalogues.items():
        if BLOCKED in translations:
            spans.append(f'<span lang="{code}">{html.escape(translations[BLOCKED])}</span>')
    return "".join(spans)


def words(main_source: str) -> dict[str, str]:
    catalogues = {ENGLISH: {}, **page_messages()}
    as_json = json.dumps(catalogues, ensure_ascii=False)
    return {
        "catalogues": as_json.replace("<", r"\u003c"),  # so that no message can end its tag
        "language_in_main": language_in(main_source),
        "without_scripts": _without_scripts(catalogues),
    }
