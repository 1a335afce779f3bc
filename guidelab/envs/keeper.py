"""The parent of every process on a private screen, run as a script with the screen's folder as argument.

It answers one JSON request a line. When its input closes, as it does however its owner dies, it ends
all its descendants, copies out the files that it was asked to keep, and removes the folder.
"""

import ctypes
import json
import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR, S_ISREG

import psutil

_SET_CHILD_SUBREAPER = 36
_GRACE = 2.0  # seconds between the request to end and the kill
_LARGEST_SETTINGS = 200_000  # bytes
_TICK = 0.02  # seconds by which the times of files may lag

exit_codes: dict[int, int] = {}
started: list[int] = []


def reap(*_: object) -> None:
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            exit_codes[ended[0]] = os.waitstatus_to_exitcode(ended[1])


def start(argv: list[str], env: dict[str, str], folder: str, log: str) -> int:
    os.chdir(folder)
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600),
        (os.POSIX_SPAWN_DUP2, 1, 2),
    ]
    # A group, not a session: the Python of conda cannot spawn into one.
    pid = os.posix_spawn(argv[0], argv, env, file_actions=streams, setpgroup=0, setsigdef=[signal.SIGPIPE])
    started.append(pid)
    return pid


def end(processes: list[psutil.Process]) -> None:
    """Ask processes to end, and kill those that have not after a moment."""
    for send in (psutil.Process.terminate, psutil.Process.kill):
        for process in processes:
            with suppress(psutil.Error):
                send(process)
        _, processes = psutil.wait_procs(processes, _GRACE)


def end_everything(in_order: bool) -> None:
    """`in_order`, the last to start ends first, so that an application still has its screen as it stores."""
    keeper = psutil.Process()
    for pid in reversed(started) if in_order else ():
        end([child for child in keeper.children() if child.pid == pid])
    while descendants := keeper.children(recursive=True):
        end(descendants)


def copy_out(home: Path, kept: Path, since: float) -> None:
    """Copy the new documents, and the small hidden files, which are settings. None arrives in part."""
    for path in home.rglob("*"):
        name, state = path.relative_to(home), path.lstat()
        is_hidden, is_new = name.parts[0].startswith("."), state.st_ctime >= since
        is_setting = name.parts[0] != ".cache" and state.st_size < _LARGEST_SETTINGS
        if is_new and S_ISDIR(state.st_mode) and not is_hidden:
            (kept / name).mkdir(parents=True, exist_ok=True)
        if is_new and S_ISREG(state.st_mode) and (is_setting or not is_hidden):
            partial = kept / f".{os.getpid()}.partial"
            try:
                (kept / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, partial)
                partial.replace(kept / name)
            finally:
                partial.unlink(missing_ok=True)


def main(folder: str) -> None:
    # Programs that detach themselves become our children, not those of init.
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    signal.signal(signal.SIGCHLD, reap)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    kept, since = "", 0.0
    try:
        for line in sys.stdin:
            reply: dict[str, int | str | None] = {"answer": None}
            match json.loads(line):
                case {"keep": kept}:
                    since = time.time() - _TICK
                case {"pid": pid}:
                    reply["answer"] = exit_codes.get(pid)
                case request:
                    try:
                        reply["answer"] = start(**request)
                    except (OSError, ValueError) as error:
                        reply["error"] = str(error)
            print(json.dumps(reply), flush=True)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        end_everything(in_order=bool(kept))
        try:
            if kept:
                copy_out(Path(folder, "home"), Path(kept), since)
        except OSError as error:
            print(f"guidelab: cannot copy the screen's files ({error}). See {folder}", file=sys.stderr)
        else:
            shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
