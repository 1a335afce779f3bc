from concurrent.futures import ThreadPoolExecutor

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from guidelab.core.errors import GuidelabError
from guidelab.video import frames as frames_module
from guidelab.video.frames import frames, frames_at, probe, videos_in
from tests.support.screencast import HEIGHT, WIDTH, screen_at, write_video

UNEVEN = [0, 0.1, 0.7, 0.8, 0.9, 1.5, 2.0, 2.1, 3.9]


def menu_is_open(frame):
    return frame.picture()[180, 270].mean() < 246


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("h264.mp4", {}),
        ("vp9.webm", {"codec": "libvpx-vp9"}),
        ("av1.mp4", {"codec": "libsvtav1"}),
        ("late.mkv", {"offset": 10.0}),
        ("late.ts", {"offset": 100.0}),
        ("uneven.mp4", {"times": UNEVEN}),
        ("turned.mp4", {"turn": 90}),
        ("upside-down.mp4", {"turn": 180}),
        ("file:100% 'it\"s' ? 教程.mp4", {}),
    ],
)
def test_frames_are_upright_and_timed_as_a_player_shows_them(tmp_path, name, options):
    video = probe(write_video(tmp_path / name, **options))
    assert (video.width, video.height) == (WIDTH, HEIGHT)
    assert video.duration == pytest.approx(4, abs=0.15)
    opens = next(frame for frame in frames(video) if menu_is_open(frame))
    assert opens.time == pytest.approx(2.0, abs=0.04)
    assert np.abs(opens.picture().astype(int) - screen_at(2.0)).mean() < 5
    assert opens.luma().shape == (HEIGHT, WIDTH)


def test_a_stream_with_no_timestamps_plays_at_its_rate(tmp_path):
    video = probe(write_video(tmp_path / "bare.h264"))
    assert [frame.time for frame in frames(video)] == pytest.approx(np.arange(120) / 25)


@pytest.mark.parametrize("options", [{}, {"times": UNEVEN}, {"codec": "libvpx-vp9"}])
def test_skipping_ahead_gives_the_same_frames_as_decoding_all(tmp_path, options):
    video = probe(write_video(tmp_path / "a.mkv", **options))
    everything = [(frame.time, frame.luma().tobytes()) for frame in frames(video)]
    rng = np.random.default_rng(0)
    for count in 1, 2, 5, 40:
        times = rng.uniform(0, 4.5, count).tolist()
        found = list(frames_at(video, times))
        assert [time for time, _ in found] == sorted(times)
        for time, frame in found:
            assert (frame.time, frame.luma().tobytes()) == [one for one in everything if one[0] <= time][-1]


def halved_file(path, **options):
    write_video(path, lambda time: screen_at(time % 4), np.arange(0, 20, 0.1), **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


@pytest.mark.parametrize(("name", "options"), [("a.mp4", {"movflags": "faststart"}), ("c.mkv", {})])
def test_a_cut_file_gives_the_part_that_is_there_with_a_note(tmp_path, name, options):
    video = probe(halved_file(tmp_path / name, **options))
    assert 5 < video.duration < 12 and [*frames(video)][-1].time > video.duration - 1
    assert [note.split(" after ")[0] for note in video.notes] == [f"{name} is cut off"]


def test_a_cut_file_that_has_lost_its_index_is_refused(tmp_path):
    with pytest.raises(GuidelabError, match=r"Cannot read the video .*b\.mp4"):
        probe(halved_file(tmp_path / "b.mp4"))


def test_damage_in_the_middle_is_passed_over_with_a_note(tmp_path):
    path = write_video(tmp_path / "a.mp4")
    with av.open(str(path)) as file:
        spoiled = [(packet.pos, packet.size) for packet in file.demux()][35]
    with path.open("r+b") as file:
        file.seek(spoiled[0])
        file.write(b"\xff" * spoiled[1])
    video = probe(path)
    assert menu_is_open([*frames(video)][-1]) and "a.mp4 is damaged at 1 s" in video.notes[0]


@pytest.mark.parametrize(
    "small", [lambda picture: cv2.resize(picture, (320, 200)), lambda picture: picture[:240, :600]]
)
def test_a_video_that_begins_small_is_read_at_its_full_size(tmp_path, small):
    first = write_video(tmp_path / "first.h264", lambda time: small(screen_at(time)), [0, 0.1])
    (tmp_path / "a.h264").write_bytes(first.read_bytes() + write_video(tmp_path / "rest.h264").read_bytes())
    video = probe(tmp_path / "a.h264")
    assert (video.width, video.height) == (WIDTH, HEIGHT)
    assert np.abs(next(frames(video)).picture().astype(int) - screen_at(0))[:30, :200].mean() < 15


def test_animated_webp_is_a_video_and_a_still_one_is_not(tmp_path):
    first, *rest = (Image.fromarray(screen_at(time)[..., ::-1]) for time in (0, 1, 2))
    first.save(tmp_path / "a.webp", save_all=True, append_images=rest, duration=[500, 1500, 1000])
    first.save(tmp_path / "still.webp")
    (video,) = map(probe, videos_in(tmp_path))
    assert (video.width, video.duration) == (WIDTH, 3)
    assert [(frame.time, menu_is_open(frame)) for _, frame in frames_at(video, [1.9, 2.5])] == [
        (0.5, False),
        (2, True),
    ]


def test_a_webp_past_the_limit_is_refused_before_it_is_converted(tmp_path, home, monkeypatch):
    first, *rest = (Image.fromarray(screen_at(time)) for time in (0, 2))
    first.save(tmp_path / "a.webp", save_all=True, append_images=rest)
    monkeypatch.setattr(frames_module, "MAX_PIXELS", WIDTH * HEIGHT - 1)
    with pytest.raises(GuidelabError, match="past the limit"):
        probe(tmp_path / "a.webp")
    assert not list(home.rglob("*.mkv"))


def test_a_cover_is_no_picture(tmp_path):
    with av.open(str(tmp_path / "a.mp3"), "w") as file:
        audio, cover = (
            file.add_stream("mp3", rate=16000),
            file.add_stream("png", width=64, height=48, pix_fmt="rgb24"),
        )
        file.mux(cover.encode(av.VideoFrame(64, 48, "rgb24")) + cover.encode())
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 16000), np.float32), "flt", "mono")
        silence.sample_rate = 16000
        file.mux(audio.encode(silence) + audio.encode())
    with pytest.raises(GuidelabError, match="has sound but no picture"):
        probe(tmp_path / "a.mp3")


@pytest.mark.parametrize(
    ("name", "content"), [("empty.mp4", b""), ("page.mp4", b"<html>"), ("a.txt", b"words " * 999)]
)
def test_what_is_no_video_is_refused_by_name(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(GuidelabError, match=name):
        probe(tmp_path / name)


def test_videos_past_the_limits_are_refused(tmp_path, monkeypatch):
    assert probe(write_video(tmp_path / "long.mkv", times=[0, 3600, 7200])).duration >= 7200
    with pytest.raises(GuidelabError, match="limit of 4 hours"):
        probe(write_video(tmp_path / "longer.mkv", times=[0, 7200, 15000]))
    monkeypatch.setattr(frames_module, "MAX_PIXELS", WIDTH * HEIGHT - 1)
    with pytest.raises(GuidelabError, match="640×400, past the limit"):
        probe(tmp_path / "long.mkv")


def test_a_folder_gives_its_videos_and_nothing_hidden(tmp_path):
    (tmp_path / "more").mkdir()
    with pytest.raises(GuidelabError, match="no videos"):
        videos_in(tmp_path)
    for name in "b.MP4", "more/a.gif", "._b.MP4", "b.srt":
        (tmp_path / name).touch()
    assert videos_in(tmp_path) == [tmp_path / "b.MP4", tmp_path / "more/a.gif"]


def test_threads_may_share_a_frame(tmp_path):
    frame = next(frames(probe(write_video(tmp_path / "a.mp4", times=[0]))))
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: frame.picture().tobytes(), range(200)))) == 1


def test_a_video_is_indexed_once_and_read_the_same(tutorials, monkeypatch):
    fresh = probe(tutorials["mousepad-save"])
    monkeypatch.setattr(frames_module, "_index", lambda *_: pytest.fail("it was read again"))
    kept = probe(fresh.path)
    assert kept == fresh and np.array_equal(kept.packet_times, fresh.packet_times)
    assert [frame.time for _, frame in frames_at(kept, [0, 1])] == pytest.approx([0, 1], abs=0.04)
