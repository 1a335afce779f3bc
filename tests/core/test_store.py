import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from guidelab.core import inference, store
from guidelab.core.errors import in_words
from guidelab.core.records import parse_json
from guidelab.core.store import cached, content_key, write_atomically


@pytest.fixture
def build():
    def build(folder):
        build.runs += 1
        (folder / "result.txt").write_text("whole")

    build.runs = 0
    return build


def test_a_stage_is_built_once_for_each_input_and_version(build):
    folders = [cached("stage", *key, build) for key in [(1, ["a"]), (1, ["a"]), (1, ["b"]), (2, ["a"])]]
    assert build.runs == len(set(folders)) == 3


def test_those_who_ask_at_once_share_one_build(build):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: cached("stage", 1, [], build), range(8)))) == build.runs == 1


@pytest.mark.parametrize("name", ["result.txt", "stage.json"])
def test_a_damaged_stage_is_built_again(build, name):
    (cached("stage", 1, [], build) / name).write_text("wholf")
    assert (cached("stage", 1, [], build) / "result.txt").read_text() == "whole"
    assert build.runs == 2


def test_what_a_killed_build_left_is_not_taken_for_whole(build):
    killed = """if True:
        import os
        from guidelab.core.store import cached
        cached("stage", 1, [], lambda folder: ((folder / "half.txt").write_text("wh"), os._exit(9)))"""
    assert subprocess.run([sys.executable, "-c", killed]).returncode == 9
    assert sorted(path.name for path in cached("stage", 1, [], build).iterdir()) == [
        "result.txt",
        "stage.json",
    ]


def test_a_failed_write_leaves_the_old_file(tmp_path):
    write_atomically(tmp_path / "a", "old")
    with pytest.raises(UnicodeEncodeError):
        write_atomically(tmp_path / "a", "\ud800")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


def test_a_content_key_follows_the_bytes_and_not_the_name(tmp_path):
    for name, text in ("a", "one"), ("b", "one"), ("c", "two"):
        (tmp_path / name).write_text(text)
    assert content_key(tmp_path / "a") == content_key(tmp_path / "b") != content_key(tmp_path / "c")


def test_a_failed_build_gives_its_room_back(home):
    def fail(folder):
        (folder / "half.txt").write_text("wh")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError) as failure:
        cached("stage", 1, [], fail)
    assert not list(home.rglob("half.txt"))
    assert in_words(failure.value).startswith("No space left on device. Make room")


def test_a_large_file_is_read_once_until_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "LARGE", 1)
    (file := tmp_path / "a").write_text("one")
    first = content_key(file)
    store._content_key.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(store, "_digest", lambda path: pytest.fail("it was read again"))
        assert content_key(file) == first
    file.write_text("other")
    assert content_key(file) != first


def test_a_damaged_compiled_network_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setattr(inference, "model_cache", lambda: tmp_path)
    inference.compiled(inference.network_file("pointer"))
    [blob] = tmp_path.rglob("*.blob")
    size = blob.stat().st_size
    blob.chmod(0o600)
    with blob.open("r+b") as file:
        file.seek(size // 3)
        file.write(b"damage" * 100)
    inference.compiled(inference.network_file("pointer"))
    assert b"damage" not in blob.read_bytes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("[1,\n2,]", "line 2, near"), ("[" * 10**5, "too deeply"), (r'["\ud83d"]', "half of a")],
    ids=["empty", "comma", "deep", "half"],
)
def test_faulty_json_is_a_value_error_that_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_json(text)
