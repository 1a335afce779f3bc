import shutil
import subprocess
import sys
from fractions import Fraction

import av
import pytest

from guidelab.core.errors import GuidelabError
from guidelab.video.frames import probe
from guidelab.video.narration import caption_files, narrate
from tests.support.sound import write_video


def caption(path, text, second=1):
    path.write_text(f"1\n00:00:{second:02},000 --> 00:00:{second + 1:02},000\n{text}\n", encoding="utf-8")


def said(video):
    return [cue.text for cue in narrate(probe(video)).cues]


def test_captions_beside_the_samples(tutorials):
    narration = narrate(probe(tutorials["calc-sort"]))
    assert (narration.source, len(narration.cues)) == ("captions", 11)
    assert (narration.cues[3].start, narration.cues[3].text) == (18.49, "Open the Data menu instead.")


@pytest.mark.parametrize("stem", ["Sort [dQw4] *?", "v1.2 what's new.final", "排序 100%: a", "Intro.en"])
@pytest.mark.parametrize("ending", [".srt", ".en.vtt", ".en-orig.srt", ".EN-us.SRT", ".mkv.srt", ".de.srt"])
def test_names_are_taken_literally(tmp_path, stem, ending):
    (tmp_path / f"{stem}{ending}").touch()
    assert caption_files(tmp_path / f"{stem}.mkv") == [tmp_path / f"{stem}{ending}"]


def test_the_captions_of_another_video_are_not_taken(tmp_path):
    for name in [
        "a.mp4",
        "a.new.mp4",
        "a.new.srt",
        "a.new.en.vtt",
        "a.part2.srt",
        "a 2.srt",
        "ab.srt",
        "a.1.srt",
    ]:
        (tmp_path / name).touch()
    assert caption_files(tmp_path / "a.mp4") == []
    assert len(caption_files(tmp_path / "a.new.mp4")) == 2


def test_english_comes_first_and_then_the_spoken_language(tmp_path):
    names = ["a.en.json3", "a.en.vtt", "a.en-orig.json3", "a.fr-orig.vtt", "a.de.vtt"]
    for name in [*names, "a.en.m4a"]:
        (tmp_path / name).touch()
    assert [path.name for path in caption_files(tmp_path / "a.mp4")] == names


def test_edited_and_newly_added_captions_are_read(tmp_path):
    video = write_video(tmp_path / "a.mkv")
    assert narrate(probe(video)).source == "none"
    for text in ("Open it.", "Shut it."):
        caption(tmp_path / "a.srt", text)
        assert said(video) == [text]


def test_a_faulty_file_is_an_error_unless_another_is_sound(tmp_path):
    video = write_video(tmp_path / "a.mkv")
    (tmp_path / "a.en.vtt").write_text("<html>429</html>")
    with pytest.raises(GuidelabError, match=r"a\.en\.vtt"):
        said(video)
    caption(tmp_path / "a.srt", "Open it.")
    assert said(video) == ["Open it."]


def test_captions_that_start_after_the_video_are_refused(tmp_path):
    caption(tmp_path / "a.srt", "Open it.", second=40)
    with pytest.raises(GuidelabError, match="after the video has ended"):
        said(write_video(tmp_path / "a.mkv"))


def test_captions_inside_the_video(tmp_path):
    caption(tmp_path / "german.srt", "Öffnen.", second=42)
    caption(tmp_path / "english.srt", "Open <i>the</i>\nmenu, then save.", second=43)
    with av.open(str(tmp_path / "a.mkv"), "w") as output:
        sources = [av.open(str(write_video(tmp_path / "blank.mkv", starts=40)))]
        sources += [av.open(str(tmp_path / name)) for name in ("german.srt", "english.srt")]
        streams = [output.add_stream_from_template(source.streams[0]) for source in sources]
        streams[1].metadata["language"], streams[2].metadata["language"] = "ger", "eng"
        for source, stream in zip(sources, streams, strict=True):
            for packet in source.demux():
                if packet.size:
                    assert packet.time_base == Fraction(1, 1000)
                    packet.stream = stream
                    output.mux(packet)
            source.close()
    narration = narrate(probe(tmp_path / "a.mkv"))
    assert narration.source == "captions"
    assert [(cue.start, cue.end, cue.text) for cue in narration.cues] == [(3, 4, "Open the menu, then save.")]


def test_narration_is_cached_by_content(tmp_path, home):
    said(write_video(tmp_path / "a.mkv"))
    said(shutil.copy(tmp_path / "a.mkv", tmp_path / "b.mkv"))
    assert len(list(home.glob("cache/narration/*/narration.json"))) == 1


def test_captioned_videos_load_no_model(tutorials):
    program = "import sys, guidelab; assert guidelab.narrate(sys.argv[1]).cues; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program, tutorials["calc-sort"]], text=True
    ).split()
    assert not {"torch", "whisper", "openvino", "huggingface_hub", "scipy"} & set(loaded)


def test_long_captions_come_from_the_cache_until_they_are_edited(tmp_path, tutorials, home):
    video = tmp_path / "a.mp4"
    shutil.copy(tutorials["mousepad-save"], video)
    for text in ("open " * 12_000 + "it", "close " * 12_000 + "it"):
        caption(tmp_path / "a.srt", text)
        assert said(video) == said(video) == [text]
    assert len(list(home.glob("cache/captions/*/cues.json"))) == 2
