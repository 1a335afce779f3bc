"""Learning many videos: in real worker processes, and on a real Dask cluster."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial

import pytest

import guidelab as gl
from guidelab.api import learn
from guidelab.core.workers import on_cores
from guidelab.knowledge.paths import video_of
from tests.support.screencast import screen_at, write_video


@pytest.fixture
def videos(tmp_path):
    (folder := tmp_path / "my videos").mkdir()
    write_video(folder / "a.mp4")
    write_video(folder / "b.mp4", lambda time: screen_at(time - 0.2))
    return folder


def test_a_folder_is_learned_by_workers_and_resumed_without_its_cache(videos, home, tmp_path, monkeypatch):
    (videos / "broken.mp4").write_text("No video")
    command = [sys.executable, "-m", "guidelab", "learn", "~/my videos", "--out=~/out", "--workers=2"]
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    environment = os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": cache}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 1 and "broken.mp4" in done.stderr
    assert done.stdout.startswith("Steps  Right") and done.stdout.count(f"{tmp_path}/out/") == 2

    shutil.rmtree(home / "cache")
    (videos / "broken.mp4").unlink()
    (videos / "b.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\nOpen the View menu.\n")
    opened, probe = [], learn.probe
    monkeypatch.setattr(learn, "probe", lambda path: opened.append(path.name) or probe(path))
    a, b = gl.learn(videos, tmp_path / "out")
    assert opened == ["b.mp4"] and a.steps[0].target == "View" and b.narration.cues
    assert video_of(a) == videos / "a.mp4" and str(tmp_path) not in (a.folder / "guide.json").read_text()


def test_a_list_is_learned_on_a_cluster(videos, tmp_path):
    from distributed import LocalCluster

    (tmp_path / "list.txt").write_text(
        '# Mine\r\n"my videos/b.mp4"\r\n\r\nmy videos\r\ngone.mp4', "utf-8-sig"
    )
    with (
        LocalCluster(
            n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
        ) as cluster,
        pytest.warns(UserWarning, match="gone.mp4"),
    ):
        guides = gl.learn(tmp_path / "list.txt", scheduler=cluster.scheduler_address)
        assert cluster.workers[0].state.executed_count == 3
    assert [(guide.title, len(guide.steps)) for guide in guides] == [("b", 1), ("a", 1)]


def test_a_title_and_the_files_beside_a_video_name_its_guide(videos):
    about = {"title": "Its own", "license": "CC BY", "webpage_url": "https://example.org/a"}
    (videos / "a.info.json").write_text(json.dumps(about | {"title": "Its\xa0\nown"}))
    guide = gl.learn(videos / "a.mp4")
    assert (guide.title, guide.video.licence, guide.video.url) == tuple(about.values())
    guide.correct(0, target="Eye").save()
    guide = gl.learn(videos / "a.mp4", title="Open a menu")
    assert (guide.title, guide.steps[0].target) == ("Open a menu", "Eye") and "Open a menu" in guide.planning
    with pytest.raises(gl.GuidelabError, match="names one video"):
        gl.learn(videos, title="Both")


def test_a_process_that_dies_costs_only_its_job():
    ended = dict(on_cores([partial(os._exit, 1), partial(os._exit, 1), os.getpid, os.getpid], workers=2))
    assert [bool(ended[index].exception()) for index in range(4)] == [True, True, False, False]
    assert ended[2].result() != os.getpid()


def test_workers_end_when_their_parent_is_killed():
    program = (
        "import functools, time; from guidelab.core.workers import on_cores\n"
        "for _ in on_cores([int, functools.partial(time.sleep, 600)], 2): print(flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as run:
        run.stdout.readline()
        run.kill()
        assert run.communicate(timeout=60)[0] == b""  # the pipe stays open as long as any worker lives
