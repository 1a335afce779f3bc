"""Taking the secrets out of a video's steps: out of their texts, and out of every picture that shows them."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from pathlib import Path

import cv2

from ..core.geometry import Box
from ..core.pictures import Picture, bounds, keep_picture, read_picture
from ..core.progress import progress
from ..core.secrets import MASK, mask, names_secret, secret_spans, traces
from ..knowledge.guide import Guide, Step
from ..screen.difference import keeps_shape
from ..screen.secrets import painted, secret_boxes

_TEXTS = ("target", "dialog", "narration", "description", "why", "check", "doubt", "effect_note")


def without_secrets(
    steps: Sequence[Step], folder: Path, size: tuple[int, int], guide: Guide | None = None
) -> tuple[list[Step], list[str]]:
    """The steps with their secrets masked, and those secrets, which must not be stored.

    Pictures that show one are replaced in the folder. `size` is the video's. If the steps are only some of a
    `guide`, what it covers at their times is covered too.
    """
    steps = _marked(steps)
    known = _secrets_in(steps)
    if not (known or any(step.secret for step in steps) or (guide and guide.video.shows_secret)):
        return steps, []
    covered = _Coverer(folder, size, known, guide)
    in_order = sorted(range(len(steps)), key=lambda index: steps[index].time)
    done = {
        index: covered.step(_masked(steps[index], known)) for index in progress(in_order, "Covering secrets")
    }
    kept = {name for step in done.values() for name in (step.before, step.after, step.crop)}
    for name in {name for step in steps for name in (step.before, step.after, step.crop)} - kept - {""}:
        (folder / name).unlink(missing_ok=True)
    return [done[index] for index in range(len(steps))], known


def covered_frame(picture: Picture, time: float, guide: Guide) -> Picture:
    """A frame of a guide's video that is fit to leave the machine."""
    if not guide.video.shows_secret:
        return picture
    return painted(picture, [*_covers_at(time, guide), *secret_boxes(picture)])


def _covers_at(time: float, guide: Guide) -> list[Box]:
    """The boxes that are painted over in the steps on either side of a time."""
    later = sum(step.time <= time for step in guide.steps)
    return [box for step in guide.steps[max(0, later - 1) : later + 1] for box in step.covers]


def _marked(steps: Sequence[Step]) -> list[Step]:
    """Typing is secret after a click on a field whose name, or whose placeholder, says so."""
    marked = list(steps)
    for index, (last, step) in enumerate(pairwise(steps), 1):
        if (last.action, last.role, step.action) == ("click", "field", "type") and names_secret(last.target):
            marked[index] = step.replace(secret=True)
    return marked


def _secrets_in(steps: Sequence[Step]) -> list[str]:
    texts = []
    for step in steps:
        texts += [step.target, step.dialog, step.text or "", *step.near, *step.appeared]
    # A pause may part one secret into two steps, at a space or within a word.
    for is_typing, run in groupby(steps, lambda step: step.action == "type"):
        parts = [step.text or "" for step in run]
        texts += ["".join(parts)] if is_typing else []
    found = [text[slice(*span)] for text in texts for span in secret_spans(text)]
    typed = [step.text for step in steps if step.secret and step.text and MASK not in step.text]
    return [secret for secret in dict.fromkeys(found + typed) if any(map(str.isalnum, secret))]


def _masked(step: Step, known: Collection[str]) -> Step:
    def hidden(text: str) -> str:
        return mask(text, traces(text, known))

    text, typed = step.text and hidden(step.text), (step.text or "").strip()
    is_part = typed and text == step.text and any(typed in secret for secret in known)
    if step.action == "type" and (is_part or (step.secret and MASK not in typed)):
        text = MASK
    return step.replace(
        **{name: hidden(getattr(step, name)) for name in _TEXTS},
        near=[each for each in step.near if hidden(each) == each],
        appeared=[hidden(each) for each in step.appeared],
        text=text,
        secret=step.secret or text != step.text,
    )


class _Coverer:
    """Goes through the steps in order, and remembers how each typed secret looked."""

    def __init__(self, folder: Path, size: tuple[int, int], known: list[str], guide: Guide | None) -> None:
        self._folder, self._size, self._known, self._guide = folder, size, known, guide
        # Where a secret only ever showed as dots, there is nothing to search the pictures for.
        self._is_legible = bool(known or (guide and guide.video.shows_secret))
        self._typed: list[tuple[Box, Picture]] = []
        self._found: dict[str, list[Box]] = {}

    def step(self, step: Step) -> Step:
        names = {"before": step.before, "after": step.after}
        pictures = {side: self._picture(name) for side, name in names.items() if name}
        own = [step.box.grown(step.box.height, 4)] if step.secret and step.box else []
        if own and "after" in pictures:
            self._typed.append((own[0], pictures["after"]))
        given = [*own, *step.covers, *(_covers_at(step.time, self._guide) if self._guide else ())]
        changes, covers = {}, []
        for side, picture in pictures.items():
            name = names[side]
            if name not in self._found:
                self._found[name] = secret_boxes(picture, self._known) if self._is_legible else []
            boxes = [*given, *self._found[name], *self._still_shown(picture)]
            changes[side] = keep_picture(painted(picture, boxes), self._folder) if boxes else name
            covers += boxes
        if step.box and (MASK in step.target or any(box.within(step.box).area for box in covers)):
            changes["crop"] = ""
        return step.replace(**changes, covers=dict.fromkeys(covers).keys())

    def _picture(self, name: str) -> Picture:
        picture = read_picture(self._folder / name)
        return picture if picture.shape[1::-1] == self._size else cv2.resize(picture, self._size)

    def _still_shown(self, picture: Picture) -> list[Box]:
        """Each typed secret whose field is still there, and else the pieces of it that a menu leaves bare."""
        boxes = []
        for box, then in self._typed:
            around = box.grown(3 * box.height, 2 * box.height).within(bounds(picture))
            if keeps_shape(painted(then, [box]), painted(picture, [box]), around, 0.9):
                boxes.append(box)
                continue
            lefts = range(box.left, box.right, box.height)
            pieces = (box._replace(left=left, right=left + box.height) for left in lefts)
            shown = [each for each in pieces if keeps_shape(then, picture, each, 0.7)]
            boxes += [Box.around(shown).grown(box.height, 0).within(box)] if shown else []
        return boxes
