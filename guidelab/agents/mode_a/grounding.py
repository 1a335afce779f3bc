"""The grounding model: from a description to a point, helped by the elements that bear on it."""

import re
from collections.abc import Sequence

from ...core.errors import GuidelabError
from ...core.geometry import Point, Size
from ...core.pictures import Picture, size_of
from ...knowledge.knowledge_file import Demo
from ...knowledge.task import Pick, knowledge_for
from ...models.chat import Model
from ...models.messages import Image, Reply, user
from ...models.prompts import as_data, prompt
from ..dialects import Seed, ToolCalling, dialect_for
from ..dialects.values import NUMBER, Space
from ..injection import as_block, knowledge_section

_BOX = re.compile(r"[\[(>]((?:\s*\d+(?:\.\d+)?[\s,]+){3}\d+(?:\.\d+)?)\s*[\])<]")


class Grounder:
    def __init__(
        self, model: Model, demos: Sequence[Demo], elements: int, pick: Pick, extent: Size | None
    ) -> None:
        self.model, self.dialect = model, dialect_for(model.listing.id)()
        self._guides = [demo.replace(planning="").as_guide() for demo in demos]
        self._elements, self._pick, self._extent = elements, pick, extent
        self.given: dict[str, str] = {}  # the knowledge that went with each description

    def locate(self, description: str, picture: Picture) -> Point:
        if known := as_block(knowledge_for(description, self._guides, self._elements, self._pick).grounding):
            self.given[description] = f"For {as_data(description)}:\n{known}"
        screen = size_of(picture)
        # The Qwen and UI-TARS families keep to their own range whatever they are told.
        general = isinstance(self.dialect, Seed | ToolCalling)
        image = Image.of(picture, detail="high") if general else self.dialect.image(picture)
        space = Space(screen, self._extent or (screen if general else self.dialect.space(picture).extent))

        def read(reply: Reply) -> Point | None:
            if "not found" in reply.text.lower():
                return None
            own_tags = "<point>" in reply.text and isinstance(self.dialect, Seed) and not self._extent
            box = _BOX.search(reply.text)
            written = box[1] if box else NUMBER.findall(reply.text)[:2]
            return (self.dialect.space(picture) if own_tags else space).point(written)

        width, height = space.extent
        section = knowledge_section(grounding=known)
        text = prompt(
            __package__, "locate", section=section, description=description, width=width, height=height
        )
        if point := self.model.parsed([user(image, text)], read, temperature=0.0)[0]:
            return point
        raise GuidelabError(f"Nothing on the screen fits {description!r}", "Look again.", "grounding")
