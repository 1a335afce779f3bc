"""`guidelab find`."""

from ...api.find import estimate_find, find
from ...core.text import one_line
from ..output import complain, say_result
from ..searching import DEFAULTS, Search
from ..spending import say_estimate, spent


def command(task: str, *, model: str | None = None, query: str = "", search: Search = DEFAULTS) -> None:
    """Find tutorial videos for a task, and say why each was kept or dropped.

    Args:
        task: What is to be done, in plain words.
        model: A chat model that judges the videos. Without one, no key is needed.
        query: Search for this, and write no query.
    """
    if search.estimate:
        return say_estimate(estimate_find(task, search.app, model=model, top=search.top), search.json)
    found = find(task, search.app, model=model, query=query, **search.options)
    for note in found.notes:
        complain(Warning(note))
    lines, shown = [], found.candidates[: max(10, search.top)]
    for each in shown:
        score = "" if each.score is None else f"{each.score:.2f}"
        lines.append(f"{'kept' if each.kept else 'dropped':8}{score:6}{one_line(each.title)}")
        details = filter(None, (each.reason, each.note, each.location if each.kept else ""))
        lines += [f"{'':14}{one_line(line)}" for line in details]
    if rest := len(found.candidates) - len(shown):
        lines.append(f"{rest} more were dropped; --json lists them.")
    return say_result(found, *lines, *filter(None, (found.reason, spent(found.usage))), json=search.json)
