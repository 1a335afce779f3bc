import json
import shlex

import pytest

from guidelab.apps.commands import init
from guidelab.core.errors import GuidelabError


def test_a_study_gets_the_notebooks(tmp_path, capsys):
    init.command(tmp_path / "my study", json=True)
    assert "notebooks/01_quick_start.ipynb" in json.loads(capsys.readouterr().out)["written"]
    assert json.loads((tmp_path / "my study/notebooks/01_quick_start.ipynb").read_bytes())["cells"]


def test_a_newer_version_updates_only_files_that_were_not_edited(tmp_path, monkeypatch, capsys):
    packaged, study = tmp_path / "package/data/study/notebooks", tmp_path / "study"
    (packaged / ".ipynb_checkpoints").mkdir(parents=True)
    monkeypatch.setattr(init, "shipped", lambda: packaged.parent)
    for version in ("old", "newer", "newest"):
        for name in ("edited", "untouched", ".ipynb_checkpoints/stray"):
            (packaged / name).write_text(version)
        init.command(study)
        if version == "old":
            (study / "notebooks/edited").write_text("mine")
    assert {path.name: path.read_text() for path in (study / "notebooks").iterdir()} == {
        "edited": "mine",
        "untouched": "newest",
    }
    assert "Kept your notebooks/edited" in capsys.readouterr().out


def test_the_next_command_can_be_pasted_into_a_shell(tmp_path, capsys):
    init.command(tmp_path / 'my "$HOME"')
    assert shlex.split(capsys.readouterr().out.splitlines()[-1])[-1] == f'{tmp_path}/my "$HOME"/notebooks'


def test_a_file_is_no_study_folder(tmp_path):
    (tmp_path / "study").touch()
    with pytest.raises(GuidelabError, match="is a file"):
        init.command(tmp_path / "study")
