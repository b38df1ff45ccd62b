from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def backend():
    """Name a class of backends.py as a user would."""
    return lambda name: f"{Path(__file__).with_name('backends.py')}:{name}"
