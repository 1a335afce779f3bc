"""Do a task in an application."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from .. import envs
from ..agents import policy_named
from ..agents.episode import Episode
from ..agents.loop import Watch, play
from ..agents.plugins import class_named
from ..agents.policy import Briefing, Policy
from ..agents.safety import Confirm, Safety
from ..core.environment import Environment, Stop
from ..core.errors import GuidelabError
from ..core.store import home
from ..envs import ENVIRONMENTS
from ..knowledge.guide import Guide

GuideLike = Guide | Path | str
CHANNELS = ("none", "planning", "grounding", "both")


def run(
    instruction: str,
    guide: GuideLike | Sequence[GuideLike] | None = None,
    *,
    agent: str = "",
    model: str = "",
    knowledge: str = "",
    on: str | Environment = "virtual",
    app: str = "",
    out: Path | str | None = None,
    max_steps: int = 60,
    safety: Safety | None = None,
    confirm: Confirm | None = None,
    stop: Stop | None = None,
    on_step: Callable[[Episode], object] | None = None,
    watch: Watch | None = None,
    debug: bool = False,
    options: Mapping[str, Any] | None = None,
) -> Episode:
    """Run one episode and return it, whatever its outcome. Only what keeps it from starting is raised.

    `guide` is a guide, its folder, or several to choose from; with none, the library is searched. `on` is an
    environment's name, or one that is open already and is left so. `confirm(question)` is asked before an
    action that deletes, pays or sends. `options` are the policy's own settings. `debug` leaves four
    more files a step in the episode's folder.
    """
    if not instruction.strip():
        raise GuidelabError("The instruction is empty", "Say what should be done.")
    agent, stop = agent or default_agent(model, on), stop or Stop()
    check_names(agent, knowledge, on, max_steps)
    guides = [] if knowledge == "none" else _guides(instruction, guide, app)
    policy = make_policy(agent, Briefing(instruction, guides, model, knowledge, dict(options or {}), stop))
    folder = _new_folder(out)
    with ExitStack() as stack:
        if isinstance(on, str):
            make_environment = _environment_named(on)
            app = app or (_app_for(instruction, guides) if on == "virtual" else "")
            environment = stack.enter_context(closing(make_environment(app=app)))
            if keep_files := getattr(environment, "keep_files", None):
                stack.callback(keep_files, folder / "home")
        else:
            environment = on
        episode = Episode(
            instruction=instruction,
            agent=agent,
            model=getattr(policy, "model_name", model),
            environment=on if isinstance(on, str) else _name_of(on),
            app=app,
            safety=safety or Safety(),
            max_steps=max_steps,
            folder=folder,
        )
        on_step = _debugging(policy, on_step) if debug else on_step
        return play(episode, policy, environment, stop=stop, confirm=confirm, on_step=on_step, watch=watch)


def check_names(agent: str, knowledge: str, on: str | Environment, max_steps: int) -> None:
    """Refuse wrong settings before anything is loaded or started."""
    policy_named(agent)
    if isinstance(on, str):
        _environment_named(on)
    if knowledge and knowledge not in CHANNELS:
        raise GuidelabError(
            f"There is no knowledge channel {knowledge!r}", f"Choose from {', '.join(CHANNELS)}."
        )
    if max_steps < 1:
        raise GuidelabError("The step limit must be at least 1")


def make_policy(agent: str, briefing: Briefing) -> Policy:
    return policy_named(agent)(briefing)


def default_agent(model: str, on: str | Environment = "virtual") -> str:
    if (on if isinstance(on, str) else _name_of(on)) in ("android", "replay"):
        return "lite"
    if not model:
        return "follow"
    from ..agents.model_policy import agent_for

    return agent_for(model)


def _debugging(policy: object, then: Callable[[Episode], object] | None) -> Callable[[Episode], object]:
    from ..agents.local.debug import write_debug

    def on_step(episode: Episode) -> object:
        write_debug(episode, getattr(policy, "image_size", None))
        return then and then(episode)

    return on_step


def _environment_named(name: str) -> Any:
    return class_named(name, "environment", ENVIRONMENTS, envs.__name__)


def _name_of(environment: Environment) -> str:
    kind = type(environment).__name__
    return next((name for name, place in ENVIRONMENTS.items() if place.endswith(f":{kind}")), kind)


def _guides(instruction: str, given: GuideLike | Sequence[GuideLike] | None, app: str) -> list[Guide]:
    if given is None:
        from ..knowledge.library import best_guide

        found = best_guide(instruction, app)
        return [found] if found else []
    several = [given] if isinstance(given, Guide | Path | str) else given
    return [guide if isinstance(guide, Guide) else Guide.load(guide) for guide in several]


def _app_for(instruction: str, guides: Sequence[Guide]) -> str:
    from ..envs.launching import app_named_in

    # A title only chooses among the known applications; none of its text is ever run.
    if app := app_named_in(instruction, *(guide.title for guide in guides)):
        return app
    raise GuidelabError(
        "The task names no known application", "Say which one to start, as in --app mousepad."
    )


def _new_folder(out: Path | str | None) -> Path:
    if out is None:
        return home() / "episodes" / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:6]}"
    if (Path(out) / "episode.json").exists():
        raise GuidelabError(f"{out} already holds an episode", "Name another folder.")
    return Path(out).absolute()
