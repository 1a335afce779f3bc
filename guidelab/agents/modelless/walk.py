"""Where the follower stands in a guide, what it has done so far, and what the instruction still asks."""

from functools import cached_property

from ...core.elements import Element, plain
from ...knowledge.guide import Guide, Step
from ...knowledge.wording import outcome
from ..policy import Briefing
from .choosing import topics, vocabulary
from .forms import CONFIRMS, DISMISSES, fill_in, heed_complaints
from .landmarks import Frame
from .route import ASIDE
from .script import Doing, Lost, Script, popups
from .words import closeness, telling, words

ITEMS = ("icon", "cell", "list item")  # files and rows
THINGS = (*ITEMS, "text", "image", "document")  # what a document is made of
SURE = 0.6  # a step's confidence
_PLAIN = words("show hide enable use display automatic")


class Walk(Script):
    guide: Guide
    steps: list[Step]  # those of the route, without its scrolling
    frames: list[Frame]
    at: int

    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        self.swapped: dict[str, str] = {}  # the video's texts, and what took their place
        self.handled: set[str] = set()  # the labels of controls that were set, or left on purpose
        self.put_off: list[Element] = []  # boxes that seemed to be asides
        self.left_out: set[int] = set()  # steps of an aside, or that another has seen to
        self.achieved = False  # whether anything was done beyond finding the way
        self.last: Element | None = None  # what was clicked last

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def later(self) -> list[Step]:
        return self.steps[self.at + 1 :]

    @cached_property
    def known(self) -> frozenset[str]:
        return vocabulary(self.guide)

    @property
    def types_next(self) -> bool:
        following = next((s for s in self.later if s.keys not in ("ctrl+a", "backspace", "delete")), None)
        return following is not None and following.action == "type"

    @property
    def fills(self) -> bool:
        """Whether the video goes on to type into this step's target."""
        opens = outcome(self.steps[self.at]) in ("dialog", "menu", "page") or popups(self.seen)
        return self.types_next and not opens

    @property
    def can_place(self) -> bool:
        """Whether a later step types or opens a list."""
        return any(later.action == "type" or later.effect == "list opened" for later in self.later)

    @property
    def is_last_chance(self) -> bool:
        """Whether no later step could take one of the instruction's values."""
        return all(step.keys or is_closer(step.target) for step in self.later)

    def _await_dialog(self) -> Doing[None]:
        """Else the next step would go to the window behind it."""
        expected = self.at and outcome(self.steps[self.at - 1]) == "dialog"
        if expected and not self.own_dialogs() and not popups(self.seen):
            yield from self.wait("The dialog may still be on its way.")

    def _since_last(self, until: float) -> tuple[str, list[Step]]:
        """The words spoken, and the scrolling done, between the step before and a time."""
        start = self.steps[self.at - 1].time if self.at else 0.0
        cues = [cue.text for cue in self.guide.narration.cues if cue.end > start - 1 and cue.start < until]
        scrolls = [step for step in self.guide.steps if step.action == "scroll" and start < step.time < until]
        around = self.steps[max(0, self.at - 1) : self.at + 1]
        return " ".join([*cues, *(step.narration for step in around)]), scrolls

    def _is_aside(self, step: Step, label: str) -> bool:
        """A setting that the instruction does not touch on, and the tutorial shows beside the one it does."""
        others = [s for s in self.steps if s.time != step.time and outcome(s) not in ("menu", "dialog")]
        others = [
            s for s in others if not is_closer(s.target) and s.action != "key" and s.effect != "tab shown"
        ]
        own = telling(label) - _PLAIN
        apart = own - words(" ".join([*(s.target for s in others), *self.handled - {label}]))
        said = step.narration
        share = len(apart & self.request.words) / max(1, len(apart))
        if not others or self.request.names(label) or share > (0.5 if ASIDE.search(said) else 0.4):
            return False
        texts = [f"{label}. {said}", *(f"{s.target}. {s.narration}" for s in others)]
        fit, *rivals = closeness([self.request.text], texts)[0]
        if fit >= max(rivals) and not ((self.achieved or self.used) and ASIDE.search(said)):
            return False
        if ASIDE.search(said):
            return True
        if titled := [topic for topic in topics(self.guide)[1:] if own & words(topic)]:
            # It is what the title promises, or one of several things that it does.
            asked = [topic for topic in topics(self.guide)[1:] if telling(topic) & self.request.words]
            return bool(asked) and not set(asked) & set(titled)
        is_unspoken = step.confidence < SURE and not own & words(said)
        is_extra = self.achieved and not self.unplaced() and fit < max(rivals) - 0.15
        return not own & self.request.words and (is_unspoken or is_extra)

    def _before_closing(self, step: Step) -> Doing[None]:
        """Set what the guide left out, and accept no dialog that lacks one of the instruction's values."""
        heed_complaints(self)
        if not any(later.action == "type" or outcome(later) in ("dialog", "menu") for later in self.later):
            yield from self._fill_gaps(self._since_last(step.time)[0])
            if self.is_last_chance:
                self._check_values()

    def _fill_gaps(self, said: str) -> Doing[None]:
        if self.unplaced() or not self.achieved or self.own_dialogs():
            about = "" if self.achieved else f"{self.guide.title}. {said}"
            self.achieved |= yield from fill_in(self, about, frozenset(self.handled))

    def _check_values(self) -> None:
        if missing := [v for v in self.unplaced() if v.shape != "name" or not words(v.text) <= self.known]:
            raise Lost(f"The guide has no place for “{missing[0].text}”.")


def is_closer(label: str) -> bool:
    return plain(label) in (*CONFIRMS, *DISMISSES)
