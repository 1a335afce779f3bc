"""Captions and videos from the web, through yt-dlp. A failure is never remembered."""

import heapq
import io
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import parse_qs, urlsplit

import av

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record
from ..core.store import content_key, home, key_of, lock, write_atomically
from ..knowledge.paths import YOUTUBE_HOST
from ..models.settings import setting
from ..video.captions import parse_captions
from ..video.frames import MAX_SECONDS, opened, probe

PAUSES = (2.0, 6.0)  # seconds before asking again for captions that were refused as too many
_FORMATS = ("json3", "vtt", "srt")


class Download(Record):
    """All that is kept of yt-dlp's information, the rest of which holds signed addresses."""

    format: Literal[1] = 1
    url: str
    title: str
    description: str = ""
    duration: float | None = None
    live: bool = False
    captions: str = ""  # a file of this video's folder
    video: str = ""  # likewise, once it is downloaded
    note: str = ""  # why there are no captions
    digests: dict[str, str] = {}  # of those files, by name  # noqa: RUF012

    @property
    def folder(self) -> Path:
        return _folder(self.url)

    def saved(self) -> Self:
        names = filter(None, (self.captions, self.video))
        about = self.replace(digests={name: content_key(self.folder / name) for name in names})
        about.write(self.folder / "about.json")
        return about

    def whole(self, name: str) -> str:
        """The name of a file that is as it was fetched. A damaged one goes, or yt-dlp would keep it."""
        path = self.folder / name
        if name in self.digests and path.is_file() and content_key(path) != self.digests[name]:
            path.unlink()
        return name if path.is_file() else ""


def is_url(place: object) -> bool:
    return isinstance(place, str) and place.lower().startswith(("http://", "https://"))


def youtube_id(url: str) -> str:
    with suppress(ValueError):
        address = urlsplit(url)
        if YOUTUBE_HOST.search(address.hostname or ""):
            named = re.fullmatch(r"(?:/shorts|/embed|/live)?/([\w-]{11})", address.path)
            return parse_qs(address.query).get("v", [""])[0] or (named[1] if named else "")
    return ""


def canonical(url: str) -> str:
    """One address for each YouTube video, and no address with a password in it."""
    if video := youtube_id(url):
        return f"https://www.youtube.com/watch?v={video}"
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", url.strip())


def fetch_captions(url: str) -> Download:
    """A video's title, length and captions, without the video."""
    with _stored(url) as about:
        if about and about.captions:
            return about
        with client(url) as downloader:
            return _with_captions(downloader, _information(downloader, url), url, about)


def download(url: str) -> Download:
    """Fetch a video with its captions. Its sound is fetched only where there are no English captions."""
    with _stored(url) as about:
        if about and about.video and not about.note:
            return about
        try:
            with client(url) as downloader:
                information = _information(downloader, url)
                if not (about and about.captions):
                    about = _with_captions(downloader, information, url, about)
        except GuidelabError:
            if about and about.video:
                return about
            raise
        if about.live or (about.duration or 0) > MAX_SECONDS:
            cause = "is a live stream" if about.live else f"lasts more than {MAX_SECONDS // 3600} hours"
            raise GuidelabError(f"{about.url} {cause}", "Give a shorter, finished video.")
        return about if about.video else about.replace(video=_video(information, about).name).saved()


@contextmanager
def client(asked: str, **options: Any) -> Iterator[Any]:
    """yt-dlp, silent, with its failures as our errors."""
    import yt_dlp

    fixed = {"logger": _Silence(), "noplaylist": True, "socket_timeout": 30, "retries": 3, "color": "never"}
    fixed |= {"cookiefile": _cookies(), "cachedir": str(home() / "cache/yt-dlp")}
    try:
        # A video with a piece missing would be learned with steps missing.
        with yt_dlp.YoutubeDL(fixed | {"skip_unavailable_fragments": False} | options) as downloader:
            yield downloader
    except yt_dlp.utils.YoutubeDLError as error:
        cause = re.split(r"; please report| \(caused by|\n", str(error).removeprefix("ERROR: "))[0]
        remedy = "Check the address and the network, and update yt-dlp."
        raise GuidelabError(f"Cannot fetch {canonical(asked)}: {cause[:200]}", remedy) from None


def _cookies() -> io.StringIO | None:
    """A copy of the user's cookies. yt-dlp writes to the file that it is given, even from several threads."""
    if not (name := setting("GUIDELAB_COOKIES")):
        return None
    try:
        return io.StringIO(Path(name).expanduser().read_text(encoding="utf-8-sig", errors="replace"))
    except OSError as error:
        raise GuidelabError(f"Cannot read {name}: {error.strerror}", "Check GUIDELAB_COOKIES.") from None


class _Silence:
    def debug(self, message: str) -> None:
        pass

    warning = error = debug


def _folder(url: str) -> Path:
    return home() / "videos" / key_of(canonical(url))


@contextmanager
def _stored(url: str) -> Iterator[Download | None]:
    """What was fetched before and is still whole. One process at a time works on a video."""
    if not is_url(url):
        raise GuidelabError(f"{url} is not an address that starts with http or https")
    folder, about = _folder(url), None
    with lock(folder):
        with suppress(GuidelabError, OSError):
            about = Download.read(folder / "about.json").replace(url=canonical(url))
            lost = about.captions and not about.whole(about.captions)
            about = about.replace(video=about.whole(about.video))
            if lost:
                about = about.replace(captions="", note="The captions that were fetched are damaged or gone.")
        yield about


def _information(downloader: Any, url: str) -> dict[str, Any]:
    downloader.params |= {"extract_flat": "in_playlist", "playlistend": 2}
    information = downloader.extract_info(url, download=False)
    entries = list(information.get("entries") or ()) if "entries" in information else [information]
    if len(entries) != 1:
        raise GuidelabError(f"{canonical(url)} is not one video", "Give each video's own address.")
    # yt-dlp numbers the videos of a plain web page, even if there is only one.
    if entries[0].get("extractor") in ("html5", "generic"):
        entries[0]["title"] = (entries[0].get("title") or "").removesuffix(" (1)")
    return entries[0]


def _with_captions(downloader: Any, information: dict[str, Any], url: str, old: Download | None) -> Download:
    about = Download(
        url=canonical(url),
        title=information.get("title") or canonical(url),
        description=(information.get("description") or "")[:1000],
        duration=information.get("duration"),
        live=information.get("live_status") in ("is_live", "is_upcoming"),
        video=old.video if old else "",
    )
    if (track := caption_track(information)) and not about.live:
        try:
            text = track.get("data") or _read(downloader, track, information)
            if not parse_captions(text):
                raise GuidelabError("they are empty")
            about = about.replace(captions=f"video.{track['language']}.{track['ext']}")
            write_atomically(about.folder / about.captions, text)
        except (GuidelabError, ValueError) as error:
            about = about.replace(note=f"The captions could not be fetched: {error}")
    return about.saved()


def caption_track(information: dict[str, Any]) -> dict[str, Any] | None:
    """One track, with its `language`: English before what is spoken, a person's before the automatic one.

    The site's own translations are never taken: it refuses most requests for them.
    """
    manual, automatic = information.get("subtitles") or {}, information.get("automatic_captions") or {}
    choices = [("en", manual[name]) for name in sorted(manual) if re.fullmatch(r"en(g|-.*)?|und", name)]
    choices += [("en", automatic[name]) for name in ("en-orig", "en") if name in automatic]
    spoken = (information.get("language") or "").partition("-")[0]
    others = [*sorted(manual.items(), key=lambda pair: not pair[0].startswith(spoken)), *automatic.items()]
    choices += [(code[0], tracks) for name, tracks in others if (code := re.match(r"[a-z]{2,3}\b", name))]
    for language, tracks in choices:
        usable = [
            each for each in tracks if each.get("ext") in _FORMATS and "tlang=" not in each.get("url", "")
        ]
        if usable := [each for each in usable if each.get("data") or is_url(each.get("url"))]:
            return min(usable, key=lambda each: _FORMATS.index(each["ext"])) | {"language": language}
    return None


def _read(downloader: Any, track: dict[str, Any], information: dict[str, Any]) -> str:
    from yt_dlp.networking import Request
    from yt_dlp.networking.exceptions import HTTPError, RequestError

    # YouTube's tracks ask to be fetched as a browser would, which is how yt-dlp's own downloader does it.
    browser, _ = downloader._parse_impersonate_targets(track.get("impersonate"))
    headers = track.get("http_headers") or information.get("http_headers")
    extensions = {} if browser is None else {"impersonate": browser}
    pauses = list(PAUSES)
    while True:
        try:
            with downloader.urlopen(
                Request(track["url"], headers=headers, extensions=extensions)
            ) as response:
                return response.read().decode("utf-8-sig", errors="replace")
        except HTTPError as error:
            error.close()
            if error.status != 429 or not pauses:
                raise GuidelabError(f"the server answered {error.status}") from None
        except RequestError:
            raise GuidelabError("the connection failed") from None
        time.sleep(pauses.pop(0))


def _video(information: dict[str, Any], about: Download) -> Path:
    path, chosen = _stream(information, about, "video", "bv*[height<=?1080]/wv*/b")
    try:
        if probe(path).is_cut:
            raise GuidelabError(f"The download of {about.url} broke off", "Try again.")
    except GuidelabError:
        path.unlink()
        raise
    apart = any(
        each.get("vcodec") == "none" and each.get("acodec") != "none"
        for each in information.get("formats") or ()
    )
    if about.captions.startswith("video.en.") or chosen.get("acodec") != "none" or not apart:
        return path
    return _joined(path, _stream(information, about, "sound", "ba")[0])


def _stream(
    information: dict[str, Any], about: Download, name: str, choice: str
) -> tuple[Path, dict[str, Any]]:
    with progress(None, f"Downloading {name}", 1) as bar:

        def report(state: dict[str, Any]) -> None:
            total = state.get("total_bytes") or state.get("total_bytes_estimate")
            bar.update(min(1, state.get("downloaded_bytes", 0) / total) - bar.n if total else 0)

        # The title never enters a path, so any title will do.
        options = {"format": choice, "paths": {"home": str(about.folder)}, "outtmpl": f"{name}.%(ext)s"}
        with client(
            about.url, **options, progress_hooks=[report], noprogress=True, fixup="never"
        ) as downloader:
            fresh = downloader.sanitize_info(information, remove_private_keys=True)
            chosen = downloader.process_ie_result(fresh, download=True)
    return Path(chosen["requested_downloads"][0]["filepath"]), chosen


def _joined(picture: Path, sound: Path) -> Path:
    """Both streams in one file, as they are. yt-dlp would need the ffmpeg program for this."""
    partial, joined = picture.with_name("joined.partial"), picture.with_name("video.mkv")
    with ExitStack() as files:
        streams: list[Any] = [files.enter_context(opened(picture)).streams.video[0]]
        streams.append(files.enter_context(opened(sound)).streams.audio[0])
        output = files.enter_context(av.open(str(partial), "w", format="matroska"))
        copies = {each.type: output.add_stream_from_template(each, opaque=True) for each in streams}
        tracks = [(p for p in each.container.demux(each) if p.dts is not None) for each in streams]
        for packet in heapq.merge(*tracks, key=lambda packet: packet.dts * packet.time_base):
            packet.stream = copies[packet.stream.type]
            output.mux(packet)
    picture.unlink()
    sound.unlink()
    return partial.replace(joined)
