"""The accessibility tree on Linux, read straight from one screen's bus.

xa11y holds one bus per process and takes seconds to read the tree of a LibreOffice window. Here
each screen has its own connection, and all the questions about one level of the tree are in flight together.
"""

import asyncio
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from dbus_fast import DBusError, Message, MessageType
from dbus_fast.aio import MessageBus

from ..core.elements import INPUTS
from ..core.environment import Window
from ..core.geometry import Box
from .settling import crowding
from .tree import ROLES, Node, same_place

Reference = Sequence[str]  # a program's name on the bus, and an object's path

# Bits of AT-SPI's state set, and the number of a relation.
_ACTIVE, _CHECKED, _EDITABLE, _ENABLED, _EXPANDED, _FOCUSED, _MODAL, _MULTI_LINE = 1, 4, 7, 8, 10, 12, 16, 17
_PRESSED, _SELECTED, _SENSITIVE, _SHOWING, _VISIBLE = 20, 23, 24, 25, 30
_LABELLED_BY = 2
# Roles go by number, since toolkits word and translate their names as they like.
_ROLE_WORDS = {
    7: "check box", 8: "check menu item", 10: "column header", 11: "combo box", 26: "icon", 27: "image",
    29: "label", 31: "list", 32: "list item", 33: "menu", 34: "menu bar", 35: "menu item", 37: "page tab",
    38: "page tab list", 39: "panel", 40: "password text", 43: "push button", 44: "radio button",
    45: "radio menu item", 46: "root pane", 48: "scroll bar", 49: "scroll pane", 50: "separator",
    51: "slider", 52: "spin button", 55: "table", 56: "table cell", 57: "column header", 60: "terminal",
    61: "text", 62: "toggle button", 65: "tree", 66: "tree table", 68: "viewport", 73: "paragraph",
    77: "editbar", 79: "entry", 81: "caption", 83: "heading", 88: "link", 91: "tree item",
    92: "document spreadsheet", 93: "document presentation", 94: "document text", 95: "document web",
    98: "list box", 116: "static", 129: "push button", 130: "switch",
}  # fmt: skip
_MOST_CHILDREN = 400  # of more, only those in sight are asked for
_ROW, _WIDEST_ROW, _DEEPEST = 16, 30, 6  # pixels; children; levels
_MOST_NODES = 4000
_LONGEST_VALUE = 2000
_PATIENCE = 60.0  # seconds for a whole tree
_SILENCE = 4.0  # seconds without an answer, after which a program is taken to be frozen
_LEAVES = ("push button", "check box", "radio button", "check menu item", "radio menu item")
_SKIPPED = ("separator", "scroll bar", "document spreadsheet")
_FAILURES = (DBusError, OSError, EOFError, ValueError)


@dataclass(frozen=True)
class _Walk:
    """What holds for all of one window."""

    needed: int  # the state without which a node is passed over
    is_qt: bool
    window: Box


class AccessibilityBus:
    def __init__(self, session_address: str | None) -> None:
        self._session_address = session_address
        self._bus: MessageBus | None = None
        self._budget, self._silence = 0, _PATIENCE
        self._frozen: set[str] = set()  # the programs that have left a question of this read unanswered
        self._in_flight = asyncio.Semaphore(48)  # more would overrun the socket's buffer
        # A notebook already runs an event loop in the main thread.
        self._thread = ThreadPoolExecutor(1, "accessibility")
        self._loop = asyncio.new_event_loop()

    def read(self, windows: Sequence[Window], pids: Collection[int], hidden: bool = False) -> list[Node]:
        """The trees of these programs' windows; none where there is no bus or no answer."""
        try:
            return self._run(asyncio.wait_for(self._read(windows, pids, hidden), _PATIENCE))
        except _FAILURES:
            return []

    def connect(self) -> bool:
        with suppress(*_FAILURES):
            self._run(asyncio.wait_for(self._connect(), _PATIENCE))
        return self._bus is not None

    def close(self) -> None:
        if not self._loop.is_closed():
            with suppress(*_FAILURES):
                self._run(self._disconnect())
            self._thread.shutdown()
            self._loop.close()

    def _run(self, work: Any) -> Any:
        return self._thread.submit(self._loop.run_until_complete, work).result()

    async def _connect(self) -> None:
        if self._bus and self._bus.connected:
            return
        session = await MessageBus(self._session_address).connect()
        try:
            reply = await session.call(Message("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"))
        finally:
            session.disconnect()
        self._bus = await MessageBus(reply.body[0]).connect()
        # Toolkits report nothing until somebody listens.
        registry = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")
        await self._ask(registry, "Registry.RegisterEvent", "s", "window:activate")

    async def _disconnect(self) -> None:
        if self._bus:
            self._bus.disconnect()
            await self._bus.wait_for_disconnect()

    async def _ask(self, of: Reference, method: str, signature: str = "", *body: object) -> Any:
        """The answer, or None if the object has gone or lacks the method, or its program is frozen."""
        assert self._bus
        interface, _, member = method.rpartition(".")
        interface = interface if interface.startswith("org.") else f"org.a11y.atspi.{interface}"
        message = Message(of[0], of[1], interface, member, signature=signature, body=[*body], validate=False)
        async with self._in_flight:
            if of[0] in self._frozen:
                return None
            try:
                async with asyncio.timeout(self._silence):
                    reply = await self._bus.call(message)
            except TimeoutError:
                self._frozen.add(of[0])
                return None
        return reply.body[0] if reply.message_type is MessageType.METHOD_RETURN and reply.body else None

    async def _property(self, of: Reference, name: str, interface: str = "Accessible") -> Any:
        found = await self._ask(
            of, "org.freedesktop.DBus.Properties.Get", "ss", f"org.a11y.atspi.{interface}", name
        )
        return found and found.value

    async def _children(self, of: Reference) -> list[Reference]:
        return await self._ask(of, "Accessible.GetChildren") or []

    async def _role(self, of: Reference) -> str:
        return _ROLE_WORDS.get(await self._ask(of, "Accessible.GetRole"), "")

    async def _states(self, of: Reference) -> int:
        return (await self._ask(of, "Accessible.GetState") or [0])[0]

    async def _box(self, of: Reference) -> Box:
        return Box.sized(*await self._ask(of, "Component.GetExtents", "u", 0) or (0, 0, 0, 0))

    async def _read(self, windows: Sequence[Window], pids: Collection[int], hidden: bool) -> list[Node]:
        await self._connect()
        self._budget, self._silence, self._frozen = _MOST_NODES, _SILENCE * crowding(), set()
        daemon = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
        tops, qt = [], set()
        for program in await self._children(("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")):
            pid = await self._ask(daemon, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", program[0])
            if pid in pids:
                tops += await self._children(program)
                if await self._property(program, "ToolkitName", "Application") == "Qt":
                    qt.add(program[0])
        states = await asyncio.gather(*map(self._states, tops))
        shown = [
            (top, state, await self._box(top))
            for top, state in zip(tops, states, strict=True)
            if state >> _SHOWING & 1
        ]
        # What lies behind a modal dialog takes no input.
        reachable = []
        for window in windows:
            here = [each for each in shown if same_place(each[2], window.box)]
            reachable += [each for each in here if each not in reachable]
            if window.kind == "dialog" and any(state >> _MODAL & 1 for _, state, _ in here):
                break

        async def whole(top: Reference, state: int, box: Box) -> Node | None:
            if node := await self._walk(top, _Walk(_VISIBLE if hidden else _SHOWING, top[0] in qt, box)):
                node.name, node.focused = await self._property(top, "Name") or "", bool(state >> _ACTIVE & 1)
            return None if top[0] in self._frozen else node  # half a tree would mislead

        return [node for node in await asyncio.gather(*(whole(*each) for each in reachable)) if node]

    async def _walk(
        self, of: Reference, walk: _Walk, parent: str = "", around: Box | None = None
    ) -> Node | None:
        states = await self._states(of)
        if self._budget <= 0 or not states >> walk.needed & 1:
            return None
        self._budget -= 1

        def has(*bits: int) -> bool:
            return any(states >> bit & 1 for bit in bits)

        word, count, box = await asyncio.gather(
            self._role(of), self._property(of, "ChildCount"), self._box(of)
        )
        role = "menu" if parent == "menu bar" and word == "menu item" else ROLES.get(word, "")
        if word in ("text", "paragraph") and has(_EDITABLE):
            role = "document" if has(_MULTI_LINE) or word == "paragraph" else "field"
        node = Node(
            role,
            box,
            checked=has(_CHECKED) or (role == "toggle button" and has(_PRESSED)),
            enabled=has(_ENABLED, _SENSITIVE),
            focused=has(_FOCUSED),
            selected=has(_SELECTED) or (role == "menu" and has(_EXPANDED)),
            secret=word == "password text",
            # Qt says that all in a scrolling area shows, and gives it no role. But all its widgets clip.
            clips=word in ("scroll pane", "viewport", "document web") or (walk.is_qt and box.area > 0),
        )
        if word == "menu bar" and not box.area:
            return None  # LibreOffice reports its own hidden bar beside the toolkit's

        async def descend() -> None:
            if count and count > 0 and word not in (*_LEAVES, *_SKIPPED):
                many = count > _MOST_CHILDREN
                children = await (
                    self._in_sight(of, box.within(walk.window), count) if many else self._children(of)
                )
                walks = (self._walk(child, walk, word, box) for child in children)
                node.children = [child for child in await asyncio.gather(*walks) if child]

        await asyncio.gather(descend(), *([self._describe(of, node, word, walk)] if role else []))
        if word == "root pane" and around and (around.width, around.height) == (box.width, box.height):
            # LibreOffice places its own widgets as if the toolkit's menu bar took no room.
            _shift(node, around.left - box.left, around.top - box.top)
        return node

    async def _in_sight(self, of: Reference, box: Box, count: int) -> list[Reference]:
        """The children of a long list or table down its middle, their neighbours, and the heading."""
        rows = range(box.top + 2, box.bottom, _ROW)
        hits = await asyncio.gather(*(self._index_at(of, box.centre[0], y) for y in rows))
        reach = min(await self._property(of, "NColumns", "Table") or _WIDEST_ROW, _WIDEST_ROW) + 1
        near = {index for hit in (0, *filter(None, hits)) for index in range(hit - reach, hit + reach + 1)}
        asks = (self._ask(of, "Accessible.GetChildAtIndex", "i", i) for i in sorted(near) if 0 <= i < count)
        return list(filter(None, await asyncio.gather(*asks)))

    async def _index_at(self, of: Reference, x: int, y: int) -> int | None:
        found = await self._ask(of, "Component.GetAccessibleAtPoint", "iiu", x, y, 0)
        for _ in range(_DEEPEST):  # some toolkits answer with the innermost object
            if not found or not found[0] or found[1].endswith("/null"):
                break
            parent = await self._property(found, "Parent")
            if parent and parent[1] == of[1]:
                return await self._ask(found, "Accessible.GetIndexInParent")
            found = parent
        return None

    async def _describe(self, of: Reference, node: Node, word: str, walk: _Walk) -> None:
        node.name = await self._property(of, "Name") or ""
        if node.role in ("field", "spin button", "document"):
            node.value = await self._text(of, from_end=word == "terminal")  # its prompt comes last
        elif node.role in ("text", "cell") and not node.name:
            text = await self._text(of) or ""
            node.name = "" if node.role == "text" and "\ufffc" in text else text  # its children say it
        elif node.role == "combo box":
            node.value = node.name if walk.is_qt else await self._choice(of)  # Qt names it by its choice
            node.name = "" if node.name == node.value else node.name
        if node.role in (*INPUTS, "slider") or (node.role == "check box" and not node.name):
            node.name = await self._label(of, node.name)
        if not node.name and node.role in ("button", "toggle button", "radio button", "field", "icon"):
            node.name = await self._property(of, "Description") or ""

    async def _text(self, of: Reference, from_end: bool = False) -> str | None:
        length = await self._property(of, "CharacterCount", "Text")
        if length is None:
            return None
        start = max(0, length - _LONGEST_VALUE) if from_end else 0
        end = min(length, start + _LONGEST_VALUE)
        return await self._ask(of, "Text.GetText", "ii", start, end) if length else ""

    async def _choice(self, of: Reference) -> str | None:
        for holder in (of, *(await self._children(of))[:1]):  # the combo box, or its list
            chosen = await self._ask(holder, "Selection.GetSelectedChild", "i", 0)
            if name := chosen and await self._property(chosen, "Name"):
                return name.strip()
        return None

    async def _label(self, of: Reference, name: str) -> str:
        for by in dict(await self._ask(of, "Accessible.GetRelationSet") or []).get(_LABELLED_BY, ()):
            word, label = await asyncio.gather(self._role(by), self._property(by, "Name"))
            if label and word in ("label", "static"):
                return label
            if word == "panel" and label == name:
                return ""  # Qt names it after its group box, and the text beside it says more
        return name


def _shift(node: Node, x: int, y: int) -> None:
    """Move a tree, apart from the toolkit's widgets in it, which already lie where their parent lands."""
    old, node.box = node.box, node.box.moved(x, y)
    for child in node.children:
        if not child.box.overlap(node.box) > max(0.8, child.box.overlap(old)):
            _shift(child, x, y)
