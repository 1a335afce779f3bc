"""Result folders in OSWorld's layout: reading them, whoever wrote them, and writing trajectories."""

import json
import os
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from ...core.store import share, write_atomically
from .trial import SCORE, TRAJECTORY, TRIAL, Case, Trial, cause_of

_POINT = re.compile(r"pyautogui\.\w*(?:lick|moveTo)\((?:x=)?(\d{1,5})(?:\.\d*)?, *(?:y=)?(\d{1,5})")
_THOUGHTS = ("thought", "response", "plan", "plan_result")  # ours, OSWorld's, AgentS3's, WindowsAgentArena's


class TrajectoryRow(NamedTuple):
    """One action of a trajectory. `before` and `after` name its screenshots."""

    step: int
    action: str
    description: str
    thought: str
    problem: str
    x: int | None
    y: int | None
    seconds: float | None
    own_seconds: float | None
    dollars: float | None
    before: str
    after: str


def runs_in(root: Path) -> dict[Path, list[Case]]:
    """The runs in or around a folder. A task that crashed before it wrote anything is among their cases."""
    runs = []
    for folder, below, files in os.walk(root):
        is_task = not {SCORE, TRAJECTORY, TRIAL}.isdisjoint(files)
        below[:] = [] if is_task else sorted(filter(_is_content, below))
        if is_task and (run := Path(folder).parents[1]) not in runs:
            runs.append(run)
    return {run: [case for case in cases_in(run) if case.folder(run).is_relative_to(root)] for run in runs}


def cases_in(run: Path) -> list[Case]:
    """A case for each folder DOMAIN/TASK of a run."""
    return [
        Case(domain=folder.parent.name, task=folder.name)
        for folder in sorted(run.glob("*/*/"))
        if _is_content(folder.parent.name) and _is_content(folder.name)
    ]


def _is_content(name: str) -> bool:
    return not name.startswith((".", "__")) and name != "faults"


def read_trial(folder: Path) -> Trial:
    """What came of a task, by our own record or else by OSWorld's files."""
    if folder.is_dir() and not (folder / TRIAL).exists():
        return _foreign_trial(folder)
    trial = Trial.load(folder)
    if trial.status == "running":
        return trial.replace(status="missing", cause="not run", reason="It was started and has not ended.")
    return trial


def _foreign_trial(folder: Path) -> Trial:
    rows = _rows(folder)
    steps = [row for row in rows if _number(row) > 0]
    told = next((str(row["instruction"]) for row in rows if "instruction" in row), "")
    count = len(set(map(_number, steps))) if rows else None
    trial = Trial(instruction=_text(folder / "instruction.txt") or told, steps=count)
    score = parse_score(written := _text(folder / SCORE))
    if rows and "Error" in rows[-1] and not score:
        return trial.replace(status="error", cause="error", reason=str(rows[-1]["Error"]))
    if score is None:
        reason = f"{SCORE} holds no score from 0 to 1: {written[:40]!r}" if written else "It has no score."
        return trial.replace(status="error", cause="error", reason=reason)
    last = str(steps[-1].get("action")) if steps else None
    outcome = {None: "failed", "DONE": "done", "FAIL": "gave_up"}.get(last, "step_limit")
    return trial.replace(score=score, cause=cause_of(score, outcome))


def parse_score(text: str) -> float | None:
    """Evaluators return numbers and truth values, and some overshoot 1 by a rounding error."""
    try:
        score = float({"true": "1", "false": "0"}.get(text.lower(), text))
    except ValueError:
        return None
    return min(score, 1.0) if 0 <= score <= 1.001 else None


def read_steps(folder: Path) -> Iterator[TrajectoryRow]:
    before = next((path.name for path in folder.glob("step_0.*")), "")
    for row in _rows(folder):
        after = str(row.get("screenshot_file") or row.get("screenshot") or "")
        if _number(row) > 0:
            action = str(row.get("action") or "")
            point = _POINT.search(action)
            yield TrajectoryRow(
                step=row["step_num"],
                action=action,
                description=str(row.get("description") or action),
                thought=str(next(filter(None, map(row.get, _THOUGHTS)), "")),
                problem=str(row.get("problem") or ""),
                x=int(point[1]) if point else None,
                y=int(point[2]) if point else None,
                seconds=row.get("seconds"),
                own_seconds=row.get("own_seconds"),
                dollars=row.get("dollars"),
                before=before,
                after=after,
            )
        before = after


def write_trajectory(folder: Path, rows: list[dict[str, Any]], screens: list[Path | None]) -> None:
    """`screens` holds the first screen and the one after each step; each row has `step_num` and `seconds`."""

    def screenshot(step: int, stem: str) -> str:
        if (source := screens[step]) is None:
            return ""
        share(source, folder / f"{stem}{source.suffix}")
        return f"{stem}{source.suffix}"

    now, lines = datetime.now() - timedelta(seconds=sum(row["seconds"] for row in rows)), []
    screenshot(0, "step_0")
    for row in rows:
        now += timedelta(seconds=row["seconds"])
        stamp = f"{now:%Y%m%d@%H%M%S}"
        name = screenshot(row["step_num"], f"step_{row['step_num']}_{stamp}")
        ending = {row["action"].lower(): True} if row.get("action") in ("DONE", "FAIL") else {}
        standard = {"action_timestamp": stamp, "reward": 0, "done": bool(ending), "info": ending}
        lines.append(json.dumps({**row, **standard, "screenshot_file": name}) + "\n")
    write_atomically(folder / TRAJECTORY, "".join(lines))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip() if path.is_file() else ""


def _rows(folder: Path) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = []
    for line in _text(folder / TRAJECTORY).split("\n"):
        try:
            row = json.loads(line)
        except ValueError:  # a runner that is killed leaves half a line
            continue
        if isinstance(row, dict):
            # Runners append, so a task that was started again follows its first attempt.
            if rows and ("Error" in rows[-1] or 0 <= _number(row) < _number(rows[-1])):
                rows.clear()
            rows.append(row)
    return rows


def _number(row: dict[str, Any]) -> int:
    return row["step_num"] if isinstance(row.get("step_num"), int) else -1
