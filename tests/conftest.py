import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def external():
    """The folder of reference data. Tests that use it carry the `external` mark."""
    folder = os.environ.get("TILECERT_EXTERNAL")
    if not folder:
        pytest.skip("TILECERT_EXTERNAL is not set")
    return Path(folder).resolve()
