"""A stand-in for a chat provider. It refuses what the providers' documents refuse, and fails as they do.

Its replies are scripted: they test plumbing, and say nothing about a model.
"""

import base64
import io
import json
import math
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

import PIL.Image

from tests.support.loopback import Loopback

KEY = "sk-stand-in-0123456789"
VARIABLES = {
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL", "/v1"),
    "azure": ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_ENDPOINT", ""),
    "qwen": ("OPENAI_QWEN_API_KEY", "OPENAI_QWEN_BASE_URL", "/compatible-mode/v1"),
    "doubao": ("DOUBAO_API_KEY", "DOUBAO_API_URL", "/api/v3"),
    "vllm": ("vLLM_API_KEY", "vLLM_ENDPOINT_URL", "/v1"),
    "ollama": ("OLLAMA_UNUSED_KEY", "OLLAMA_BASE_URL", "/v1"),
    "gemini": ("GEMINI_API_KEY", "GEMINI_ENDPOINT_URL", "/v1beta/openai"),
}
_SIGNATURE = {"google": {"thought_signature": "c2lnbmVk"}}
_RESPONSE_FIELDS = {"model", "input", "max_output_tokens", "text", "tools", "temperature", "top_p"}
_RESPONSE_FIELDS |= {"reasoning", "store", "include"}
_FIELDS = {
    *("model", "messages", "max_tokens", "max_completion_tokens", "temperature", "top_p", "stream"),
    *("stream_options", "tools", "tool_choice", "response_format", "reasoning_effort", "seed", "stop"),
}


@dataclass
class Say:
    """A reply. A plain string or dict in a script stands for `Say(text)`."""

    text: str = ""
    reasoning: str = ""
    calls: list = field(default_factory=list)  # of (name, arguments)
    finish: str = ""
    usage: bool = True
    broken: bool = False  # the connection ends half way


@dataclass
class Fail:
    status: int = 500
    message: str = "The server had an error while processing your request."
    code: str | None = None
    headers: dict = field(default_factory=dict)


class Trickle:
    """Send a space now and then and never finish, which no read timeout notices."""


@dataclass
class Call:
    """A request that the server accepted."""

    path: str
    headers: dict
    body: dict

    @property
    def is_response(self):
        return self.path.partition("?")[0].endswith("/responses")

    @property
    def messages(self):
        """Those of the Responses protocol too, in the form of chat completions."""
        return _as_messages(self.body["input"]) if self.is_response else self.body["messages"]

    @property
    def parts(self):
        contents = [message.get("content") or "" for message in self.messages]
        return [p for c in contents for p in ([{"type": "text", "text": c}] if isinstance(c, str) else c)]

    @property
    def text(self):
        return "\n".join(part["text"] for part in self.parts if part["type"] == "text")

    @property
    def images(self):
        return [_opened(part) for part in self.parts if part["type"] == "image_url"]

    @property
    def schema(self):
        if self.is_response:
            return self.body.get("text", {}).get("format", {}).get("schema")
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def tokens(self):
        """Four characters to a token, and the pictures."""
        return (
            math.ceil(len(self.text + (json.dumps(self.schema) if self.schema else "")) / 4)
            + self.image_tokens
        )

    @property
    def image_tokens(self):
        """As OpenAI documents them for gpt-5.1."""
        total = 0
        for part in self.parts:
            if part["type"] == "image_url":
                size = _opened(part).size
                scale = min(1, 2048 / max(size), 768 / min(size))
                tiles = math.prod(math.ceil(round(side * scale) / 512) for side in size)
                total += 70 if part["image_url"].get("detail") == "low" else 70 + 140 * tiles
        return total


class ChatServer(Loopback):
    """`script` is a list of replies, whose last one repeats, or a function from a `Call` to a reply.

    `context` and `images` are the limits with which a server of one's own was started.
    """

    def __init__(self, script=("ok",), provider="openai", key=KEY, context=None, images=None):
        super().__init__(_Handler)
        self.context, self.images = context, images
        self.script, self.provider, self.key = script, provider, key
        self.url = self.origin + VARIABLES[provider][2]
        self.calls, self.refused = [], []
        self._lock = threading.Lock()

    @property
    def environment(self):
        key, url, _ = VARIABLES[self.provider]
        return {key: self.key, url: self.url}

    def answer(self, call):
        try:
            if self.provider != "ollama" and call.headers.get(
                "api-key" if self.provider == "azure" else "authorization"
            ) not in (
                self.key,
                f"Bearer {self.key}",
            ):
                sent = call.headers.get("authorization", "").removeprefix("Bearer ")
                return Fail(401, f"Incorrect API key provided: {sent}.", "invalid_api_key")
            if words := self._beyond_limits(call) or _beyond_the_model(call):
                self.refused.append(words)
                return Fail(400, words)
            _check(call, self.provider)
        except (AssertionError, KeyError, TypeError, ValueError, OSError) as problem:
            self.refused.append(repr(problem))
            return Fail(400, f"Invalid request: {problem!r}")
        with self._lock:
            self.calls.append(call)
            number = len(self.calls) - 1
        reply = self.script(call) if callable(self.script) else self.script[min(number, len(self.script) - 1)]
        reply = json.dumps(reply) if isinstance(reply, dict) else reply
        return Say(reply) if isinstance(reply, str) else reply

    def _beyond_limits(self, call):
        """In vLLM's words. Ollama refuses nothing, and cuts the prompt."""
        if self.images and len(call.images) > self.images:
            return f"At most {self.images} image(s) may be provided in one prompt."
        room = call.body.get("max_tokens", 0)
        if self.context and self.provider == "vllm" and call.tokens + room > self.context:
            return (
                f"'max_tokens' or 'max_completion_tokens' is too large: {room}. This model's maximum context "
                f"length is {self.context} tokens and your request has {call.tokens} input tokens."
            )
        return None


def _beyond_the_model(call):
    """What newer models refuse, in their providers' words."""
    body, model = call.body, call.body["model"]
    if re.match(r"gpt-(5\.[6-9]|[6-9])", model):
        if "tools" in body and not call.is_response and body.get("reasoning_effort") != "none":
            return (
                f"Function tools with reasoning_effort are not supported for {model} in "
                "/v1/chat/completions. To use function tools, use /v1/responses."
            )
        if name := next((name for name in ("temperature", "top_p") if body.get(name, 1) != 1), None):
            return f"Unsupported parameter: '{name}' is not supported with this model."
    if model.startswith("claude-") and "temperature" in body:
        return "`temperature` is deprecated for this model."
    made = [message["tool_calls"][0] for message in call.messages if message.get("tool_calls")]
    if model.startswith("gemini-") and any(each.get("extra_content") != _SIGNATURE for each in made):
        return "Function call is missing a thought_signature in functionCall parts."
    return None


def _as_messages(items):
    messages = []
    for item in items:
        kind = item.get("type", "message")
        if kind == "reasoning":
            assert item["encrypted_content"], "items are not persisted when `store` is false"
        elif kind == "function_call":
            if messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant"})
            messages[-1].setdefault("tool_calls", []).append({"id": item["call_id"], "function": item})
        elif kind == "function_call_output":
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
        elif isinstance(item["content"], str):
            messages.append(item)
        else:
            text = "output_text" if item["role"] == "assistant" else "input_text"
            parts = [
                {"type": "text", "text": part["text"]}
                if part["type"] == text
                else {"type": "image_url", "image_url": {"url": part["image_url"], "detail": part["detail"]}}
                for part in item["content"]
            ]
            messages.append({"role": item["role"], "content": parts})
    return messages


def _opened(part):
    kind, data = re.fullmatch(r"data:image/(png|jpeg|webp);base64,(.+)", part["image_url"]["url"]).groups()
    image = PIL.Image.open(io.BytesIO(base64.b64decode(data, validate=True)))
    assert image.format.lower() == kind, "the image is not of its declared type"
    return image


def _check(call, provider):
    body, of_openai = call.body, provider in ("openai", "azure")
    ending = "responses" if call.is_response else "chat/completions"
    deployment = "" if call.is_response else "deployments/[^/]+/"
    azure = rf"/openai/(v1/{ending}|{deployment}{ending}\?api-version=.+)"
    assert re.fullmatch(azure if provider == "azure" else f"{VARIABLES[provider][2]}/{ending}", call.path)
    assert body["model"] and call.messages, "model and messages are required"
    unknown = set(body) - (_RESPONSE_FIELDS if call.is_response else _FIELDS)
    assert not (of_openai and unknown), f"Unrecognized argument: {unknown}"
    assert "stream_options" not in body or body.get("stream"), "stream_options needs stream"
    assert not {"max_tokens", "max_completion_tokens"} <= set(body), "only one token limit may be set"
    if of_openai and body["model"].startswith("gpt-5"):
        assert "max_tokens" not in body, "use max_completion_tokens"
        reasons = body.get("reasoning_effort", "none") != "none" or not body["model"].startswith("gpt-5.")
        assert not reasons or (body.get("temperature", 1) == 1 and "top_p" not in body), "no sampling options"
    unanswered = set()
    for message in call.messages:
        role, content = message["role"], message.get("content")
        assert role in ("system", "developer", "user", "assistant", "tool"), "unknown role"
        assert content or message.get("tool_calls"), "a message is empty"
        assert not of_openai or "reasoning_content" not in message, "unknown field reasoning_content"
        if role == "tool":
            # Seed takes screenshots as tool messages that answer no call.
            assert message["tool_call_id"] in unanswered or not of_openai, "a tool message answers no call"
            unanswered.discard(message["tool_call_id"])
        else:
            assert not unanswered, "tool calls must be followed by tool messages"
            unanswered = {each["id"] for each in message.get("tool_calls", ())}
        for part in content if isinstance(content, list) else ():
            assert part["type"] in ("text", "image_url"), "unknown kind of content"
            if part["type"] == "image_url":
                assert role == "user" or (role == "tool" and not of_openai), f"no images from the {role}"
                assert part["image_url"].get("detail", "auto") in ("auto", "low", "high")
                assert of_openai or min(_opened(part).size) >= 14, "the image is too small"
    assert not unanswered, "tool calls must be followed by tool messages"
    for tool in body.get("tools", ()):
        function = tool if call.is_response else tool["function"]
        assert re.fullmatch(r"[\w-]{1,64}", function["name"]), "bad tool name"
        assert function["parameters"]["type"] == "object", "parameters must be an object"
        if function.get("strict", call.is_response):
            _check_strict(function["parameters"])
    if body.get("response_format", {}).get("type") == "json_object":
        assert "json" in call.text.lower(), "messages must contain the word json"
    if call.schema and of_openai:
        assert call.schema.get("type") == "object", "the root of a strict schema is an object"
        _check_strict(call.schema)


def _check_strict(schema):
    assert not {"default", "oneOf", "allOf", "prefixItems", "maxLength"} & set(schema), (
        "keyword not permitted in strict mode"
    )
    if schema.get("type") == "object":
        assert schema.get("additionalProperties") is False, "additionalProperties must be false"
        assert set(schema["required"]) == set(schema["properties"]), "every property must be required"
    inner = [
        *schema.get("properties", {}).values(),
        *schema.get("$defs", {}).values(),
        *schema.get("anyOf", ()),
    ]
    for each in [*inner, *([schema["items"]] if "items" in schema else [])]:
        _check_strict(each)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = Call(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        reply = self.server.answer(call)
        if isinstance(reply, Fail):
            error = {
                "message": reply.message,
                "type": reply.code or "error",
                "param": None,
                "code": reply.code,
            }
            self._send(reply.status, "application/json", json.dumps({"error": error}), reply.headers)
        elif isinstance(reply, Trickle):
            self._send(200, "application/json", "", {"Content-Length": 10**6})
            while not self.server.closing.wait(0.05):
                self.wfile.write(b" ")
        else:
            kind, text = _encoded(call, reply, self.server.context)
            headers = {"Content-Length": len(text)} if reply.broken and not body.get("stream") else {}
            cut = text[: text.index("\n\n") + 2] if body.get("stream") else text[: len(text) // 2]
            self._send(200, kind, cut if reply.broken else text, headers)

    def _send(self, status, kind, text, headers):
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(text.encode()), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _response(call, reply, calls, usage):
    sealed = "reasoning.encrypted_content" in call.body.get("include", ())
    output = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed" * sealed}]
    if reply.text:
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        output.append(
            {"type": "message", "id": "m", "role": "assistant", "phase": "commentary", "content": content}
        )
    output += [{"type": "function_call", "id": "fc", "call_id": c["id"], **c["function"]} for c in calls]
    return {
        "object": "response",
        "error": None,
        "incomplete_details": {"reason": "max_output_tokens"} if reply.finish == "length" else None,
        "output": output,
        "usage": {"input_tokens": usage["prompt_tokens"], "output_tokens": usage["completion_tokens"]},
    }


def _encoded(call, reply, context):
    calls = [
        {
            "id": f"call_{number}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(given)},
        }
        for number, (name, given) in enumerate(reply.calls)
    ]
    if calls and call.body["model"].startswith("gemini-"):
        calls[0]["extra_content"] = _SIGNATURE
    finish = reply.finish or ("tool_calls" if calls else "stop")
    output = math.ceil(len(reply.text + reply.reasoning + (json.dumps(calls) if calls else "")) / 4)
    usage = {
        "prompt_tokens": min(call.tokens, context or call.tokens),
        "completion_tokens": output,
        "total_tokens": call.tokens + output,
        "completion_tokens_details": {"reasoning_tokens": len(reply.reasoning) // 4},
    }
    if call.is_response:
        return "application/json", json.dumps(_response(call, reply, calls, usage))
    head = {"id": "chatcmpl-1", "created": 0, "model": call.body["model"]}
    if not call.body.get("stream"):
        message = {"role": "assistant", "content": reply.text or None, "tool_calls": calls or None}
        message |= {"reasoning_content": reply.reasoning} if reply.reasoning else {}
        choices = [{"index": 0, "message": message, "finish_reason": finish}]
        whole = {**head, "object": "chat.completion", "choices": choices}
        return "application/json", json.dumps(whole | ({"usage": usage} if reply.usage else {}))
    deltas = [{"role": "assistant"}]
    for name, text in (("reasoning_content", reply.reasoning), ("content", reply.text)):
        deltas += [{name: text[start : start + 7]} for start in range(0, len(text), 7)]
    for index, each in enumerate(calls):
        name, given = each["function"]["name"], each["function"]["arguments"]
        deltas.append(
            {"tool_calls": [{**each, "index": index, "function": {"name": name, "arguments": given[:3]}}]}
        )
        deltas.append({"tool_calls": [{"index": index, "function": {"arguments": given[3:]}}]})
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    if reply.usage and call.body.get("stream_options", {}).get("include_usage"):
        chunks.append({"choices": [], "usage": usage})
    events = [json.dumps({**head, "object": "chat.completion.chunk", **chunk}) for chunk in chunks]
    return "text/event-stream", "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
