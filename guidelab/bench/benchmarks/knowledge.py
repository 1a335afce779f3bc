"""Which knowledge each task of a benchmark gets: from whose tutorials, and learned or as a control."""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from ...core.errors import GuidelabError
from ...core.store import content_key, key_of
from ...knowledge.guide import Guide
from ..results.trial import Case
from .base import LEARNING, Benchmark
from .tutorials import Tutorial, digest_of, logged_video, transcript_of, true_guide, tutorials_in

_CHANNEL_OF_CONTROL = {"transcript": "planning", "other": "both", "truth": "both"}


class KnowledgeBenchmark(Benchmark):
    knowledge: Literal["none", "planning", "grounding", "both", "transcript", "other", "truth"] = "both"
    tutorials: list[str] = Field(default_factory=list)  # videos and guides, in place of the benchmark's

    @property
    def channel(self) -> str:
        return _CHANNEL_OF_CONTROL.get(self.knowledge, self.knowledge)

    def settings(self) -> dict[str, Any]:
        """A researcher's own tutorials count by their bytes, wherever they lie."""
        if not self.tutorials or self.knowledge == "none":
            return super().settings()
        digests = {task: list(map(digest_of, some)) for task, some in self._own.items()}
        return super().settings() | {"tutorials": key_of(digests)}

    def unused(self) -> set[str]:
        if self.knowledge == "none":
            return {*LEARNING, "tutorials"}
        return set(LEARNING) if self.knowledge in ("transcript", "truth") else super().unused()

    def dollars(self, cases: list[Case]) -> float:
        return self.learning_dollars(sum(isinstance(each, Path) for each in chain(*self._own.values())))

    def cases(self) -> list[Case]:
        if not self.tutorials:
            return super().cases()
        if self.knowledge == "other" and self._own.keys() <= {""}:
            remedy = "Name each file or folder of `tutorials` after the id of its task."
            raise GuidelabError("It is not known which tutorial is another task's", remedy)
        if self.knowledge == "truth":
            for tutorial in chain(*self._own.values()):
                logged_video(tutorial)
        return [case.replace(covered=bool(self._offered(case))) for case in super().cases()]

    def offered(self, case: Case) -> list[Tutorial]:
        """The benchmark's own tutorials, from which the agent chooses for this task."""
        return []

    def made_for(self, case: Case) -> list[Tutorial]:
        """The benchmark's own tutorials that teach this very task."""
        return self.offered(case)

    def shows(self, case: Case) -> list[Tutorial]:
        """Recordings that are the task itself, and so are never its knowledge."""
        return []

    def guides_for(self, case: Case) -> list[Guide]:
        return [self.guide_of(tutorial) for tutorial in self.tutorials_for(case)]

    def tutorials_for(self, case: Case) -> list[Tutorial]:
        """The videos or guides that a task's knowledge comes from."""
        if self.knowledge == "none":
            return []
        return self._of_another(case) if self.knowledge == "other" else self._offered(case)

    def guide_of(self, tutorial: Tutorial) -> Guide:
        """What is learned from a tutorial, or the control that `knowledge` puts in its place."""
        return self._read_once(tutorial) if isinstance(tutorial, Path) else self._read(tutorial)

    @cached_property
    def _read_once(self) -> Callable[[Path], Guide]:
        return cache(self._read)  # one video is offered for many tasks

    def _read(self, tutorial: Tutorial) -> Guide:
        if control := {"transcript": transcript_of, "truth": true_guide}.get(self.knowledge):
            return control(tutorial)
        return self.learned(tutorial) if isinstance(tutorial, Path) else tutorial

    @cached_property
    def _own(self) -> dict[str, list[Tutorial]]:
        """The researcher's tutorials, by the task after which each is named. Those under "" are for any."""
        tasks = {case.task for case in self.all_cases()}
        named: dict[str, list[Tutorial]] = {}
        for place, tutorial in tutorials_in(self.tutorials).items():
            task = next((name for name in (place.stem, place.name, place.parent.name) if name in tasks), "")
            named.setdefault(task, []).append(tutorial)
        return named

    def _offered(self, case: Case) -> list[Tutorial]:
        if not self.tutorials:
            return self.offered(case)
        own = self._own.get(case.task) or self._own.get("", [])
        itself = set(map(_video_key, self.shows(case)))
        return [tutorial for tutorial in own if _video_key(tutorial) not in itself]

    def _of_another(self, case: Case) -> list[Tutorial]:
        """The tutorials of the next task, in this domain if it can be. A task without any gets none."""

        def own(each: Case) -> list[Tutorial]:
            return self._own.get(each.task, []) if self.tutorials else self.made_for(each)

        if not own(case):
            return []
        taken = set(map(_video_key, [*own(case), *self.shows(case)]))
        order = sorted(self.all_cases(), key=lambda c: (c.domain != case.domain, c.task <= case.task, c.task))
        for tutorials in map(own, order):
            if tutorials and taken.isdisjoint(map(_video_key, tutorials)):
                return tutorials
        raise GuidelabError(f"No other task than {case.task} has a tutorial", "Add one, or drop “other”.")


def _video_key(tutorial: Tutorial) -> str:
    return tutorial.video.key if isinstance(tutorial, Guide) else content_key(tutorial)
