"""Running the service: its socket, its model, and an end that leaves no task behind."""

import asyncio
import os
import socket
from collections.abc import Callable
from threading import Thread

import uvicorn

from ...core.errors import GuidelabError
from .service import Service


class Server(uvicorn.Server):
    """It listens as soon as it is made; `serve_forever` answers, and meanwhile calls `load`."""

    def __init__(self, service: Service, port: int, load: Callable[[], object]) -> None:
        super().__init__(uvicorn.Config(service.app, log_level="warning", lifespan="off", ws="none"))
        self.service, self._load = service, load
        self._failure: Exception | None = None
        if not 0 <= port <= 65535:
            raise GuidelabError(f"There is no port {port}", "Give one up to 65535, or 0 for a free one.")
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            cause = f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}"
            raise GuidelabError(cause, "Choose another with --port.", "os") from None
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    def serve_forever(self) -> None:
        Thread(target=self._prepare, daemon=True).start()
        with self._socket:
            self.run([self._socket])
        if self._failure:
            raise self._failure

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.service.ready = False
        if job := self.service.running:
            job.stop.set()
            await asyncio.to_thread(job.join, 30)
        await super().shutdown(sockets)

    def _prepare(self) -> None:
        try:
            self._load()
            self.service.ready = True
        except Exception as error:
            self._failure, self.should_exit = error, True
