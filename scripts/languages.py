"""Brings every language up to date with the source: python -m scripts.languages

Name a new language's code, such as `it`, to start its file.
"""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.model.data.datasets import built_in
from game.model.data.named import named
from game.phrase import Phrase
from game.words.language import CATALOGUES, SAMPLE_NUMBER

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "game" / "hosts" / "web" / "page"
KEYWORDS = {"tr": (1,), "tr_count": (1, 2), "Phrase": (1,)}


def messages_in(path: Path) -> Iterator[Message]:
    where = path.relative_to(ROOT).as_posix()
    method = "javascript" if path.suffix == ".js" else "python"
    found = extract_from_file(method, path, KEYWORDS, ["Translators:"], strip_comment_tags=True)
    for _, text, comments, _ in found:
        if text:  # it has none where the message is a variable
            yield Message(text, locations=[(where, 0)], auto_comments=comments)


def words_of_data(name: str) -> Iterator[str]:
    """A built-in data set's story, its headings, and the words in its cells."""
    about = built_in()[name]
    texts: list[object] = [*vars(about).values(), *about.each.values()]
    dataset = named(name)
    assert dataset and dataset.source
    for column in dataset.source.table.columns:
        texts += [column.named.name, *column.categories]
    return (text.message for text in texts if isinstance(text, Phrase))


def template() -> Catalog:
    """Every message that the window or the page can show."""
    messages: list[Message] = []
    for path in sorted([*ROOT.glob("game/**/*.py"), *PAGE.glob("*.js")]):
        if "node_modules" not in path.parts:
            messages += messages_in(path)
    for name in built_in():
        for text in words_of_data(name):
            messages.append(Message(text, locations=[(f"assets/data/{name}.csv", 0)]))
    catalogue = Catalog(fuzzy=False)
    for message in messages:
        catalogue[message.id] = message
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message with a number in it has one form for each of the language's plurals."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _blanks(text: str) -> set[str]:
    """Each as it is written, with its braces. A brace with no partner counts as one."""
    return set(re.findall(r"{[^{}]*}|[{}]", text))


def fault_in(message: Message, plurals: int) -> str:
    translations = _forms(message.string)
    if not all(translations):
        return "is not translated"
    if message.fuzzy:
        return "is marked as fuzzy"
    if message.pluralizable and len(translations) != plurals:
        return f"needs {plurals} forms"
    if message.id == SAMPLE_NUMBER and not re.fullmatch(r"12(\D)345(?!\1)[.,]6", translations[0]):
        return "needs one mark before 345, and a different one, a point or a comma, before 6"
    wanted = _blanks(_forms(message.id)[-1])
    needed = wanted - {"{n}"} if message.pluralizable else wanted  # "one step" needs no figure
    for translation in translations:
        if not needed <= _blanks(translation) <= wanted:
            return f"needs exactly these blanks: {' '.join(sorted(wanted)) or 'none'}"
    return ""


def faults(catalogue: Catalog, wanted: Catalog) -> list[str]:
    """Each message that is missing, stale or wrongly filled in."""
    have = {message.id for message in catalogue if message.id}
    needed = {message.id for message in wanted if message.id}
    found = [f"{text!r} is missing" for text in needed - have]
    found += [f"{text!r} is no longer in the game" for text in have - needed]
    for message in catalogue:
        if message.id and (fault := fault_in(message, catalogue.num_plurals)):
            found.append(f"{message.id!r} {fault}")
    return found


def without_faults(catalogue: Catalog) -> Catalog:
    """A message with a fault is shown in English, so that a slip cannot stop a lesson."""
    sound = Catalog(catalogue.locale, fuzzy=False)
    sound.mime_headers = catalogue.mime_headers
    for message in catalogue:
        if message.id and not fault_in(message, catalogue.num_plurals):
            sound[message.id] = message
    return sound


def compiled(path: Path) -> bytes:
    file = io.BytesIO()
    write_mo(file, without_faults(read(path)))
    return file.getvalue()


def compile_all() -> None:
    for path in CATALOGUES.glob("*.po"):
        path.with_suffix(".mo").write_bytes(compiled(path))


def page_messages() -> dict[str, dict[str, str]]:
    """By language, the translations of what the page says without Python."""
    texts = [str(message.id) for path in PAGE.glob("*.js") for message in messages_in(path)]
    by_language = {}
    for path in sorted(CATALOGUES.glob("*.po")):
        sound = without_faults(read(path))
        translated = {text: str(sound[text].string) for text in sorted(texts) if text in sound}
        by_language[path.stem] = translated
    return by_language


def update(code: str, wanted: Catalog) -> None:
    path = CATALOGUES / f"{code}.po"
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(code, header_comment="#", project="Hot or Cold", fuzzy=False)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    found = faults(catalogue, wanted)
    print(f"{path.name}: {len(wanted)} messages, {len(found)} to mend")
    for fault in found[:10]:
        print(f"  {fault}")


def main() -> None:
    wanted = template()
    codes = {path.stem for path in CATALOGUES.glob("*.po")}
    for code in sorted(codes.union(sys.argv[1:])):
        try:
            update(code, wanted)
        except (UnknownLocaleError, ValueError) as error:
            sys.exit(f"Could not update {code}.po: {error}")
    compile_all()


if __name__ == "__main__":
    main()
