"""The routes. One task runs at a time, on its own thread, so every route answers during it."""

import asyncio
import json
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from ...core.errors import GuidelabError
from ...core.records import first_problem
from ..job import Change, EpisodeJob
from .bodies import TaskRequest, step_row, task_body

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_LARGEST_BODY = 100_000  # bytes
_REMEMBERED = 20  # tasks
_POLL = 0.05  # seconds


class _Task(EpisodeJob):
    """A job with its events so far."""

    def __init__(self, instruction: str, **options: Any) -> None:
        super().__init__(instruction, self._note, **options)
        self.events: list[tuple[str, dict[str, Any]]] = []

    def _note(self, _: EpisodeJob, change: Change) -> None:
        turns = self.episode.turns if self.episode else ()
        noted = sum(name == "step" for name, _ in self.events)
        self.events += [("step", step_row(turn)) for turn in turns[noted:]]
        if change == "phase":
            self.events.append(("state", {"state": self.phase, "step": len(turns) + 1}))
        elif change == "end":
            self.events.append(("end", task_body(self)))
            self.seen = None  # a finished task is remembered, but not its screen


class Service:
    """`options` are those of `gl.run`, for every task. Tasks are refused until `ready` is set."""

    def __init__(self, token: str, about: dict[str, str], **options: Any) -> None:
        self.ready = False
        self._token, self._about, self._options = token, about, options
        self._tasks: dict[str, _Task] = {}
        self.app = Starlette(
            routes=[
                Route("/health", self._health),
                Route("/run-task", self._run_task, methods=["POST"]),
                Route("/status", self._status),
                Route("/events", self._events),
                Route("/stop", self._stop, methods=["POST"]),
            ],
            middleware=[Middleware(BaseHTTPMiddleware, dispatch=self._guard)],
            exception_handlers={HTTPException: lambda _, error: _refusal(error.status_code, error.detail)},
        )

    @property
    def running(self) -> EpisodeJob | None:
        return next((task for task in list(self._tasks.values()) if not task.ended.is_set()), None)

    async def _guard(self, request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        # A web page can reach loopback too: under its own host name, or with its own origin.
        host = request.headers.get("host", "")
        origin = f"http://{host}"
        if not _OWN_HOST.fullmatch(host) or request.headers.get("origin", origin) != origin:
            return _refusal(403, "Requests for another host, or from a web page, are refused")
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        known = scheme.lower() == "bearer" and secrets.compare_digest(token.encode(), self._token.encode())
        if not known and request.scope["path"] != "/health":
            return _refusal(401, "The bearer token is missing or wrong", {"WWW-Authenticate": "Bearer"})
        return await answer(request)

    async def _health(self, _: Request) -> Response:
        return JSONResponse({"status": "ready" if self.ready else "loading", **self._about})

    async def _run_task(self, request: Request) -> Response:
        asked = await _read(request)
        if not self.ready:
            raise HTTPException(503, "The model is still loading")
        if other := self.running:
            raise HTTPException(409, f"The task {other.id} is using the screen; wait for it or stop it")
        given = asked.model_dump(exclude={"instruction", "wait"}, exclude_none=True)
        job = _Task(asked.instruction, **self._options | given)
        self._tasks = dict(list(self._tasks.items())[-_REMEMBERED:]) | {job.id: job}
        job.start()
        if not asked.wait:
            return JSONResponse(task_body(job), 202)
        while not job.ended.is_set():
            await asyncio.sleep(_POLL)
        body = task_body(job)
        if body["status"] != "error":
            return JSONResponse(body)
        refused = isinstance(job.failure, GuidelabError) and job.failure.category == "input"
        return JSONResponse({"detail": body["reason"], **body}, 422 if refused else 500)

    async def _status(self, request: Request) -> Response:
        if not self._tasks and "id" not in request.query_params:
            return JSONResponse({"status": "idle"})
        return JSONResponse(task_body(self._task(request)))

    async def _stop(self, request: Request) -> Response:
        job = self._task(request)
        job.stop.set()
        return JSONResponse(task_body(job))

    async def _events(self, request: Request) -> Response:
        events = self._task(request).events

        async def stream() -> AsyncIterator[str]:
            sent, name = 0, ""
            while name != "end":
                if sent == len(events):
                    await asyncio.sleep(_POLL)
                    continue
                (name, data), sent = events[sent], sent + 1
                yield f"event: {name}\ndata: {json.dumps(data)}\n\n"

        return StreamingResponse(stream(), 200, {"Cache-Control": "no-store"}, "text/event-stream")

    def _task(self, request: Request) -> _Task:
        """The one that `?id=` names, or else the newest."""
        if task := self._tasks.get(request.query_params.get("id", next(reversed(self._tasks), ""))):
            return task
        raise HTTPException(404, "There is no such task")


async def _read(request: Request) -> TaskRequest:
    body = b""
    async for piece in request.stream():
        if len(body := body + piece) > _LARGEST_BODY:
            raise HTTPException(413, f"The body is larger than {_LARGEST_BODY} bytes")
    try:
        return TaskRequest.model_validate_json(body.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        raise HTTPException(422, first_problem(error)) from None


def _refusal(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)
