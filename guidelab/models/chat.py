"""One interface for chat with images: checked replies, retries, deadlines, a cache and a cap."""

import logging
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..core.errors import GuidelabError, Stopped
from ..core.progress import progress
from ..core.store import home, key_of
from .budget import Budget, default_budget
from .catalog import Login, Role, login_for, look_up, name_for
from .messages import BadReply, Message, ModelError, PassingError, Reply, Request, Usage
from .prices import ASSUMED_PRICE, Tariff
from .reasoning import separated
from .schemas import Form, read_answer, strict_schema
from .settings import setting
from .tokens import request_tokens, text_tokens

Value = TypeVar("Value")
Item = TypeVar("Item")
# Takes a request, the seconds that it has, and an event that is set once nobody waits for the reply.
Backend = Callable[[Request, float, threading.Event], Reply]

ATTEMPTS = 4  # at a call whose failure may pass
REPAIRS = 2  # further calls after a reply that cannot be used
FIRST_PAUSE = 1.0  # seconds before the first retry; each further one waits twice as long
_LONGEST_PAUSE = 60.0
CLOCK = 20.0  # seconds between two notices that a model has not answered yet
_log = logging.getLogger(__name__)


class Model:
    """A chat model, chosen by name. Making one needs no key and loads nothing.

    `usage` adds up all its calls, failed ones too. Setting `stop` ends the call under way at once.
    `url` and `key` take the place of the provider's variables.
    """

    def __init__(
        self,
        name: str,
        *,
        url: str = "",
        key: str = "",
        budget: Budget | None = None,
        cache: bool = True,
        timeout: float | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        self.name, self.cache = name, cache
        self.listing, self.provider = look_up(name, has_endpoint=bool(url))
        login = login_for(self.provider)
        # A key from the environment never follows an endpoint that is given here.
        self._login = Login(url=url or login.url, key=key) if url or key else login
        self._tariff = Tariff(self.listing, self.provider, self._login)
        self._image_rule = self.listing.images or self.provider.images
        self.budget = budget or default_budget()
        self.timeout = timeout or _timeout_setting()  # of one call; by default it follows the reply's length
        self.stop = stop or threading.Event()
        self.usage = Usage()
        self.refusal: ModelError | None = None  # why the last call failed, if trying again cannot help
        self._backend: Backend | None = None
        self._noticed = 0.0  # when the clock was last shown
        self._lock = threading.Lock()

    def __repr__(self) -> str:
        return f"Model({self.name!r})"

    def chat(self, messages: Sequence[Message], **options: Any) -> Reply:
        """The model's reply. The options are the fields of `Request`."""
        return self.parsed(messages, lambda reply: reply, **options)[1]

    def ask(
        self,
        messages: Sequence[Message],
        form: type[Form],
        check: Callable[[Form], object] = lambda answer: None,
        **options: Any,
    ) -> Form:
        """The reply as a record of this form. `check` may refuse one by raising ValueError."""

        def parse(reply: Reply) -> Form:
            check(answer := read_answer(reply.text, form))
            return answer

        return self.parsed(messages, parse, json_schema=strict_schema(form), **options)[0]

    def parsed(
        self, messages: Sequence[Message], parse: Callable[[Reply], Value], **options: Any
    ) -> tuple[Value, Reply]:
        """What `parse` makes of the reply, and the reply. Its ValueError goes back to the model to mend."""
        request = Request(messages=tuple(messages), **options)
        path = self._cache_file(request) if self.cache else None
        if path and path.exists():
            with suppress(GuidelabError, ValueError):  # a damaged entry is asked for again
                reply = Reply.read(path).replayed()
                return parse(reply), reply.replace(usage=self._counted(reply.usage))
        used = Usage()
        for _ in range(REPAIRS + 1):
            reply = self._retried(request)
            reply = reply.replace(usage=(used := used + reply.usage))
            try:
                value = parse(reply)
            except ValueError as error:
                problem = f"{error}{'; it ran out of tokens' if reply.finish == 'length' else ''}"
                request = request.replace(messages=(*messages, *reply.sent_back(problem)))
                continue
            if path and reply.finish != "length":
                reply.keep(path)
            return value, reply
        failure = BadReply(f"{self.name} gave no usable reply: {problem}", "Try a stronger model.")
        failure.text = reply.text
        raise failure

    def each(
        self, work: Callable[[Item], Value], items: Sequence[Item], label: str = "Asking"
    ) -> list[Value]:
        """Run `work`, which calls this model, on several items at once. Results keep the items' order."""
        pool = ThreadPoolExecutor(1 if self.provider.is_local else 8)
        try:
            return list(progress(pool.map(work, items), label, len(items)))
        except KeyboardInterrupt:
            if not self.stop.is_set():  # end the calls under way, and leave the model usable
                self.stop.set()
                pool.shutdown(cancel_futures=True)
                self.stop.clear()
            raise
        finally:
            pool.shutdown(cancel_futures=True)  # calls under way are paid for, so their replies are kept

    def estimate(self, messages: Sequence[Message], output_tokens: int, form: Any = None) -> Usage:
        """What one call would take, without making it."""
        request = Request(messages=tuple(messages), json_schema=strict_schema(form) if form else None)
        return self.priced(request_tokens(request, self._image_rule), output_tokens)

    def priced(self, input_tokens: int, output_tokens: int, calls: int = 1) -> Usage:
        usage = Usage(calls=calls, input_tokens=input_tokens, output_tokens=output_tokens)
        return usage.replace(dollars=self._tariff.dollars(usage))

    def load(self) -> Backend:
        """Load the weights, or check that there is a key. The first call does so too."""
        with self._lock:
            if self._backend is None and self.provider.is_local:
                from .loading import load_local

                self._backend = load_local(self.listing.id, self.provider.protocol).complete
            elif self._backend is None:
                from .hosted import Hosted

                self._backend = Hosted(self.listing, self.provider, self._login).complete
                if self._tariff.is_assumed:
                    price = "${:g} and ${:g} a million tokens".format(*ASSUMED_PRICE)
                    remedy = "Update genai-prices, or give its price in models.toml."
                    _log.warning(f"{self.name} has no known price, so the cap counts {price}. {remedy}")
            return self._backend

    def _cache_file(self, request: Request) -> Path:
        folder = Path(self.listing.id).expanduser()
        on_disk = self.provider.is_local and folder.is_dir()
        weights = sorted((file.name, file.stat().st_mtime) for file in folder.iterdir()) if on_disk else None
        key = key_of(self.listing.provider, self.listing.id, self._login.url, weights, request)
        return home() / "cache" / "replies" / key[:2] / f"{key}.json"

    def _retried(self, request: Request) -> Reply:
        """A reply that says something, with the usage of the empty ones before it."""
        attempt, used, only_reasoned = 0, Usage(), False
        while True:
            try:
                reply = self._call(request)
                reply, self.refusal = reply.replace(usage=(used := used + reply.usage)), None
                if reply.text or reply.tool_calls:
                    return reply
                if reply.finish == "stop" and reply.reasoning:
                    if only_reasoned:  # twice is no slip: this server files the answer as reasoning
                        return reply.replace(text=reply.reasoning, reasoning="")
                    only_reasoned = True
                if reply.finish == "length" and request.max_tokens < 16384:  # reasoning took all the room
                    request = request.replace(max_tokens=min(2 * request.max_tokens, 16384))
                raise PassingError(f"{self.name} gave an empty reply (it ended with {reply.finish!r})")
            except PassingError as error:
                attempt += 1
                most = 2 if error.category == "timeout" else ATTEMPTS
                if attempt >= most or error.wait > _LONGEST_PAUSE:
                    raise
                pause = max(error.wait, FIRST_PAUSE * 2 ** (attempt - 1) * random.uniform(1, 1.25))
                cause = error.message.rstrip(".")
                _log.warning(f"{cause}. Attempt {attempt + 1} of {most} in {pause:.0f} s.")
                self.stop.wait(pause)
            except ModelError as error:
                self.refusal = error
                raise

    def _call(self, request: Request) -> Reply:
        """One attempt, within the cap and the deadline."""
        if self.stop.is_set():
            raise Stopped("Stop was pressed")
        complete = self._backend or self._within(float("inf"), lambda _: self.load())
        expected = request_tokens(request, self._image_rule)
        most = self.priced(round(1.25 * expected), request.max_tokens).dollars
        seconds = self.timeout or (900 if self.provider.self_hosted else max(180, request.max_tokens / 50))
        ticket = self.budget.hold(most, seconds, self.stop) if most else ""
        began, owed = time.monotonic(), most  # a call that we walk away from may be billed in full
        try:
            reply = self._within(seconds, lambda cancel: complete(request, seconds, cancel))
            said = reply.reasoning + reply.text + "".join(call.arguments for call in reply.tool_calls)
            # A server that reports no usage must not slip under the cap.
            usage = reply.usage.replace(
                calls=1,
                input_tokens=reply.usage.input_tokens or expected,
                output_tokens=reply.usage.output_tokens or text_tokens(said),
                seconds=time.monotonic() - began,
            )
            owed = self._tariff.dollars(usage)
        except ModelError as error:
            self._counted(Usage(calls=1, failed=1, seconds=time.monotonic() - began))
            owed = most if error.category == "timeout" else 0.0
            raise
        finally:
            if ticket:
                self.budget.settle(ticket, owed)
        return separated(reply).replace(usage=self._counted(usage.replace(dollars=owed)))

    def _within(self, seconds: float, work: Callable[[threading.Event], Value]) -> Value:
        """Work in another thread, so that the deadline and `stop` hold whatever it does."""
        result: Future[Value] = Future()
        cancel, began = threading.Event(), time.monotonic()

        def run() -> None:
            try:
                result.set_result(work(cancel))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        try:
            while not wait([result], 0.02).done:
                if self.stop.is_set():
                    raise Stopped("Stop was pressed")
                if (now := time.monotonic()) > began + seconds:
                    late = ModelError if self.provider.is_local else PassingError
                    remedy = "If it needs longer, set GUIDELAB_TIMEOUT."
                    raise late(f"{self.name} did not answer within {seconds:g} s", remedy, "timeout")
                if now > max(began, self._noticed) + CLOCK:
                    self._noticed = now
                    _log.warning(f"Waiting for {self.name}: {now - began:.0f} s so far.")
            return result.result()
        finally:
            cancel.set()

    def _counted(self, usage: Usage) -> Usage:
        with self._lock:
            self.usage += usage
        return usage


def model_for(
    role: Role, model: "str | Model | None" = None, *, max_dollars: float | None = None, **options: Any
) -> Model:
    """The model that was asked for, else the role's."""
    if not isinstance(model, Model):
        if not (name := model or name_for(role)):
            remedy = f"Name one, or set GUIDELAB_{role.upper()}_MODEL."
            raise GuidelabError(f"No model is chosen for {role}", remedy)
        model = Model(name, **options)
    if max_dollars is not None:
        model.budget = default_budget(max_dollars)
    return model


def _timeout_setting() -> float:
    written = setting("GUIDELAB_TIMEOUT")
    with suppress(ValueError):
        if not written or 0 < float(written) < 1e6:
            return float(written or 0)
    raise GuidelabError(f"GUIDELAB_TIMEOUT is {written!r}", "Give a number of seconds, such as 300.")
