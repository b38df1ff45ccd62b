from itertools import product

import pytest

from tests.mutation import netlib
from tests.mutation.mutants import equivalents, mutants_of
from tests.mutation.subjects import BLOCKED_FOLDER, SUBJECTS
from tests.needs import lacking
from tilecert.adapters import Contract
from tilecert.conformance.gemm_call.contracts import checked_contract
from tilecert.conformance.gemm_call.plan.themes import forms


def test_code_is_mutated_and_comments_are_not():
    text = "/* 1 + 1 */\nint twice(int *p)\n{\n    return p->x + 0x10;\n}\n"
    made = {each.name: each.text for each in mutants_of("f.c", text)}
    assert made["f.c twice: return p->x [+ => -] 0x10;"] == text.replace("x +", "x -")
    assert made["f.c twice: return p->x + [0x10 => 0xF];"] == text.replace("0x10", "0xF")
    assert len(made) == 4


def test_each_listed_mutant_exists_and_has_a_reason():
    names = [each.name for subject in SUBJECTS for each in subject.mutants()]
    assert len(set(names)) == len(names) > 300
    assert {name.partition(" @ ")[0] for name in equivalents()} <= set(names)
    assert all(equivalents().values())


@pytest.mark.tools
def test_netlibs_tester_passes_the_blocked_gemm_and_runs_it(tmp_path):
    tester = netlib.find_tester() or lacking("libblas-test is not installed")
    text = (BLOCKED_FOLDER / "gemm.c").read_text()
    assert netlib.fate(tester, text, tmp_path) == "survived"
    assert netlib.fate(tester, text.replace("beta * *c", "*c"), tmp_path) == "caught"


def test_a_contract_gets_the_sizes_that_mutants_were_seen_to_need():
    contract = checked_contract(Contract(a="FP32", b="FP32"))
    sizes = {form.sizes for theme in ("edges", "models") for form in forms(contract, theme)}
    assert sizes >= set(product((1, 2, 3), repeat=3))
    assert any(n > k > 2048 for _, n, k in sizes)
