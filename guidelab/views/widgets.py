"""A step browser and a step editor for notebooks. Both show the same HTML as the report."""

from collections.abc import Callable
from typing import Any, get_args

import ipywidgets as w

from ..core.actions import Direction, StepKind
from ..core.errors import GuidelabError
from ..knowledge.guide import Guide
from ..knowledge.wording import describe
from .guide import step_html
from .html import render, styled

_POINTED = {"click", "double_click", "right_click", "drag", "scroll"}
# The kinds of action that a field belongs to; the other fields belong to all.
_APPLIES = {
    "x": _POINTED,
    "y": _POINTED,
    "target": _POINTED | {"type"},
    "to x": {"drag"},
    "to y": {"drag"},
    "direction": {"scroll"},
    "text": {"type"},
    "keys": {"key"},
}


class Browser(w.VBox):
    """Go through a guide one step at a time."""

    children: tuple[w.Widget, ...]

    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.choice = w.Dropdown(layout={"width": "auto", "flex": "1"})
        self.picture = w.HTML()
        back = _button("Previous", "chevron-left", lambda: self._move(-1))
        forward = _button("Next", "chevron-right", lambda: self._move(1))
        super().__init__([w.HBox([back, forward, self.choice]), self.picture], layout={"max_width": "1200px"})
        self.choice.observe(lambda _: self._show(), "index")
        self._list(0)

    def _list(self, index: int) -> None:
        steps = enumerate(self.guide.steps, 1)
        self.choice.options = [f"{number}. {describe(step, self.guide.video)}" for number, step in steps]
        self.choice.index = min(index, len(self.guide.steps) - 1) if self.guide.steps else None
        self._show()

    def _move(self, by: int) -> None:
        if self.choice.index is not None and 0 <= self.choice.index + by < len(self.guide.steps):
            self.choice.index += by

    def _show(self) -> None:
        index = self.choice.index
        self.picture.value = (
            _message("The guide has no steps.") if index is None else step_html(self.guide, index)
        )


class Editor(Browser):
    """Correct, add and delete steps. `guide` is the guide as edited; Save writes it to its folder."""

    def __init__(self, guide: Guide) -> None:
        self.fields = _fields(guide)
        self.status = w.HTML()
        self._earlier: list[Guide] = []
        self._shown: dict[str, Any] = {}  # the fields as they were filled in from the step
        super().__init__(guide)
        self.buttons = {
            name: _button(name, icon, self._reporting(work))
            for name, icon, work in (
                ("Correct", "check", self._correct),
                ("Add as new", "plus", self._add),
                ("Delete", "trash", self._delete),
                ("Undo", "undo", self._undo),
                ("Save", "save", self._save),
            )
        }
        self.buttons["Save"].button_style = "primary"
        form = w.Box(list(self.fields.values()), layout={"flex_flow": "row wrap"})
        self.children = (*self.children, form, w.HBox(list(self.buttons.values())), self.status)
        for field in self.fields.values():
            field.observe(lambda _: self._preview(), "value")
        self._preview()

    def _show(self) -> None:
        self._shown, self.status.value = {}, ""
        if self.choice.index is not None:
            step = self.guide.steps[self.choice.index]
            to_x, to_y = step.to or step.point or (0, 0)
            values = {**vars(step), "to x": to_x, "to y": to_y, "direction": step.direction or "down"}
            for name, field in self.fields.items():
                field.value = values[name] or (0 if isinstance(field.value, int | float) else "")
        self._shown = self._values()
        super()._show()

    def _values(self) -> dict[str, Any]:
        kind = self.fields["action"].value
        values = {
            name: field.value for name, field in self.fields.items() if kind in _APPLIES.get(name, {kind})
        }
        if kind == "drag":
            values["to"] = values.pop("to x"), values.pop("to y")
        if kind == "key":
            values["keys"] = values["keys"].strip() or None  # which is refused by name
        return values

    def _changes(self) -> dict[str, Any]:
        values = self._values()
        changes = {name: value for name, value in values.items() if value != self._shown.get(name)}
        return changes | ({"x": values["x"], "y": values["y"]} if changes.keys() & {"x", "y"} else {})

    def _preview(self) -> None:
        """Offer the fields of the chosen action, and show the point where the sliders put it."""
        kind, index = self.fields["action"].value, self.choice.index
        for name, kinds in _APPLIES.items():
            self.fields[name].layout.display = None if kind in kinds else "none"
        if self._shown and index is not None:
            moved = {name: value for name, value in self._changes().items() if name in ("x", "y", "to")}
            draft = self.guide.steps[index].replace(**moved, box=None) if moved else None
            self.picture.value = step_html(self.guide, index, draft)
            if self._changes():
                self.status.value = _message("Press Correct or Add as new to keep this.")

    def _reporting(self, work: Callable[[], str]) -> Callable[[], None]:
        def run() -> None:
            try:
                self.status.value = _message(work())
            except (GuidelabError, OSError) as error:
                self.status.value = _message(str(error), failed=True)

        return run

    def _correct(self) -> str:
        index = self._index()
        time = self.fields["time"].value
        guide = self.guide.correct(index, **self._changes())
        return self._take(guide, time, "Corrected")

    def _add(self) -> str:
        values = self._values()
        if values["narration"] == self._shown.get("narration"):
            del values["narration"]  # those words were spoken for the step that the form was filled from
        return self._take(self.guide.add(**values), values["time"], "Added")

    def _delete(self) -> str:
        index = self._index()
        return self._take(self.guide.delete(index), self.guide.steps[index].time, "Deleted")

    def _undo(self) -> str:
        if not self._earlier:
            return "There is nothing to undo."
        # It keeps the revisions, so that it may be saved over what it undoes.
        self.guide = self._earlier.pop().replace(revisions=self.guide.revisions, corrected=True)
        self._list(self.choice.index or 0)
        return "Undone. Not saved yet."

    def _save(self) -> str:
        if self.choice.index is not None and self._changes():
            self._correct()
        self.guide = self.guide.save()
        return f"Saved to {self.guide.folder}."

    def _index(self) -> int:
        if self.choice.index is None:
            raise GuidelabError("The guide has no steps", "Add one first.")
        return self.choice.index

    def _take(self, guide: Guide, time: float, done: str) -> str:
        self._earlier.append(self.guide)
        self.guide = guide
        self._list(sum(step.time < time for step in guide.steps))
        return f"{done}. Not saved yet."


def _fields(guide: Guide) -> dict[str, Any]:
    width, height = (guide.video.width or 4096) - 1, (guide.video.height or 4096) - 1
    fields = {
        "action": w.Dropdown(options=get_args(StepKind)),
        "time": w.FloatText(step=0.1),
        "target": w.Text(placeholder="the text on the control"),
        "direction": w.Dropdown(options=get_args(Direction)),
        "text": w.Textarea(rows=1),
        "keys": w.Text(placeholder="such as ctrl+a"),
        "narration": w.Text(layout={"width": "98%"}),
        "x": w.IntSlider(max=width),
        "y": w.IntSlider(max=height),
        "to x": w.IntSlider(max=width),
        "to y": w.IntSlider(max=height),
    }
    for name, field in fields.items():
        field.description = name
        if isinstance(field, w.IntSlider):
            field.layout.width = "49%"  # long enough to place a point
        if hasattr(field, "continuous_update"):
            field.continuous_update = False
    return fields


def _button(name: str, icon: str, work: Callable[[], None]) -> w.Button:
    button = w.Button(description=name, icon=icon, layout={"width": "auto", "min_width": "96px"})
    button.on_click(lambda _: work())
    return button


def _message(text: str, failed: bool = False) -> str:
    return styled(render("message", text=text, failed=failed))
