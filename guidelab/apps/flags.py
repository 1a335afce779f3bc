"""The flags that several commands share. Each carries its help, so a command's docstring leaves it out."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from ..core.errors import GuidelabError

SEVERAL = Parameter(negative=(), consume_multiple=False)

Json = Annotated[bool, Parameter(negative=(), help="Print the result as JSON.")]
Options = Annotated[list[str] | None, SEVERAL, Parameter(help="A setting of the agent, as NAME=VALUE.")]
MaxDollars = Annotated[float | None, Parameter(help="The spending cap.")]
Estimate = Annotated[
    bool, Parameter(negative=(), help="Print what the calls to models would cost, and make none.")
]


@Parameter(name="*", negative=())
@dataclass(frozen=True, kw_only=True)
class RunFlags:
    """Who does a task, where, and within what limits.

    Args:
        guide: A guide's folder; repeat it to offer several. Without one, the library is searched.
        agent: One of follow (the default with no model), keywords, mode-b, mode-a, local or follow-first;
            on phones lite (the default) or deep; or your own, as FILE.py:Class.
        model: The model of an agent that uses one.
        knowledge: What an agent is given of the guide: none, planning, grounding or both.
        on: The screen: virtual, a private one; desktop, your own; android; or replay, of the case in --app.
        app: The application to start: a name such as calc, or a command line with its documents.
        save: Whether a task that is done replaces the documents in --app. By default the instruction decides.
        max_steps: Stop a task after this many steps; 60 by default.
        approve: The label of a control that deletes, overwrites, pays or sends, which
             may be used without asking.
        dry_run: Show the first action, and send nothing.
        debug: Leave four more files a step in the episode's folder.
    """

    guide: Annotated[list[Path] | None, SEVERAL] = None
    agent: str = ""
    model: str = ""
    knowledge: str = ""
    on: str = "virtual"
    app: str = ""
    save: Annotated[bool | None, Parameter(negative="--no-save")] = None
    max_steps: int | None = None
    approve: Annotated[list[str] | None, SEVERAL] = None
    option: Options = None
    dry_run: bool = False
    debug: bool = False

    def given(self) -> dict[str, Any]:
        """Those that differ from their defaults."""
        return {name: value for name, value in vars(self).items() if value != getattr(RunFlags, name)}

    def settings(self) -> dict[str, Any]:
        """As arguments of `gl.run`."""
        from ..agents.safety import Safety

        plain = {name: v for name, v in self.given().items() if name not in ("approve", "option", "dry_run")}
        safety = Safety(approved=tuple(self.approve or ()), dry_run=self.dry_run)
        return {**plain, "safety": safety, "options": named_options(self.option)}


def named_options(written: list[str] | None) -> dict[str, Any]:
    if bad := [each for each in written or () if "=" not in each]:
        raise GuidelabError(f"Cannot read {bad[0]!r}", "Write it as NAME=VALUE.")
    return dict(each.split("=", 1) for each in written or ())


@contextmanager
def ended_as_by_ctrl_c() -> Iterator[None]:
    """So that `kill` and `timeout` leave an outcome, no key held down, and a phone's own keyboard."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
