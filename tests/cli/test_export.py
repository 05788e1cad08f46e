import json
from hashlib import sha256

import pytest

from crazy8.cli import main
from crazy8.cli.export import RECEIPT
from tools.host import read_site
from tools.make.dist import write_site


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "public html" / "тоглоом"


def export(folder):
    return main(["export", str(folder)])


def exported(folder):
    return {name: content for name, content in read_site(folder).items() if name != RECEIPT}


def test_the_site_is_copied_to_a_new_folder(site, folder):
    assert export(folder) == 0
    assert exported(folder) == read_site(site)


def test_a_later_export_replaces_its_own_files_and_no_others(site, folder):
    export(folder)
    theirs = {"CNAME": b"example", "assets/photo.jpg": b"photo"}
    for name, content in theirs.items():
        (folder / name).write_bytes(content)
    write_site({"index.html": b"<p>newer", "assets/a-2.bin": b"two"}, site)
    assert export(folder) == 0
    assert exported(folder) == read_site(site) | theirs


def test_an_export_that_was_interrupted_can_be_repeated(site, folder):
    write_site({"assets/a-1.bin": b"one"}, folder)
    assert export(folder) == 0
    assert exported(folder) == read_site(site)


@pytest.mark.parametrize("name", ["index.html", "assets", "index.html/inside", RECEIPT])
def test_anothers_file_in_the_way_stops_the_whole_export(site, folder, name, capsys):
    write_site({name: b"mine"}, folder)
    assert export(folder) == 1
    assert read_site(folder) == {name: b"mine"}
    assert name.partition("/")[0] in capsys.readouterr().err


def test_an_exported_file_that_was_edited_is_kept(site, folder):
    export(folder)
    (folder / "index.html").write_bytes(b"edited")
    assert export(folder) == 1
    assert (folder / "index.html").read_bytes() == b"edited"


def test_a_link_is_not_written_through(site, folder, tmp_path):
    folder.mkdir(parents=True)
    (folder / "index.html").symlink_to(tmp_path / "elsewhere.html")
    assert export(folder) == 1
    assert not (tmp_path / "elsewhere.html").exists()


def test_a_receipt_cannot_claim_a_file_outside_the_folder(site, folder, tmp_path):
    private = tmp_path / "private.txt"
    claims = dict.fromkeys(["../../private.txt", str(private)], sha256(b"private").hexdigest())
    write_site({RECEIPT: json.dumps({"format": "crazy8-export", "files": claims}).encode()}, folder)
    assert export(folder) == 0
    assert private.exists()


@pytest.mark.parametrize("target", ["private.txt", "private.txt/game"])
def test_a_file_is_not_taken_for_a_folder(site, tmp_path, target, capsys):
    assert export(tmp_path / target) == 1
    assert "private.txt" in capsys.readouterr().err
    assert (tmp_path / "private.txt").read_text() == "private"


@pytest.mark.parametrize("target", ["loop", "loop/game", "dangling"])
def test_a_link_that_leads_nowhere_is_named(site, tmp_path, target, capsys):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "dangling").symlink_to("missing")
    assert export(tmp_path / target) == 1
    assert f"{target.partition('/')[0]} is a link that leads nowhere" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["index.html", "assets", RECEIPT])
def test_a_loop_of_links_inside_the_folder_stops_the_whole_export(site, folder, name, capsys):
    folder.mkdir(parents=True)
    (folder / name).symlink_to(name)
    assert export(folder) == 1
    assert [path.name for path in folder.iterdir()] == [name]
    assert name in capsys.readouterr().err


def test_a_link_to_a_folder_is_followed(site, folder, tmp_path):
    folder.mkdir(parents=True)
    (tmp_path / "shortcut").symlink_to(folder)
    assert export(tmp_path / "shortcut") == 0
    assert exported(folder) == read_site(site)
