"""What came of offline cases under both rules, as GUI-Pilot's `result.json` and sheet give it."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from ...agents.episode import Episode
from ...core.records import Record
from ...envs.cases import Rule
from ...envs.replay import Mark, Replay
from ...models.messages import Usage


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

    def row(self) -> dict[str, Any]:
        return {
            "case": self.name,
            "instruction": self.instruction,
            "passed": self.passed(),
            "passed, original rule": self.passed("original"),
            "steps": len(self.marks),
            "steps passed": self.steps_passed(),
            "model calls": self.usage.calls,
            "tokens": self.usage.input_tokens + self.usage.output_tokens,
            "problem": self.problem,
        }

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
        return Usage.total(result.usage for result in self.results)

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

        return pd.DataFrame([result.row() for result in self.results])

    def montage(self, name: str) -> Path:
        return self.folder / "visualization" / name / "summary.png"
