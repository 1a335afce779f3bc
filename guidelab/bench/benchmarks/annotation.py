"""Keyframe methods and annotators against input logs. A video is a task, and its application a domain."""

from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from ...annotate.keyframe_elements import keyframe_times
from ...api.keyframes import alone, around_steps
from ...core.input_log import InputLog, log_path
from ...core.store import content_key
from ...knowledge.guide import Guide
from ...video.frames import probe
from ...video.narration import narrate
from ..order import score_in_order
from ..results.folders import write_trajectory
from ..results.trial import Case, Verdict, cause_of, folder_name
from ..scoring import Outcome, Score, compare
from ..steps import logged_videos
from ..suite.tutorials import record
from .base import Benchmark
from .suite import LocalSuite
from .tutorials import digest_of

_ALONE = "alone between two keyframes"
_COSTS = {"dollars", "input_tokens", "output_tokens"}


class Annotation(Benchmark):
    paths = ("videos",)

    videos: list[str] = Field(default_factory=list)  # files and folders; none means the suite's tutorials
    judge: Literal["keyframes", "steps"] = "steps"

    @property
    def measure(self) -> str:  # type: ignore[override]
        return "mean F1" if self.judge == "steps" else f"share of actions {_ALONE}"

    @cached_property
    def _files(self) -> dict[str, Path]:
        found = list(dict.fromkeys(logged_videos([Path(path) for path in self.videos])))
        stems = [folder_name(path.stem) for path in found]
        named = zip(stems, found, strict=True)
        return {f"{n}-{content_key(path)[:6]}" if stems.count(n) > 1 else n: path for n, path in named}

    def all_cases(self) -> list[Case]:
        if not self.videos:
            covered = (case for case in LocalSuite().cases() if case.covered)
            return [Case(domain=case.domain, task=case.task, split=case.split) for case in covered]
        apps = {name: InputLog.read(log_path(path)).app for name, path in self._files.items()}
        return [Case(domain=folder_name(app), task=name) for name, app in apps.items()]

    def inputs(self) -> object:
        return list(map(digest_of, self._files.values())) if self.videos else LocalSuite().inputs()

    def unused(self) -> set[str]:
        return super().unused() | (set() if self._annotates else {"annotation_model"})

    def dollars(self, cases: list[Case]) -> float:
        return self.learning_dollars(len(set(cases)))

    @property
    def _annotates(self) -> bool:
        """The keyframes of `pairs` are judged without its model."""
        return self.judge == "steps" or self.annotator != "pairs"

    def video(self, case: Case) -> Path:
        return self._files[case.task] if self.videos else record(LocalSuite().task(case)).video

    def attempt(self, case: Case, folder: Path) -> Verdict:
        video = probe(path := self.video(case))
        pairs = self.annotator == "pairs"
        times = keyframe_times(video, narrate(video), self.keyframes) if pairs else around_steps(video)
        return self.verdict(path, times, self.learned(path) if self._annotates else None, folder)

    def verdict(self, path: Path, times: list[float], guide: Guide | None, folder: Path) -> Verdict:
        """The times of the keyframes, and the guide's steps, against the video's input log."""
        log = InputLog.read(log_path(path))
        judged = zip(log.actions, alone([action.time for action in log.actions], times), strict=True)
        sure = [(action, is_alone) for action, is_alone in judged if not action.unsure]
        shares = {_ALONE: (sum(is_alone for _, is_alone in sure), len(sure))}
        findings = [(action.time, str(action), "" if ok else f"It is not {_ALONE}.") for action, ok in sure]
        if guide:
            outcomes = compare(guide.steps, log)
            shares |= _shares(Score.of(outcomes), score_in_order(guide.steps, log))
            findings = sorted(map(_finding, outcomes)) if self.judge == "steps" else findings
        _write_findings(folder, findings)
        part, whole = shares["F1" if self.judge == "steps" else _ALONE]
        score = part / whole if whole else 1.0  # there was nothing to find, and nothing was found
        return Verdict(
            score=score,
            cause=cause_of(score, "nothing right"),
            shares=shares,
            amounts={"keyframes": len(times), "actions": len(sure)},
            **(guide.model_dump(include=_COSTS) if guide else {"dollars": 0}),
        )


def _shares(score: Score, in_order: Score) -> dict[str, tuple[int, int]]:
    """`pairs` cannot tell time, so steps are also scored by their order alone."""
    return {
        "F1": (2 * score.matched, score.found + score.true),
        "precision": (score.matched, score.found),
        "recall": (score.matched, score.true),
        "arguments": (score.right, score.matched),
        "F1 in order": (2 * in_order.matched, in_order.found + in_order.true),
        "right in order": (2 * in_order.right, in_order.found + in_order.true),
    }


def _finding(outcome: Outcome) -> tuple[float, str, str]:
    """When, what, and what is wrong with it."""
    if outcome.truth is None:
        assert outcome.step
        return outcome.step.time, str(outcome.step), "Found, but not in the log."
    wrong = f"Found as {outcome.step}: wrong {', '.join(outcome.wrong)}." if outcome.wrong else ""
    return outcome.truth.time, str(outcome.truth), wrong if outcome.step else "Missed."


def _write_findings(folder: Path, findings: list[tuple[float, str, str]]) -> None:
    """Write the right, wrong and missed steps as a trajectory, so that a report can show them."""
    rows = [
        {"step_num": number, "description": f"{time:.1f} s: {what}", "problem": wrong, "seconds": 0}
        for number, (time, what, wrong) in enumerate(findings, 1)
    ]
    write_trajectory(folder, rows, [None] * (len(rows) + 1))
