"""OpenAI's Responses protocol, which newer models need for tools. Nothing is stored at the provider."""

from collections.abc import Iterable, Mapping
from typing import Any

from .messages import Image, Message, Reply, Request, ToolCall, Usage
from .quirks import Quirks
from .schemas import strict_format

_FINISH = {"max_output_tokens": "length"}


def request_body(request: Request, quirks: Quirks) -> dict[str, Any]:
    schema = request.json_schema
    return {
        "input": [item for message in request.messages for item in _items(message)],
        "max_output_tokens": request.max_tokens,
        "text": schema and {"format": {"type": "json_schema", **strict_format(schema)}},
        # Left unsaid, `strict` is true here, and would make every argument required.
        "tools": [{"type": "function", "strict": False, **t.model_dump()} for t in request.tools] or None,
        "temperature": request.temperature,
        "top_p": request.top_p,
        "reasoning": request.reasoning_effort and {"effort": request.reasoning_effort},
        "store": False,
        "include": ["reasoning.encrypted_content"],
    }


def _items(message: Message) -> list[dict[str, Any]]:
    content = [_part(part) for part in message.parts]
    if message.role == "tool":
        output = content if message.images else message.text
        return [{"type": "function_call_output", "call_id": message.tool_call_id, "output": output}]
    if message.role != "assistant":
        return [{"role": message.role, "content": content}]
    calls = [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}
        for call in message.tool_calls
    ]
    words = [{"role": "assistant", "content": message.text}] if message.text else []
    # The model's own items hold its encrypted reasoning, and go back as they came.
    return message.response_items or [*words, *calls]


def _part(part: str | Image) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    return {"type": "input_image", "image_url": part.url, "detail": part.detail}


def read_reply(chunks: Iterable[Mapping[str, Any]]) -> Reply:
    [response] = chunks
    items, usage = response["output"], response.get("usage") or {}
    said = [part for item in items if item["type"] == "message" for part in item["content"]]
    thoughts = [item for item in items if item["type"] == "reasoning"]
    reason = (response.get("incomplete_details") or {}).get("reason") or "stop"
    return Reply(
        text="\n".join(part.get("text") or part.get("refusal") or "" for part in said),
        reasoning="\n".join(
            part["text"] for item in thoughts for part in item.get("content") or item["summary"]
        ),
        tool_calls=tuple(
            ToolCall(id=item["call_id"], name=item["name"], arguments=item["arguments"])
            for item in items
            if item["type"] == "function_call"
        ),
        response_items=items,
        finish=_FINISH.get(reason, reason),
        usage=Usage(
            input_tokens=usage.get("input_tokens") or 0,
            output_tokens=usage.get("output_tokens") or 0,
            cached_tokens=(usage.get("input_tokens_details") or {}).get("cached_tokens") or 0,
            reasoning_tokens=(usage.get("output_tokens_details") or {}).get("reasoning_tokens") or 0,
        ),
    )
