"""Which guide and which of its parts the follower takes."""

import pytest

from guidelab.agents.modelless.choosing import choose_guide
from guidelab.agents.modelless.request import Request
from guidelab.agents.modelless.route import choose_parts
from guidelab.agents.modelless.script import Lost
from guidelab.knowledge.guide import Guide, Part, Source, Step


@pytest.fixture(autouse=True)
def words_alone(monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")


def guide(title, *targets):
    steps = [Step(action="click", x=1, y=1, time=at, target=target) for at, target in enumerate(targets)]
    parts = [Part(title=target, first=at, stop=at + 1) for at, target in enumerate(targets)]
    return Guide(title=title, video=Source(name=title), steps=steps, parts=parts)


def test_a_closing_save_does_not_choose_a_tutorial_on_saving():
    guides = [guide("Save a list", "Save"), guide("Print a page", "Print")]
    with pytest.raises(Lost, match="No guide teaches this"):
        choose_guide(Request("Make the words uppercase, and save."), guides)


def test_a_guide_that_comes_alone_is_trusted_further_than_one_of_several():
    ruler, grid = guide("Show a ruler beside the page", "Apply"), guide("Snap to the grid", "Apply")
    request = Request("I measure a lot, so bring up the ruler and its scale marks")
    assert choose_guide(request, [ruler]) == ruler
    with pytest.raises(Lost, match="No guide teaches this"):
        choose_guide(Request("Translate the page"), [ruler])
    assert choose_guide(Request("Show the ruler"), [grid, ruler]) == ruler


def test_a_warning_does_not_choose_the_tutorial_of_what_it_warns_of():
    guides = [guide("Delete a column", "Delete"), guide("Hide a column", "Hide")]
    assert choose_guide(Request("Hide column C. Don't delete it!"), guides) == guides[1]


@pytest.mark.parametrize("word", ["theme", "notes"])
def test_a_word_that_begins_like_a_small_one_still_tells_guides_apart(word):
    guides = [guide("Change the font", "Apply"), guide(f"Change the {word}", "Apply")]
    assert choose_guide(Request(f"I want to change my {word}"), guides) == guides[1]


def test_selecting_alone_is_no_task():
    lesson = guide("Bold and italic cells", "Select All", "")
    lesson = lesson.replace(steps=[lesson.steps[0], lesson.steps[1].replace(role="icon")])
    assert len(choose_parts(Request("Select all and make it stand out"), lesson)) == 2


def test_what_is_copied_is_also_pasted():
    parts = choose_parts(Request("Put a copy of a.txt into Backup"), guide("Copy and paste", "Copy", "Paste"))
    assert [part.title for part in parts] == ["Copy", "Paste"]
