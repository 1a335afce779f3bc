"""GUIDE's folders, which its data set on the hub also has: `videos/`, `urls/` and `converted_results/`."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..core.errors import GuidelabError
from ..core.store import key_of, write_atomically
from .knowledge_file import FILE_NAME, Demo, Entry, KnowledgeFile

_ILLEGAL = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEFAULT_LABEL = "Labeled_gpt-5.1"


def file_name(text: str, longest: int = 160) -> str:
    """Text as one piece of a path, on any system. The limit is in bytes."""
    return _ILLEGAL.sub("_", text).encode()[:longest].decode(errors="ignore").strip(" .") or "_"


def task_folder(root: Path, entry: Entry) -> Path:
    return root / "videos" / file_name(entry.web) / file_name((entry.query or entry.id)[:30])


def read_layout(root: Path) -> tuple[list[Entry], dict[str, str]]:
    """The tasks of a folder, and the address of each video that it names, by title.

    The converted results give the tasks. Without them, each folder of annotations stands for one.
    """
    files = sorted((root / "converted_results").glob("*.json")) or sorted(root.glob("*converted*.json"))
    files.sort(key=lambda file: file.name == FILE_NAME)  # the main file comes last, so its entries stand
    videos = root / "videos" if (root / "videos").is_dir() else root
    folders = sorted(
        {labels.parent for depth in ("", "*/", "*/*/") for labels in videos.glob(f"{depth}Labeled_*")}
    )
    urls = {title: url for folder in folders for title, url in _addresses(folder)}
    entries = [entry for file in files for entry in KnowledgeFile.read(file).entries]
    entries = entries or [_entry(folder.absolute(), root) for folder in folders]
    if not entries:
        raise GuidelabError(
            f"{root} holds none of GUIDE's data",
            "It should have converted_results/ or videos/APP/QUERY/Labeled_*.",
        )
    return entries, urls


def write_task(root: Path, entry: Entry, urls: dict[str, str], label: str) -> list[Path]:
    """A task's demos and addresses as files. Returns those of the demos."""
    written = []
    for demo in entry.demos:
        for channel in ("planning", "grounding"):
            folder = task_folder(root, entry) / f"Labeled_{file_name(label)}" / "divided" / channel
            path, text = folder / f"{file_name(demo.title)}_{channel}.txt", getattr(demo, channel)
            # Queries that start alike share a folder, and two videos may share a title.
            if path.exists() and path.read_bytes() != text.encode():
                path = folder / f"{file_name(demo.title)}~~{key_of(demo)[:8]}_{channel}.txt"
            write_atomically(path, text)
            written.append(path)
    if lines := "".join(f"{urls[demo.title]}\n" for demo in entry.demos if urls.get(demo.title)):
        name = f"{file_name(entry.query or entry.id, 200)}_selected.txt"
        write_atomically(root / "urls" / file_name(entry.web) / name, lines)
    return written


def _entry(folder: Path, root: Path) -> Entry:
    labels = sorted(folder.glob("Labeled_*"), key=lambda each: (each.name != _DEFAULT_LABEL, each.name))
    demos = next(filter(None, map(_demos, labels)), [])
    # The folder's name is only the query's first 30 characters; the lists of addresses have all of it.
    lists = (root / "urls" / folder.parent.name).glob("*.txt")
    queries = {each.stem.removesuffix("_selected") for each in lists if each.name.startswith(folder.name)}
    query = queries.pop() if len(queries) == 1 else folder.name
    entry = Entry(
        id=f"{folder.parent.name}/{folder.name}", web=folder.parent.name, instruction=query, query=query
    )
    return entry.with_demos(demos, len(demos))


def _demos(labels: Path) -> list[Demo]:
    texts: dict[str, dict[str, str]] = {}
    for channel in ("planning", "grounding"):
        for file in sorted(labels.glob(f"d[ei]vided/{channel}/*_{channel}.txt")):
            name = file.name.removesuffix(f"_{channel}.txt")
            texts.setdefault(name, {})[channel] = file.read_text(encoding="utf-8-sig", errors="replace")
    return [Demo(title=name.partition("~~")[0], **channels) for name, channels in texts.items()]


def _addresses(folder: Path) -> Iterator[tuple[str, str]]:
    """GUIDE names a video's files and folders `<title>~~<video id>`."""
    for path in folder.glob("*/*~~*"):
        if named := re.match(r"(.*)~~([\w-]{11})(?:$|[._])", path.name):
            yield named[1], f"https://www.youtube.com/watch?v={named[2]}"
