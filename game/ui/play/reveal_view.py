"""The reveal without its buttons, for the screen and for the saved picture."""

from game.model.play.duel import Duel
from game.model.play.match import Match
from game.model.play.players import HUMAN, name_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.marks import Picture
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import GAP, Theme
from game.ui.kit.viewport import Viewport
from game.ui.play import results
from game.ui.play.reveal_plots import SETTLED, RevealPlots, Shown
from game.words.play import conditions


class RevealView:
    def __init__(self, header: Rect, area: Rect, match: Match, duel: Duel) -> None:
        self.header, self.match, self.duel = header, match, duel
        plots, scores = rows(area, REST, results.card_height(duel))
        groups = [(0, 1)] if duel.shared else [(0,), (1,)]
        self.plots = [
            RevealPlots(part, duel, players)
            for part, players in zip(columns(plots, *[REST] * len(groups)), groups, strict=True)
        ]
        last = REST if results.long_optimum(duel) else scores.w * 0.27
        self.cards = columns(scores, REST, REST, last)

    def draw(
        self, canvas: Canvas, chosen: int, at: Position | None, age: float, replayed: int | None
    ) -> None:
        match, duel = self.match, self.duel
        wins, rules = match.after(duel).wins, " · ".join(conditions(match))
        results.draw_headline(canvas, self.header, duel, wins, rules)
        for plots in self.plots:
            pointed = plots.under(at, canvas.theme) if at else None
            shown = pointed or self._shown(plots, canvas.theme, chosen, replayed)
            plots.draw(canvas, shown, age, replayed)
        tags = ["" if p == HUMAN else f" ({name_of(p)})" for p in match.settings.players]
        for which, (card, tag) in enumerate(zip(self.cards, [*tags, ""], strict=True)):
            results.draw_result(canvas, card, duel, which, tag, which == chosen)

    def _shown(self, plots: RevealPlots, theme: Theme, chosen: int, replayed: int | None) -> Shown:
        """The replay's guess, or else the chosen card's line."""
        if replayed and self.duel.player_on(replayed - 1) in plots.players:
            return plots.show_guess(self.duel.guesses[replayed - 1], theme)
        if chosen == results.OPTIMUM:
            return Shown(plots.best, theme.text)
        player = chosen if self.duel.shared else plots.players[0]
        return Shown(self.duel.best(player).spot, theme.players[player])


def still_picture(theme: Theme, match: Match, duel: Duel, chosen: int | None) -> Picture:
    """The settled reveal, at one size whatever the window's."""
    view = Viewport(theme, (1920, 1080))
    area = rows(view.body, REST, view.button)[0]
    canvas = Canvas.blank(theme, view.scale, (1920, round(view.scale * (area.bottom + 2 * GAP))))
    chosen = duel.best_of_all.player if chosen is None else chosen
    RevealView(view.header, area, match, duel).draw(canvas, chosen, None, SETTLED, None)
    return canvas.picture()
