"""The local suite as a benchmark. An application is a domain."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from ...agents.episode import Episode
from ...agents.safety import Safety
from ...core.store import content_key, home
from ..results.trial import Case, Verdict
from ..runner import side_by_side
from ..suite.runner import Result
from ..suite.stage import StagedTask, installed, is_installed, runnable, staged
from ..suite.tasks import DATA, Task, load_tasks
from ..suite.tutorials import learned, record
from .agents import EPISODE, AgentBenchmark, verdict_of
from .tutorials import Tutorial

_GROUPS = {
    "tutorial": "passed, with a tutorial",
    "no_tutorial": "passed, with no tutorial",
    "infeasible": "gave up, where it cannot be done",
}


@lru_cache(maxsize=4)
def _load(folder: Path, _version: object) -> dict[str, tuple[Task, Case]]:
    """Once for all the points of a grid."""
    return {task.id: (task, _case(task)) for task in load_tasks(folder=folder)}


def _case(task: Task) -> Case:
    return Case(
        domain=task.app,
        task=task.id,
        split=task.split,
        instruction=task.filled().instruction,
        covered=task.group == "tutorial",
    )


class LocalSuite(AgentBenchmark):
    title = "The local suite"
    measure = "pass rate"
    paths = ("tutorials", "folder")

    agent: str = "follow"
    max_steps: int = Field(default=40, ge=1)
    guides: Literal["own", "app", "all"] = "app"  # whose tutorials the agent chooses from
    folder: str = ""  # a suite of one's own

    @cached_property
    def _loaded(self) -> dict[str, tuple[Task, Case]]:
        folder = Path(self.folder or DATA)
        return _load(folder, frozenset((file, content_key(file)) for file in folder.glob("tasks/*.toml")))

    def task(self, case: Case) -> Task:
        return self._loaded[case.task][0]

    def all_cases(self) -> list[Case]:
        return [case for _, case in self._loaded.values()]

    def cases(self) -> list[Case]:
        """Tasks whose application is missing are left out, unless none is here, as on a cluster's driver."""
        cases = {case.task: case for case in super().cases()}
        if not any(is_installed(task) for task, _ in self._loaded.values()):
            return list(cases.values())
        return [cases[task.id] for task in installed([self.task(case) for case in cases.values()])]

    def inputs(self) -> object:
        return [(task, task.all_source_keys()) for task, _ in self._loaded.values()]

    def unused(self) -> set[str]:
        offers_ours = self.knowledge not in ("none", "other") and not self.tutorials
        return super().unused() | (set() if offers_ours else {"guides"})

    def dollars(self, cases: list[Case]) -> float:
        videos = 0 if self.tutorials else len({case.task for case in cases if case.covered})
        return super().dollars(cases) + self.learning_dollars(videos)

    def teachers(self, case: Case) -> list[Task]:
        """The tasks whose tutorials the agent is offered for this one."""
        taught = [task for task, _ in self._loaded.values() if task.tutorial]
        if self.guides == "all":
            return runnable(taught)  # the others cannot be recorded here
        of_app = [task for task in taught if task.app == case.domain]
        return [task for task in of_app if self.guides == "app" or task.id == case.task]

    def offered(self, case: Case) -> list[Tutorial]:
        return [record(task).video for task in self.teachers(case)]

    def made_for(self, case: Case) -> list[Tutorial]:
        return [record(self.task(case)).video] if self.task(case).tutorial else []

    def attempt(self, case: Case, folder: Path) -> Verdict:
        task, guides = self.task(case), self.guides_for(case)
        with staged(task.filled()) as stage:
            where = {"on": stage.desktop, "app": task.app, "safety": Safety(approved=stage.task.approved)}
            episode = self.play(case, guides, out=folder / EPISODE, **where)
            self.keep(episode, folder)
            return self.verdict(stage, episode)

    def verdict(self, stage: StagedTask, episode: Episode) -> Verdict:
        """End the application, and hold the agent's claim against the task's checks."""
        result = Result.judged(stage, episode)
        reason, details = " ".join([result.reason, *result.problems]), result.model_dump(exclude={"folder"})
        return verdict_of(episode, result.passed, reason, shares=self.shares(result), details=details)

    def shares(self, result: Result) -> dict[str, tuple[float, float]]:
        """A task's group says whether the suite has a tutorial of it, so it does not hold for one's own."""
        has_group = result.group == "infeasible" or not self.tutorials
        shares = {_GROUPS[result.group]: (result.passed, 1)} if has_group else {}
        return {**shares, "claimed success wrongly": (result.wrong_claim, 1)}


def run_suite(suite: LocalSuite, out: Path | None = None, screens: int = 1) -> list[Result]:
    """Run the unfinished tasks. Their tutorials are learned first, and the guides join the library."""
    suite.check_ready()  # before minutes go into learning
    if suite.knowledge != "none" and not suite.tutorials:
        teachers = {task.id: task for case in suite.cases() for task in suite.teachers(case)}
        side_by_side(learned, list(teachers.values()), screens, "Learning")
    job = suite.begin((out or home() / "suite").expanduser().absolute())
    return [
        Result(**trial.details, folder=job.folder_of(case) / EPISODE)
        if trial.details
        else Result.of(suite.task(case), outcome="error", reason=trial.reason)
        for case, trial in suite.run(job, at_once=screens).trials
    ]
