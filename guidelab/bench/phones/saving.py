"""An episode as an offline case."""

import json
from pathlib import Path
from typing import Any

from ...agents.episode import Episode, Turn
from ...core.actions import Action
from ...core.errors import GuidelabError
from ...core.geometry import Box, Size
from ...core.phone import SPAN, Move
from ...core.pictures import encode, read_picture, size_of
from ...core.store import write_atomically
from ...envs.cases import END, FILE, OfflineCase

_SLACK = 0.02  # of the longer side, around a tap whose control is not known


def save_case(episode: Episode | Path | str, out: Path | str) -> OfflineCase:
    """Write each action that did something as a state. A tap is accepted anywhere on its control."""
    episode, out = episode if isinstance(episode, Episode) else Episode.load(episode), Path(out).expanduser()
    if out.exists() and any(out.iterdir()):
        raise GuidelabError(f"{out} is not empty", "Name a new folder.")
    sent = [
        (turn, action)
        for turn in episode.turns
        for action in turn.sent
        if action.action not in ("wait", "move") and turn.changed is not False
    ]
    if not sent or episode.folder is None:
        raise GuidelabError("The episode has no step that did anything")
    ref: dict[str, Any] = {"case_overview": {"instruction": episode.instruction}}
    for number, (turn, action) in enumerate(sent):
        screenshot = read_picture(episode.folder / turn.screenshot)
        following = str(number + 1) if number + 1 < len(sent) else END
        ref[str(number)] = _wanted(turn, action, size_of(screenshot)) | {"next": following}
        write_atomically(out / f"{number}.png", encode(screenshot))
    write_atomically(out / FILE, json.dumps(ref, ensure_ascii=False, indent=1))
    return OfflineCase.load(out)


def _wanted(turn: Turn, action: Action, size: Size) -> dict[str, Any]:
    name, given = Move.of(action, size)
    params = {"app": given["app_name"]} if name == "OPEN" else given
    if name == "SCROLL":
        x, y = zip(given["start_point"], given["end_point"], strict=True)
        params = {"x": x, "y": y, "is_precise": False}
    elif "point" in given and action.point:
        around = Box.at(action.point).grown(round(_SLACK * max(size)))
        holding = [mark.box for mark in turn.marks if mark.box.holds(action.point) and mark.role != "text"]
        box = min(holding, key=lambda each: each.area, default=around)
        least, most = (
            [SPAN * at // side for at, side in zip(c, size, strict=True)] for c in (box[:2], box[2:])
        )
        params = {"x": [least[0] - 1, most[0] + 2], "y": [least[1] - 1, most[1] + 2]}
    return {"action": name, "params": params}
