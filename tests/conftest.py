import pytest


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in Firefox and WebKit")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--all-browsers"):
        return
    left_out = [item for item in items if item.get_closest_marker("all_browsers")]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """A fresh build of these sources: `dist / "site"` and `dist / "crazy8.html"`."""
    from tools.make.dist import make_dist  # Not at the top: this file is also read in Pyodide.

    folder = tmp_path_factory.mktemp("dist")
    make_dist(folder)
    return folder
