"""`guidelab find`."""

from ..output import complain, say, say_json
from ..searching import DEFAULTS, Search
from ..spending import say_estimate, spent


def command(task: str, *, model: str | None = None, query: str = "", search: Search = DEFAULTS) -> None:
    """Find tutorial videos for a task, and say why each was kept or dropped.

    Args:
        task: What is to be done, in plain words.
        model: A chat model that judges the videos. Without one, no key is needed.
        query: Search for this, and write no query.
    """
    from ...api.find import estimate_find, find

    if search.estimate:
        return say_estimate(estimate_find(task, search.app, model=model, top=search.top), search.json)
    found = find(task, search.app, model=model, query=query, **search.options)
    for note in found.notes:
        complain(Warning(note))
    if search.json:
        return say_json(found)
    shown = found.candidates[: max(10, search.top)]
    for each in shown:
        score = "    " if each.score is None else f"{each.score:.2f}"
        say(f"{'kept   ' if each.kept else 'dropped'} {score}  {' '.join(each.title.split())}")
        for line in filter(None, (each.reason, each.note, each.location if each.kept else "")):
            say(f"{'':14}{' '.join(line.split())}")
    if rest := len(found.candidates) - len(shown):
        say(f"{rest} more were dropped; --json lists them.")
    for line in filter(None, (found.reason, spent(found.usage))):
        say(line)
    return None
