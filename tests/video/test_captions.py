import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.core.errors import GuidelabError
from guidelab.video import captions
from guidelab.video.captions import parse_captions, read_captions

SRT = """1
00:00:01,000 --> 00:00:03,500
Here’s the café menu.

2
00:00:04,250 --> 00:00:06,000
Click “Señor” and
type 42

3
00:01:07,000 --> 00:01:08,000
Done.
"""
CUES = [(1.0, 3.5, "Here’s the café menu."), (4.25, 6.0, "Click “Señor” and type 42"), (67.0, 68.0, "Done.")]
ROLLING = """WEBVTT
Kind: captions

00:00:01.000 --> 00:00:02.990 align:start position:0%
{blank}
open<00:00:01.500><c> menu</c>

00:00:02.990 --> 00:00:03.000 align:start position:0%
open menu
{blank}

00:00:03.000 --> 00:00:08.990 align:start position:0%
open menu
click<00:00:03.600><c> save</c>

00:00:08.990 --> 00:00:09.000 align:start position:0%
click save
{blank}
"""


def plain(cues):
    return [(cue.start, cue.end, cue.text) for cue in cues]


def said(*lines):
    blocks = (
        f"00:00:{2 * n:02},000 --> 00:00:{2 * n + 2:02},000\n{line}\n\n" for n, line in enumerate(lines)
    )
    return [cue.text for cue in parse_captions("".join(blocks))]


@pytest.mark.parametrize("blank", [" ", ""])
def test_rolling_captions_give_each_phrase_once_with_word_times(blank):
    cues = parse_captions(ROLLING.format(blank=blank))
    assert [cue.text for cue in cues] == ["open menu", "click save"]
    words = [(word.text, word.start) for cue in cues for word in cue.words]
    assert words == [("open", 1.0), ("menu", 1.5), ("click", 3.0), ("save", 3.6)]
    assert cues[1].end < 5  # it stays on screen until 9 s, but is not being said


def test_rolling_captions_that_lost_their_word_tags():
    assert said("open menu", "open menu\nclick save", "click save") == ["open menu", "click save"]


def test_a_line_that_is_said_twice_is_kept_twice():
    assert said("Click Next.", "Click Next.") == ["Click Next.", "Click Next."]
    assert said("next", "next\nnext", "next\nfinish") == ["next", "next", "finish"]


@pytest.mark.parametrize(
    "written",
    [
        SRT.replace("\n", "\r\n"),
        SRT.replace("\n", "\r"),
        SRT.replace("\n", "  \n"),
        SRT.replace("\n\n", "\n"),
        SRT.replace("\n", "\n\n"),
        SRT.replace(",", "."),
        SRT.replace(",", ":"),
        SRT.replace(" --> ", "->"),
        SRT.replace(" --> ", " –> "),
        SRT.replace("00:00:0", "0:00:").replace(",500", ",5").replace(",000", ""),
        SRT.replace("00:00:", "00:"),
        SRT.replace("\n2\n", "\n").replace("\n3\n", "\n"),
        SRT.replace("06,000", "06,000  X1:40 X2:600 Y1:20 Y2:50"),
        SRT.replace("Done.", '{\\an8}<i><font color="#fff">Done.</font></i>'),
        "\n\n".join(reversed(SRT.split("\n\n"))),
        f"My tutorial\n\n{SRT}\n4\n00:01:09,000 --> 00:01:10,000\n\n"
        "5\n00:01:11,000 --> 00:01:12,000\n[Music]",
    ],
)
def test_srt_as_people_write_it(written):
    assert plain(parse_captions(written)) == CUES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_srt_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "a.srt").write_bytes(SRT.encode(encoding))
    assert plain(read_captions(tmp_path / "a.srt")) == CUES


@pytest.mark.parametrize(
    ("encoding", "line"),
    [("cp1251", "Откройте меню и выберите сортировку."), ("gb18030", "打开数据菜单，然后选择排序。")],
)
def test_srt_in_the_old_encodings_of_other_scripts(tmp_path, encoding, line):
    (tmp_path / "a.srt").write_bytes(f"1\n00:00:01,000 --> 00:00:02,000\n{line}\n".encode(encoding))
    assert read_captions(tmp_path / "a.srt")[0].text == line


@pytest.mark.parametrize("name", ["Zoë Lônô-Daçtîfä", "👩‍🔧 ✅", "艰拨揣耙"])
def test_utf8_is_never_taken_for_another_encoding(tutorials, tmp_path, name):
    text = tutorials["mousepad-save"].with_suffix(".srt").read_text()
    (tmp_path / "a.srt").write_bytes(text.replace("View menu.", f"View menu. {name}").encode())
    assert any(cue.text.endswith(name) for cue in read_captions(tmp_path / "a.srt"))


def test_a_long_line_of_dashes_is_text():
    assert said("-" * 10**6) == ["-" * 10**6]


def test_vtt_names_notes_voices_and_entities():
    text = (
        "WEBVTT - a title\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0\n"
        "<v Ann Lee>Cut &amp; paste\n\nNOTE checked\n\nthe second\n00:03.000 --> 00:04.000\n42\n\n"
        "00:05.000 --> 00:06.000\nPress &lt;b&gt;"
    )
    assert plain(parse_captions(text)) == [(1, 2, "Cut & paste"), (3, 4, "42"), (5, 6, "Press <b>")]


@pytest.mark.parametrize(
    "line", ["Press <Enter>", "File --> Save", "if a < b and c > d", "cut&copy", "x[0] = 1"]
)
def test_what_looks_like_markup_but_is_said_stays(line):
    assert said(line) == [line]


def test_json3():
    events = [
        {"tStartMs": 0, "dDurationMs": 9000, "id": 1},
        {
            "tStartMs": 1000,
            "dDurationMs": 5000,
            "segs": [{"utf8": "open"}, {"utf8": " menu", "tOffsetMs": 500}],
        },
        {"tStartMs": 2990, "aAppend": 1, "segs": [{"utf8": "\n"}]},
        {"tStartMs": 3000, "dDurationMs": 4000, "segs": [{"utf8": "save"}]},
    ]
    cues = parse_captions(json.dumps({"events": events}))
    assert [(word.text, word.start) for cue in cues for word in cue.words] == [
        ("open", 1),
        ("menu", 1.5),
        ("save", 3),
    ]
    assert cues[0].end <= cues[1].start
    by_hand = {"events": [{"tStartMs": 1000, "dDurationMs": 2500, "segs": [{"utf8": "Open the\nmenu."}]}]}
    assert plain(parse_captions(json.dumps(by_hand))) == [(1, 3.5, "Open the menu.")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>Too Many Requests</html>", "no line of times"),
        (b'{"error": 429}', "not YouTube's json3"),
        (b'{"events": [{"segs"', "line 1"),
        (SRT.replace("00:00:06,000", "00:00:O6,000").encode(), "line 6"),
        (b'{"events": [{"tStartMs": NaN, "segs": [{"utf8": "a"}]}]}', "not YouTube's json3"),
        (bytes(range(256)) * 4, "not text"),
    ],
)
def test_a_faulty_file_is_named_with_the_cause(tmp_path, content, cause):
    (tmp_path / "a.srt").write_bytes(content)
    with pytest.raises(GuidelabError, match=f"a.srt.*{cause}"):
        read_captions(tmp_path / "a.srt")


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "a.srt").open("wb") as file:
        file.truncate(captions.MAX_BYTES + 1)
    with pytest.raises(GuidelabError, match="limit of 30 MB"):
        read_captions(tmp_path / "a.srt")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_damaged_captions_give_sound_cues_or_a_reason(data):
    text = data.draw(st.sampled_from([SRT, ROLLING.format(blank=" ")]))
    first = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:first]
        + data.draw(st.text("09:,.<>-\n c", max_size=4))
        + text[first + data.draw(st.integers(0, 30)) :]
    )
    try:
        cues = parse_captions(damaged)
    except ValueError as error:
        assert "line" in str(error)
    else:
        assert all(cue.text and 0 <= cue.start <= cue.end for cue in cues)


def test_accents_are_composed_so_that_words_match_labels():
    assert parse_captions(SRT.replace("é", "e\u0301")) == parse_captions(SRT)
