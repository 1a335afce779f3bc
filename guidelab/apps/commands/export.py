"""`guidelab export`."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..flags import Json
from ..output import complain, say_result


def command(
    *guides: Path,
    kind: Annotated[str, Parameter(name="--as")],
    out: Path,
    confidence: float | None = None,
    test_share: float = 0.1,
    licence: str = "",
    with_pointer: bool = False,
    json: Json = False,
) -> None:
    """Write guides and episodes as training data or skills.

    Args:
        guides: Guides, episodes, or folders with any number of them below. The default is the library.
        kind: skill, parquet, sharegpt or agentnet.
        out: A new folder for training data, or the folder of your agent's skills.
        confidence: Leave out the parts with a step less sure than this. The default leaves out doubtful ones.
        test_share: The share of the videos that go to the test split.
        licence: The licence of the videos that state none.
        with_pointer: Keep samples whose picture shows the pointer on the target.
    """
    from ...api.export import export

    done = export(
        guides or None,
        kind,
        out,
        confidence=confidence,
        test_share=test_share,
        licence=licence,
        with_pointer=with_pointer,
    )
    for note in done.notes:
        complain(Warning(note))
    left_out = ["Left out", *_counts(done.left_out)] if done.left_out else []
    say_result(done, f"Wrote to {done.folder}", *_counts(done.written), *left_out, json=json)
    if done.notes:
        sys.exit(1)


def _counts(counts: dict[str, int]) -> list[str]:
    return [f"{count:8,}  {name}" for name, count in counts.items()]
