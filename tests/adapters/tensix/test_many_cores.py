"""Semaphores and multicast on many cores, with kernels in C so that no other compiler is needed."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.adapters.tensix.hosting import edited, pattern
from tests.adapters.tensix.products import computed, finding, product, program
from tilecert.adapters.tensix.process import SOURCES

SHARING = Path(__file__).with_name("sharing")
PROGRAM = f"{SHARING / 'program.py'}:shared_a"
ROW = {"mt": 1, "kt": 5, "nt": 9, "grid": (9, 1)}
CLEAR = "*WORD(FLAG) = FT_TENSIX_SEMAPHORE_INVALID;"
AWAIT_FLAG = "ft_tensix_wait_semaphore_at_least(WORD(FLAG), FT_TENSIX_SEMAPHORE_VALID, 1000, NULL);"
SEND_FLAG = "ft_tensix_noc_semaphore_set_multicast(ONE, row(FLAG), receivers);"
FLAG_EACH = (
    "for (uint32_t x = 2; x <= ARG(3); x++) if (x != 8 && x != 9) "
    "ft_tensix_noc_semaphore_increment(ft_tensix_noc_address(x, 2, FLAG), 1);"
)
POLL = "while (!*WORD(FLAG)) ft_bh_l1_cache_invalidate();"
LAST_BARRIER = "ft_tensix_noc_atomic_barrier();"
SCRATCH_READ = "ft_tensix_noc_read(ft_tensix_noc_address(ARG(4), ARG(5), ARG(6)), (uintptr_t)b_tile, 64);"
SCRATCH_READ += "ft_tensix_noc_read_barrier();"
PADDING = "*b_tile = b_tile[1]; ft_tensix_cb_reserve_back(7, 1); ft_tensix_cb_push_back(7, 1);"
RIGHT = {
    "as it is": (),
    "polling through a pointer": (AWAIT_FLAG, POLL),
    "unicast flags after a barrier": (SEND_FLAG, "ft_tensix_noc_write_barrier();" + FLAG_EACH),
    "a padding page": (LAST_BARRIER, LAST_BARRIER + PADDING),
    "a CB as scratch": (LAST_BARRIER, LAST_BARRIER + SCRATCH_READ),
}
WRONG = {
    "unicast flags without a barrier": (
        (SEND_FLAG, FLAG_EACH),
        "flag overtakes its data: <for (uint32_t x = 2>: the reader on core (0,0) sends an update that can "
        "arrive before its data...\nThen <push_back(0>: the reader on core (1,0) pushes a page "
        "of CB 0 before the multicast at <write_multicast> on core (0,0) has landed...",
    ),
    "the gap in the row counted": (
        ("A_BYTES, receivers", "A_BYTES, ARG(3) - 1"),
        "wrong destination count: <write_multicast>: the reader on core (0,0) gives 10 as the number of "
        "destinations, but the rectangle from NoC (2,2) to (11,2) on NoC 0 has 8...",
    ),
    "logical coordinates": (
        ("noc_address(1, 2, READY)", "noc_address(0, 0, READY)"),
        "wrong core: <increment>: the reader on core (1,0) addresses NoC (0,0), where there is no Tensix...",
    ),
    "cleared through a pointer, too late": (
        (CLEAR, "", AWAIT_FLAG, CLEAR + AWAIT_FLAG),
        "semaphore overwritten: <at_least>: ...the update from <set_multicast> on core (0,0) made 1, "
        "and a store then made 0\nWho waits for what:...",
    ),
    "polling in vain": (
        (AWAIT_FLAG, POLL, SEND_FLAG, ""),
        "deadlock: ...the reader on core (1,0) waits at <while (!> in a loop that polls L1...",
    ),
    "a semaphore with no first value": (
        ("noc_address(1, 2, READY)", "noc_address(1, 2, READY + 48)"),
        "bad semaphore: ...increments semaphore 3 of core (0,0), which nothing has given a first value",
    ),
    "scratch that is then used as a CB": (
        (LAST_BARRIER, LAST_BARRIER + SCRATCH_READ + "\nft_tensix_cb_reserve_back(SCRATCH_CB, 1);"),
        "page not reserved: <(uintptr_t)b_tile>: ...fills page 0 of CB 7, which is not reserved...",
    ),
    "a page that is never filled": (
        ("ft_tensix_noc_read(source,", "if (k) ft_tensix_noc_read(source,"),
        "page never written: <push_back(1>: ...holds only poison...\nIt reaches C at writer.c:12 on core...",
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_protocols_pass_without_a_warning(tmp_path, name):
    with program(PROGRAM, reader=edited(tmp_path, SHARING / "reader.c", *RIGHT[name])) as host:
        result = computed(host, **ROW)
        assert not result.warnings
        assert result.traffic.multicast == 5 * 2048
        assert host.run_gemm(product()[0]).declined == "C must be one row of tiles, with a core for each"


@pytest.mark.parametrize("name", WRONG)
def test_wrong_protocols_are_named_alike_every_time(tmp_path, name):
    edits, words = WRONG[name]
    path = edited(tmp_path, SHARING / "reader.c", *edits)
    with program(PROGRAM, reader=path) as host:
        message = finding(host, **ROW)
        assert re.fullmatch(pattern(words, path), message or "", re.DOTALL), message
        assert finding(host, **ROW) == message


def test_each_file_of_the_machine_includes_only_those_above_it():
    (whole,) = SOURCES
    order = re.findall(r'#include "(\w+)\.c"', whole.read_text())
    assert {*order, "all"} == {path.stem for path in whole.parent.iterdir()}
    for position, name in enumerate(order):
        text = "".join(path.read_text() for path in whole.parent.glob(f"{name}.[ch]"))
        assert set(re.findall(r'#include "(\w+)\.h"', text)) <= set(order[: position + 1]), name


@pytest.mark.slow
def test_each_file_of_the_machine_compiles_alone():
    flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    done = subprocess.run(["cc", *flags, *SOURCES[0].parent.glob("*.c")], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
