"""Researching a whole list of tasks, resumably."""

from collections import Counter
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record
from ..core.store import key_of, lock
from ..knowledge.knowledge_file import FILE_NAME, RESULTS, Entry, KnowledgeFile
from ..knowledge.task_list import read_tasks
from ..knowledge.task_store import StoredTask, TaskStore
from ..models.messages import Usage, is_lasting
from ..retrieve.query import queries_for
from .research import Researcher

_FAILURES_IN_A_ROW = 5  # then the network is down or YouTube refuses us, and going on would make it worse
_RESULTS = {*RESULTS.values(), "video_count", "converted_video_count", "convert_error", "model"}


class Coverage(Record):
    knowledge_file: Path
    tasks: int
    researched: int
    incomplete: int  # something failed for these; running again tries them again
    with_knowledge: int
    videos: int
    by_app: dict[str, tuple[int, int]]  # tasks with knowledge, and tasks
    usage: Usage  # of all runs together
    stopped: str = ""  # why this run ended early


def research_all(tasks: str | Path, out: str | Path, **options: Any) -> Coverage:
    """Research each task of a list, and write GUIDE's knowledge file into the folder `out`.

    Running it again does only what is missing. The options are those of `research`.
    """
    entries, researcher = read_tasks(Path(tasks).expanduser()), Researcher(**options)
    out, settings = Path(out).expanduser(), key_of(researcher.settings)
    store = TaskStore(out / "tasks")
    if any(each.settings != settings for each in store.all()):
        raise GuidelabError(f"{out} holds research with other settings", "Use those, or another folder.")
    if (out / FILE_NAME).exists() and not store.folder.is_dir():
        raise GuidelabError(f"{out} already holds a knowledge file from elsewhere", "Use another folder.")
    researcher.method.check_ready()
    store.folder.mkdir(parents=True, exist_ok=True)
    stopped, failures = "", 0
    for place, entry in enumerate(progress(entries, "Researching")):
        with lock(store.file(entry.id)):  # runs into one folder share the work, and pay for no task twice
            old = StoredTask.intact(store.file(entry.id))
            if old and _is_done(old, entry):
                continue
            before = researcher.usage
            try:
                task, failures = _researched(researcher, entry), 0
                # `refine` lets the pixels guide stand at the cap or a refused key; a batch must not go on so.
                model = researcher.method.model
                stopped = str(model.refusal) if model and model.refusal else ""
            except GuidelabError as error:
                failures += 1
                stopped = str(error) if is_lasting(error) or failures >= _FAILURES_IN_A_ROW else ""
                task = StoredTask(entry=_bare(entry).with_demos([], 0), complete=False, reason=str(error))
            is_same = old and old.entry.instruction == entry.instruction
            if old and is_same and len(old.current_guides()) > len(task.guides):
                task = old.replace(complete=task.complete)  # a worse try takes nothing away
            usage = researcher.usage - before + (old.usage if old else Usage())
            store.put(task.replace(place=place, settings=settings, usage=usage))
        if stopped:
            break
    return _covered(entries, store, out / FILE_NAME).replace(stopped=stopped)


def estimate_all(tasks: str | Path, **options: Any) -> Usage:
    """What researching a list would take, if no two of its tasks shared a video."""
    researcher, entries = Researcher(**options), read_tasks(Path(tasks).expanduser())
    return Usage.total(researcher.estimate(entry.instruction, entry.web) for entry in entries)


def _is_done(task: StoredTask, entry: Entry) -> bool:
    is_same = (task.entry.instruction, task.entry.web) == (entry.instruction, entry.web)
    return task.complete and is_same and not (task.cut and len(task.current_guides()) < len(task.guides))


def _researched(researcher: Researcher, entry: Entry) -> StoredTask:
    result = researcher.research(entry.instruction, entry.web, entry.query or "")
    queries = result.findings.queries or queries_for(entry.instruction, entry.web)
    query = entry.query or (queries[0] if queries else "")
    videos = len(result.findings.kept)
    task = StoredTask.researched(_bare(entry, query=query), result.guides, researcher.cut, videos)
    return task.replace(complete=result.complete, reason=" ".join([result.reason, *result.notes]).strip())


def _bare(entry: Entry, **changes: str) -> Entry:
    """A task without the results that its list may already hold."""
    return Entry.model_validate({k: v for k, v in entry.fields().items() if k not in _RESULTS} | changes)


def _covered(entries: list[Entry], store: TaskStore, path: Path) -> Coverage:
    stored = {each.entry.id: each for each in store.all()}
    rendered = {name: each.rendered() for name, each in stored.items()}
    done = [stored[entry.id] for entry in entries if entry.id in stored]
    waiting = [_bare(entry).with_demos([], 0) for entry in entries if entry.id not in stored]
    KnowledgeFile([*rendered.values(), *waiting]).write(path)
    known = Counter(each.entry.web for each in done if rendered[each.entry.id].demos)
    return Coverage(
        knowledge_file=path,
        tasks=len(entries),
        researched=len(done),
        incomplete=sum(not each.complete for each in done),
        with_knowledge=known.total(),
        videos=len({folder for each in done for folder in each.guides}),
        by_app={web: (known[web], count) for web, count in Counter(entry.web for entry in entries).items()},
        usage=Usage.total(each.usage for each in done),
    )
