"""A private screen for random walks, whose clicks must reach nothing outside it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from guidelab.core.errors import GuidelabError
from guidelab.envs.xvfb import PrivateScreen, Program, find_program

_SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/opt", "/sys", "/var/cache/fontconfig"]


class SealedScreen(PrivateScreen):
    """Its programs have no network, and see only their home and, read-only, the system's folders."""

    def launch(self, argv: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Program:
        if not find_program("bwrap"):
            raise GuidelabError("A sealed screen needs bubblewrap", "Run sudo apt install bubblewrap.", "os")
        program, *arguments = argv
        path = find_program(str(program))
        if path is None or "DISPLAY" not in self.env:  # it is refused as missing, or is the X server itself
            return super().launch(argv, env)
        wrapper = ["bwrap", "--unshare-net", "--cap-drop", "ALL", "--dev", "/dev"]
        for place in [*_SYSTEM_FOLDERS, f"/tmp/.X11-unix/X{self.env['DISPLAY'][1:]}"]:
            wrapper += ["--ro-bind-try", place, place]
        wrapper += ["--proc", "/proc", "--bind", str(self.folder), str(self.folder)]
        return super().launch([*wrapper, Path(path).absolute(), *arguments], env)
