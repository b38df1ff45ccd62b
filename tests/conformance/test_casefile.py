import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilecert.conformance.errors import InputError
from tilecert.conformance.pto.spec.messages import Role
from tilecert.conformance.registry import REVISIONS, SUITES
from tilecert.conformance.store.casefile import cases_text, read_case_file
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.support import Support

CLEAN = """\
cases:
  - name: typed
    function: TMATMUL_MX_ACC
    left: E5M2
    right: HiF4X2
    a: [[1024, .inf, -0.0]]
    b: [[1], [0.25], [-1.75]]
    a_scale: 2
    b_scale: 1.25
    c: [[1000]]
"""
EVERY_METHOD = frozenset({"execute", "decode", "run_program", "postprocess", "run_gemm"})


@pytest.fixture
def read(tmp_path):
    def cases(text, encoding="utf-8"):
        (tmp_path / "my.yaml").write_bytes(text.encode(encoding))
        return list(read_case_file(tmp_path / "my.yaml").cases.values())

    return cases


def test_values_become_the_right_codes(read):
    (case,) = read(CLEAN)
    assert case.id == "matmul/custom/typed/E5M2-HiF4X2/given/s0/m1n1k3"
    codes = {role: array.ravel().tolist() for role, array in case.product.operands.items()}
    assert codes == {
        Role.A: [0x64, 0x7C, 0x80],
        Role.B: [4, 1, 15],
        Role.A_SCALE: [128],
        Role.B_SCALE: [0xC1],
        Role.C: [0x447A0000],
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("cases:", "\ufeffcases:"),
        ("cases:\n", "---\n# mine\n"),
        ("TMATMUL_MX_ACC", "tmatmul_mx_acc"),
        ("TMATMUL_MX_ACC", "6"),
        ("left: E5M2", "Left: 'e5m2'"),
        ("1000", "1e3"),
        ("1024", "0x64"),
        ("1024", "0x1p10"),
        (".inf", "+Inf"),
        ("-0.0", "-0"),
        ("[[1], [0.25], [-1.75]]", "{codes: [[4], [0x1], [0XF]]}"),
        ("[[1], [0.25], [-1.75]]", "[1, .25, -1.75]\n    n: 1"),
        ("a_scale: 2", "A-Scale: [[0x80]]\n    shape: [1, 1, 3]\n    bias:"),
    ],
)
def test_files_as_people_type_them(read, old, new):
    assert read(CLEAN.replace(old, new)) == read(CLEAN)


def test_utf16_and_npy_files(read, tmp_path):
    assert read(CLEAN, "utf-16") == read(CLEAN)
    for array in (np.array([[1024, np.inf, -0.0]]), np.array([[0x64, 0x7C, 0x80]], np.uint8)):
        np.save(tmp_path / "a.npy", array)
        assert read(CLEAN.replace("[[1024, .inf, -0.0]]", "a.npy")) == read(CLEAN)
    np.save(tmp_path / "a.npy", np.array([[{}]]), allow_pickle=True)
    with pytest.raises(InputError, match=r"a\.npy is no \.npy file of numbers"):
        read(CLEAN.replace("[[1024, .inf, -0.0]]", "a.npy"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1024", "1000", r"a\[0, 0\] is 1000.0, which E5M2 cannot hold; the nearest is 1024"),
        ("1024", "1e999", "cannot hold"),
        ("1024", "1e-999", "cannot hold"),
        ("1000", "16777217", "FP32 cannot hold"),
        ("1024", "0x100", "from 0 to 255"),
        ("1024", "7F", "a code starts with 0x"),
        ("0.25", ".inf", "HiF4X2 cannot hold"),
        ("a_scale: 2", "a_scale: 3", "E8M0 cannot hold"),
        ("b_scale: 1.25", "b_scale: 1.1", "base cannot hold"),
        ("E5M2", "int8", "did you mean S8"),
        ("E5M2", "bfloat16", "did you mean BF16"),
        ("c: [[1000]]", "c: 1\n    expected: 2", "tilecert computes the result"),
        ("[[1024, .inf, -0.0]]", "[1024, .inf, -0.0]", "give it, or a as rows"),
        ("a_scale", "a_scael", "did you mean a_scale"),
        ("    a_scale: 2\n", "", "a_scale is missing"),
        ("E5M2", "FP32", "does not take FP32"),
        ("c: [[1000]]", "bias: [1]", "takes no bias"),
        ("c: [[1000]]", "c: [[1, 2]]", r"c has shape \(1, 2\)"),
        ("c: [[1000]]", "c: [[1], [2, 3]]", "rows of equal length"),
        ("c: [[1000]]", "c: 1\n    shared: 3", "whole groups"),
        ("c: [[1000]]", "c: 1\n    placement: shared-b", "powers of two"),
        ("c: [[1000]]", "c: 1\n    n: 65535\n    k: 65535", "a Local tile has at most"),
        ("c: [[1000]]", "c: 1\n    trans_a: yes", "TransA needs a Shared A"),
        ("c: [[1000]]", "c: gone.npy", "No such file"),
        ("c: [[1000]]", "family: wrap", "no data for E5M2"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_case(read, old, new, message):
    with pytest.raises(InputError, match=rf"my\.yaml: case 1 \(typed\): .*{message}"):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected `cases:`"),
        ("cases:\n\t- x", "line 2: not valid YAML"),
        (CLEAN.replace("left: ", "left:\xa0"), "no-break spaces"),
        (CLEAN.replace("typed", "*/typed"), "put quotes"),
        (CLEAN + "    c: 2\n", "line 11: the key 'c' is given twice"),
        (CLEAN + CLEAN[7:].replace("typed", "TYPED"), "an earlier case is also named"),
        ("format: 9\n" + CLEAN, "upgrade tilecert"),
        ("cases: [&a {x: 1}" + ", *a" * 2000 + "]", "over the limit"),
        (
            CLEAN.replace("[[1000]]", "[&r [" + "1, " * 1000 + "1]" + ", *r" * 1000 + "]"),
            "1 to 524288 elements",
        ),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_used_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_name_cannot_leave_the_set(read):
    assert read(CLEAN.replace("typed", "../my case/é"))[0].id.startswith("matmul/custom/my-case-é/")


def test_an_accent_gives_one_name_however_it_is_encoded(read):
    assert read(CLEAN.replace("typed", "e\u0301")) == read(CLEAN.replace("typed", "\xe9"))


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("name", sorted(SUITES.keys() - {"gemm"}))  # whose own tests compare its arrays
@settings(max_examples=12)
@given(st.data())
def test_a_written_case_reads_back_as_the_same_stimulus(tmp_path_factory, name, revision, data):
    suite, path = SUITES[name], tmp_path_factory.getbasetemp() / "written.yaml"
    case = data.draw(suite.search.fresh(Support(max_m=64, max_n=32, max_k=64), Edition(revision=revision)))
    path.write_text(cases_text({"no": case}, "a comment\x1b\nof two lines", revision))
    (back,) = read_case_file(path, 7).cases.values()
    assert suite.questions(back, EVERY_METHOD) == suite.questions(case, EVERY_METHOD)


@pytest.mark.parametrize("value", ["0x1ffffffffp999", "0x0.00000000000000000000001p-999", "1e999", "0x.p1"])
def test_a_value_beyond_any_float_is_refused_by_name(tmp_path, value):
    (tmp_path / "cases.yaml").write_text(
        f"cases:\n  - {{function: 0, left: FP32, a: [[{value}]], b: [[1]]}}\n"
    )
    with pytest.raises(InputError, match=r"case 1: a\[0, 0\] is .*(cannot hold|no number)"):
        read_case_file(tmp_path / "cases.yaml")
