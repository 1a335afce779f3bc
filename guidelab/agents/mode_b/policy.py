"""The `mode-b` policy."""

from collections.abc import Mapping, Sequence
from functools import partial

from pydantic import Field

from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...models.messages import Image, Message, Reply, system, user
from ...models.prompts import as_data, prompt
from ..dialects import Dialect, dialect_for
from ..dialects.values import Held, Space
from ..episode import Decision, Turn
from ..injection import knowledge_section
from ..model_policy import ModelOptions, ModelPolicy, Question, read_options, retold, situation, with_newest
from ..policy import Briefing


class ModeBOptions(ModelOptions):
    dialect: str = ""  # by default, that of the model's family
    phone: bool = False
    screenshots: int | None = Field(default=None, ge=1)
    max_pixels: int | None = Field(default=None, ge=10_000)


class ModeB(ModelPolicy):
    def __init__(self, briefing: Briefing) -> None:
        options = read_options(ModeBOptions, briefing.options)
        self.knowledge = options.channels(briefing)
        super().__init__(briefing, options)
        self.dialect = dialect_for(self.model.listing.id, options.dialect)(options.phone, options.max_pixels)
        if self.model.provider.is_local and self.dialect.tools():
            raise GuidelabError(
                f"{self.model.name} cannot call tools", "Use --agent local, or name a dialect."
            )
        self._window = options.screenshots or self.dialect.screenshots
        self._screenshots: dict[int, Image] = {}  # by step
        self._replies: dict[tuple[int, str], Message] = {}  # by step and words, as a step may have several
        self._held: dict[tuple[int, str], Held] = {}  # what each of those left pressed

    def answer(self, question: Question) -> Decision:
        picture, number = question.observation.picture, question.number
        space = self._space(question)
        self._screenshots = with_newest(self._screenshots, number, self.dialect.image(picture), self._window)
        rules = system_prompt(self.knowledge, self.dialect, space, question.observation)
        said, reply = self.model.parsed(
            [system(rules), *self._conversation(question)],
            partial(self.dialect.read, space=space),
            **{**self.dialect.sampling, "tools": self.dialect.tools(), **question.sampling},
        )
        words = _words(reply)
        self._replies[number, words] = self.dialect.recalled(reply)
        self._held[number, words] = said.held
        return Decision(actions=said.actions, thought=said.thought, reply=words, reasoning=reply.reasoning)

    def _space(self, question: Question) -> Space:
        """The model's coordinates, with where the pointer was left and which keys are still held."""
        pointer, held = None, Held()
        for turn in question.history:
            held = self._held.get((turn.number, turn.reply), held)
            for action in turn.sent:
                pointer = action.to or action.point or pointer
        return self.dialect.space(question.observation.picture, pointer)._replace(held=held)

    def _conversation(self, question: Question) -> list[Message]:
        """The model's own steps as turns; those that are too old, unreadable or not its own as lines."""
        history = question.history
        own = [turn for turn in history if self._is_recalled(turn)]
        steps = [*(turn.number for turn in own), question.number]
        earlier = [(turn.number, _summary(turn)) for turn in history[: steps[0] - 1]]
        messages = [user(prompt(__package__, "task", instruction=self.briefing.instruction, earlier=earlier))]
        for since, step in zip([steps[0], *steps], steps, strict=False):
            news: list[str | Image] = [*_news(history[since - 1 : step - 1]), f"Step {step}."]
            now = step == question.number
            advice = question.advice if now else ()
            messages += self.dialect.shown(messages[-1], [*news, *advice], self._screenshots.get(step))
            messages += [] if now else [self._replies[step, history[step - 1].reply]]
        if messages[1].role == "user":  # some chat templates refuse two turns of the user in a row
            messages[:2] = [user(*messages[0].parts, *messages[1].parts)]
        return messages

    def _is_recalled(self, turn: Turn) -> bool:
        recent = self.dialect.keeps_replies or turn.number in self._screenshots
        return recent and (turn.number, turn.reply) in self._replies


def system_prompt(
    knowledge: Mapping[str, str], dialect: Dialect, space: Space, seen: Observation | None = None
) -> str:
    """`knowledge` holds the channels that are given, as `Episode.knowledge` does."""
    return prompt(
        __package__,
        "system",
        phone=dialect.phone,
        situation=situation(seen, dialect.phone),
        section=knowledge_section(**knowledge),
        planning="planning" in knowledge,
        grounding="grounding" in knowledge,
        instructions=dialect.instructions(space),
    )


def _news(turns: Sequence[Turn]) -> list[str]:
    """How the model's own step went, and what was done after it."""
    own = [f"Result: {as_data(turn.result)}" for turn in turns[:1]]
    return own + [f"Step {turn.number}: {as_data(_summary(turn))}" for turn in turns[1:]]


def _summary(turn: Turn) -> str:
    """A step in one line, after the last line of its thought, which says what a point was meant for."""
    intent = turn.thought.strip().rpartition("\n")[2].removeprefix("Action:").strip()[-200:]
    return f"{intent} → {retold(turn)}" if intent else retold(turn)


def _words(reply: Reply) -> str:
    return "\n".join([reply.text, *(f"{call.name}({call.arguments})" for call in reply.tool_calls)]).strip()
