"""The time that a sweep adds to each point, and that a large report takes. The results are made up."""

import random
from pathlib import Path
from time import perf_counter

import cv2
import nbformat

from guidelab.api.demo_video import demo_video
from guidelab.bench.results.folders import write_trajectory
from guidelab.bench.results.trial import Trial
from guidelab.bench.sweeps.driver import run_plan, trouble
from guidelab.bench.sweeps.plan import Plan
from guidelab.core.pictures import encode
from guidelab.core.records import Record
from guidelab.video.frames import frames, probe
from guidelab.views.study.page import write_report

_CELLS = ("number = 0", "from guidelab.bench.sweeps.point import run_tasks\nrun_tasks(['a'], lambda *_: 1)")


class Timing(Record):
    seconds_a_point: float
    report_seconds: float
    report_megabytes: float


def time_sweep(scratch: Path, points: int = 10) -> Timing:
    cells = [nbformat.v4.new_code_cell(source) for source in _CELLS]
    cells[0].metadata.tags = ["parameters"]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), scratch / "idle.ipynb")
    (scratch / "idle.toml").write_text(f'notebook = "idle.ipynb"\n[grid]\nnumber = {list(range(points))}')
    began = perf_counter()
    if error := trouble(run_plan(Plan(scratch / "idle.toml", scratch / "idle"))):
        raise error
    overhead = (perf_counter() - began) / points
    make_up(scratch / "results")
    began = perf_counter()
    write_report([scratch / "results"])
    page = scratch / "results/report.html"
    return Timing(
        seconds_a_point=overhead,
        report_seconds=perf_counter() - began,
        report_megabytes=page.stat().st_size / 1e6,
    )


def make_up(out: Path, tasks: int = 361, conditions: int = 6) -> None:
    """Episodes of 5 to 50 steps, each with a thought of 80 words and a full-HD screenshot."""
    rng, screen = random.Random(0), out.with_name("screen.png")
    screen.write_bytes(encode(cv2.resize(next(iter(frames(probe(demo_video())))).picture(), (1920, 1080))))
    words = ["".join(rng.choices("etaoinshrdlu", k=rng.randint(2, 8))) for _ in range(2000)]
    for condition in range(conditions):
        for task in range(tasks):
            folder = out / f"made-up-{condition}" / f"domain-{task % 10}" / f"task-{task}"
            Trial(score=rng.random() < 0.35 + 0.02 * condition, dollars=rng.random()).save(folder)
            rows = [
                {
                    "step_num": step,
                    "action": "pyautogui.click(900, 500)",
                    "seconds": 1,
                    "response": " ".join(rng.choices(words, k=80)),
                }
                for step in range(1, rng.randint(6, 51))
            ]
            write_trajectory(folder, rows, [screen] * (len(rows) + 1))
