"""How well, and how fast, the library finds guides with no chat model."""

import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from guidelab.core.errors import GuidelabError
from guidelab.core.progress import progress
from guidelab.core.records import Record
from guidelab.knowledge.applications import app_names
from guidelab.knowledge.knowledge_file import Demo, Entry, KnowledgeFile
from guidelab.knowledge.library import Library, subject_of
from guidelab.knowledge.paths import FILE
from guidelab.knowledge.relevance import Pool, profiles, verdicts
from guidelab.models.embeddings import embedder
from guidelab.retrieve.query import queries_for

# What the search is told of a task: its text, and its application.
QUERIES: dict[str, Callable[[Entry], tuple[str, str]]] = {
    "instruction and app": lambda entry: (entry.instruction, entry.web),
    "instruction alone": lambda entry: (entry.instruction, ""),
    "GUIDE's query": lambda entry: (entry.query or entry.instruction, ""),
    "our query": lambda entry: (next(iter(queries_for(entry.instruction, entry.web)), ""), ""),
}


class Case(Record):
    """One task, searched for among all the demos, and again without those of its applications."""

    id: str
    web: str
    file: str
    query: str
    in_top_2: bool  # one of its own demos ranks first or second
    own_kept: bool  # one of its own demos is kept
    abstains: bool  # nothing is kept in the second search


def retrieval_cases(files: Sequence[Path]) -> list[Case]:
    """Every task that has a demo. A demo is known by its own text only, and none is filtered out by app."""
    tasks = [(file, entry) for file in files for entry in KnowledgeFile.read(file).entries if entry.demos]
    if not tasks:
        raise GuidelabError("These files hold no task with a demo", "Give GUIDE's knowledge files.")
    found_for: dict[Demo, set[str]] = {}
    for _, entry in tasks:
        for demo in entry.demos:
            found_for.setdefault(demo, set()).update(app_names(entry.web))
    demos, model = list(found_for), embedder()[0]
    members = profiles([subject_of(demo.as_guide()) for demo in demos], model)
    everything, cases = Pool(members, model), []
    for file, entry in progress(tasks, "Searching"):
        apps, titles = set(app_names(entry.web)), {demo.title for demo in entry.demos}
        others = Pool(
            [m for m, demo in zip(members, demos, strict=True) if not found_for[demo] & apps], model
        )
        for name, query in QUERIES.items():
            ranked = list(everything.ranked(*query(entry)))
            decided = verdicts([fit for _, fit in ranked], 2)
            kept = [index for (index, _), (is_kept, _) in zip(ranked, decided, strict=True) if is_kept]
            case = Case(
                id=entry.id,
                web=entry.web,
                file=file.name,
                query=name,
                # Two files may each hold their own annotation of one video, so a demo goes by its title.
                in_top_2=any(demos[index].title in titles for index, _ in ranked[:2]),
                own_kept=any(demos[index].title in titles for index in kept),
                abstains=all(fit.objection for _, fit in others.ranked(*query(entry))),
            )
            cases.append(case)
    return cases


def shares(cases: Sequence[Case]) -> list[dict[str, object]]:
    """For each kind of query, how many of the cases pass each measure."""
    groups = {name: [case for case in cases if case.query == name] for name in QUERIES}
    measures = ("in_top_2", "own_kept", "abstains")
    return [
        {"query": name, "cases": len(group)} | {m: sum(getattr(case, m) for case in group) for m in measures}
        for name, group in groups.items()
    ]


def search_time(files: Sequence[Path], size: int = 10_000) -> dict[str, float]:
    """Milliseconds for a search, the task's embedding included, in a library of copies of the demos."""
    entries = [entry for file in files for entry in KnowledgeFile.read(file).entries if entry.demos]
    demos = [demo for entry in entries for demo in entry.demos]
    with tempfile.TemporaryDirectory() as folder:
        for number in progress(range(size), "Filling the library"):
            guide = demos[number * len(demos) // size].as_guide()  # copies side by side are embedded once
            name = f"{number:09}"
            guide.replace(video=guide.video.replace(key=name)).write(Path(folder, name, FILE))
        library, times = Library(Path(folder)), []
        library.search("This first search builds the index")
        worked = time.process_time()
        for entry in entries:
            began = time.perf_counter()
            library.search(entry.instruction, entry.web)
            times.append(1000 * (time.perf_counter() - began))
        cpu = 1000 * (time.process_time() - worked) / len(times)
    figures = {"median_ms": statistics.median(times), "worst_ms": max(times), "mean_cpu_ms": cpu}
    return {"guides": size} | {name: round(value, 1) for name, value in figures.items()}
