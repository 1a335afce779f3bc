import io
import sys

from guidelab.core.progress import progress


def test_a_bar_inside_another_moves_no_cursor_in_a_log(monkeypatch):
    monkeypatch.setattr(sys, "stderr", log := io.StringIO())
    with progress(None, "Videos", 2), progress(None, "Frames", 10) as inner:
        inner.refresh()
    assert "Frames" in log.getvalue() and "\x1b" not in log.getvalue()
