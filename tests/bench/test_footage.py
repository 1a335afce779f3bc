import json
import shutil
import sys
import time
from contextlib import closing
from random import Random

import av
import cv2
import numpy as np
import psutil
import pytest

from guidelab.bench.footage import sprites
from guidelab.bench.footage.effects import Redraw, with_effect
from guidelab.bench.footage.encoding import Encoding
from guidelab.bench.footage.hand import Hand, Style
from guidelab.bench.footage.recorder import Recorder
from guidelab.bench.footage.rendering import render
from guidelab.bench.footage.take import LOG, SCREEN, Playback, Take, write_patch
from guidelab.bench.footage.timeline import brisk_timeline, edited_timeline
from guidelab.bench.footage.treatment import Treatment, choose
from guidelab.core.actions import Action
from guidelab.core.errors import GuidelabError
from guidelab.core.geometry import Box
from guidelab.core.input_log import InputLog, Logged
from guidelab.envs.appearance import Appearance
from guidelab.envs.xvfb import PrivateScreen, missing_packages
from guidelab_dev.walks.corpus import make_corpus
from guidelab_dev.walks.interludes import render_interlude
from guidelab_dev.walks.scene import Scene
from tests.support.sealing import needs_sealing

needs_mousepad = pytest.mark.skipif(
    missing_packages() or not shutil.which("mousepad"), reason="needs Mousepad"
)
CLICKS = [(1.0, 150, 100), (3.0, 500, 90), (5.0, 480, 270), (7.0, 160, 260)]


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """A take in which each click lights a green square under the pointer for most of a second."""
    folder = tmp_path_factory.mktemp("take")
    with (folder / SCREEN).open("wb") as file:
        write_patch(file, 0, Box(0, 0, 640, 360), np.full((360, 640, 3), 200, np.uint8), True)
        for at, x, y in CLICKS:
            for delay, colour in ((0.05, (0, 255, 0)), (0.95, (200, 200, 200))):
                write_patch(
                    file,
                    at + delay,
                    Box(x, y, x, y).grown(50),
                    np.full((100, 100, 3), colour, np.uint8),
                    True,
                )
    actions = [
        Logged(
            action="click",
            x=x,
            y=y,
            time=at,
            end=at + 0.1,
            effect=at + 0.05,
            changed=Box(x, y, x, y).grown(50),
        )
        for at, x, y in CLICKS
    ]
    path = [(0, 320, 180), *((at - 0.4, x, y) for at, x, y in CLICKS)]
    Take(
        app="drawn", width=640, height=360, duration=8.5, actions=actions, path=path, shapes=[(0, "arrow")]
    ).write(folder / LOG)
    return folder


def read_render(video):
    with av.open(str(video)) as file:
        frames = [(frame.time, frame.to_ndarray(format="bgr24")) for frame in file.decode(video=0)]
    track = json.loads(video.with_suffix(".pointer.json").read_text())
    return frames, track, InputLog.read(video.with_suffix(".truth.json"))


def green_near(picture, point):
    blue, green, red = cv2.split(picture[Box(*point, *point).grown(22).slices].astype(np.int16))
    return (green - np.maximum(blue, red) > 60).mean() > 0.3


WHOLE = Treatment(size=(640, 360), crop=Box(0, 0, 640, 360), window=Box(0, 0, 640, 360))
HALF = WHOLE.replace(size=(300, 160), crop=Box(40, 20, 640, 340), window=Box(0, 0, 300, 160))


@pytest.mark.parametrize(
    "treatment",
    [
        WHOLE,
        HALF.replace(encoding=Encoding(codec="gif", fps=5, dithers=True), lag=0.1, speed=1.3),
        HALF.replace(encoding=Encoding(codec="vp9", fps=10, skips_repeats=True), longest_rest=0.5),
        WHOLE.replace(
            window=Box(60, 30, 540, 300), cuts=True, zooms=True, overlays=("clock", "captions", "keys")
        ),
    ],
)
def test_the_truth_names_the_time_and_place_at_which_the_video_answers(drawn, tmp_path, treatment):
    video = render(drawn, tmp_path / "video", seed=3, treatment=treatment)
    frames, track, truth = read_render(video)
    assert len(InputLog.read(video.with_suffix(".truth.json")).actions) == 4
    assert frames[0][1].shape == (truth.height, truth.width, 3)
    assert [row[0] for row in track] == pytest.approx([at for at, _ in frames], abs=0.011)
    for action in truth.actions:
        lit = next(index for index, (at, frame) in enumerate(frames) if at >= action.effect)
        assert not action.unsure
        assert green_near(frames[lit][1], action.point)
        assert not green_near([frame for at, frame in frames if at < action.time][-1], action.point)
        assert track[lit][1:] == [*action.point, "arrow"]


def test_an_action_outside_the_crop_is_unsure(drawn, tmp_path):
    left = WHOLE.replace(size=(320, 360), crop=Box(0, 0, 320, 360), window=Box(0, 0, 320, 360))
    _, track, truth = read_render(render(drawn, tmp_path / "video", treatment=left))
    assert [bool(action.unsure) for action in truth.actions] == [False, True, True, False]
    assert track[4 * 30][1:] == [None, None, None]


def test_every_overlay_and_insert_renders(drawn, tmp_path):
    overlays = ("rings", "halo", "keys", "inset", "clock", "banner", "captions")
    treatment = WHOLE.replace(cuts=True, overlays=overlays, encoding=Encoding(fps=5))
    inserts = set()
    for seed in range(6):
        _, track, truth = read_render(render(drawn, tmp_path / "video", seed=seed, treatment=treatment))
        for start, end, kind in truth.made["inserts"]:
            inserts.add(kind)
            assert all(row[1] is None for row in track if start <= row[0] < end - 0.001)
            assert not [action for action in truth.actions if start <= action.time < end]
    assert "slide" in inserts


@pytest.mark.parametrize("seed", range(40))
def test_edits_keep_every_action_in_order_and_in_the_frame(drawn, seed):
    take, rng = Take.read(drawn / LOG), Random(seed)
    for timeline in (edited_timeline(take, rng), brisk_timeline(take, [], rng.uniform(0.2, 1), 1.2)):
        times = [timeline.video_time(at) for action in take.actions for at in (action.time, action.end)]
        assert times == sorted(set(times))
        for action in take.actions:
            assert timeline.at(timeline.video_time(action.time))[2] == pytest.approx(action.time, abs=0.005)
    for preset in ("clean", "human", "edited"):
        treatment = choose(take, preset, rng)
        assert treatment.crop.within(Box(0, 0, 640, 360)) == treatment.crop
        assert treatment.window.within(Box(0, 0, *treatment.size)) == treatment.window


@pytest.mark.parametrize("name", [*sprites.DRAWN, *sprites.installed_themes()[:1]])
def test_an_arrow_is_drawn_with_its_tip_on_the_point(name):
    arrow = sprites.look(name)["arrow"]
    for sprite in (arrow, sprites.scaled(arrow, 0.6), sprites.scaled(arrow, 2)):
        picture = np.full((90, 90, 3), 128, np.uint8)
        sprites.draw(picture, sprite, (20, 20))
        rows, columns = np.nonzero(abs(picture[..., 0] - 128.0) > 50)
        assert abs(columns.min() - 20) <= 3 and abs(rows.min() - 20) <= 4
        assert sprites.draw(picture, sprite, (-200, 500)).area == 0
    assert sprites.look(name).keys() == sprites.X_NAMES.keys()


def test_a_caret_a_spinner_and_the_glow_under_a_passing_pointer_are_no_effect():
    key = Logged(action="key", keys="f5", time=1, end=1.05)
    path = [(0, 10, 10), (1.5, 300, 200)]
    spinner = [Redraw(0.5 + step / 30, Box(500, 10, 520, 30)) for step in range(60)]
    noise = [*spinner, Redraw(1.2, Box(50, 50, 51, 66)), Redraw(1.55, Box(200, 190, 400, 220))]
    assert with_effect(key, 9, noise, path).unsure
    answered = with_effect(key, 9, [*noise, Redraw(1.7, Box(0, 300, 90, 320))], path)
    assert (answered.unsure, answered.effect, answered.changed) == (None, 1.7, Box(0, 300, 90, 320))


@needs_mousepad
def test_a_take_replays_what_a_hand_did_in_a_real_editor(tmp_path):
    style = Style.human(Random(1)).replace(typo_rate=0.5)
    with PrivateScreen(Appearance(width=800, height=600, maximized=True)) as screen:
        screen.launch(["mousepad"])
        with (
            Recorder(screen, tmp_path, app="mousepad") as recorder,
            closing(Hand(screen, recorder, style)) as hand,
        ):

            def find(wanted):
                deadline = time.monotonic() + 90
                while not (
                    found := list(filter(wanted, Scene.read(hand.driver, screen.screenshot()).elements))
                ):
                    assert time.monotonic() < deadline
                    time.sleep(0.1)
                return found[0]

            with recorder.paused():
                paused_at = recorder.now()
                x, y = find(lambda element: element.role == "document" and element.focused).box.centre
                assert recorder.now() == paused_at
            hand.perform(Action(action="click", x=x, y=y))
            hand.perform(Action(action="type", text="Grüße *2"))
            find(lambda element: element.value == "Grüße *2")
            x, y = find(lambda element: element.text == "Search").box.centre
            hand.perform(Action(action="click", x=x, y=y, target="Search"))
            item = find(lambda element: element.text.startswith("Find and Replace"))
            while hand.driver.busy() or recorder.changed_within(0.3):
                time.sleep(0.1)
            last = screen.screenshot()
    take = Take.read(tmp_path / LOG)
    assert [(action.action, action.target) for action in take.actions] == [
        ("click", ""),
        ("type", ""),
        ("click", "Search"),
    ]
    assert "ibeam" in {shape for _, shape in take.shapes}
    assert take.pointer(take.duration) == ((x, y), "arrow")
    replay = Playback(tmp_path, take)
    replay.advance(take.actions[-1].time)
    assert cv2.absdiff(replay.picture, last)[item.box.slices].max() > 100
    replay.advance(take.duration)
    assert cv2.absdiff(replay.picture, last)[item.box.slices].max() < 40


@needs_mousepad
@needs_sealing
def test_a_corpus_is_recorded_rendered_and_resumed(tmp_path):
    summary = make_corpus(tmp_path, minutes=0.1, apps=["mousepad"], workers=1)
    assert (summary.takes, summary.videos, summary.failures) == (1, 2, ())
    assert sum(summary.actions.values()) + summary.unsure > 0
    lost, *kept = sorted(tmp_path.glob("videos/*.truth.json"))
    truth, written = lost.read_text(), [path.stat().st_mtime_ns for path in kept]
    lost.unlink()
    assert make_corpus(tmp_path, minutes=0.1, apps=["mousepad"], workers=1) == summary
    assert lost.read_text() == truth
    assert [path.stat().st_mtime_ns for path in kept] == written


def test_no_worker_outlives_a_killed_corpus(tmp_path):
    command = [sys.executable, "-m", "guidelab", "footage", tmp_path, "--minutes", "1", "--app", "mousepad"]
    with psutil.Popen(command) as filming:
        while not any(tmp_path.glob("takes/*/*")):
            assert filming.poll() is None
            time.sleep(0.1)
        workers = filming.children()
        filming.kill()
    psutil.wait_procs(workers, timeout=30)
    assert workers and not [w for w in workers if w.is_running() and w.status() != psutil.STATUS_ZOMBIE]


def test_an_unknown_app_is_refused(tmp_path):
    with pytest.raises(GuidelabError, match="no walk for 'gimp'"):
        make_corpus(tmp_path, apps=["gimp"])


@pytest.mark.parametrize("seed", range(3))
def test_an_interlude_has_a_row_for_each_frame_and_no_actions(drawn, tmp_path, seed):
    frames, track, truth = read_render(render_interlude([drawn], tmp_path / "video", seed, seconds=2))
    assert len(frames) == len(track) == 2 * truth.made["encoding"]["fps"]
    assert (truth.app, truth.actions) == ("slides", ())
