"""`guidelab pack`."""

import sys
from pathlib import Path
from typing import Literal

from ..flags import Json
from ..output import say_progress, say_result


def command(
    out: Path,
    /,
    *,
    profile: Literal["lite", "deep"] = "lite",
    agent_base: Path | None = None,
    python: str = "",
    check_only: bool = False,
    json: Json = False,
) -> None:
    """Build the phone agent as a competition submission, and check it. Prints PASS, or FAIL with status 1.

    Args:
        out: The zip file.
        profile: The agent's profile.
        agent_base: The organisers' agent_base.py, which the rules want unchanged. By default, a stand-in.
        python: A Python 3.10 with the requirements, in which to try the first step. By default, this one.
        check_only: Check a zip that exists already. This runs its code.
    """
    from ...bench.phones.packing import check, pack

    problems = check(out if check_only else pack(out, profile, agent_base), python)
    if not (check_only or agent_base):
        say_progress("Before you submit, pack it again with --agent-base and the organisers' file.")
    lines = [f"{'FAIL' if problems else 'PASS'} {out}", *(f"  {problem}" for problem in problems)]
    say_result({"file": out, "passed": not problems, "problems": problems}, *lines, json=json)
    if problems:
        sys.exit(1)
