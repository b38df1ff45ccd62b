"""Tiles at the sizes that kernels run, and how they are stored."""

import pickle

import numpy as np
import pytest
from msgspec.structs import replace

from tilecert.adapters import Function, PeResult, Support
from tilecert.adapters.simulator import Simulator
from tilecert.conformance import layout_index
from tilecert.conformance.errors import InputError
from tilecert.conformance.pto.matmul.generators import real_tiles
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.generate import Generation
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria, Level, Status
from tilecert.conformance.suite.record import Tier

SUITE = SUITES["matmul"]
GROUP = "matmul/tiles/TGEMV_MX"
TILES = frozenset({"execute"})


def on_d(change):
    """A backend that is right but for what `change` does to each PE's D, given as rows of words."""

    def execute(request):
        results = []
        for tiles, result in zip(request.pes, Simulator().execute(request), strict=True):
            d, words = tiles.destination, np.frombuffer(result.d, "<u4").copy()
            if d.rows:
                index = layout_index(d.layout, 32, d.rows, d.columns)
                words[index] = change(words[index], np.frombuffer(d.data, "<u4")[index])
            results.append(PeResult(result.fault, words.tobytes()))
        return results

    return execute


def zeros_above_8(d, _):
    return 0 * d if min(d.shape) > 8 else d


def rotated_above_16(d, _):
    return np.roll(d, 16, axis=1) if min(d.shape) > 16 else d


def plus_zero_times_old(d, old):
    return np.where(np.isnan(old.view("<f4")), old, d)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("change", [zeros_above_8, rotated_above_16, plus_zero_times_old])
@pytest.mark.parametrize("group", ["TMATMUL", "TMATMUL_MX_BIAS"])
def test_a_bug_that_only_real_tiles_show_fails_with_local_tiles_of_one_pair(group, change, level):
    scope = SUITE.judge.checked(Support(types=["E4M3"], placements=["local"], max_m=32, max_n=32, max_k=32))
    cases = [case for case in open_set().load(f"matmul/tiles/{group}") if SUITE.judge.supports(case, scope)]

    def statuses(execute):
        return {
            SUITE.outcome(case, [case.request], [execute(case.request)], Criteria(level)).status
            for case in cases
        }

    assert statuses(on_d(lambda d, _: d)) == {Status.PASSED}
    assert Status.FAILED in statuses(on_d(change))


@pytest.mark.parametrize("revision", ["0.58.4", "0.59"])
def test_cases_are_chosen_without_being_built(monkeypatch, revision):
    monkeypatch.setattr(real_tiles, "computed", None)
    cases = open_set(revision=revision).load("matmul/tiles/TMATMUL_ACC")
    aligned = [case for case in cases if SUITE.judge.supports(case, Support(types=["FP16"]))]
    shapes = {SUITE.shape(case) for case in aligned}
    assert shapes >= {(16, 16, 16), (32, 32, 32), (32, 32, 1024), (32, 512, 64), (128, 128, 256)}
    # No load of 0.59 makes a Local tile with spare columns.
    unloadable = [case.form for case in cases if SUITE.judge.needs_injection(case)]
    assert bool(unloadable) == (revision == "0.59")
    assert all(form.extra_columns for form in unloadable)


def test_a_backend_with_multiples_gets_tiles_only_where_they_fit():
    support = Support(multiple_m=16, multiple_n=8, multiple_k=16)
    cases = [case for case in open_set().load("matmul/tiles/TMATMUL") if "/S8-S8/" in case.id]
    sent = [question.instruction for case in cases for question in SUITE.questions(case, TILES, support)]
    assert 10 < len(sent) < len(cases)
    assert {(op.m % 16, op.n % 8, op.k % 16) for op in sent} == {(0, 0, 0)}


def test_data_that_differs_from_its_digest_is_refused(monkeypatch):
    right = real_tiles.computed
    monkeypatch.setattr(real_tiles, "computed", lambda *given: replace(right(*given), expected=bytes(4)))
    case = open_set().load(GROUP)[0]
    with pytest.raises(InputError, match=f"{case.id} does not match its stored digest"):
        SUITE.questions(case, TILES)


def test_a_set_with_its_arrays_needs_no_generator(tmp_path, monkeypatch):
    monkeypatch.setattr(Generation, "groups", lambda _: [GROUP])
    Generation(["matmul"], Tier.CORE, Edition()).write_set(tmp_path, with_deferred=True)
    built = [case.content for case in open_set().load(GROUP)]
    monkeypatch.setattr(real_tiles, "computed", None)
    stored = open_set(tmp_path)
    assert [pickle.loads(pickle.dumps(case)).content for case in stored.load(GROUP)] == built
    assert {content.request.instruction.function for content in built} == {Function.TGEMV_MX}
    assert stored.load_checked(GROUP)[1]
    (tmp_path / f"{GROUP}.npz").write_bytes(b"junk")
    with pytest.raises(InputError, match=r"TGEMV_MX\.npz is damaged"):
        SUITE.questions(stored.load(GROUP)[0], TILES)
