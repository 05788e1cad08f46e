from pathlib import Path

import pytest

TESTS = Path(__file__).parent
NOT_QUICK = ("browser", "train", "cli/test_installs.py")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in Firefox and WebKit")
    parser.addoption("--quick", action="store_true", help="no browser, install or training")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path in [TESTS / name for name in NOT_QUICK]:
        return True
    return None


def pytest_collection_modifyitems(config, items):
    unwanted = {
        "all_browsers": not config.getoption("--all-browsers"),
        "not_quick": config.getoption("--quick"),
    }
    left_out = [
        item for item in items if any(unwanted.get(mark.name) for mark in item.iter_markers())
    ]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """A fresh build of these sources: `dist / "site"` and `dist / "crazy8.html"`."""
    from tools.make.dist import make_dist  # Not at the top: this file is also read in Pyodide.

    folder = tmp_path_factory.mktemp("dist")
    make_dist(folder)
    return folder
