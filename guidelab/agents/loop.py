"""The agent loop: it steps a policy until the episode ends, and stores each step before the next."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import perf_counter
from typing import Any

from ..core.actions import Action
from ..core.environment import Environment, Observation
from ..core.errors import Stopped
from ..core.pictures import compact
from ..core.store import write_atomically
from .episode import Episode, GuideMoment, Problem
from .stepper import Stepper


def play(
    episode: Episode,
    stepper: Stepper,
    environment: Environment,
    on_step: Callable[[Episode], object],
    finish: Callable[[Episode], Episode],
) -> Episode:
    """Run a new episode to its end, in its `folder`. A failure is an outcome, not an exception.

    `finish` deals with the user's documents. It may change the ended episode before that is stored.
    """
    run = _Run(episode, stepper, environment)
    ending = {"outcome": "step_limit", "reason": f"Not finished after {episode.max_steps} steps"}
    number = 0
    problem = None
    try:
        run.so_far().save()
        while not stepper.ending and number < episode.max_steps:
            number += 1
            run.step(number)
            on_step(run.so_far())
    except (Stopped, KeyboardInterrupt) as stopped:
        ending = {"outcome": "stopped", "reason": str(stopped) or "Interrupted"}
    except Exception as error:
        problem = Problem.of(error)
        ending = {"outcome": "blocked" if problem.category == "safety" else "error", "reason": str(problem)}
    if stepper.ending:  # an outcome that was reached stands, whatever failed or was pressed after it
        outcome, reason = stepper.ending
        ending = {"outcome": outcome, "reason": reason}
        problem = stepper.turns[-1].error if outcome == "error" else None
    failed_step = number if problem and number else None
    ended = run.so_far(**ending, error=problem, failed_step=failed_step, final_screenshot=run.last_picture())
    try:
        ended = finish(ended)
    except (Exception, KeyboardInterrupt) as error:  # the screen may have died
        if ended.done:
            reason = f"The task was done, but its files were not seen to: {str(error) or 'interrupted'}"
            ended = ended.replace(outcome="partial", reason=reason)
    ended.save()
    return ended


class _Run:
    """Joins a stepper to a screen and to the episode's folder."""

    def __init__(self, episode: Episode, stepper: Stepper, environment: Environment) -> None:
        self._folder = episode.claim_folder()
        self._episode, self._stepper, self._environment = episode, stepper, environment
        self._seen: Observation | None = None
        self._is_current = False  # whether that look followed the last input
        self._names: dict[bytes, str] = {}  # of the stored pictures, by their digests
        self._started = perf_counter()

    def step(self, number: int) -> None:
        turns, secrets, started = self._stepper.turns, self._stepper.secrets.known, perf_counter()
        seen, self._is_current = self._current(), False
        known_before = len(secrets)
        # Stored before anything is sent: on a full disk, no step is taken that could not be recorded.
        screenshot = self._keep_screen(f"step_{number:03}", seen)
        try:
            self._stepper.step(seen, self._send, self._look)
        finally:
            if len(turns) == number:
                moment = turns[-1].moment and self._keep_moment(f"video_{number:03}", turns[-1].moment)
                kept = {"screenshot": screenshot, "moment": moment, "seconds": perf_counter() - started}
                turns[-1] = turns[-1].model_copy(update=kept)
                # A new secret has just been masked in the earlier turns too, so all are written again.
                self.so_far().save(first_new=number - 1 if len(secrets) == known_before else 0)

    def so_far(self, **changes: Any) -> Episode:
        policy = self._stepper.policy
        state = {
            "turns": tuple(self._stepper.turns),
            "model": getattr(policy, "model_name", self._episode.model),
            "knowledge": dict(policy.knowledge),
            "seconds": perf_counter() - self._started,
        }
        return self._stepper.secrets.masked(self._episode.model_copy(update=state | changes))

    def last_picture(self) -> str:
        """The screen as the run leaves it. The outcome matters more, so a failure only costs the picture."""
        with suppress(Exception, KeyboardInterrupt):
            self._current()
        with suppress(Exception, KeyboardInterrupt):
            return self._keep_screen("final", self._seen) if self._seen else ""
        return ""

    def _current(self) -> Observation:
        if not (self._seen and self._is_current):
            self._seen = self._environment.observe()
        return self._seen

    def _send(self, action: Action) -> None:
        self._is_current = action.action in ("done", "fail")
        self._environment.perform(action, self._stepper.stop)

    def _look(self) -> Observation:
        self._environment.settle(self._stepper.stop)
        self._seen, self._is_current = self._environment.observe(), True
        return self._seen

    def _keep_screen(self, stem: str, seen: Observation) -> str:
        picture = self._stepper.secrets.in_picture(seen)
        # At its full size, since the points of actions are in its pixels.
        return self._keep(f"{stem}.webp", compact(picture, longest=max(picture.shape)))

    def _keep_moment(self, stem: str, moment: GuideMoment) -> GuideMoment:
        source = Path(moment.picture)
        name = self._keep(stem + source.suffix, source.read_bytes()) if source.is_file() else ""
        return moment.replace(picture=name)

    def _keep(self, name: str, picture: bytes) -> str:
        """Store a picture and return its name, which is an earlier one's if they are the same."""
        if (digest := sha256(picture).digest()) not in self._names:
            write_atomically(self._folder / name, picture)
            self._names[digest] = name
        return self._names[digest]
