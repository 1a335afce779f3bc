"""Any of our policies behind WindowsAgentArena's agent interface, for those who use its own runner."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...agents.policy import Briefing, Policy
from ...agents.stepper import Stepper
from ...api.run import make_policy
from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...core.pictures import decode
from ...envs.osworld.source import to_source
from ...envs.reading import Reader
from ...knowledge.knowledge_file import Entry, KnowledgeFile
from ...models.settings import setting
from .agents import channel_for
from .similar_tasks import entry_or_similar

# By the runner's `--enable_planning` and `--enable_grounding`.
_CHANNELS = {(0, 0): "none", (1, 0): "planning", (0, 1): "grounding", (1, 1): "both"}


class ArenaAgent:
    """The runner calls `set_task_context`, `reset`, and `predict` for each step.

    `knowledge` is a channel. If empty, it follows the runner's `--enable_planning` and `--enable_grounding`.
    """

    action_space = "pyautogui"

    def __init__(
        self,
        agent: str = "mode-b",
        model: str = "",
        knowledge: str = "",
        video_json: str | Path = "",
        options: Mapping[str, Any] | None = None,
        fill_by_similarity: bool = False,
    ) -> None:
        if knowledge not in ("", *_CHANNELS.values()):
            raise GuidelabError(f"There is no knowledge {knowledge!r}", "Choose planning, grounding or both.")
        self.agent, self.model, self.knowledge = agent, model, knowledge
        self.video_json, self.options = video_json, dict(options or {})
        self.fill_by_similarity = fill_by_similarity
        self._task: tuple[str, list[str], Any] = ("", [], None)
        self.reset()

    def set_task_context(
        self, domain: str, example_id: str, example: Mapping[str, Any], args: Any = None
    ) -> None:
        self._task = example_id, example.get("related_apps", [domain]), args
        self.reset()

    def reset(self, *_: object) -> None:
        self._stepper: Stepper | None = None
        self._logs: dict[str, Any] = {}
        self._reader = Reader()

    def predict(
        self, instruction: str, obs: Mapping[str, Any]
    ) -> tuple[str, list[str], dict[str, Any], None]:
        self._stepper = self._stepper or Stepper(self._brief(instruction))
        seen = Observation(decode(obs["screenshot"], "The screenshot"), read=self._reader, system="windows")
        sources: list[str] = []
        turn = self._stepper.step(seen, lambda action: sources.append(to_source(action, "windows")))
        if turn.ending == "error" and turn.error:
            raise turn.error.as_error()
        response = turn.reply or turn.thought
        logs = {"user_question": instruction, "plan_result": response, **self._logs}
        return response, sources or ["WAIT"], logs, None

    def _brief(self, instruction: str) -> Policy:
        args = self._task[2]
        flags = bool(getattr(args, "enable_planning", False)), bool(getattr(args, "enable_grounding", False))
        wanted = self.knowledge or _CHANNELS[flags]
        entry = None if wanted == "none" else self._entry(instruction)
        guides = [demo.as_guide() for demo in entry.demos] if entry else []
        known = entry.fields() if entry and guides else {}
        self._logs = {
            "video_source": known.get("source", ""),
            "video_match_id": known.get("id", ""),
            "video_count": known.get("video_count", 0),
            "converted_video_count": known.get("converted_video_count", 0),
        }
        cut = {"elements": args.grounding_max_k, "pick": "first"} if hasattr(args, "grounding_max_k") else {}
        briefing = Briefing(instruction, guides, self.model, channel_for(wanted, guides), cut | self.options)
        return make_policy(self.agent, briefing)

    def _entry(self, instruction: str) -> Entry | None:
        task_id, apps, args = self._task
        path = self.video_json or getattr(args, "video_json", None) or setting("GUIDE_WAA_VIDEO_JSON")
        if not path:
            raise GuidelabError("There is no knowledge to give", "Set video_json or GUIDE_WAA_VIDEO_JSON.")
        if not task_id:
            raise GuidelabError("The task is not known", "Call set_task_context first.")
        find = entry_or_similar if self.fill_by_similarity else KnowledgeFile.entry
        return find(KnowledgeFile.read(Path(path).expanduser()), task_id, apps, instruction)
