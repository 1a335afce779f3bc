"""The `guidelab` command."""

import atexit
import gc
import os
import sys
import warnings
from io import TextIOWrapper
from pathlib import Path

from cyclopts import App, CycloptsError, Parameter, UnknownCommandError

from ..core.errors import GuidelabError
from .extensions import add_installed_commands
from .output import complain

# Each is the `command` of the module with its name, imported only when it runs.
COMMANDS = {
    "learn": "Turn tutorial videos into illustrated guides.",
    "find": "Find tutorial videos for a task.",
    "research": "Find videos for a task, learn them, and print the knowledge.",
    "show": "List what a guide can do, with its named values.",
    "run": "Do a task in an application.",
    "sweep": "Run an experiment's grid, and write its report.",
    "report": "Write one HTML page from a sweep's or OSWorld's results.",
    "serve": "Take tasks over HTTP from this machine.",
    "export": "Write guides and episodes as training data or skills.",
    "mcp": "Offer guides to any agent, as an MCP server.",
    "capture": "Record your own demonstration, with its input log.",
    "cache": "Show what the store holds, and make room.",
    "demo": "Learn a bundled tutorial and write its report.",
    "init": "Copy the notebooks and experiments into a study folder.",
    "doctor": "Check this machine and name what is missing.",
    "record": "Play a suite task as a narrated tutorial with its input log.",
    "suite": "Run an agent on the local suite of real tasks.",
    "cases": "Run a phone agent on offline cases.",
    "pack": "Build and check the phone agent as a competition submission.",
    "dataset": "Import, export and upload knowledge in GUIDE's formats.",
    "bench": "Measure accuracy and speed.",
}


def main() -> None:
    _start_quickly()
    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may lack a letter of a title or a label
        sys.stdout.reconfigure(errors="backslashreplace")
    app = App(
        name="guidelab",
        help="Tutorial videos become knowledge for GUI agents.",
        default_parameter=Parameter(negative_iterable=()),
        help_format="plaintext",
        error_formatter=_misuse,
    )
    for name, summary in COMMANDS.items():
        app.command(f"{__package__}.commands.{name}:command", name=name, help=summary)
    if not COMMANDS.keys() & sys.argv[1:2]:  # searching the installed packages is slow
        add_installed_commands(app, "guidelab.commands")
    warnings.formatwarning = lambda message, *_, **__: f"guidelab: {message}\n"
    try:
        command, given, _ = app.parse_args()
        given.arguments.update({name: _expanded(value) for name, value in given.arguments.items()})
        command(*given.args, **given.kwargs)
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (GuidelabError, OSError) as error:
        complain(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


def _misuse(error: CycloptsError) -> str:
    more = " The developer tools (docs/development.md) add `footage` and more benchmarks."
    return f"guidelab: {error}{more if isinstance(error, UnknownCommandError) else ''}"


def _expanded(value: object) -> object:
    """A shell leaves the `~` of `--out=~/guides` and of a quoted path as it is."""
    if isinstance(value, list | tuple):
        return type(value)(map(_expanded, value))
    return Path(os.path.expanduser(value)) if isinstance(value, Path) else value  # noqa: PTH111


def _start_quickly() -> None:
    """Together these are a third of the work of a cached `learn`."""
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # else NumPy's idle threads spin as it loads
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # else every installed package is searched
    atexit.register(gc.freeze)  # memory need not be collected on the way out
