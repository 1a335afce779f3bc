"""The user's documents, in real applications. The agent only plays back the actions that it is given."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

import guidelab as gl
from guidelab.agents.episode import Decision
from guidelab.agents.saving import reading_of
from guidelab.envs.documents import Documents
from guidelab.envs.launching import command_words

FILES = Path(gl.__file__).parent / "data/suite/files"


def typed(text):
    return gl.Action(action="type", text=text)


def key(keys):
    return gl.Action(action="key", keys=keys)


def click(target):
    return gl.Action(action="click", target=target)


def run(instruction, app, *actions, ending="done", **settings):
    class Player:
        def __init__(self, briefing):
            self.knowledge = {}

        def decide(self, observation, history):
            action = (*actions, gl.Action(action=ending))[len(history)]
            return Decision(actions=(action(observation) if callable(action) else action,))

    return gl.run(instruction, [], agent=Player, app=app, **settings)


@pytest.fixture
def notes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "my notes.txt").write_text("draft\n")
    file.chmod(0o640)
    return file


MOUSEPAD = "mousepad 'my notes.txt'"


@pytest.mark.parametrize(
    ("instruction", "ending"), [('Write "plan". Do not save.', "done"), ('Write "plan" and save', "fail")]
)
def test_a_document_stays_as_it_was_although_the_agent_saved(notes, instruction, ending):
    episode = run(instruction, MOUSEPAD, typed("plan"), key("ctrl+s"), ending=ending)
    [copy] = episode.files
    assert notes.read_text() == "draft\n" and copy.path.read_text() == "plandraft\n"
    assert f"{notes} is not replaced" in str(copy)


def test_a_task_that_is_done_is_saved_and_the_original_is_kept(notes):
    episode = run('Write "plan"', MOUSEPAD, typed("plan"), out=notes.parent)
    [change] = episode.files
    assert episode.done and (change.path, notes.read_text()) == (notes, "plandraft\n")
    assert change.original.read_text() == "draft\n" and notes.stat().st_mode & 0o777 == 0o640


def test_a_sheet_is_renamed_in_the_users_workbook(tmp_path):
    sales = Path(shutil.copy(FILES / "sales.fods", tmp_path))
    steps = click("Sheet"), click("Rename Sheet..."), typed("Budget\n")
    assert run('Name the sheet "Budget"', f"calc {sales}", *steps).done
    assert 'table:name="Budget"' in sales.read_text()


def test_save_as_tells_where_the_file_went_and_replacing_one_asks_first(notes):
    (other := notes.with_name("other.txt")).write_text("mine")
    save_as, asked = key("ctrl+shift+s"), []
    steps = [
        typed("plan"),
        save_as,
        key("ctrl+a"),
        typed("m.txt\n"),
        save_as,
        key("ctrl+a"),
        typed(f"{other}\n"),
    ]
    episode = run("Save it as m.txt", MOUSEPAD, *steps, click("Replace"), confirm=asked.append)
    assert episode.outcome == "blocked" and "other.txt" in asked[0]
    assert [(change.path.name, change.path.read_text()) for change in episode.files] == [
        ("m.txt", "plandraft\n")
    ]
    assert (notes.read_text(), other.read_text()) == ("draft\n", "mine")


def test_saving_a_file_that_has_no_copy_asks_first_and_is_listed(notes):
    app, steps = f"sh -c 'exec mousepad \"{notes}\"'", (typed("plan"), key("ctrl+s"))
    episode = run("Write plan", app, *steps, confirm=lambda question: "my notes.txt" in question)
    assert episode.turns[1].warnings == ('"Save" was confirmed',)
    assert [(change.path, change.change) for change in episode.files] == [(notes, "changed")]


def test_saving_a_file_that_was_opened_by_its_name_beside_the_copy_asks_first(tmp_path):
    (tmp_path / "main.py").write_text("import helper\n")
    (helper := tmp_path / "helper.py").write_text("mine\n")
    steps = key("ctrl+o"), typed("~/helper.py\n"), typed("x"), key("ctrl+s")
    episode = run("Write x", f"mousepad {tmp_path}/main.py", *steps)
    assert (episode.outcome, helper.read_text()) == ("blocked", "mine\n")


def test_a_file_that_no_title_or_typed_path_shows_is_known_from_the_recent_files(notes, documents, tmp_path):
    assert not documents.saves_in_place("my notes.txt - Writer")
    (recent := tmp_path / "screen/home/.local/share/recently-used.xbel").parent.mkdir(parents=True)
    recent.write_text(f'<xbel><bookmark href="{notes.as_uri()}"/></xbel>')
    assert documents.saves_in_place("my notes.txt - Writer")


def test_the_kept_home_has_what_a_browser_stores_as_it_ends():
    app = "chromium '--host-resolver-rules=MAP * ~NOTFOUND' about:blank"
    episode = run("Show the bookmarks bar", app, key("ctrl+shift+b"))
    stored = json.loads((episode.folder / "home/.config/chromium/Default/Preferences").read_text())
    assert stored["bookmark_bar"]["show_on_all_tabs"] is True


@pytest.fixture
def documents(tmp_path):
    (home := tmp_path / "screen/home").mkdir(parents=True)
    return Documents(home)


def arguments(documents, words, program="true"):
    return command_words(shlex.join([program, *words]), documents)[1:]


def test_a_misspelled_document_is_named_with_its_likely_name(notes, documents):
    with pytest.raises(gl.GuidelabError, match=r"no file .*my ntoes\.txt\. Did you mean my notes\.txt"):
        arguments(documents, ["--new-window", "my ntoes.txt"])
    others = ["run", "org.gnome.gedit", "-m", "http.server", "https://a.org/b.html", "1.5", "--log=x.txt"]
    others += ["--profile", "/not/made/yet"]
    assert arguments(documents, others) == others
    assert arguments(documents, ["example.com"], "chromium") == ["example.com"]


def test_every_way_to_name_a_document_gives_its_copy(notes, documents, tmp_path):
    (tmp_path / "link.txt").symlink_to(notes)
    copy = tmp_path / "screen/home/link.txt"
    given = arguments(documents, ["link.txt", f"--file={notes}", notes.as_uri()])
    assert given == [str(copy), f"--file={copy}", copy.as_uri()]
    copy.write_text("plan")
    assert not documents.put_back(copy, tmp_path / "originals").note
    assert (tmp_path / "link.txt").is_symlink() and notes.read_text() == "plan"


def test_a_document_that_was_edited_meanwhile_is_not_replaced(notes, documents, tmp_path):
    (copy := documents.reach(notes)).write_text("plan")
    notes.write_text("the user's own edit")
    assert "changed it meanwhile" in documents.put_back(copy, tmp_path / "originals").note
    assert notes.read_text() == "the user's own edit"


def test_a_page_keeps_its_pictures_and_a_folder_is_watched(notes, documents, tmp_path):
    (pictures := tmp_path / "my pictures").mkdir()
    (pictures / "a.png").write_text("a")
    (tmp_path / "page.html").write_text('<img src="my%20pictures/a.png">')
    page, _ = arguments(documents, ["page.html", "my pictures"])
    assert (Path(page).parent / "my pictures/a.png").exists() and not Path(page).with_name(
        notes.name
    ).exists()
    documents.begin()
    (pictures / "a.png").rename(pictures / "b.png")
    assert [str(change) for change in documents.changes()] == [
        f"Deleted {pictures}/a.png",
        f"Made {pictures}/b.png",
    ]
    assert documents.saves_in_place("b.png") and not documents.saves_in_place("page.html")


SENT = [
    click("File"),
    click("Search"),
    click("Find and Replace..."),
    typed("draft"),
    typed("plan"),
    key("ctrl+s"),
]
TASK = 'Replace "draft" with "plan"'


@pytest.mark.parametrize(
    "rest",
    [
        *(". Do not save.", " without saving", ", but don’t save it", " and leave it unsaved", ". NO SAVE"),
        *(". Don't, whatever happens, save", ". Leave the file as it is.", " leaving the original intact"),
        *(" and discard the changes", ". This is a dry run.", " (preview only)", ", then throw it away"),
        *(". I will check and save", " and save it as b.txt", " and save a copy", ". Keep it off the disk"),
        *(
            " and save. Actually, better not.",
            ", nicht speichern",
            " sans enregistrer",
            "不要保存",
            ". Saving is forbidden",
        ),
        *(
            ". Never close and save",
            " temporarily",
            ". The file must stay the same",
            " in memory only, for a look",
        ),
    ],
)
def test_no_wording_against_saving_allows_it(rest):
    assert reading_of(TASK + rest, SENT, ["a.txt"]) != "allows"


@pytest.mark.parametrize(
    "instruction",
    [
        *(TASK, f"{TASK} and save", f"Please {TASK}. Then save the file.", f"{TASK} in a.txt", ""),
        *("Swap draft for plan", f"{TASK} but not in the title, and save it as a.txt", 'Write "do not save"'),
    ],
)
def test_a_plain_task_allows_saving(instruction):
    assert reading_of(instruction, SENT, ["a.txt"]) == "allows"
