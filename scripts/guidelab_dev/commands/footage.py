"""guidelab footage"""

from pathlib import Path

from guidelab.apps.flags import Json
from guidelab.apps.output import say_result


def command(
    out: Path,
    *,
    minutes: float = 120,
    seed: int = 0,
    app: tuple[str, ...] = (),
    workers: int = 3,
    json: Json = False,
) -> None:
    """Record seeded walks through real applications, and render them as videos with their input logs.

    Args:
        out: The folder of the corpus. Repeating the command finishes what is missing there.
        minutes: How much to record. Each take is rendered two ways.
        seed: Chooses the looks, the walks and the edits.
        app: An application to film; repeat it for more. By default, all that are installed.
        workers: How many takes are recorded at once.
    """
    from ..walks.corpus import make_corpus

    summary = make_corpus(out, minutes, seed, app, workers)
    kinds = ", ".join(f"{count} {kind}" for kind, count in summary.actions.items())
    say_result(
        summary,
        f"{summary.takes} takes, {summary.minutes} minutes, {summary.videos} videos in {summary.folder}",
        "Apps: " + ", ".join(f"{name} {length} min" for name, length in summary.apps.items()),
        f"Actions: {kinds}; {summary.unsure} more had no visible effect",
        *(f"Failed: {failure}" for failure in summary.failures),
        json=json,
    )
