"""Colours, type sizes and spacing. Sizes are in units: see viewport.py."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

# Type sizes
TICK = 14
SMALL = 16
BODY = 20
LEAD = 28
HEADLINE = 36
VERDICT = 48
TITLE = 64

GAP = 12
PAD = 16
CORNER = 12
TARGET = 44  # the least width and height of anything that is pressed

PLAYER_SHAPES = ("circle", "square")
PLAYER_ICONS = ("●", "■")
SERIES_SHAPES = ("circle", "triangle", "square", "diamond")
SERIES_ICONS = ("●", "▲", "■", "◆")


def colours(codes: str) -> tuple[Colour, ...]:
    return tuple((r, g, b) for r, g, b in map(bytes.fromhex, codes.replace("#", "").split()))


def colour(code: str) -> Colour:
    return colours(code)[0]


# Through white, not purple, so that it survives colour blindness.
HEAT = colours("#2f62ff #8fb8ff #f3e9e4 #ff9166 #ff2a1f")
BLACK = colour("#000000")
WHITE = colour("#ffffff")


@dataclass(frozen=True, eq=False)
class Theme:
    """Each colour is named for its job."""

    name: str
    dark: bool
    page: Colour
    card: Colour
    plot: Colour
    grid: Colour
    axis: Colour
    button: Colour
    text: Colour
    faint: Colour
    accent: Colour
    warm: Colour
    cold: Colour
    point: Colour
    players: tuple[Colour, ...]
    series: tuple[Colour, ...]
    landscape: tuple[Colour, ...]


DARK = Theme(
    name="dark",
    dark=True,
    page=colour("#0e1220"),
    card=colour("#181e32"),
    plot=colour("#090c18"),
    grid=colour("#222942"),
    axis=colour("#566089"),
    button=colour("#2b3454"),
    text=colour("#f3f5fb"),
    faint=colour("#aeb7d4"),
    accent=colour("#6fd8ff"),
    warm=colour("#ff9166"),
    cold=colour("#8fb8ff"),
    point=colour("#d5dcf5"),
    players=colours("#35e0a1 #ffd83d"),
    series=colours("#6fd8ff #ffc46b #f5a3ff #b6f27a #ff9d9d #7af2dd #c3b5ff #e6e6c8"),
    landscape=colours("#0c1440 #1c3590 #5a5c9e #bd5a50 #f5301f"),
)

LIGHT = Theme(
    name="light",
    dark=False,
    page=colour("#e7ebf4"),
    card=colour("#ffffff"),
    plot=colour("#f7f8fc"),
    grid=colour("#d8ddea"),
    axis=colour("#737d9c"),
    button=colour("#d0d7e8"),
    text=colour("#0e1220"),
    faint=colour("#404a68"),
    accent=colour("#005a9e"),
    warm=colour("#ad2408"),
    cold=colour("#1a45cc"),
    point=colour("#252d48"),
    players=colours("#007a43 #9410e0"),
    series=colours("#005a9e #964000 #8a1a9e #2c6400 #b0143c #00625e #4b36c4 #55552a"),
    landscape=colours("#8aa9ff #c2d6ff #fbf4f0 #ffb899 #ff6450"),
)

THEMES = {theme.name: theme for theme in (DARK, LIGHT)}


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    def part(index: int) -> int:
        return round(first[index] + (second[index] - first[index]) * amount)

    return part(0), part(1), part(2)


def along(ramp: tuple[Colour, ...], fraction: float) -> Colour:
    place = fraction * (len(ramp) - 1)
    index = min(int(place), len(ramp) - 2)
    return mix(ramp[index], ramp[index + 1], place - index)


def heat_colour(heat: float) -> Colour:
    """Steps over the white middle, so that every dot is plainly bluish or reddish."""
    if heat < 0.5:
        return along(HEAT, 0.66 * heat)
    return along(HEAT, 1 - 0.66 * (1 - heat))


def heat_ink(theme: Theme, heat: float) -> Colour:
    """For words, which need more contrast than a dot."""
    return theme.cold if heat < 0.5 else theme.warm


def brightness(of: Colour) -> float:
    """Relative luminance, as the WCAG contrast rules define it."""
    red, green, blue = of
    return 0.2126 * _light(red) + 0.7152 * _light(green) + 0.0722 * _light(blue)


def _light(part: int) -> float:
    if part <= 10:
        return part / 3294.6
    return float(((part / 255 + 0.055) / 1.055) ** 2.4)


def ink_on(background: Colour) -> Colour:
    """Black or white, whichever is easier to read. One of them always reaches 4.5:1."""
    return BLACK if brightness(background) > 0.179 else WHITE
