"""Do a task in an application."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from datetime import datetime
from inspect import signature
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import FileLock, Timeout

from .. import envs
from ..agents import policy_named
from ..agents.episode import FILE, Episode
from ..agents.local.debug import write_debug
from ..agents.loop import play
from ..agents.masking import Secrets
from ..agents.model_policy import agent_for
from ..agents.plugins import class_named
from ..agents.policy import Briefing, Policy
from ..agents.safety import Confirm, Safety
from ..agents.stepper import Stepper, Watch
from ..core.choices import check_choice
from ..core.environment import Environment, Stop
from ..core.errors import GuidelabError, Stopped
from ..core.secrets import names_secret
from ..core.store import check_folder, home, key_of
from ..envs import ENVIRONMENTS
from ..envs.driven import DrivenScreen
from ..envs.launching import app_named_in, app_opened_by
from ..envs.virtual import VirtualDesktop
from ..knowledge.guide import Guide
from ..knowledge.library import best_guide
from .finishing import Finisher

GuideLike = Guide | Path | str
CHANNELS = ("none", "planning", "grounding", "both")
_WRITTEN = ("report.html", "final.*", "step_*", "video_*", "home", "originals", "debug_screenshots")
_LONGEST_INSTRUCTION = 10_000  # characters
# The screens that runs would share, each with the variable that says which one is meant.
_SHARED = {"desktop": "DISPLAY", "android": "ANDROID_SERIAL"}


def run(
    instruction: str = "",
    guide: GuideLike | Sequence[GuideLike] | None = None,
    *,
    do: str = "",
    values: Mapping[str, object] | None = None,
    agent: str | type[Policy] = "",
    model: str = "",
    knowledge: str = "",
    on: str | Environment = "virtual",
    app: str = "",
    out: Path | str | None = None,
    save: bool | None = None,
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

    `guide` is a guide, its folder, or several to choose from; with none, the library is searched. `do`
    names one of its procedures and `values` fills it in, in place of an instruction.
    `agent` is a policy's name or class. `on` is an environment's name, or an open one, which is left so.
    A document in `app` is replaced by its edited copy if the run ends `done` and the instruction allows it;
    `save` decides that in the instruction's place. `confirm(question)` is asked before an action that
    deletes, overwrites, pays or sends. `options` are the policy's own settings. `debug` leaves four more
    files a step in the episode's folder.
    """
    named = {name: str(value) for name, value in (values or {}).items()}
    task = instruction or " ".join([do, *(f"{name}={value!r}" for name, value in named.items())]).strip()
    _check_instruction(task)
    agent, stop = agent or default_agent(model, on, bool(do or named)), stop or Stop()
    check_names(agent, knowledge, on, max_steps)
    guides = [] if knowledge == "none" else _guides(instruction or do, guide, app)
    briefing = Briefing(instruction, guides, model, knowledge, dict(options or {}), stop, do, named)
    policy = make_policy(agent, briefing)
    episode = Episode(
        instruction=task,
        agent=agent if isinstance(agent, str) else agent.__name__,
        model=getattr(policy, "model_name", model),
        environment=_name_of(on),
        app=app or _app_for(instruction, guides, on),
        safety=safety or Safety(),
        max_steps=max_steps,
        folder=_new_folder(out),
    )
    secrets = [value for name, value in named.items() if names_secret(name.replace("_", " "))]

    def after_step(so_far: Episode) -> None:
        if debug:
            write_debug(so_far, getattr(policy, "image_size", None))
        if on_step:
            on_step(so_far)

    with ExitStack() as stack:
        try:
            screen = _open(on, episode, stop, stack) if isinstance(on, str) else on
        except Stopped as stopped:
            episode = Secrets(secrets).masked(episode.replace(outcome="stopped", reason=str(stopped)))
            episode.claim_folder()
            episode.save()
            return episode
        if screen.disposable:
            episode = episode.replace(safety=episode.safety.replace(mode="log"))
        if isinstance(screen, DrivenScreen):
            screen.documents.begin()
        stepper = Stepper(policy, episode.safety, confirm=confirm, stop=stop, watch=watch, secrets=secrets)
        finish = Finisher(screen, isinstance(on, str), policy, briefing, save)
        return play(episode, stepper, screen, after_step, finish)


def check_names(agent: str | type[Policy], knowledge: str, on: str | Environment, max_steps: int) -> None:
    """Refuse wrong settings before anything is loaded or started."""
    if isinstance(agent, str):
        policy_named(agent)
    if isinstance(on, str):
        _environment_named(on)
    if knowledge:
        check_choice("knowledge channel", knowledge, CHANNELS)
    if max_steps < 1:
        raise GuidelabError("The step limit must be at least 1")


def make_policy(agent: str | type[Policy], briefing: Briefing) -> Policy:
    kind: Any = policy_named(agent) if isinstance(agent, str) else agent
    policy = kind(briefing) if hasattr(kind, "decide") else None
    if policy is None or not hasattr(policy, "knowledge"):
        raise GuidelabError(f"{agent} is no policy", "It needs the method `decide` and the dict `knowledge`.")
    return policy


def default_agent(model: str, on: str | Environment = "virtual", has_procedure: bool = False) -> str:
    if has_procedure:
        return "follow-first" if model else "follow"
    if _name_of(on) in ("android", "replay"):
        return "lite"
    if not model:
        return "follow"
    return agent_for(model)


def _check_instruction(instruction: str) -> None:
    if not instruction.strip():
        raise GuidelabError("The instruction is empty", "Say what to do, or name a procedure with --do.")
    if len(instruction) > _LONGEST_INSTRUCTION:
        raise GuidelabError(f"The instruction is longer than {_LONGEST_INSTRUCTION:,} characters")
    if any("\ud800" <= letter <= "\udfff" for letter in instruction):
        raise GuidelabError("The instruction holds bytes that are not text", "Set your terminal to UTF-8.")


def _open(name: str, episode: Episode, stop: Stop, stack: ExitStack) -> Environment:
    """Open an environment for this run alone. `stack` closes it."""
    assert episode.folder
    if name in _SHARED:
        lock = FileLock(home() / "screens" / f"{key_of(name, os.environ.get(_SHARED[name]))}.lock", timeout=0)
        try:
            stack.enter_context(lock)
        except Timeout:
            raise GuidelabError(f"Another run is using the {name} screen", "Wait or stop it.", "os") from None
    kind = _environment_named(name)
    stoppable = {"stop": stop} if "stop" in signature(kind).parameters else {}
    screen = kind(app=episode.app, **stoppable)
    stack.callback(screen.close)
    if isinstance(screen, VirtualDesktop):
        screen.keep_files(episode.folder / "home")
    return screen


def _environment_named(name: str) -> Any:
    return class_named(name, "environment", ENVIRONMENTS, envs.__name__)


def _name_of(environment: str | Environment) -> str:
    if isinstance(environment, str):
        return environment
    kind = type(environment).__name__
    return next((name for name, place in ENVIRONMENTS.items() if place.endswith(f":{kind}")), kind)


def _guides(instruction: str, given: GuideLike | Sequence[GuideLike] | None, app: str) -> list[Guide]:
    if given is None:
        found = best_guide(instruction, app)
        return [found] if found else []
    several = [given] if isinstance(given, Guide | Path | str) else given
    return [guide if isinstance(guide, Guide) else Guide.load(guide) for guide in several]


def _app_for(instruction: str, guides: Sequence[Guide], on: str | Environment) -> str:
    if on != "virtual":  # the user's desktop is taken as it is, unless the task starts by opening something
        return app_opened_by(instruction) if on == "desktop" else ""
    # A title only chooses among the known applications; none of its text is ever run.
    if app := app_named_in(instruction, *(guide.title for guide in guides)):
        return app
    raise GuidelabError("The task names no known application", "Name one, as in --app mousepad.")


def _new_folder(out: Path | str | None) -> Path:
    if out is None:
        return home() / "episodes" / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:6]}"
    folder = Path(out).expanduser().absolute()
    if (folder / FILE).exists():
        raise GuidelabError(f"{out} already holds an episode", "Name another folder.")
    check_folder(folder, FILE, *_WRITTEN)
    return folder
