"""One interface for chat with images: checked replies, retries, deadlines, a cache and a cap."""

import logging
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ..core.errors import GuidelabError
from ..core.store import home, key_of
from .budget import Budget, default_budget
from .catalog import Login, Role, login_for, look_up, name_for
from .messages import (
    BadReply,
    Message,
    ModelError,
    PassingError,
    Reply,
    Request,
    Stopped,
    Usage,
    tool_result,
    user,
)
from .prices import Tariff
from .reasoning import separated
from .schemas import Form, read_json, strict_schema
from .settings import setting
from .tokens import request_tokens, text_tokens

Value = TypeVar("Value")
Item = TypeVar("Item")

FIRST_PAUSE = 1.0  # seconds before the first retry; each further one waits twice as long
_LONGEST_PAUSE = 60.0
CLOCK = 20.0  # seconds between two notices that a model has not answered yet
_log = logging.getLogger(__name__)


class Backend(Protocol):
    def complete(self, request: Request, seconds: float, cancel: threading.Event) -> Reply: ...


class _Kept(Reply):
    """A reply in the cache."""

    checksum: str = ""

    @classmethod
    def of(cls, reply: Reply) -> "_Kept":
        return cls(**vars(reply), checksum=key_of(reply.message))

    def checked(self) -> Reply:
        if self.checksum not in ("", key_of(self.message)):
            raise ValueError("it is not what the model said")
        return Reply(**{name: value for name, value in self if name != "checksum"})


class Model:
    """A chat model, chosen by name. Making one needs no key and loads nothing.

    `usage` adds up all its calls, failed ones too. Setting `stop` ends the call under way at once.
    `url` and `key` take the place of the provider's variables, and `backend` that of its client.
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
        attempts: int = 4,
        repairs: int = 2,
        stop: threading.Event | None = None,
        trust_code: bool = False,
        backend: Backend | None = None,
    ) -> None:
        self.name = name
        self.listing, self.provider = look_up(name, has_endpoint=bool(url))
        login = login_for(self.provider)
        # A key from the environment never follows an endpoint that is given here.
        self._login = Login(url=url or login.url, key=key) if url or key else login
        self._tariff = Tariff(self.listing, self.provider, self._login)
        self._image_rule = self.listing.images or self.provider.images
        self.budget = budget or default_budget()
        self.timeout = timeout or _timeout_setting()  # of one call; by default it follows the reply's length
        self.cache, self.attempts, self.repairs, self.trust_code = cache, attempts, repairs, trust_code
        self.stop = stop or threading.Event()
        self.usage = Usage()
        self.refusal: ModelError | None = None  # why the last call failed, if trying again cannot help
        self.origin: Model | None = None  # of a copy with its own count
        self._backend = backend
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
            check(answer := read_json(reply.text, form))
            return answer

        return self.parsed(messages, parse, json_schema=strict_schema(form), **options)[0]

    def parsed(
        self, messages: Sequence[Message], parse: Callable[[Reply], Value], **options: Any
    ) -> tuple[Value, Reply]:
        """What `parse` makes of the reply, and the reply. Its ValueError goes back to the model to mend."""
        first = request = Request(messages=tuple(messages), **options)
        path = self._cache_file(request)
        if path and path.exists():
            with suppress(GuidelabError, ValueError):  # a damaged entry is asked for again
                reply = _Kept.read(path).checked()
                value = parse(reply)
                paid = reply.usage
                usage = paid.replace(dollars=0, seconds=0, replayed=paid.calls, replayed_dollars=paid.dollars)
                return value, reply.replace(usage=self._counted(usage))
        used: list[Usage] = []
        for _ in range(self.repairs + 1):
            reply = self._persist(request, used).replace(usage=Usage.total(used))
            try:
                value = parse(reply)
            except ValueError as error:
                problem = f"{error}{'; it ran out of tokens' if reply.finish == 'length' else ''}"
                request = first.replace(messages=(*first.messages, *_feedback(reply, problem)))
                continue
            if path and reply.finish != "length":
                _Kept.of(reply).write(path)
            return value, reply
        failure = BadReply(f"{self.name} gave no usable reply: {problem}", "Try a stronger model.")
        failure.text = reply.text
        raise failure

    def each(
        self, work: Callable[[Item], Value], items: Sequence[Item], label: str = "Asking"
    ) -> list[Value]:
        """Run `work`, which calls this model, on several items at once. Results keep the items' order."""
        from ..core.progress import progress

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

    @property
    def price(self) -> tuple[float, float]:
        """Dollars per million tokens in and out, for a prompt of ordinary length."""
        return round(self.priced(1000, 0).dollars * 1000, 6), round(self.priced(0, 1000).dollars * 1000, 6)

    def load(self) -> Backend:
        """Load the weights, or check that there is a key. The first call does so too."""
        with self._lock:
            if self._backend is None:
                if self.provider.is_local:
                    from .loading import load_local

                    self._backend = load_local(self.listing.id, self.provider.protocol, self.trust_code)
                else:
                    from .hosted import Hosted

                    self._backend = Hosted(self.listing, self.provider, self._login)
                    self._warn()
            return self._backend

    def _warn(self) -> None:
        listing = self.listing
        if listing.retires and self._login.url == self.provider.url:
            _log.warning(f"{self.name} will be retired on {listing.retires}. Move to {listing.successor}.")
        if self._tariff.is_assumed:
            price = "${:g} and ${:g} a million tokens".format(*self.price)
            remedy = "Update genai-prices, or give its price in models.toml."
            _log.warning(f"{self.name} has no known price, so the cap counts {price}. {remedy}")

    def _cache_file(self, request: Request) -> Path | None:
        if not self.cache:
            return None
        folder = Path(self.listing.id).expanduser()
        on_disk = self.provider.is_local and folder.is_dir()
        weights = sorted((file.name, file.stat().st_mtime) for file in folder.iterdir()) if on_disk else None
        key = key_of(self.listing.provider, self.listing.id, self._login.url, weights, request)
        return home() / "cache" / "replies" / key[:2] / f"{key}.json"

    def _persist(self, request: Request, used: list[Usage]) -> Reply:
        """A reply that says something, after as many attempts as that takes and are allowed."""
        attempt, only_reasoned = 0, False
        while True:
            try:
                reply = self._call(request)
                used.append(reply.usage)
                self.refusal = None
                if reply.text or reply.tool_calls:
                    return reply
                if reply.finish == "stop" and reply.reasoning:
                    if only_reasoned:  # twice is no slip: this server files the answer as reasoning
                        return reply.replace(text=reply.reasoning, reasoning="")
                    only_reasoned = True
                if reply.finish == "length":  # reasoning took all the room
                    request = request.replace(
                        max_tokens=max(request.max_tokens, min(2 * request.max_tokens, 16384))
                    )
                raise PassingError(f"{self.name} gave an empty reply (it ended with {reply.finish!r})")
            except PassingError as error:
                attempt += 1
                most = min(self.attempts, 2) if error.category == "timeout" else self.attempts
                if attempt >= most or error.wait > _LONGEST_PAUSE:
                    raise
                pause = max(error.wait, FIRST_PAUSE * 2 ** (attempt - 1) * random.uniform(1, 1.25))
                _log.warning(
                    f"{error.message.rstrip('.')}. Attempt {attempt + 1} of {most} in {pause:.0f} s."
                )
                self.stop.wait(pause)
            except ModelError as error:
                self.refusal = error
                raise

    def _call(self, request: Request) -> Reply:
        if self.stop.is_set():
            raise Stopped("The call was stopped")
        backend = self._backend or self._within(float("inf"), lambda _: self.load())
        expected = request_tokens(request, self._image_rule)
        most = self.priced(round(1.25 * expected), request.max_tokens).dollars
        seconds = self.timeout or (
            900.0 if self.provider.self_hosted else max(180.0, request.max_tokens / 50)
        )
        ticket = self.budget.hold(most, seconds, self.stop) if most else ""
        began, owed = time.monotonic(), most  # a call that we walk away from may be billed in full
        try:
            reply = self._within(seconds, lambda cancel: backend.complete(request, seconds, cancel))
            said = reply.reasoning + reply.text + "".join(call.arguments for call in reply.tool_calls)
            # A server that reports no usage must not slip under the cap.
            usage = reply.usage.replace(
                calls=1,
                input_tokens=reply.usage.input_tokens or expected,
                output_tokens=reply.usage.output_tokens or text_tokens(said),
                seconds=time.monotonic() - began,
            )
            owed = self._tariff.dollars(usage)
        except Stopped:
            raise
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
                    raise Stopped("The call was stopped")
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
            if self.origin:
                self.origin.usage += usage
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


def _feedback(reply: Reply, problem: str) -> list[Message]:
    words = f"That reply cannot be used: {problem}. Answer again, in full and in the form asked for."
    return [reply.message, *([tool_result(call.id, words) for call in reply.tool_calls] or [user(words)])]
