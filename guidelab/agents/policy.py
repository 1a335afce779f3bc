"""The `Briefing` that an agent is made from, and the `Policy` interface that it must have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from ..core.environment import Observation, Stop
from ..knowledge.guide import Guide
from .episode import Decision, Turn


@dataclass(frozen=True)
class Briefing:
    instruction: str
    guides: Sequence[Guide] = ()
    model: str = ""
    knowledge: str = ""  # none, planning, grounding or both; empty leaves it to the policy
    options: dict[str, Any] = field(default_factory=dict)  # the policy's own settings
    stop: Stop = field(default_factory=Stop)  # lets a slow policy leave off early
    procedure: str = ""  # the name of the guide's procedure to run; the instruction may then be empty
    values: dict[str, str] = field(default_factory=dict)  # for that procedure, by their names


class Policy(Protocol):
    """Made from a `Briefing`, for one episode. A new one is a class and a line in `agents.POLICIES`.

    A policy that understands its whole instruction may set `saves`: False if that forbids saving, else True.
    """

    @property
    def knowledge(self) -> dict[str, str]:
        """Exactly the knowledge that it works with, by channel. It is saved with the episode."""

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        """The next actions; `done` or `fail` ends the episode. `history[-1].result` says how the last went.

        Return a reply that cannot be read as `Decision.error`, and be asked again. To raise ends the episode.
        """
