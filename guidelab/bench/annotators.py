"""The annotators side by side on one video."""

import time
from pathlib import Path
from typing import Any, ClassVar

from ..annotate import ANNOTATORS
from ..api.learn import estimate_one, learn_one
from ..api.method import Method, uses_model
from ..core.errors import GuidelabError
from ..core.records import Record
from ..knowledge.guide import Guide
from ..models.chat import Model, model_for
from ..models.messages import Usage


class AnnotatorRun(Record):
    annotator: str
    usage: Usage
    guide: Guide | None = None  # None where the usage is an estimate, or the annotator failed
    problem: str = ""
    seconds: float | None = None  # with whatever stages were already in the cache

    @property
    def is_estimate(self) -> bool:
        return self.seconds is None


class Comparison(Record):
    view: ClassVar[str] = "comparison"

    model: str
    rows: tuple[AnnotatorRun, ...]

    def table(self) -> Any:
        """A DataFrame with a row for each annotator."""
        import pandas

        rows = {
            row.annotator: {
                "estimated": row.is_estimate,
                "steps": len(row.guide.steps) if row.guide else None,
                **row.usage.summary(),
                "spent": 0.0 if row.is_estimate else row.usage.dollars,
                "seconds": row.seconds,
                "problem": row.problem,
            }
            for row in self.rows
        }
        return pandas.DataFrame.from_dict(rows, orient="index")


def compare_annotators(video: str | Path, model: str | Model | None = None, call: bool = False) -> Comparison:
    """Learn a video with each annotator. Unless `call` is set, those that need a model are only estimated."""
    chosen = model_for("annotate", model)
    return Comparison(model=chosen.name, rows=tuple(_row(video, name, chosen, call) for name in ANNOTATORS))


def _row(video: str | Path, annotator: str, model: Model, call: bool) -> AnnotatorRun:
    """A model that fails costs only its own row."""
    method = Method.of(annotator, model if uses_model(annotator) else None)
    if method.model and not call:
        return AnnotatorRun(annotator=annotator, usage=estimate_one(video, method))
    before, began = model.usage, time.perf_counter()
    try:
        guide = learn_one(video, None, method)
        problem = "" if guide.annotator == annotator or not method.model else " ".join(guide.notes)
    except GuidelabError as error:
        if not method.model:
            raise
        problem = str(error)
    row = AnnotatorRun(
        annotator=annotator, usage=model.usage - before, seconds=round(time.perf_counter() - began, 1)
    )
    return row.replace(problem=problem) if problem else row.replace(guide=guide)
