"""Each fault of data movement, planted in a bundled kernel, gets its own words and its line."""

import re

import pytest

from tests.adapters.tensix.faults import BARRIER, BUGS, FALLBACK, PUSH_A, READ, WAIT, first
from tests.adapters.tensix.hosting import KERNELS, core, custom, edited, opened, outcome, pattern
from tilecert.adapters.tensix import host as host_module
from tilecert.conformance.suite.outcome import Level, Status


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    monkeypatch.setattr(host_module, "PATIENCE_MS", 300)


@pytest.mark.parametrize(("source", "edits", "words", "keys"), BUGS)
def test_fault_is_named(tmp_path, source, edits, words, keys):
    path = edited(tmp_path, source, *edits)
    case = custom(**keys)
    with opened(**{path.stem: path}) as host:
        got = outcome(host, case)
        assert got.status is Status.FAILED
        assert re.match(pattern(words, path) + "$", got.message, re.DOTALL | re.MULTILINE), got.message
        assert outcome(host, case) == got, "the host must go on, and say the same again"


def test_copy_before_the_barrier_gets_poison(tmp_path):
    late = "ft_tensix_cb_push_back(A_CB, 1);"
    path = edited(tmp_path, KERNELS / "pointer_staging.c", BARRIER, "", late, BARRIER + late)
    with opened(path, include=KERNELS) as host:
        assert "a copy of memory in which no read had landed" in outcome(host, custom()).message


def test_writer_that_peeks_before_waiting_loses_the_race_in_one_schedule(tmp_path):
    peek = "for (int i = 0; i < 2048; i++) ((char *)0x10000)[i] = ((char *)ft_tensix_cb_read_pointer(cb))[i];"
    path = edited(
        tmp_path, "writer.c", "write(ft_tensix_cb_read_pointer(cb)", "write(0x10000", WAIT, peek + WAIT
    )
    with opened(writer=path) as host:
        assert outcome(host, custom()).message.startswith("race: C depends on timing")


def test_a_known_loop_is_not_waited_for_again_and_costs_no_other_case(tmp_path, monkeypatch):
    slow = "if (kt == 4) for (;;) {}\n"
    slow += "ft_bh_l1_cache_invalidate(); for (volatile int i = 0; i < 50000000; i++) {}"
    with opened(edited(tmp_path, "reader.c", *first(slow))) as host:
        assert "endless loop" in outcome(host, custom()).message
        # Were the loop waited for in full again, the case would end in a timeout.
        monkeypatch.setattr(host_module, "PATIENCE_MS", 10**6)
        assert "endless loop" in outcome(host, custom(mt=1)).message
        assert outcome(host, custom(kt=2)).status is Status.PASSED


NARROW = {
    "16-bit pair counter": (
        "k += depth) {",
        "k += depth) { static uint16_t sent; sent += depth; if (sent < depth) return;",
        "counter-wrap",
    ),
    "8-bit index": ("uint32_t m = output", "uint8_t m = output", "long-sides"),
    "x taken for granted": ("address(x, y,", "address(17, y,", "banks"),
    "signed address": (
        "(uint64_t)(first",
        "(from.start & 1u << 31 ? 1ull << 32 : 0) + (uint64_t)(first",
        "addresses",
    ),
    "fixed CB": (PUSH_A, PUSH_A.replace("a.cb", "0"), "cb-indices"),
    "no fallback": (FALLBACK, "depth == 0", "non-divisor"),
    "one burst at most": ("run * from.tile_bytes", "run > 8 ? 16384 : run * from.tile_bytes", "deep"),
}


@pytest.mark.parametrize("name", NARROW)
def test_core_has_a_group_for_each_narrow_fault(tmp_path, name):
    *edits, group = NARROW[name]
    with opened(edited(tmp_path, "reader.c", *edits)) as host:
        assert outcome(host, custom()).status is Status.PASSED
        cases = (case for case in core() if case.id.startswith(f"tensix/{group}/"))
        assert any(outcome(host, case).status is Status.FAILED for case in cases)


def test_wasteful_reader_passes_only_portable(tmp_path):
    with opened(edited(tmp_path, "reader.c", READ, READ + BARRIER)) as host:
        assert outcome(host, custom(), Level.PORTABLE).status is Status.PASSED
        assert outcome(host, custom()).message.startswith(
            "48 barriers where the contract has 12 (K-major, depth 2)"
        )
