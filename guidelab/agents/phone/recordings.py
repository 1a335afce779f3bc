"""A guide that was learned from a phone's recording, as a prior. Its title says which task it shows."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from ...knowledge.guide import Guide, Step
from ..follow.script import moment_of
from .priors import PriorStep, Workflow, family_of
from .sight import without_icon
from .task import MARK, PhoneTask

_FILLERS = r"\b(?:how to|an?|the|my)\b|如何|怎么|怎样|一下|一个|的|[\W_]"
_SAME_VALUE = 75  # percent; the video's own was read from pixels, so it may be a letter off


def recorded_workflow(task: PhoneTask, guides: Sequence[Guide]) -> Workflow | None:
    for guide in (each for each in guides if each.steps and each.video.height > each.video.width):
        if (found := _swaps(PhoneTask.of(guide.title), task)) and (workflow := _with(guide, task, *found)):
            return workflow
    return None


def _swaps(title: PhoneTask, task: PhoneTask) -> tuple[dict[str, str], str] | None:
    """The task's value for each of the title's, and what else it asks; None if it is another task."""
    if (title.app and task.app and title.app != task.app) or title.submits != task.submits:
        return None
    (taught, old), (asked, new) = family_of(title), family_of(task)
    rest = new.pop("rest", "")
    if taught and taught is asked and set(old) == set(new):
        return {old[name]: new[name] for name in old}, rest
    # One more word, such as "off", may reverse a task, so all around the values must agree.
    one, other = (re.sub(f"{MARK}|{_FILLERS}", "", each.gist.lower()) for each in (title, task))
    if one and one == other and len(title.quoted) == len(task.quoted):
        return dict(zip(title.quoted, task.quoted, strict=True)), ""
    return None


def _with(guide: Guide, task: PhoneTask, swaps: Mapping[str, str], rest: str) -> Workflow | None:
    """None if a value of the task has no place in the recording, which would then do something else."""
    unplaced = {new for old, new in swaps.items() if new != old or new == task.dictated}

    def swapped(read: str) -> str:
        read = without_icon(read).lower()
        score, new = max(((fuzz.ratio(old.lower(), read), swaps[old]) for old in swaps), default=(0, ""))
        return new if score >= _SAME_VALUE else ""

    stages: list[PriorStep | Step] = []
    moments = []
    for index, step in enumerate(guide.steps):
        if step.action == "scroll":  # scrolling is done as far as a stage needs it
            continue
        moments.append(moment_of(guide, index))
        if step.action == "type":
            own = without_icon(step.text or "")
            value = swapped(step.text or "") or (own if own in task.gist else "")
            stages.append(PriorStep(type=value))
        elif step.action == "click" and (value := swapped(step.target)):
            stages.append(PriorStep(tap=(value, f"*{value}*"), below_field=True, scroll=True))
        else:
            value = step.target
            stages.append(step)
        unplaced.discard(value)
    return None if unplaced else Workflow(guide.title, stages, rest, recording=guide, moments=moments)
