"""The torch backend on the CPU. Kernels that a CPU lacks are stood in for, with their rules on alignment."""

import ml_dtypes
import numpy as np
import pytest

from tests import needs
from tests.command import certify, tilecert
from tilecert.adapters import DataType, Function, Unsupported
from tilecert.adapters.loading import load
from tilecert.conformance.errors import InputError
from tilecert.conformance.gemm_call.case import drawn
from tilecert.conformance.gemm_call.contracts import checked, checked_contract
from tilecert.conformance.gemm_call.messages import GUARD_PAGES
from tilecert.conformance.gemm_call.plan.themes import forms
from tilecert.conformance.pto.exchange.logical import operation
from tilecert.conformance.pto.matmul.form import Form
from tilecert.conformance.pto.matmul.generators.data import plain
from tilecert.conformance.pto.matmul.generators.recipe import of_family
from tilecert.conformance.pto.matmul.suite import SUITE
from tilecert.conformance.pto.spec.messages import Role
from tilecert.conformance.registry import SUITES
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.harness.run.case_runner import CaseRunner

pytestmark = pytest.mark.tools


@pytest.fixture
def torch():
    module = needs.module("torch")
    yield module
    module.set_float32_matmul_precision("highest")


def opened(**options):
    adapter = load("torch", options)
    adapter.open(0)
    return adapter


def form(function, left, right=None, *sizes, **flags):
    return Form(Function[function], DataType[left], DataType[right or left], *(sizes or (5, 3, 37)), **flags)


def ones(its):
    return operation(its.function, its.product(plain(its)))


def statuses(adapter, its):
    families = ("exact", "specials", "rounding") if its.is_float else ("exact", "wrap", "extremes")
    cases = [of_family(its, family).build(family, 0) for family in families]
    with np.errstate(all="ignore"):
        return {o.status for o in CaseRunner(adapter, Level.PORTABLE, "pto", {}).outcomes(SUITE, cases)}


def values(torch, tensor):
    if tensor.dtype != torch.float4_e2m1fn_x2:
        return tensor.to(torch.float64).numpy()
    packed = tensor.view(torch.uint8).numpy()
    nibbles = np.stack([packed & 15, packed >> 4], axis=2).reshape(len(packed), -1)
    return nibbles.view(ml_dtypes.float4_e2m1fn).astype(np.float64)


def require(condition):
    if not condition:
        raise RuntimeError("the kernel does not take these operands")


def install_accelerator(torch, monkeypatch, mixed_mx=True):
    int_mm = torch._int_mm

    def addmm(c, a, b, out_dtype=None):
        require(a.dtype == torch.float32 or out_dtype == torch.float32)
        if a.dtype == torch.float32 and torch.get_float32_matmul_precision() == "high":
            a, b = ((x.view(torch.int32) & ~0x1FFF).view(torch.float32) for x in (a, b))
        return torch.from_numpy((values(torch, a) @ values(torch, b) + c.numpy()).astype(np.float32))

    def aligned_int_mm(a, b):
        require(len(a) > 16 and b.shape[0] % 8 == b.shape[1] % 8 == 0)
        return int_mm(a, b)

    def scaled_mm(a, b, a_scale, b_scale, out_dtype):
        require(b.shape[0] % 16 == b.shape[1] % 16 == 0 and b.stride(0) == 1 and out_dtype == torch.float32)
        require(not a.dtype == b.dtype == torch.float8_e5m2)
        require(mixed_mx or not a_scale.dim() or a.dtype == b.dtype)
        left, right = (
            values(torch, x) * (np.repeat(values(torch, scale), 32, axis=1) if scale.dim() else scale.item())
            for x, scale in ((a, a_scale), (b.t(), b_scale))
        )
        return torch.from_numpy((left @ right.T).astype(np.float32))

    monkeypatch.setattr(torch, "mm", lambda a, b, **how: addmm(torch.zeros(()), a, b, **how))
    monkeypatch.setattr(torch, "addmm", addmm)
    monkeypatch.setattr(torch, "_int_mm", aligned_int_mm)
    monkeypatch.setattr(torch, "_scaled_mm", scaled_mm)


def test_the_cpu_is_partial_at_portable(torch, tmp_path):
    code, report = certify(tmp_path, "torch", "--level", "portable", "-j", "1", "--suite", "matmul")
    assert (code, report["verdict"], report["failures"]) == (0, "partial", [])
    assert report["counts"]["passed"] > 400
    assert {("FP32", "FP32"), ("S8", "S8")} <= set(map(tuple, report["backend"]["support"]["pairs"]))


def test_the_cpu_can_be_probed(torch):
    done = tilecert("probe", "torch", "--type", "FP32", "--shape", "8x8x16")
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines()[-1].strip() == "tilecert certify torch --level portable"


def test_a_kernel_that_widens_runs_only_when_asked_for(torch, monkeypatch):
    monkeypatch.setattr(torch, "_scaled_mm", lambda a, b, *_, out_dtype: a.to(out_dtype) @ b.to(out_dtype))
    its = form("TMATMUL_ACC", "E4M3", "E5M2")
    adapter = opened()
    assert ("E4M3", "E5M2") not in adapter.support.pairs
    with pytest.raises(Unsupported, match="widens the inputs"):
        adapter.matmul(ones(its))
    adapter = opened(emulated="Yes")
    assert "E4M3×E5M2 (emulated)" in adapter.identity()
    assert statuses(adapter, its) == {Status.PASSED}


def test_tf32_needs_a_switch_that_does_something(torch, monkeypatch):
    monkeypatch.setattr(torch, "set_float32_matmul_precision", lambda _: None)
    with pytest.raises(Unsupported, match="switch has no effect"):
        opened().matmul(ones(form("TMATMUL", "TF32")))


def test_an_integer_b_of_one_row(torch):
    assert opened().matmul(ones(form("TMATMUL", "S8", "S8", 2, 4, 1))).tolist() == [[1] * 4] * 2


def test_a_pair_with_no_kernel_says_so(torch):
    with pytest.raises(Unsupported, match=r"FP16×BF16 on cpu: torch has no such kernel"):
        opened().matmul(ones(form("TMATMUL", "FP16", "BF16")))


def test_every_kernel_of_an_accelerator(torch, monkeypatch):
    install_accelerator(torch, monkeypatch)
    adapter = opened()
    pairs = set(adapter.support.pairs)
    same = ("FP32", "TF32", "FP16", "BF16", "E4M3", "E2M1X2", "S8")
    assert pairs == {(name, name) for name in same} | {("E4M3", "E5M2"), ("E5M2", "E4M3")}
    for pair in sorted(pairs):
        mx = [] if pair[0] in ("FP32", "TF32", "S8") else ["TMATMUL_MX", "TMATMUL_MX_BIAS"]
        for function in ("TMATMUL", "TMATMUL_BIAS", "TMATMUL_ACC", *mx):
            assert statuses(adapter, form(function, *pair)) == {Status.PASSED}, (function, pair)


def test_each_kernel_declares_its_own_functions_and_multiples(torch, monkeypatch):
    install_accelerator(torch, monkeypatch, mixed_mx=False)
    adapter = opened()
    assert statuses(adapter, form("TMATMUL_MX", "E4M3")) == {Status.PASSED}
    assert statuses(adapter, form("TMATMUL", "E4M3", "E5M2")) == {Status.PASSED}
    assert statuses(adapter, form("TMATMUL_MX", "E4M3", "E5M2")) == {Status.UNSUPPORTED}
    assert {its.multiple_k for its in adapter.support.any_of} == {None, 16, 32, 128}


def test_tf32_is_found_though_small_products_do_without_it(torch, monkeypatch):
    mm = torch.mm

    def cublas(a, b):
        if len(a) >= 128 and torch.get_float32_matmul_precision() == "high":
            a, b = ((x.view(torch.int32) & ~0x1FFF).view(torch.float32) for x in (a, b))
        return mm(a, b)

    monkeypatch.setattr(torch, "mm", cublas)
    support = opened().support
    assert ("TF32", "TF32") in support.pairs
    assert "addmm_TF32" in [contract.name for contract in support.contracts]


def failing_calls(adapter, *themes):
    """Give the IDs that fail among the small calls of every contract."""
    runner = CaseRunner(adapter, Level.STRICT, "pto", {})
    cases = [
        drawn(f"gemm-call/{contract.name}/{theme}", call, 0)
        for contract in runner.support.contracts
        for theme in themes
        for call in forms(contract, theme)[::3]
        if call.elements < 5000
    ]
    assert {case.form.contract.name for case in cases} == {each.name for each in runner.support.contracts}
    with np.errstate(all="ignore"):
        outcomes = list(runner.outcomes(SUITES["gemm-call"], cases))
    return [
        case.id for case, outcome in zip(cases, outcomes, strict=True) if outcome.status is not Status.PASSED
    ]


def exact_int_mm(torch):
    return lambda a, b: torch.from_numpy(a.int().numpy() @ b.int().numpy())


@pytest.mark.slow
def test_every_contract_of_the_cpu(torch, monkeypatch):
    monkeypatch.setattr(torch, "_int_mm", exact_int_mm(torch))  # the real one is wrong on some processors
    assert failing_calls(opened(emulated="yes"), "small-pairs", "degenerate", "far") == []


def test_operands_go_to_an_accelerator_and_back_with_their_gaps(torch, monkeypatch):
    from tilecert.adapters.pytorch import calls

    def overruns(x):
        calls._addmm(x)
        if x.d.stride(1) == 1 and x.d.stride(0) > x.d.shape[1] and len(x.d) > 1:
            x.d.as_strided((2,), (x.d.shape[1],))[1] = 0

    adapter = opened(contracts="addmm_FP32")
    monkeypatch.setattr(calls, "_placed", lambda span, _: span.clone())
    assert failing_calls(adapter, "small-pairs") == []
    adapter._kernels["addmm_FP32"] = calls.Kernel(adapter.support.contracts[0], overruns)
    assert failing_calls(adapter, "small-pairs")
    adapter._device = torch.device("meta")
    call = drawn(
        "gemm-call/addmm_FP32/edges", forms(checked_contract(adapter.support.contracts[0]), "edges")[0], 0
    )
    (answer,) = adapter.answer(SUITES["gemm-call"].questions(call, {"gemm"}, checked(adapter.support)))
    assert answer.unchecked == (GUARD_PAGES,)


def test_a_row_with_strides_of_one_reaches_int_mm(torch, monkeypatch):
    def takes_1_for_the_leading_dimension(a, b):
        return exact_int_mm(torch)(a, b) + (a.shape[0] == 1 < a.shape[1] and a.stride() == (1, 1))

    monkeypatch.setattr(torch, "_int_mm", takes_1_for_the_leading_dimension)
    assert failing_calls(opened(contracts="int_mm"), "edges", "small-pairs")


@pytest.mark.slow
def test_bf16_addmm_is_certified_without_amx(torch, tmp_path, monkeypatch):
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX512_CORE_BF16")
    code, report = certify(tmp_path, "torch", "--suite", "gemm-call", "-O", "contracts=addmm_BF16")
    assert (code, report["verdict"]) == (0, "certified")


@pytest.mark.slow
def test_bf16_addmm_fails_just_where_torch_alone_sums_the_gaps_between_rows(torch, tmp_path):
    wide = torch.ones((77, 302), dtype=torch.bfloat16)
    wide[:, -1] = torch.nan
    sums_gaps = bool((wide[:, :-1] @ torch.ones((301, 91), dtype=torch.bfloat16)).isnan().any())
    chosen = "--suite", "gemm-call", "-O", "contracts=addmm_BF16", "-k", "small-pairs and m77n91k301"
    assert certify(tmp_path, "torch", *chosen)[0] == sums_gaps


def test_a_kernel_that_is_wrong_fails_and_is_not_left_out(torch, monkeypatch):
    int_mm = torch._int_mm
    monkeypatch.setattr(torch, "_int_mm", lambda a, b: int_mm(a, b) + 1)
    assert statuses(opened(), form("TMATMUL", "S8")) == {Status.FAILED}


def test_cscale_rounds_once_at_every_exponent(torch):
    adapter = opened()
    its = form("TMATMUL_ACC", "FP32", None, 256, 64, 1, cscale=True)
    operands = plain(its)
    operands[Role.A][:] = 0
    operands[Role.C][:] = np.random.default_rng(0).integers(1, 0x7F800000, (256, 64))
    operands[Role.C_SCALE][:, 0] = np.arange(256)
    product = its.product(operands)
    assert (adapter.matmul(operation(its.function, product)).view(np.uint32) == product.result("pto")).all()


def test_scales_lie_where_cublas_reads_them(torch):
    from tilecert.adapters.pytorch.products import _swizzled

    row, group = np.indices((256, 8))
    offset = 512 * (row // 128 * 2 + group // 4) + 16 * (row % 32) + 4 * (row % 128 // 32) + group % 4
    assert (_swizzled(offset) == np.arange(256 * 8)).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"device": "gpu"}, "torch knows no device 'gpu'"),
        ({"device": ""}, "torch knows no device ''"),
        ({"device": "meta"}, "cannot use the device meta"),
        ({"contracts": "addmm_FP64"}, "unknown contract on cpu"),
        ({"emulated": "maybe"}, "unknown value of emulated"),
    ],
)
def test_bad_options(torch, options, message):
    with pytest.raises(InputError, match=message):
        opened(**options)


def test_an_absent_device_is_one_line(torch):
    done = tilecert("certify", "torch", "-O", "device=cuda:99", "-j", "1")
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("tilecert: torch cannot use the device cuda:99: ")
