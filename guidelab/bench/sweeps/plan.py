"""From an experiment to its points. All that can be checked without running is checked here."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...core.errors import GuidelabError
from ...core.records import Record
from ...core.store import content_key, key_of
from ..benchmarks.annotation import Annotation
from ..benchmarks.base import SELECTION, Benchmark
from ..benchmarks.next_action import NextAction
from ..benchmarks.osworld import OSWorld, WindowsAgentArena
from ..benchmarks.phones import PhoneCases
from ..benchmarks.suite import LocalSuite
from ..identity import code_key
from ..results.study import STUDY, Point, Published, Run, Study
from .experiment import Combination, Experiment
from .notebooks import Notebook

# Each has a notebook `notebooks/points/NAME.ipynb`, whose metadata name it.
BENCHMARKS: dict[str, type[Benchmark]] = {
    "annotation": Annotation,
    "next-action": NextAction,
    "osworld": OSWorld,
    "phones": PhoneCases,
    "suite": LocalSuite,
    "waa": WindowsAgentArena,
}


class Size(Record):
    """What one condition asks for, and what of it is still to do."""

    condition: str
    points: int
    episodes: int
    finished: int
    with_knowledge: int | None  # of the episodes; None where the benchmark has no such thing
    dollars: float | None  # for the rest; None where only the notebook could tell

    def __str__(self) -> str:
        size = f"{self.episodes} episodes, {self.finished} finished"
        known = "" if self.with_knowledge is None else f", {self.with_knowledge} with knowledge"
        cost = f", about ${self.dollars:,.2f}" if self.dollars else ""
        return f"{self.condition}: {size if self.episodes else f'points: {self.points}'}{known}{cost}"


class Plan:
    """An experiment's points, in `study`. `settings` and `limits` (such as budget) replace the file's."""

    def __init__(
        self,
        file: Path | str,
        out: Path | str | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        only: Sequence[str] = (),
        **limits: float | None,
    ) -> None:
        self.file, changes = Path(file).expanduser().absolute(), dict(settings or {})
        self.out = Path(out or Path("runs", self.file.stem)).expanduser().absolute()
        written = Experiment.load(self.file)
        self.notebook = Notebook.find(written.notebook, self.file.parent)
        self.notebook.check_names({*written.names(), *changes})
        if not any(each.matches(written.baseline) for each in self._filled(written)):
            raise GuidelabError(f"No point of {self.file.name} has the values of its `baseline`")
        self.kind = BENCHMARKS.get(self.notebook.benchmark)  # None for a notebook that names its own tasks
        # Keys are looked for in `.env` from here, and our notebooks are given whole paths.
        self.cwd = Path.cwd() if self.kind else self.file.parent
        given = {name: limit for name, limit in limits.items() if limit is not None}
        self.experiment = written.narrowed(self._located(changes, Path.cwd()), only, given)
        self.earlier = Study.intact(self.out / STUDY) if changes or only else None  # a slice joins it
        self.code_key = code_key()
        self._conditions: dict[str, tuple[str, dict[str, Any]]] = {}
        # A run keeps its folder when its label changes, as it does with a new name or a new axis.
        folders = sorted(self.out.glob(f"{(self.kind or Benchmark).place}/*-*-r*"))
        self._run_names = {"-".join(folder.name.split("-")[-2:]): folder.name for folder in folders}
        self.study = self._study()

    def benchmark(self, point: Point) -> Benchmark | None:
        return self.kind.of(point.parameters) if self.kind else None

    def sizes(self) -> list[Size]:
        conditions: dict[str, list[Point]] = {}
        for point in self.study.points:
            conditions.setdefault(point.run.condition, []).append(point)
        return [self._size(points) for points in conditions.values()]

    def _size(self, points: list[Point]) -> Size:
        cases = [case for point in points for case in point.cases]
        left = [case for point in points for case in point.unfinished(self.out)]
        covered = [case.covered for case in cases if case.covered is not None]
        benchmark, is_given = self.benchmark(points[0]), points[0].parameters.get("knowledge") != "none"
        return Size(
            condition=points[0].run.label,
            points=len(points),
            episodes=len(cases),
            finished=len(cases) - len(left),
            with_knowledge=sum(covered) if covered and is_given else None,
            dollars=round(benchmark.dollars(left), 2) if benchmark else None,
        )

    def _study(self) -> Study:
        points = self._points(self._filled(self.experiment))
        if not points:
            raise GuidelabError("Nothing is left to run", "Check `exclude`, `domain` and `tasks`.")
        if len(points) < self.experiment.workers:
            points = self._points([part for each in points for part in _by_domain(*each)])
        measures = {(self.benchmark(point) or Benchmark).measure for _, point in points}
        if len(measures) > 1:
            raise GuidelabError(f"{self.file.name} mixes measures: {' and '.join(sorted(measures))}")
        if self.earlier and self.earlier.measure not in measures:
            raise GuidelabError(f"{self.out} holds results of another measure", "Name another with --out.")
        about = self.experiment.model_dump(include={"title", "notes", "source"})
        return Study(**about, measure=measures.pop(), points=self._with_baselines(points))

    def _points(self, combinations: list[Combination]) -> list[tuple[Combination, Point]]:
        """The grid's points, except those that are excluded, have no tasks, or repeat an earlier one."""
        points: dict[str, tuple[Combination, Point]] = {}
        for combination in combinations:
            if not any(map(combination.matches, self.experiment.exclude)):
                point = self._point(combination)
                if point.cases or not self.kind:
                    points.setdefault(point.name, (combination, point))
        return list(points.values())

    def _point(self, combination: Combination) -> Point:
        parameters = self._located(combination.settings, self.file.parent)
        benchmark = self.kind.of(parameters) if self.kind else None
        cases, repeat = benchmark.cases() if benchmark else [], parameters.get("repeat", 0)
        if type(repeat) is not int or repeat < 0:
            raise GuidelabError("`repeat` takes whole numbers", "Give a count, or on the grid [0, 1, 2].")
        condition, settings = self._condition(parameters)
        label, ending = self._label(combination, benchmark), f"{condition[:10]}-r{repeat}"
        name = self._run_names.setdefault(ending, f"{_slug(label) or 'run'}-{ending}")
        figure = next((each for each in self.experiment.published if combination.matches(each.where)), None)
        run = Run(
            folder=f"{(benchmark or Benchmark).place}/{name}",
            condition=condition,
            label=label,
            repeat=repeat,
            settings=settings,
            published=figure and Published(score=figure.score, domains=figure.domains),
        )
        part = [_slug(benchmark.domain), key_of([case.key for case in cases])[:6]] if benchmark else []
        return Point(name="-".join(filter(None, [name, *part])), run=run, parameters=parameters, cases=cases)

    def _with_baselines(self, points: list[tuple[Combination, Point]]) -> list[Point]:
        """Each is set against its twin with the baseline's values, or else against the first baseline."""
        baseline, earlier = self.experiment.baseline, self.earlier.points if self.earlier else ()
        conditions = {point.run.condition for point in (*earlier, *(point for _, point in points))}
        own = [point.run.condition for combination, point in points if combination.matches(baseline)]
        known = [point.run.against for point in earlier]
        first = next(filter(None, own + known if baseline else known + own), "")

        def against(combination: Combination) -> str:
            if not baseline or "name" in baseline:
                return first
            settings = self.notebook.filled(combination.settings | baseline)
            twin, _ = self._condition(self._located(settings, self.file.parent))
            return twin if twin in conditions else first

        return [point.replace(run=point.run.replace(against=against(each))) for each, point in points]

    def _condition(self, parameters: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """The digest of all that affects a result, and the settings among that."""
        apart = ("repeat", *SELECTION) if self.kind else ("repeat",)
        settings = {name: value for name, value in parameters.items() if name not in apart}
        if (key := key_of(settings)) not in self._conditions:
            inputs: list[object] = [
                content_key(self.file.parent / Path(name).expanduser()) for name in self.experiment.inputs
            ]
            if self.kind:
                benchmark = self.kind.of(parameters)
                added = {name: settings[name] for name in settings if name not in self.kind.model_fields}
                settings, inputs = added | benchmark.settings(), [*inputs, benchmark.inputs()]
            self._conditions[key] = key_of(settings, inputs, self.notebook.code, self.code_key), settings
        return self._conditions[key]

    def _label(self, combination: Combination, benchmark: Benchmark | None) -> str:
        silent = {"repeat", *((*SELECTION, *benchmark.unused()) if benchmark else ())}
        words = [combination.name] if combination.name else []
        for name in (name for name in self.experiment.grid if name not in silent):
            value = combination.settings[name]
            is_file = isinstance(value, str) and (name in (benchmark or Benchmark).paths or ".py:" in value)
            words.append(f"{name}={Path(value).name if is_file else value}")
        return " · ".join(words) or self.experiment.title

    def _filled(self, experiment: Experiment) -> list[Combination]:
        return [Combination(name, self.notebook.filled(given)) for name, given in experiment.combinations()]

    def _located(self, settings: dict[str, Any], folder: Path) -> dict[str, Any]:
        return self.kind.located(settings, folder) if self.kind else settings


def _by_domain(combination: Combination, point: Point) -> list[Combination]:
    """A point in parts that can run side by side."""
    domains = dict.fromkeys(case.domain for case in point.cases)
    if len(domains) < 2 or "domain" not in point.parameters:
        return [combination]
    return [Combination(combination.name, combination.settings | {"domain": domain}) for domain in domains]


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9.]+", "-", text.lower())[:48].strip("-.")
