"""guidelab: tutorial videos become knowledge for GUI agents."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that `import guidelab` costs nothing.
_PUBLIC = {
    "learn": ".api.learn",
    "find": ".api.find",
    "research": ".api.research",
    "run": ".api.run",
    "sweep": ".apps.sweep",
    "export": ".api.export",
    "capture": ".api.capture",
    "SuiteEnv": ".bench.gym",
    "load_results": ".bench.results.loading",
    "narrate": ".video.narration",
    "demo_video": ".api.demo_video",
    "Console": ".apps.console",
    "Browser": ".views.widgets",
    "Editor": ".views.widgets",
    "Episode": ".agents.episode",
    "Safety": ".agents.safety",
    "Stop": ".core.environment",
    "Model": ".models.chat",
    "Library": ".knowledge.library",
    "research_all": ".api.batch",
    "import_dataset": ".api.dataset",
    "export_dataset": ".api.dataset",
    "upload_dataset": ".api.dataset",
    "compare_annotators": ".bench.annotators",
    "knowledge_for": ".knowledge.task",
    "keyframes": ".api.keyframes",
    "elements": ".api.elements",
    "run_cases": ".bench.benchmarks.phones",
    "save_case": ".bench.phones.saving",
    "GuiPilotAgent": ".agents.pilot",
    "GuiPilotConfig": ".agents.pilot",
    "AgentInput": ".agents.pilot",
    "Action": ".core.actions",
    "Guide": ".knowledge.guide",
    "Step": ".knowledge.guide",
    "GuidelabError": ".core.errors",
}
__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_PUBLIC[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
