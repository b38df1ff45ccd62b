"""The probe finds what a backend accepts, and what else it should declare."""

import numpy as np
import pytest
import yaml

from tests.command import certify, tilecert
from tests.harness.probe.models import Model
from tests.harness.probe.test_findings import InProcess, probe
from tilecert.adapters import MatmulAdapter, Support, Unsupported
from tilecert.adapters.simulator import Simulator
from tilecert.harness.probe.scope import find_scope
from tilecert.harness.probe.target import Target


class Refusing(MatmulAdapter):
    def __init__(self, takes):
        self.takes = takes

    def matmul(self, op):
        if not self.takes(op, len(op.a), op.b.shape[1], len(op.b)):
            raise Unsupported
        return op.a_values @ op.b_values


def scope_of(takes):
    backend = Refusing(takes)
    return find_scope(Target(InProcess(backend), frozenset(["matmul"]), backend.support))


def test_types_that_differ_by_function_become_any_of():
    def takes(op, *_):
        types = {"TMATMUL_ACC": {"FP16"}, "TMATMUL_MX": {"E4M3", "E5M2"}}.get(op.function.name, set())
        return op.c_scale is None and {op.left.name, op.right.name} <= types

    assert scope_of(takes) == Support(
        cscale=False,
        any_of=(
            Support(functions=("TMATMUL_ACC",), types=("FP16",)),
            Support(functions=("TMATMUL_MX",), types=("E4M3", "E5M2")),
        ),
    )


def test_multiples_and_limits_are_found():
    def takes(op, m, n, k):
        plain = (op.function.name, op.left.name, op.right.name) == ("TMATMUL", "S8", "S8")
        return plain and m % 16 == n % 8 == k % 16 == 0 and k <= 1000

    assert scope_of(takes) == Support(
        functions=("TMATMUL", "TGEMV"), types=("S8",), multiple_m=16, multiple_n=8, multiple_k=16, max_k=992
    )


class Half(Model):
    support = Support(functions=["TMATMUL"], types=["FP16"])

    def matmul(self, op):
        return super().matmul(op).astype(np.float16)


class OtherNans(MatmulAdapter):
    support = Support(functions=["TMATMUL"], types=["FP32"])

    def matmul(self, op):
        d = Simulator().matmul(op)
        return np.where(np.isnan(d), -d, d)


def test_a_narrow_result_is_declared_and_not_taken_for_a_narrow_accumulator():
    advice = probe(Half(), "FP16").advice
    assert (advice.support.result_type, advice.confirmed) == ("FP16", True)
    assert advice.options[2:] == ["--support", "support.yaml"]


def test_other_nans_alone_do_not_cost_strict():
    assert probe(OtherNans()).advice.options == ["--level", "strict", "--any-nan"]


@pytest.mark.slow
def test_the_written_file_certifies_the_backend_and_is_never_overwritten(tmp_path):
    path, backend = tmp_path / "ours.yaml", "tests.harness.probe.models:Plain"
    done = tilecert("probe", backend, "--shape", "4x4x8", "--write-support", path)
    assert f"--support {path}" in done.stdout
    assert yaml.safe_load(path.read_text())["functions"] == ["TMATMUL"]
    code, report = certify(
        tmp_path, backend, "--support", path, "--level", "portable", "-k", "pairs/TMATMUL/"
    )
    assert (code, list(report["unsupported"])) == (0, ["outside the declared support"])
    assert tilecert("probe", backend, "--write-support", path).returncode == 2
