import pytest

from tools.host import Host, read_site


@pytest.fixture(scope="session")
def files(dist):
    return read_site(dist / "site")


@pytest.fixture
def host(files):
    with Host(files) as host:
        yield host


@pytest.fixture(scope="session")
def one_file_url(dist):
    return (dist / "crazy8.html").as_uri()
