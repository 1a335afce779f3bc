"""The live console of a notebook: controls on the left, the screen in the middle, the steps on the right."""

import atexit
from collections.abc import Callable, Sequence
from threading import Event, Lock
from typing import Any

import ipywidgets as w
import numpy as np

from ..agents import POLICIES
from ..agents.episode import Episode
from ..agents.local.debug import speed_of
from ..api.run import CHANNELS
from ..core.elements import Element
from ..core.errors import GuidelabError
from ..core.pictures import Picture, encode, read_picture, shrunk
from ..models.messages import Usage
from ..views import trajectory
from ..views.html import message, render, styled
from .job import Change, EpisodeJob
from .kernel import answer_at_once, running_cell

_MOST_MARKS = 60
_NO_SCREEN = np.full((400, 640, 3), 60, np.uint8)
_running: set["Console"] = set()


class Console(w.VBox):
    """Run tasks and watch them. The arguments fill in its fields; any others go to `gl.run`.

    A task runs on its own thread, so other cells run meanwhile. It stops when the console is no
    longer shown. `episode` is the newest episode.
    """

    def __init__(
        self,
        instruction: str = "",
        *,
        agent: str = "",
        model: str = "",
        knowledge: str = "",
        app: str = "",
        debug: bool = False,
        **options: Any,
    ) -> None:
        self._options, self._question, self._allowed, self._answered = options, "", False, Event()
        self._job: EpisodeJob | None = None
        self._drawing = Lock()  # the task's thread and the buttons both draw
        self.instruction = w.Textarea(instruction, placeholder="What should be done?", rows=4)
        self.instruction.layout.width = "auto"
        self.fields = {
            "agent": _choice(list(POLICIES), agent),
            "model": w.Text(model, placeholder="the agent's default"),
            "knowledge": _choice(CHANNELS, knowledge),
            "app": w.Text(app, placeholder="named by the task"),
        }
        for name, field in self.fields.items():
            field.description, field.style.description_width = name.title(), "72px"
            field.layout.width = "auto"
        self.debug = w.Checkbox(debug, description="Debug", indent=False, layout={"flex": "1"})
        self.reasoning = w.Checkbox(True, description="Reasoning", indent=False, layout={"flex": "1"})
        for toggle in (self.debug, self.reasoning):
            toggle.observe(lambda _: self._draw(), "value")
        self.run_button = _button("Run", self.start, icon="play", button_style="primary")
        self.stop_button = _button("Stop", self.stop, icon="stop", button_style="danger")
        self.allow_button = _button("Allow", lambda: self._answer(True), button_style="warning")
        self.refuse_button = _button("Refuse", lambda: self._answer(False))
        self.result_button = _button("Show the result", self._show_result, icon="film")
        self.figures, self.steps, self.result = w.HTML(), w.HTML(), w.HTML()
        self.question = w.HTML(layout={"flex": "6"})
        self.screen = w.Image(value=_jpeg(_NO_SCREEN), format="jpeg", layout={"width": "100%", "margin": "0"})
        self._asking = w.HBox([self.question, self.allow_button, self.refuse_button])
        self._asking.layout.align_items = "center"
        super().__init__([self._asking, self._panels(), self.result], _view_count=0)  # 0 has views counted
        self.observe(lambda change: None if change.new else self.stop(), "_view_count")
        answer_at_once(self.run_button, self.stop_button, self.allow_button, self.refuse_button)
        self._take_over_cell()
        self._draw()

    @property
    def episode(self) -> Episode | None:
        return self._job.episode if self._job else None

    @property
    def running(self) -> bool:
        return bool(self._job and self._job.outcome == "running")

    @property
    def state(self) -> str:
        job = self._job
        if job is None:
            return "IDLE"
        if (outcome := job.outcome) == "running":
            return "STOPPING" if job.stop.is_set() else "ASKING" if self._question else job.phase.upper()
        return outcome.upper() if outcome in ("done", "unverified", "partial", "stopped") else "FAILED"

    def start(self) -> None:
        """As the Run button. It returns at once."""
        if self.running:
            return
        chosen = {name: field.value.strip() for name, field in self.fields.items()}
        options = {"confirm": self._confirm, **self._options, **chosen, "debug": self.debug.value}
        self._job = EpisodeJob(self.instruction.value, self._changed, **options)
        self.screen.value, self.result.value = _jpeg(_NO_SCREEN), ""
        self._draw()
        _running.add(self)
        self._job.start()

    def stop(self) -> None:
        """As the Stop button. No input is sent after it."""
        if self._job and self.running:
            self._job.stop.set()
            self._answered.set()
            self._draw()

    def wait(self, seconds: float | None = None) -> Episode | None:
        """Hold the cell until the task has ended. To interrupt the cell stops the task."""
        try:
            if self._job:
                self._job.join(seconds)
        except KeyboardInterrupt:
            self.stop()
            raise
        return self.episode

    def close(self) -> None:
        if getattr(self, "_job", None):
            self.stop()
        super().close()

    def _panels(self) -> w.HBox:
        buttons = [w.HBox([self.run_button, self.stop_button]), w.HBox([self.debug, self.reasoning])]
        result = w.HBox([self.result_button])
        controls = [self.instruction, *self.fields.values(), *buttons, self.figures, result]
        panels = [
            w.VBox(controls, layout={"flex": "0 0 250px"}),
            w.VBox([self.screen], layout={"flex": "5 1 0", "min_width": "260px"}),
            w.VBox([self.steps], layout={"flex": "2 1 0", "min_width": "220px"}),
        ]
        return w.HBox(panels, layout={"grid_gap": "14px", "align_items": "flex-start"})

    def _take_over_cell(self) -> None:
        """A cell that is run again drops its old console, whose agent would go on unseen."""
        self._cell, self._run = running_cell()
        for other in list(_running):
            if self._cell and other._cell == self._cell and other._run != self._run:
                other.stop()

    def _changed(self, job: EpisodeJob, change: Change) -> None:
        if change == "end" or (change == "phase" and job.phase in ("planning", "executing")):
            self.screen.value = _jpeg(_screen_of(job))
        if change == "end":
            _running.discard(self)
        if change == "end" and job.episode:
            try:
                self.result.value = message(f"The report is {trajectory.write_report(job.episode)}")
            except (GuidelabError, OSError) as error:
                self.result.value = message(f"The report was not written: {error}", "bad")
        self._draw()

    def _draw(self) -> None:
        """All but the screen. A widget sends only what has changed."""
        with self._drawing:
            job, episode = self._job, self.episode
            usage = episode.usage if episode else Usage()
            values = {
                "state": self.state,
                "episode": episode,
                "failure": job and job.failure,
                "elements": len(_marks(job)) if job else 0,
                "usage": usage,
                "speed": speed_of(usage),
                "reasoning": self.reasoning.value,
                "debug": self.debug.value,
            }
            self.figures.value = styled(render("console_figures", **values))
            self.steps.value = styled(render("console_steps", **values))
            self.run_button.disabled, self.stop_button.disabled = self.running, not self.running
            self.result_button.disabled = self.running or not episode
            self.question.value = message(self._question, "note")
            self._asking.layout.display = None if self._question else "none"

    def _show_result(self) -> None:
        if self.episode:
            self.result.value = styled(trajectory.in_cell(self.episode))

    def _confirm(self, question: str) -> bool:
        assert self._job
        self._answered.clear()
        self._job.stop.check()
        self._question, self._allowed = question, False
        self._draw()
        self._answered.wait()
        self._question = ""
        self._job.stop.check()
        return self._allowed

    def _answer(self, allowed: bool) -> None:
        if not self._answered.is_set():
            self._allowed = allowed
            self._answered.set()


@atexit.register
def _stop_all() -> None:
    for console in list(_running):
        console.stop()


def _screen_of(job: EpisodeJob) -> Picture:
    """The screen with its marks and the target at hand; at the end, as it was left."""
    episode, seen = job.episode, job.seen
    if job.ended.is_set() and episode and episode.folder and episode.final_screenshot:
        return read_picture(episode.folder / episode.final_screenshot)
    if seen is None:
        return _NO_SCREEN
    actions = job.decision.actions if job.decision else ()
    return trajectory.marked(seen.picture, _marks(job), actions, seen.tree)


def _marks(job: EpisodeJob) -> Sequence[Element]:
    """The elements that the agent numbered, or else the first of the accessibility tree."""
    if job.decision and job.decision.marks:
        return job.decision.marks
    return job.seen.tree[:_MOST_MARKS] if job.seen else ()


def _jpeg(picture: Picture) -> bytes:
    return encode(shrunk(picture, 1600), ".jpg")


def _choice(names: Sequence[str], chosen: str) -> w.Dropdown:
    """A name that is not known is offered too, so that Run says which ones are."""
    options = [(name or "automatic", name) for name in dict.fromkeys(["", *names, chosen])]
    return w.Dropdown(options=options, value=chosen)


def _button(name: str, work: Callable[[], object], **looks: str) -> w.Button:
    button = w.Button(description=name, layout={"flex": "1"}, **looks)
    button.on_click(lambda _: work())
    return button
