import json
import os
import subprocess
import sys

import pytest

from guidelab.apps.commands import cache
from guidelab.core import store
from guidelab.core.cache_limit import cache_in
from guidelab.core.errors import GuidelabError
from guidelab.core.store import cached, check_folder, check_ours, write_atomically

BUILD = """if True:
    import sys
    from guidelab.core.store import cached
    print(cached("stage", 1, "theirs", lambda folder: (folder / "data").write_bytes(bytes(1000))), flush=True)
    sys.stdin.read()"""


def stage(name):
    return cached("stage", 1, name, lambda folder: (folder / "data").write_bytes(bytes(1000)))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_home_is_its_owners_alone(home):
    home.mkdir(0o755)
    assert store.home().stat().st_mode & 0o777 == 0o700


def test_the_limit_drops_what_was_used_longest_ago_as_a_command_ends(monkeypatch):
    folders = [stage(name) for name in "abc"]
    for age, folder in enumerate(folders):
        os.utime(folder, (age, age))
    stage("a")
    monkeypatch.setenv("GUIDELAB_CACHE_GB", "0.0000035")
    subprocess.run([sys.executable, "-c", BUILD], input="", check=True)
    assert [folder.exists() for folder in folders] == [True, False, True]


def test_what_a_running_command_uses_is_spared(home):
    with subprocess.Popen([sys.executable, "-c", BUILD], stdin=-1, stdout=-1, text=True) as other:
        folder = other.stdout.readline().strip()
        assert cache_in(home).trim(0) == 0 and os.listdir(folder)  # noqa: PTH208
    assert cache_in(home).trim(0) > 1000


def test_clearing_keeps_guides_and_paid_replies_unless_asked(home, capsys):
    def sizes(**options):
        cache.command(json=True, **options)
        held = json.loads(capsys.readouterr().out)["holdings"]
        return {each["name"]: each["bytes"] for each in held if each["bytes"]}

    store.share(stage("a") / "data", home / "library/guide/picture")
    write_atomically(home / "cache/replies/ab/reply.json", "paid")
    write_atomically(home / "videos/key/video.mp4", "video")
    assert sizes().items() > {"library": 1000, "replies": 4, "videos": 5}.items() and sizes()["stages"] < 100
    assert sizes(clear=True) == {"library": 1000, "replies": 4}
    assert sizes(clear=True, replies=True) == {"library": 1000}


def test_a_file_that_is_not_ours_is_refused(tmp_path):
    (tmp_path / "page.html").write_text("made by us")
    check_ours(tmp_path / "page.html", b"by us")
    for check in (
        lambda: check_ours(tmp_path / "page.html", b"guidelab"),
        lambda: check_folder(tmp_path, "ours.json", "*.html"),
    ):
        with pytest.raises(GuidelabError, match="is in the way"):
            check()
    (tmp_path / "ours.json").touch()
    check_folder(tmp_path, "ours.json", "*.html")
