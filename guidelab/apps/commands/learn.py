"""`guidelab learn`."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ...api.learn import estimate_one, learn_each, learn_one
from ...api.method import Method
from ...api.mining import Place, attempt, is_many, videos_of
from ...core.errors import GuidelabError
from ...knowledge.guide import Guide
from ...knowledge.paths import legible
from ...knowledge.storage import is_trial
from ..flags import Estimate, Json, MaxDollars, ended_as_by_ctrl_c
from ..output import complain, say, say_result
from ..spending import say_estimate, spent

_HEADING = "Steps  Right  Guide"
_LEGEND = "Right is the share of a guide's steps that are expected to be right."


@ended_as_by_ctrl_c()
def command(
    *videos: str,
    out: Path | None = None,
    annotator: str | None = None,
    model: str | None = None,
    keyframes: str | None = None,
    confidence: float | None = None,
    title: str = "",
    language: str = "",
    replace: bool = False,
    workers: int | None = None,
    scheduler: str = "",
    max_dollars: MaxDollars = None,
    estimate: Estimate = False,
    json: Json = False,
) -> None:
    """Turn tutorial videos into illustrated guides.

    Args:
        videos: Videos, GIFs, URLs, folders of videos, or text files with a path or URL on each line.
        out: Where to write the guide, besides the library. Several videos each get a folder in it.
        annotator: pixels needs no model. refine has a model check its steps, and is the default with
            --model. pairs is GUIDE's method.
        model: The chat model of refine and pairs.
        keyframes: How pairs chooses frames: even, the default, or mog2.
        confidence: Write a copy without the steps that are less sure than this, from 0 to 1.
        title: What the video teaches, if its own title or file name does not say.
        language: The language that is spoken, such as hi or Hindi. The default is to detect it.
        replace: Make this the library's guide of the video, in place of another model's or a corrected one.
        workers: How many videos to learn at once. The default is one for each core.
        scheduler: The address of a Dask scheduler, whose workers then learn the videos.
    """
    if not videos:
        raise GuidelabError("No video was given", "Name one, as in `guidelab learn tutorial.mp4`.")
    method, failures = Method.of(annotator, model, keyframes, confidence, max_dollars, language), 0
    if estimate:
        failures = _say_estimate(videos, method, json)
    elif len(videos) > 1 or is_many(videos[0]) or scheduler:
        failures = _say_table(learn_each(videos, out, method, title, replace, workers, scheduler), json)
    else:
        _say_guide(videos[0], learn_one(videos[0], out, method, title=title, replace=replace), json)
    if not json and method.model and method.model.usage.calls:
        say(spent(method.model.usage))
    if failures:
        sys.exit(1)


def _say_guide(video: str, guide: Guide, json: bool) -> None:
    for note in guide.notes:
        complain(Warning(note))
    expected = guide.quality.expected
    share = "" if expected is None else f", about {expected:.0%} expected to be right"
    summary = _described(f"{guide.title}: {len(guide.steps)} steps{share}", guide, indent=2)
    say_result(_entry(video, guide), summary, json=json)


def _say_table(results: Iterable[tuple[Place, Guide | GuidelabError]], json: bool) -> int:
    """Print a row for each guide of a batch, and return how many videos failed."""
    entries, rows, failures = [], [], 0
    for video, result in results:
        if isinstance(result, GuidelabError):
            complain(result)
            entries.append({"file": legible(video), "error": legible(str(result))})
            failures += 1
            continue
        for note in result.notes:
            complain(Warning(f"{result.title}: {note}"))
        if json:
            entries.append(_entry(video, result))
        else:
            share = "-" if result.quality.expected is None else f"{result.quality.expected:.0%}"
            rows.append(_described(f"{len(result.steps):5}  {share:>5}  {result.title}", result, indent=14))
    if json or rows:
        say_result(entries, _HEADING, *rows, _LEGEND, json=json)
    return failures


def _say_estimate(places: Iterable[str], method: Method, json: bool) -> int:
    """Print the sum for the videos that can be read, and return how many cannot."""
    from ...models.messages import Usage  # learning by pixels imports no model code

    results = [attempt(lambda place: estimate_one(place, method), video) for video in videos_of(places)]
    errors = [each for each in results if isinstance(each, GuidelabError)]
    for error in errors:
        complain(error)
    if len(errors) < len(results):
        say_estimate(Usage.total(each for each in results if isinstance(each, Usage)), json)
    return len(errors)


def _entry(video: Place, guide: Guide) -> dict[str, Any]:
    facts = {"file": video, "folder": guide.folder, "trial": is_trial(guide), "quality": guide.quality}
    return facts | guide.model_dump(exclude_none=True)


def _described(headline: str, guide: Guide, indent: int) -> str:
    """The headline with any remarks, and below it what made the video hard and where the report is."""
    if guide.corrected:
        headline += ", as you corrected it"
    if is_trial(guide):
        headline += ", a trial: the library keeps its own guide, unless you add --replace"
    if guide.narration.language not in ("", "en"):
        headline += f", spoken language: {guide.narration.language}"
    return f"\n{' ' * indent}".join([headline, *guide.quality.reasons, f"{guide.folder}{os.sep}report.html"])
