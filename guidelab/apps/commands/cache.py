"""`guidelab cache`."""

from ...api.cache import clear_cache, holdings
from ...core.cache_limit import limit
from ...core.errors import GuidelabError
from ...core.store import home
from ..flags import Json
from ..output import say_result


def command(*, clear: bool = False, replies: bool = False, json: Json = False) -> None:
    """Show what the store holds, and make room.

    Args:
        clear: Delete what can be made again for nothing: stages and downloaded videos.
        replies: With --clear, delete the models' replies too. Asking again costs money.
    """
    if replies and not clear:
        raise GuidelabError("--replies only says what to clear", "Add --clear to delete the replies.")
    most, freed, held = limit(), clear_cache(replies) if clear else 0, holdings()
    say_result(
        {"home": home(), "limit": most, "freed": freed, "holdings": held},
        home(),
        *(f"{_size(each.bytes):>10}  {each.name:<10}{each.about}" for each in held),
        f"{_size(sum(each.bytes for each in held)):>10}  in all",
        f"Stages and videos are kept under {_size(most)} together; GUIDELAB_CACHE_GB sets that.",
        f"Freed {_size(freed)}." if clear else "`guidelab cache --clear` deletes them.",
        json=json,
    )


def _size(count: int) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{count / 1e6:.1f} MB"
