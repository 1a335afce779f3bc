"""What becomes of the user's documents when a run ends."""

from dataclasses import dataclass
from pathlib import Path

from ..agents.episode import Episode, sent_in
from ..agents.policy import Briefing, Policy
from ..agents.saving import Reading, model_allows, reading_of
from ..core.environment import Environment
from ..core.file_changes import FileChange
from ..envs.driven import DrivenScreen
from ..envs.virtual import VirtualDesktop

_REASONS = {
    "forbids": "the task says not to save",
    "doubtful": "it is not certain that the task allows it; --save says that it does",
}


@dataclass(frozen=True)
class Finisher:
    """Puts the edited copies back if that is allowed, and lists in the episode the files that changed."""

    screen: Environment
    owns: bool  # whether the run opened the screen, whose application is then ended here
    policy: Policy
    briefing: Briefing
    save: bool | None

    def __call__(self, episode: Episode) -> Episode:
        screen, folder = self.screen, episode.folder
        if not (isinstance(screen, DrivenScreen) and folder):
            return episode
        if isinstance(screen, VirtualDesktop):
            episode = self._settle_copies(episode, screen, folder / "originals")
        files: dict[Path, FileChange] = {}
        # The episode may lie in a folder that the application was given.
        watched = (change for change in screen.documents.changes() if not change.path.is_relative_to(folder))
        for change in (*episode.files, *watched):
            if self.owns and isinstance(screen, VirtualDesktop) and change.path.is_relative_to(screen.home):
                change = change.replace(path=folder / "home" / change.path.relative_to(screen.home))
            files.setdefault(change.path, change)
        return episode.replace(files=list(files.values()))

    def _settle_copies(self, episode: Episode, screen: VirtualDesktop, originals: Path) -> Episode:
        documents = screen.documents
        if episode.done and documents.names and not screen.save_documents(quits=self.owns):
            episode = _partial(episode, "the application did not save the document")
        if self.owns:
            screen.quit()
        edited = documents.edited()
        if not (episode.done and edited):
            return episode.replace(
                files=[documents.hold_back(copy, "the task was not done") for copy in edited]
            )
        episode, reading = self._reading(episode, documents.names)
        if reading != "allows":
            return episode.replace(files=[documents.hold_back(copy, _REASONS[reading]) for copy in edited])
        episode = episode.replace(files=[documents.put_back(copy, originals) for copy in edited])
        failures = [change.note for change in episode.files if change.note]
        return _partial(episode, failures[0]) if failures else episode

    def _reading(self, episode: Episode, names: list[str]) -> tuple[Episode, Reading]:
        """Whether the task allows saving, and the episode with the cost of finding that out."""
        says = getattr(self.policy, "saves", None)
        if self.save is not None or says is False:
            return episode, "allows" if self.save else "forbids"
        instruction = self.briefing.instruction
        sent = sent_in(episode.turns)
        titles = [guide.title for guide in self.briefing.guides]
        reading = reading_of(instruction, sent, names, titles, is_understood=says is True)
        model = getattr(self.policy, "model", None)
        if reading != "doubtful" or model is None or not hasattr(model, "ask"):
            return episode, reading
        before = model.usage
        reading = "allows" if model_allows(instruction, model) else reading
        last = episode.turns[-1].replace(usage=episode.turns[-1].usage + (model.usage - before))
        return episode.replace(turns=(*episode.turns[:-1], last)), reading


def _partial(episode: Episode, failure: str) -> Episode:
    return episode.replace(outcome="partial", reason=f"The task was done, but {failure}")
