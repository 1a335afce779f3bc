"""The `local` policy."""

import re
from collections.abc import Sequence

from pydantic import Field

from ...core.actions import Action
from ...core.elements import PASSIVE, Element
from ...core.pictures import Picture, shrunk, size_of
from ...core.text import has_phrase, plain
from ...models.messages import Image, user
from ...models.prompts import prompt
from ...screen.marks import list_marks, with_tags
from ..dialects.values import Space
from ..episode import Decision, Turn, sent_in
from ..injection import as_block, knowledge_section
from ..model_policy import ModelOptions, ModelPolicy, Question, read_options, retold, situation
from ..policy import Briefing
from .replies import read_reply, reply_schema

_LONGEST_NAME = 60  # characters of an element's text
_ROOM = 512  # tokens; enough for the longest reply that the schema allows, in Latin letters
_SHORTCUT = re.compile(r"(?i)((ctrl|alt|shift|cmd|super) ?\+ ?)+\S+|[⌘⌃⌥⇧]+\S+|f\d\d?")


class LocalOptions(ModelOptions):
    videos: int = Field(default=1, ge=1)  # a small model reads slowly
    marks: int = Field(default=24, ge=0)
    memory: int = Field(default=5, ge=0)  # steps
    image_size: int = Field(default=720, ge=64)  # of the longer side
    constrained: bool = True


class LocalAgent(ModelPolicy):
    def __init__(self, briefing: Briefing) -> None:
        self.options = options = read_options(LocalOptions, briefing.options)
        self.knowledge = options.channels(briefing)
        super().__init__(briefing, options, "local")
        self.image_size = options.image_size

    def answer(self, question: Question) -> Decision:
        seen, history, options = question.observation, question.history, self.options
        about = " ".join([self.briefing.instruction, *self.knowledge.values()])
        marks = chosen_marks(seen.elements, about, options.marks)
        picture, shown = as_shown(seen.picture, marks, options.image_size)
        text = prompt(
            __package__,
            "step",
            situation=situation(seen),
            section=knowledge_section(**self.knowledge),
            memory=[(turn.number, retold(turn)) for turn in history[max(0, len(history) - options.memory) :]],
            elements=as_block(list_marks(shown)),
            instruction=self.briefing.instruction,
        )
        parts = [Image.of(picture), text, *question.advice]
        sampling = {"max_tokens": _ROOM, **question.sampling}
        if options.constrained:
            sampling["json_schema"] = reply_schema(_live(marks, history), size_of(picture))
        else:
            parts.append(prompt(__package__, "form"))
        space = Space(size_of(seen.picture), size_of(picture))
        said, reply = self.model.parsed(
            [user(*parts)], lambda reply: read_reply(reply.text, space), **sampling
        )
        action = _one(said.actions, marks, history)
        return Decision(
            actions=(action,), thought=said.thought, reply=reply.text, reasoning=reply.reasoning, marks=marks
        )


def chosen_marks(elements: Sequence[Element], about: str, most: int) -> list[Element]:
    """At most `most` elements to number: the front window's, first those that `about` names."""

    def rank(index: int) -> tuple[int, bool, bool, int]:
        element = elements[index]
        is_passive = element.role in PASSIVE
        is_named = len(element.text) > 1 and has_phrase(about, element.text)
        # Where there is a tree, it has the controls, and a named text is only their label.
        return element.layer, not is_named or (is_passive and has_tree), is_passive, index

    has_tree = any(element.source == "tree" for element in elements)
    disabled = [element for element in elements if not element.enabled]
    chosen: list[int] = []
    for index in sorted(range(len(elements)), key=rank):
        element, taken = elements[index], [*disabled, *(elements[other] for other in chosen)]
        is_shortcut = element.role in PASSIVE and _SHORTCUT.fullmatch(element.text)
        if len(chosen) < most and not is_shortcut and not any(_repeats(element, other) for other in taken):
            chosen.append(index)
    return [elements[index] for index in sorted(chosen)]


def _repeats(element: Element, other: Element) -> bool:
    """Whether it is the other control again: as its wrapper, its label or its icon."""
    if element.layer != other.layer:
        return False
    same_text = bool(element.text) and plain(element.text) == plain(other.text)
    if not other.box.holds(element.box.centre):
        return same_text and element.role in PASSIVE and other.role not in PASSIVE
    is_part = element.source == "pixels" and other.source == "tree" and other.role not in PASSIVE
    return is_part or same_text or element.box.overlap(other.box) > 0.7


def as_shown(picture: Picture, marks: Sequence[Element], size: int) -> tuple[Picture, list[Element]]:
    """The marked image that the model gets, and the marks in its pixels."""
    small = shrunk(picture, size)
    factor = small.shape[1] / picture.shape[1]
    shown = [mark.replace(box=mark.box.scaled(factor), text=mark.text[:_LONGEST_NAME]) for mark in marks]
    return with_tags(small, shown), shown


def _live(marks: Sequence[Element], history: Sequence[Turn]) -> list[int]:
    """The marks that may be chosen. A greedy model would click a dead one for ever, so it gets two tries."""
    tried = []
    for turn in reversed(history):
        if turn.changed:
            break
        tried += [action.point for action in turn.sent]
    return [number for number, mark in enumerate(marks, 1) if tried.count(mark.point) < 2]


def _one(actions: list[Action], marks: Sequence[Element], history: Sequence[Turn]) -> Action:
    """An action that comes with "complete" is performed, but only once, and the model looks again."""
    first, last = actions[0], actions[-1]
    if first.element and 1 <= first.element <= len(marks):
        x, y = marks[first.element - 1].point
        first = first.replace(x=x, y=y)
    before = sent_in(history[-1:])
    again = [action.replace(target="", element=None) for action in before] == [first.replace(element=None)]
    return last if first.action == "wait" or (again and first.action != "fail") else first
