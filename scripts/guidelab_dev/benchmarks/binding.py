"""How well instructions that were written from a video alone are bound to that video's procedures."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from guidelab.core.errors import GuidelabError
from guidelab.core.input_log import InputLog, log_path
from guidelab.core.progress import progress
from guidelab.core.records import Record, first_problem
from guidelab.core.text import has_phrase, plain, similarity
from guidelab.knowledge.guide import Guide
from guidelab.knowledge.procedures import Binding, Call, Slot, bind, compile_guide
from guidelab.knowledge.procedures.binding import SAVE
from guidelab.knowledge.procedures.records import ON, Press

DATA = Path(__file__).parents[1] / "data" / "binding"
Verdict = Literal["right", "refused", "wrong"]  # a refusal is right where the case asks for one


class Expected(Record):
    """A label in brackets describes a control that has none. A list of values means a call for each."""

    invoke: tuple[str, ...] = ()
    fields: dict[str, str | tuple[str, ...]] = {}  # noqa: RUF012
    flags: dict[str, bool] = {}  # noqa: RUF012
    untouched: tuple[str, ...] = ()


class ExpectedCall(Record):
    """A call by the names that `guidelab show` lists. Slots that are left out may only hold their default."""

    name: str
    values: dict[str, str]


class Case(Record):
    id: str
    video: str  # its name without the ending, or the suite task whose tutorial it is
    in_suite: bool = False
    kind: str
    instruction: str | None = None
    osworld_id: str = ""  # in place of the instruction
    refuse: bool = False
    expect: Expected = Expected()
    calls: tuple[ExpectedCall, ...] = ()  # in place of `expect`
    shown_only: bool = False  # it needs a control that the video shows and does not use


class Judged(Record):
    case: Case
    verdict: Verdict
    bound: str
    why: str = ""


def read_cases(file: Path, osworld: Path | None = None) -> list[Case]:
    """OSWorld's instructions are not ours to ship, so those cases need a file of GUIDE's that has them."""
    tasks = json.loads(osworld.read_bytes()) if osworld else []
    texts = {task["id"]: task["instruction"] for task in tasks}
    cases = []
    for number, line in enumerate(file.read_text("utf-8-sig", errors="replace").split("\n"), 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise GuidelabError(f"Cannot read line {number} of {file}: {first_problem(error)}") from None
    return [case.replace(instruction=case.instruction or texts.get(case.osworld_id)) for case in cases]


def judge_all(cases: Sequence[Case], folders: Sequence[Path]) -> list[Judged]:
    """The cases whose words and video are at hand, each against its own video's procedures."""
    judged = []
    for name, in_suite in progress(sorted({(case.video, case.in_suite) for case in cases}), "Binding"):
        if guide := _guide(name, in_suite, folders):
            procedures = compile_guide(guide)
            own = [case for case in cases if case.video == name and case.instruction]
            judged += [judge(case, bind(case.instruction or "", procedures)) for case in own]
    if not judged:
        raise GuidelabError("None of the cases' videos was found", "Name the folders that hold them.")
    return judged


def _guide(name: str, in_suite: bool, folders: Sequence[Path]) -> Guide | None:
    """A guide or video of that name. A video gets the title of its input log, as its page would give one."""
    from guidelab.api.learn import learn_one
    from guidelab.bench.suite.tasks import load_tasks
    from guidelab.bench.suite.tutorials import learned

    found = sorted(path for folder in folders for path in folder.rglob(f"{name}*") if path.stem == name)
    for path in found:
        if (path / "guide.json").is_file():
            return Guide.load(path)
        if path.suffix in (".mp4", ".webm", ".gif"):
            guide = learn_one(path)
            title = InputLog.read(log_path(path)).title if log_path(path).is_file() else ""
            return guide.replace(title=title or guide.title)
    return learned(load_tasks([name])[0]) if in_suite else None


def judge(case: Case, binding: Binding) -> Judged:
    if binding.refusal:
        return Judged(case=case, verdict="right" if case.refuse else "refused", bound=str(binding))
    faults = _differences(case.calls, binding.calls) if case.calls else _faults(case.expect, binding.calls)
    why = "it should be refused" if case.refuse else next(faults, "")
    return Judged(case=case, verdict="wrong" if why else "right", bound=str(binding), why=why)


def _differences(expected: Sequence[ExpectedCall], calls: Sequence[Call]) -> Iterator[str]:
    calls = [call for call in calls if call.procedure != SAVE]
    if [call.procedure.name for call in calls] != [each.name for each in expected]:
        yield "other procedures are called"
    for call, each in zip(calls, expected, strict=False):
        defaults = {name: call.procedure.slot(name).default or "" for name in call.values}
        for name, value in (defaults | each.values).items():
            if call.values.get(name, "").casefold() != value.casefold():
                yield f"{name} is not {value or 'left alone'}"


def _faults(expected: Expected, calls: Sequence[Call]) -> Iterator[str]:
    given = [(call.procedure.slot(name), value) for call in calls for name, value in call.values.items()]
    ops = [stage.op for call in calls for stage in call.stages if not stage.slot]
    used = [op.keys if isinstance(op, Press) else op.locator.label for op in ops]
    used += [value for slot, value in given if slot.kind in ("choice", "item")]
    named = [*used, *(slot.label for slot, _ in given)]
    unused = [label for label in expected.invoke if not any(_same(label, each) for each in named)]
    # An icon has no label to compare, so each may stand for one.
    yield from (f"{label} is not used" for label in unused[used.count("") :])
    yield from _misplaced(expected, given)
    for label, state in expected.flags.items():
        states = [v == ON for s, v in given if s.kind == "flag" and (_same(label, s.label) or not s.label)]
        if (states or [any(_same(label, each) for each in used)]) != [state]:
            yield f"{label} is not {'on' if state else 'off'}"
    wanted = [value for values in expected.fields.values() for value in _listed(values)]
    for label in expected.untouched:
        replays = any(value == s.example and value not in wanted and s.kind == "text" for s, value in given)
        touched = [*used, *(slot.label for slot, _ in given)]
        if replays if label.startswith("(") else any(similarity(label, each) > 0.9 for each in touched):
            yield f"{label} is touched"


def _misplaced(expected: Expected, given: Sequence[tuple[Slot, str]]) -> Iterator[str]:
    """A value must be in a slot with its label. Where labels cannot tell, the values must be in order."""
    unlabelled = []
    for label, values in expected.fields.items():
        for value in _listed(values):
            holders = [n for n, (slot, held) in enumerate(given) if _holds(slot, held, value)]
            others = [other for other in expected.fields if other != label]
            if any(_same(label, given[n][0].label) for n in holders):
                continue
            if not holders or any(similarity(other, given[holders[0]][0].label) > 0.9 for other in others):
                yield f"{label} is not {value}"
            elif isinstance(values, str):
                unlabelled.append(holders[0])
    if unlabelled != sorted(unlabelled):
        yield "the values are swapped"


def _listed(values: str | Sequence[str]) -> Sequence[str]:
    return [values] if isinstance(values, str) else values


def _holds(slot: Slot, held: str, value: str) -> bool:
    if slot.kind == "choice":
        return similarity(held, value) > 0.9 or plain(held.partition("(")[0]) == plain(
            value.partition("(")[0]
        )
    return held == value


def _same(label: str, read: str) -> bool:
    return bool(read) and (
        similarity(label, read) >= 0.8 or (has_phrase(read, label) and not any(map(str.isdigit, label)))
    )


def tally(judged: Sequence[Judged]) -> list[dict[str, str | int]]:
    """Counts for the cases that can be done, for those to refuse, for each kind, and for all."""
    groups = {
        "doable": [each for each in judged if not each.case.refuse],
        "to refuse": [each for each in judged if each.case.refuse],
        **{
            kind: [e for e in judged if e.case.kind == kind] for kind in sorted({e.case.kind for e in judged})
        },
        "all": list(judged),
    }
    counts = {name: Counter(each.verdict for each in group) for name, group in groups.items()}
    return [
        {"group": name, "cases": count.total(), **{v: count[v] for v in ("right", "refused", "wrong")}}
        for name, count in counts.items()
    ]
