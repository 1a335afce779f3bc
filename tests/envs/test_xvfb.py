import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from Xlib.display import Display
from Xlib.error import DisplayError

from guidelab.core.errors import GuidelabError
from guidelab.envs.appearance import Appearance
from guidelab.envs.xauthority import authority
from guidelab.envs.xvfb import PrivateScreen, missing_packages
from guidelab_dev.walks.sealing import SealedScreen
from tests.support.sealing import needs_sealing

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or missing_packages(), reason="needs a virtual screen"
)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def shell(screen, script):
    program = screen.launch(["sh", "-c", script])
    wait_until(lambda: program.exit_code() is not None)
    return program.exit_code(), program.output()


def test_screens_side_by_side_have_their_own_display_look_and_home():
    red, blue = Appearance(width=320, height=200, background=0xFF0000), Appearance(background=0x0000FF)
    with PrivateScreen(red) as one, PrivateScreen(blue) as other:
        assert one.env["DISPLAY"] != other.env["DISPLAY"]
        assert int(one.env["DISPLAY"][1:]) >= 1000  # far from any desktop's
        assert one.screenshot().shape == (200, 320, 3)
        assert one.screenshot()[50, 50].tolist() == [0, 0, 255]
        assert other.screenshot()[50, 50].tolist() == [255, 0, 0]
        assert shell(one, "echo $HOME; pwd; exit 3") == (3, f"{one.home}\n{one.home}\n")
    assert not one.folder.exists()
    with pytest.raises(GuidelabError, match="closed"):
        one.launch(["true"])


def test_a_screen_is_closed_to_others_and_sees_no_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    (tmp_path / "no-key").touch()
    with PrivateScreen() as screen:
        assert "secret" not in shell(screen, "env")[1]
        assert screen.folder.stat().st_mode & 0o077 == 0
        with authority(str(tmp_path / "no-key")), pytest.raises(DisplayError, match="Authorization"):
            Display(screen.env["DISPLAY"])
        family = psutil.Process(screen._keeper.pid).children(recursive=True)
        assert not [
            process for process in family if process.name() == "Xvfb" and process.net_connections("inet")
        ]


def test_nothing_outlives_a_killed_owner():
    script = """
import time
from guidelab.envs.xvfb import PrivateScreen
with PrivateScreen() as screen:
    detached = screen.launch(["sh", "-c", "trap '' TERM; setsid env -i sleep 600 &"])
    while detached.exit_code() is None:
        time.sleep(0.02)
    print(screen.folder, flush=True)
    time.sleep(600)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as owner:
        try:
            folder = Path(owner.stdout.readline().strip())
            started = psutil.Process(owner.pid).children(recursive=True)
        finally:
            owner.kill()
    assert len(started) >= 6

    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(gone, started)))
    assert not folder.exists()


def test_missing_programs_are_named(tmp_path, monkeypatch):
    with PrivateScreen() as screen, pytest.raises(GuidelabError, match="no-such-editor is not installed"):
        screen.launch(["no-such-editor"])
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GuidelabError, match="apt install xvfb openbox"):
        PrivateScreen().__enter__()


@needs_sealing
def test_a_sealed_screen_reaches_only_its_own_folder(tmp_path):
    (tmp_path / "private").write_text("mine")
    with SealedScreen() as screen:
        assert shell(screen, "echo kept > note")[0] == 0
        assert (screen.home / "note").read_text() == "kept\n"
        assert shell(screen, f"cat {tmp_path}/private")[0] != 0
        assert shell(screen, "test -w /etc")[0] != 0
        assert shell(screen, "readlink /proc/self/ns/net")[1].strip() != str(
            Path("/proc/self/ns/net").readlink()
        )
