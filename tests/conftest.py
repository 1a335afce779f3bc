import os
from pathlib import Path

import pytest

pytest_plugins = ["tests.support.model_fixtures"]

ROOT = Path(__file__).parent.parent

# These drive real applications and browsers, which now and then drop an input on a busy machine.
REAL_APPS = {
    *("test_console", "test_desktops", "test_follow", "test_footage", "test_installed", "test_mode_a"),
    *("test_follow_first", "test_follow_web", "test_run", "test_server", "test_source", "test_suite_runs"),
    *("test_xvfb", "test_documents", "test_secrets_typed", "test_capture", "test_gym"),
}


def pytest_configure():
    # A folder without recognisers, so that none is downloaded: not by a fixture of a wider scope either.
    os.environ["GUIDELAB_RECOGNISERS"] = str(ROOT / "tests")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.stem in REAL_APPS:
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True, scope="session")
def shared_home(tmp_path_factory):
    """Fixtures of a wider scope are made before `home`, and must not reach the developer's own library."""
    os.environ["GUIDELAB_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty library and empty caches."""
    monkeypatch.setenv("GUIDELAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def tutorials():
    """The four sample tutorials by name; captions and input logs lie beside them."""
    files = [*(ROOT / "tests/data").iterdir(), *(ROOT / "guidelab/data/demo").iterdir()]
    return {path.stem: path for path in files if path.suffix in (".mp4", ".webm")}
