"""Small additions, which must break nothing that a release wrote."""

import subprocess
import sys

import pytest

from tests.altered import AlteredPackage
from tests.command import certify, tilecert
from tilecert.conformance.pto.matmul.generators import plan
from tilecert.conformance.pto.matmul.generators.families import FAMILIES
from tilecert.conformance.pto.spec.messages import Function
from tilecert.conformance.pto.spec.revisions import revision_named


def test_a_new_family_changes_no_id(monkeypatch):
    def ids():
        return [recipe.id("mixed") for recipe in plan._mixed(3, Function.TGEMV_MX, revision_named("0.58.4"))]

    before = ids()
    monkeypatch.setitem(FAMILIES, "later", FAMILIES["exact"])
    assert ids() == before


@pytest.mark.slow
def test_a_new_type_code_and_a_new_role_change_no_file_and_no_result(tmp_path):
    package = AlteredPackage(tmp_path)
    package.edit("product/messages.py", "    U64 = 24\n", "    LATER = 22\n    U64 = 24\n")
    package.edit("product/messages.py", "    C_SCALE = 6\n", "    C_SCALE = 6\n    LATER = 7\n")
    code, report = certify(tmp_path, "c", "-k", "legality/TGEMV/ and code22", "-j", 1, env=package.env)
    assert (code, report["counts"]["passed"], report["generated"]) == (0, 63, True)
    assert tilecert("generate", "--check", "--suite", "legality", "-j", 1, env=package.env).returncode == 0
    program = (
        "import numpy as np; from tilecert.conformance import golden; "
        "print(golden('TMATMUL', 'S8', a=np.int8([[3]]), b=np.int8([[-2]])))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=package.env, cwd=tmp_path, text=True
    )
    assert printed == "[[-6]]\n"
