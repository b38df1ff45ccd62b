import re
from dataclasses import fields

import numpy as np
import pytest

from tests.adapters.catalogue.probes import answer, large_probes, probes, still_alike
from tests.adapters.simulator.programs import program
from tests.adapters.simulator.requests import bits, defects, request, result
from tilecert.adapters import Request
from tilecert.adapters.catalogue import CATALOGUE, Faulty
from tilecert.adapters.loading import load
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.pto.checks import Checks
from tilecert.conformance.errors import InputError
from tilecert.conformance.registry import SUITES

NEEDS_65536_PAGES = "reserve-ignores-counter-wrap"
UNSKIPPED = ("alias", "cctrl", "power_of_two", "shared_pitch", "shared_nibbles", "local_pitch", "room")
ONE = 0x3F800000


def test_entries_are_well_formed():
    assert len(CATALOGUE) >= 110
    assert (
        len({fault.name for fault in CATALOGUE})
        == len({fault.summary for fault in CATALOGUE})
        == len(CATALOGUE)
    )
    for fault in CATALOGUE:
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", fault.name)
        assert fault.suites
        assert set(fault.suites) <= set(SUITES)


@pytest.mark.slow
def test_each_bug_answers_unlike_the_simulator_and_every_other_bug():
    # Those of post-processing are told apart in test_postprocess.py.
    bugs = [bug for bug in CATALOGUE if bug.name != NEEDS_65536_PAGES and bug.suites[0] != "postprocess"]
    assert not still_alike(bugs, (*probes(), *large_probes()))


@pytest.mark.slow
def test_simulators_with_bugs_answer_alone_and_combined():
    rng = np.random.default_rng(0)
    names = [bug.name for bug in CATALOGUE if bug.suites[0] != "postprocess"]
    mixes = [",".join(rng.choice(names, size)) for size in (3, 10, 40) for _ in range(10)]
    skips = ",".join(name for name in names if name.startswith("skips-"))
    for number, chosen in enumerate((*mixes, skips, ",".join(names), *names)):
        simulator = Faulty(chosen)
        for question in (*probes(), *large_probes()[:5]) if "," in chosen else probes()[number % 3 :: 3]:
            answered = answer(simulator, question)
            if isinstance(question, Request):
                assert [len(pe.d) for pe in answered] == [pe.destination.capacity for pe in question.pes], (
                    chosen
                )


@pytest.mark.slow
def test_the_counter_fault_shows_only_after_65536_pages():
    for shape, wraps in (((2, 40, 2), False), ((41, 40, 41), True)):
        made, stream, _ = program(*shape, 4)
        assert (Faulty(NEEDS_65536_PAGES).run_program(made).stream != stream) == wraps


@pytest.mark.parametrize("check", [field.name for field in fields(Checks) if field.name not in UNSKIPPED])
def test_a_skipped_check_accepts_its_own_defects_and_no_others(check):
    simulator = Faulty(f"skips-{check}-check")
    for broken, requests in defects().items():
        for asked in requests:
            assert (simulator.execute(asked)[0].fault is None) == (broken == check)


@pytest.mark.parametrize(
    ("name", "arguments", "rest", "wrong"),
    [
        ("e4m3-nan-is-480", ("TMATMUL_MX", "E4M3", "FP16", [[0x7F]], [[0x3C00]]), {}, 480),
        ("e5m2-infinity-is-65536", ("TMATMUL_MX", "E5M2", "FP16", [[0x7C]], [[0x3C00]]), {}, 65536),
        (
            "e8m0-nan-is-finite",
            ("TMATMUL_MX", "E4M3", "E4M3", [[0x38]], [[0x38]]),
            {"a_scale": 255, "b_scale": 0},
            2,
        ),
        ("e8m0-zero-code-is-zero", ("TMATMUL_MX", "E4M3", "FP16", [[0x38]], [[0x3C00]]), {"a_scale": 0}, 0),
        ("bf16-read-as-fp16", ("TMATMUL", "BF16", "BF16", [[0x3F80]], [[0x3F80]]), {}, 3.515625),
        (
            "c-added-last",
            ("TMATMUL_ACC", "FP32", "FP32", [[ONE] * 2], [[ONE]] * 2),
            {"c": bits(2**24)},
            2**24 + 2,
        ),
        ("negative-zero-lost", ("TMATMUL_ACC", "FP32", "FP32", [[1 << 31]], [[ONE]]), {"c": 1 << 31}, 0),
    ],
)
def test_faults_from_the_field_give_what_was_measured(name, arguments, rest, wrong):
    asked = request(*arguments, **rest)
    assert result(Faulty(name), asked)[0, 0] == bits(wrong) != result(Simulator(), asked)[0, 0]


@pytest.mark.parametrize(
    ("names", "dtype", "a", "b", "wrong"),
    [
        ("nan-payloads-propagate", "FP16", [0x7C01], [0x3C00], 0x7FC02000),
        ("nan-payloads-propagate", "BF16", [0xFF81], [0x3F80], 0xFFC10000),
        ("nan-payloads-propagate,bf16-read-as-fp16", "BF16", [0x7F81], [0x3F80], 0x7FF02000),
        ("nan-payloads-propagate,bf16-read-as-fp16", "BF16", [0x7F7F], [0x3F80], 0x7FEFE000),
        ("bf16-read-as-fp16", "BF16", [0x7F81], [0x3F80], 0x7FC00000),
        ("s8-offset-pairs-saturate-to-16-bits", "S8", [127, 0], [127, 127], 255),
        ("overflowing-product-is-nan", "BF16", [0x4000], [0x7F7F], 0x7FC00000),
    ],
)
def test_bugs_from_the_field_give_the_measured_bits(names, dtype, a, b, wrong):
    assert result(Faulty(names), request("TMATMUL", dtype, dtype, [a], np.array([b]).T))[0, 0] == wrong


def test_permitted_tensix_faults_deliver_the_right_data():
    for fault in CATALOGUE:
        if fault.permitted and fault.suites == ("tensix",):
            for n_major in (False, True):
                made, stream, c = program(2, 6, 3, 4, n_major=n_major)
                answered = fault.build().run_program(made)
                assert (answered.stream, answered.c, answered.violation) == (stream, c, None), fault.name


def test_faults_on_one_stage_combine_in_any_order():
    asked = request("TMATMUL", "E4M3", "E5M2", [[0x7F]], [[0x7C]])
    for names in ("e4m3-nan-is-480,e5m2-infinity-is-65536", "E5M2-infinity-is-65536, e4m3_nan_is_480"):
        backend = load("tilecert.adapters.catalogue:Faulty", {"fault": names})
        assert result(backend, asked)[0, 0] == bits(480 * 65536)
        assert backend.identity() == "tilecert simulator with e4m3-nan-is-480, e5m2-infinity-is-65536"


def test_a_wrong_name_gets_the_nearest():
    with pytest.raises(InputError, match="did you mean e4m3-nan-is-480"):
        Faulty("e4m3-nan-is-448")
