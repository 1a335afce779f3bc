"""A dialect owns a reply format, a coordinate range, an image size and a history rule, and nothing else."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import cv2
from pydantic import ValidationError

from ...core.actions import Action
from ...core.geometry import Point, Size
from ...core.pictures import Picture, size_of
from ...core.records import first_problem
from ...models.messages import Image, Message, Reply, Tool, assistant, user
from ...models.prompts import prompt
from .values import Held, Space


class Said(NamedTuple):
    thought: str
    actions: list[Action]
    held: Held = Held()  # for the next step


@dataclass(frozen=True)
class Dialect(ABC):
    phone: bool = False  # which actions the prompt offers; those of both devices are always understood
    max_pixels: int | None = None

    models: ClassVar[str] = ""  # a pattern for the names of the models that speak it
    template: ClassVar[str]  # its file in `prompts/`, unless it overrides `instructions`
    span: ClassVar[int | None] = None  # the coordinate of the far edge; None for pixels of the image sent
    patch: ClassVar[int] = 1  # the sides of an image are multiples of this
    most_pixels: ClassVar[int] = 3840 * 2160
    screenshots: ClassVar[int] = 5  # how many are sent, the present one included
    keeps_replies: ClassVar[bool] = True  # if not, a step shrinks to one line when its screenshot is dropped
    sampling: ClassVar[dict[str, Any]] = {"temperature": 0.0}  # options of `Model.chat`

    @abstractmethod
    def parse(self, reply: Reply, space: Space) -> Said:
        """The thought and the actions, whose points come from `space`. Raise ValueError if it is unclear."""

    def read(self, reply: Reply, space: Space) -> Said:
        """The reply's actions. A ValueError says what is wrong in words that the model can be told."""
        if reply.finish == "length":  # it may have been thinking aloud
            raise ValueError("it is not finished")
        try:
            said = self.parse(reply, space)
        except ValidationError as error:
            raise ValueError(first_problem(error)) from None
        if not said.actions:
            raise ValueError("it holds no action")
        if any(action.action == "done" for action in said.actions[:-1]):
            raise ValueError("it goes on after ending the task")
        return said._replace(thought=said.thought or reply.reasoning)

    def size(self, screen: Size) -> Size:
        """The width and height at which a screenshot of this size is sent."""
        most = min(self.max_pixels or self.most_pixels, self.most_pixels)
        patches = [round(side / self.patch) for side in screen]
        if math.prod(patches) * self.patch**2 > most:
            patches = [int(side * math.sqrt(most / math.prod(screen)) / self.patch) for side in screen]
        return max(patches[0], 1) * self.patch, max(patches[1], 1) * self.patch

    def image(self, picture: Picture) -> Image:
        size = self.size(screen := size_of(picture))
        if size != screen:
            picture = cv2.resize(
                picture, size, interpolation=cv2.INTER_AREA if size < screen else cv2.INTER_CUBIC
            )
        return Image.of(picture)

    def space(self, picture: Picture, pointer: Point | None = None) -> Space:
        screen = size_of(picture)
        return Space(screen, (self.span, self.span) if self.span else self.size(screen), pointer)

    def tools(self) -> tuple[Tool, ...]:
        """The tools that go in the request's `tools` field, and not in the prompt."""
        return ()

    def instructions(self, space: Space) -> str:
        """The actions and the form of a reply, for the system prompt."""
        return prompt(
            __package__, self.template, phone=self.phone, width=space.extent[0], height=space.extent[1]
        )

    def recalled(self, reply: Reply) -> Message:
        """A reply as later requests carry it."""
        return assistant(reply.text).replace(opaque=reply.opaque)

    def shown(self, before: Message, words: list[str | Image], screenshot: Image | None) -> list[Message]:
        """The messages that follow `before` with news and, if it is recent, a screenshot."""
        return [user(*filter(None, [screenshot]), *words)]
