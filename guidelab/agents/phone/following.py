"""Following a workflow on a phone. Where it is lost, a model may step in."""

from collections.abc import Sequence

from ...core.actions import CLICKS, Action, Kind
from ...core.elements import INPUTS, Element
from ...core.environment import Observation
from ...core.phone import SPAN
from ...core.text import plain
from ...knowledge.guide import Step
from ...screen.handset import reduced
from ..episode import Decision, Turn
from ..follow.exploring import scroll_for
from ..follow.script import Doing, Lost, Script
from .priors import PriorStep, Workflow, common
from .sight import as_recorded, locate, shown

_ASK = Decision(thought="Ask the model.")
_FIELD_ROWS = (0, 250)
_LOOK_AHEAD = 3  # stages that a model may have done in one stretch


class PriorFollower(Script):
    stages: Sequence[PriorStep | Step]

    def __init__(self, workflow: Workflow, has_help: bool) -> None:
        super().__init__()
        self.workflow, self.stages = workflow, workflow.stages
        self.helper = self._ask if has_help else None
        self.lost = ""  # why the model has to act
        self._field_end = 0  # where the last typed text ends on the screen's height

    def next(self, observation: Observation, history: Sequence[Turn]) -> Decision | None:
        """The next step, or None where the model should act. The screen is read at a reduced size."""
        small = reduced(observation.picture)
        factor = len(observation.picture) / len(small)

        def shrink(elements: Sequence[Element]) -> list[Element]:
            return [element.replace(box=element.box.scaled(1 / factor)) for element in elements]

        seen = Observation(small, shrink(observation.tree), read=lambda _: shrink(observation.elements))
        decision = self.decide(seen, history)
        if decision is _ASK:
            return None
        actions = [_enlarged(action, factor) for action in decision.actions]
        return decision.replace(actions=actions, reply=f"workflow: {self.workflow.title}")

    def run(self) -> Doing[Decision]:
        title = self.workflow.title
        self.knowledge = {"guide": title, "steps": "\n".join(map(str, self.stages))}
        try:
            yield from self.follow()
            if rest := self.workflow.rest.strip(" ，,"):
                self.evidence.has_acted = True
                raise Lost(f"The prior is done, and does not cover “{rest}”.")
        except Lost as lost:
            while self.helper:
                yield self.helper(str(lost))
            return self.evidence.verdict(f"{lost} No model is set that could go on.")
        self.evidence.note(f"each step of “{title}” had its effect. {self.workflow.ending}".strip(" ."), True)
        return self.evidence.verdict()

    def perform(self) -> Doing[None]:
        stage, self.lost = self.stages[self.at], ""
        self.moment = self.workflow.moments[self.at] if self.workflow.moments else None
        yield from self._dismiss()
        if isinstance(stage, Step):
            yield from self._replay(stage)
        elif not shown(stage.unless, self.seen) and (not stage.when or shown(stage.when, self.seen)):
            yield from self._type(stage.type) if stage.types else self._tap(stage)

    def shows(self, at: int) -> bool:
        return not getattr(self.stages[at], "optional", False) and self._locate(at) is not None

    def reachable(self) -> range:
        """No text may be passed over: what follows it, such as Send, would act on an empty field."""
        ahead = range(self.at, min(self.at + _LOOK_AHEAD, len(self.stages)))
        return range(self.at, next((at for at in ahead if self._text_at(at) is not None), ahead.stop))

    def stage_after_help(self, awaited: Sequence[int]) -> int | None:
        """The model may also have typed the next text, or any text where the task gives none."""
        last, at = self.history[-1], self.reachable().stop
        typed = [action.text for action in last.sent if action.action == "type"]
        if typed and at < self.at + _LOOK_AHEAD and self._text_at(at) in ("", *typed):
            return at + 1
        return super().stage_after_help(awaited)

    def _text_at(self, at: int) -> str | None:
        stage = self.stages[at] if at < len(self.stages) else None
        return stage.type if isinstance(stage, PriorStep) and stage.types else None

    def _ask(self, reason: str) -> Decision:
        self.lost = reason
        return _ASK

    def _replay(self, step: Step) -> Doing[None]:
        assert self.workflow.recording
        if step.action == "key":
            yield from self.press(step.keys, f"Press {step.keys}.") if step.keys else ()
        elif step.action == "drag":
            swipe = Action(action="drag", x=step.x, y=step.y, to=step.to)
            factor = self.seen.picture.shape[1] / self.workflow.recording.video.width
            yield from self.do("Swipe as the recording does.", _enlarged(swipe, factor))
        else:
            yield from self._tap(PriorStep(scroll=True), step.action)

    def _type(self, text: str) -> Doing[None]:
        if not text:
            raise Lost("The instruction does not give the text to type.")
        yield from self.do(f"Type “{text}”.", Action(action="type", text=text))
        field = self.seen.focus
        if field and field.role in INPUTS and field.value and not field.secret:
            if plain(text) not in plain(field.value):
                raise Lost(f"The field holds “{field.value}” after “{text}” was typed.")
        elif not self.changed:
            raise Lost(f"Typing “{text}” changed nothing.")
        fields = shown([f"*{text}*"], self.seen, _FIELD_ROWS)
        self._field_end = SPAN * fields[0].box.bottom // len(self.seen.picture) if fields else 0

    def _tap(self, cue: PriorStep, kind: Kind = "click") -> Doing[None]:
        target = self._locate(self.at)
        if target is None and cue.optional:
            return
        if target is None and cue.key:
            yield from self.press(cue.key, "No button shows, so the keyboard's is used.")
            return
        if target is None and self.seen.tree:  # a live phone, whose page may still be loading
            yield from self.wait("The screen may still be on its way.")
            target = self._locate(self.at)
        if target is None and cue.scroll and not self.helper:
            target = yield from scroll_for(self, lambda: self._locate(self.at))
        if target is None:
            raise Lost(f"I cannot find where to {self.stages[self.at]}.")
        yield from self.click(target, f"Tap “{target.text}”." if target.text else "Tap the icon.", kind)
        if not self.changed and not cue.optional:
            yield from self.wait("Nothing has changed yet.")
            if not self.changed:
                raise Lost(f"Tapping “{target.text}” changed nothing.")

    def _dismiss(self) -> Doing[None]:
        for _ in range(3):
            if not (offers := shown(common().interruptions, self.seen)):
                return
            yield from self.click(offers[0], "An advertisement or a notice is in the way.")

    def _locate(self, at: int) -> Element | None:
        stage, recording = self.stages[at], self.workflow.recording
        if isinstance(stage, PriorStep):
            top = max(stage.rows[0], self._field_end if stage.below_field else 0)
            return locate(stage.replace(rows=(top, stage.rows[1])), self.seen)
        return as_recorded(recording, stage, self.seen) if recording and stage.action in CLICKS else None


def _enlarged(action: Action, factor: float) -> Action:
    x, y = (round(at * factor) for at in action.point) if action.point else (None, None)
    return action.replace(x=x, y=y, to=action.to and [round(at * factor) for at in action.to])
