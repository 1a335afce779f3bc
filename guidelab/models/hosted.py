"""Models behind one of OpenAI's two protocols: hosted, or on a server of the user's own."""

import json
import logging
import os
import re
import threading
from collections.abc import Iterable, Iterator
from typing import Any, Literal
from urllib.parse import urlsplit

import openai

from ..core.errors import Stopped
from ..core.text import one_line
from . import completions, responses
from .catalog import Listing, Login, Provider
from .messages import ModelError, PassingError, Reply, Request
from .quirks import Quirks, limit_named
from .settings import setting, without_secret
from .tokens import request_tokens, text_tokens

_MASKED_KEY = re.compile(r"\S*\*{3,}\S*")
_MOST_ADAPTATIONS = 12  # of one request
_log = logging.getLogger(__name__)


class Hosted:
    def __init__(self, listing: Listing, provider: Provider, login: Login) -> None:
        self._listing, self._provider, self._login = listing, provider, login
        self._image_rule = listing.images or provider.images
        self._quirks = Quirks(**provider.model_dump(include={"schemas", "limit_field", "takes_reasoning"}))
        self._place = urlsplit(login.url).netloc.rpartition("@")[2]
        if listing.is_retired and login.url == provider.url:
            raise ModelError(f"{listing.id} was retired on {listing.retires}", f"Use {listing.successor}.")
        self._client = _client(listing, provider, login)
        if listing.retires and login.url == provider.url:
            _log.warning(f"{listing.id} will be retired on {listing.retires}. Move to {listing.successor}.")

    def complete(self, request: Request, seconds: float, cancel: threading.Event) -> Reply:
        """A request that is refused for a stated reason is sent again in a form that heeds it."""
        quirks, refused = self._quirks, None
        for _ in range(_MOST_ADAPTATIONS):
            fitted = quirks.fitted(request, self._image_rule)
            if (body := self._body(fitted, quirks)) == refused:
                break
            refused = body
            try:
                reply = self._send(body, quirks, seconds, cancel)
            except openai.APIStatusError as error:
                failure = self._refusal(error)
                if error.status_code in (400, 404, 413, 422) or limit_named(str(error.body)):
                    quirks = quirks.after(str(error.body), body)
                continue
            if not (context := self._context_if_cut(fitted, reply)):
                self._remember(quirks)
                return reply
            cause = f"{self._place} cut the prompt short, to fit a context of about {context} tokens"
            failure, quirks = ModelError(cause, self._raising("context")), quirks.within(context)
        raise failure

    def _remember(self, quirks: Quirks) -> None:
        known, self._quirks, name = self._quirks, quirks, self._listing.id
        for parameter, value in quirks.refused[len(known.refused) :]:
            _log.warning(f"{name} refuses {parameter}={value}, so that is left out.")
        gives_way = "at most; older pictures give way"
        if quirks.context != known.context:
            _log.warning(f"{name} takes {quirks.context} tokens {gives_way}. {self._raising('context')}")
        if quirks.images != known.images:
            _log.warning(f"{name} takes {quirks.images} pictures {gives_way}. {self._raising('images')}")

    def _body(self, request: Request, quirks: Quirks) -> dict[str, Any]:
        sampling, reasons = self._listing.sampling, request.reasoning_effort not in (None, "none")
        if sampling == "never" or (sampling == "without reasoning" and reasons):
            request = request.replace(temperature=None, top_p=None)
        body = (responses if quirks.needs_responses else completions).request_body(request, quirks)
        taken = {name: value for name, value in body.items() if (name, value) not in quirks.refused}
        return {name: value for name, value in taken.items() if value is not None} | request.extra

    def _send(self, body: dict[str, Any], quirks: Quirks, seconds: float, cancel: threading.Event) -> Reply:
        # The caller keeps the deadline. This later one only frees the thread.
        options: dict[str, Any] = {"model": self._listing.id, "extra_body": body, "timeout": seconds + 5}
        # The body is read piece by piece, so that a server that trickles can be hung up on.
        call: Any
        if quirks.needs_responses:
            call = self._client.responses.with_streaming_response.create(**options)
        else:
            call = self._client.chat.completions.with_streaming_response.create(messages=[], **options)
        try:
            with call as response:
                chunks = self._chunks(response, cancel)
                reply = (responses if quirks.needs_responses else completions).read_reply(chunks)
        except (ValueError, LookupError, TypeError, AttributeError):
            cause = f"{self._place} did not answer as a chat model does"
            raise PassingError(cause, "Check the endpoint; most end in /v1.") from None
        except (ModelError, openai.APIStatusError):
            raise
        except Exception:  # once the body is being read, the HTTP library's own errors come through
            cause = f"The connection to {self._place} failed"
            raise PassingError(cause, "Check the endpoint and the network.") from None
        if not reply.finish:
            raise PassingError(f"The reply from {self._place} broke off", "Try again later.")
        # A stream may split the key between two pieces.
        text, reasoning = (without_secret(said, self._login.key) for said in (reply.text, reply.reasoning))
        return reply.replace(text=text, reasoning=reasoning)

    def _chunks(self, response: Any, cancel: threading.Event) -> Iterator[dict[str, Any]]:
        pieces: Iterable[str]
        if "event-stream" in response.headers.get("content-type", ""):
            lines = _until(cancel, response.iter_lines())
            pieces = (line[5:] for line in lines if line.startswith("data:") and line[5:].strip() != "[DONE]")
        else:
            pieces = [b"".join(_until(cancel, response.iter_bytes())).decode()]
        for piece in pieces:
            chunk = json.loads(without_secret(piece, self._login.key))
            if chunk.get("error"):
                raise PassingError(f"{self._place} failed: {self._words(chunk['error'])}", "Try again later.")
            yield chunk

    def _context_if_cut(self, request: Request, reply: Reply) -> int:
        """Ollama's count shows the cut: it is a power of two, or less than the text alone must take."""
        if not (self._provider.cuts_prompts and (taken := reply.usage.input_tokens)):
            return 0
        context = max(2048, 1 << (taken - 8).bit_length())
        is_full = abs(taken - context) <= 8 and request_tokens(request, self._image_rule) > 1.1 * context
        text = sum(text_tokens(message.text) for message in request.messages)
        return context if is_full or text > max(context, 1.5 * taken) else 0

    def _raising(self, limit: Literal["context", "images"]) -> str:
        if name := self._provider.raises.get(limit):
            return f"Raise {name} on the server."
        return f"Use a model or a server with a higher limit on {limit}."

    def _refusal(self, error: openai.APIStatusError) -> ModelError:
        status = error.status_code
        cause = f"{self._place} answered {status} for {self._listing.id}: {self._words(error.body)}"
        if "insufficient_quota" in str(error.body):
            return ModelError(cause, "Add credit to the account.")
        if limit := limit_named(str(error.body)):
            return ModelError(cause, self._raising(limit))
        if status in (408, 409, 429) or status >= 500:
            passing = PassingError(cause, "Try again later.")
            asked = error.response.headers.get("retry-after", "")
            passing.wait = float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else 0.0
            return passing
        listing = self._listing
        if status in (403, 404, 410) and listing.successor:
            fate = f"was retired on {listing.retires}" if listing.is_retired else "may have been retired"
            return ModelError(cause, f"It {fate}; use {listing.successor}.")
        if status in (401, 403):
            return ModelError(cause, f"Check {self._login.key_variable or 'the key'}.")
        if status in (404, 410):
            return ModelError(cause, "Check the endpoint and the model's name; it may have been retired.")
        return ModelError(cause, "Check the endpoint." if status < 400 else "")

    def _words(self, error: object) -> str:
        words = str(error.get("message") or error if isinstance(error, dict) else error)
        return one_line(_MASKED_KEY.sub("[key]", without_secret(words, self._login.key)))[:300]


def _client(listing: Listing, provider: Provider, login: Login) -> openai.OpenAI:
    if not login.url.startswith(("http://", "https://")):
        variable = next((url for _, url in provider.logins if url), "its `url` in models.toml")
        raise ModelError(f"{listing.id} has no endpoint that starts with http or https", f"Set {variable}.")
    at_the_provider = login.url == provider.url or provider.protocol == "azure"
    if not login.key and login.key_variable and at_the_provider and not provider.self_hosted:
        raise ModelError(f"{listing.id} needs a key", f"Set {login.key_variable}, or put it in a .env file.")
    if not re.fullmatch(r"[!-~]*", login.key):
        raise ModelError(
            f"{login.key_variable or 'The key'} holds characters that no key has", "Copy it again."
        )
    options: dict[str, Any] = {
        "api_key": login.key or "none",
        "max_retries": 0,
        # A redirect would carry the request, and Azure's key header, to another host.
        "http_client": openai.DefaultHttpxClient(follow_redirects=False),
    }
    is_v1 = login.url.rstrip("/").endswith("/openai/v1")  # Azure's newer form, which is OpenAI's own
    if listing.provider != "openai":
        # The library would add these from OpenAI's own variables, whoever the request is for.
        custom = re.findall(r"^\s*([^:\s]+)\s*:", os.environ.get("OPENAI_CUSTOM_HEADERS", ""), re.MULTILINE)
        headers: dict[str, Any] = dict.fromkeys(["OpenAI-Organization", "OpenAI-Project"], openai.omit)
        headers |= {name: openai.omit for name in custom if name.lower() != "authorization"}
        if provider.protocol != "azure" or is_v1:
            headers["Authorization"] = f"Bearer {options['api_key']}"
        if provider.protocol == "azure":
            headers["api-key"] = options["api_key"]
        options["default_headers"] = headers
    if provider.protocol == "azure" and not is_v1:
        version = setting("OPENAI_API_VERSION") or "2025-04-01-preview"
        resource = re.sub(r"(?<!/)/openai(/.*)?$", "", login.url)  # the portal shows a deployment's address
        return openai.AzureOpenAI(azure_endpoint=resource, api_version=version, **options)
    return openai.OpenAI(base_url=login.url, **options)


def _until(cancel: threading.Event, pieces: Iterable[Any]) -> Iterator[Any]:
    for piece in pieces:
        if cancel.is_set():
            raise Stopped("Stop was pressed")
        yield piece
