"""The `follow` policy: do what a guide shows, with the instruction's values, on today's screen."""

import re

from ...core.errors import GuidelabError
from ...knowledge.guide import Step
from ...knowledge.relevance import without_courtesies
from ...knowledge.wording import describe, outcome
from ..episode import Moment
from ..policy import Briefing
from .choosing import CLOSING_SAVE, untaught
from .clicks import Clicking
from .finding import labelled
from .forms import close_dialogs, set_switch
from .landmarks import Frame
from .mending import with_missed_ticks
from .route import plan
from .script import Doing, Lost, popups
from .searching import items, scroll_for
from .words import telling, words


class Follower(Clicking):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        if briefing.model:
            raise GuidelabError(
                "The follow agent uses no model", "Leave out the model, or name another agent."
            )
        self.guides = briefing.guides

    def run(self) -> Doing[str]:
        route = plan(self.request, self.guides)
        self.guide = guide = route.guide
        if extra := untaught(self.request, guide):
            raise Lost(f"“{guide.title}” teaches only a part of this. It lacks “{extra}”.")
        self.steps = [step for step in with_missed_ticks(guide, route.indexes) if step.action != "scroll"]
        self.frames = [Frame(guide, step) for step in self.steps]
        lines = (describe(step, guide.video) for step in self.steps)
        self.knowledge = {"guide": guide.title, "parts": "\n".join(route.titles), "steps": "\n".join(lines)}
        for at, step in enumerate(self.steps):
            self.at = at
            self.moment = Moment(
                guide=guide.title,
                step=sum(other.time < step.time for other in guide.steps),
                time=step.time,
                narration=step.narration,
                picture=str(guide.picture(step.before) or ""),
                box=step.box,
            )
            yield from self.take(step)
        self.moment = None
        yield from self._finish()
        return f"Followed “{guide.title}”: {'; '.join(route.titles)}."

    def take(self, step: Step) -> Doing[None]:
        """Do `steps[at]`, or raise Lost."""
        do = {"type": self._type, "key": self._key, "drag": self._drag}.get(step.action, self._point)
        if self.at not in self.left_out:
            yield from do(step)

    def _finish(self) -> Doing[None]:
        last = self.steps[-1] if self.steps else None
        if last is None:
            raise Lost("The guide shows nothing but scrolling.")
        said = " ".join(
            [last.narration, *(cue.text for cue in self.guide.narration.cues if cue.end > last.time)]
        )
        is_list = self.last is not None and self.last.role == "combo box"
        if last.action != "type" and popups(self.seen) and (outcome(last) == "menu" or is_list):
            yield from self._last_entry(said)
        if self._has_arrived():
            return
        yield from self._fill_gaps(said)
        self._check_values()
        if not self.achieved:
            raise Lost(
                "The guide's steps led here and changed nothing; it seems to lack the one that matters."
            )
        yield from close_dialogs(self)
        saved = "ctrl+s" in self.pressed or words("save") <= words(" ".join(self.clicked))
        if not saved and CLOSING_SAVE.search(self.request.text):
            yield from self.press("ctrl+s", "The instruction also says to save.")
            yield from close_dialogs(self)

    def _has_arrived(self) -> bool:
        """Whether getting somewhere was the whole task."""
        goes = re.match(
            r"(open|go to|take me to|bring up|show me)\b",
            without_courtesies(self.request.text),
            re.IGNORECASE,
        )
        return bool(
            goes and self.last and self.request.names(self.last.text) and self.changed and not self.unplaced()
        )

    def _last_entry(self, said: str) -> Doing[None]:
        """The guide ends with a menu open, so the choice from it was missed."""
        entries = [
            e
            for e in items(self.seen)
            if self.request.names(e.text) or (telling(e.text) and telling(e.text) <= words(said))
        ]
        if not entries and (wanted := self.unplaced()):
            way = self.guide.steps[-1].direction or "down"
            found = yield from scroll_for(self, lambda: labelled(wanted[0].text, self.seen), way)
            entries = [found] if found else []
        if not entries:
            if not self.achieved:
                raise Lost("The guide ends with a menu open, and nothing says what to choose from it.")
            yield from self.close_menus()
            return
        entry = max(entries, key=lambda each: (self.request.names(each.text), len(telling(each.text))))
        self.use(entry.text)
        yield from set_switch(self, entry, self.request.state_for(entry.text) is not False)
        self.achieved = not popups(self.seen) and not self.own_dialogs()
