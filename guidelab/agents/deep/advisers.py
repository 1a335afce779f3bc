"""The parts of deep that make a model call of their own: planner, cropper and arbiter."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
from pydantic import Field

from ...core.actions import Action
from ...core.geometry import Box
from ...core.phone import SPAN
from ...core.pictures import Picture, bounds
from ...core.records import Record
from ...models.chat import Model
from ...models.messages import Image, user
from ...models.prompts import prompt
from ...models.schemas import Form
from ..episode import Turn
from ..model_policy import retold
from ..phone.asking import without_thinking
from .ballot import Proposal

_CROP = 0.14  # from the point to each side, as a share of the screen's longer side
_RED = (0, 0, 255)
_ZOOMED = 1000  # pixels, the crop's longer side as it is sent


class Subgoals(Record):
    subgoals: list[str] = Field(min_length=1, max_length=12)


class Spot(Record):
    visible: bool
    x: int = Field(ge=0, le=SPAN)
    y: int = Field(ge=0, le=SPAN)


class Choice(Record):
    reason: str
    candidate: int


@dataclass(frozen=True)
class Advisers:
    """They see the task, the steps so far and the screenshot of one step."""

    model: Model
    instruction: str
    history: Sequence[Turn]
    picture: Picture

    def plan(self) -> list[str]:
        return self._ask("plan", Subgoals, self.picture).subgoals

    def second_look(self, action: Action, thought: str) -> Action:
        """The action with its point put right on an enlarged crop, if the control shows there."""
        assert action.point
        screen = bounds(self.picture)
        box = Box.at(action.point).grown(round(_CROP * max(screen))).within(screen)
        zoom = _ZOOMED / max(box.width, box.height)
        crop = cv2.resize(self.picture[box.slices], None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        spot = self._ask("zoom", Spot, crop, thought=thought or action.target)
        if not spot.visible:
            return action
        x, y = box.left + spot.x * (box.width - 1) / SPAN, box.top + spot.y * (box.height - 1) / SPAN
        return action.replace(x=round(x), y=round(y))

    def arbitrate(self, rivals: Sequence[Proposal]) -> Proposal:
        marked, radius = self.picture.copy(), max(self.picture.shape) // 70
        for number, rival in enumerate(rivals, 1):
            if point := rival.action.point:
                cv2.circle(marked, point, radius, _RED, 2)
                corner = (point[0] + radius, point[1])
                cv2.putText(marked, str(number), corner, cv2.FONT_HERSHEY_SIMPLEX, radius / 18, _RED, 2)

        def check(choice: Choice) -> None:
            if not 1 <= choice.candidate <= len(rivals):
                raise ValueError(f"`candidate` must lie between 1 and {len(rivals)}")

        offered = [(str(rival.action), rival.decision.thought) for rival in rivals]
        return rivals[self._ask("arbitrate", Choice, marked, check, offered=offered).candidate - 1]

    def _ask(self, name: str, form: type[Form], picture: Picture, check: Any = bool, **values: Any) -> Form:
        earlier = [retold(turn) for turn in self.history[-8:]]
        words = prompt(__package__, name, instruction=self.instruction, earlier=earlier, **values)
        message = user(Image.of(picture, "jpeg"), words)
        return self.model.ask([message], form, check, **without_thinking(self.model))
