"""A point's notebook: where it is, which parameters it takes, and whether given values fit them."""

import ast
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

from ...core.errors import GuidelabError
from .experiment import Experiment

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a text",
    list: "a list",
    dict: "a table",
}


def shipped() -> Path:
    """The folder of our notebooks and experiments: package data in a wheel, and else the checkout."""
    package = Path(__file__).parents[2]
    return package / "data/study" if (package / "data/study").is_dir() else package.parent


@dataclass(frozen=True)
class Notebook:
    name: str
    text: str
    defaults: dict[str, Any]
    code: list[str]  # all of it but the defaults; prose and outputs change no result
    benchmark: str  # the name in its metadata; a notebook that was written from nothing has none

    @classmethod
    def find(cls, name: str, beside: Path) -> Self:
        """`name` is that of one of our point notebooks, or a path from the folder `beside`."""
        ours = {path.stem: path for path in sorted(shipped().glob("notebooks/points/*.ipynb"))}
        path = ours.get(name) or beside / Path(name).expanduser()
        if not path.is_file():
            raise GuidelabError(f"There is no notebook {path}", f"Give a path, or one of {', '.join(ours)}.")
        try:
            notebook = json.loads(text := path.read_text(encoding="utf-8-sig"))
            cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
            tagged = [cell for cell in cells if "parameters" in cell["metadata"].get("tags", ())]
        except (ValueError, KeyError, TypeError):
            raise GuidelabError(f"{path} is not a notebook") from None
        if len(tagged) != 1:
            raise GuidelabError(f"{path} needs one cell with the tag `parameters`, and has {len(tagged)}")
        code = ["".join(cell["source"]) for cell in cells if cell is not tagged[0]]
        benchmark = notebook.get("metadata", {}).get("guidelab", {}).get("benchmark", "")
        return cls(path.name, text, _defaults("".join(tagged[0]["source"]), path), code, benchmark)

    def check_names(self, names: Iterable[str]) -> None:
        """Papermill only warns of a name that it does not know, and then runs the default."""
        if unknown := min(set(names) - self.defaults.keys(), default=None):
            near = get_close_matches(unknown, self.defaults, 1)
            hint = f"Did you mean `{near[0]}`? " if near else ""
            if unknown in Experiment.model_fields:
                hint = "If it is a key of the experiment, move it above the first [table]. "
            remedy = f"{hint}It takes {', '.join(self.defaults)}."
            raise GuidelabError(f"{self.name} has no parameter `{unknown}`", remedy)

    def filled(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """Every parameter, each of the type of its default."""
        values = dict(self.defaults)
        for name, value in settings.items():
            kind = type(self.defaults[name])
            values[name] = float(value) if kind is float and type(value) is int else value
            if kind in _KINDS and type(values[name]) is not kind:
                wanted = f"{_KINDS[kind]} such as {json.dumps(self.defaults[name])}"
                raise GuidelabError(f"`{name}` takes {wanted}, not {json.dumps(value)}")
        return values


def _defaults(source: str, path: Path) -> dict[str, Any]:
    """Read as Python. Papermill's own reading loses a default that contains `=`."""
    defaults = {}
    try:
        for statement in ast.parse(source).body:
            match statement:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
                    defaults[name] = ast.literal_eval(value)
                case _:
                    raise ValueError
        return json.loads(json.dumps(defaults))
    except (SyntaxError, ValueError, TypeError):
        remedy = "Keep to lines such as `steps = 30`, and compute in the next cell."
        raise GuidelabError(f"The `parameters` cell of {path} holds more than plain values", remedy) from None
