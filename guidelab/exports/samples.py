"""Training samples: trajectories and grounding pairs, from guides and from episodes."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import dist
from pathlib import Path
from typing import Literal

from PIL import Image

from ..agents.episode import Episode, Turn
from ..core.actions import CLICKS, Action
from ..core.geometry import Box
from ..core.records import Record, masked
from ..core.secrets import MASK
from ..core.store import key_of
from ..knowledge.guide import Guide, Part, Step
from ..knowledge.step_text import LEGIBLE, capitalised, describe, instruction, is_named, listed, quoted

Split = Literal["train", "test"]
_DONE = Action(action="done")
_ON_TARGET = 15  # pixels within which a resting pointer lights the next target
_FINISHED = "The task is done"
_NO_PICTURE = "a picture that is missing, or may show a secret"
_NO_LABEL = "a target without a label"


class Origin(Record):
    """Where a sample comes from."""

    source: str  # the video's address or file name, or the agent that ran the episode
    source_id: str  # the same for all samples that must stay in one split
    title: str
    licence: str
    annotator: str


class ScreenAction(Record):
    """One screen and what was done on it."""

    picture: Path
    size: tuple[int, int]  # of the screen, in the pixels of the actions' points
    actions: tuple[Action, ...]
    words: str
    narration: str = ""
    confidence: float = 1.0
    box: Box | None = None  # of the target


class Sample(Record):
    """A trajectory, whose last move says that it is done, or a grounding pair, which has one move."""

    kind: Literal["trajectories", "grounding"]
    instruction: str
    moves: tuple[ScreenAction, ...]
    origin: Origin

    @property
    def id(self) -> str:
        actions = [action for move in self.moves for action in move.actions]
        return key_of(self.kind, self.origin.source_id, self.instruction, self.moves[0].picture.name, actions)

    @property
    def confidence(self) -> float:
        return min(move.confidence for move in self.moves)


@dataclass
class Sampler:
    """Makes samples, and counts in `left_out` the reasons for which it makes none."""

    left_out: Counter[str]
    confidence: float | None
    with_pointer: bool
    licence: str  # of episodes

    def samples(self, sources: Iterable[Guide | Episode]) -> Iterator[Sample]:
        for source in sources:
            yield from self._of_guide(source) if isinstance(source, Guide) else self._of_episode(source)

    def _of_guide(self, guide: Guide) -> Iterator[Sample]:
        """A trajectory for each part that has no flaw at all, and a pair for each sound click on a label."""
        video = guide.video
        origin = Origin(
            source=video.url or video.name,
            source_id=video.key or key_of(video.name, guide.title),
            title=guide.title,
            licence=video.licence or "unknown",
            annotator="corrected" if guide.corrected else f"{guide.annotator} {guide.model}".strip(),
        )
        if not guide.steps:
            self.left_out["guides: no steps"] += 1
        for part in guide.parts:
            steps = guide.steps[part.first : part.stop]
            flaws = [flaw for step in steps if (flaw := self._flaw(step, guide))]
            if flaws or not (last := guide.picture(steps[-1].after)):
                self.left_out[f"trajectories: {[*flaws, _NO_PICTURE][0]}"] += 1
                continue
            closing = ScreenAction(
                picture=last, size=(video.width, video.height), actions=(_DONE,), words=_FINISHED
            )
            moves = [*(_move(step, guide) for step in steps), closing]
            yield Sample(kind="trajectories", instruction=_task(guide, part), moves=moves, origin=origin)
        for step in guide.steps:
            if step.action not in CLICKS:
                continue
            if flaw := self._flaw(step, guide) or ("" if is_named(step) or step.description else _NO_LABEL):
                self.left_out[f"grounding: {flaw}"] += 1
                continue
            move = _move(step, guide)
            yield Sample(kind="grounding", instruction=move.words, moves=(move,), origin=origin)

    def _of_episode(self, episode: Episode) -> Iterator[Sample]:
        """Only an episode that ended `done`, and that no check of the application has failed."""
        assert episode.folder
        turns = [turn for turn in episode.turns if _inputs(turn)]
        last = episode.final_screenshot or (episode.turns[-1].screenshot if episode.turns else "")
        pictures = [episode.folder / name for name in (*(turn.screenshot for turn in turns), last)]
        if flaw := _episode_flaw(episode, pictures):
            self.left_out[f"episodes: {flaw}"] += 1
            return
        moves = []
        for picture, actions in zip(pictures, [*map(_inputs, turns), [_DONE]], strict=True):
            words = capitalised(", ".join(map(_in_words, actions)))
            with Image.open(picture) as image:
                moves.append(
                    ScreenAction(picture=picture, size=image.size, actions=actions, words=masked(words))
                )
        task = masked(episode.instruction)
        source = f"episode of {episode.agent} {episode.model}".strip()
        licence = self.licence or "unknown"
        origin = Origin(source=source, source_id=key_of(task), title=task, licence=licence, annotator="log")
        yield Sample(kind="trajectories", instruction=task, moves=moves, origin=origin)
        pointer = None
        for move in moves:
            first = move.actions[0]
            is_approached = first.point and not (pointer and dist(pointer, first.point) < _ON_TARGET)
            pointer = next((each.to or each.point for each in move.actions[::-1] if each.point), pointer)
            if first.action in CLICKS and first.target and is_approached:
                pair = move.replace(actions=(first,), words=masked(capitalised(_in_words(first))))
                yield Sample(kind="grounding", instruction=pair.words, moves=(pair,), origin=origin)

    def _flaw(self, step: Step, guide: Guide) -> str:
        is_aimed = step.action in CLICKS or step.action == "drag"
        if step.doubtful if self.confidence is None else step.confidence < self.confidence:
            return "a doubtful step"
        if step.secret or MASK in f"{step.text}{step.target}":
            return "a secret"
        if not _is_whole(step) or not guide.video.width:
            return "a text, key or point that could not be read"
        if not guide.picture(step.before):
            return _NO_PICTURE
        if is_aimed and not (step.clean or self.with_pointer):
            return "the pointer or its hover shows the answer"
        return ""


def _is_whole(step: Step) -> bool:
    if step.action == "type":
        return bool(step.text) and step.legibility >= LEGIBLE
    if step.action == "key":
        return bool(step.keys)
    return step.action == "scroll" or bool(step.point and (step.to or step.action != "drag"))


def _move(step: Step, guide: Guide) -> ScreenAction:
    return ScreenAction(
        picture=guide.picture(step.before),
        size=(guide.video.width, guide.video.height),
        actions=[step.model_dump(include=set(Action.model_fields))],
        words=describe(step, guide.video),
        narration=step.narration,
        confidence=step.confidence,
        box=step.box if step.box and step.point and step.box.holds(step.point) else None,
    )


def _task(guide: Guide, part: Part) -> str:
    """The part's goal with all that is typed, which no model could guess. With no goal, its steps."""
    steps = guide.steps[part.first : part.stop]
    goal = (guide.task if len(guide.parts) == 1 else "") or (part.title if part.named else "")
    if not goal:
        goal = capitalised(listed([instruction(step, guide.video) for step in steps]))
    typed = [quoted(step.text, len(step.text) * 3) for step in steps if step.text and step.text not in goal]
    return f"{goal.rstrip('.')}." + (f" Enter {listed(list(dict.fromkeys(typed)))}." if typed else "")


def _inputs(turn: Turn) -> list[Action]:
    """What was sent to the screen. Typing at a point is a click there, and then the typing."""
    inputs = []
    for action in turn.sent:
        if action.action == "type" and action.point:
            click = Action(action="click", x=action.x, y=action.y, target=action.target)
            inputs += [click, Action(action="type", text=action.text)]
        elif action.action not in ("wait", "done", "fail"):
            inputs.append(action)
    return inputs


def _has_code(action: Action) -> bool:
    """No call opens or switches applications, holds a touch, or clicks a control that has no point."""
    return action.action in ("type", "key", "scroll") or bool(action.point and not action.seconds)


def _in_words(action: Action) -> str:
    """Without coordinates."""
    return _FINISHED if action == _DONE else str(action.replace(x=None, y=None, to=None))


def _episode_flaw(episode: Episode, pictures: Sequence[Path]) -> str:
    assert episode.folder
    sent = [action for turn in episode.turns for action in _inputs(turn)]
    texts = [episode.instruction, *(text for each in sent for text in (each.text, each.target) if text)]
    if not episode.done or len(pictures) < 2:
        return "it did not end done"
    if _failed_its_check(episode.folder):
        return "its check failed"
    if any(MASK in text for text in masked(texts)):
        return "a secret"
    if not all(map(_has_code, sent)):
        return "an action that PyAutoGUI lacks"
    inside = episode.folder.resolve()
    has_pictures = all(each.is_file() and each.resolve().is_relative_to(inside) for each in pictures)
    return "" if has_pictures else _NO_PICTURE


def _failed_its_check(folder: Path) -> bool:
    """The suite leaves `result.json` in an episode's folder, and a sweep `trial.json` above it."""
    for file, field in (folder / "result.json", "solved"), (folder.parent / "trial.json", "score"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            if json.loads(file.read_bytes())[field] < 1:
                return True
    return False
