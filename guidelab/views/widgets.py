"""The Browser and the Editor: a player with a guide's steps beside it and its timeline under it."""

from io import BytesIO
from pathlib import Path
from typing import Any, ClassVar, get_args

import numpy as np
import traitlets
from anywidget import AnyWidget
from markupsafe import Markup

from ..api.editing import Draft
from ..core.actions import CLICKS, Direction, StepKind
from ..core.errors import GuidelabError, in_words
from ..core.store import content_key
from ..knowledge.guide import Guide, Step
from ..knowledge.paths import note_video, video_of
from ..knowledge.storage import latest
from ..video.frames import probe
from .figures import frame
from .film import slideshow, span, whole_film
from .html import counted, render, styled
from .timeline import length_of, timeline

Answer = dict[str, Any]

_TEMPLATES = Path(__file__).with_name("templates")
_PIECE = 4_000_000  # bytes of video in one message
_SECONDS_ACROSS = 90  # the timeline of a longer video scrolls
_POINTED = " ".join([*CLICKS, "drag", "scroll"])
# The editor's form: each field's name, its kind or its options, and the actions that have it (empty for all).
_FIELDS = [
    ("action", get_args(StepKind), ""),
    ("time", "number", ""),
    ("end", "number", "drag scroll type"),
    ("x", "number", _POINTED),
    ("y", "number", _POINTED),
    ("to_x", "number", "drag"),
    ("to_y", "number", "drag"),
    ("direction", get_args(Direction), "scroll"),
    ("text", "lines", "type"),
    ("keys", "text", "key"),
    ("target", "text", f"{_POINTED} type"),
    ("narration", "text", ""),
]


class Browser(AnyWidget):
    """Play a guide's video, step by step or frame by frame. `video` names its file, if that has moved."""

    _esm = (_TEMPLATES / "player.js").read_text(encoding="utf-8")
    _css = (_TEMPLATES / "player.css").read_text(encoding="utf-8")
    _requests: ClassVar[tuple[str, ...]] = ("open", "read")  # what the page may ask; `_on_NAME` answers
    frame = traitlets.Unicode().tag(sync=True)
    shown = traitlets.Dict().tag(sync=True)

    def __init__(self, guide: Guide, video: str | Path | None = None) -> None:
        super().__init__()
        self._guide = latest(guide)
        self.video = _named_video(guide, Path(video).expanduser()) if video else video_of(guide)
        self._film: Path | bytes = b""
        self.frame = styled(
            render("player", whole=frame(guide), fields=_FIELDS, editable="save" in self._requests)
        )
        self._show()
        self.on_msg(self._answer)

    @property
    def guide(self) -> Guide:
        return self._guide

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Where no kernel runs, as in an exported notebook, the timeline and the steps are shown."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"text/html": styled(timeline(self.guide) + _list(self.guide))}, metadata

    def _show(self) -> None:
        guide, length = self.guide, length_of(self.guide)
        spread = max(1, length / _SECONDS_ACROSS)
        self.shown = {
            "version": self.shown.get("version", 0) + 1,
            "length": length,
            "spread": spread,
            "timeline": str(timeline(guide, spread=spread)),
            "list": str(_list(guide)),
            "steps": [_form(step) | {"span": span(step), "doubtful": step.doubtful} for step in guide.steps],
            "cues": [(cue.start, cue.end, cue.text) for cue in guide.narration.cues],
        }

    def _answer(self, _: object, request: dict[str, Any], __: object) -> None:
        answer: Answer = {"error": "That failed. Jupyter's log has the cause."}
        try:
            if request["name"] in self._requests:
                answer = self._handle(request["name"], request["values"])
        except (GuidelabError, OSError) as error:
            answer = {"error": in_words(error) if isinstance(error, OSError) else str(error)}
        finally:  # the page waits for an answer, whatever happened
            buffers = answer.pop("buffers", None)
            self.send({"id": request["id"], **answer}, buffers)

    def _handle(self, name: str, values: dict[str, Any]) -> Answer:
        return getattr(self, f"_on_{name}")(**values)

    def _on_open(self, convert: bool) -> Answer:
        """The video goes to the page in messages, which a saved notebook does not keep."""
        if self.video is None:
            self._film = slideshow(self.guide)
            note = f"Only the guide's pictures play. Give the place of {self.guide.video.name} as video="
            return {"size": len(self._film), "type": "video/mp4", "frames": [], "note": note}
        video = probe(self.video)
        self._film = whole_film(self.guide, video, convert)
        times = video.packet_times
        if np.isnan(times).any():
            times = np.linspace(0, video.duration, len(times), endpoint=False)
        frames = np.unique(times.clip(0).round(4)).tolist()
        kind = "video/webm" if self._film.suffix.lower() == ".webm" else "video/mp4"
        return {"size": self._film.stat().st_size, "type": kind, "frames": frames, "note": ""}

    def _on_read(self, start: int) -> Answer:
        with self._film.open("rb") if isinstance(self._film, Path) else BytesIO(self._film) as file:
            file.seek(start)
            return {"buffers": [file.read(_PIECE)]}


class Editor(Browser):
    """The player, in which steps are corrected, added, moved and deleted.

    `guide` is the guide as edited. Save writes it to its folder; until then the edits wait in a draft,
    which the next editor of that guide takes up.
    """

    _requests = (*Browser._requests, "correct", "confirm", "add", "delete", "undo", "save", "save_truth")
    status = traitlets.Unicode().tag(sync=True)
    truth_path = traitlets.Unicode().tag(sync=True)

    def __init__(self, guide: Guide, video: str | Path | None = None) -> None:
        self._draft = Draft(latest(guide))
        super().__init__(guide, video)
        self.truth_path = str(self._draft.truth_path())
        if not self._draft.is_saved:
            self.status = "These are your edits from before, not saved yet. Undo drops them."

    @property
    def guide(self) -> Guide:
        return self._draft.guide

    def save(self) -> Guide:
        """As the Save button."""
        self._draft.save()
        self._show()
        return self.guide

    def save_truth(self, path: str | Path | None = None) -> Path:
        """As the Save as truth button: write the steps as an input log, by default beside the video."""
        return self._draft.save_truth(Path(path).expanduser() if path else None)

    def _handle(self, name: str, values: dict[str, Any]) -> Answer:
        if name in Browser._requests:
            return super()._handle(name, values)
        if values.pop("version") != self.shown["version"]:
            raise GuidelabError("The guide has changed since this was asked", "Try again.")
        answer = super()._handle(name, values)
        self._show()
        self.status = answer["status"] + ("" if self._draft.is_saved else " Not saved yet.")
        return answer | {"status": self.status, "version": self.shown["version"]}

    def _on_correct(self, index: int, form: dict[str, Any], changed: list[str]) -> Answer:
        fields, changed = _fields(form), [name.partition("_")[0] for name in changed]
        if "action" in changed:  # its arguments come with it
            changed += ["x", "y", "to", "direction", "text", "keys"]
        if {"x", "y"} & set(changed):
            changed += ["x", "y"]
        index = self._draft.correct(index, {name: fields[name] for name in changed if name in fields})
        return {"status": f"Corrected step {index + 1}.", "index": index}

    def _on_confirm(self, index: int) -> Answer:
        return {"status": f"Step {index + 1} is right.", "index": self._draft.correct(index, {})}

    def _on_add(self, form: dict[str, Any]) -> Answer:
        fields = {name: value for name, value in _fields(form).items() if value not in (None, "")}
        if "time" in fields:  # the form was opened with both at the playhead
            fields["end"] = max(fields["time"], fields.get("end", 0))
        index = self._draft.add(fields)
        return {"status": f"Added step {index + 1}.", "index": index}

    def _on_delete(self, index: int) -> Answer:
        self._draft.delete(index)
        return {"status": f"Deleted step {index + 1}.", "index": None}

    def _on_undo(self) -> Answer:
        return {"status": "Undone." if self._draft.undo() else "There is nothing to undo.", "index": None}

    def _on_save(self) -> Answer:
        self._draft.save()
        return {"status": f"Saved to {self.guide.folder}."}

    def _on_save_truth(self, path: str) -> Answer:
        status = f"Wrote {self.save_truth(path.strip())}."
        if doubts := sum(step.doubtful for step in self.guide.steps):
            status += f" It marks {counted(doubts, 'doubtful step')} as unsure."
        return {"status": status}


def _named_video(guide: Guide, path: Path) -> Path:
    probe(path)
    if guide.video.key not in ("", content_key(path)):
        raise GuidelabError(f"{path} is not the video of this guide", f"Give {guide.video.name}.")
    note_video(path)
    return path


def _list(guide: Guide) -> Markup:
    titles = {part.first: part.title for part in guide.parts}
    return render("player_steps", guide=guide, titles=titles)


def _form(step: Step) -> dict[str, Any]:
    to_x, to_y = step.to or (None, None)
    values = vars(step) | {"to_x": to_x, "to_y": to_y, "direction": step.direction or "down"}
    return {name: values[name] for name, _, _ in _FIELDS}


def _fields(form: dict[str, Any]) -> dict[str, Any]:
    """A step's fields from those of the form that its action has. An empty argument is None."""
    fields: dict[str, Any] = {}
    for name, kind, actions in _FIELDS:
        if name in form and (not actions or form["action"] in actions.split()):
            value = form[name]
            if value == "" and name not in ("target", "narration"):
                value = None
            fields[name] = float(value) if kind == "number" and value is not None else value
    if form["action"] == "drag":
        end = fields.pop("to_x", None), fields.pop("to_y", None)
        if end.count(None) == 1:
            raise GuidelabError("The end of a drag needs both its x and its y")
        fields["to"] = None if None in end else end
    return fields
