"""GUI-Pilot's replies: `Thought:`, `Action:` and `Parameters:`, and the shorter forms that models use."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from ...core.actions import Action
from ...core.phone import SPAN, app_called
from ...models.messages import Reply
from ..dialects import vocabulary
from ..dialects.dialect import Dialect, Said
from ..dialects.ui_tars import thought_and_calls
from ..dialects.values import NUMBER, Space, json_object, without_label

_NAMES = "CLICK|LONG_PRESS|SCROLL|TYPE|OPEN|BACK|HOME|ENTER|WAIT|COMPLETE|FAIL"
_ACTION = re.compile(
    rf"(?:^[ \t*`]*|(?i:Action)[*\s]*[:：][\s*`]*)((?i:{_NAMES}))[*`]*[ \t]*(?:[:：]|$|(?=Parameters|\{{))",
    re.M,
)
_PARAMETERS = re.compile(r"[\s*]*(?:Parameters[*\s]*[:：])?[\s*`]*(?:json\s*)?", re.I)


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
            thought, calls = thought_and_calls(reply.text)  # written as code, as UI-TARS does
            return Said(thought, [action_of(name, given, space) for name, given in calls[:1]])
        name, rest = match[1].upper(), _PARAMETERS.sub("", reply.text[match.end() :], count=1)
        given = json_object(rest) if rest.startswith("{") else _short(name, rest)
        return Said(without_label(reply.text[: match.start()]), [action_of(name, given, space)])


def action_of(name: str, given: Mapping[str, Any], space: Space) -> Action:
    """GUI-Pilot's SCROLL is the path of a finger. An app gets the name that it has on the phone."""
    is_swipe = name.upper() == "SCROLL" and "direction" not in given
    action = vocabulary.action_of("drag" if is_swipe else name, given, space)
    app = app_called(action.app or "")
    return action.replace(app=app.name) if app else action


def _short(name: str, rest: str) -> Mapping[str, Any]:
    """The arguments of `CLICK:[[x,y]]`, `SCROLL:[[x,y],[x,y]]` or `TYPE:['words']`."""
    line = rest.partition("\n")[0].strip()
    if name in ("TYPE", "OPEN"):
        quoted = re.fullmatch(r"""\[\s*(['"]?)(.*?)\1\s*\]""", line)
        return {"text": quoted[2] if quoted else ""}
    numbers = NUMBER.findall(line)
    return {"start_point": numbers[:2], "end_point": numbers[2:]} if name == "SCROLL" else {"point": numbers}
