"""Hot or Cold on one page. Two players hunt for the line that best fits some hidden points.

1. Set NOISE to 3. Why is even the best line's MSE so large now?
2. In `mse`, use abs(residuals) in place of their squares. Is the closed form still the best?
3. Make Player 2 a bot: after each click, add a guess of its own to the list.
"""

import numpy as np
import pygame

TURNS = 10  # for both players together
NOISE = 0.9  # how far the points stray from the secret line
REACH = 5  # each weight runs from -REACH to REACH
HOT_BELOW = 15  # a dot with a lower MSE is red, and any other is blue
PANELS = [pygame.Rect(90, 120, 400, 400), pygame.Rect(590, 120, 400, 400)]
SCALE = PANELS[0].width / (2 * REACH)  # pixels for each unit of a weight

# The rules. They know nothing of pixels.
Line = tuple[float, float]  # the intercept w0 and the slope w1, in y = w0 + w1 x
secret_w0, secret_w1 = np.random.uniform(-0.8 * REACH, 0.8 * REACH, size=2)
x = np.random.uniform(-3, 3, size=30)
y = secret_w0 + secret_w1 * x + np.random.normal(0, NOISE, size=len(x))


def mse(line: Line) -> float:
    w0, w1 = line
    residuals = y - (w0 + w1 * x)
    return float(np.mean(residuals**2))


def best_line() -> Line:
    """The closed form: it goes straight to the lowest MSE, with no guessing."""
    w1 = np.sum((x - x.mean()) * (y - y.mean())) / np.sum((x - x.mean()) ** 2)
    w0 = y.mean() - w1 * x.mean()
    return float(w0), float(w1)


def verdict(guesses: list[Line], turn: int) -> str:
    if turn < 2:
        return "First guess"
    change = mse(guesses[turn]) - mse(guesses[turn - 2])  # two turns ago is the same player
    if change == 0:
        return "Same"
    return "Warmer" if change < 0 else "Colder"


def headline(guesses: list[Line]) -> str:
    if len(guesses) < TURNS:
        return f"Player {len(guesses) % 2 + 1}, click in your panel to try a line."
    first = min(mse(line) for line in guesses[0::2])
    second = min(mse(line) for line in guesses[1::2])
    if first == second:
        return "It's a tie."
    return "Player 1 wins." if first < second else "Player 2 wins."


# The window. A panel has w0 across and w1 up, but pixels count downwards.
def to_pixel(line: Line, panel: pygame.Rect) -> tuple[float, float]:
    w0, w1 = line
    return panel.centerx + w0 * SCALE, panel.centery - w1 * SCALE


def to_line(pixel: tuple[int, int], panel: pygame.Rect) -> Line:
    across, down = pixel
    return (across - panel.centerx) / SCALE, (panel.centery - down) / SCALE


def write(screen: pygame.Surface, text: str, centre: tuple[float, float], size: int = 22) -> None:
    image = pygame.font.Font(None, size).render(text, True, "gray90")
    screen.blit(image, image.get_rect(center=centre))


def draw_panel(screen: pygame.Surface, guesses: list[Line], player: int) -> None:
    panel = PANELS[player]
    pygame.draw.rect(screen, "gray16", panel)
    write(screen, f"Player {player + 1}", (panel.centerx, panel.top - 20), size=28)
    write(screen, "w0 (intercept)", (panel.centerx, panel.bottom + 40))
    write(screen, "w1 (slope)", (panel.left - 10, panel.top - 20))
    for tick in range(-REACH, REACH + 1):
        across, down = to_pixel((tick, tick), panel)
        pygame.draw.line(screen, "gray24", (across, panel.top), (across, panel.bottom))
        pygame.draw.line(screen, "gray24", (panel.left, down), (panel.right, down))
        write(screen, str(tick), (across, panel.bottom + 16))
        write(screen, str(tick), (panel.left - 16, down))
    for turn in range(player, len(guesses), 2):
        error = mse(guesses[turn])
        colour = "firebrick2" if error < HOT_BELOW else "dodgerblue2"
        pygame.draw.circle(screen, colour, to_pixel(guesses[turn], panel), 8)
        report = f"{verdict(guesses, turn)}: MSE {error:.2f}"
        write(screen, report, (panel.centerx, panel.bottom + 72 + 22 * (turn // 2)))


def draw(screen: pygame.Surface, guesses: list[Line]) -> None:
    screen.fill("gray8")
    write(screen, headline(guesses), (540, 30), size=36)
    for player in (0, 1):
        draw_panel(screen, guesses, player)
    if len(guesses) >= TURNS:
        w0, w1 = best_line()
        equation = f"y = {w0:z.2f} + {w1:z.2f}x".replace("+ -", "- ")  # z turns -0.00 into 0.00
        write(screen, f"The ring is the best line: {equation}, MSE {mse((w0, w1)):.2f}", (540, 62))
        for panel in PANELS:
            pygame.draw.circle(screen, "gold", to_pixel((w0, w1), panel), 13, width=3)
    pygame.display.flip()


def main() -> None:
    pygame.font.init()
    pygame.display.set_caption("Hot or Cold")
    screen = pygame.display.set_mode((1080, 700))
    pygame.event.set_blocked(pygame.MOUSEMOTION)  # or every twitch would redraw the window
    guesses: list[Line] = []  # the whole round: all else follows from this list
    while True:
        draw(screen, guesses)
        event = pygame.event.wait()  # sleeps until something happens
        if event.type == pygame.QUIT:
            return
        panel = PANELS[len(guesses) % 2]
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and panel.collidepoint(event.pos) and len(guesses) < TURNS:
            guesses.append(to_line(event.pos, panel))


if __name__ == "__main__":
    main()
