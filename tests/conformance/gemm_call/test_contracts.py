import pytest

from tilecert.adapters import Contract, DataType, Support
from tilecert.conformance.errors import InputError
from tilecert.conformance.gemm_call.describe import contract_text
from tilecert.harness.run.declaration import checked, read_support

from .kernels import CONTRACTS, scales, zeros

INTEGERS = {"a": "U8", "b": "S8"}


def only(**fields):
    return checked(Support(contracts=[Contract(**{"a": "FP32", "b": "FP32"} | fields)])).contracts[0]


@pytest.mark.parametrize(
    ("fields", "filled"),
    [
        ({}, ("FP32-FP32-FP32", "FP32", "FP32", 23)),
        ({"a": DataType.U8, "b": "s4"}, ("U8-S4X2-S32", "S32", "S32", None)),
        (INTEGERS | {"b_scale": scales("fp16", "ALL", 1)}, ("U8-S8-FP32", "FP32", "FP32", 23)),
        ({"name": "h", "d": "FP16", "accumulator": "fp16"}, ("h", "FP16", "FP16", 10)),
    ],
)
def test_what_is_left_out_is_filled_in(fields, filled):
    contract = only(**fields)
    assert (contract.name, contract.d, contract.accumulator, contract.accumulator_bits) == filled


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"a": "float32"}, "unknown type for a 'float32'; did you mean FP32"),
        ({"b": "FP64"}, "b cannot be FP64"),
        ({"d": "S32"}, "d can be S32 only if"),
        ({"d": "E4M3"}, "d cannot be E4M3"),
        ({"accumulator": "S32"}, "accumulator can be S32 only if"),
        (INTEGERS | {"accumulator": "FP32"}, "accumulator is FP32, but must be S32"),
        (INTEGERS | {"bias": "FP32"}, "bias is FP32, but must be S32"),
        (INTEGERS | {"accumulator_bits": 13}, "accumulator_bits counts fraction bits"),
        (INTEGERS | {"flush_subnormals": True}, "flush_subnormals is for floats"),
        ({"accumulator": "BF16", "accumulator_bits": 10}, "accumulator_bits is 10, but BF16 has 7"),
        ({"overflow": "saturate"}, "overflow is for an S32 result"),
        ({"a_range": [0, 1]}, "a_range is for integer elements"),
        (INTEGERS | {"a_range": [-1, 127]}, r"a_range is \[-1, 127\].* from 0 to 255"),
        (INTEGERS | {"b_range": [5]}, "b_range is"),
        ({"b_zero": zeros(32, 1)}, "b_zero is for integer elements"),
        ({"b_scale": {"block": [32, 1]}}, "b_scale: the key 'type' is missing"),
        ({"b_scale": scales("FP16", 32)}, "b_scale: block takes its rows and columns"),
        ({"b_scale": scales("FP16", 0, 1)}, "b_scale: block is 0"),
        ({"a_scale": scales("S8", 1, 32)}, "a_scale cannot be S8"),
        ({"a_order": "row-major"}, "unknown a_order"),
        ({"takes": ["alfa"]}, "in takes 'alfa'; did you mean alpha"),
        ({"takes": ["large-offsets"]}, "takes has large-offsets"),
        ({"alignment": 24}, "alignment is 24, but must be a power of two"),
        ({"over_read": -1}, "over_read is -1"),
        ({"max_k": 16, "multiple_k": 32}, "max_k is 16, so no size is a multiple"),
        ({"name": "a/b"}, "name is 'a/b'"),
    ],
)
def test_a_contract_that_makes_no_sense_is_refused_by_its_field(fields, message):
    with pytest.raises(InputError, match=f"entry 1 of contracts: .*{message}"):
        only(**fields)


def test_names_must_differ():
    with pytest.raises(InputError, match="entry 2 of contracts: an earlier contract has the name"):
        checked(Support(contracts=[Contract(a="S8", b="S8")] * 2))


def test_yaml_gives_the_same_contract_as_code(tmp_path):
    (tmp_path / "support.yaml").write_text(
        "contracts:\n  - name: w4a16\n    a: fp16\n    b: U4X2\n    d: FP16\n"
        "    b_scale: {type: FP16, block: [128, 1]}\n    b_zero: \n      block: 128, 1\n"
    )
    assert checked(Support(**read_support(tmp_path / "support.yaml"))).contracts == [CONTRACTS["w4a16"]]


def test_a_contract_in_words_says_what_it_leaves_out():
    taken, left_out = contract_text(CONTRACTS["nvfp4"]).split(" Leaves out ")
    assert taken.startswith(
        "nvfp4: E2M1X2 (E4M3 scales for each 1×16) × E2M1X2 (E4M3 scales for each 16×1) → BF16"
    )
    assert "Takes α" in taken
    for words in ("any β", "batches", "B by columns", "K not a multiple of 16", "not aligned to 16 bytes"):
        assert words in left_out
        assert words not in taken
