"""`guidelab mcp`."""

from functools import partial
from importlib.util import find_spec

from ...core.errors import GuidelabError


def command(*, allow_run: bool = False, on: str = "virtual", app: str = "") -> None:
    """Offer guides to any agent, as an MCP server on standard input and output.

    Args:
        allow_run: Let the agent run a guide's procedures, under the safety rules of `guidelab run`.
        on: Where they run: virtual, a private screen; desktop; or android.
        app: The application to start for them. The default is the one that the guide names.
    """
    if not allow_run and (app or on != "virtual"):
        raise GuidelabError("--on and --app say where procedures run", "Add --allow-run, or leave them out.")
    if not find_spec("mcp"):
        raise GuidelabError("The MCP SDK is not installed", "Run pip install mcp.")
    from ...api.run import check_names, run
    from ..mcp import server

    check_names("follow", "", on, 1)
    server(partial(run, on=on, app=app) if allow_run else None).run()
