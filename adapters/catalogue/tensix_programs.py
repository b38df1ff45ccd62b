"""Bugs of whole Tensix programs: in multicast, semaphores, Dst, formats and arguments."""

from functools import partial

from ...conformance.tensix.gemm.messages import Feature
from ..tensix.programs import reuse, reuse_mcast
from . import tensix_launches as launches
from .tensix_planting import ProgramBug

_FLUSH = "noc_async_writes_flushed();"
_DATA = "noc_async_write_multicast(pages, group.on_receivers(pages), bytes, group.receivers);"
_FLAG = "noc_semaphore_set_multicast(group.flag, group.on_receivers(group.flag), group.receivers);"
_AWAIT_READY = "noc_semaphore_wait(word(group.ready), group.receivers);"
_CLEAR_READY = "noc_semaphore_set(word(group.ready), 0);"
_RESERVE = "cb_reserve_back(cb, tiles);"
_CLEAR_FLAG = "noc_semaphore_set(word(group.flag), INVALID);"
_ANNOUNCE = "noc_semaphore_inc(get_noc_addr(group.sender_x, group.sender_y, group.ready), 1);"
_FLAG_ON_THE_OTHER_NOC = (
    "Group turned = group; turned.last_x = group.second_x, turned.second_x = group.last_x; "
    "turned.last_y = group.second_y, turned.second_y = group.last_y; "
    "noc_semaphore_set_multicast(group.flag, turned.on_receivers(group.flag), "
    "group.receivers, false, !noc_index);"
)
_TO_PARTIALS = "reconfig_data_format_srca(cb_b, cb_partials);"
_BACK_TO_B = "reconfig_data_format_srca(cb_partials, cb_b);"
_MATMUL_INIT = "matmul_block_init(cb_a, cb_b, false, columns, rows, depth);"
_START_UP = "compute_kernel_hw_startup<SrcOrder::Reverse>(cb_a, cb_b, cb_c);"
_POP_A = "cb_pop_front(cb_a, a_tiles);"
_PACK = "pack_block(0, cb_out, tiles);"
_ADDING_IN_L1 = (
    ("if (step > 0) {", "if (step > 0 && step + 1 == steps) {"),
    (_PACK, f"pack_reconfig_l1_acc(step > 0 && step + 1 < steps); {_PACK}"),
    (
        _POP_A,
        "if (const uint32_t block = block_rows * block_columns; step + 2 < steps) "
        f"cb_wait_front(cb_partials, block), cb_pop_front(cb_partials, block); {_POP_A}",
    ),
)
"""These edits let the packer add up the blocks, which is right in a CB of one block."""


def _multicast(
    name: str, summary: str, finding: str, *edits: tuple[str, str], permitted: bool = False
) -> ProgramBug:
    return ProgramBug(name, summary, finding, reuse_mcast, "reuse_mcast/reader.cpp", edits, permitted)


def _compute(name: str, summary: str, finding: str, *edits: tuple[str, str]) -> ProgramBug:
    return ProgramBug(name, summary, finding, reuse, "reuse/compute.cpp", edits)


def _moved(statement: str, *, after: str) -> tuple[tuple[str, str], ...]:
    return (statement, ""), (after, f"{after} {statement}")


def _reader(name: str, summary: str, finding: str, feature: Feature, edit: tuple[str, str]) -> ProgramBug:
    return ProgramBug(name, summary, finding, reuse, "reuse/reader.cpp", (edit,), features=(feature,))


BUGS = (
    _multicast(
        "multicast-count-includes-sender",
        "A multicast without loopback counts its sender among the destinations (as in tt-metal#42100)",
        "wrong destination count",
        (_DATA, _DATA.replace("group.receivers", "group.receivers + 1")),
    ),
    _multicast(
        "multicast-corners-not-swapped",
        "A multicast on NoC 1 starts at the low corner, so it wraps about the chip",
        "wrong rectangle",
        ("noc_index == 0 ?", "true ?"),
    ),
    _multicast(
        "multicast-rectangle-too-large",
        "A multicast's rectangle is taken to leave out its last column, so it has one too many",
        "wrong rectangle",
        ("last_x(ARG(first))", "last_x(ARG(first) + 1)"),
    ),
    _multicast(
        "flag-on-the-other-noc",
        "The flag goes on the other NoC than its data, with no write barrier between",
        "flag overtakes its data",
        (_FLAG, _FLAG_ON_THE_OTHER_NOC),
    ),
    _multicast(
        "flag-before-its-data",
        "The flag is multicast before the data",
        "flag overtakes its data",
        *_moved(_DATA, after=_FLAG),
    ),
    _multicast(
        "receiver-announces-before-reserving",
        "A receiver says that it is ready before it has reserved its pages",
        "receiver has not reserved",
        *_moved(_RESERVE, after=_ANNOUNCE),
    ),
    _multicast(
        "sender-skips-the-wait",
        "The sender multicasts without waiting for its receivers",
        "receiver has not reserved",
        (_AWAIT_READY, ""),
    ),
    _multicast(
        "flag-cleared-after-announcing",
        "A receiver clears its flag after it says that it is ready, when the flag may have come",
        "semaphore overwritten",
        *_moved(_CLEAR_FLAG, after=_ANNOUNCE),
    ),
    _multicast(
        "ready-count-cleared-late",
        "The sender zeroes its count of ready receivers after the flag, when they may have counted again",
        "semaphore overwritten",
        *_moved(_CLEAR_READY, after=_FLAG),
    ),
    _multicast(
        "ready-count-stepped-past",
        "The sender waits for the count of ready receivers to equal 1, 2 and so on in turn",
        "semaphore stepped past",
        (
            _AWAIT_READY,
            "for (uint32_t n = 1; n <= group.receivers; n++) noc_semaphore_wait(word(group.ready), n);",
        ),
    ),
    _multicast(
        "flag-never-cleared",
        "A receiver leaves its flag set from the last block",
        "flag not cleared",
        (_CLEAR_FLAG, ""),
    ),
    _multicast(
        "flag-source-reset-in-flight",
        "The sender resets the word that it multicasts as the flag before that has left",
        "source changed in flight",
        (_FLAG, f"{_FLAG} {_CLEAR_FLAG}"),
    ),
    _multicast(
        "sender-waits-for-itself",
        "The sender waits for one more receiver than there are",
        "deadlock",
        (_AWAIT_READY, _AWAIT_READY.replace("group.receivers", "group.receivers + 1")),
    ),
    _multicast(
        "no-flush-between-data-and-flag",
        "The sender does not flush between its data and its flag",
        "missing flush",
        (_FLUSH, ""),
        permitted=True,
    ),
    _multicast(
        "semaphore-update-outstanding-at-exit",
        "Readers return with their last flag or increment still outstanding",
        "outstanding at exit",
        ("noc_async_full_barrier();", ""),
        permitted=True,
    ),
    ProgramBug(
        "subblock-overflows-fp32-dst",
        "Subblocks of 8 tiles are kept when FP32 accumulation halves Dst (as in tt-metal#6556)",
        "Dst overflow",
        partial(reuse, dst_tiles=8),
    ),
    _compute(
        "dst-never-released", "Compute does not release Dst", "unbalanced Dst", ("tile_regs_release();", "")
    ),
    _compute(
        "dst-never-committed", "Compute does not commit Dst", "unbalanced Dst", ("tile_regs_commit();", "")
    ),
    _compute(
        "dst-never-acquired", "Compute does not acquire Dst", "unbalanced Dst", ("tile_regs_acquire();", "")
    ),
    _compute(
        "pack-before-its-wait",
        "Compute packs before it waits for the math thread",
        "pack without its wait",
        *_moved("tile_regs_wait();", after=_PACK),
    ),
    _compute(
        "waits-for-one-tile-of-a-block",
        "Compute waits for one tile of B's block and uses them all",
        "tile not waited for",
        ("cb_wait_front(cb_b, b_tiles);", "cb_wait_front(cb_b, 1);"),
    ),
    _compute(
        "partials-popped-before-the-copy",
        "Compute pops its partial sums before it copies them",
        "tile not waited for",
        *_moved("copy_block(cb_partials, 0, 0, tiles);", after="cb_pop_front(cb_partials, tiles);"),
    ),
    _compute(
        "no-matmul-init-after-copy",
        "Compute multiplies after reloading its partial sums, without a matmul init",
        "missing init",
        (f"{_BACK_TO_B}\n    {_MATMUL_INIT}", _BACK_TO_B),
    ),
    _compute(
        "no-reconfiguration-for-partials",
        "Compute reloads its partial sums in B's format",
        "missing reconfiguration",
        (_TO_PARTIALS, ""),
    ),
    _compute(
        "reconfiguration-from-the-wrong-cb",
        "Compute names A's CB as SrcA's old one, so the change of format is skipped",
        "missing reconfiguration",
        (_TO_PARTIALS, _TO_PARTIALS.replace("cb_b", "cb_a")),
    ),
    _compute(
        "source-order-not-reversed",
        "Compute starts up in the regular order, which crosses the formats of A and B",
        "crossed formats",
        ("<SrcOrder::Reverse>", ""),
    ),
    _compute(
        "packer-accumulation-left-on",
        "The packer still adds to L1 when it packs sums that already hold the reloaded partials",
        "packer accumulation left on",
        (_PACK, f"pack_reconfig_l1_acc(step > 0); {_PACK}"),
    ),
    _compute(
        "packer-accumulation-from-the-start",
        "The packer adds to L1 from the first block of K on",
        "packer accumulation left on",
        (_PACK, f"pack_reconfig_l1_acc(step == 0); {_PACK}"),
    ),
    ProgramBug(
        "partials-in-a-cb-of-two-blocks",
        "The packer adds in L1 into a CB that holds two blocks, so it misses its sums (as in tt-metal#56452)",
        "accumulation misses its sums",
        partial(launches.adding_in_l1, blocks=2),
        "reuse/compute.cpp",
        _ADDING_IN_L1,
    ),
    _compute(
        "tall-block-after-a-plain-init",
        "After a reload compute calls the init for single tiles, and then multiplies a tall block",
        "block unlike its init",
        (f"{_BACK_TO_B}\n    {_MATMUL_INIT}", f"{_BACK_TO_B} matmul_init(cb_a, cb_b);"),
    ),
    _compute(
        "init-without-the-row-stride",
        "The init for a tall block is not given A's row stride",
        "block unlike its init",
        (f"{_START_UP}\n    {_MATMUL_INIT}", f"{_START_UP} {_MATMUL_INIT.replace(', depth', '')}"),
    ),
    _compute(
        "reconfiguration-on-the-wrong-thread",
        "Compute changes SrcA's format inside PACK(), where the call does nothing",
        "wrong thread",
        (_TO_PARTIALS, f"PACK(({_TO_PARTIALS.removesuffix(';')}));"),
    ),
    _compute(
        "start-up-repeated",
        "Compute goes back to B's format by calling the hardware start-up again",
        "late start-up",
        (_BACK_TO_B, _START_UP),
    ),
    _compute(
        "start-up-after-an-init",
        "Compute calls the hardware start-up after its matmul init",
        "late start-up",
        (_START_UP, f"{_MATMUL_INIT} {_START_UP}"),
    ),
    _multicast(
        "link-never-ended",
        "The flag is linked as its data is, so the next transfer joins the series",
        "linked transfer",
        (_DATA, _DATA.replace("receivers);", "receivers, true);")),
        (_FLAG, _FLAG.replace("receivers);", "receivers, true);")),
    ),
    ProgramBug(
        "reader-and-writer-on-one-noc",
        "The program gives both data-movement kernels the same NoC",
        "shared NoC",
        launches.on_one_noc,
    ),
    ProgramBug(
        "multicast-over-idle-cores",
        "A is multicast to the box around a ragged set of cores (as in tt-metal#56667)",
        "multicast to idle cores",
        launches.multicasting_to_a_box,
        "reuse_mcast/reader.cpp",
        (
            (_AWAIT_READY, _AWAIT_READY.replace("group.receivers", "ARG(30)")),
            (
                "supply(b, column, block);",
                "cb_reserve_back(b.cb, b.tiles); b.fetch(block); noc_async_read_barrier(); "
                "cb_push_back(b.cb, b.tiles);",
            ),
        ),
        permitted=True,
    ),
    _reader(
        "shared-b-not-reset-between-batches",
        "The reader moves on through B from one matrix of a batch to the next (as in tt-metal#9655)",
        "read outside the operands",
        Feature.BATCH,
        ("one_b_for_all ? 0 : ARG(18)", "ARG(18)"),
    ),
    _reader(
        "first-b-for-the-whole-batch",
        "The reader takes the first B for every matrix of a batch",
        "wrong C",
        Feature.BATCH,
        ("one_b_for_all ? 0 : ARG(18)", "0"),
    ),
    _reader(
        "padding-of-k-summed",
        "The reader leaves the padding of K's last tile as it finds it (as in tt-metal#22333)",
        "wrong C",
        Feature.RAGGED,
        ("a.clear_padding(block);", ""),
    ),
    ProgramBug(
        "writer-takes-kt-for-nt",
        "The program gives the writer Mt, Kt and Nt, where it reads Mt and Nt (as in tt-metal#42802)",
        "tile counts disagree",
        launches.writer_given_kt,
    ),
    ProgramBug(
        "block-pushed-before-its-reads-land",
        "The block reader pushes without a read barrier",
        "missing barrier",
        reuse,
        "reuse/reader.cpp",
        (("noc_async_read_barrier();", ""),),
    ),
    ProgramBug(
        "subblock-popped-before-its-writes-leave",
        "The block writer pops a subblock before its write barrier",
        "missing barrier",
        reuse,
        "reuse/writer.cpp",
        _moved("noc_async_write_barrier();", after="cb_pop_front(cb_c, tiles);"),
    ),
)
