import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecert.conformance import classify, layout_index
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.spec.layouts import capacity_for, pack, stored_bytes, unpack
from tilecert.conformance.pto.spec.messages import DataType, Fault, Function, Layout, Role


def test_a_legal_combination_has_its_streams_and_scales():
    verdict = classify(6, "E4M3", "HiF4X2", 2)
    assert (
        verdict == classify("tmatmul_mx_acc", DataType.E4M3, 14, 2) == classify(np.int64(6), "7", "hif4x2", 2)
    )
    assert (verdict.legal, verdict.source_count, verdict.local_source_count) == (True, 5, 3)
    assert verdict.shared_order == (Role.B, Role.B_SCALE)
    assert verdict.local_order == (Role.C, Role.A, Role.A_SCALE)
    assert (verdict.left_scale.group_size, verdict.right_scale.carrier) == (32, DataType.U32)
    assert verdict.cscale_allowed


@pytest.mark.parametrize(
    ("combination", "reason", "fault"),
    [
        ((3, "FP16", "FP16", 0), "unassigned-function", Fault.IllegalInstruction),
        ((0, 15, "FP16", 0), "reserved-left-type", Fault.IllegalInstruction),
        ((0, "FP16", 15, 0), "reserved-right-type", None),
        ((0, "S8", "U8", 3), "type-pair", Fault.TileLegality),
        ((Function.TGEMV, "FP16", "FP16", 1), "shared-count", Fault.TileLegality),
        (("TMATMUL_MX", "E4M3", "E4M3", 1), "shared-count", Fault.TileLegality),
    ],
)
def test_an_illegal_combination_names_the_first_rule_that_it_breaks(combination, reason, fault):
    verdict = classify(*combination)
    assert (verdict.legal, verdict.reason, verdict.fault) == (False, reason, fault)


@pytest.mark.parametrize(
    "combination", [(32, 1, 1, 0), (0, "E4M4", 1, 0), (0, 1, 1, 5), (DataType.FP16, 1, 1, 0), (-1, 1, 1, 0)]
)
def test_what_is_no_combination_is_refused(combination):
    with pytest.raises(ValueError, match=r"5 bits|did you mean|Shared count|names no"):
        classify(*combination)


def test_layout_indices_worked_out_from_the_cell_table():
    assert layout_index("CUBE_N8", element_bits=4, rows=35, columns=11)[34, 10] == 3 * 256 + 2 * 32 + 2
    assert layout_index("cube_m16", 4, 2, 17)[1].tolist() == [
        16,
        17,
        18,
        19,
        24,
        25,
        26,
        27,
        20,
        21,
        22,
        23,
        28,
        29,
        30,
        31,
        272,
    ]
    assert layout_index(Layout.CUBE_M32, 8, 33, 5)[32, 4] == 3 * 128
    with pytest.raises(ValueError, match="at most 16 rows"):
        layout_index("CUBE_M16", 8, 17, 1)


@given(
    st.sampled_from(Layout),
    st.sampled_from([DataType.U4X2, DataType.U8, DataType.U16, DataType.U32]),
    st.integers(1, 70),
    st.integers(1, 40),
)
def test_packing_is_undone_and_all_else_is_poison(layout, dtype, rows, columns):
    rows, number = min(rows, 16) if layout is Layout.CUBE_M16 else rows, FORMATS[dtype]
    codes = (np.arange(rows * columns).reshape(rows, columns) % 7).astype(number.code_dtype)
    capacity = capacity_for(stored_bytes(layout, number.bits, rows, columns))
    data = pack(codes, dtype, layout, capacity, 0xFF)
    assert (unpack(data, dtype, layout, rows, columns) == codes).all()
    assert data.hex().count("f") == 2 * capacity - codes.size * number.bits // 4
