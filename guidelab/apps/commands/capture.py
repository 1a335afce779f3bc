"""`guidelab capture`."""

from pathlib import Path

from ...api.capture import capture
from ..flags import Json, ended_as_by_ctrl_c
from ..output import say_progress, say_result


@ended_as_by_ctrl_c()
def command(
    *,
    out: Path,
    app: str = "",
    on: str = "desktop",
    title: str = "",
    voice: bool = False,
    seconds: float | None = None,
    monitor: int = 1,
    json: Json = False,
) -> None:
    """Record your own demonstration: a video, and the input log from which `learn` takes its steps.

    Args:
        out: The folder for both. Each recording gets a name of its own.
        app: An application to start first: a name such as calc, or a command line.
        on: The screen: desktop, your own; or virtual, a private one in a window.
        title: What the demonstration shows, such as "How to freeze a row".
        voice: Record the microphone too.
        seconds: Stop after this long.
        monitor: Which monitor of your desktop to record.
    """

    def announce() -> None:
        heard = "the screen, all keys" + (" and the microphone" if voice else " and the mouse")
        say_progress(f"Recording {heard}. Click the red sign, or press Ctrl+C here, to stop.")

    made = capture(
        out, app=app, on=on, title=title, voice=voice, seconds=seconds, monitor=monitor, on_start=announce
    )
    summary = f"Recorded {len(made.actions)} actions in {made.seconds:.0f} s"
    say_result(made.model_dump(exclude_none=True), summary, f"  {made.video}", f"  {made.log}", json=json)
