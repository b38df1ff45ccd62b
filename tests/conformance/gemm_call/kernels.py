"""Contracts of real kernels, right numpy kernels for any contract, and a way to put cases to them."""

import math

import ml_dtypes
import numpy as np

from tilecert.adapters import Contract, GemmAdapter, Support
from tilecert.adapters.gemm.calling import call_guarded
from tilecert.conformance.gemm_call.contracts import checked_contract
from tilecert.conformance.gemm_call.suite import SUITE
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.product.messages import DataType
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria
from tilecert.conformance.suite.record import Tier

EITHER = {"a_order": "either", "b_order": "either", "d_order": "either"}
BLAS = ["alpha", "beta", "padding", "empty"]
ALL = [*BLAS, "strides", "batch", "relu", "large-offsets"]
GEMM = frozenset({"gemm"})


def scales(dtype, *block):
    return {"type": dtype, "block": list(block)}


def zeros(*block):
    return {"block": list(block)}


_FIELDS = {
    "sgemm": {"a": "FP32", "b": "FP32", "takes": BLAS, **EITHER},
    "everything": {"a": "FP32", "b": "FP32", "takes": ALL, "bias": "FP32"},
    "addmm": {"a": "BF16", "b": "BF16", "d": "BF16", "bias": "BF16", "takes": [*BLAS, "batch"]},
    "hgemm": {"a": "FP16", "b": "FP16", "d": "FP16", "accumulator": "FP16", "bias": "FP16", "takes": BLAS},
    "bf16-sums": {"a": "BF16", "b": "BF16", "d": "BF16", "accumulator": "BF16", "takes": [*BLAS, "relu"]},
    "flushing": {"a": "BF16", "b": "BF16", "flush_subnormals": True, "takes": BLAS},
    "flushing-half": {
        "a": "E2M1",
        "b": "FP16",
        "d": "FP16",
        "accumulator": "FP16",
        "flush_subnormals": True,
        "a_scale": scales("E4M3", 1, 16),
        "takes": BLAS,
    },
    "w4a16": {
        "a": "FP16",
        "b": "U4",
        "d": "FP16",
        "b_scale": scales("FP16", 128, 1),
        "b_zero": zeros(128, 1),
    },
    "w4-bf16": {
        "a": "BF16",
        "b": "U4",
        "d": "BF16",
        "b_scale": scales("BF16", 32, 1),
        "b_zero": zeros(32, 1),
        "bias": "BF16",
        "takes": [*BLAS, "relu"],
    },
    "w8-half-sums": {
        "a": "FP16",
        "b": "U8",
        "d": "FP16",
        "accumulator": "FP16",
        "b_scale": scales("FP32", "all", 1),
        "b_zero": zeros("all", 1),
    },
    "nvfp4": {
        "a": "E2M1",
        "b": "E2M1",
        "a_scale": scales("E4M3", 1, 16),
        "b_scale": scales("E4M3", 16, 1),
        "d": "BF16",
        "takes": ["alpha"],
        "multiple_k": 16,
        "alignment": 16,
    },
    "mxfp6": {"a": "E3M2", "b": "E2M3", "a_scale": scales("E8M0", 1, 32), "b_scale": scales("E8M0", 32, 1)},
    "fp8-blocks": {
        "a": "E4M3",
        "b": "E5M2",
        "a_scale": scales("FP32", 1, 128),
        "b_scale": scales("FP32", 128, 128),
        "d": "BF16",
        "accumulator_bits": 13,
        "b_order": "columns",
    },
    "per-channel": {
        "a": "U8",
        "b": "S8",
        "a_scale": scales("FP32", "all", "all"),
        "b_scale": scales("FP32", "all", 1),
        "a_zero": zeros("all", "all"),
        "b_zero": zeros("all", 1),
        "accumulator": "S32",
        "bias": "FP32",
        "takes": ["relu"],
    },
    "u8s8": {
        "a": "U8",
        "b": "S8",
        "a_zero": zeros("all", "all"),
        "b_zero": zeros("all", "all"),
        "a_range": [0, 127],
        "bias": "S32",
        "takes": [*BLAS, "relu"],
    },
    "s16-saturates": {
        "a": "S16",
        "b": "S16",
        "overflow": "saturate",
        "bias": "S32",
        "takes": [*BLAS, "relu"],
    },
    "never": {
        "a": "U16",
        "b": "S8",
        "overflow": "never",
        "a_zero": zeros(1, "all"),
        "takes": [*BLAS, "batch"],
    },
    "gemv": {"a": "TF32", "b": "HiF8", "d": "FP16", "max_m": 1, "max_n": 40, "takes": ["accumulate"]},
}
CONTRACTS = {name: checked_contract(Contract(name=name, **fields)) for name, fields in _FIELDS.items()}
DTYPES = {"FP32": np.float32, "FP16": np.float16, "BF16": ml_dtypes.bfloat16, "S32": np.int32}


def numbers(array, dtype):
    if dtype in ("HiF8", "E1M2X2"):
        return FORMATS[DataType[dtype]].decode(array)
    return array.astype(np.float64)


def spread(call, name, shape, default):
    """Scales or zero points, with an entry for each element."""
    if getattr(call, name) is None:
        return np.full((1, 1), default)
    block = getattr(call.contract, name)["block"]
    index = [
        np.arange(size) // (2**40 if extent == "all" else extent)
        for size, extent in zip(shape, block, strict=True)
    ]
    return getattr(call, name).astype(np.float64)[np.ix_(*index)]


def dequantised(call, side):
    values = numbers(getattr(call, side), getattr(call.contract, side))
    shape = values.shape[-2:]
    return (values - spread(call, f"{side}_zero", shape, 0.0)) * spread(call, f"{side}_scale", shape, 1.0)


def finish(call, sums, dtype=np.float64):
    """`sums` have been multiplied by α."""
    if call.beta:
        sums = sums + dtype(call.beta) * call.d.astype(dtype)
    if call.bias is not None:
        sums = sums + call.bias.astype(dtype)
    if call.contract.d == "S32":
        sums = np.clip(sums, -(2**31), 2**31 - 1) if call.contract.overflow == "saturate" else sums
        sums = sums.astype(np.int64).astype(np.int32)
    call.d[...] = (np.maximum(sums, 0) if call.relu else sums).astype(call.d.dtype)


@np.errstate(all="ignore")
def in_float64(call):
    finish(call, call.alpha * (dequantised(call, "a") @ dequantised(call, "b")))


@np.errstate(all="ignore")
def narrow(call):
    """Scales its elements in A's type, α included, and adds blocks of K, last first, in its accumulator's."""
    contract, sums_type = (
        call.contract,
        DTYPES["FP32" if call.contract.accumulator == "S32" else call.contract.accumulator],
    )
    if contract.d == "S32":
        return in_float64(call)
    a, b = call.alpha * dequantised(call, "a"), dequantised(call, "b")
    working = DTYPES.get(contract.a, sums_type)
    a = a.astype(working) if call.alpha != 1 or contract.a_scale else a
    b = b.astype(working) if contract.b_scale else b
    a, b, sums = a.astype(np.float64), b.astype(np.float64), np.zeros(call.d.shape, sums_type)
    for start in reversed(range(0, a.shape[-1], 48)):
        sums += (a[..., start : start + 48] @ b[..., start : start + 48, :]).astype(sums_type)
    return finish(call, sums, np.float32)


class Adapter(GemmAdapter):
    """`-O contracts=sgemm,hgemm -O kernel=narrow`."""

    def __init__(self, contracts="sgemm", kernel="in_float64"):
        self.support = Support(contracts=[CONTRACTS[name] for name in contracts.split(",")])
        self._kernel = globals()[kernel]

    def gemm(self, call):
        self._kernel(call)


def cases(contract, *themes, most=math.inf, seed=0):
    """The planned cases of these themes, or of all, that have at most so many multiply-adds."""
    edition = Edition(seed, support=Support(contracts=[contract]))
    for group in SUITE.generator.added(Tier.CORE, edition, GEMM):
        if not themes or group.rpartition("/")[2] in themes:
            built = SUITE.generator.build(group, edition)[::-1]
            while built:  # so that the data of each is freed
                if math.prod((case := built.pop()).shape) <= most:
                    yield case


def outcome(kernel, case):
    questions = SUITE.questions(case, GEMM, Support(contracts=[case.form.contract]))
    return SUITE.outcome(case, questions, [call_guarded(kernel, questions[0])], Criteria())
