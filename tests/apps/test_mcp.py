"""The MCP server, through the official SDK's client."""

import base64
import os
import shutil
import sys

import anyio
import numpy as np
import pytest
from mcp import Client, StdioServerParameters

import guidelab as gl
from guidelab.api.advice import advise
from guidelab.core.geometry import Box
from guidelab.core.pictures import decode, encode
from guidelab.knowledge.compose import compose
from guidelab.knowledge.paths import library_folder


@pytest.fixture
def talk(monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")

    def talk(conversation, *flags):
        command = {"command": sys.executable, "args": ["-m", "guidelab", "mcp", *flags]}

        async def connect():
            async with Client(StdioServerParameters(**command, env=dict(os.environ))) as client:
                await conversation(client)

        anyio.run(connect)

    return talk


def test_an_agent_learns_finds_and_reads_a_guide_but_cannot_run_it(talk, home):
    async def conversation(client):
        async def call(tool, **arguments):
            return await client.call_tool(tool, arguments)

        async def advice_on(screenshot):
            return (
                await call("next_step", task="Save it as a.txt", guide=name, screenshot=screenshot)
            ).structured_content

        assert "run_procedure" not in {tool.name for tool in (await client.list_tools()).tools}
        assert "empty" in (await call("find_guides", task="Turn on word wrap")).structured_content["reason"]
        name = (await call("learn_video", video=str(gl.demo_video()))).structured_content["guide"]
        [found] = (await call("find_guides", task="Turn on word wrap")).structured_content["guides"]
        assert found["guide"] == name
        text, _, picture, *_ = (await call("read_guide", guide=name)).content
        assert "“Word Wrap”" in text.text and decode(base64.b64decode(picture.data)).any()
        guide = gl.Guide.load(home / "library" / name)
        for step in (step for step in guide.steps if step.target in ("File", "Save As...")):
            advice = await advice_on(str(guide.picture(step.before)))
            assert advice["action"]["target"] == step.target and Box(*advice["box"]).overlap(step.box) > 0.3
        assert advice["step"] == 2
        assert not (await advice_on(base64.b64encode(encode(np.zeros((90, 160, 3), np.uint8))).decode()))[
            "action"
        ]
        missing = await call("read_guide", guide="no-such")
        assert missing.is_error and "find_guides" in missing.content[0].text

    talk(conversation)


def test_advice_quotes_a_formula_whole():
    steps = [gl.Step(action="type", time=1, text="=SUM(B2:B6)"), gl.Step(action="key", time=2, keys="enter")]
    guide = compose(gl.Guide(title="Sum a column", video={"name": "a.mp4"}, steps=steps))
    advice = advise("Sum the column C1:C4", [guide], np.zeros((90, 160, 3), np.uint8))
    assert "“=SUM(C1:C4)”" in advice.say and advice.action.text == "=SUM(C1:C4)"


@pytest.mark.skipif(not shutil.which("mousepad"), reason="needs Mousepad")
def test_with_the_flag_a_procedure_runs_in_the_users_application(talk):
    steps = [
        gl.Step(action="click", time=1, x=150, y=12, target="View", effect="menu opened"),
        gl.Step(action="click", time=2, x=170, y=90, target="Line Numbers", effect="box ticked"),
    ]
    guide = compose(
        gl.Guide(title="Line numbers", video={"name": "a.mp4", "key": "a"}, steps=steps, corrected=True)
    )
    guide = guide.save(library_folder() / "numbers")

    async def conversation(client):
        asked = {"guide": "numbers", "procedure": guide.procedures[0].name}
        ran = (await client.call_tool("run_procedure", asked)).structured_content
        assert ran["outcome"] == "done" and gl.Episode.load(ran["episode"]).safety == gl.Safety()

    talk(conversation, "--allow-run", "--app", "mousepad")
