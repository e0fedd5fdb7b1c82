"""Words that are settled before it is known in which language they will be shown."""


class Phrase(str):
    """English text, such as "column 3", that remembers its message and its blanks.

    Files and the terminal take it as it is. On screen, words/language.py translates it.
    What a person typed is never a Phrase, so it is never translated.
    """

    message: str
    blanks: dict[str, object]

    def __new__(cls, message: str, /, **blanks: object) -> "Phrase":
        english = message.format(**blanks) if blanks else message
        phrase = super().__new__(cls, english)
        phrase.message = message
        phrase.blanks = blanks
        return phrase
