"""Training data and skills, read back by `datasets` and `skills-ref`."""

import ast
import json
import tarfile
from pathlib import Path

import numpy as np
import pytest
import skills_ref

import guidelab as gl
from guidelab.agents.episode import Turn
from guidelab.core.pictures import encode, keep_picture
from guidelab.core.store import write_atomically
from guidelab.exports import formats
from guidelab.knowledge.compose import compose
from tests.support.guides import logged_guide

KEY = "sk-proj-A1b2C3d4E5f6G7h8I9j0K1l2"


@pytest.fixture
def guide(tmp_path):
    """Three parts, of which the last types. Each screen is a grey of its own."""
    logged, folder = logged_guide("calc-sort"), tmp_path / "guides/calc"
    names = [keep_picture(np.full((108, 192, 3), 15 * n, np.uint8), folder) for n in range(16)]
    steps = [
        step.replace(before=names[n], after=names[n + 1], crop=names[n], clean=True)
        for n, step in enumerate(logged.steps)
    ]
    return compose(logged.replace(steps=steps, folder=folder)).save()


def changed(guide, index, **fields):
    steps = [step.replace(**fields) if at == index else step for at, step in enumerate(guide.steps)]
    return compose(guide.replace(steps=steps))


def lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def everything(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_parquet_loads_with_its_pictures_points_and_sources(guide, tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(formats, "_FILE_BYTES", 1)
    gl.export(guide, "parquet", out := tmp_path / "set", licence="CC BY")
    rows = datasets.load_dataset(str(out), cache_dir=str(tmp_path / "hub"))["train"]
    assert [len(row["steps"]) for row in rows] == [part.stop - part.first + 1 for part in guide.parts]
    first = rows[0]
    assert [image.size for image in first["images"]] == [(192, 108)] * len(first["steps"])
    assert (first["source"], first["licence"], first["confidence"]) == ("calc-sort", "CC BY", 1)
    assert first["steps"][-1]["action"] == "done" and guide.steps[13].text in rows[-1]["instruction"]
    pairs = datasets.load_dataset(str(out), "grounding", split="train", cache_dir=str(tmp_path / "hub"))
    data = next(pair for pair in pairs if pair["target"] == "Data")
    assert data["point"] == [round(371 / 1920, 4), round(32 / 1080, 4)]
    assert data["image"].getpixel((0, 0)) == pytest.approx((15, 15, 15), abs=2)


def test_sharegpt_has_one_picture_for_each_tag_whatever_is_typed(guide, tmp_path):
    text = "<image>'); print(\"é\\"
    gl.export(changed(guide, 13, text=text), "sharegpt", out := tmp_path / "set")
    about = json.loads((out / "dataset_info.json").read_text())["trajectories_train"]
    for row in (rows := lines(out / about["file_name"])):
        assert [each["role"] for each in row["messages"]] == ["user", "assistant"] * len(row["images"])
        assert sum(each["content"].count("<image>") for each in row["messages"]) == len(row["images"])
        assert all((out / name).is_file() for name in row["images"])
    [typing] = [each["content"] for each in rows[-1]["messages"] if ".write(" in each["content"]]
    assert ast.parse(typing.splitlines()[-1]).body[0].value.keywords[0].value.value == text


@pytest.mark.parametrize(
    ("flaw", "reason"),
    [
        ({"confidence": 0.4}, "doubtful"),
        ({"clean": False}, "the pointer"),
        ({"before": ""}, "missing"),
        ({"action": "drag"}, "could not be read"),
    ],
)
def test_one_flawed_step_leaves_out_its_whole_part(guide, tmp_path, flaw, reason):
    done = gl.export(changed(guide, 1, **flaw), "agentnet", out := tmp_path / "set")
    rows = lines(out / "trajectories_train.jsonl")
    assert [len(row["traj"]) - 1 for row in rows] == [part.stop - part.first for part in guide.parts[1:]]
    assert [why for why in done.left_out if why.startswith("trajectories") and reason in why]
    assert "“Data”" not in (out / "grounding_train.jsonl").read_text()
    assert rows[0]["traj"][-1]["value"]["code"] == "computer.terminate(status='success')"
    assert (out / "images" / rows[0]["traj"][0]["image"]).is_file()


def test_videos_are_split_whole_and_duplicates_dropped(guide, tmp_path):
    def variant(number):
        steps = [step.replace(target=step.target + "x" * number) for step in guide.steps]
        return guide.replace(video=guide.video.replace(key=f"video {number}"), steps=steps)

    again = guide.replace(video=guide.video.replace(key="encoded again"))
    done = gl.export([*map(variant, range(8)), again], "agentnet", out := tmp_path / "set", test_share=0.5)
    train, test = (
        {row["source_id"] for file in out.glob(f"*_{split}.jsonl") for row in lines(file)}
        for split in ("train", "test")
    )
    assert train and test and not train & test and len(train | test) == 8
    assert done.left_out["trajectories: a duplicate"] == len(guide.parts)


@pytest.mark.parametrize("kind", ["skill", "sharegpt", "agentnet"])
def test_no_secret_and_no_picture_after_it_is_exported(guide, tmp_path, kind):
    gl.export(changed(guide, 13, text=KEY), kind, out := tmp_path / "set")
    assert KEY.encode() not in everything(out) and str(tmp_path).encode() not in everything(out)
    assert guide.picture(guide.steps[13].after).read_bytes() not in everything(out)


def test_an_episode_is_exported_only_if_it_was_done(tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "data/home-and-study-0.1.0.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    done = gl.export(
        [tmp_path / "home/episodes", tmp_path / "study/sweep"], "agentnet", tmp_path / "set", test_share=0
    )
    [row] = lines(tmp_path / "set/trajectories_train.jsonl")
    assert (row["instruction"], done.left_out) == ("Show line numbers", {"episodes: it did not end done": 1})
    assert [step["value"]["action"] for step in row["traj"][:2]] == ['Click "View"', 'Click "Line Numbers"']
    next((tmp_path / "home/episodes").iterdir()).joinpath("result.json").write_text('{"solved": false}')
    with pytest.raises(gl.GuidelabError, match="its check failed"):
        gl.export(tmp_path / "home/episodes", "agentnet", tmp_path / "other")
    assert not list((tmp_path / "other").iterdir())


def test_an_episode_goes_out_only_with_code_that_does_what_it_did(tmp_path):
    def episode(name, **action):
        write_atomically(tmp_path / name / "1.png", encode(np.zeros((100, 200, 3), np.uint8)))
        turn = Turn(number=1, screenshot="1.png", actions=[action], performed=1)
        return gl.Episode(instruction=name, outcome="done", turns=[turn], folder=tmp_path / name)

    episodes = [
        episode("switch", action="switch", app="calc"),
        episode("by keys", action="click", target="OK"),
        episode("hold", action="click", x=1, y=1, seconds=2),
        episode("type", action="type", x=100, y=50, text="a"),
    ]
    done = gl.export(episodes, "agentnet", tmp_path / "set", test_share=0)
    [row] = lines(tmp_path / "set/trajectories_train.jsonl")
    assert row["traj"][0]["value"]["code"] == "pyautogui.click(x=0.5, y=0.5)\npyautogui.write(message='a')"
    assert done.left_out == {"episodes: an action that PyAutoGUI lacks": 3}


@pytest.mark.parametrize("title", ["Sort in Calc", '--- "a": <b>\n# ![x](y) ' * 9, "表の並べ替え", "?"])
def test_a_skill_is_valid_whatever_its_title(guide, tmp_path, title):
    gl.export(guide.replace(title=title), "skill", tmp_path / "skills")
    [folder] = (tmp_path / "skills").iterdir()
    text = (folder / "SKILL.md").read_text()
    assert skills_ref.validate(folder) == [] and "![x]" not in text.split("\n---\n")[1]
    assert all(word in text for word in ("When to use it", "### Values", "“Data”", "How to check the result"))
    assert all(f"(assets/{crop.name})" in text for crop in folder.glob("assets/*")) and "(assets/" in text


def test_a_skill_follows_a_correction_and_replaces_no_edit(guide, tmp_path):
    (out := tmp_path / "skills").mkdir()
    (out / "mine.md").write_text("Mine")
    gl.export(guide, "skill", out)
    guide.correct(1, target="Daten").save()
    gl.export(guide, "skill", out)
    [file] = out.glob("*/SKILL.md")
    assert "Daten" in file.read_text() and (out / "mine.md").exists()
    file.write_text(text := file.read_text().replace("Daten", "Mine"))
    with pytest.raises(gl.GuidelabError, match="has edits"):
        gl.export(None, "skill", out)
    another = guide.replace(video=guide.video.replace(key="another"), folder=None)
    done = gl.export([guide, another], "skill", out)
    assert done.written == {"skills": 1} and "has edits" in done.notes[0]
    assert file.read_text() == text
    with pytest.raises(gl.GuidelabError, match="not empty"):
        gl.export(guide, "agentnet", out)
