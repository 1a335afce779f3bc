"""OSWorld and WindowsAgentArena as benchmarks, with the user's own tasks, machines and knowledge."""

import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field, field_validator

from ...core.errors import GuidelabError
from ...core.store import content_key, write_atomically
from ...envs.osworld.machine import Machine, check_package
from ...knowledge.dataset_folders import task_folder
from ...knowledge.knowledge_file import Entry, KnowledgeFile
from ...knowledge.task_list import listed_tasks, read_task, task_file
from ...models.settings import setting
from ..results.folders import parse_score
from ..results.trial import Case, Verdict
from .agents import EPISODE, AgentBenchmark, verdict_of
from .base import LEARNING
from .similar_tasks import entry_or_similar
from .tutorials import Tutorial

Provider = Literal["docker", "remote", "vmware", "virtualbox", "aws", "azure", "aliyun", "volcengine"]


@lru_cache(maxsize=8)
def _read(file: Path, _version: object) -> KnowledgeFile:
    """Once for all the points of a grid."""
    return KnowledgeFile.read(file)


class MachineBenchmark(AgentBenchmark):
    paths = ("tutorials", "checkout", "task_list", "knowledge_file", "videos", "python")
    usual_list: ClassVar[str]

    agent: str = "mode-b"
    pick: Literal["relevant", "first"] = "first"
    max_steps: int = Field(default=50, ge=1)
    checkout: str = ""
    task_list: str = ""
    python: str = ""
    knowledge_file: str = ""
    videos: str = ""  # GUIDE's data set, whose videos are then annotated anew
    covered_only: bool = False
    pause: float = Field(default=2.0, ge=0)
    wait_after_reset: float = Field(default=60.0, ge=0)
    wait_before_scoring: float = Field(default=20.0, ge=0)
    machine: dict[str, Any] = Field(default_factory=dict)  # further arguments of `DesktopEnv`

    @field_validator("machine")
    @classmethod
    def _holds_no_secret(cls, machine: dict[str, Any]) -> dict[str, Any]:
        if "client_password" in machine:
            raise ValueError("settings are written into results, so give the password as OSWORLD_PASSWORD")
        return machine

    @property
    def list_file(self) -> Path:
        file = Path(self.task_list) if self.task_list else Path(self.checkout, self.usual_list)
        if not file.is_file():
            remedy = "Set `checkout` to your copy of the benchmark, or `task_list` to its list of tasks."
            raise GuidelabError(f"There is no task list {file}", remedy)
        return file

    @property
    def known(self) -> KnowledgeFile:
        file = Path(self.knowledge_file)
        return _read(file, file.is_file() and content_key(file)) if self.knowledge_file else KnowledgeFile([])

    def task(self, case: Case) -> dict[str, Any]:
        task = read_task(self.list_file, *case.key)
        if "evaluator" not in task:
            raise GuidelabError(f"{task_file(self.list_file, *case.key)} has no `evaluator`")
        return task

    def all_cases(self) -> list[Case]:
        return [Case(domain=domain, task=task) for domain, task in listed_tasks(self.list_file)]

    def cases(self) -> list[Case]:
        if not self.tutorials:
            self._check_knowledge()
        cases = [case.replace(instruction=self.task(case)["instruction"]) for case in super().cases()]
        if self.knowledge_file and not self.tutorials:
            cases = [case.replace(covered=bool(self.offered(case))) for case in cases]
        return [case for case in cases if case.covered or not self.covered_only]

    def _check_knowledge(self) -> None:
        if self.knowledge in ("transcript", "truth") and not self.videos:
            raise GuidelabError(f"The {self.knowledge} comes from videos", "Set `videos` or `tutorials`.")
        if not self.knowledge_file and (self.knowledge != "none" or self.covered_only):
            remedy = "Set `knowledge_file` or `tutorials`, or knowledge = 'none'."
            raise GuidelabError("There is no knowledge to give", remedy)
        if self.annotator != "pixels" and self.knowledge != "none" and not self.videos:
            raise GuidelabError(f"{self.annotator} has no videos", "Set `videos` to GUIDE's data set.")

    def inputs(self) -> object:
        files = [task_file(self.list_file, *task) for task in listed_tasks(self.list_file)]
        if self.checkout:
            files += sorted(Path(self.checkout, "desktop_env").rglob("*.py"))
        if self.knowledge != "none":
            files += [Path(self.knowledge_file)]
            files += [video for entry in self.known.entries for video in self._videos(entry)]
        return bool(self.videos and self.knowledge != "none"), [content_key(f) for f in files if f.is_file()]

    def unused(self) -> set[str]:
        return super().unused() | (set() if self.videos or self.tutorials else LEARNING)

    def dollars(self, cases: list[Case]) -> float:
        videos = sum(len(self.offered(case)) for case in set(cases)) if self.videos else 0
        return super().dollars(cases) + self.learning_dollars(videos)

    def check_ready(self) -> None:
        check_package(self.platform, self.python, self.checkout)
        self.remote()
        super().check_ready()

    def offered(self, case: Case) -> list[Tutorial]:
        task = self.task(case)
        if not (entry := self._entry(task["id"], task.get("related_apps") or [], task["instruction"])):
            return []
        return [*self._videos(entry)] if self.videos else [demo.as_guide() for demo in entry.demos]

    def attempt(self, case: Case, folder: Path) -> Verdict:
        guides = self.guides_for(case)
        with self.set_up(case, folder) as machine:
            episode = self.play(case, guides, on=machine, out=folder / EPISODE)
            self.keep(episode, folder)
            return verdict_of(episode, self.score(machine))

    @contextmanager
    def set_up(self, case: Case, folder: Path) -> Iterator[Machine]:
        """A machine on which the benchmark's own code has set the task up."""
        write_atomically(folder / "instruction.txt", case.instruction)
        # Evaluators fetch the guest's files into the cache under the task's id, so runs must not share one.
        options = {"cache_dir": str(folder / "cache"), "headless": True, **self.machine_options()}
        options |= self.machine
        log, given = folder / "runtime.log", self.model_dump(include={"python", "checkout", "pause"})
        with Machine(options, log, platform=self.platform, remote=self.remote(), **given) as vm:
            vm.reset(self.task(case))
            time.sleep(self.wait_after_reset)
            yield vm

    def score(self, machine: Machine) -> float:
        """The task's score from 0 to 1, by the benchmark's own evaluator."""
        time.sleep(self.wait_before_scoring)
        if (score := parse_score(str(given := machine.evaluate()))) is None:
            raise GuidelabError(f"The evaluator gave {given}, which is no score from 0 to 1", category="os")
        return score

    def remote(self) -> dict[str, str]:
        """The login at servers that lend machines, if any are used."""
        return {}

    @abstractmethod
    def machine_options(self) -> dict[str, Any]:
        """The arguments that this benchmark's `DesktopEnv` needs."""

    def _entry(self, task_id: str, apps: list[str], instruction: str) -> Entry | None:
        return self.known.entry(task_id, apps, instruction)

    def _videos(self, entry: Entry) -> list[Path]:
        return sorted(task_folder(Path(self.videos), entry).glob("video/*.mp4")) if self.videos else []


class OSWorld(MachineBenchmark):
    usual_list = "evaluation_examples/test_nogdrive.json"

    provider: Provider = "docker"

    @property
    def has_one_machine(self) -> bool:
        return self.provider in ("vmware", "virtualbox") and "path_to_vm" in self.machine

    def remote(self) -> dict[str, str]:
        if self.provider != "remote":
            return {}
        login = {"urls": setting("OSWORLD_BASE_URL"), "token": setting("OSWORLD_TOKEN")}
        if not all(login.values()):
            raise GuidelabError("No remote server is named", "Set OSWORLD_BASE_URL and OSWORLD_TOKEN.")
        return login

    def machine_options(self) -> dict[str, Any]:
        return {"provider_name": self.provider, "client_password": setting("OSWORLD_PASSWORD")}


class WindowsAgentArena(MachineBenchmark):
    platform = "windows"
    usual_list = "evaluation_examples_windows/test_all.json"

    wait_after_reset: float = Field(default=0.0, ge=0)
    wait_before_scoring: float = Field(default=0.0, ge=0)
    fill_by_similarity: bool = False  # a task with no knowledge of its own takes that of a very similar one

    @property
    def has_one_machine(self) -> bool:
        return True

    def machine_options(self) -> dict[str, Any]:
        return {"screen_size": (1920, 1200)}

    def cases(self) -> list[Case]:
        if not self.checkout or "emulator_ip" not in self.machine:
            remedy = "Set `checkout` to the client's folder, and `machine = { emulator_ip = ... }`."
            raise GuidelabError("The arena's machine is not named", remedy)
        return super().cases()

    def _entry(self, task_id: str, apps: list[str], instruction: str) -> Entry | None:
        find = entry_or_similar if self.fill_by_similarity else KnowledgeFile.entry
        return find(self.known, task_id, apps, instruction)
