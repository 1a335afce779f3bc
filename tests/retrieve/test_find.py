import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.api.find import estimate_find, find
from guidelab.core.errors import GuidelabError
from guidelab.core.text import words
from guidelab.knowledge.applications import app_names
from guidelab.models.messages import OverBudget
from guidelab.retrieve import sources
from guidelab.retrieve.candidates import Candidate
from guidelab.retrieve.query import queries_for
from guidelab.retrieve.topics import is_tutorial
from tests.support.chat_server import Fail
from tests.support.site import spoken

TASK = "How do I make Bing my default search engine?"
BING = (
    "Hi, welcome back to my channel. Let's change the default search engine in Chrome. Click the menu at the "
    "top right and select Settings. Click Search engine in the sidebar, then Change, and pick Bing."
)
OUTLOOK = (
    "Let's change the default search in Outlook. Click the File tab in Outlook and select Options. Click "
    "Search in the sidebar, pick the default that you want, and click the OK button to make it the default."
)
LECTURE = (
    "Today's lecture is on the history of the search engine. Bing and its rivals pay a great deal to be the "
    "default, and economists argue that this is because most of us never change it. We will look at the data."
)
COOKIES = (
    "Let's delete cookies in Chrome. Click the menu, select Delete browsing data, and tick the check box for "
    "cookies. Choose a time range from the drop-down and click the Delete button to get rid of all of it."
)


@pytest.fixture
def urls(site):
    videos = {
        "lecture": ("Bing as the default search engine", LECTURE),
        "outlook": ("Change your default search", OUTLOOK),
        "cookies": ("Clear cookies in Chrome", COOKIES),
        "bing": ('Chrome: 100% "new" search/engine? 你好', BING),
    }
    return {
        name: site.add_video(name, title, captions=spoken(said)) for name, (title, said) in videos.items()
    }


def by_name(findings):
    return {each.url.rpartition("/")[2]: each for each in findings.candidates}


@pytest.mark.parametrize("embeddings", ["", "none"])
def test_the_fitting_tutorial_is_kept_with_no_key_and_the_rest_say_why(
    site, urls, tmp_path, monkeypatch, embeddings
):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", embeddings)
    listed = tmp_path / "urls.txt"
    listed.write_text("# mine\r\n" + "\r\n\r\n".join([*urls.values(), urls["bing"]]), "utf-8-sig")
    findings = find(TASK, "chrome", source=listed)
    found = by_name(findings)
    assert findings.kept == [found["bing"]] and len(findings.candidates) == 4
    assert found["bing"].title.startswith('Chrome: 100% "new" search/engine? 你好')
    assert 12 <= len(found["bing"].topic.split()) <= 30 and "welcome" not in found["bing"].topic
    assert (found["bing"].fit.meaning is None) == (embeddings == "none")
    assert found["lecture"].stage == "tutorial"
    assert found["outlook"].reason == "it shows Outlook, and the task is for Chrome"
    assert "below" in found["cookies"].reason
    assert site.count(".mp4") == 0
    assert list(findings.table()["kept"]) == [True, False, False, False]


def test_an_outlook_video_gives_a_chrome_task_nothing_whatever_a_model_says(urls, serve_chat):
    serve_chat([{"is_gui": True, "topic": "search"}, {"scores": [{"number": 1, "score": 0.9}]}])
    for model in (None, "gpt-5"):
        findings = find(TASK, "chrome", source=urls["outlook"], model=model)
        assert not findings.kept and "Outlook" in findings.reason and findings.complete


def test_captions_that_are_refused_stop_no_other_video_and_are_asked_for_again(site, urls):
    site.routes["/bing.vtt"] = 429
    site.routes["/outlook"] = 404
    findings = find(TASK, "chrome", source=list(urls.values()))
    found = by_name(findings)
    assert "429" in found["bing"].note and site.count("bing.vtt") == 3 and not findings.complete
    assert (found["outlook"].stage, found["cookies"].stage) == ("fetch", "relevance")
    site.routes["/bing.vtt"] = spoken(BING)
    again = by_name(find(TASK, "chrome", source=list(urls.values())))
    assert "Bing" in again["bing"].captions and not again["bing"].note
    assert site.count("cookies.vtt") == 1


def judge(scores):
    def reply(call):
        if "is_gui" in call.schema["properties"]:
            return {"is_gui": "lecture" not in call.messages[1]["content"], "topic": "a topic " * 20}
        lines = [line for line in call.messages[1]["content"].splitlines() if "Title:" in line]
        given = [next((score for word, score in scores.items() if word in line), None) for line in lines]
        return {"scores": [{"number": n, "score": s, "reason": "why"} for n, s in enumerate(given, 1) if s]}

    return reply


@pytest.mark.parametrize(
    ("scores", "kept"),
    [
        ({"100%": 0.6, "cookies": 0.9}, ["cookies", "bing"]),
        ({"100%": 0.9, "cookies": 0.4}, ["bing"]),
        ({"100%": 0.3}, []),
    ],
)
def test_a_model_takes_guides_three_steps_and_keeps_an_adaptive_top_2(urls, serve_chat, scores, kept):
    server = serve_chat(judge(scores))
    findings = find(TASK, "chrome", source=list(urls.values()), model="gpt-5")
    assert [name for name, each in by_name(findings).items() if each.kept] == kept
    assert by_name(findings)["lecture"].stage == "tutorial"
    assert len(by_name(findings)["bing"].topic.split()) == 30
    assert findings.usage.calls == len(server.calls) == 5 and findings.usage.dollars > 0
    assert server.calls[-1].text.count("Topic: ") == 2 * server.calls[-1].text.count("Title: ") == 6
    assert findings.usage.input_tokens < estimate_find(TASK, model="gpt-5").input_tokens


def test_a_failing_model_leaves_the_work_to_words_but_the_cap_stops_it(urls, serve_chat):
    serve_chat([Fail(500)])
    findings = find(TASK, "chrome", source=[urls["bing"], urls["lecture"]], model="gpt-5")
    assert findings.kept == [by_name(findings)["bing"]]
    assert "failed" in findings.notes[0] and not findings.complete
    with pytest.raises(OverBudget):
        find(TASK, "chrome", source=urls["bing"], model="gpt-5", max_dollars=0)


def test_a_folder_is_searched_past_a_broken_file_and_a_long_video(tutorials, tmp_path):
    folder = tmp_path / "mine"
    shutil.copytree(
        tutorials["calc-sort"].parent, folder, ignore=shutil.ignore_patterns("*.json", "*.webm", "*/")
    )
    (folder / "broken.mp4").write_text("no video")
    findings = find("Freeze the first row of my sheet", source=folder)
    assert [each.path.stem for each in findings.kept] == ["calc-sort"]
    assert next(each for each in findings.candidates if each.title == "broken").stage == "fetch"
    assert (
        "more than 5 s"
        in find("Freeze the first row", source=folder, max_seconds=5).table()["reason"].iloc[-1]
    )


def hits(*videos):
    """A page of results as YouTube's own search API gives them to yt-dlp."""
    items = [
        {
            "videoRenderer": {
                "videoId": f"{n:011}",
                "title": {"runs": [{"text": title}]},
                "lengthText": {"simpleText": length},
            }
        }
        for n, title, length in videos
    ]
    sections = {"sectionListRenderer": {"contents": [{"itemSectionRenderer": {"contents": items}}]}}
    return {"contents": {"twoColumnSearchResultsRenderer": {"primaryContents": sections}}}


def test_youtube_is_searched_through_yt_dlp_and_only_the_shortlist_is_fetched(site, urls, monkeypatch):
    from guidelab.retrieve import download, funnel

    first = [
        (1, "Bing as the default search engine, in full", "1:10:00"),
        (2, "Make Bing your search engine", "2:05"),
    ]
    pages = [hits(*first), hits(*first, *((n, f"Cake recipe {n}", "3:00") for n in range(3, 30)))]
    site.routes["/youtubei/v1/search"] = lambda asked: pages.pop(0)
    fetched = []

    def from_the_site(url):
        fetched.append(url)
        return download.fetch_captions(urls["bing" if url.endswith("=00000000002") else "lecture"]).replace(
            url=url, captions=""
        )

    monkeypatch.setattr(funnel, "fetch_captions", from_the_site)
    findings = find(TASK, "chrome", source="youtube")
    asked = [json.loads(each.body)["query"] for each in site.asked if each.path.endswith("/search")]
    assert asked == [
        "How to make default search engine in Chrome",
        "Chrome make default search engine",
    ]
    stages = [each.stage for each in findings.candidates]
    assert (len(stages), stages.count("length"), stages.count("shortlist"), len(fetched)) == (29, 1, 18, 10)
    assert "https://www.youtube.com/watch?v=00000000002" in fetched


def test_a_search_that_fails_is_an_error_and_not_an_empty_result(site):
    with pytest.raises(GuidelabError, match="YouTube's search"):
        find(TASK)


def test_the_data_api_is_read_as_documented(site, monkeypatch):
    def guarded(answer):
        def route(asked):
            if (key := asked.headers.get("x-goog-api-key")) != "the-right-key":
                return 400, {"error": {"code": 400, "message": f"API key {key} not valid."}}
            return {"items": answer(asked.query)}

        return route

    details = {"id": "a" * 11, "snippet": {"title": "A & B"}, "contentDetails": {"duration": "PT1H2S"}}
    site.routes["/search"] = guarded(
        lambda query: [{"id": {"videoId": "a" * 11}}] * (query["type"] == "video")
    )
    site.routes["/videos"] = guarded(lambda query: [details] * (query["id"] == "a" * 11))
    monkeypatch.setenv("YOUTUBE_API_URL", site.origin)
    with pytest.raises(GuidelabError, match="needs YOUTUBE_API_KEY"):
        sources.youtube_api("bing")
    monkeypatch.setenv("YOUTUBE_API_KEY", "the-right-key")
    assert [(each.title, each.duration) for each in sources.youtube_api("bing")] == [("A & B", 3602)]
    monkeypatch.setenv("YOUTUBE_API_KEY", "a-secret-key")
    with pytest.raises(GuidelabError, match=r"400: API key \[key\] not valid"):
        sources.youtube_api("bing")


@pytest.mark.parametrize(
    ("task", "app", "query"),
    [
        (
            "My eyes are tired. Could you please switch to a dark theme?",
            "vs_code",
            "How to switch to a dark theme in VS Code",
        ),
        ("Turn on 'Do not disturb'", "os", "How to turn on do not disturb in Linux"),
        (
            "Add a Pivot Table and export it as PDF",
            "calc",
            "How to add a pivot table and export as pdf in LibreOffice Calc",
        ),
        ("Chrome: clear the cookies", "", "How to clear the cookies in Chrome"),
        ("Add a layer in QGIS", "", "How to add a layer in qgis"),
        ("Add a layer", "mapper /home/ann/plan.map", "How to add a layer in mapper"),
        ("Freeze the first row in Excel", "", "How to freeze the first row in Excel"),
        ("Forward the mail to ann@example.com", "thunderbird,os", "How to forward the mail in Thunderbird"),
        ('Save ~/tax/2024.ods as "My salary"', "krita", "How to save in Krita"),
    ],
)
def test_the_query_is_a_how_to_without_the_tasks_own_values(task, app, query):
    assert queries_for(task, app)[0] == query


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(), st.text(max_size=12))
def test_any_task_gives_a_short_query(task, app):
    assert all(len(query.split()) <= 45 for query in queries_for(task, app))


@pytest.mark.parametrize(
    ("task", "values"),
    [
        ("Log in to Thunderbird with password: Hunter2!", "hunter2"),
        ("Log in with the password correct window table", "correct window table"),
        ("Use green table as the password, and log in", "green table"),
        ("Open the mail. Password is black camera", "black camera"),
        ("Set the API key to sk-proj-abc and pay with card 4111 1111 1111 1111", "sk proj abc 4111 1111"),
        ("Send a message to Mark Page saying the project is hidden", "mark page project hidden"),
        ("Create a folder called private photos and open it", "private photos"),
        ("Rename the sheet to old results", "old results"),
        ("Replace draft with template, then save the file as annual report", "draft template annual report"),
        ("Type block the user into the note, and save ‘dark music’", "block user dark music"),
        ("Delete the music folder", "music"),
        ("Delete the music\xa0folder and  type\tblock user", "music block user"),
        ("Open the folder private photos and sort it", "private photos"),
        ("Hide the warning column in my meeting notes sheet", "warning meeting"),
        ("Move the picture from music to archive", "music archive"),
        ("Set the status to hidden, and fill the cell with junk", "hidden junk"),
        ("Bookmark my clinic's page on diabetes for aunt agatha", "clinic diabetes aunt agatha"),
    ],
)
def test_no_value_goes_out_even_in_a_query_that_a_model_wrote(task, values):
    for written in ([], [f"How to {task}", f"open {values}"]):
        queries = queries_for(task, "thunderbird", written)
        assert queries and not set(words(" ".join(queries))) & set(values.split())


def test_the_search_service_gets_no_value_and_a_model_no_secret(site, serve_chat):
    site.routes["/youtubei/v1/search"] = hits()
    server = serve_chat([{"query": "How to log in as ann", "variant": "log Hunter2! account"}])
    findings = find("Log in to Thunderbird as ann with password: Hunter2!", source="youtube", model="gpt-5")
    asked = [json.loads(each.body)["query"] for each in site.asked if each.path.endswith("/search")]
    assert asked == ["How to log in Thunderbird", "Thunderbird log account"]
    assert "Hunter2" not in server.calls[0].text + findings.model_dump_json()


def test_a_task_of_which_nothing_may_go_out_is_not_sent(site):
    with pytest.raises(GuidelabError, match="No word of the task"):
        find("Agatha 4111", source="youtube")
    assert not site.asked


def test_a_video_without_captions_is_listened_to_and_the_result_says_so(tutorials, tmp_path):
    shutil.copy(tutorials["mousepad-save"], tmp_path / "rec-001.mp4")
    [found] = find("Show line numbers and turn on word wrap", source=tmp_path).kept
    assert "speech were transcribed" in found.note


def test_a_video_that_is_judged_by_its_title_alone_says_so(site):
    [found] = find(TASK, source=site.add_video("a", "Baking bread")).candidates
    assert "judged by its title" in found.note


def test_an_english_task_finds_tutorials_in_other_languages(site):
    videos = {
        "Freeze the first row": ("在Excel中冻结首行", "点击视图选项卡，然后点击冻结窗格，选择冻结首行。"),
        "Delete my browsing history": (
            "Cómo borrar el historial de navegación",
            "Abre el menú y haz clic en el historial. Luego pulsa en borrar los datos de navegación.",
        ),
        "Remove a photo's background": ("फोटो का बैकग्राउंड कैसे हटाएं", "फोटो खोलें और बैकग्राउंड को चुनकर हटा दें।"),
    }
    urls = [
        site.add_video(f"v{n}", title, captions=spoken(said))
        for n, (title, said) in enumerate(videos.values())
    ]
    for task, url in zip(videos, urls, strict=True):
        assert [each.url for each in find(task, source=urls).kept] == [url]
    assert not find("Add an e-mail signature", source=urls).kept


@pytest.mark.parametrize(
    ("title", "captions", "answer"),
    [
        ("Geometry nodes tutorial for Blender", LECTURE, True),
        ("How to replace an iPhone battery", LECTURE, False),
        ("Chrome review", "", False),
        ("设置默认搜索引擎", "点击右上角的菜单", True),
    ],
)
def test_a_title_decides_where_captions_cannot(title, captions, answer):
    assert is_tutorial(Candidate(source="", title=title, captions=captions))[0] == answer


def test_every_address_on_a_line_is_taken(tmp_path):
    a, b, c, d = (f"https://example.org/{name}?ids=1,2" for name in "abcd")
    (tmp_path / "urls.txt").write_text(f'{a}, {b} good\n"{c}","{d}" # not {a}x\n  #{a}y\n')
    assert [each.url for each in sources.from_list(tmp_path / "urls.txt")] == [a, b, c, d]


@pytest.mark.parametrize(
    ("typed", "name"), [("Visual-Studio-Code", "VS Code"), ("vs-code", "VS Code"), ("Mouse Pad", "Mousepad")]
)
def test_an_application_is_known_however_its_name_is_spaced(typed, name):
    assert app_names(typed) == [name]


def test_bad_input_is_named(tmp_path):
    (tmp_path / "urls.txt").write_text("file:///somewhere/video.mp4")
    with pytest.raises(GuidelabError, match=r"Line 1 of .* is not a URL"):
        find(TASK, source=tmp_path / "urls.txt")
    with pytest.raises(GuidelabError, match="no source yuotube"):
        find(TASK, source="yuotube")
    with pytest.raises(GuidelabError, match="closed its Custom Search"):
        find(TASK, source="google")
    with pytest.raises(GuidelabError, match="empty"):
        find(" ? ", source="library")
    assert find(TASK, source="library").reason == "The sources offered no video."


def test_the_view_shows_reasons_and_keeps_titles_as_text(site):
    url = site.add_video("x", "<script>alert(1)</script> Bing", captions=spoken(OUTLOOK))
    page = find(TASK, "chrome", source=url)._repr_html_()
    assert "it shows Outlook" in page and "<script>" not in page and "alert(1)" in page
