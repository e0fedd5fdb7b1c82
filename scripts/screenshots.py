"""Redraws the pictures in docs/images from the real scenes: python -m scripts.screenshots"""

import pygame
from PIL import Image

from game.maths.ruler import Spot
from game.ui.kit.events import Pasted
from game.ui.places import (
    DESCENT,
    HELD_FIXED,
    AtMap,
)
from scripts.desktop import ROOT
from scripts.puppet import Puppet
from scripts.standard import make_match

FOLDER = ROOT / "docs" / "images"
ROUND = 2726
# Each guess, as its distance from the optimum.
MISSES = [
    (-3.6, 1.5), (3.4, -1.4), (-3.9, -0.9), (3.9, 1.2), (2.2, -0.9),
    (2.5, 0.7), (-2.6, -0.3), (0.2, 0.9), (-1.4, 0.2), (0.9, -0.5),
]  # fmt: skip
FILM = (960, 540)
FRAME = 0.1  # seconds


def picture(puppet: Puppet) -> Image.Image:
    surface = puppet.draw()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save(puppet: Puppet, name: str) -> None:
    puppet.move((0, 0))
    picture(puppet).save(FOLDER / f"{name}.png", optimize=True)


def a_round() -> None:
    puppet = Puppet(make_match(seed=ROUND), size=(1280, 720))
    frames = []

    def film(seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            puppet.wait(FRAME)
            frames.append(picture(puppet).resize(FILM, Image.Resampling.LANCZOS))

    puppet.click("Play")
    best = puppet.duel.puzzles[0].landscape.best
    for across, up in MISSES:
        x, y = puppet.aim(Spot(best.w0 + across, best.w1 + up))
        for away in (40, 14, 0):
            puppet.move((x - away, y + away))
            film(FRAME)
        puppet.drag((x, y))
        film(0.7)
    puppet.move((0, 0))
    film(8)
    # One palette for all the frames lets the file store only what changes.
    both = Image.new("RGB", (960, 1080))
    both.paste(frames[97])
    both.paste(frames[-1], (0, 540))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        FOLDER / "round.gif", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0
    )
    save(puppet, "reveal")


def on_a_phone() -> None:
    puppet = Puppet(make_match(seed=ROUND), size=(390, 750))
    screens = [picture(puppet)]
    puppet.click("Play")
    best = puppet.duel.puzzles[0].landscape.best
    for turn, (across, up) in enumerate(MISSES):
        puppet.move(puppet.aim(Spot(best.w0 + across, best.w1 + up)))
        if turn == 7:
            screens.append(picture(puppet))
        puppet.key("Enter")
        puppet.wait(1)
    puppet.wait(8)
    screens.append(picture(puppet))
    row = Image.new("RGBA", (3 * 390 + 2 * 24, 750))
    for index, screen in enumerate(screens):
        row.paste(screen, (index * (390 + 24), 0))
    row.save(FOLDER / "phone.png", optimize=True)


def the_tour() -> None:
    puppet = Puppet(make_match(seed=ROUND, players=("easy", "gradient")))
    puppet.click("tour")
    while not (puppet.is_at(AtMap) and puppet.screen.tour.up_next == 4):
        puppet.key("Enter")
        puppet.wait(1)
    save(puppet, "tour")


def the_lab() -> None:
    puppet = Puppet(make_match("deliveries"), DESCENT)
    for control in ("more", "Raw x", "more", "run"):
        puppet.click(control)
    puppet.wait(8)
    puppet.click("run")
    puppet.wait(1)
    save(puppet, "descent")

    puppet = Puppet(make_match("penguins", theme="light"), HELD_FIXED)
    puppet.click("column 3")
    save(puppet, "penguins")


def a_table() -> None:
    spans = (151, 160, 173, "", 169, 155, 181, 163, 175, 158, 170)
    heights = (150, 1.64, 171, 180, 166, 158, 178, 165, 174, 156, 172)
    rows = (f"{height}\t{span}" for height, span in zip(heights, spans, strict=True))
    puppet = Puppet(make_match())
    puppet.click("data")
    puppet.send(Pasted("\n".join(["height (cm)\tarm span (cm)", *rows])))
    save(puppet, "sheet")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    a_round()
    on_a_phone()
    the_tour()
    the_lab()
    a_table()
