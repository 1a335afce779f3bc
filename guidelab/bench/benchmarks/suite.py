"""The local suite as a benchmark. An application is a domain."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from ...agents.episode import Episode
from ...core.store import content_key
from ...knowledge.guide import Guide
from ..results.trial import Case, Verdict
from ..suite.tasks import DATA, Task, load_tasks
from .agents import EPISODE, AgentBenchmark, verdict_of

_GROUPS = {
    "tutorial": "passed, with a tutorial",
    "no_tutorial": "passed, with no tutorial",
    "infeasible": "gave up, where it cannot be done",
}


@lru_cache(maxsize=4)
def _load(folder: Path, _version: object) -> tuple[dict[str, Task], list[Case]]:
    """Once for all the points of a grid."""
    tasks = load_tasks(folder=folder)
    cases = [
        Case(
            domain=task.app,
            task=task.id,
            instruction=task.filled().instruction,
            split=task.split,
            covered=task.group == "tutorial",
        )
        for task in tasks
    ]
    return {task.id: task for task in tasks}, cases


class LocalSuite(AgentBenchmark):
    code: ClassVar[tuple[str, ...]] = (*AgentBenchmark.code, "bench/suite")
    paths: ClassVar[tuple[str, ...]] = ("folder",)

    agent: str = "follow"
    max_steps: int = Field(default=40, ge=1)
    guides: Literal["own", "app", "all"] = "app"
    folder: str = ""  # a suite of one's own

    @property
    def measure(self) -> str:
        return "pass rate"

    @cached_property
    def _loaded(self) -> tuple[dict[str, Task], list[Case]]:
        folder = Path(self.folder) if self.folder else DATA
        return _load(folder, frozenset((file, content_key(file)) for file in folder.glob("tasks/*.toml")))

    @property
    def library(self) -> dict[str, Task]:
        return self._loaded[0]

    @cached_property
    def guide_of(self) -> Callable[[str], Guide]:
        """By the id of its task. Each tutorial is offered for all the tasks of its application."""
        from ..suite.tutorials import record

        return cache(lambda task: self.learned(record(self.library[task]).video))

    def all_cases(self) -> list[Case]:
        return self._loaded[1]

    def inputs(self) -> object:
        forms = [
            (task, task.filled(), *([task.as_taught()] if task.tutorial else []))
            for task in self.library.values()
        ]
        return [(task, [form.source_keys() for form in filled]) for task, *filled in forms]

    def unused(self) -> dict[str, Any]:
        return super().unused() | ({"guides": "app"} if self.knowledge == "none" else {})

    def dollars(self, cases: list[Case]) -> float:
        return super().dollars(cases) + self.learning_dollars(sum(bool(case.covered) for case in cases))

    def attempt(self, case: Case, folder: Path) -> Verdict:
        from ..suite.runner import Agent, run_task, teachers_of

        task = self.library[case.task]
        teachers = teachers_of(
            task, list(self.library.values()), "none" if self.knowledge == "none" else self.guides
        )
        guides = [self.guide_of(teacher.id) for teacher in teachers]
        result = run_task(task, guides, Agent(**self.agent_settings(guides)), out=folder / EPISODE)
        episode = Episode.load(folder / EPISODE)
        self.keep(episode, folder)
        shares = {_GROUPS[task.group]: (result.passed, 1), "claimed success wrongly": (result.wrong_claim, 1)}
        return verdict_of(episode, result.passed, " ".join([result.reason, *result.problems]), shares=shares)
