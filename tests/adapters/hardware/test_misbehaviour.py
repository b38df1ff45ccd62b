import itertools
import shlex
import sys

import pytest

from tests.adapters.hardware import unruly
from tests.adapters.hardware.unruly import CULPRIT
from tests.adapters.processes import gone
from tilecert.adapters import (
    BackendError,
    BackendUnavailable,
    DataType,
    DecodeQuery,
    Function,
    Support,
    Unsupported,
)
from tilecert.adapters.hardware import Hardware
from tilecert.adapters.supervision import Crash, Hang
from tilecert.adapters.wire import device as supervision
from tilecert.conformance.errors import InputError

KS = range(60)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def queries(ks=KS):
    return [DecodeQuery(Function.TMATMUL, DataType.S8, DataType.S8, 0, k) for k in ks]


def counts(answers):
    return [getattr(answer, "source_count", type(answer)) for answer in answers]


def with_culprit(kind, ks=KS):
    return [kind if k == CULPRIT else k for k in ks]


@pytest.fixture
def lives(tmp_path):
    return lambda: (tmp_path / "pids").read_text().splitlines()


@pytest.fixture
def device(tmp_path, lives):
    """Opens unruly devices, and holds every test to leaving no process behind."""
    made = []

    def start(how, *more, timeout=30.0, worker=0, startup="30", **options):
        command = shlex.join([sys.executable, "-IS", unruly.__file__, str(tmp_path), how, *more])
        made.append(adapter := Hardware(command, startup=startup, **options))
        adapter.timeout = timeout
        adapter.open(worker)
        return adapter

    yield start
    for adapter in made:
        adapter.close()
    assert all(gone(int(pid)) for life in lives() for pid in life.split())


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ("die", "exited with status 3. Its last words:\nbus error at 0x40"),
        ("die-after", "heap corrupted"),
        ("die-once", "did not recur"),
        ("buffered", "bus error at 0x40"),
        ("cut-short", "wrong checksum"),
        ("short-payload", "a short reply"),
        ("long-payload", "4 bytes follow its last field"),
        ("wild-length", "an oversized reply: 4294967280 bytes"),
        ("overrun", "bytes that are no reply"),
        ("twice", "out of order"),
        ("skipped", "out of order"),
        ("swapped", "out of order"),
        ("wrong-number", "out of order"),
        ("flipped-bit", "wrong checksum"),
        ("reboot", "U-Boot 2024.01"),
        ("bad-status", "status 9"),
        ("bad-type", "15, which names no DataType"),
    ],
)
def test_only_the_case_at_fault_is_an_error(device, lives, how, words):
    answers = list(device(how).answer(queries()))
    assert counts(answers) == with_culprit(Crash)
    assert words in str(answers[CULPRIT])
    assert len(lives()) > 1


@pytest.mark.parametrize("how", ["die", "die-after", "overrun", "twice", "skipped"])
@pytest.mark.parametrize("ks", [[CULPRIT], [1, CULPRIT], [CULPRIT, 1]], ids=["alone", "last", "first"])
def test_a_fault_at_the_edge_of_a_group_stays_in_it(device, how, ks):
    adapter = device(how)
    assert counts(adapter.answer(queries(ks))) == with_culprit(Crash, ks)
    assert counts(adapter.answer(queries([2, 3]))) == [2, 3]


@pytest.mark.parametrize(
    ("how", "kind", "words"),
    [
        ("hang", Hang, "no reply within 1 s"),
        slow("descendants", Hang, "no reply within 1 s"),
        slow("flood-for-ever", Hang, "warning\nwarning"),
        slow("trickle", Hang, "bytes of a short reply"),
        slow("close-output", Crash, "kept running and was killed"),
    ],
)
def test_a_stalled_case_is_an_error(device, how, kind, words):
    ks = [CULPRIT - 1, CULPRIT, CULPRIT + 1]
    answers = list(device(how, timeout=1).answer(queries(ks)))
    assert counts(answers) == with_culprit(kind, ks)
    assert words in str(answers[1])
    assert len(str(answers[1])) < 5000


@pytest.mark.parametrize(
    ("how", "kind", "words"),
    [("refuse", Unsupported, "no such unit"), ("error", BackendError, "DMA timed out")],
)
def test_a_device_may_decline_and_live_on(device, lives, how, kind, words):
    answers = list(device(how).answer(queries()))
    assert counts(answers) == with_culprit(kind)
    assert words in str(answers[CULPRIT])
    assert len(lives()) == 1


@pytest.mark.parametrize("how", ["banner", "flood", "deaf-at-first", "slow-boot", "lock-step"])
def test_harmless_habits_cost_nothing(device, lives, how):
    assert counts(device(how).answer(queries())) == list(KS)
    assert len(lives()) == 1


def test_a_group_may_be_larger_than_the_window(device):
    assert counts(device("die").answer(queries(range(5000)))) == with_culprit(Crash, range(5000))


def test_a_start_is_tried_again(device):
    assert counts(device("third-start").answer(queries())) == list(KS)


@pytest.mark.parametrize(
    ("how", "startup", "words"),
    [
        ("no-start", "30", "exited with status 3. Its last words:\nbooting\n[31mPLL did not lock"),
        slow("silent", "1", "no HELLO within 1 s. Its last words:\nlogin:"),
        slow("endless-banner", "1", "spam spam"),
        ("future", "30", "protocol version 2"),
        ("bad-support", "30", "unknown field `typs`"),
        ("idle", "30", "no method"),
        ("nameless", "30", "no identity"),
    ],
)
def test_a_device_that_cannot_start_stops_the_run(device, lives, how, startup, words):
    with pytest.raises(BackendUnavailable) as caught:
        device(how, startup=startup)
    assert words in str(caught.value)
    assert len(lives()) == supervision.STARTS


@pytest.mark.parametrize(("how", "words"), [("no-restart", "PLL did not lock"), ("renamed", "HELLO changed")])
def test_finished_results_outlive_the_device(device, how, words):
    answers = device(how).answer(queries())
    assert counts(itertools.islice(answers, CULPRIT + 1)) == with_culprit(Crash, range(CULPRIT + 1))
    with pytest.raises(BackendUnavailable, match=words):
        next(answers)


@pytest.mark.parametrize(("how", "kind", "timeout"), [("die-always", Crash, 30), ("hang-always", Hang, 0.1)])
def test_each_breakdown_in_a_row_costs_one_restart(device, lives, how, kind, timeout):
    answers = device(how, timeout=timeout).answer(queries())
    assert counts(itertools.islice(answers, 6)) == [kind] * 6
    assert len(lives()) == 7


def test_an_abandoned_group_does_not_answer_the_next(device):
    adapter = device("well")
    answers = adapter.answer(queries())
    next(answers)
    answers.close()
    assert counts(adapter.answer(queries([7, 8]))) == [7, 8]


def test_a_group_read_to_its_last_answer_needs_no_restart(device, lives):
    adapter = device("well")
    for _ in range(2):
        answers = adapter.answer(queries())
        assert counts(itertools.islice(answers, len(KS))) == list(KS)
        answers.close()
    assert len(lives()) == 1


def test_the_handshake_declares_the_device(device):
    adapter = device("scoped")
    assert (adapter.identity(), adapter.workers) == ("unit", 1)
    assert adapter.support == Support(types=["S8"], max_k=64)
    assert [adapter.offers(name) for name in ("decode", "execute", "matmul")] == [True, False, False]


def test_each_worker_has_its_own_device_and_no_shell(device):
    adapter = device("well", "board{worker}", "$HOME;{x}", workers="3", worker=2)
    assert (adapter.identity(), adapter.workers) == ("unit board2 $HOME;{x}", 3)


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        (" ", {}, "is empty"),
        ("ssh 'board", {}, "no closing quotation"),
        ("agent", {"workers": "0"}, "workers=0"),
        ("agent", {"workers": "two"}, "workers=two"),
        ("agent", {"startup": "nan"}, "startup=nan"),
        ("agent", {"startup": "1m"}, "startup=1m"),
    ],
)
def test_bad_options_are_named(command, options, words):
    with pytest.raises(InputError, match=words):
        Hardware(command, **options)
