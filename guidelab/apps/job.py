"""An episode on a thread of its own, for front ends that must go on answering."""

import traceback
from collections.abc import Callable
from threading import Event, Thread
from typing import Any, Literal
from uuid import uuid4

from ..agents.episode import Decision, Episode
from ..agents.stepper import Phase
from ..api.run import run
from ..core.environment import Observation, Stop
from ..core.errors import GuidelabError

Change = Literal["phase", "step", "end"]


class EpisodeJob:
    """`options` are those of `gl.run`. `changed(job, what)` is called on the job's thread."""

    def __init__(
        self, instruction: str, changed: Callable[["EpisodeJob", Change], object], **options: Any
    ) -> None:
        self.id = uuid4().hex[:12]
        self.instruction = instruction
        self.stop = Stop()
        self.ended = Event()
        self.phase: Phase = "observing"
        self.seen: Observation | None = None
        self.decision: Decision | None = None  # with only the action at hand
        self.episode: Episode | None = None
        self.failure: Exception | None = None  # what kept it from starting
        self._changed = changed
        self._thread = Thread(target=self._run, kwargs=options, daemon=True)

    @property
    def outcome(self) -> str:
        """The episode's, once it has ended."""
        if not self.ended.is_set():
            return "running"
        return self.episode.outcome if self.episode and not self.failure else "error"

    def start(self) -> None:
        self._thread.start()

    def join(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _run(self, **options: Any) -> None:
        try:
            self.episode = run(
                self.instruction, stop=self.stop, on_step=self._step, watch=self._watch, **options
            )
        except Exception as error:
            self.failure = error
            if not isinstance(error, GuidelabError | OSError):
                traceback.print_exception(error)
        self.ended.set()
        self._changed(self, "end")

    def _watch(self, phase: Phase, seen: Observation, decision: Decision | None) -> None:
        self.phase, self.seen, self.decision = phase, seen, decision
        self._changed(self, "phase")

    def _step(self, episode: Episode) -> None:
        self.episode = episode
        self._changed(self, "step")
