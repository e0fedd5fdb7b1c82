"""What the lab's five steps share: the tabs, the choice of data, and the way back."""

from game.model.lab import Lab
from game.ui.canvas import Canvas
from game.ui.layout import REST, columns
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.views.card import draw_message
from game.ui.widgets import Button, Control, choices

STEPS = {
    "explore": "1  Explore",
    "formula": "2  The formula",
    "descent": "3  Gradient descent",
    "predict": "4  Predict",
    "others": "5  Hold others fixed",
}


class LabScene(Scene):
    no_answer = ""  # if set, this message takes the place of the step

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.lab = self.lab = session.lab or Lab(session.match)

    def step_controls(self) -> list[Control]:
        return []

    def paint_step(self, canvas: Canvas) -> None: ...

    def paint(self, canvas: Canvas) -> None:
        if self.no_answer:
            canvas.box(self.body, canvas.theme.card)
            draw_message(canvas, self.body, self.no_answer)
        else:
            self.paint_step(canvas)

    def controls(self) -> list[Control]:
        steps, _, data = columns(self.header, 920, REST, 290)
        tabs = choices(steps, STEPS, self.home, self.session.go)
        title = self.lab.dataset.about.title + (", edited" if self.lab.edited else "")
        change = Button("Data", data, self._choose_data, f"{title}…")
        return [*([] if self.no_answer else self.step_controls()), *tabs, change]

    def _choose_data(self) -> None:
        self.session.home = self.home
        self.session.go("data")

    def back(self) -> None:
        if self.lab.duel:
            self.session.go("reveal")
        else:
            self.session.menu()
