"""A researcher's own videos and guides, and the controls that stand in for the knowledge learned from one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...annotate.logged import with_logged_steps
from ...annotate.pixels import blank_guide
from ...core.errors import GuidelabError
from ...core.input_log import InputLog, Logged, log_path
from ...core.store import content_key, key_of
from ...knowledge.compose import compose
from ...knowledge.guide import Guide
from ...knowledge.knowledge_file import Demo
from ...knowledge.paths import FILE, video_of
from ...video.frames import SUFFIXES, probe, videos_in
from ...video.narration import caption_files, narrate

Tutorial = Path | Guide  # a video that is still to be learned, or a guide


def tutorials_in(places: Sequence[str]) -> dict[Path, Tutorial]:
    """The videos and guides that are named or lie in the folders named, by their places."""
    found: dict[Path, Tutorial] = {}
    for place in (Path(place).expanduser() for place in places):
        files = [place] if place.name == FILE else sorted(place.rglob(FILE))
        guides = {file.parent: Guide.load(file) for file in files if not _is_hidden(file, place)}
        learned, videos = {guide.video.key for guide in guides.values()}, []
        with suppress(GuidelabError):  # a folder may hold guides alone
            videos = [file for file in videos_in(place) if file.suffix.lower() in SUFFIXES and file.is_file()]
        if not (guides or videos):
            raise GuidelabError(f"There is no video or guide at {place}", "Check `tutorials`.")
        found |= guides | {video: video for video in videos if content_key(video) not in learned}
    return found


def _is_hidden(file: Path, root: Path) -> bool:
    return any(part.startswith(".") for part in file.relative_to(root).parts)


def digest_of(tutorial: Tutorial) -> str:
    """A digest of a tutorial's content, and of the captions and the input log beside its video."""
    video = video_of(tutorial) if isinstance(tutorial, Guide) else tutorial
    files = [video, log_path(video), *caption_files(video)] if video else []
    fields = tutorial.checked_fields() if isinstance(tutorial, Guide) else None
    return key_of(fields, [content_key(file) for file in files if file.is_file()])


def transcript_of(tutorial: Tutorial) -> Guide:
    """What the narrator says, as the planning, and nothing of what the video shows."""
    if isinstance(tutorial, Path):
        video = probe(tutorial)
        title, narration = video.title or tutorial.stem, narrate(video)
    elif tutorial.annotator == "imported":
        raise GuidelabError(f"“{tutorial.title}” is only text, and has no transcript", "Give its video.")
    else:
        title, narration = tutorial.title, tutorial.narration
    return Demo(title=title, planning=" ".join(cue.text for cue in narration.cues)).as_guide()


def logged_video(tutorial: Tutorial) -> Path:
    video = video_of(tutorial) if isinstance(tutorial, Guide) else tutorial
    if video is None or not log_path(video).is_file():
        name = tutorial.title if isinstance(tutorial, Guide) else tutorial.name
        raise GuidelabError(f"“{name}” has no input log", "Put NAME.truth.json beside its video.")
    return video


def true_guide(tutorial: Tutorial) -> Guide:
    """A perfect annotator's guide: the steps of the input log, with what the video shows at each."""
    video = probe(logged_video(tutorial))
    log = InputLog.read(log_path(video.path))
    log = log.replace(actions=list(filter(_can_be_taught, log.actions)))
    return compose(with_logged_steps(blank_guide(video, narrate(video)).replace(annotator="log"), video, log))


def _can_be_taught(action: Logged) -> bool:
    """A truth file may mark an action as unsure, or leave out an argument that the video does not show."""
    argument = {"type": action.text, "key": action.keys, "scroll": action.direction}.get(action.action, "")
    return not action.unsure and argument is not None
