"""GUI-Pilot's replies: `Thought:`, `Action:` and `Parameters:`, and the shorter forms that models use."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from ...core.actions import Action
from ...core.phone import SPAN, app_called
from ...models.messages import Reply
from ..dialects.dialect import Dialect, Said
from ..dialects.ui_tars import UiTars
from ..dialects.values import LONG_PRESS, NUMBER, Space, json_object, remark, text, without_label

_NAMES = "CLICK|LONG_PRESS|SCROLL|TYPE|OPEN|BACK|HOME|ENTER|WAIT|COMPLETE|FAIL"
_ACTION = re.compile(
    rf"(?:^[ \t*`]*|(?i:Action)[*\s]*[:：][\s*`]*)((?i:{_NAMES}))[*`]*[ \t]*(?:[:：]|$|(?=Parameters|\{{))",
    re.M,
)
_PARAMETERS = re.compile(r"[\s*]*(?:Parameters[*\s]*[:：])?[\s*`]*(?:json\s*)?", re.I)
_POINT = ("point", "coord", "coordinate", "pos", "position", "xy")


class Pilot(Dialect):
    span: ClassVar[int | None] = SPAN
    most_pixels = 1080 * 2400

    def parse(self, reply: Reply, space: Space) -> Said:
        found = list(_ACTION.finditer(reply.text))
        labelled = [match for match in found if "action" in match[0].lower()]
        # A line of the thought may begin with "Complete:", so an unlabelled name counts only in capitals.
        match = next(iter(labelled or [each for each in found if each[1].isupper()]), None)
        if match is None or (not labelled and re.search(r"Action:\s*\w+\(", reply.text)):
            if not re.search(r"\w\(", reply.text):
                raise ValueError(f"it has no line `Action:` with one of {_NAMES.replace('|', ', ')}")
            said = UiTars().parse(reply.replace(text=_as_ui_tars(reply.text)), space)
            return Said(said.thought, [_with_phone_name(action) for action in said.actions[:1]])
        name, rest = match[1].upper(), _PARAMETERS.sub("", reply.text[match.end() :], count=1)
        given = json_object(rest) if rest.startswith("{") else _short(name, rest)
        return Said(without_label(reply.text[: match.start()]), [action_of(name, given, space)])


def action_of(name: str, given: Mapping[str, Any], space: Space) -> Action:
    def one(*names: str) -> Any:
        return next((given[each] for each in names if given.get(each) is not None), "")

    match name:
        case "CLICK" | "LONG_PRESS":
            point = one(*_POINT) or [given.get("x"), given.get("y")]
            return space.at("click", point, seconds=LONG_PRESS if name == "LONG_PRESS" else None)
        case "SCROLL":
            return space.at("drag", one("start_point", "start"), to=space.point(one("end_point", "end")))
        case "TYPE":
            return Action(action="type", text=text(one("text", "content"), "`text`"))
        case "OPEN":
            return _with_phone_name(Action(action="open", app=text(one("app_name", "app"), "`app_name`")))
        case "BACK" | "HOME" | "ENTER":
            return Action(action="key", keys=name.lower())
        case "WAIT":
            return Action(action="wait")
        case "COMPLETE" | "FAIL":
            return Action(action="done" if name == "COMPLETE" else "fail", text=remark(one("text", "reason")))
    raise ValueError(f"there is no action {name[:40]!r}")


def _short(name: str, rest: str) -> Mapping[str, Any]:
    """The arguments of `CLICK:[[x,y]]`, `SCROLL:[[x,y],[x,y]]` or `TYPE:['words']`."""
    line = rest.partition("\n")[0].strip()
    if name in ("TYPE", "OPEN"):
        quoted = re.fullmatch(r"""\[\s*(['"]?)(.*?)\1\s*\]""", line)
        return dict.fromkeys(("text", "app_name"), quoted[2] if quoted else "")
    numbers = NUMBER.findall(line)
    return {"point": numbers, "start_point": numbers[:2], "end_point": numbers[2:]}


def _as_ui_tars(written: str) -> str:
    for ours, theirs in (
        (r"\bopen\(", "open_app("),
        (r"\bcomplete\(", "finished("),
        (r"\bscroll\((?=start_point)", "drag("),
    ):
        written = re.sub(rf"(^|Action:\s*){ours}", rf"\1{theirs}", written)
    return written


def _with_phone_name(action: Action) -> Action:
    app = app_called(action.app or "")
    return action.replace(app=app.name) if app else action
