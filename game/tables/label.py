"""What an axis or a column measures."""

import re
from typing import NamedTuple

CURRENCIES = "$€£¥₹"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Day(NamedTuple):
    year: int | None
    month: int
    day: int

    def as_unit(self) -> str:
        """For days that are counted from this one. Saved labs and JSON hold it in this form."""
        if self.year:
            return f"days since {self.year:04}-{self.month:02}-{self.day:02}"
        return f"days since {self.day} {_MONTHS[self.month - 1]}"


class Label(NamedTuple):
    """As a file has it. words/labels.py has it as a screen does."""

    name: str
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    @property
    def is_a_percentage(self) -> bool:
        return self.unit == "%"

    @property
    def first_day(self) -> Day | None:
        """Where the unit is one that Day.as_unit wrote."""
        dated = re.fullmatch(r"days since ([1-9]\d{3})-(\d\d)-(\d\d)", self.unit)
        if dated:
            return Day(int(dated[1]), int(dated[2]), int(dated[3]))
        undated = re.fullmatch(r"days since (\d\d?) (\w+)", self.unit)
        if undated and undated[2] in _MONTHS:
            return Day(None, _MONTHS.index(undated[2]) + 1, int(undated[1]))
        return None
