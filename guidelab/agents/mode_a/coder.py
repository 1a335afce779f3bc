"""The code agent. It runs nothing itself: `run_code` is the way into a throw-away VM."""

import re
from collections.abc import Callable

from ...core.environment import Stop
from ...core.errors import GuidelabError
from ...models.chat import Model
from ...models.messages import BadReply, Image, Reply, assistant, system, user
from ...models.prompts import as_data, prompt

_BLOCK = re.compile(r"^```(python|bash|sh)[ \t]*\n(.*?)(^```[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)
_ENDING = re.compile(r"^[^\w\n]*(?:DONE|FAIL)\b", re.MULTILINE)
_MOST_OUTPUT = 4000  # characters of one run that the model is shown


def work_by_code(
    model: Model, task: str, screenshot: Image, run_code: Callable[[str, str], str], steps: int, stop: Stop
) -> tuple[str, str]:
    """A report for the worker, and the whole exchange for the episode."""
    messages = [system(prompt(__package__, "coder", steps=steps)), user(screenshot, f"Task: {as_data(task)}")]
    log: list[str] = []
    report = f"It was not finished after {steps} pieces of code."
    for _ in range(steps):
        try:
            code, reply = model.parsed(messages, _read)
        except BadReply as error:
            report = str(error)
            break
        log.append(reply.text)
        if code is None:
            report = reply.text
            break
        stop.check()
        try:
            output = run_code(*code)
        except GuidelabError as error:
            if error.category not in ("execution", "timeout"):
                raise
            output = str(error)
        log.append(f"Output: {as_data(_shortened(output))}")
        messages += [assistant(reply.text), user(log[-1])]
    return report, "\n\n".join(log)


def _read(reply: Reply) -> tuple[str, str] | None:
    blocks = _BLOCK.findall(reply.text)
    if len(blocks) == 1 and blocks[0][2]:  # code that was cut off is never run
        return "python" if blocks[0][0] == "python" else "bash", blocks[0][1]
    if blocks or not _ENDING.search(reply.text):
        raise ValueError("it needs one python or bash block, or else a line that starts with DONE or FAIL")
    return None


def _shortened(output: str) -> str:
    half = _MOST_OUTPUT // 2
    return output if len(output) <= _MOST_OUTPUT else f"{output[:half]}\n[…]\n{output[-half:]}"
