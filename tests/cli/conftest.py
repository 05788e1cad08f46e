import pytest

from tools.make.dist import write_site


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A small site in place of the built one, with a private file beside it."""
    folder = tmp_path / "site"
    files = {"index.html": b"<p>game", "service-worker.js": b"//", "assets/a-1.bin": b"one"}
    write_site(files, folder)
    (tmp_path / "private.txt").write_text("private")
    monkeypatch.setattr("crazy8.cli.serve.find_site", lambda: folder)
    monkeypatch.setattr("crazy8.cli.export.find_site", lambda: folder)
    return folder
