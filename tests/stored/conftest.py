import pytest

from tests.stored.workspace import Workspace


@pytest.fixture(scope="session")
def work(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("release"))
