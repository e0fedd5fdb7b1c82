"""What an axis or a column measures."""

from typing import NamedTuple

CURRENCIES = "$€£¥₹"


class Label(NamedTuple):
    name: str
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    def amount(self, figure: str) -> str:
        """A figure with its unit: 68 in, or −$29,149."""
        if len(self.unit) == 1 and self.unit in CURRENCIES:
            sign = figure[0] if figure[0] in "+−" else ""
            return sign + self.unit + figure.removeprefix(sign)
        return f"{figure}{'' if self.unit == '%' else ' '}{self.unit}".strip()
