"""The chat completions protocol: the body of a request, and the reading of its reply."""

from collections.abc import Iterable, Mapping
from typing import Any

from .messages import Image, Message, Reply, Request, ToolCall, Usage
from .quirks import Quirks
from .schemas import strict_format

# The protocol's own fields. Any other is the provider's, such as a thought signature, and goes back to it.
_MESSAGE_FIELDS = {"role", "content", "refusal", "annotations", "audio", "function_call", "tool_calls"}
_MESSAGE_FIELDS |= {"reasoning", "reasoning_content"}
_CALL_FIELDS = {"index", "id", "type", "function"}


def request_body(request: Request, quirks: Quirks) -> dict[str, Any]:
    schema = request.json_schema
    return {
        "messages": [_turn(message, quirks.takes_reasoning) for message in request.messages],
        quirks.limit_field: request.max_tokens,
        "response_format": schema and {"type": "json_schema", "json_schema": strict_format(schema)},
        "tools": [{"type": "function", "function": tool.model_dump()} for tool in request.tools] or None,
        "temperature": request.temperature,
        "top_p": request.top_p,
        "reasoning_effort": request.reasoning_effort,
        "stream": request.stream or None,
        "stream_options": {"include_usage": True} if request.stream else None,
    }


def _turn(message: Message, with_reasoning: bool) -> dict[str, Any]:
    content = [_part(part) for part in message.parts] if message.images else message.text
    turn: dict[str, Any] = {"role": message.role, "content": content, **message.opaque}
    if message.reasoning and with_reasoning:
        turn["reasoning_content"] = message.reasoning
    if message.tool_calls:
        turn["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            | call.opaque
            for call in message.tool_calls
        ]
    if message.tool_call_id:
        turn["tool_call_id"] = message.tool_call_id
    return turn


def _part(part: str | Image) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    detail = {} if part.detail == "auto" else {"detail": part.detail}
    return {"type": "image_url", "image_url": {"url": part.url, **detail}}


def read_reply(chunks: Iterable[Mapping[str, Any]]) -> Reply:
    """A whole reply is a stream of one chunk. `finish` is empty if a stream broke off."""
    text, reasoning, finish = "", "", ""
    calls: list[dict[str, Any]] = []
    opaque: dict[str, Any] = {}
    usage: Mapping[str, Any] = {}
    for chunk in chunks:
        usage = chunk.get("usage") or usage
        for choice in chunk["choices"][:1]:
            said = choice.get("delta") or choice.get("message") or {}
            content = said.get("content") or said.get("refusal") or ""
            text += _text(content)
            reasoning += said.get("reasoning_content") or said.get("reasoning") or _thinking(content)
            finish = choice.get("finish_reason") or finish or ("stop" if "message" in choice else "")
            _gather(opaque, said, _MESSAGE_FIELDS)
            for piece in said.get("tool_calls") or ():
                _add_piece(calls, piece)
    return Reply(
        text=text,
        reasoning=reasoning,
        tool_calls=tuple(ToolCall(**{k: v for k, v in call.items() if k != "index"}) for call in calls),
        opaque=opaque,
        finish=finish,
        usage=Usage(
            input_tokens=usage.get("prompt_tokens") or 0,
            output_tokens=usage.get("completion_tokens") or 0,
            cached_tokens=(usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0,
            reasoning_tokens=(usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0,
        ),
    )


def _text(content: str | list[dict[str, Any]]) -> str:
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part["type"] == "text")


def _thinking(content: str | list[dict[str, Any]]) -> str:
    parts = [] if isinstance(content, str) else content
    return "".join(_text(part["thinking"]) for part in parts if part["type"] == "thinking")


def _add_piece(calls: list[dict[str, Any]], piece: Mapping[str, Any]) -> None:
    """Gemini gives every call the index 0, or none, so a new id starts a new call too."""
    index, call_id, function = piece.get("index"), piece.get("id"), piece.get("function") or {}
    call = next((call for call in reversed(calls) if call["index"] == index), None)
    if call is None or (call_id != call["id"] if call_id else function.get("name") and call["name"]):
        call_id = call_id or f"call_{len(calls) + 1}"
        calls.append(call := {"index": index, "id": call_id, "name": "", "arguments": "", "opaque": {}})
    call["name"] = function.get("name") or call["name"]
    call["arguments"] += function.get("arguments") or ""
    _gather(call["opaque"], piece, _CALL_FIELDS)


def _gather(opaque: dict[str, Any], piece: Mapping[str, Any], known: set[str]) -> None:
    for name, value in piece.items():
        if value and name not in known:
            opaque[name] = opaque.get(name, []) + value if isinstance(value, list) else value
