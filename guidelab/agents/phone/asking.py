"""Lite's one model call, and which model takes it."""

from hashlib import md5

from ...core.environment import Stop
from ...core.phone import Move
from ...core.pictures import size_of
from ...models.catalog import catalog, name_for
from ...models.chat import Model
from ...models.messages import Image, system, user
from ...models.prompts import prompt
from ...models.settings import setting
from ..episode import Decision
from ..injection import knowledge_section
from ..model_policy import ModelOptions, ModelPolicy, Question
from ..policy import Briefing
from .dialect import Pilot
from .task import PhoneTask

_RECALLED = 6  # steps


def endpoint() -> tuple[str, str, str]:
    """The address, model and key that GUI-Pilot's variables give."""
    production = setting("EVAL_MODE") == "production"
    prefix, key = ("EVAL", "EVAL_API_KEY") if production else ("DEBUG", "VLM_API_KEY")
    return (
        setting(f"{prefix}_API_URL") or catalog().providers["doubao"].url,
        setting(f"{prefix}_MODEL_ID") or catalog().models["seed1.6-vision"].id,
        setting(key),
    )


def config_signature() -> str:
    return md5("|".join(endpoint()[:2]).encode(), usedforsecurity=False).hexdigest()


def phone_model(name: str, stop: Stop) -> Model | None:
    """The one named, else that of GUIDELAB_PHONE_MODEL, else that of GUI-Pilot's variables, else none."""
    url, listed, key = endpoint()
    if name := name or name_for("phone"):
        model = Model(name, cache=False, stop=stop)
    elif key:
        model = Model(f"doubao:{listed}", url=url, key=key, cache=False, stop=stop)
    else:
        return None
    if not model.provider.is_local:
        model.load()
    return model


def without_thinking(model: Model) -> dict[str, object]:
    """Options of `Model.chat`. Doubao thinks at length unless it is told not to."""
    return {"extra": {"thinking": {"type": "disabled"}}} if model.listing.id.startswith("doubao") else {}


class Asker(ModelPolicy):
    def __init__(self, briefing: Briefing, options: ModelOptions, model: Model, task: PhoneTask) -> None:
        self.model, self.task, self.dialect = model, task, Pilot(phone=True)
        self.knowledge = options.channels(briefing)
        super().__init__(briefing, options)

    def connect(self, role: str, name: str) -> Model:
        return self.model

    def answer(self, question: Question) -> Decision:
        picture = question.observation.picture
        earlier = [
            (turn.number, "; ".join(str(Move.of(a, size_of(picture))) for a in turn.actions), turn.result)
            for turn in question.history[-_RECALLED:]
        ]
        words = prompt(__package__, "step", task=self.task, earlier=earlier)
        rules = prompt(__package__, "system", section=knowledge_section(**self.knowledge))
        said, reply = self.model.parsed(
            [system(rules), user(words, Image.of(picture, "jpeg", quality=92), *question.advice)],
            lambda reply: self.dialect.read(reply, self.dialect.space(picture)),
            **{**self.dialect.sampling, **without_thinking(self.model), **question.sampling},
        )
        return Decision(actions=said.actions, thought=said.thought, reply=reply.text)
