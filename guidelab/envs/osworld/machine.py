"""A benchmark's virtual machine as an environment. Its set-up and its evaluators stay the benchmark's own."""

import base64
import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

from ...core.actions import Action
from ...core.environment import Observation, Stop
from ...core.errors import GuidelabError
from ...core.pictures import decode
from ...core.store import lock
from ..reading import Reader
from .source import Platform, to_source

MODULES = {"linux": "desktop_env.desktop_env", "windows": "desktop_env.envs.desktop_env"}


class Machine:
    """Holds a VM from `with` to its end. It is released even if this process is killed.

    `options` are arguments of `DesktopEnv`; `remote` holds the `urls` and the `token` of GUIDE's servers.
    `python` has the `desktop_env` package, or what the one in the folder `checkout` needs.
    """

    disposable = True

    def __init__(
        self,
        options: Mapping[str, Any],
        log: Path,
        *,
        platform: Platform = "linux",
        remote: Mapping[str, Any] | None = None,
        python: str = "",
        checkout: str = "",
        pause: float = 2.0,
    ) -> None:
        self.platform, self.pause = platform, pause
        self._secret = (remote or {}).get("token", "")
        self._reader, self._password = Reader(), ""
        self._fresh = ""  # the screenshot that came with the last action
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("ab") as errors:
            self._host = subprocess.Popen(
                [python or sys.executable, str(Path(__file__).with_name("host.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                cwd=checkout or None,
                text=True,
                start_new_session=True,  # so that it outlives a kill of our group, to release the machine
            )
        try:
            downloads = options.get("provider_name") == "docker" and not options.get("path_to_vm")
            with _first_alone(Path(checkout, "docker_vm_data")) if downloads else nullcontext():
                self._ask("open", module=MODULES[platform], checkout=checkout, options=options, remote=remote)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def reset(self, task: Mapping[str, Any]) -> None:
        self._fresh = ""
        self._password = self._ask("reset", task=task)

    def observe(self) -> Observation:
        screenshot, self._fresh = self._fresh or self._ask("look"), ""
        try:
            picture = decode(base64.b64decode(screenshot))
        except GuidelabError:
            raise GuidelabError("The guest's screenshot is damaged", category="os") from None
        return Observation(
            picture,
            read=self._reader,
            run_code=self.run_code,
            system=self.platform,
            sudo_password=self._password,
        )

    def perform(self, action: Action, stop: Stop | None = None) -> None:
        source = to_source(action, self.platform)
        (stop or Stop()).check()
        self._fresh, printed = self._ask("step", source=source, pause=self.pause)
        if action.action == "switch" and printed.strip():
            raise GuidelabError(f"No window of {action.app} is open", "Open it.", "execution")

    def settle(self, stop: Stop | None = None) -> None:
        """The benchmark's own pause was part of the action."""

    def run_code(self, language: str, code: str, timeout: int = 30) -> str:
        """Run Python, Bash or PowerShell in the guest, and return what it printed."""
        self._fresh = ""
        answer = self._ask("run_code", language=language, code=code, timeout=timeout) or {}
        printed = "\n".join(str(answer[part]) for part in ("output", "error") if answer.get(part))
        return printed or str(answer.get("message") or "")

    def evaluate(self) -> float:
        return self._ask("evaluate")

    def close(self) -> None:
        assert self._host.stdin and self._host.stdout
        with suppress(BrokenPipeError):
            self._host.stdin.close()
        self._host.stdout.close()
        if self._host.wait():
            print("guidelab: a virtual machine may still be running; see runtime.log.", file=sys.stderr)

    def _ask(self, call: str, **arguments: Any) -> Any:
        assert self._host.stdin and self._host.stdout
        with suppress(BrokenPipeError):
            print(json.dumps({"call": call, **arguments}), file=self._host.stdin, flush=True)
        answer = json.loads(self._host.stdout.readline() or '{"error": "Its process ended"}')
        if "error" in answer:
            cause = answer["error"].replace(self._secret, "[token]") if self._secret else answer["error"]
            raise GuidelabError(f"The virtual machine failed to {call}: {cause}", "See runtime.log.", "os")
        return answer["value"]


@contextmanager
def _first_alone(images: Path) -> Iterator[None]:
    """OSWorld downloads its image on the first start, and starts side by side would all write to one file."""
    with lock(images):
        if not any(images.glob("*.qcow2")):
            yield
            return
    yield


def check_package(platform: Platform, python: str, checkout: str) -> None:
    """Refuse at once if there is no `desktop_env` to run. Importing it would take many seconds."""
    if checkout and Path(checkout, *MODULES[platform].split(".")).with_suffix(".py").is_file():
        probe = "pass"
    else:
        probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('desktop_env'))"
    try:
        found = subprocess.run([python or sys.executable, "-c", probe], check=False).returncode == 0
    except OSError as error:
        raise GuidelabError(f"Cannot run the Python {python}: {error.strerror}") from None
    if not found:
        remedy = "Install desktop-env in an environment of its own, and set `python` to that one's Python."
        raise GuidelabError("The desktop_env package is missing", remedy)
