"""A guide while a person corrects it. Each edit is kept on the disk at once, so that none is lost."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..annotate.reading import read_again
from ..core.input_log import InputLog, Logged, log_path
from ..core.records import Unreadable
from ..core.store import check_ours, home, is_ours, key_of, write_atomically
from ..knowledge.compose import compose
from ..knowledge.guide import Guide, Step
from ..knowledge.paths import video_of
from ..video.frames import probe

_LABELLED_IN = "guidelab editor"


class Draft:
    """`guide` is the guide as edited. `correct` and `add` return the index that the step then has."""

    def __init__(self, saved: Guide) -> None:
        self.guide = self._saved = saved
        self._earlier: list[Guide] = []
        with suppress(FileNotFoundError, Unreadable):
            self.guide = Guide.read(self._file).replace(folder=saved.folder)
            self._earlier = [saved]

    @property
    def is_saved(self) -> bool:
        return self.guide.steps == self._saved.steps

    def correct(self, index: int, changes: dict[str, Any]) -> int:
        old, guide = self.guide.steps[index], self.guide.correct(index, **changes)
        index = _place_of_new(guide.steps, [*self.guide.steps[:index], *self.guide.steps[index + 1 :]])
        new = guide.steps[index]
        if (new.time, new.end, new.point, new.to) != (old.time, old.end, old.point, old.to):
            is_elsewhere = new.point != old.point and new.box is None and new.target == old.target
            moved = new.replace(effect="", target="" if is_elsewhere else new.target)
            guide = _read_again(guide, {index: moved})
        self._take(guide)
        return index

    def add(self, fields: dict[str, Any]) -> int:
        guide = self.guide.add(**fields)
        index = _place_of_new(guide.steps, self.guide.steps)
        self._take(_read_again(guide, {index: guide.steps[index]}))
        return index

    def delete(self, index: int) -> None:
        self._take(self.guide.delete(index))

    def undo(self) -> bool:
        if not self._earlier:
            return False
        guide = self._earlier.pop()
        if guide.revisions != self._saved.revisions:  # it is to be saved over what it undoes
            guide = guide.replace(revisions=self._saved.revisions, corrected=True)
        self._keep(guide)
        return True

    def save(self) -> None:
        file, guide = self._file, self.guide
        # An earlier save has removed the pictures of steps that Undo brought back.
        lost = {
            at: step for at, step in enumerate(guide.steps) if step.before and not guide.picture(step.before)
        }
        self.guide = self._saved = _read_again(guide, lost).save()
        file.unlink(missing_ok=True)

    def truth_path(self) -> Path:
        """Beside the video, where the benchmarks look for it, unless another's file is there."""
        beside = (video := video_of(self.guide)) and log_path(video)
        if beside and is_ours(beside, _mark(self.guide).encode()):
            return beside
        return log_path((self.guide.folder or Path.cwd()) / Path(self.guide.video.name).name)

    def save_truth(self, path: Path | None = None) -> Path:
        """It replaces only a truth file that an editor wrote for this video."""
        path = (path or self.truth_path()).absolute()
        check_ours(path, _mark(self.guide).encode())
        write_atomically(path, truth_of(self.guide).model_dump_json(indent=1, exclude_defaults=True))
        return path

    @property
    def _file(self) -> Path:
        return home() / "drafts" / f"{key_of(str(self._saved.folder), self._saved.checked_fields())}.json"

    def _take(self, guide: Guide) -> None:
        before = self.guide
        self._keep(guide)
        self._earlier.append(before)

    def _keep(self, guide: Guide) -> None:
        if guide.steps == self._saved.steps:
            self._file.unlink(missing_ok=True)
        else:
            guide.write(self._file)
        self.guide = guide


def truth_of(guide: Guide) -> InputLog:
    """A guide's steps as an input log. Doubtful steps are `unsure`, and a secret has no text."""
    names = {"action", "time", "end", "x", "y", "to", "target", "text", "keys", "direction"}
    actions = [
        Logged(
            **step.model_dump(include=names - {"text"} if step.secret else names),
            unsure=step.doubtful or None,
        )
        for step in guide.steps
    ]
    size = guide.video.model_dump(include={"width", "height", "duration"})
    # Labels that began as an annotator's steps favour that annotator, so the file says whose they were.
    made = {"labelled_in": _mark(guide), "started_from": guide.annotator}
    return InputLog(title=guide.title, **size, actions=actions, made=made)


def _read_again(guide: Guide, steps: dict[int, Step]) -> Guide:
    """The guide with these steps at their indexes, each with what the video shows at its time and point."""
    if not (steps and guide.folder and (path := video_of(guide))):
        return guide
    read = dict(zip(steps, read_again(probe(path), list(steps.values()), guide.folder, guide), strict=True))
    return compose(guide.replace(steps=[read.get(index, step) for index, step in enumerate(guide.steps)]))


def _mark(guide: Guide) -> str:
    return f"{_LABELLED_IN}, video {guide.video.key}"


def _place_of_new(steps: Sequence[Step], others: Sequence[Step]) -> int:
    """The index of the one step that is not among the others, which have kept their order."""
    pairs = enumerate(zip(steps, others, strict=False))
    moved = (at for at, (a, b) in pairs if (a.time, str(a), a.point) != (b.time, str(b), b.point))
    return next(moved, len(others))
