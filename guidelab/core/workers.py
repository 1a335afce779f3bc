"""Jobs shared out among the cores of this machine, or the workers of a Dask cluster."""

import os
import signal
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from threading import Thread
from time import sleep
from typing import Any, TypeVar

from .errors import GuidelabError

Result = TypeVar("Result")
_PATIENCE = 60  # seconds for a cluster's first worker
_MEMORY_EACH = 1.2e9  # bytes for a process that reads a video and its speech


def on_cores(
    jobs: Sequence[Callable[[], Result]], workers: int | None = None
) -> Generator[tuple[int, Future[Result]], None, None]:
    """The index and the future of each job as it ends. A process that crashes costs only its own job."""
    count = min(workers or _default_count(), len(jobs)) if len(jobs) > 1 else 1
    if count == 1:
        for index, job in enumerate(jobs):
            future: Future[Result] = Future()
            future.set_result(job())
            yield index, future
        return
    # Each process is a pool of its own, since one that dies breaks its whole pool.
    processes = [_process(number, count) for number in range(count)]
    waiting = enumerate(jobs)
    running = {processes[index].submit(job): (index, index) for index, job in islice(waiting, count)}
    try:
        while running:
            future = wait(running, return_when=FIRST_COMPLETED).done.pop()
            index, number = running.pop(future)
            if isinstance(future.exception(), BrokenExecutor):
                processes[number] = _process(number, count)
            for following, job in islice(waiting, 1):
                running[processes[number].submit(job)] = following, number
            yield index, future
    finally:
        for process in processes:
            process.shutdown(kill_workers=bool(running))


def on_cluster(
    jobs: Sequence[Callable[[], Result]], address: str
) -> Generator[tuple[int, Future[Result]], None, None]:
    """The same on a cluster, which gives a job to another worker if its own dies."""
    with cluster_at(address) as client:
        import distributed

        futures = {client.submit(job, pure=False): index for index, job in enumerate(jobs)}
        yield from ((futures[each], each) for each in distributed.as_completed(futures, loop=client.loop))


@contextmanager
def cluster_at(address: str) -> Iterator[Any]:
    """A Dask client, once a worker is there."""
    try:
        from distributed import Client
    except ImportError:
        raise GuidelabError("Dask is not installed", "Run pip install distributed.") from None
    with ExitStack() as stack:
        try:
            client = stack.enter_context(Client(address, timeout=_PATIENCE / 4, set_as_default=False))
            client.wait_for_workers(1, _PATIENCE)
        except (OSError, ValueError) as error:
            remedy = "Start `dask scheduler` and at least one `dask worker`."
            raise GuidelabError(f"No Dask worker answers at {address}: {error}", remedy) from None
        yield client


def _default_count() -> int:
    """How many processes the cores and the free memory have room for."""
    import loky
    import psutil

    return max(1, min(loky.cpu_count(), int(psutil.virtual_memory().available / _MEMORY_EACH)))


def _process(number: int, count: int) -> Any:
    """The libraries start a thread for each core that they see, so each process sees only its share."""
    import loky  # unlike multiprocessing, it does not run the user's script again in each process

    share = sorted(os.sched_getaffinity(0))[number::count] if hasattr(os, "sched_getaffinity") else []
    environment = {
        "TQDM_DISABLE": "1",
        "OMP_NUM_THREADS": str(max(1, loky.cpu_count() // count)),
        "LOKY_MAX_MEMORY_LEAK_SIZE": str(_MEMORY_EACH),  # else loading Whisper passes for a leak
    }
    # A process that grows by more is replaced between two jobs, which loses nothing and needs no warning.
    warnings.filterwarnings("ignore", "A worker (was restarted|stopped) while", module="loky")
    return loky.ProcessPoolExecutor(1, env=environment, initializer=_begin, initargs=(os.getpid(), share))


def _begin(parent: int, cores: Sequence[int]) -> None:
    """Runs in a new process, which ends with its parent however that ends."""
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            # One that was killed stays a zombie while its own parent waits for our output to end.
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
    if cores:
        os.sched_setaffinity(0, cores)
