"""Writing CSV files that spreadsheets open rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence


def kept_as_text(text: str) -> str:
    """A spreadsheet would turn =1+1 into 2, and 007 into 7. A leading apostrophe stops that."""
    harmless = not text or (text[0].isalpha() and text.upper() not in ("TRUE", "FALSE"))
    return text if harmless else "'" + text


def kept_from_running(text: str) -> str:
    """For the clipboard, where a time should stay a time, but =A1 must not become a formula."""
    is_a_formula = re.match(r"[=@]|[-+].*[^\d.,\s%eE+-]", text)
    return "'" + text if is_a_formula else text


def csv_file(header: Sequence[str], rows: Iterable[Sequence[object]], encoding: str) -> bytes:
    """Excel garbles accented letters without the byte-order mark of utf-8-sig."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue().encode(encoding)
