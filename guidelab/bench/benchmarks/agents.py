"""What the benchmarks of agents share: the agent's settings, its episode, and the verdict."""

from collections.abc import Iterator, Sequence
from inspect import getfile
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from ...agents import POLICIES, policy_named
from ...agents.episode import Episode, Turn
from ...agents.model_policy import ModelPolicy
from ...agents.plugins import class_named
from ...agents.policy import Briefing
from ...api.run import make_policy, run
from ...core.actions import Action
from ...core.errors import GuidelabError
from ...core.store import content_key
from ...envs.osworld.source import Platform, to_source
from ...knowledge.guide import Guide
from ...models.catalog import name_for
from ...models.chat import Model
from ...models.messages import BadReply, OverBudget, Usage
from ..results.folders import write_trajectory
from ..results.trial import POLICY_CRASH, Case, Verdict, cause_of
from .knowledge import KnowledgeBenchmark

EPISODE = "episode"  # the folder of our own record, within a task's


class AgentBenchmark(KnowledgeBenchmark):
    place = "pyautogui/screenshot"
    platform: ClassVar[Platform] = "linux"

    agent: str
    model: str = ""
    grounding_k: int = Field(default=7, ge=0)
    pick: Literal["relevant", "first"] = "relevant"
    max_steps: int = Field(ge=1)
    options: dict[str, Any] = Field(default_factory=dict)

    def own_code(self) -> dict[str, str]:
        own = {"agent": self.agent, "dialect": str(self.options.get("dialect", ""))}
        return {f"{kind}_code": _digest_of_class(name, kind) for kind, name in own.items() if ":" in name}

    def unused(self) -> set[str]:
        if self.knowledge == "none" or not self.agent_models():
            return super().unused() | {"grounding_k", "pick"}
        return super().unused() | ({"grounding_k"} if self.channel == "planning" else set())

    def models(self) -> dict[str, str]:
        return super().models() | self.agent_models()

    def agent_models(self) -> dict[str, str]:
        if not self._asks_a_model():
            return {}
        models = {"model": self.model or name_for("local" if self.agent == "local" else "agent")}
        if self.agent == "mode-a":
            models["ground_model"] = self.options.get("ground_model") or name_for("ground")
        return models

    def _asks_a_model(self) -> bool:
        if self.agent in POLICIES:
            return self.agent not in ("follow", "keywords")
        policy = policy_named(self.agent)
        return bool(self.model) or (isinstance(policy, type) and issubclass(policy, ModelPolicy))

    def dollars(self, cases: list[Case]) -> float:
        """A typical call sends five screenshots and the history, and gets a thought and an action."""
        return len(cases) * self.max_steps * self.call_dollars(14_000, 500) + super().dollars(cases)

    def call_dollars(self, tokens_in: int, tokens_out: int) -> float:
        """One call of each of the agent's models."""
        return sum(Model(name).priced(tokens_in, tokens_out).dollars for name in self.agent_models().values())

    def check_ready(self) -> None:
        super().check_ready()
        self.check_policy()

    def check_policy(self) -> None:
        make_policy(self.agent, Briefing("Check", (), self.model, "none", self.agent_options()))

    def agent_options(self) -> dict[str, Any]:
        """`options`, and for an agent with a model, how the grounding is cut."""
        cut = {"elements": self.grounding_k, "pick": self.pick} if self.agent_models() else {}
        return cut | self.options

    def play(self, case: Case, guides: Sequence[Guide], **where: Any) -> Episode:
        """Run the agent on a task. `where` holds further arguments of `gl.run`, such as `on` and `out`."""
        who = self.model_dump(include={"agent", "model", "max_steps"})
        who |= {"knowledge": channel_for(self.channel, guides), "options": self.agent_options()}
        return run(case.instruction, guides, stop=self.stop, **who, **where)

    def keep(self, episode: Episode, folder: Path) -> None:
        """Write an episode's trajectory, and raise the fault that ended it, if one did."""
        names = [*(turn.screenshot for turn in episode.turns), episode.final_screenshot]
        rows = [row for turn in episode.turns for row in self._rows(turn)]
        write_trajectory(folder, rows, [folder / EPISODE / name if name else None for name in names])
        raise_fault(episode)

    def _rows(self, turn: Turn) -> Iterator[dict[str, Any]]:
        """A trajectory row for each action that was sent, or one row for a step that sent none."""
        sent: list[Action | None] = [*turn.sent] or [None]
        once = {"own_seconds": turn.seconds - turn.app_seconds, "dollars": turn.usage.cost}
        for index, action in enumerate(sent):
            yield {
                "step_num": turn.number,
                **self.action_fields(action),
                "response": turn.reply or turn.thought,
                "thought": turn.thought,
                "problem": str(turn.error or ""),
                "seconds": turn.seconds / len(sent),
                **({} if index else once),
            }

    def action_fields(self, action: Action | None) -> dict[str, str | None]:
        """An action as a trajectory holds it: as pyautogui source, and in words."""
        try:
            source = to_source(action, self.platform) if action else None
        except GuidelabError:  # a local screen can do more than a guest, such as reach a control by Tab
            source = f"# {str(action)!a}"
        return {"action": source, "description": str(action or "no action")}


def raise_fault(episode: Episode) -> None:
    """Raise what ended an episode, unless that was the agent's own doing."""
    if episode.outcome == "stopped":
        raise KeyboardInterrupt
    if episode.outcome == "error" and (problem := episode.error) and not _own_failure(episode):
        kind = OverBudget if problem.kind == OverBudget.__name__ else GuidelabError
        raise kind(problem.message, problem.recovery, problem.category)


def verdict_of(episode: Episode, score: float, reason: str = "", **more: Any) -> Verdict:
    """A score, with the episode's steps and cost, and the cause if it fell short."""
    return Verdict(
        score=score,
        cause=cause_of(score, _own_failure(episode) or episode.outcome),
        reason=reason or episode.reason,
        steps=len(episode.turns),
        traceback=episode.error.detail if episode.error else "",
        **usage_fields(episode.usage),
        **more,
    )


def usage_fields(usage: Usage) -> dict[str, Any]:
    return {"dollars": usage.cost, "input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}


def channel_for(wanted: str, guides: Sequence[Guide]) -> str:
    """A task that has no knowledge runs without. Its share of the tasks is shown before and after a sweep."""
    channels = ("planning", "grounding") if wanted == "both" else (wanted,)
    has_text = any(getattr(guide, name, "").strip() for guide in guides for name in channels)
    return wanted if has_text else "none"


def _digest_of_class(name: str, kind: str) -> str:
    """A digest of the file of `FILE.py:Class` or `module:Class`, which must be loadable."""
    loaded, place = class_named(name, kind, {}, ""), name.rpartition(":")[0]
    return content_key(Path(place if place.endswith(".py") else getfile(loaded)).expanduser())


def _own_failure(episode: Episode) -> str:
    """The cause of an error for which the agent is to blame; nothing broke, so another try would not help."""
    if episode.error and episode.error.kind == BadReply.__name__:
        return "unusable replies"
    return POLICY_CRASH if episode.error and episode.error.category == "policy" else ""
