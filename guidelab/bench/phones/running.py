"""Running an agent on offline cases, and what came of it under both rules."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, ClassVar, Literal
from uuid import uuid4

from ...agents.episode import Episode, Usage
from ...api.run import GuideLike, run
from ...core.errors import GuidelabError
from ...core.phone import DATA
from ...core.progress import progress
from ...core.records import Record
from ...core.store import content_key, home, key_of, write_atomically
from ...envs.cases import FILE, Case, Rule
from ...envs.replay import Mark, Replay

SHIPPED = DATA / "cases"
TOKEN_CAP = 1_200_000
_UNFINISHED = "unfinished.txt"  # in the folder of a run that has not ended, with a digest of its settings


class CaseResult(Record):
    name: str
    instruction: str
    marks: tuple[Mark, ...]
    usage: Usage = Usage()
    problem: str = ""  # why the agent ended early

    def steps_passed(self, rule: Rule = "strict") -> int:
        return sum(getattr(mark, rule) for mark in self.marks)

    def passed(self, rule: Rule = "strict") -> bool:
        return self.steps_passed(rule) == len(self.marks)

    @classmethod
    def of(cls, replay: Replay, episode: Episode) -> "CaseResult":
        return cls(
            name=replay.case.name,
            instruction=replay.case.instruction,
            marks=replay.all_marks(),
            usage=episode.usage,
            problem=episode.reason if episode.outcome in ("gave_up", "error", "step_limit") else "",
        )


class CaseRun(Record):
    view: ClassVar[str] = "cases"

    format: Literal[1] = 1
    agent: str
    model: str = ""
    options: dict[str, Any]
    folder: Path
    results: tuple[CaseResult, ...] = ()

    @property
    def usage(self) -> Usage:
        return sum((result.usage for result in self.results), Usage())

    def summary(self, rule: Rule = "strict") -> dict[str, Any]:
        """Under GUI-Pilot's names."""
        passed = [result.name for result in self.results if result.passed(rule)]
        steps = sum(len(result.marks) for result in self.results)
        right = sum(result.steps_passed(rule) for result in self.results)
        return {
            "total_cases": len(self.results),
            "passed_cases": len(passed),
            "case_accuracy": len(passed) / len(self.results),
            "pass_list": passed,
            "fail_list": [result.name for result in self.results if not result.passed(rule)],
            "total_steps": steps,
            "passed_steps": right,
            "step_accuracy": right / steps,
        }

    def table(self) -> Any:
        """A DataFrame with a row a case."""
        import pandas as pd

        return pd.DataFrame(list(map(row_of, self.results)))

    def montage(self, name: str) -> Path:
        return self.folder / "visualization" / name / "summary.png"


def row_of(result: CaseResult) -> dict[str, Any]:
    return {
        "case": result.name,
        "instruction": result.instruction,
        "passed": result.passed(),
        "passed, original rule": result.passed("original"),
        "steps": len(result.marks),
        "steps passed": result.steps_passed(),
        "model calls": result.usage.calls,
        "tokens": result.usage.input_tokens + result.usage.output_tokens,
        "problem": result.problem,
    }


def load_cases(folder: Path | str | None = None, only: Sequence[str] = ()) -> list[Case]:
    """The cases in a folder, or the one that it is; by default those that ship."""
    root = Path(folder or SHIPPED).expanduser().absolute()
    if len(only) == 1 and (root / only[0] / FILE).is_file():  # a sweep asks for each of thousands by name
        return [Case.load(root / only[0])]
    places = [root] if (root / FILE).exists() else sorted(file.parent for file in root.glob(f"*/{FILE}"))
    if not places:
        raise GuidelabError(
            f"There are no cases in {root}", f"A case is a folder with {FILE} and screenshots."
        )
    for pattern in only:
        if not any(fnmatchcase(place.name, pattern) for place in places):
            raise GuidelabError(f"No case is called {pattern!r}", f"Give names such as {places[0].name}.")
    return [Case.load(place) for place in places if any(fnmatchcase(place.name, p) for p in only or "*")]


def play_case(
    case: Case, out: Path, guide: Sequence[GuideLike] = (), stop_at_miss: bool = False, **settings: Any
) -> tuple[CaseResult, Episode]:
    """`settings` are those of `run`. The library is never searched, so results do not depend on it."""
    replay = Replay(case.folder, stop_at_miss)
    settings.setdefault("max_steps", 3 * case.step_cap)  # a wait or an unusable reply is a step too
    episode = run(case.instruction, list(guide), on=replay, out=out, **settings)
    if episode.outcome == "stopped" and not replay.has_ended:
        raise KeyboardInterrupt
    return CaseResult.of(replay, episode), episode


def run_cases(
    folder: Path | str | None = None,
    *,
    only: Sequence[str] = (),
    agent: str = "lite",
    model: str = "",
    guide: Sequence[GuideLike] = (),
    options: Mapping[str, Any] | None = None,
    stop_at_miss: bool = False,
    out: Path | str | None = None,
) -> CaseRun:
    """Run an agent on offline cases, and write `result.json`, `result.xlsx`, episodes and montages.

    The first two appear only at the end. A run that was cut short goes on, if it is given the same `out`.
    """
    from .montage import write_montage
    from .sheet import write_sheet

    cases = load_cases(folder, [only] if isinstance(only, str) else only)
    fresh = home() / "cases" / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:6]}"
    done = CaseRun(
        agent=agent, options=dict(options or {}), folder=Path(out or fresh).expanduser().absolute()
    )
    settings: dict[str, Any] = {"agent": agent, "model": model, "options": done.options}
    refs = [(case.folder, content_key(case.folder / FILE)) for case in cases]
    results, tokens = [], 0
    with _sole_run(done.folder, key_of(refs, guide, stop_at_miss, settings)):
        for case in progress(cases, "Cases"):
            kept = done.folder / "episodes" / case.name
            if (kept / "result.json").exists():
                result = CaseResult.read(kept / "result.json")
            else:
                if tokens > TOKEN_CAP:
                    marks, problem = Replay(case.folder).all_marks(), f"The run passed {TOKEN_CAP:,} tokens"
                    result = CaseResult(
                        name=case.name, instruction=case.instruction, marks=marks, problem=problem
                    )
                else:
                    shutil.rmtree(kept, ignore_errors=True)
                    result = play_case(case, kept, guide, stop_at_miss, **settings)[0]
                write_montage(result, done.montage(case.name))
                result.write(kept / "result.json")
            results.append(result)
            tokens += result.usage.input_tokens + result.usage.output_tokens
        done = done.replace(
            results=results, model=Episode.load(done.folder / "episodes" / cases[0].name).model
        )
        write_sheet(done, done.folder / "result.xlsx")
        done.write(done.folder / "result.json")
    return done


@contextmanager
def _sole_run(folder: Path, settings: str) -> Iterator[None]:
    """Take a folder that is new, or that holds an unfinished run with the same settings."""
    from filelock import FileLock, Timeout

    marker = folder / _UNFINISHED
    try:
        with FileLock(home() / "cases" / ".locks" / key_of(folder), timeout=0):
            used = any((folder / name).exists() for name in ("result.xlsx", "episodes"))
            if used and not (marker.exists() and marker.read_text(encoding="utf-8") == settings):
                whose = "of other settings" if marker.exists() else "of a whole run"
                raise GuidelabError(f"{folder} already holds results {whose}", "Name another folder.")
            write_atomically(marker, settings)
            yield
            marker.unlink()
    except Timeout:
        raise GuidelabError(f"Another run is writing to {folder}", "Name another folder.") from None
