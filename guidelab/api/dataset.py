"""Knowledge in and out of GUIDE's formats: its JSON file, its folders and its data set on the hub."""

import json
import re
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record, masked
from ..core.store import content_key, filling, home, key_of, write_atomically
from ..exports.privacy import shareable
from ..knowledge.dataset_folders import file_name, read_layout, task_folder, write_task
from ..knowledge.guide import Guide
from ..knowledge.knowledge_file import FILE_NAME, ITEM, Entry, KnowledgeFile
from ..knowledge.paths import folder_name, library_folder, private_file
from ..knowledge.storage import library_folders, library_guide
from ..knowledge.task_store import WHOLE, StoredTask, TaskStore
from ..models.settings import setting

if TYPE_CHECKING:
    from huggingface_hub import HfApi

REPORT = "video_verification_report.json"
# All that is uploaded unless media are asked for. Captions and frames are other people's work too.
_OUR_TEXT = re.compile(
    rf"README\.md|{REPORT}|converted_results/[^/]+\.json|urls/.+\.txt|videos/.+/d[ei]vided/\w+/[^/]+\.txt"
)
_MEDIA = re.compile(r"videos/.+\.(mp4|mkv|webm|mp3|jpg|png|webp|vtt|srt|json3|txt)")


class Imported(Record):
    tasks: int
    with_knowledge: int
    demos: int
    library: Path


class Verification(Record):
    format: Literal[1] = 1
    tasks: int
    with_knowledge: int
    demos: int
    tasks_by_demo_count: dict[int, int]
    problems: tuple[str, ...]


class Uploaded(Record):
    repository: str
    private: bool
    files: int
    left_out: int


class _Sources(Record):
    """The guides that an export was made of."""

    revisions: dict[str, str]  # by the key of the video


def import_dataset(path: str | Path) -> Imported:
    """Read a knowledge file, a folder in GUIDE's layout, or a data set's name on the hub.

    Each demo becomes a guide of the library, and each task is remembered for `export_dataset`.
    """
    place = Path(path).expanduser()
    if not place.exists() and re.fullmatch(r"[\w-]+/[\w.-]+", str(path)) and place.suffix != ".json":
        place = _downloaded(str(path))
    entries, urls = read_layout(place) if place.is_dir() else (KnowledgeFile.read(place).entries, {})
    models = {demo: str(entry.fields().get("model") or "") for entry in entries for demo in entry.demos}
    store = TaskStore()
    known = {task.entry.id: task for task in store.all()}
    # A knowledge file has no addresses, so those from an earlier import of its folder stay.
    earlier = [known[entry.id].urls for entry in entries if entry.id in known]
    urls = {title: url for each in [*earlier, urls] for title, url in each.items()}
    folders = {}
    for demo, model in progress(models.items(), "Importing"):
        guide = demo.as_guide(urls.get(demo.title, ""), model)
        folders[demo] = library_folder() / folder_name(guide)
        guide.save(folders[demo])
    end = max((task.place + 1 for task in known.values()), default=0)
    for number, entry in enumerate(entries, end):
        old = known.get(entry.id)
        if entry.demos or not (old and (old.guides or old.entry.demos)):  # knowledge is not replaced by none
            task = StoredTask.imported(entry, folders, urls)
            known[entry.id] = task.replace(place=old.place if old else number)
            store.put(known[entry.id])
    count = sum(bool(entry.demos) for entry in entries)
    return Imported(tasks=len(entries), with_knowledge=count, demos=len(models), library=library_folder())


def export_dataset(
    folder: str | Path | None = None,
    knowledge: str | Path | None = None,
    *,
    batch: str | Path | None = None,
    media: bool = False,
) -> Verification:
    """Write the hub's layout into `folder`, GUIDE's knowledge file to `knowledge`, or both.

    The tasks are those of a `batch` folder, or else all that were imported or researched singly.
    """
    if not (folder or knowledge):
        raise GuidelabError("There is nowhere to export to", "Name a folder, or a file with --knowledge.")
    store = TaskStore(Path(batch).expanduser() / "tasks" if batch else None)
    if batch and not store.folder.is_dir():
        raise GuidelabError(
            f"{batch} holds no batch", "Give the --out folder of `guidelab research --tasks`."
        )
    tasks = store.all(strict=True) or ([] if batch else _of_library())
    if not tasks:
        raise GuidelabError("There is nothing to export", "Import, research or learn something first.")
    entries = [each.rendered().masked() for each in progress(tasks, "Reading tasks")]
    if knowledge:
        _check_replaceable(Path(knowledge).expanduser(), entries)
    report = verify(entries)
    if folder:
        with filling(Path(folder).expanduser()) as partial:
            _write_layout(partial, tasks, entries, report, media)
    if knowledge:
        KnowledgeFile(entries).write(Path(knowledge).expanduser())
    return report


def verify(entries: Sequence[Entry]) -> Verification:
    problems = []
    for entry in entries:
        if (entry.video_count or 0) > len(entry.demos):
            problems.append(f"{entry.id}: {len(entry.demos)} of {entry.video_count} videos have knowledge")
        for demo in entry.demos:
            if not demo.planning.strip():
                problems.append(f"{entry.id}: “{demo.title}” has no planning")
            if not ITEM.search(demo.grounding):
                problems.append(f"{entry.id}: “{demo.title}” has no numbered elements")
    counts = Counter(len(entry.demos) for entry in entries)
    return Verification(
        tasks=len(entries),
        with_knowledge=len(entries) - counts[0],
        demos=len({demo for entry in entries for demo in entry.demos}),
        tasks_by_demo_count=dict(sorted(counts.items())),
        problems=tuple(problems),
    )


def upload_dataset(
    folder: str | Path, repository: str, *, public: bool = False, media: bool = False
) -> Uploaded:
    """Send an exported folder to the hub: private, and without videos, frames or captions, unless asked."""
    from huggingface_hub import CommitOperationAdd

    folder = Path(folder).expanduser()
    if not any((folder / "converted_results").glob("*.json")):
        raise GuidelabError(f"{folder} is no exported data set", "Write one with `guidelab dataset export`.")
    _check_current(folder)
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    sent = {
        name: path
        for name, path in sorted(files.items())
        if (_OUR_TEXT.fullmatch(name) or (media and _MEDIA.fullmatch(name)))
        and path.resolve().is_relative_to(folder.resolve())
    }
    with _hub(f"Cannot upload to {repository}", "Check the name and HF_TOKEN.") as hub:
        made = hub.create_repo(repository, repo_type="dataset", private=not public, exist_ok=True)
        # Asking for a private repository does not make one private that already exists.
        repository, private = made.repo_id, bool(hub.dataset_info(made.repo_id).private)
        if not (private or public):
            raise GuidelabError(f"{repository} is public, so nothing was sent", "Add --public to send it.")
        added = [CommitOperationAdd(name, str(path)) for name, path in sent.items()]
        hub.create_commit(repository, added, commit_message="Add knowledge", repo_type="dataset")
    return Uploaded(repository=repository, private=private, files=len(sent), left_out=len(files) - len(sent))


def _check_current(folder: Path) -> None:
    """An export is a copy, and must not send what was corrected or deleted after it was written."""
    sources = _Sources.intact(_sources_file(folder))
    for key, revision in sources.revisions.items() if sources else ():
        if (guide := library_guide(key)) and guide.corrected and guide.revision != revision:
            cause = f"“{guide.title}” was corrected after {folder} was written, so nothing was sent"
            raise GuidelabError(cause, "Export again into a new folder, and upload that.")


def _sources_file(folder: Path) -> Path:
    """It follows the export's content, so that the folder may be moved."""
    files = sorted((folder / "converted_results").glob("*.json"))
    return private_file("exports", list(map(content_key, files)))


def _check_replaceable(path: Path, exported: Sequence[Entry]) -> None:
    """An export may replace an earlier one, but no knowledge that exists only in that file."""
    if path.is_dir():
        raise GuidelabError(f"{path} is a folder", "Name a JSON file for the knowledge.")
    if not (path.is_file() and path.stat().st_size):
        return
    try:
        entries = KnowledgeFile.read(path).entries
    except GuidelabError:
        raise GuidelabError(f"{path} exists and is no knowledge file", "Name another file.") from None
    ours = {entry.id for entry in exported if entry.demos}
    if lost := [entry.id for entry in entries if entry.demos and entry.id not in ours]:
        cause = f"{path} has knowledge that this export lacks, such as that of the task {lost[0]}"
        raise GuidelabError(cause, "Import that file first, delete it, or name another.")


def _of_library() -> list[StoredTask]:
    """A task for each guide of the library, named by its title, for when no tasks are stored."""
    tasks = []
    for folder in progress(library_folders(), "Reading guides"):
        guide = Guide.load(folder)
        entry = Entry(id=folder.name, web="", instruction=guide.title, query=guide.title)
        tasks.append(StoredTask.researched(entry, [guide], WHOLE, 1))
    return tasks


def _write_layout(
    folder: Path, tasks: Sequence[StoredTask], entries: Sequence[Entry], report: Verification, media: bool
) -> None:
    revisions, imported = {}, 0
    for task, entry in progress(zip(tasks, entries, strict=True), "Exporting", len(tasks)):
        write_task(folder, entry, masked(task.urls), str(entry.fields().get("model") or "guidelab"))
        guides = task.current_guides()
        imported += any(guide.annotator == "imported" for guide in guides)
        for guide in map(shareable, guides) if media else guides:
            revisions[guide.video.key] = guide.revision
            name = f"{file_name(guide.title)}~~{guide.video.key[:11]}"
            frames = task_folder(folder, entry) / "keyframes_sumvideo_time" / name
            for picture in filter(None, map(guide.picture, guide.pictures if media else ())):
                frames.mkdir(parents=True, exist_ok=True)
                shutil.copy(picture, frames)
    KnowledgeFile(entries).write(folder / "converted_results" / FILE_NAME)
    write_atomically(folder / REPORT, json.dumps(report.model_dump(), indent=2, ensure_ascii=False))
    templates = Environment(loader=PackageLoader("guidelab.api"), undefined=StrictUndefined, trim_blocks=True)
    facts = {"report": report, "file": FILE_NAME, "media": media, "imported": imported}
    card = templates.get_template("card.md").render(facts)
    write_atomically(folder / "README.md", card + "\n")
    _Sources(revisions=revisions).write(_sources_file(folder))


def _downloaded(repository: str) -> Path:
    """Only the knowledge: the data set's videos and frames are many gigabytes."""
    folder = home() / "cache" / "datasets" / key_of(repository)
    failure = f"{repository} is no file, and the hub gives no such data set"
    with _hub(failure, "Check the name and the network.") as hub:
        listed = hub.list_repo_tree(repository, "converted_results", repo_type="dataset")
        for name in [each.path for each in listed if each.path.endswith(".json")]:
            hub.hf_hub_download(repository, name, repo_type="dataset", local_dir=folder)
    return folder


@contextmanager
def _hub(failure: str, remedy: str) -> Iterator["HfApi"]:
    """The hub's client, with its failures as our errors."""
    from huggingface_hub import HfApi

    try:
        yield HfApi(endpoint=setting("HF_ENDPOINT") or None, token=setting("HF_TOKEN") or None)
    except GuidelabError:
        raise
    except Exception as error:  # it raises its HTTP library's errors as well as its own
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"it answered {status}" if status else type(error).__name__
        raise GuidelabError(f"{failure} ({cause})", remedy) from None
