import pytest

from tests.stored.workspace import RELEASES, Workspace


@pytest.fixture(scope="session")
def works(tmp_path_factory):
    return {release: Workspace(tmp_path_factory.mktemp("release"), release) for release in RELEASES}


@pytest.fixture(scope="session")
def work(works):
    return works[1]
