"""Offline phone cases as a benchmark. What stands before the first dash of a case's name is its domain."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic import Field

from ...agents.episode import Episode
from ...agents.phone.asking import endpoint
from ...api.run import GuideLike
from ...core.errors import GuidelabError
from ...core.store import cached, content_key, home
from ...envs import cases as offline
from ...envs.replay import Replay
from ...knowledge.folders import write
from ...knowledge.guide import Guide
from ...models.catalog import name_for
from ..phones.results import CaseResult, CaseRun
from ..results.study import STUDY, Study
from ..results.trial import Case, Trial, Verdict
from ..runner import Tally
from .agents import EPISODE, AgentBenchmark, verdict_of

TOKEN_CAP = 1_200_000  # for one call of `run_cases`, as in GUI-Pilot


class PhoneCases(AgentBenchmark):
    title = "Offline phone cases"
    measure = "case accuracy"
    paths = ("tutorials", "folder")

    agent: str = "lite"
    max_steps: int = Field(default=45, ge=1)
    folder: str = ""  # cases of one's own
    stop_at_miss: bool = False

    @cached_property
    def _loaded(self) -> dict[str, offline.OfflineCase]:
        return {case.name: case for case in offline.load_cases(self.folder)}

    def all_cases(self) -> list[Case]:
        return [
            Case(domain=_domain(name), task=name, instruction=case.instruction)
            for name, case in self._loaded.items()
        ]

    def inputs(self) -> object:
        files = (file for case in self._loaded.values() for file in sorted(case.folder.glob("*.*")))
        return [(file.parent.name, file.name, content_key(file)) for file in files]

    def agent_models(self) -> dict[str, str]:
        if self.agent not in ("lite", "deep"):
            return super().agent_models()
        _, listed, key = endpoint()
        name = self.model or name_for("phone") or (key and f"doubao:{listed}")
        return {"model": name} if name else {}

    def check_ready(self) -> None:
        """The policy checks its own key, which may be that of GUI-Pilot's variables."""
        self.check_policy()
        if self.options.get("priors") is False and not self.models():
            raise GuidelabError("Without priors the agent needs a model", "Set `model`, or VLM_API_KEY.")

    def dollars(self, cases: list[Case]) -> float:
        """A case has about nine steps of one screenshot, and deep makes up to five calls for each."""
        return 9 * len(cases) * (5 if self.agent == "deep" else 1) * self.call_dollars(2500, 200)

    def replay(self, case: Case) -> Replay:
        return Replay(self._loaded[case.task].folder, self.stop_at_miss)

    def attempt(self, case: Case, folder: Path) -> Verdict:
        replay = self.replay(case)
        episode = self.play(case, self.guides_for(case), on=replay, out=folder / EPISODE)
        return self.verdict(replay, episode, folder)

    def verdict(self, replay: Replay, episode: Episode, folder: Path) -> Verdict:
        """Keep the episode, and score the moves that the replay has marked."""
        # Neither is a fault: a case that has run to its end stops the episode, and a task may have no prior.
        has_ended = episode.outcome == "stopped" and replay.has_ended
        lacks_model = episode.outcome == "error" and not self.models()
        self.keep(episode.replace(outcome="gave_up") if has_ended or lacks_model else episode, folder)
        result = CaseResult.of(replay, episode)
        shares = {
            "step accuracy": (result.steps_passed(), len(result.marks)),
            "passed by the original rule": (result.passed("original"), 1),
        }
        amounts, details = {"model calls": result.usage.calls}, result.model_dump(mode="json")
        verdict = verdict_of(episode, result.passed(), shares=shares, amounts=amounts, details=details)
        return verdict.replace(cause="wrong step") if verdict.cause == "stopped" else verdict

    def export(self, tally: Tally, folder: Path) -> CaseRun:
        """Write `result.xlsx`, `result.json` and a montage of each case."""
        from ..phones.montage import write_montage
        from ..phones.sheet import write_sheet

        results = [self._result(case, trial) for case, trial in tally.trials]
        model = self.models().get("model", "")
        done = CaseRun(agent=self.agent, model=model, options=self.options, folder=folder, results=results)
        for result in results:
            write_montage(result, done.montage(result.name))
        write_sheet(done, folder / "result.xlsx")
        done.write(folder / "result.json")
        return done

    def _result(self, case: Case, trial: Trial) -> CaseResult:
        """A case that could not be played fails at every step."""
        if trial.details:
            return CaseResult(**trial.details)
        marks = self.replay(case).all_marks()
        return CaseResult(name=case.task, instruction=case.instruction, marks=marks, problem=trial.reason)


def run_cases(
    folder: Path | str | None = None,
    *,
    only: Sequence[str] = (),
    agent: str = "lite",
    model: str = "",
    guide: Sequence[GuideLike] = (),
    options: Mapping[str, Any] | None = None,
    stop_at_miss: bool = False,
    out: Path | str | None = None,
) -> CaseRun:
    """Run an agent on offline cases, and write `result.json`, `result.xlsx`, episodes and montages.

    The first two appear only at the end. A run that was cut short goes on, if it is given the same `out`.
    """
    benchmark = PhoneCases(
        agent=agent,
        model=model,
        options=dict(options or {}),
        stop_at_miss=stop_at_miss,
        folder=str(folder or ""),
        tasks=[only] if isinstance(only, str) else list(only),
        tutorials=list(map(_place_of, guide)),
    )
    longest = max(benchmark.replay(case).case.step_cap for case in benchmark.cases())
    benchmark = benchmark.model_copy(update={"max_steps": 3 * longest})  # a wait or a bad reply is a step too
    benchmark.check_policy()
    fresh = home() / "cases" / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:6]}"
    out = Path(out or fresh).expanduser().absolute()
    earlier = Study.intact(out / STUDY)
    if earlier and [point.name for point in earlier.points] != [benchmark.point().name]:
        raise GuidelabError(f"{out} already holds results of other settings", "Name another folder.")
    job = benchmark.begin(out)
    tokens = sum(_tokens(Trial.load(job.folder_of(case))) for case in job.point.cases)

    def within_cap(case: Case, place: Path) -> Verdict:
        nonlocal tokens
        if tokens > TOKEN_CAP:
            return Verdict(cause="token cap", reason=f"The run passed {TOKEN_CAP:,} tokens")
        tokens += _tokens(verdict := benchmark.attempt(case, place))
        return verdict

    return benchmark.export(benchmark.run(job, within_cap), out)


def _domain(name: str) -> str:
    return name.partition("-")[0] if "-" in name else "cases"


def _tokens(verdict: Verdict) -> int:
    return (verdict.input_tokens or 0) + (verdict.output_tokens or 0)


def _place_of(guide: GuideLike) -> str:
    if not isinstance(guide, Guide):
        return str(guide)
    # A benchmark names its guides by their folders, and this one may have changes that are not saved.
    return str(cached("given-guides", 1, guide, lambda folder: write(guide, folder)))
