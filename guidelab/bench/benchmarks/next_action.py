"""Given the task and one frame of a recording, predict the next action. It needs no screen.

A recording with an input log is a task. Its knowledge comes from the other recordings of the same task.
"""

from collections.abc import Sequence
from functools import cached_property
from math import dist
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from ...agents.episode import Episode
from ...core.actions import Action
from ...core.environment import Observation, Stop
from ...core.errors import GuidelabError, Stopped
from ...core.input_log import InputLog, Logged, log_path
from ...core.keys import chords
from ...core.pictures import Picture
from ...core.text import similarity
from ...models.messages import Usage
from ...screen.elements import find_elements
from ...screen.target import target_at
from ...video.frames import frames_at, probe, videos_in
from ..results.folders import write_trajectory
from ..results.trial import Case, Verdict, cause_of, folder_name
from ..scoring import NEAR
from .agents import EPISODE, AgentBenchmark, raise_fault, usage_fields
from .tutorials import Tutorial, digest_of

SHIPPED = Path(__file__).parents[2] / "data/recordings"
_SETTLING = 0.8  # seconds after an action, by which the screen has answered it
_SAME_LABEL = 0.85


class AskedFrame(NamedTuple):
    picture: Picture
    truth: Logged


class Prediction(NamedTuple):
    question: AskedFrame
    episode: Episode
    action: Action | None  # the prediction


class Still:
    """An environment that shows one picture, and ends the episode at the first input."""

    disposable = True

    def __init__(self, picture: Picture) -> None:
        self._seen = Observation(picture, read=lambda seen: find_elements(seen.picture))
        self._is_answered = False

    def observe(self) -> Observation:
        return self._seen

    def perform(self, action: Action, stop: Stop) -> None:
        self._is_answered = action.action != "wait"

    def settle(self, stop: Stop) -> None:
        if self._is_answered:
            raise Stopped("The next action is given")

    def close(self) -> None:
        pass


class NextAction(AgentBenchmark):
    title = "Predicting the next action"
    measure = "share of actions predicted"
    place = "runs"
    paths = ("tutorials", "recordings")

    agent: str = "follow"
    max_steps: int = Field(default=3, ge=1)  # tries for one frame
    recordings: list[str] = Field(default_factory=list)  # files and folders; none means those that ship

    @cached_property
    def _groups(self) -> dict[str, tuple[Path, list[Path]]]:
        """Each case's recording and the other recordings of its task, by the case's name."""
        tasks: dict[object, list[Path]] = {}
        for root in [Path(place) for place in self.recordings] or [SHIPPED]:
            for video in videos_in(root):
                tasks.setdefault(_task_of(video, root), []).append(video)
        groups = {
            f"{folder_name(video.stem)}-{digest_of(video)[:6]}": (video, [v for v in videos if v != video])
            for videos in tasks.values()
            for video in videos
            if log_path(video).exists() and (len(videos) > 1 or self.tutorials)
        }
        if not groups:
            remedy = "Put the recordings of each task in a folder of its own, with their NAME.truth.json."
            raise GuidelabError("No task has two recordings", remedy)
        return groups

    def all_cases(self) -> list[Case]:
        cases = []
        for name, (video, _) in self._groups.items():
            if not (log := InputLog.read(log_path(video))).title:
                raise GuidelabError(f"{log_path(video)} does not say its task", "Give it a `title`.")
            cases.append(Case(domain=folder_name(log.app), task=name, instruction=log.title))
        return cases

    def inputs(self) -> object:
        return {name: list(map(digest_of, others)) for name, (_, others) in self._groups.items()}

    def offered(self, case: Case) -> list[Tutorial]:
        return list(self._groups[case.task][1])

    def shows(self, case: Case) -> list[Tutorial]:
        return [self._groups[case.task][0]]

    def dollars(self, cases: list[Case]) -> float:
        """A frame takes one call with one screenshot."""
        logs = (InputLog.read(log_path(self._groups[case.task][0])) for case in cases)
        calls = sum(len(log.actions) for log in logs)
        return calls * self.call_dollars(3000, 300) + self.learning_dollars(len(set(cases)))

    def questions(self, case: Case) -> list[AskedFrame]:
        """Each frame is taken soon after the action before, since later the pointer gives the answer away."""
        video = probe(self._groups[case.task][0])
        actions = sorted(InputLog.read(log_path(video.path)).actions, key=lambda action: action.time)
        ends = [None, *(action.end for action in actions)]
        asked = [
            (0.0 if end is None else end + min(_SETTLING, max(0, action.time - end) / 2), action)
            for end, action in zip(ends, actions, strict=False)
            if not action.unsure
        ]
        pictures = {time: frame.picture() for time, frame in frames_at(video, [time for time, _ in asked])}
        return [AskedFrame(pictures[time], action) for time, action in asked]

    def attempt(self, case: Case, folder: Path) -> Verdict:
        guides, answers = self.guides_for(case), []
        for number, question in enumerate(self.questions(case), 1):
            episode = self.play(case, guides, on=Still(question.picture), out=folder / EPISODE / str(number))
            answers.append(answer_to(question, episode))
        return self.verdict(answers, list(map(is_right, answers)), folder)

    def verdict(self, answers: Sequence[Prediction], right: Sequence[bool], folder: Path) -> Verdict:
        """The share of right answers, with a trajectory that shows each."""
        rows = [
            {
                "step_num": number,
                **self.action_fields(action),
                "thought": " ".join(turn.thought for turn in episode.turns),
                "problem": "" if right[number - 1] else f"The recording has: {question.truth}",
                "seconds": episode.seconds,
            }
            for number, (question, episode, action) in enumerate(answers, 1)
        ]
        episodes = [answer.episode for answer in answers]
        shown = [
            each.folder / each.final_screenshot if each.folder and each.final_screenshot else None
            for each in episodes
        ]
        write_trajectory(folder, rows, [*shown, None])
        score = sum(right) / len(right) if right else 1.0
        kinds = sum(bool(a.action and a.action.action == a.question.truth.action) for a in answers)
        shares = {"actions predicted": (sum(right), len(right)), "right kind of action": (kinds, len(right))}
        cause, usage = cause_of(score, "nothing right"), Usage.total(episode.usage for episode in episodes)
        return Verdict(score=score, cause=cause, steps=len(right), shares=shares, **usage_fields(usage))


def _task_of(video: Path, root: Path) -> object:
    """Recordings of one task lie in one folder below `root`, or have logs with one `app` and `title`."""
    if root not in (video, video.parent):
        return video.parent
    log = InputLog.read(log_path(video)) if log_path(video).exists() else None
    return (log.app, log.title) if log and log.title else video


def answer_to(question: AskedFrame, episode: Episode) -> Prediction:
    """A fault of a model's service is raised, so that it is tried again and not scored."""
    sent = (action for turn in episode.turns for action in turn.sent)
    if (action := next((action for action in sent if action.action != "wait"), None)) is None:
        raise_fault(episode)
    return Prediction(question, episode, action)


def is_right(answer: Prediction) -> bool:
    """Whether the kind of action, and its control or keys, are the recording's. Text is not judged."""
    given, (picture, truth) = answer.action, answer.question
    if given is None or given.action != truth.action:
        return False
    if truth.action == "key":
        return truth.keys is None or chords(given.keys or "") == chords(truth.keys)
    if truth.action in ("type", "scroll") or truth.point is None:
        return truth.direction in (None, given.direction)
    if given.point is None:
        return False
    is_near = dist(given.point, truth.point) <= NEAR * picture.shape[1]
    if not truth.target:
        return is_near
    # Rows of a menu lie nearer than that, and are much wider, so where a label can be read it decides.
    hit, meant = (target_at(picture, point).text for point in (given.point, truth.point))
    return similarity(hit, meant) >= _SAME_LABEL if meant else is_near
