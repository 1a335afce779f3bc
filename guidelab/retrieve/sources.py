"""Where candidates come from."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.secrets import mask
from ..core.store import content_key
from ..core.text import one_line
from ..knowledge.library import Hit, Library, subject_of
from ..knowledge.paths import check_name, legible, library_folder
from ..models.settings import setting, without_secret
from ..video.captions import read_captions
from ..video.frames import SUFFIXES, probe, videos_in
from ..video.narration import narrate
from ..video.sidecars import about, caption_files
from .candidates import Candidate
from .download import canonical, client, is_url, youtube_id

HITS = 50
_FEW = 10  # with fewer hits than this, the query's variant is tried too
_LISTENED = 120  # seconds; a tutorial has said what it is about by then
_BETWEEN = re.compile(r"""\s+|[,;](?=["']?https?://)""")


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
    hits = _items(f"{base}/search", part="snippet", type="video", q=query, maxResults=HITS)
    ids = [hit["id"]["videoId"] for hit in hits if hit["id"].get("videoId")]
    if not ids:
        return []
    videos = _items(f"{base}/videos", part="snippet,contentDetails", id=",".join(ids))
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


ENGINES: dict[str, Callable[[str], list[Candidate]]] = {"youtube": youtube, "youtube-api": youtube_api}


def check_source(source: str) -> None:
    if source in ("library", *ENGINES) or is_url(source) or Path(source).expanduser().exists():
        return
    if source == "google":
        raise GuidelabError("Google closed its Custom Search on 2027-01-01", "Use youtube or youtube-api.")
    remedy = f"Give a folder, a file of URLs, or one of library, {', '.join(ENGINES)}."
    raise GuidelabError(f"There is no source {source}", remedy)


def searched(engine: str, queries: Sequence[str]) -> list[Candidate]:
    if not queries:
        cause = "No word of the task is known to be safe to send to a search service"
        raise GuidelabError(cause, "Say in English what is to be done, or give `find` a --query.")
    found: list[Candidate] = []
    for query in queries:
        if len(found) < _FEW:
            found += ENGINES[engine](query)
    return found


def offered(place: str, task: str, app: str, most: int, notes: list[str]) -> list[Candidate]:
    """The videos of a source that is no search engine, and its `most` closest guides. It adds to `notes`."""
    if is_url(place):
        return [Candidate(source="list", url=place)]
    path = library_folder() if place == "library" else Path(place).expanduser()
    if path.is_file():
        return [_from_file(path)] if path.suffix.lower() in SUFFIXES else from_list(path)
    library = Library(path)
    guides = list(map(_from_guide, library.search(task, app, most=most)))
    notes += library.notes
    try:
        videos = [] if place == "library" else videos_in(path)
    except GuidelabError:  # it holds no video
        if not guides:
            raise
        videos = []
    return guides + [_from_file(video) for video in progress(videos, "Reading videos")]


def listen_to(candidate: Candidate) -> None:
    """Give a video of the user's own its first words, in place of captions."""
    try:
        narration = narrate(probe(Path(candidate.location)), seconds=_LISTENED)
    except GuidelabError as error:
        candidate.note = str(error)
        return
    heard = f"It has no captions, so up to {_LISTENED} s of its speech were transcribed."
    candidate.captions = " ".join(cue.text for cue in (*narration.english, *narration.cues))
    candidate.note = " ".join(narration.notes) or (heard if narration.source == "speech" else "")


def from_list(path: Path) -> list[Candidate]:
    """A text file with one URL a line. Lines that start with # are comments."""
    found = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        first, *rest = [word.strip("\"'<>,;") for word in _BETWEEN.split(line.partition(" #")[0].strip())]
        if first and not first.startswith("#"):
            if not is_url(first):
                raise GuidelabError(f"Line {number} of {path} is not a URL", "Give one a line, in UTF-8.")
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
            unique[place].path = each.path
        places |= dict.fromkeys(names, place)
    return unique


def _from_guide(match: Hit) -> Candidate:
    guide = match.guide()
    return Candidate(
        source="library",
        title=guide.title,
        url=guide.video.url,
        guide=match.folder,
        duration=guide.video.duration or None,
        captions=one_line(subject_of(guide).text),
        key=guide.video.key,
        standing=guide.standing,
        fit=match.fit,
        score=match.fit.score,
    )


def _from_file(path: Path) -> Candidate:
    found = Candidate(source="folder", path=Path(legible(path.absolute())), title=legible(path.stem))
    try:
        check_name(path)
        video = probe(path)
    except GuidelabError as error:
        return found.replace(stage="fetch", reason=str(error))
    title = about(path).title or video.title or path.stem
    found = found.replace(title=title, duration=round(video.duration, 1), has_sound=video.has_sound)
    for file in caption_files(path):
        try:
            return found.replace(captions=mask(" ".join(cue.text for cue in read_captions(file))), note="")
        except GuidelabError as error:
            found.note = str(error)
    return found


def _items(url: str, **parameters: Any) -> list[dict[str, Any]]:
    import httpx

    key, host = setting("YOUTUBE_API_KEY"), httpx.URL(url).host
    if not key:
        raise GuidelabError("This search needs YOUTUBE_API_KEY", "Set it, or put it in a .env file.")
    try:
        # In a header, the key stays out of the addresses that libraries log.
        response = httpx.get(url, params=parameters, headers={"X-Goog-Api-Key": key}, timeout=30)
        body = response.json()
    except (httpx.HTTPError, ValueError):
        raise GuidelabError(f"The search at {host} gave no answer", "Check the network.") from None
    if response.is_error:
        words = without_secret(str(body.get("error", {}).get("message", "")), key)
        raise GuidelabError(
            f"{host} answered {response.status_code}: {words}", "Check YOUTUBE_API_KEY and its quota."
        )
    return body.get("items", [])


def _seconds(duration: str) -> float | None:
    """The seconds of an ISO 8601 duration such as PT4M13S."""
    return TypeAdapter(timedelta).validate_python(duration).total_seconds() if duration else None
