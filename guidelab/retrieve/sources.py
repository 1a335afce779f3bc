"""Where candidates come from."""

import html
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.store import content_key
from ..knowledge.library import Library
from ..knowledge.names import check_name, legible
from ..models.settings import setting, without_secret
from ..video.captions import read_captions
from ..video.frames import probe, videos_in
from ..video.narration import caption_files
from .candidates import Candidate
from .download import canonical, client, is_url, youtube_id

HITS = 50
_FEW = 10  # with fewer hits than this, the query's variant is tried too
_BETWEEN = re.compile(r"""\s+|[,;](?=["']?https?://)""")
_DURATION = re.compile(r"P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?")


def youtube(query: str) -> list[Candidate]:
    with client("YouTube's search", extract_flat=True) as downloader:
        entries = downloader.extract_info(f"ytsearch{HITS}:{query}", download=False)["entries"]
    return [
        Candidate(
            source="youtube",
            url=canonical(entry["url"]),
            title=entry.get("title") or "",
            description=entry.get("description") or "",
            duration=entry.get("duration"),
            live=entry.get("live_status") in ("is_live", "is_upcoming"),
        )
        for entry in entries
        if entry and youtube_id(entry.get("url") or "")
    ]


def youtube_api(query: str) -> list[Candidate]:
    base = setting("YOUTUBE_API_URL") or "https://www.googleapis.com/youtube/v3"
    hits = _items(f"{base}/search", "YOUTUBE_API_KEY", part="snippet", type="video", q=query, maxResults=HITS)
    ids = [hit["id"]["videoId"] for hit in hits if hit["id"].get("videoId")]
    if not ids:
        return []
    videos = _items(f"{base}/videos", "YOUTUBE_API_KEY", part="snippet,contentDetails", id=",".join(ids))
    return [
        Candidate(
            source="youtube-api",
            url=f"https://www.youtube.com/watch?v={video['id']}",
            title=video["snippet"]["title"],
            description=video["snippet"].get("description", "")[:1000],
            duration=_seconds(video["contentDetails"].get("duration", "")),
            live=video["snippet"].get("liveBroadcastContent", "none") != "none",
        )
        for video in videos
    ]


def google(query: str) -> list[Candidate]:
    url = setting("GOOGLE_CSE_URL") or "https://customsearch.googleapis.com/customsearch/v1"
    hits: list[dict[str, Any]] = []
    for start in range(1, HITS, 10):
        where = {"cx": _needed("GOOGLE_CSE_CX"), "siteSearch": "youtube.com", "siteSearchFilter": "i"}
        hits += (page := _items(url, "GOOGLE_CSE_KEY", q=query, num=10, start=start, **where))
        if len(page) < 10:
            break
    return [
        Candidate(
            source="google",
            url=canonical(hit["link"]),
            title=html.unescape(hit.get("title", "")).removesuffix(" - YouTube"),
            description=hit.get("snippet", ""),
            duration=_seconds(hit.get("pagemap", {}).get("videoobject", [{}])[0].get("duration", "")),
        )
        for hit in hits
        if youtube_id(hit["link"])
    ]


ENGINES: dict[str, Callable[[str], list[Candidate]]] = {
    "youtube": youtube,
    "youtube-api": youtube_api,
    "google": google,
}


def check_source(source: str) -> None:
    if source not in ("library", *ENGINES) and not is_url(source) and not Path(source).expanduser().exists():
        choices = ", ".join(["library", *ENGINES])
        raise GuidelabError(
            f"There is no source {source}", f"Give a folder, a file of URLs, or one of {choices}."
        )


def searched(engine: str, queries: Sequence[str]) -> list[Candidate]:
    found: list[Candidate] = []
    for query in queries:
        if len(found) < _FEW:
            found += ENGINES[engine](query)
    return found


def from_library(library: Library, task: str, app: str, most: int) -> list[Candidate]:
    return [
        Candidate(
            source="library",
            title=match.entry.title,
            url=match.entry.url,
            guide=match.folder,
            duration=match.entry.duration or None,
            fit=match.fit,
            key=match.entry.video,
            standing=match.entry.standing,
        )
        for match in library.search(task, app, most=most)
    ]


def from_folder(folder: Path) -> list[Candidate]:
    return [_from_file(path) for path in progress(videos_in(folder), "Reading videos")]


def from_list(path: Path) -> list[Candidate]:
    """A text file with one URL a line. Lines that start with # are comments."""
    found = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        first, *rest = [word.strip("\"'<>,;") for word in _BETWEEN.split(line.partition(" #")[0].strip())]
        if first and not first.startswith("#"):
            if not is_url(first):
                raise GuidelabError(
                    f"Line {number} of {path} is not a URL", "Give one a line, as UTF-8 text."
                )
            found += [Candidate(source="list", url=url) for url in (first, *rest) if is_url(url)]
    return found


def distinct(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Each video once, however many sources offer it: as its best guide, if it has one."""
    lengths = Counter(round(each.duration) for each in candidates if each.duration)
    unique: list[Candidate] = []
    places: dict[str, int] = {}
    for each in sorted(candidates, key=lambda each: (-each.standing, not each.captions)):
        key = each.key
        # Only a file that is about as long as another video is worth reading whole.
        if each.path and each.duration and sum(lengths[round(each.duration) + off] for off in (-1, 0, 1)) > 1:
            key = content_key(each.path)
        names = [name for name in (key, canonical(each.url), each.location) if name]
        place = next((places[name] for name in names if name in places), len(unique))
        if place == len(unique):
            unique.append(each)
        elif each.path and not unique[place].path:  # another annotator will need the video
            unique[place] = unique[place].replace(path=each.path)
        places |= dict.fromkeys(names, place)
    return unique


def _from_file(path: Path) -> Candidate:
    found = Candidate(source="folder", path=Path(legible(path.absolute())), title=legible(path.stem))
    try:
        check_name(path)
        video = probe(path)
    except GuidelabError as error:
        return found.dropped("fetch", str(error))
    found = found.replace(title=video.title or path.stem, duration=round(video.duration, 1))
    for file in caption_files(path):
        try:
            return found.replace(captions=" ".join(cue.text for cue in read_captions(file)), note="")
        except GuidelabError as error:
            found = found.replace(note=str(error))
    return found


def _needed(variable: str) -> str:
    if not (value := setting(variable)):
        raise GuidelabError(f"This search needs {variable}", "Set it, or put it in a .env file.")
    return value


def _items(url: str, key_variable: str, **parameters: Any) -> list[dict[str, Any]]:
    import httpx

    key, host = _needed(key_variable), httpx.URL(url).host
    try:
        # In a header, the key stays out of the addresses that libraries log.
        response = httpx.get(url, params=parameters, headers={"X-Goog-Api-Key": key}, timeout=30)
        body = response.json()
    except (httpx.HTTPError, ValueError):
        raise GuidelabError(f"The search at {host} gave no answer", "Check the network.") from None
    if response.is_error:
        words = without_secret(str(body.get("error", {}).get("message", "")), key)
        raise GuidelabError(
            f"{host} answered {response.status_code}: {words}", f"Check {key_variable} and its quota."
        )
    return body.get("items", [])


def _seconds(duration: str) -> float | None:
    """Of an ISO 8601 duration such as PT4M13S."""
    match = _DURATION.fullmatch(duration)
    return (
        sum(int(n or 0) * unit for n, unit in zip(match.groups(), (86400, 3600, 60, 1), strict=True))
        if match
        else None
    )
