"""`guidelab dataset`."""

from pathlib import Path

from cyclopts import App

from ...api.dataset import export_dataset, import_dataset, upload_dataset
from ..flags import Json
from ..output import say_result

command = App(name="dataset", help="Import, export and upload knowledge in GUIDE's formats.")


@command.command(name="import")
def import_(path: str, *, json: Json = False) -> None:
    """Put GUIDE's knowledge into the library.

    Args:
        path: A converted-results JSON file, a folder in GUIDE's layout, or a data set on the hub.
    """
    done = import_dataset(path)
    counts = f"{done.tasks} tasks, {done.with_knowledge} with knowledge, {done.demos} demos"
    say_result(done, f"{counts}: {done.library}", json=json)


@command.command
def export(
    folder: Path | None = None,
    *,
    knowledge: Path | None = None,
    batch: Path | None = None,
    media: bool = False,
    json: Json = False,
) -> None:
    """Write the knowledge of all tasks that were imported or researched.

    Args:
        folder: A new folder for the hub's layout, with a card and a verification report.
        knowledge: The JSON file that GUIDE's runners read.
        batch: Take the tasks from this folder of `guidelab research --tasks`.
        media: Put the guides' frames into the folder too. They belong to the videos' makers.
    """
    report = export_dataset(folder, knowledge, batch=batch, media=media)
    counts = f"{report.tasks} tasks, {report.with_knowledge} with knowledge"
    places = " and ".join(str(place) for place in (folder, knowledge) if place)
    gaps = f"; {len(report.problems)} gaps, which --json lists" if report.problems else ""
    say_result(report, f"Wrote {counts}, to {places}{gaps}", json=json)


@command.command
def upload(
    folder: Path, repository: str, *, public: bool = False, media: bool = False, json: Json = False
) -> None:
    """Send an exported folder to the Hugging Face hub.

    Args:
        folder: What `guidelab dataset export` wrote.
        repository: The data set's name, as OWNER/NAME.
        public: Let anyone read it.
        media: Send videos, frames and captions too. They belong to the videos' makers.
    """
    done = upload_dataset(folder, repository, public=public, media=media)
    place = f"the {'private' if done.private else 'public'} data set {done.repository}"
    say_result(done, f"Sent {done.files} files to {place}; {done.left_out} were left out", json=json)
