import shutil
import subprocess
import sys
from fractions import Fraction

import av
import numpy as np
import pytest

from guidelab.core.errors import GuidelabError
from guidelab.video.frames import probe
from guidelab.video.narration import narrate
from guidelab.video.sidecars import about, caption_files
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
    assert "a.en.vtt" in narrate(probe(video)).notes[0]


ASS = """[Script Info]
Title: x

[V4+ Styles]
Format: Name, Fontname

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,Not this
Dialogue: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,{\\p1}m 0 0 l 9 9
Dialogue: 0,0:00:01.50,0:00:03.00,Default,,0,0,0,,{\\i1}Open it,{\\i0}\\Nthen save.
"""
TTML = """<?xml version="1.0" encoding="utf-8"?><tt xmlns="http://www.w3.org/ns/ttml"><body><div>
<p begin="00:00:01.500" end="3s">Open <span>it</span>,<br/>then save.</p></div></body></tt>"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.en.ass", ASS),
        ("a.ssa", ASS.replace("\n", "\r").replace(", Text", ", Texte")),
        ("a.sbv", "0:00:01.500,0:00:03.000\nOpen it,\nthen save.\n"),
        ("a.ttml", TTML),
        (
            "a.srv3",
            '<timedtext format="3"><body><p t="1500" d="1500">Open it, then save.</p></body></timedtext>',
        ),
    ],
)
def test_other_caption_formats(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    cues = narrate(probe(write_video(tmp_path / "a.mkv"))).cues
    assert [(cue.start, cue.end, cue.text) for cue in cues] == [(1.5, 3, "Open it, then save.")]


def test_captions_that_cannot_be_used_get_a_note(tmp_path):
    (tmp_path / "a.sup").touch()
    assert "a.sup was not read" in narrate(probe(write_video(tmp_path / "a.mkv"))).notes[0]


def test_a_secret_in_the_captions_is_masked(tmp_path):
    caption(tmp_path / "a.srt", "The password is hunter2, so type it.")
    assert said(write_video(tmp_path / "a.mkv")) == ["The password is ••••••••, so type it."]


def test_the_info_file_gives_title_address_and_chapters(tmp_path):
    video, info = write_video(tmp_path / "a.mkv"), tmp_path / "a.info.json"
    info.write_text(
        '{"id": "x", "title": "Sort", "webpage_url": "https://example.org/v", "license": null,'
        '"chapters": [{"start_time": 4.0, "end_time": 9, "title": "By date"}]}'
    )
    found = about(video)
    assert (found.title, found.url, found.chapters) == ("Sort", "https://example.org/v", ((4, "By date"),))
    info.write_text('{"title": "So')
    assert "a.info.json was not used" in about(video).notes[0]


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
    said(write_video(tmp_path / "a.mkv", np.zeros(32000)))
    said(shutil.copy(tmp_path / "a.mkv", tmp_path / "b.mkv"))
    assert len(list(home.glob("cache/narration/*/narration.json"))) == 1


def test_captioned_videos_load_no_model(tutorials):
    program = "import sys, guidelab; assert guidelab.narrate(sys.argv[1]).cues; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program, tutorials["calc-sort"]], text=True
    ).split()
    assert not {"ctranslate2", "openvino", "huggingface_hub", "scipy"} & set(loaded)
