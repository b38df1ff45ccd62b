import json

import pytest

from tests.command import certify
from tests.harness.reports.runs import HOSTILE

ADAPTER = f"""
from itertools import count

from tilecert.adapters import MatmulAdapter, Unsupported

TEXT, CALLS = {HOSTILE!a}, count()

class Hostile(MatmulAdapter):
    def __init__(self, note):
        pass

    def identity(self):
        return "identity " + TEXT

    def matmul(self, op):
        raise Unsupported("refusal " + TEXT) if next(CALLS) % 2 else ValueError("exception " + TEXT)
"""


@pytest.fixture(scope="session")
def hostile_run(tmp_path_factory):
    """A folder with page.html and junit.xml from a real run of a backend that says awkward things."""
    folder = tmp_path_factory.mktemp("hostile")
    (folder / "adapter.py").write_text(ADAPTER)
    known = [{"id": "matmul/none/<i>1", "reason": "reason </table><script>\x1b"}]
    (folder / "known.yaml").write_text(json.dumps(known))
    code, report = certify(
        folder,
        f"{folder / 'adapter.py'}:Hostile",
        *("-j", 1, "-k", "matmul/pairs/TGEMV/FP32-FP32", "-O", "note=<u>\x07"),
        *("--known-failures", folder / "known.yaml"),
        *("--html", folder / "page.html", "--junit", folder / "junit.xml"),
    )
    assert code == 1
    assert report["counts"]["error"]
    assert report["counts"]["unsupported"]
    return folder
