from dataclasses import fields, replace

import pytest

from tests.adapters.simulator.requests import defects, ones, with_destination, with_fields, with_local
from tilecert.adapters import DataType, Fault
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.pto.checks import Checks

DEFECTS = defects()
FAULTS = {
    "function": Fault.IllegalInstruction,
    "left_code": Fault.IllegalInstruction,
    "room": Fault.TileAllocation,
    "d_capacity": Fault.TileAllocation,
}


def faults(asked, simulator=None):
    return [answer.fault for answer in (simulator or Simulator()).execute(asked)]


@pytest.mark.parametrize("check", [field.name for field in fields(Checks)])
def test_a_defect_is_rejected_by_its_own_check_and_no_other(check):
    lenient = Simulator()
    lenient.pto = replace(lenient.pto, checks=replace(Checks(), **{check: lambda *_: True}))
    for asked in DEFECTS[check]:
        answers = Simulator().execute(asked)
        assert {answer.fault for answer in answers} == {FAULTS.get(check, Fault.TileLegality)}
        assert [answer.d for answer in answers] == [pe.destination.data for pe in asked.pes]
        assert set(faults(asked, lenient)) == {None}


def test_the_first_defect_decides_the_fault():
    assert faults(with_fields(ones("TMATMUL", "FP16", "S8"), function=3)) == [Fault.IllegalInstruction]
    small = with_destination(ones("TMATMUL", n=16), capacity=128)
    assert faults(with_local(small, 0, dtype=DataType.BF16)) == [Fault.TileLegality]


def test_a_pe_with_no_rows_succeeds_before_the_cscale_and_local_checks():
    legal = ones("TMATMUL", m=17, shared="b")
    for asked in (
        with_local(legal, 0, dtype=DataType.BF16),
        ones("TMATMUL", m=17, shared="b", c_scale=[1] * 17),
    ):
        assert faults(asked) == [Fault.TileLegality, Fault.TileLegality, None, None]
    assert Simulator().execute(legal)[3].d == legal.pes[3].destination.data


def test_an_omitted_type_for_b_is_the_type_of_a():
    asked = ones("TMATMUL", "BF16", "BF16")
    assert Simulator().execute(with_fields(asked, right=None)) == Simulator().execute(asked)
    assert faults(with_fields(ones("TMATMUL", "BF16", "FP16"), right=None)) == [Fault.TileLegality]
