"""An experiment's TOML file, and the combinations of settings that it asks for."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import ConfigDict, Field, JsonValue

from ...core.choices import matching
from ...core.errors import GuidelabError
from ...core.records import Record, read_toml, validating
from ..results.study import Published

Settings = dict[str, JsonValue]
_MOST_POINTS = 10_000


class Figure(Published):
    where: Settings


class Combination(NamedTuple):
    """One cell of the grid, under one condition."""

    name: str  # of the condition
    settings: dict[str, Any]

    def matches(self, wanted: Mapping[str, Any]) -> bool:
        values = {"name": self.name, **self.settings}
        return all(values.get(name) == value for name, value in wanted.items())


class Experiment(Record):
    model_config = ConfigDict(strict=True)

    format: Literal[1] = 1
    title: str = ""
    notes: str = ""
    source: str = ""  # of the published figures
    notebook: str
    budget: float = Field(default=5.0, ge=0)  # dollars, over all calls of `sweep` into one folder
    workers: int = Field(default=1, ge=1)
    timeout: float = Field(default=3600.0, gt=0)  # seconds for one episode
    retries: int = Field(default=2, ge=0)
    inputs: list[str] = Field(default_factory=list)  # files that a notebook of one's own reads
    settings: Settings = Field(default_factory=dict)
    conditions: list[Settings] = Field(default_factory=list)  # settings that belong together, with a `name`
    grid: dict[str, Annotated[list[JsonValue], Field(min_length=1)]] = Field(default_factory=dict)
    exclude: list[Settings] = Field(default_factory=list)
    baseline: Settings = Field(default_factory=dict)
    published: list[Figure] = Field(default_factory=list)

    @classmethod
    def load(cls, path: Path) -> Self:
        if not path.is_file():
            raise GuidelabError(f"There is no file {path}", "`guidelab init` copies some to start from.")
        fields = {"title": path.stem, **read_toml(path)}
        repeat = {"repeat": fields.pop("repeat")} if "repeat" in fields else {}  # people put it by `workers`
        if unknown := fields.keys() - cls.model_fields.keys():
            remedy = f"Choose from {', '.join(cls.model_fields)}; parameters go under [settings] or [grid]."
            raise GuidelabError(f"{path} has the unknown key `{min(unknown)}`", remedy)
        with validating(f"Cannot read {path}"):
            experiment = cls.model_validate(fields)
            experiment = experiment.replace(settings=repeat | experiment.settings)
        if twice := set(experiment.settings).union(*experiment.conditions) & experiment.grid.keys():
            raise GuidelabError(f"{path} sets `{min(twice)}` both in the grid and outside it", "Keep one.")
        return experiment

    def names(self) -> set[str]:
        """Every parameter that the file mentions."""
        tables = [*self.conditions, *self.exclude, self.baseline, *(each.where for each in self.published)]
        return {*self.settings, *self.grid} | (set[str]().union(*tables) - {"name"})

    def narrowed(self, changes: Mapping[str, Any], only: Sequence[str], limits: Mapping[str, float]) -> Self:
        """The experiment with other settings and limits, and only the conditions named in `only`."""
        names = [str(condition.get("name", "")) for condition in self.conditions]
        remedy = f"Choose from {', '.join(names)}." if names else "Narrow the grid with --set."
        kept = matching("condition", only, names, remedy)
        axes = {name: v if isinstance(v, list) else [v] for name, v in changes.items() if name in self.grid}
        fixed = {name: value for name, value in changes.items() if name not in axes}
        named = zip(names, self.conditions, strict=True)
        conditions = [condition | fixed for name, condition in named if name in kept]
        grid, settings = self.grid | axes, self.settings | fixed
        with validating("Cannot change the experiment"):
            return self.replace(grid=grid, settings=settings, conditions=conditions, **limits)

    def combinations(self) -> Iterator[Combination]:
        axes: list[Sequence[Any]] = [self.conditions or [{}], *self.grid.values()]
        if prod(map(len, axes)) > _MOST_POINTS:
            raise GuidelabError(f"The grid has more than {_MOST_POINTS:,} points", "Split the experiment.")
        for condition, *values in product(*axes):
            own = {name: value for name, value in condition.items() if name != "name"}
            name = str(condition.get("name", ""))
            settings = self.settings | own | dict(zip(self.grid, values, strict=True))
            # On the grid, `repeat` numbers the repeats. Elsewhere it counts them.
            count = None if "repeat" in self.grid else settings.get("repeat")
            if type(count) is int and 0 < count <= _MOST_POINTS:
                yield from (Combination(name, settings | {"repeat": number}) for number in range(count))
            else:
                yield Combination(name, settings)
