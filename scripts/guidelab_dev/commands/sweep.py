"""`guidelab bench sweep`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from guidelab.apps.flags import Json
from guidelab.apps.output import say_result


def command(*, json: Json = False) -> None:
    """Time a sweep's overhead, and a report on 361 tasks in 6 conditions, with made-up results."""
    from ..benchmarks.sweep import time_sweep

    with TemporaryDirectory() as scratch:
        timing = time_sweep(Path(scratch))
    report = f"{timing.report_seconds:.1f} s for a report of {timing.report_megabytes:.1f} MB"
    say_result(timing, f"{timing.seconds_a_point:.1f} s a point", report, json=json)
