"""A screen's description as the page's real elements: a role, a name and a place for each."""

from game.ui.kit.buttons import Button
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Field, Slider
from game.ui.kit.part import Control, Part
from game.ui.kit.pictures import Pad
from game.ui.kit.rect import Rect
from game.ui.kit.scene import Scene

Element = dict[str, object]

# A browser allows these only during the press itself, so the page does them without asking.
_WISHES = {"file": "choose", "link": "copy", "fullscreen": "fullscreen"}
_HOLD_OTHERS = ("group", "table", "row", "cell", "columnheader")


def elements_of(scene: Scene, may_wish: bool) -> list[Element]:
    layout = scene.layout
    scale = scene.view.scale
    title = layout.page.heading
    found = _Finder(scale, may_wish, layout.window.bottom).elements(layout.main)
    if layout.foot:
        found += _Finder(scale, may_wish, None).elements(layout.foot)
    if not any(part.role == "heading" for part in layout.scrolling):
        found.insert(0, {"role": "heading", "text": title, "box": [0, 0, 1, 1]})
    if isinstance(scene, DialogScene):
        return [
            {"role": "dialog", "text": title, "box": _box(layout.frame, scale), "inside": found}
        ]
    return found


def _box(rect: Rect, scale: float) -> list[float]:
    return [round(side * scale, 1) for side in rect]


class _Finder:
    def __init__(self, scale: float, may_wish: bool, foot: float | None) -> None:
        """What scrolls is hidden below the top of the `foot`."""
        self.scale = scale
        self.may_wish = may_wish
        self.foot = foot

    def inside(self, part: Part) -> list[Element]:
        return [element for inner in part.parts for element in self.elements(inner)]

    def elements(self, part: Part) -> list[Element]:
        if not part.role:
            return self.inside(part)
        text = part.spoken()
        element: Element = {"role": part.role, "text": text, "box": _box(part.rect, self.scale)}
        if self.foot is not None and part.rect.bottom > self.foot:
            element["seen"] = (self.foot - part.rect.y) * self.scale
        if part.role in _HOLD_OTHERS:
            return [element | {"inside": self.inside(part)}]
        if isinstance(part, Pad) and not (part.tabs and part.enabled):  # it is only for a pointer
            return self.inside(part)
        if isinstance(part, Pad):
            return [*self.inside(part), element | self.about_control(part)]
        if isinstance(part, Control):
            return [element | self.about_control(part)]
        return [element] if text else []

    def about_control(self, control: Control) -> Element:
        about: Element = {"name": control.name, "enabled": control.enabled, "tabs": control.tabs}
        if isinstance(control, Button):
            if control.chosen is not None:
                about["chosen"] = control.chosen
            if self.may_wish and control.name in _WISHES:
                about["wish"] = _WISHES[control.name]
        elif isinstance(control, Slider):
            about["value"] = control.fraction
            about["step"] = control.step
        elif isinstance(control, Field):
            about["value"] = control.text
            about["pixels"] = control.size * self.scale
        return about
