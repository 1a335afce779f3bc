import shutil
import subprocess
import tracemalloc
from itertools import pairwise

import numpy as np
import pytest

from guidelab.bench.speech import word_error_rate
from guidelab.core.errors import GuidelabError
from guidelab.core.narration import Word
from guidelab.video import speech, whisper_model
from guidelab.video.captions import joined
from guidelab.video.frames import probe
from guidelab.video.languages import language_code
from guidelab.video.narration import narrate
from guidelab.video.speech import listen, transcribe, without_loops
from guidelab.video.speech_audio import RATE, sound, speech_spans
from tests.support.sound import music, write_video

LINES = {
    5: (6.1, 9.6, "Go to the Edit menu and choose Find and Replace."),
    35: (17.95, 19.75, "Type the word you are looking for."),
    65: (36.5, 39.3, "but it's quicker to do them all at once."),
}


@pytest.fixture(scope="module")
def track(tutorials):
    """Three sentences of a tutorial, at 5, 35 and 65 s."""
    original = sound(tutorials["writer-replace"])
    samples = np.zeros(70 * RATE, np.float32)
    for second, (start, end, _) in LINES.items():
        clip = original[round(start * RATE) : round(end * RATE)]
        samples[second * RATE :][: len(clip)] = clip
    return samples


def starts(path):
    return [first / RATE for first, _ in speech_spans(sound(path), 29 * RATE)]


def test_speech_has_absolute_rising_times(tmp_path, track):
    narration = narrate(probe(write_video(tmp_path / "a.mkv", track)))
    words = [word for cue in narration.cues for word in cue.words]
    assert (narration.source, narration.language, narration.english) == ("speech", "en", ())
    assert all(word.start <= word.end <= later.start for word, later in pairwise(words))
    for second, (start, end, text) in LINES.items():
        heard = [word for word in words if second - 0.5 <= word.start <= second + end - start]
        assert heard[0].start == pytest.approx(second, abs=0.4)
        assert word_error_rate([text], [" ".join(word.text for word in heard)]) < 0.2


@pytest.mark.parametrize("kind", ["silence", "music", "noise"])
def test_without_a_voice_there_is_no_narration(tmp_path, kind, monkeypatch):
    samples = {"silence": np.zeros(20 * RATE), "music": music(20)}.get(kind)
    samples = np.random.default_rng(0).normal(0, 0.05, 20 * RATE) if samples is None else samples
    monkeypatch.setattr(speech, "Whisper", lambda language: pytest.fail("Whisper was loaded"))
    assert transcribe(write_video(tmp_path / "a.mkv", samples)) == []


def test_a_video_without_sound_has_no_speech(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    write_video(tmp_path / "a.mkv")
    assert transcribe("~/a.mkv") == []


def spoken_by_espeak(folder, voice, text):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    subprocess.run(["espeak-ng", "-v", voice, "-s", "135", "-w", folder / "said.wav", text], check=True)
    return folder / "said.wav"


def test_another_language_is_named_and_translated(tmp_path):
    heard = listen(spoken_by_espeak(tmp_path, "de", "Guten Morgen. Das ist ein Haus. Ich habe eine Frage."))
    assert heard.language == "de" and "Frage" in heard.cues[-1].text
    assert "question" in heard.english[-1].text and 2 < heard.english[-1].end < 6


def test_hindi_is_not_written_as_urdu(tmp_path):
    heard = transcribe(spoken_by_espeak(tmp_path, "hi", "अब फ़ाइल खोलें और अपना नाम लिखें"), "hi")
    assert heard and not any("\u0600" <= letter <= "\u06ff" for cue in heard for letter in cue.text)


def test_languages_go_by_code_or_name():
    assert [*map(language_code, ["hi", "Hindi", "pt_BR", "auto", ""])] == ["hi", "hi", "pt", "", ""]
    with pytest.raises(GuidelabError, match="Klingon"):
        language_code("Klingon")


def test_only_scripts_with_spaces_get_them():
    words = [Word(start=0, end=0, text=text) for text in ["ファ", "イル", "を", "Save", "As", "で", "保存。"]]
    assert joined(words) == "ファイルを Save As で保存。"


@pytest.mark.parametrize(("loudness", "backing"), [(0.03, 0), (1, 0.3)])
def test_a_quiet_voice_and_one_over_music_are_found(tmp_path, track, loudness, backing):
    video = write_video(tmp_path / "a.mkv", track * loudness + music(70) * backing)
    assert starts(video) == pytest.approx([5, 35, 65], abs=0.4)


def test_times_are_those_that_a_player_shows(tmp_path, track):
    video = write_video(tmp_path / "a.mkv", track, starts=100, sound_starts=2, gap=(12, 30))
    assert starts(video) == pytest.approx([7, 37, 67], abs=0.4)


def test_unbroken_speech_is_cut_to_fit_the_window(tmp_path, track):
    video = write_video(tmp_path / "a.mkv", np.tile(track[5 * RATE : round(8.3 * RATE)], 12))
    spans = speech_spans(sound(video), 10 * RATE)
    assert max(stop - first for first, stop in spans) <= 10 * RATE
    assert sum(stop - first for first, stop in spans) > 38 * RATE


def test_two_hours_of_sound_are_mapped_from_a_file_and_not_held_in_memory(tmp_path):
    video = write_video(tmp_path / "a.mkv", np.ones(20 * RATE), sound_starts=7100)
    tracemalloc.start()
    samples = sound(video)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [samples[second * RATE] for second in (0, 7099, 7101, 7119)] == [0, 0, 1, 1]
    assert isinstance(samples, np.memmap) and peak < 20e6


@pytest.mark.parametrize(
    ("heard", "kept"),
    [("then " + "click the box " * 9 + "done", "then click the box done"), ("next next next 0 0 0 0", None)],
)
def test_a_loop_is_cut_but_repetition_is_not(heard, kept):
    words = [Word(start=0, end=0, text=text) for text in heard.split()]
    assert " ".join(word.text for word in without_loops(words)) == (kept or heard)


def test_a_dropped_download_gives_a_note_and_is_tried_again(tmp_path, track, monkeypatch):
    def drop(*_, **__):
        raise RuntimeError("peer closed connection")

    video = probe(write_video(tmp_path / "a.mkv", track[: 10 * RATE]))
    with monkeypatch.context() as offline:
        offline.setattr("huggingface_hub.hf_hub_download", drop)
        offline.setattr(whisper_model, "model_cache", lambda: tmp_path)
        narration = narrate(video)
    assert not narration.cues and "a.mkv was not transcribed. Cannot download" in narration.notes[0]
    assert narrate(video).cues


def test_damaged_weights_are_fetched_again(tmp_path, monkeypatch):
    whole = whisper_model._fetched(whisper_model.DEFAULT)
    (damaged := tmp_path / "damaged").mkdir()
    for file in whole.iterdir():
        with file.open("rb") as source:
            (damaged / file.name).write_bytes(source.read(5_000_000))

    def download(name, file, force_download):
        return (whole if force_download else damaged) / file

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    monkeypatch.setattr(whisper_model, "model_cache", lambda: tmp_path)
    assert (whisper_model.model_folder() / "model.bin").stat().st_size > 70e6


def test_a_wrong_model_folder_is_an_error_and_is_not_cached(tmp_path, track, monkeypatch, home):
    monkeypatch.setenv("GUIDELAB_WHISPER", str(tmp_path))
    with pytest.raises(GuidelabError, match="no Whisper model"):
        narrate(probe(write_video(tmp_path / "a.mkv", track[: 10 * RATE])))
    assert not list(home.glob("cache/narration/*/*.json"))


def test_word_error_rate_ignores_spelling_and_pools():
    assert word_error_rate(["Pick spacing two.", "Open it"], ["pick Spacing 2", "Open"]) == 1 / 5
