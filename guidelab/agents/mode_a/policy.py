"""The `mode-a` policy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import Field, PositiveInt

from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...core.secrets import MASK
from ...models.messages import BadReply, Image, Message, ModelError, assistant, system, user
from ...models.prompts import prompt
from ..dialects.vocabulary import Call
from ..episode import Decision, Problem, Turn
from ..injection import as_block, knowledge_in, knowledge_section
from ..model_policy import ModelOptions, ModelPolicy, Question, read_options, retold, situation, with_newest
from ..policy import Briefing
from .acting import AgentCalls
from .calls import CALLS, described, read_call
from .coder import work_by_code
from .grounding import Grounder


class ModeAOptions(ModelOptions):
    elements: int = Field(default=3, ge=0)  # of each guide, for each look-up
    ground_model: str = ""  # also writes the code agent's code
    grounding_width: PositiveInt | None = None  # the range of its answers
    grounding_height: PositiveInt | None = None
    reflection: bool = True
    screenshots: int = Field(default=3, ge=1)
    code_steps: int = Field(default=20, ge=0)  # 0 turns the code agent off


@dataclass
class _Memo:
    """What a step leaves for later ones."""

    asked: str  # the text that went with its screenshot
    said: str
    notes: tuple[str, ...] = ()
    report: str = ""  # of the code agent


class ModeA(ModelPolicy):
    def __init__(self, briefing: Briefing) -> None:
        self.options = options = read_options(ModeAOptions, briefing.options)
        width, height = options.grounding_width, options.grounding_height
        if bool(width) != bool(height):
            raise GuidelabError("Give both grounding_width and grounding_height, or neither")
        found = knowledge_in(briefing, options.videos, 0, options.pick)
        super().__init__(briefing, options)
        try:
            ground = self.connect("ground", options.ground_model)
        except ModelError as error:
            remedy = f"{error.recovery} Or name another with the option ground_model."
            raise ModelError(f"The grounding model {error.message}", remedy) from None
        self.models.append(ground)
        demos, extent = found.demos if found.grounding else (), (width, height) if width and height else None
        self.grounder = Grounder(ground, demos, options.elements, options.pick, extent)
        self.knowledge = {"planning": as_block(found.planning)} if found.planning else {}
        self._screenshots: dict[int, Image] = {}
        self._memos: dict[tuple[int, str], _Memo] = {}

    def answer(self, question: Question) -> Decision:
        seen, number = question.observation, question.number
        memos = [self._memo_of(turn) for turn in question.history]
        newest = Image.of(seen.picture)
        self._screenshots = with_newest(self._screenshots, number, newest, self.options.screenshots)
        can_code = seen.run_code and self.options.code_steps
        offered = [name for name in CALLS if can_code or name != "call_code_agent"]
        reflection = self._reflect(question) if self.options.reflection and memos else ""
        asked = self._news(question, memos, reflection)
        now = user(self._screenshots[number], asked, *question.advice)
        (name, given), reply = self.model.parsed(
            [self._system(question, offered), *self._earlier(memos), now],
            lambda reply: read_call(reply.text, offered),
            **{"max_tokens": 8192, **question.sampling},
        )
        memo = _Memo(asked, reply.text, notes=given["text"] if name == "save_to_knowledge" else ())
        words = reply.text + (f"\n\n(Reflection)\n{reflection}" if reflection else "")
        if name == "call_code_agent":
            task, steps = given.get("task") or self.briefing.instruction, self.options.code_steps
            memo.report, log = work_by_code(self.grounder.model, task, seen, steps, self.briefing.stop)
            words += f"\n\n(Code agent)\n{log}"
        self._memos[number, words] = memo
        decision = Decision(thought=_thought(reply.text), reply=words, reasoning=reply.reasoning)
        return self._grounded((name, given), seen, decision)

    def _memo_of(self, turn: Turn) -> _Memo | None:
        if MASK not in turn.reply:
            return self._memos.get((turn.number, turn.reply))
        # The history's copy of the reply has a secret masked, and is the one to show again.
        memo = next((memo for (number, _), memo in self._memos.items() if number == turn.number), None)
        return memo and replace(memo, said=re.split(r"\n\n\((?:Reflection|Code agent)\)\n", turn.reply)[0])

    def _grounded(self, call: Call, seen: Observation, decision: Decision) -> Decision:
        """The decision with the call's actions, or with the reason why it has none."""
        name, given = call
        agent = AgentCalls(seen, lambda description: self.grounder.locate(description, seen.picture))
        try:
            actions = getattr(agent, name)(**given)
            return decision.replace(actions=actions, bulk=name in ("set_cell_values", "hold_and_press"))
        except GuidelabError as error:
            if error.category not in ("grounding", "execution") and not isinstance(error, BadReply):
                raise
            return decision.replace(error=Problem.of(error))
        finally:
            if lookups := list(self.grounder.given.values()):
                self.knowledge["grounding"] = "\n\n".join(lookups)

    def _system(self, question: Question, offered: Sequence[str]) -> Message:
        text = prompt(
            __package__,
            "worker",
            situation=situation(question.observation),
            instruction=self.briefing.instruction,
            section=knowledge_section(planning=self.knowledge.get("planning", "")),
            signatures=[described(name) for name in offered],
            codes="call_code_agent" in offered,
        )
        return system(text)

    def _earlier(self, memos: Sequence[_Memo | None]) -> list[Message]:
        """All the text, and the newest screenshots."""
        messages = []
        for step, memo in enumerate(memos, 1):
            if memo and memo.said:
                shown = user(*filter(None, [self._screenshots.get(step)]), memo.asked)
                messages += [shown, assistant(memo.said)]
        return messages

    def _news(self, question: Question, memos: Sequence[_Memo | None], reflection: str) -> str:
        own = max((step for step, memo in enumerate(memos) if memo and memo.said), default=0)
        return prompt(
            __package__,
            "turn",
            number=question.number,
            steps=[(turn.number, retold(turn)) for turn in question.history[own:]],
            reflection=reflection,
            notes=[note for memo in memos if memo for note in memo.notes],
            report=memos[-1].report if memos and memos[-1] else "",
            windows=[window.title for window in question.observation.windows if window.title],
        )

    def _reflect(self, question: Question) -> str:
        steps = [(turn.number, _aim(turn), retold(turn)) for turn in question.history]
        text = prompt(__package__, "reflect", instruction=self.briefing.instruction, steps=steps)
        pictures = [
            part for step, image in self._screenshots.items() for part in (f"Before step {step}:", image)
        ]
        return self.model.chat([user(text, *pictures)]).text


def _thought(said: str) -> str:
    """The reply before its call."""
    return re.split(r"\(Grounded Action\)|```", said)[0].strip()


def _aim(turn: Turn) -> str:
    return turn.thought.rpartition("(Next Action)")[2].strip()
