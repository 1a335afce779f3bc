import base64
import json
import socket

import pytest
from huggingface_hub import constants

from guidelab.api.dataset import export_dataset, import_dataset, upload_dataset
from guidelab.core.errors import GuidelabError
from guidelab.knowledge.knowledge_file import FILE_NAME, KnowledgeFile
from guidelab.knowledge.library import Library
from guidelab.knowledge.task_list import read_tasks
from guidelab_dev.benchmarks.retrieval import retrieval_cases, search_time
from tests.support.guides import logged_guide
from tests.support.site import Site

TITLE = '../Chrome: 100% "cookies"/你好?'


def channel(name, *demos):
    return "".join(
        f"The {name} trajectory of Demo {n}: {t}:\n{body}\n" for n, (t, body) in enumerate(demos, 1)
    )


ENTRIES = [
    {
        "id": "one",
        "web": "chrome,os",
        "instruction": "Get rid of my cookies, zanzibar",
        "query": "How to delete cookies: all of them?",
        "video_count": 2,
        "converted_video_count": 2,
        "planning_results": channel(
            "planning", (TITLE, "Delete cookies.  \r\n"), ("Chrome history", "Open it.")
        ),
        "grounding_results": channel("grounding", ("Chrome history", "1. History"), (TITLE, "1. Delete")),
        "model": "gpt-5.1",
    },
    {"id": "two", "web": "os", "instruction": "Mute it", "query": "How to mute", "video_count": 1},
    {
        "id": "three-WOS",
        "web": "libreoffice_calc",
        "instruction": "Sort the rows",
        "planning_results": channel("planning", ("Sort rows in Calc", "Sort.")),
        "convert_error": None,
    },
]


@pytest.fixture(autouse=True)
def words_alone(monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "given.json").write_text(json.dumps(ENTRIES, ensure_ascii=False), "utf-8-sig")
    return tmp_path / "given.json"


def test_an_entry_is_found_by_id_and_its_channels_are_paired_by_title(file):
    known = KnowledgeFile.read(file)
    guides = known.guides("one", ["chrome", "os"])
    assert [(each.title, each.grounding) for each in guides] == [
        (TITLE, "1. Delete"),
        ("Chrome history", "1. History"),
    ]
    assert known.guides("three") == known.guides("other", ["libreoffice calc"], "Sort the rows") != []
    assert known.guides("two") == known.guides("missing") == []


def test_what_is_imported_is_searchable_and_is_exported_unchanged(file, tmp_path):
    assert import_dataset(file) == import_dataset(file)
    assert len(Library().search("anything")) == 3
    assert Library().search("Delete cookies", "chrome")[0].guide().title == TITLE
    assert not any(match.kept for match in Library().search("zanzibar"))  # a demo has only its own text
    report = export_dataset(knowledge=tmp_path / "out.json")
    assert json.dumps(json.loads((tmp_path / "out.json").read_bytes()), sort_keys=True) == json.dumps(
        ENTRIES, sort_keys=True
    )
    assert report.tasks_by_demo_count == {0: 1, 1: 1, 2: 1} and len(report.problems) == 2


def test_a_later_file_without_knowledge_takes_none_away(file, tmp_path):
    import_dataset(file)
    file.write_text('[{"id": "one", "video_count": 0}]')
    import_dataset(file)
    assert export_dataset(knowledge=tmp_path / "out.json").with_knowledge == 2


def test_the_hub_layout_goes_round(file, tmp_path, monkeypatch):
    import_dataset(file)
    export_dataset(tmp_path / "set")
    assert "3 tasks, of which 2" in (tmp_path / "set/README.md").read_text()
    assert len(list(tmp_path.glob("set/videos/*/*/Labeled_*/divided/planning/*.txt"))) == 3
    with pytest.raises(GuidelabError, match="not empty"):
        export_dataset(tmp_path / "set")
    monkeypatch.setenv("GUIDELAB_HOME", str(tmp_path / "another"))
    assert import_dataset(tmp_path / "set").demos == 3
    (tmp_path / "set/converted_results" / FILE_NAME).unlink()
    assert import_dataset(tmp_path / "set").demos == 3


def test_guides_own_folders_are_read(tmp_path):
    task = tmp_path / "data/videos/chrome/How to clear the cache of all"
    files = {
        task / "Labeled_gpt-5.1/devided/planning/Clear it_planning.txt": "Plan",
        task / "Labeled_gpt-5.1/devided/grounding/Clear it_grounding.txt": "1. Menu",
        task / "meta/Clear it~~abc_def-123.info.json": "{}",
        tmp_path / "data/urls/chrome/How to clear the cache of all sites_selected.txt": "",
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    import_dataset(tmp_path / "data")
    assert Library().search("cache")[0].guide().video.url == "https://www.youtube.com/watch?v=abc_def-123"
    export_dataset(knowledge=tmp_path / "out.json")
    [entry] = json.loads((tmp_path / "out.json").read_text())
    assert entry["query"] == "How to clear the cache of all sites"
    assert entry["grounding_results"] == "The grounding trajectory of Demo 1: Clear it:\n1. Menu\n"
    import_dataset(tmp_path / "out.json")
    assert Library().search("cache")[0].guide().video.url.endswith("abc_def-123")


def test_an_export_replaces_no_knowledge_that_it_lacks(file, tmp_path):
    theirs, notes = tmp_path / "theirs.json", tmp_path / "notes.txt"
    theirs.write_text(text := json.dumps([ENTRIES[0] | {"id": "theirs"}]))
    notes.write_text("Mine")
    import_dataset(file)
    for place, cause in [
        ({"knowledge": theirs}, "the task theirs"),
        ({"knowledge": notes}, "no knowledge file"),
        ({"knowledge": tmp_path}, "is a folder"),
        ({"folder": notes}, "not empty"),
        ({"knowledge": file, "batch": tmp_path}, "holds no batch"),
    ]:
        with pytest.raises(GuidelabError, match=cause):
            export_dataset(**place)
    assert (theirs.read_text(), notes.read_text()) == (text, "Mine")
    import_dataset(theirs)
    assert export_dataset(knowledge=theirs).tasks == 4


def test_the_empty_cells_of_a_table_are_no_knowledge(file):
    file.write_text('[{"id": "a", "planning_results": NaN, "converted_video_count": NaN}]')
    assert import_dataset(file).demos == 0


def test_a_task_list_may_name_applications_as_osworld_and_our_commands_do(file):
    named = [{"related_apps": ["chrome", "os"]}, {"app": "chrome"}, {"web": "os", "app": "chrome"}, {}]
    file.write_text(json.dumps([{"id": n, "instruction": "Do it", **each} for n, each in enumerate(named)]))
    assert [entry.web for entry in read_tasks(file)] == ["chrome + os", "chrome", "os", ""]


def test_with_no_tasks_the_librarys_guides_are_exported(home, tmp_path):
    guide = logged_guide("calc-sort").save(home / "library/calc")
    export_dataset(knowledge=tmp_path / "out.json")
    assert KnowledgeFile.read(tmp_path / "out.json").guides("calc")[0].planning == guide.planning


@pytest.mark.parametrize(
    ("text", "cause"), [("[{", "as JSON"), ('{"a": 1}', "list of tasks"), ("[{}]", r"0\.id")]
)
def test_a_bad_file_is_named_and_imports_nothing(file, home, text, cause):
    file.write_text(text)
    with pytest.raises(GuidelabError, match=cause):
        import_dataset(file)
    assert not list(home.rglob("*.json"))


def only_this_machine(host, *rest, real=socket.getaddrinfo, **options):
    assert host == "127.0.0.1", f"the test tried to reach {host}"
    return real(host, *rest, **options)


@pytest.fixture
def hub(monkeypatch):
    """The hub's routes for one data set. `hub.files` is what it holds."""
    base = "/api/datasets/ann/set"

    def create(asked):
        body, address = json.loads(asked.body), {"url": f"{server.origin}/datasets/ann/set"}
        if server.private is not None:
            return 409, {"error": "You already created this dataset repo", **address}
        server.private = body.get("private") or body.get("visibility") == "private"
        return address

    def commit(asked):
        lines = [json.loads(line) for line in asked.body.splitlines()]
        for value in (line["value"] for line in lines if line["key"] == "file"):
            content = server.files[value["path"]] = base64.b64decode(value["content"])
            headers = {"X-Repo-Commit": "a" * 40, "ETag": '"b"'}
            for revision in ("main", "a" * 40):
                server.routes[f"/datasets/ann/set/resolve/{revision}/{value['path']}"] = (
                    200,
                    content,
                    headers,
                )
        return {"commitUrl": f"{server.origin}/datasets/ann/set/commit/{'a' * 40}", "commitOid": "a" * 40}

    def modes(asked):
        if asked.headers.get("authorization") != "Bearer hf_stand_in":
            return 401, {"error": "Invalid credentials"}
        files = json.loads(asked.body)["files"]
        return {
            "files": [
                {"path": each["path"], "uploadMode": "regular", "shouldIgnore": False} for each in files
            ]
        }

    routes = {
        "/api/repos/create": create,
        "/api/validate-yaml": {},
        base: lambda asked: {"id": "ann/set", "private": server.private},
        f"{base}/preupload/main": modes,
        f"{base}/commit/main": commit,
        f"{base}/tree/main/converted_results": lambda asked: [
            {"type": "file", "path": name, "size": 1, "oid": "b"}
            for name in server.files
            if "converted_r" in name
        ],
    }
    with Site(routes) as server:
        server.private, server.files = None, {}
        monkeypatch.setenv("HF_ENDPOINT", server.origin)
        monkeypatch.setenv("HF_TOKEN", "hf_stand_in")
        # The client read its addresses on import.
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.origin)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", server.origin)
        monkeypatch.setattr(socket, "getaddrinfo", only_this_machine)
        yield server


def test_an_upload_is_private_and_without_media_unless_asked(file, tmp_path, hub, monkeypatch):
    import_dataset(file)
    export_dataset(folder := tmp_path / "set")
    for name in (
        "videos/a/b/video/V.mp4",
        "videos/a/b/meta/V.info.json",
        "videos/a/b/audios_text/V.txt",
        ".env",
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("not ours")
    done = upload_dataset(folder, "ann/set")
    assert (hub.private, done.private, done.left_out, done.files) == (True, True, 4, len(hub.files))
    assert b"not ours" not in hub.files.values()
    assert (
        upload_dataset(folder, "ann/set", media=True).left_out == 2 and "videos/a/b/video/V.mp4" in hub.files
    )

    monkeypatch.setenv("GUIDELAB_HOME", str(tmp_path / "another"))
    assert import_dataset("ann/set").demos == 3

    hub.private, hub.files = False, {}
    with pytest.raises(GuidelabError, match="is public"):
        upload_dataset(folder, "ann/set")
    assert not hub.files
    assert not upload_dataset(folder, "ann/set", public=True).private and hub.files
    monkeypatch.setenv("HF_TOKEN", "hf_wrong")
    with pytest.raises(GuidelabError, match=r"401.*HF_TOKEN"):
        upload_dataset(folder, "ann/set", public=True)


def test_the_benchmark_counts_hits_and_misses(file):
    off_topic = {**ENTRIES[2], "id": "four", "instruction": "Delete cookies and history", "web": "chrome"}
    file.write_text(json.dumps([*ENTRIES, off_topic]))
    cases = {case.id: case for case in retrieval_cases([file]) if case.query == "instruction and app"}
    assert {name: case.in_top_2 for name, case in cases.items()} == {
        "one": True,
        "three-WOS": True,
        "four": False,
    }
    assert cases["three-WOS"].abstains and cases["three-WOS"].own_kept
    assert search_time([file], 5)["guides"] == 5


def test_an_export_that_is_cut_short_leaves_nothing_and_can_run_again(file, tmp_path, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    import_dataset(file)
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(KnowledgeFile, "write", full)
        export_dataset(tmp_path / "set")
    assert not list((tmp_path / "set").iterdir())
    (tmp_path / "set/.partial/videos/left").mkdir(parents=True)  # as a kill leaves it
    export_dataset(tmp_path / "set")
    assert not list(tmp_path.rglob("left")) and import_dataset(tmp_path / "set").tasks == 3


def test_a_damaged_task_stops_an_export_until_it_is_imported_again(file, tmp_path, home):
    import_dataset(file)
    next((home / "tasks").iterdir()).write_text('{"entry": {')
    with pytest.raises(GuidelabError, match="Import or research it again"):
        export_dataset(knowledge=tmp_path / "all.json")
    import_dataset(file)
    assert export_dataset(knowledge=tmp_path / "all.json").tasks == 3


def test_a_task_of_a_newer_format_is_not_written_over(file, home):
    import_dataset(file)
    next((home / "tasks").iterdir()).write_text('{"format": 2}')
    with pytest.raises(GuidelabError, match=r"format 2.*Update guidelab"):
        import_dataset(file)
