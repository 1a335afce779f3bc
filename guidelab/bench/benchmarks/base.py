"""What every benchmark offers to a sweep, and the settings with which it learns videos."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from pydantic import Field
from pydantic_core import to_jsonable_python

from ...api.method import Method, uses_model
from ...core.choices import check_choice, matching
from ...core.environment import Stop
from ...core.errors import GuidelabError
from ...core.records import Record, map_texts, validating
from ...core.store import check_folder, key_of
from ...knowledge.guide import Guide
from ...models.catalog import look_up, name_for
from ...models.chat import Model
from ...video.frames import probe
from ...video.narration import narrate
from ..identity import code_key, versions
from ..results.study import STUDY, WRITTEN, Point, Run, Study
from ..results.trial import Case, Verdict
from ..runner import Attempt, PointJob, Tally, run_trials

SELECTION = ("domain", "tasks", "covered_only")  # they choose among a run's tasks, and change no result
LEARNING = {"annotator", "annotation_model", "keyframes"}
_OWN_CLASS = re.compile(r".+\.py:\w+")  # a researcher's policy or dialect


class Benchmark(Record):
    """Its fields are the parameters of its notebook."""

    title: ClassVar[str] = "Results"  # of its report, outside a sweep
    measure: ClassVar[str] = "score"
    place: ClassVar[str] = "runs"  # the folder of its runs, from the sweep's
    paths: ClassVar[tuple[str, ...]] = ()  # fields that name files, whose content counts in their place

    domain: str = ""
    tasks: list[str] = Field(default_factory=list)  # ids or patterns
    repeat: int = Field(default=0, ge=0)
    annotator: str = "pixels"
    annotation_model: str = ""
    keyframes: Literal["even", "mog2"] = "even"

    @classmethod
    def of(cls, variables: Mapping[str, Any]) -> Self:
        """From a notebook's variables."""
        with validating("The benchmark cannot take"):
            return cls(**{name: variables[name] for name in cls.model_fields if name in variables})

    @classmethod
    def located(cls, settings: Mapping[str, Any], folder: Path) -> dict[str, Any]:
        """The settings, with the files that they name taken from this folder."""

        def whole(path: str) -> str:
            return path and str(folder / Path(path).expanduser())

        found = map_texts(dict(settings), lambda text: whole(text) if _OWN_CLASS.fullmatch(text) else text)
        paths = {name: settings[name] for name in cls.paths if name in settings}
        return found | map_texts(to_jsonable_python(paths), whole)

    @abstractmethod
    def all_cases(self) -> list[Case]:
        """Every task, chosen or not."""

    @abstractmethod
    def attempt(self, case: Case, folder: Path) -> Verdict:
        """Do one task. Whatever is raised is a fault of the infrastructure, and is tried again."""

    @abstractmethod
    def inputs(self) -> object:
        """Digests of the files that results depend on."""

    @abstractmethod
    def dollars(self, cases: list[Case]) -> float:
        """About what these tasks cost."""

    @property
    def has_one_machine(self) -> bool:
        """If so, its points cannot run side by side."""
        return False

    @cached_property
    def stop(self) -> Stop:
        """Ends the episodes that are under way."""
        return Stop()

    def cases(self) -> list[Case]:
        """The chosen tasks. There may be none, where a grid's domain has none of `tasks`."""
        cases = self.all_cases()
        if self.domain:
            check_choice("domain", self.domain, dict.fromkeys(case.domain for case in cases))
        ids = [case.task for case in cases]
        named = matching("task", self.tasks, ids, f"Give ids such as {', '.join(ids[:2])}.")
        return [case for case in cases if self.domain in ("", case.domain) and case.task in named]

    def settings(self) -> dict[str, Any]:
        """The settings that affect an episode, with models as their providers name them, and no path."""
        listings = {setting: look_up(name)[0] for setting, name in self.models().items()}
        models = {setting: f"{listing.provider}:{listing.id}" for setting, listing in listings.items()}
        given = self.model_dump(exclude={*SELECTION, "repeat", *self.paths, *self.unused()})
        given = map_texts(given, lambda text: Path(text).name if _OWN_CLASS.fullmatch(text) else text)
        return given | models | self.own_code()

    def own_code(self) -> dict[str, str]:
        """Digests of the researcher's own classes that the settings name."""
        return {}

    def unused(self) -> set[str]:
        """The fields that the others leave without effect. Points that differ only in them run once."""
        idle = {"annotation_model": not uses_model(self.annotator), "keyframes": self.annotator != "pairs"}
        return {name for name in idle if idle[name]}

    def models(self) -> dict[str, str]:
        """The name of each model that will be called, by the setting that names it."""
        learns = "annotation_model" not in self.unused()
        return {"annotation_model": self.annotation_model or name_for("annotate")} if learns else {}

    def check_ready(self) -> None:
        """Fail on a missing key or program before anything is spent."""
        for model in map(Model, self.models().values()):
            if not model.provider.is_local:
                model.load()

    def learned(self, path: Path) -> Guide:
        """A video's guide, from cached stages. The library is left out, so no correction in it can help."""
        video = probe(path)
        guide = self._method().guide(video, narrate(video))
        if guide.annotator != self.annotator:  # it fell back, and would be scored under the wrong name
            raise GuidelabError(f"The model failed on {path.name}: {' '.join(guide.notes)}", category="model")
        return guide

    def learning_dollars(self, videos: int) -> float:
        return self._method().typical_usage(videos).dollars if "annotation_model" in self.models() else 0.0

    def _method(self) -> Method:
        keyframes = self.keyframes if self.annotator == "pairs" else None
        return Method.of(self.annotator, self.models().get("annotation_model"), keyframes)

    def point(self, code: Sequence[str] = ()) -> Point:
        """The chosen tasks as a point outside any sweep. `code` is that of its notebook."""
        settings, cases = self.settings(), self.cases()
        condition = key_of(settings, self.inputs(), code, code_key())
        folder, label = f"runs/{condition[:10]}-r{self.repeat}", settings.get("agent", self.annotator)
        run = Run(folder=folder, condition=condition, label=label, repeat=self.repeat, settings=settings)
        name = f"{Path(folder).name}-{key_of([case.key for case in cases])[:6]}"
        return Point(name=name, run=run, parameters=self.model_dump(), cases=cases, versions=versions())

    def begin(self, out: Path, code: Sequence[str] = ()) -> PointJob:
        """Write that point down as a sweep would, so that `guidelab report` can read the folder."""
        check_folder(out, STUDY, *WRITTEN)
        study = Study(title=self.title, measure=self.measure, points=(self.point(code),))
        earlier = Study.intact(out / STUDY)
        is_a_sweeps = earlier and earlier.title != self.title
        study.begin(out, joins=earlier if is_a_sweeps else None)
        return PointJob(point=study.points[0], out=out)

    def run(self, job: PointJob, attempt: Attempt | None = None, at_once: int = 1) -> Tally:
        """Attempt the chosen tasks that are not finished."""

        def unless_edited(case: Case, folder: Path) -> Verdict | float:
            if not self.own_code().items() <= job.point.run.settings.items():
                raise GuidelabError("Your policy or dialect has changed during the run", "Start it again.")
            return (attempt or self.attempt)(case, folder)

        return run_trials(job, self.cases(), unless_edited, at_once, self.stop)
