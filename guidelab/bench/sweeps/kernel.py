"""A notebook through papermill, in a kernel of this Python that can be ended from outside."""

import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import papermill
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError

from ...core.errors import GuidelabError

# It wrongly warns of a default that contains "=", and logs the faults that we raise.
logging.getLogger("papermill").setLevel(logging.CRITICAL)

_PATIENCE = 300  # seconds for a kernel to start, or to hand over a large output, on a busy machine


class KernelLost(GuidelabError):
    """The kernel died or was ended. The notebook itself may be sound."""


class CellFailed(GuidelabError):
    kind = ""  # the name of the exception


def execute(
    source: Path,
    target: Path,
    parameters: Mapping[str, Any],
    cwd: Path,
    variables: Mapping[str, str] | None = None,
    objection: Callable[[], KernelLost | None] = lambda: None,
    label: str = "",
) -> Any:
    """Run a notebook, and end it once `objection` gives a reason.

    With a `label`, somebody waits for it and sees a bar. Without, it is saved after each cell.
    """
    over, objected = threading.Event(), []

    def watch(pid: int) -> None:
        while not over.wait(0.25):
            if reason := objection():
                objected.append(reason)
                with suppress(ProcessLookupError):
                    # With its group go the programs that it started. Screens and machines have keepers.
                    os.killpg(pid, signal.SIGKILL) if os.name == "posix" else os.kill(pid, signal.SIGTERM)
                return

    class Manager(AsyncKernelManager):
        @property
        def kernel_spec(self) -> KernelSpec:
            # A user's "python3" kernel may be another Python, without guidelab.
            return KernelSpec(argv=[sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"])

        async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
            if os.name == "posix":  # kernels that start together can be given the same port
                self.transport, self.ip = "ipc", f"{sockets}/kernel"
            # Papermill's own `cwd` would move this whole process, with its other threads.
            places = {"cwd": str(cwd), "env": {**os.environ, **(variables or {})}}
            await super().start_kernel(**options | places, stdout=log, stderr=subprocess.STDOUT)
            threading.Thread(target=watch, args=[self.provisioner.pid], daemon=True).start()  # type: ignore[union-attr]

    with TemporaryDirectory() as sockets, target.with_suffix(".log").open("ab") as log:
        try:
            return papermill.execute_notebook(
                _literal(source),
                _literal(target),
                dict(parameters),
                kernel_name="python3",
                language="python",
                progress_bar={"desc": label, "delay": 2, "leave": False} if label else False,
                request_save_on_cell_execute=not label,
                start_timeout=_PATIENCE,
                iopub_timeout=_PATIENCE,
                kernel_manager_class=Manager,
            )
        except papermill.PapermillExecutionError as error:
            failure = CellFailed(f"{error.ename}: {error.evalue}".removeprefix("GuidelabError: "))
            failure.kind = error.ename
            raise failure from None
        except (DeadKernelError, RuntimeError, TimeoutError) as error:
            raise objected[0] if objected else KernelLost(f"The kernel died: {error}") from None
        finally:
            over.set()


def _literal(path: Path) -> str:
    """Papermill takes a path for a template."""
    return str(path).replace("{", "{{").replace("}", "}}")
