"""What the rules on threads, inits, links and NoCs still allow, and whom a finding about padding blames."""

import re
from dataclasses import replace

import pytest

from tests import needs
from tests.adapters.tensix.hosting import pattern
from tests.adapters.tensix.products import computed, finding
from tilecert.adapters.catalogue.tensix_launches import on_one_noc
from tilecert.adapters.catalogue.tensix_planting import ProgramBug
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS
from tilecert.adapters.tensix.programs import reuse, reuse_mcast

pytestmark = [pytest.mark.slow, pytest.mark.tools]
RELEASE, COMMIT, PUSH = "tile_regs_release();", "tile_regs_commit();", "cb_push_back(cb_out, tiles);"
POP_A, LAST_BARRIER = "cb_pop_front(cb_a, a_tiles);", "noc_async_full_barrier();"


def planted(program, kernel="", *edits):
    needs.program("c++")
    return ProgramBug("", "", "", program, kernel, edits).opened()


def compute(*edits):
    return planted(reuse, "reuse/compute.cpp", *edits)


ON_THEIR_THREADS = (
    (RELEASE, "if (tiles) PACK((tile_regs_release())); else return;"),
    (COMMIT, "MATH({ tile_regs_commit(); })"),
    (POP_A, f"UNPACK({POP_A})"),
    ("copy_init(cb_partials);", "UNPACK((copy_init(cb_partials))); MATH((copy_init(cb_partials)));"),
)


@pytest.mark.parametrize("compiler", ["c++", "clang++"])
@pytest.mark.parametrize(
    "more", [(), ((PUSH, "PACK(uint32_t n = tiles;) PACK((cb_push_back(cb_out, n)));"),)]
)
def test_a_statement_of_any_form_runs_on_its_own_thread(monkeypatch, compiler, more):
    needs.program(compiler)
    monkeypatch.setenv("CXX", compiler)
    with compute(*ON_THEIR_THREADS, *more) as host:
        assert not computed(host).warnings


@pytest.mark.parametrize(
    ("edit", "thread"),
    [((RELEASE, f"MATH({RELEASE})"), "pack"), ((POP_A, f"PACK({{ {POP_A} }})"), "unpack")],
)
def test_a_statement_of_any_form_is_lost_on_another_thread(edit, thread):
    with compute(edit) as host:
        assert re.match(rf"wrong thread: compute.cpp:\d+: .* runs on the {thread} thread", finding(host))


def test_a_wide_block_needs_no_more_than_the_plain_init():
    back = "(cb_partials, cb_b);\n    "
    edit = (
        f"{back}matmul_block_init(cb_a, cb_b, false, columns, rows, depth);",
        f"{back}matmul_init(cb_a, cb_b);",
    )
    with compute(edit) as host:
        computed(host, mt=2, nt=4, grid=(1, 1))


def test_data_may_be_linked_to_its_flag_but_no_link_may_stay_open():
    linked = ("bytes, group.receivers);", "bytes, group.receivers, true);")
    with planted(reuse_mcast, "reuse_mcast/reader.cpp", linked) as host:
        assert not computed(host).warnings
    send = "noc_semaphore_set_multicast(row.flag + 64, row.on_receivers(row.flag + 64), 1, true);"
    last = f"if (my_x[0] == row.sender_x) {send}"
    with planted(reuse_mcast, "reuse_mcast/reader.cpp", (LAST_BARRIER, last + LAST_BARRIER)) as host:
        assert "and returns without one" in finding(host)


def test_kernels_with_dynamic_counters_may_share_a_noc():
    def dynamic(case):
        program = on_one_noc(case)
        program.kernels = [replace(kernel, defines={"NOC_MODE": "1"}) for kernel in program.kernels]
        return program

    with planted(dynamic) as host:
        computed(host)


def padded_rows(pages):
    """Compute pads each row of subblocks with a page, in a CB of so many. The writer does not know of it."""

    def program(case):
        descriptor = reuse(case, dst_tiles=1)
        descriptor.cbs[-1] = case.c.cb(descriptor.cbs[-1].core_ranges, pages, 16, 24)
        return descriptor

    row_end = "subblock(step, row, column);\n            }"
    return planted(
        program, "reuse/compute.cpp", (row_end, f"{row_end} cb_reserve_back(cb_c, 1), cb_push_back(cb_c, 1);")
    )


@pytest.mark.parametrize(
    ("pages", "words"),
    [
        (
            6,
            "padding reaches C: <write_page>: the writer on core (0,0) sends page 2 of CB 16 to C, "
            "though nothing filled it, and returns having popped 4 of the 6 pages that were pushed: "
            "a writer must pop padding without sending it\nThe padding comes from compute.cpp:...",
        ),
        (1, "tile counts disagree: <pop_front>: the writer on core (0,0) returns after popping 4 pages..."),
    ],
)
def test_a_writer_that_does_not_skip_padding_is_named_first(pages, words):
    with padded_rows(pages) as host:
        message = finding(host, kt=2, grid=(1, 1))
    assert re.fullmatch(pattern(words, BUNDLED_KERNELS / "reuse/writer.cpp"), message, re.DOTALL), message
