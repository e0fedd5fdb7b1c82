"""What the lab's five steps share: the record, the tabs and the choice of data."""

from game.ui.charts.card import draw_message
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns
from game.ui.kit.widgets import Button, Control, choices
from game.ui.screen import Screen
from game.ui.session import LAB, Session
from game.words.data import title

_TABS = (
    "1  Explore",
    "2  The formula",
    "3  Gradient descent",
    "4  Predict",
    "5  Hold others fixed",
)


class LabStep(Screen):
    no_answer = ""  # if set, this message takes the place of the step

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.lab
        self.lab = session.lab

    def step_controls(self) -> list[Control]:
        return []

    def paint_step(self, canvas: Canvas) -> None: ...

    def paint(self, canvas: Canvas) -> None:
        if self.no_answer:
            canvas.box(self.view.body, canvas.theme.card)
            draw_message(canvas, self.view.body, self.no_answer)
        else:
            self.paint_step(canvas)

    def controls(self) -> list[Control]:
        session, name = self.session, title(self.lab.dataset)
        steps, _, data = columns(self.view.header, 920, REST, 290)
        tabs = choices("tab", steps, dict(zip(LAB, _TABS, strict=True)), session.place, session.go)
        label = f"{name}, edited…" if self.lab.edited else f"{name}…"
        change = Button("data", data, label, session.choose_data)
        return [*([] if self.no_answer else self.step_controls()), *tabs, change]
