"""Every right way of writing a kernel passes."""

import subprocess

import pytest

from tests.adapters.tensix.hosting import EXAMPLES, KERNELS, SUITE, core, custom, edited, opened, outcome
from tests.command import certify
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS, FOUNDRY
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.conformance.suite.record import Tier

UNUSUAL = {
    "backwards": {"reader": KERNELS / "backwards.c"},
    "pointer staging": {"reader": KERNELS / "pointer_staging.c"},
    "loopback staging": {"reader": KERNELS / "loopback_staging.c"},
    "resident pages": {"reader": KERNELS / "resident.c"},
    "trids, flushing": {"reader": EXAMPLES / "pipelined_reader.c", "writer": KERNELS / "flushing_writer.c"},
}


def failures(host, cases, level):
    outcomes = {case.id: outcome(host, case, level) for case in cases}
    assert any(each.status is Status.PASSED for each in outcomes.values())
    right = (Status.PASSED, Status.UNJUDGED)
    return {name: each.message for name, each in outcomes.items() if each.status not in right}


def test_bundled_kernels_pass_core_with_exactly_the_contracts_traffic():
    with opened() as host:
        for case in core():
            got = outcome(host, case)
            assert (got.status, got.not_exercised) == (Status.PASSED, ()), (case.id, got.message)
            counts = {column: count for (_, _, column), count in got.tallies.items()}
            assert all(
                counts.get(name) == counts.get(f"contract {name}") for name in ("reads", "barriers", "bytes")
            )


@pytest.mark.parametrize("name", UNUSUAL)
@pytest.mark.slow
def test_unusual_kernels_pass_portable(name):
    sample = [case for case in core()[:-1:7] if case.setup.cbs == (0, 1, 16)]
    with opened(**UNUSUAL[name]) as host:
        assert failures(host, sample, Level.PORTABLE) == {}


@pytest.mark.slow
@pytest.mark.parametrize("name", UNUSUAL)
def test_unusual_kernels_pass_portable_on_all_of_core(name):
    with opened(**UNUSUAL[name]) as host:
        assert failures(host, core(), Level.PORTABLE) == {}


@pytest.mark.slow
def test_bundled_kernels_pass_what_full_adds():
    added = [
        group for group in SUITE.generator.groups(Tier.FULL) if group not in SUITE.generator.groups(Tier.CORE)
    ]
    with opened() as host:
        for group in added:
            assert failures(host, SUITE.generator.build(group, Edition()), Level.STRICT) == {}


def test_a_slow_kernel_is_not_taken_for_a_loop(tmp_path):
    spin = "for (volatile uint32_t spin = 0; spin < 50000000; spin++) {}\n    if (depth == 0"
    with opened(edited(tmp_path, "reader.c", "if (depth == 0", spin)) as host:
        assert outcome(host, custom()).status is Status.PASSED


@pytest.mark.parametrize("name", ["reader.c", "writer.c"])
def test_bundled_kernels_and_header_build_without_warnings(name):
    flags = [
        "-std=c11",
        "-Wall",
        "-Wextra",
        "-Wpedantic",
        "-Werror",
        "-DKERNEL_COMPILE_TIME_ARGS=0,1,2048,576",
        "-DNOC_INDEX=0",
    ]
    done = subprocess.run(
        ["cc", *flags, f"-I{FOUNDRY}", "-fsyntax-only", BUNDLED_KERNELS / name],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.external
def test_foundrys_reader_is_certified_at_strict(external, tmp_path):
    code, report = certify(tmp_path, f"tensix:{external / 'source' / 'matmul_reader.c'}")
    assert (code, report["verdict"], report["level"]) == (0, "certified", "strict")
    assert report["counts"]["passed"] == len(core())
