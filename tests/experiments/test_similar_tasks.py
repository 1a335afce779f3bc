from guidelab.bench.benchmarks.similar_tasks import entry_or_similar
from guidelab.knowledge.knowledge_file import Demo, Entry, KnowledgeFile

TASKS = ["Enable the Do Not Track feature", "Make Bing the main search engine", "Clear my browsing history"]


def known(tasks):
    entries = [Entry(id=str(n), web="chrome", instruction=task) for n, task in enumerate(tasks)]
    return KnowledgeFile([entry.with_demos([Demo(title="A video", planning="Go.")], 1) for entry in entries])


def test_a_task_borrows_only_from_a_close_and_clear_match_in_its_application():
    task = "Enable the Do Not Track feature, please"
    assert entry_or_similar(known(TASKS), "new", ["msedge"], task).id == "0"
    assert entry_or_similar(known(TASKS), "new", ["notepad"], task) is None
    assert entry_or_similar(known(TASKS), "new", ["msedge"], "Install this site as an app") is None
    assert entry_or_similar(known(TASKS * 2), "new", ["msedge"], task) is None
