"""A video has one guide, wherever it is corrected or read. A trial never takes its place unasked."""

import json
import os
import shutil

import numpy as np
import pytest

import guidelab as gl
from guidelab.core.pictures import keep_picture
from guidelab.core.store import cached
from guidelab.knowledge.compose import compose
from guidelab.knowledge.folders import write
from guidelab.knowledge.storage import adopt, is_trial, keep, latest, library_folders, library_guide
from tests.support.guides import logged_guide

TYPED = "Walnut Kiosk"


@pytest.fixture
def learned(tmp_path, monkeypatch):
    """As an annotator leaves it. Step 13 types something private, and step 14 is doubtful."""
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")
    guide, made = logged_guide("calc-sort"), tmp_path / "made"
    pictures = [keep_picture(np.full((40, 60, 3), 8 * n, np.uint8), made) for n in range(30)]
    steps = [step.replace(before=pictures[n], after=pictures[15 + n]) for n, step in enumerate(guide.steps)]
    steps[13] = steps[13].replace(text=TYPED)
    steps[14] = steps[14].replace(confidence=0.6, near=(f"Name: {TYPED}", "Price"))
    return compose(guide.replace(steps=steps, folder=made))


@pytest.fixture
def trial(learned):
    return learned.replace(annotator="refine", model="other", steps=learned.steps[:5], parts=())


def edit(folder, change):
    data = json.loads((folder / "guide.json").read_bytes())
    change(data)
    (folder / "guide.json").write_text(json.dumps(data))


def holders(*folders):
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    return [path for path in files if TYPED.encode() in path.read_bytes()]


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("place", ["a", "library"])
def test_a_deleted_step_is_gone_from_every_copy_and_export(learned, home, tmp_path, place, by_hand):
    a, b = (keep(learned, tmp_path / name).folder for name in "ab")
    gl.research("Sort a table", "calc", source="library", pick="first")
    gl.export_dataset(tmp_path / "old")
    assert holders(tmp_path / "old")
    folder = a if place == "a" else library_folders()[0]
    if by_hand:
        edit(folder, lambda data: data["steps"].pop(13))
    else:
        gl.Guide.load(folder).delete(13).save()
    gl.export_dataset(tmp_path / "new", media=True)
    assert not holders(a, b, home / "library", home / "tasks", tmp_path / "new")
    for each in a, b, home / "library", tmp_path / "new":
        names = {path.name for path in each.rglob("*.webp")}
        assert len(names) == 28 and learned.steps[13].after.removeprefix("pictures/") not in names
    assert len(keep(learned, tmp_path / "c").steps) == len(keep(learned).steps) == 14
    with pytest.raises(gl.GuidelabError, match="was corrected after"):
        gl.upload_dataset(tmp_path / "old", "me/set")


@pytest.mark.parametrize("fate", ["touched", "moved", "away"])
def test_a_copy_that_was_touched_moved_or_away_loses_a_deleted_step_too(learned, tmp_path, fate):
    a, b = (keep(learned, tmp_path / name).folder for name in "ab")
    if fate == "touched":
        os.utime(b / "guide.json", (5, 5))
    else:
        b = b.rename(tmp_path / "elsewhere")
    edit(a, lambda data: data["steps"].pop(13))
    assert len(gl.Guide.load(a).steps) == 14
    if fate == "away":
        b = b.rename(tmp_path / "b")
    assert len(gl.Guide.load(b).steps) == 14 and not holders(a, b)


def test_a_backup_that_the_user_made_is_left_as_it_is(learned, tmp_path):
    out = keep(learned, tmp_path / "out")
    backup = shutil.copytree(out.folder, tmp_path / "backup")
    out.delete(13).save()
    assert len(gl.Guide.load(backup).steps) == 14 and holders(backup)


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_deleted_step_leaves_the_cache_and_stays_out_after_learning_again(learned, home, by_hand):
    def annotated():
        folder = cached("steps", 1, "this video", lambda folder: write(learned, folder))
        return learned.replace(folder=folder)

    other = cached("steps", 1, "another video", lambda folder: write(logged_guide("mousepad-save"), folder))
    shelf = keep(annotated()).folder
    assert holders(home / "cache")
    if by_hand:
        edit(shelf, lambda data: data["steps"].pop(13))
        gl.Guide.load(shelf)
    else:
        gl.Guide.load(shelf).delete(13).save()
    assert not holders(home)
    assert len(keep(annotated()).steps) == 14 and not holders(home) and other.exists()


@pytest.mark.parametrize(
    ("change", "near"),
    [
        (lambda steps: steps.pop(13), ("Price",)),
        (lambda steps: steps[13].update(text="something else"), ("Price",)),
        (lambda steps: steps[13].update(text=TYPED[:4]), ("Price",)),
        (lambda steps: steps.pop(0), (f"Name: {TYPED}", "Price")),
        (lambda steps: steps[14].update(near=["Cost", "Price"]), ("Cost", "Price")),
    ],
)
def test_an_edit_by_hand_loses_only_the_echoes_of_what_it_took_out(learned, tmp_path, change, near):
    folder = learned.save(tmp_path / "only").folder
    edit(folder, lambda data: change(data["steps"]))
    assert gl.Guide.load(folder).steps[-1].near == near


@pytest.mark.parametrize(("stage", "stays"), [("narration", True), ("pages", False)])
def test_a_deletion_spares_another_video_that_says_the_same_words(learned, stage, stays):
    folder = cached(stage, 1, "", lambda folder: (folder / "a.json").write_text(json.dumps([TYPED])))
    keep(learned).delete(13).save()
    assert folder.exists() == stays


def test_a_picture_is_stored_once(learned, tmp_path):
    keep(learned, tmp_path / "out")
    assert len({path.stat().st_ino for path in tmp_path.rglob("*.webp")}) == 30


def test_a_moved_copy_and_an_old_variable_give_the_correction(learned, tmp_path):
    first = keep(learned, tmp_path / "out")
    shutil.copytree(tmp_path / "out", tmp_path / "moved")
    unsaved = first.delete(13)
    assert latest(unsaved) is unsaved
    unsaved.save()
    assert len(gl.Guide.load(tmp_path / "moved").steps) == len(latest(first).steps) == 14


def test_an_editor_that_saves_its_own_text_twice_makes_no_rival(learned, tmp_path):
    file = keep(learned, tmp_path / "out").folder / "guide.json"
    data = json.loads(file.read_bytes())
    for title in "One", "Two":
        file.write_text(json.dumps(data | {"title": title}))
        assert library_guide("calc-sort").title == title


def test_of_two_rival_corrections_neither_is_lost(learned, tmp_path):
    out, [shelf] = keep(learned, tmp_path / "out").folder, library_folders()
    edit(out, lambda data: data.update(title="Here"))
    edit(shelf, lambda data: data.update(title="There"))
    with pytest.warns(UserWarning, match="keeps other corrections"):
        assert library_guide("calc-sort").title == "There"
    library_guide("calc-sort").delete(0).save()
    assert gl.Guide.load(out).title == "Here"
    assert keep(learned, out).folder.parent == out and gl.Guide.load(out).title == "Here"


def test_a_higher_confidence_gives_a_filtered_copy_and_only_that(learned, tmp_path):
    for out in None, tmp_path / "sure":
        sure = keep(learned, out, least=0.9)
        assert (len(sure.steps), len(library_guide("calc-sort").steps)) == (14, 15)
    sure.delete(13).save()
    assert len(gl.Guide.load(sure.folder).steps) == 13
    assert [step.confidence for step in library_guide("calc-sort").steps[-2:]] == [1, 0.6]
    library_guide("calc-sort").delete(0).save()
    assert len(gl.Guide.load(sure.folder).steps) == 12
    assert len(keep(learned, sure.folder).steps) == len(gl.Guide.load(sure.folder).steps) == 13


def test_a_trial_replaces_the_librarys_guide_only_when_asked(learned, trial, home, tmp_path):
    out = keep(learned, tmp_path / "out").delete(0).save().folder
    for tried in keep(trial), keep(trial, out), keep(learned, variant="doubtful"):
        assert is_trial(tried) and not tried.corrected
        assert len(library_guide("calc-sort").steps) == len(gl.Guide.load(out).steps) == 14
    assert not is_trial(adopt(keep(trial)))
    assert gl.find("Sort a table", source="library").kept[0].guide == library_folders()[0]
    assert library_guide("calc-sort").model == gl.Guide.load(out).model == "other"
    [replaced] = home.glob("trials/*replaced*")
    assert len(gl.Guide.load(replaced).steps) == 14


def test_a_corrected_trial_becomes_the_guide(learned, trial):
    keep(learned)
    keep(trial).delete(0).save()
    assert len(keep(learned).steps) == 4 and len(library_folders()) == 1


def test_the_two_folders_that_a_video_had_become_one(learned, trial, home):
    for guide, name in (learned, "calc-calc-sor"), (trial, "calc-calc-sor-refine"):
        guide.save(home / "library" / name)
    gl.Guide.load(home / "library/calc-calc-sor").delete(13).save()
    assert [path.name for path in (home / "library").iterdir()] == ["calc-calc-sor"]
    assert gl.Guide.load(next((home / "trials").iterdir())).model == "other"


def test_a_folder_with_the_users_report_or_another_guide_is_left_as_it_is(learned, tmp_path):
    (own := tmp_path / "own").mkdir()
    (own / "report.html").write_text("Mine")
    assert keep(learned, own).folder.parent == own and (own / "report.html").read_text() == "Mine"
    out = keep(learned, tmp_path / "out").folder
    assert keep(logged_guide("mousepad-save"), out).folder.parent == out
    assert gl.Guide.load(out).title == learned.title


def test_an_imported_task_keeps_no_text_and_is_exported_as_corrected_and_masked(home, tmp_path):
    planning = f"The planning trajectory of Demo 1: Log in:\nType {TYPED}.\n"
    entry = {"id": "a", "instruction": "Log in with password: Hunter2!", "planning_results": planning}
    (tmp_path / "given.json").write_text(json.dumps([entry]))
    gl.import_dataset(tmp_path / "given.json")
    assert not holders(home / "tasks")
    edit(library_folders()[0], lambda data: data.update(planning="Type the name."))
    gl.export_dataset(knowledge=tmp_path / "out.json")
    text = (tmp_path / "out.json").read_text()
    assert "Type the name." in text and TYPED not in text and "Hunter2" not in text
