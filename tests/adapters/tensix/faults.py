"""Faults as edits to the bundled kernels, each with the words that it must get."""

import pytest

RESERVE = "ft_tensix_cb_reserve_back(from.cb, count);"
READ = "ft_tensix_noc_read(source, l1 + i * from.tile_bytes, run * from.tile_bytes);"
BARRIER = "ft_tensix_noc_read_barrier();"
PUSH_A, PUSH_B = "ft_tensix_cb_push_back(a.cb, depth);", "ft_tensix_cb_push_back(b.cb, depth);"
FALLBACK = "depth == 0 || kt % depth != 0"
OUTPUTS = "for (uint32_t output = 0; output < mt * nt; output++) {"
WAIT, POP = "ft_tensix_cb_wait_front(cb, 1);", "ft_tensix_cb_pop_front(cb, 1);"
WRITE = "ft_tensix_noc_write(ft_tensix_cb_read_pointer(cb), destination, tile_bytes);"
WRITE_BARRIER = "ft_tensix_noc_write_barrier();"


def first(statement):
    """The edit that makes the reader do this before its loops."""
    return OUTPUTS, f"{statement}\n{OUTPUTS}"


def fault(name, edits, words, source="reader.c", **keys):
    """`words` are as `hosting.pattern` takes them."""
    return pytest.param(source, edits, words, keys, id=name)


def writer_fault(name, edits, words):
    return fault(name, edits, words, "writer.c")


BUGS = [
    fault(
        "no read barrier",
        (BARRIER, ""),
        "<push_back(a.cb>: the reader pushes a page of CB 0 (A) before its read has landed: "
        "no barrier covers the read at <noc_read(>",
    ),
    fault(
        "barrier on another trid",
        (BARRIER, "ft_tensix_noc_read_barrier_trid(3);"),
        "<push_back(a.cb>: the reader pushes a page of CB 0 (A) before its read has landed...",
    ),
    fault(
        "read outstanding at return",
        (
            BARRIER,
            "ft_tensix_noc_read_barrier_trid(0);",
            *first(
                "ft_tensix_noc_read_set_trid(9); ft_tensix_noc_read(a.start, 0x10000, 64); "
                "ft_tensix_noc_read_set_trid(0);"
            ),
        ),
        "<0x10000>: the reader returns with this read outstanding: no read barrier covers it",
    ),
    fault(
        "no reserve",
        (RESERVE, ""),
        "<noc_read(>: the reader fills page 0 of CB 0 (A), which is not reserved...",
    ),
    fault(
        "reserves too little",
        (RESERVE, RESERVE.replace("count", "1")),
        "<noc_read(>: the reader fills page 1 of CB 0 (A), which is not reserved: it holds 1 "
        "page from page 0 on",
    ),
    fault(
        "pushes more than reserved",
        (PUSH_A, PUSH_A.replace("depth", "2 * depth")),
        "<push_back(a.cb>: the reader pushes 4 pages of CB 0 (A), but has reserved 2",
    ),
    fault(
        "block does not divide the CB",
        (FALLBACK, "0", "k += depth) {", "k += depth) { depth = k == 4 ? 2 : 4;"),
        "<noc_read(>: the reader fills 8192 bytes at L1 0x29000, 4096 past the end of CB 0 (A)",
        kt=6,
        depth=4,
        shrink_depth=False,
    ),
    fault(
        "tile past the end of B's CB",
        ("l1 + i * from.tile_bytes", "l1 + (i ? 4 : 0) * from.tile_bytes"),
        "<noc_read(>: the reader fills 2048 bytes at L1 0x2a000, past the end of CB 1 (B)",
    ),
    fault(
        "pointer passes the limit",
        (
            BARRIER,
            BARRIER + " if (k) { ft_tensix_cb_reserve_back(a.cb, 3); ft_tensix_cb_push_back(a.cb, 3); }",
        ),
        "<push_back(a.cb, 3)>: the reader pushes 3 pages from page 2 of the 4 in CB 0 (A), "
        "so its pointer passes the limit...",
    ),
    fault(
        "misaligned read",
        first("ft_tensix_noc_read(a.start + 32, 0x10000, 64);"),
        "<0x10000>: the reader issues a misaligned read: address 0x100020 and L1 0x10000 are "
        "not congruent mod 64",
    ),
    fault(
        "misaligned L1 read",
        first("ft_tensix_noc_read(ft_tensix_noc_address(1, 2, 0x11008), 0x10000, 64);"),
        "<0x10000>: the reader issues a misaligned read...mod 16",
    ),
    fault(
        "empty read",
        ("run * from.tile_bytes", "(run - 1) * from.tile_bytes"),
        "<noc_read(>: the reader issues an empty read: zero bytes is illegal",
    ),
    fault(
        "read past A",
        ("m * kt + k,", "m * kt + k + 1,"),
        "<noc_read(>: the reader reads outside the operands: 4096 bytes at (17,12) 0x103800; "
        "A is 16384 bytes at (17,12) 0x100000 and B is 24576 bytes at (17,15) 0x200000",
    ),
    fault(
        "x and y swapped", ("address(x, y,", "address(y, x,"), "...reads outside the operands...at (12,17)..."
    ),
    fault("coordinate too large", ("address(x, y,", "address(x + 64, y,"), "...(81,12), but each has 6 bits"),
    fault(
        "firmware",
        first("ft_tensix_noc_read(a.start, 37056, 64);"),
        "<37056>: ...the firmware's up to 0x9100",
    ),
    fault(
        "past L1", first("ft_tensix_noc_read(a.start, 0x17FFC0, 128);"), "<0x17FFC0>: ...past the end of L1"
    ),
    fault(
        "runtime argument",
        ("runtime_arg(10)", "runtime_arg(11)"),
        "<runtime_arg(11)>: the reader asks for runtime argument 11, out of range: it has 11",
    ),
    fault(
        "compile-time argument",
        ("compile_time_arg(3)", "compile_time_arg(4)"),
        "<compile_time_arg(4)>: the reader asks for compile-time argument 4, out of range: it has 4",
    ),
    fault(
        "trid", first("ft_tensix_noc_read_set_trid(16);"), "<(16)>: ...transaction id 16, but ids are 0 to 15"
    ),
    fault(
        "unknown CB",
        (PUSH_B, PUSH_B.replace("b.cb", "2")),
        "<push_back(2>: the reader uses CB 2, which is not...",
    ),
    fault(
        "negative pages",
        (RESERVE, RESERVE.replace("count", "-1")),
        "<reserve_back>: ...negative count of pages, -1",
    ),
    fault(
        "pops an input", first("ft_tensix_cb_pop_front(a.cb, 1);"), "<pop_front>: ...which is compute's to do"
    ),
    fault(
        "deadlock",
        (PUSH_B, ""),
        "deadlock: the reader waits at <reserve_back> for 2 pages to be free in CB 0 (A), which has 0 of 4; "
        "compute waits for a page in CB 1 (B); "
        "the writer waits at writer.c:11 for 1 page to be filled in CB 16 (C), which has 0 of 2",
    ),
    fault(
        "too few tiles",
        ("output < mt * nt", "output < mt * nt - 1"),
        "too few tiles: <push_back(b.cb>: the reader pushed 20 of A and 20 of B, "
        "where compute takes Mt*Kt*Nt = 24\n"
        "deadlock: the reader has returned; compute waits for a page in CB 0 (A); the writer waits...",
    ),
    fault(
        "too many tiles",
        ("output < mt * nt", "output <= mt * nt", "output / nt", "output / nt % mt"),
        "<push_back(a.cb>: the reader pushes too many tiles: 26 to CB 0 (A), where compute "
        "takes Mt*Kt*Nt = 24",
    ),
    fault(
        "page never written",
        (READ, "(void)source;"),
        "<push_back(a.cb>: ...that holds only poison, at 0x26000...",
    ),
    fault(
        "page written after its push",
        (PUSH_B, PUSH_B + " *(volatile char *)ft_tensix_cb_base_pointer(a.cb) += 1;"),
        "<push_back(a.cb>: the reader pushes a page of CB 0 (A) that is written again, through a pointer...",
    ),
    fault(
        "two reads race for a page",
        (READ, "ft_tensix_noc_read(from.start, l1 + i * from.tile_bytes, 64);" + READ),
        "race: pair 1 depends on timing...",
    ),
    fault(
        "wrong layout",
        ("if (n_major)", "if (1)"),
        "pair 1 for output (0,0): expected B[1][0], got B[0][1]; B was read N-major but is "
        "stored K-major\n...",
    ),
    fault(
        "the other wrong layout",
        ("if (n_major)", "if (0)"),
        "pair 1 for output (0,0): expected B[1][0], got B[3][0]; B was read K-major but is "
        "stored N-major\n...",
        layout="N-major",
    ),
    fault(
        "wrong row of A",
        ("m * kt + k,", "k,"),
        "pair 12 for output (1,0): expected A[1][0], got A[0][0]\n12 of 24 pairs are wrong.",
    ),
    fault(
        "stride leaves out the exponents",
        ("stride) * from.tile_bytes", "stride) * (from.tile_bytes & ~64u)"),
        "pair 1 for output (0,0): expected B[1][0], got the bytes from offset 3072 of B, "
        "where the tile is at 3264; "
        "a Bfp8_b tile has 64 bytes of exponents besides its data\n...",
        b_format="Bfp8_b",
    ),
    fault(
        "size leaves out the exponents",
        ("ft_tensix_compile_time_arg(3)", "1024"),
        "pair 0 for output (0,0): expected B[0][0], got it with bytes 1024 to 1087 of 1088 wrong; "
        "a Bfp8_b tile has 64 bytes of exponents besides its data\n...",
        b_format="Bfp8_b",
        depth=1,
    ),
    fault(
        "null pointer",
        (BARRIER, BARRIER + " *(volatile int *)(uintptr_t)(k + 8) = 1;"),
        "<read_barrier>: the reader crashes after this call: Segmentation fault at address "
        "0x8, which is the firmware's",
    ),
    fault(
        "pointer past L1",
        first("*(volatile int *)0x180000 = 1;"),
        "...Segmentation fault at address 0x180000, which is past the end of L1",
    ),
    fault(
        "stack overflow",
        (
            "void kernel_main",
            "static int down(volatile int *n) { volatile int m = *n; return down(&m) + m; }\n"
            "void kernel_main",
            *first("down(&(int){0});"),
        ),
        "...the reader crashes after this call: Segmentation fault",
    ),
    fault(
        "failed assertion",
        ('#include "ft', '#include <assert.h>\n#include "ft', *first("assert(kt == 5);")),
        "...the reader crashes after this call: Aborted\nThe kernels last printed:\n...kt == 5...",
    ),
    fault(
        "exit",
        ('#include "ft', '#include <stdlib.h>\n#include "ft', *first("exit(0);")),
        "...reader calls exit...",
    ),
    fault(
        "quick exit",
        ('#include "ft', '#include <stdlib.h>\n#include "ft', *first("_Exit(0);")),
        "crash: the run exited with status 0",
    ),
    fault(
        "silent loop",
        (BARRIER, BARRIER + " for (;;) {}"),
        "<read_barrier>: the reader is in an endless loop after this call",
    ),
    fault(
        "loop of reads",
        ("i += run", "i += 0", "run * from.tile_bytes", "16"),
        "<noc_read(>: the reader is in an endless loop that makes this call and moves no page",
    ),
    fault(
        "depth 0 taken as it is",
        (FALLBACK, "0"),
        "<reserve_back>: the reader is in an endless loop that makes this call and moves no page",
        depth=0,
        shrink_depth=False,
    ),
    writer_fault(
        "no write barrier",
        (WRITE_BARRIER, ""),
        "<pop_front>: the writer pops a page of CB 16 (C) before its write has left: "
        "no barrier covers the transfer at <noc_write(>",
    ),
    writer_fault(
        "flush for a barrier",
        (WRITE_BARRIER, "ft_tensix_noc_writes_flushed_barrier();"),
        "<noc_write(>: the writer returns with this write outstanding: no write barrier covers it, "
        "and a flush does not promise arrival",
    ),
    writer_fault(
        "write pointer for read pointer",
        ("cb_read_pointer", "cb_write_pointer"),
        "<noc_write(>: the writer sends page 0 of CB 16 (C), which it has not waited for..."
        "a consumer's write pointer never moves from page 0",
    ),
    writer_fault(
        "no wait",
        (WAIT, ""),
        "<noc_write(>: the writer sends page 0 of CB 16 (C), which it has not waited...",
    ),
    writer_fault(
        "source changed in flight",
        (WRITE, WRITE + " *(volatile char *)ft_tensix_cb_read_pointer(cb) ^= 1;"),
        "<write_barrier>: the writer changed the source of the transfer at <noc_write(> "
        "before this barrier...",
    ),
    writer_fault(
        "misaligned write", (", destination,", ", destination + 8,"), "...a misaligned write...mod 16"
    ),
    writer_fault(
        "empty write", ("destination, tile_bytes", "destination, 0"), "<noc_write(>: ...an empty write..."
    ),
    writer_fault(
        "write past C",
        (", destination,", ", destination + 16,"),
        "<noc_write(>: the writer writes outside C...",
    ),
    writer_fault(
        "writer stops early",
        ("tile < tiles", "tile < 1"),
        "too few tiles: <pop_front>: the writer popped 1, where compute makes Mt*Nt = 6\n...compute waits "
        "for a free page...",
    ),
    writer_fault(
        "last tile left out", ("tile < tiles", "tile < tiles - 1"), "C[1][2] was never written\n1 of 6..."
    ),
    writer_fault(
        "writer waits for too many",
        ("tile < tiles", "tile <= tiles"),
        "<wait_front>: the writer waits for too many tiles: 7, where compute makes Mt*Nt = 6\n...",
    ),
    writer_fault(
        "one destination", (", destination += tile_bytes", ""), "C[0][0] holds what belongs in C[1][2]\n..."
    ),
]
