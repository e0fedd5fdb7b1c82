"""The questions that come before something is lost or given away."""

from typing import NamedTuple

from game.model.data.datasets import built_in

NEW_TABLE, PASTED_TABLE = "Our table", "Pasted table"


class Choice(NamedTuple):
    title: str
    text: str
    no: str  # the safe answer
    yes: str


QUIT = Choice("Quit Hot or Cold?", "This closes the window.", "Stay", "Quit")
LEAVE_ROUND = Choice(
    "Leave this round?", "The guesses so far will be lost.", "Keep playing", "Leave"
)
CLOSE_TOUR = Choice("Quit in the middle of the tour?", "Its scores will be lost.", "Stay", "Quit")
CLOSE_UNSAVED = Choice(
    "Quit without saving?", "Your changes to the data will be lost.", "Stay", "Quit"
)
REPLACE_EDITS = Choice(
    "Replace your edited data?",
    "You have changed the points in the lab. Other data would take their place.",
    "Keep my edits",
    "Replace them",
)
REPLACE_TABLE = Choice(
    "Replace your table?",
    "You have typed into a table that is not saved. Another would take its place.",
    "Keep my table",
    "Replace it",
)


def not_saved(why: str) -> Choice:
    return Choice(
        "That was not saved", f"{why} Nothing is lost yet.", "OK", "Save in my home folder"
    )


def play_on(name: str) -> str:
    return f"Play on {built_in()[name].title}" if name in built_in() else "Play on generated data"


def answer_seen(fresh: str) -> Choice:
    text = "This data's best line has been on screen, so whoever remembers it will win."
    return Choice("You have seen this answer", text, play_on(fresh), "Play it anyway")
