"""Writers of training data. Each takes samples one at a time, and keeps few of them in memory."""

import json
import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.store import content_key, share
from .code import code_of, shares
from .samples import Origin, Sample, ScreenAction, Split

Row = dict[str, Any]
Subset = tuple[str, Split]  # the kind of the samples, and their split
_FILE_BYTES = 20_000_000  # of pictures in one Parquet file, which is held in memory until it is written


class Writer(ABC):
    """It writes each kind and split as JSON lines, unless a subclass stores rows otherwise."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.counts: Counter[Subset] = Counter()

    def add(self, sample: Sample, split: Split) -> None:
        self.counts[sample.kind, split] += 1
        row = self.row(sample) | sample.origin.model_dump() | {"confidence": sample.confidence}
        self.store(row, sample.kind, split)

    @abstractmethod
    def row(self, sample: Sample) -> Row:
        """The sample in this format's own fields."""

    def store(self, row: Row, kind: str, split: Split) -> None:
        with (self.folder / self.files(kind, split)).open("a", encoding="utf-8") as file:
            file.write(json.dumps(row) + "\n")

    def files(self, kind: str, split: Split) -> str:
        return f"{kind}_{split}.jsonl"

    def finish(self) -> None:  # noqa: B027
        """Write what had to wait for the last sample."""

    def image(self, move: ScreenAction) -> str:
        """The name of the move's picture in `images/`, where each lies once."""
        name = content_key(move.picture) + move.picture.suffix
        if not (self.folder / "images" / name).exists():
            share(move.picture, self.folder / "images" / name)
        return name


class ShareGpt(Writer):
    """LLaMA-Factory's conversations with pictures."""

    def row(self, sample: Sample) -> Row:
        messages: list[Row] = []
        for move in sample.moves:
            asked = "" if messages else _untagged(sample.instruction, "‹")
            answer = _untagged(code_of(move), r"\\x3c")
            if sample.kind == "trajectories":
                answer = f"{_untagged(move.words, '‹')}\n{answer}"
            messages += [
                {"role": "user", "content": f"<image>{asked}"},
                {"role": "assistant", "content": answer},
            ]
        images = [f"images/{self.image(move)}" for move in sample.moves]
        return {"id": sample.id, "messages": messages, "images": images}

    def finish(self) -> None:
        columns = {"messages": "messages", "images": "images"}
        tags = {f"{name}_tag": name for name in ("role", "content", "user", "assistant")}
        shared = {"formatting": "sharegpt", "columns": columns, "tags": tags}
        sets = {
            f"{kind}_{split}": {"file_name": self.files(kind, split), **shared} for kind, split in self.counts
        }
        (self.folder / "dataset_info.json").write_text(json.dumps(sets, indent=2))


class AgentNet(Writer):
    """OpenCUA's trajectories. What its own pipeline has a model write is left empty."""

    def row(self, sample: Sample) -> Row:
        steps = [
            {"index": index, "image": self.image(move), "value": self._value(move)}
            for index, move in enumerate(sample.moves)
        ]
        tasks = dict.fromkeys(("instruction", "natural_language_task", "actual_task"), sample.instruction)
        return {"task_id": sample.id, **tasks, "task_completed": True, "traj": steps}

    def _value(self, move: ScreenAction) -> Row:
        said = {"observation": "", "thought": move.narration, "action": move.words, "code": code_of(move)}
        return said | {"last_step_correct": True, "last_step_redundant": False, "reflection": ""}


class Parquet(Writer):
    """For Hugging Face's `datasets`, with the pictures inside."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._schemas = _schemas()
        self._waiting: dict[Subset, list[Row]] = defaultdict(list)
        self._bytes: Counter[Subset] = Counter()
        self._files: Counter[Subset] = Counter()

    def row(self, sample: Sample) -> Row:
        images = [{"bytes": move.picture.read_bytes(), "path": None} for move in sample.moves]
        steps = list(map(_columns, sample.moves))
        own = {"images": images, "steps": steps} if sample.kind == "trajectories" else steps[0]
        return {"id": sample.id, "instruction": sample.instruction, "image": images[0], **own}

    def store(self, row: Row, kind: str, split: Split) -> None:
        self._waiting[kind, split].append(row)
        self._bytes[kind, split] += sum(len(image["bytes"]) for image in row.get("images", [row["image"]]))
        if self._bytes[kind, split] > _FILE_BYTES:
            self._flush(kind, split)

    def files(self, kind: str, split: Split) -> str:
        return f"{kind}/{split}-*.parquet"

    def finish(self) -> None:
        for kind, split in list(self._waiting):
            self._flush(kind, split)

    def _flush(self, kind: str, split: Split) -> None:
        import pyarrow.parquet

        table = pyarrow.Table.from_pylist(self._waiting.pop((kind, split)), self._schemas[kind])
        file = self.folder / kind / f"{split}-{self._files[kind, split]:05}.parquet"
        file.parent.mkdir(exist_ok=True)
        pyarrow.parquet.write_table(table, file)
        self._files[kind, split] += 1
        self._bytes[kind, split] = 0


WRITERS: dict[str, type[Writer]] = {"parquet": Parquet, "sharegpt": ShareGpt, "agentnet": AgentNet}


def _untagged(text: str, opening: str) -> str:
    """LLaMA-Factory would take these words in a text for the places of media."""
    return re.sub("<(?=(image|video|audio)>)", opening, text)


def _columns(move: ScreenAction) -> Row:
    action = move.actions[0]
    box = move.box and [*shares(move.box[:2], move.size), *shares(move.box[2:], move.size)]
    return action.model_dump(include={"action", "target", "text", "keys", "direction"}) | {
        "point": action.point and shares(action.point, move.size),
        "to": action.to and shares(action.to, move.size),
        "box": box,
        "description": move.words,
        "narration": move.narration,
        "code": code_of(move),
        "confidence": move.confidence,
    }


def _schemas() -> dict[str, Any]:
    try:
        import pyarrow as arrow
    except ImportError:
        raise GuidelabError("Parquet needs PyArrow", "Run pip install pyarrow.") from None

    def texts(*names: str) -> Row:
        return dict.fromkeys(names, arrow.string())

    def schema(columns: Row, pictures: Row) -> Any:
        fields = texts("id", "instruction") | columns | texts(*Origin.model_fields) | confidence
        # `datasets` learns from this which columns to decode as pictures.
        return arrow.schema(fields, {"huggingface": json.dumps({"info": {"features": pictures}})})

    numbers, confidence = arrow.list_(arrow.float64()), {"confidence": arrow.float64()}
    image = arrow.struct({"bytes": arrow.binary(), "path": arrow.string()})
    aim = texts("action", "target", "code") | {"point": numbers, "box": numbers}
    step = aim | texts("description", "narration", "text", "keys", "direction") | {"to": numbers} | confidence
    trajectory = {"images": arrow.list_(image), "steps": arrow.list_(arrow.struct(step))}
    return {
        "trajectories": schema(trajectory, {"images": [{"_type": "Image"}]}),
        "grounding": schema({"image": image} | aim, {"image": {"_type": "Image"}}),
    }
