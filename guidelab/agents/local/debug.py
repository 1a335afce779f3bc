"""Steps as the OpenVINO GUI Agent reports them, and the four files that debug mode leaves of each."""

import json

from ...core.keys import key_names
from ...core.pictures import encode, read_picture
from ...core.store import write_atomically
from ...models.messages import Usage
from ..episode import Episode, Turn
from .policy import as_shown


def write_debug(episode: Episode, image_size: int | None = None) -> None:
    """Write the newest step's four files. `image_size` is that of the picture that the model saw."""
    assert episode.folder
    turn = episode.turns[-1]
    picture = read_picture(episode.folder / turn.screenshot)
    actions = actions_of(turn)
    plan = {"thought": turn.thought, "actions": actions, "task_complete": is_finish(turn)}
    outcomes = [{"action": a, "result": r} for a, r in zip(actions, results_of(turn), strict=True)]
    files: dict[str, str | bytes] = {
        "raw.png": encode(picture),
        "som.png": encode(as_shown(picture, turn.marks, image_size or max(picture.shape))[0]),
        "plan.json": json.dumps(plan, indent=1, ensure_ascii=False),
        "actions.json": json.dumps(outcomes, indent=1, ensure_ascii=False),
    }
    for name, content in files.items():
        write_atomically(episode.folder / "debug_screenshots" / f"step_{turn.number}_{name}", content)


def speed_of(usage: Usage) -> float:
    return usage.output_tokens / usage.seconds if usage.seconds else 0.0


def is_finish(turn: Turn) -> bool:
    return any(action.action == "done" for action in turn.sent)


def actions_of(turn: Turn) -> list[dict[str, object]]:
    """A turn's actions in the OpenVINO GUI Agent's form, which does not list `done`."""
    rows = []
    for action in turn.actions:
        fields = action.model_dump(mode="json", exclude_defaults=True, exclude={"action"})
        kind: str = action.action
        if action.action == "key":
            keys = key_names(fields.pop("keys"))
            kind, fields = ("hotkey", {"keys": keys}) if keys[1:] else ("press_key", {"key": keys[0]})
        elif action.amount and action.direction == "down":
            fields["amount"] = -action.amount
        rows += [] if kind == "done" else [{"type": kind, **fields, "description": str(action)}]
    return rows


def results_of(turn: Turn) -> list[dict[str, object]]:
    """For each row of `actions_of`, whether the action was sent, or else the error."""
    failure = {"error": str(turn.error or "It was not sent")}
    return [
        {"description": str(action), "success": index < turn.performed}
        | (failure if index >= turn.performed else {})
        for index, action in enumerate(turn.actions)
        if action.action != "done"
    ]
