"""Faults in how the Tensix host accepts a program and lays out its circular buffers."""

from msgspec.structs import replace

from ..simulator.tensix import host
from ..simulator.tensix.host import CB_LIMIT
from ..simulator.tensix.memory import L1_BYTES
from .planting import Area, always, tensix, then

fault = Area("tensix host", ("tensix",))

BUGS = (
    fault(
        "skips-zero-tiles-check", "The host runs a program with a zero dimension", tensix("accepts", always)
    ),
    fault(
        "skips-l1-overflow-check",
        "The host accepts circular buffers that overflow L1",
        tensix("fits", always),
    ),
    fault(
        "l1-check-leaves-out-output-cb",
        "The host's L1 check leaves out C's circular buffer",
        tensix("fits", lambda right, program, areas: areas[1].limit <= CB_LIMIT),
    ),
    fault(
        "l1-check-allows-all-of-l1",
        "The host lets circular buffers run to the end of L1, past 0x170000",
        tensix("fits", lambda right, program, areas: areas[-1].limit <= L1_BYTES),
    ),
    fault(
        "l1-check-before-shrinking",
        "The host checks L1 with the requested depth, before it shrinks it",
        tensix(
            "fits",
            lambda right, program, _: right(program, host.allocate(program, host.pages(program.depth))),
        ),
    ),
    fault(
        "depth-0-refused",
        "The host refuses a depth of 0 instead of taking 1",
        tensix("accepts", lambda *_: False, lambda program: program.depth == 0),
    ),
    fault(
        "depth-0-gives-empty-cbs",
        "A reader that is handed depth 0 gets circular buffers with no pages",
        tensix("pages", lambda *_: 0, lambda handed: handed == 0),
    ),
    fault(
        "block-overruns-cb",
        "A circular buffer's page count is rounded up to a power of two, so a block runs past its end",
        tensix("pages", then(lambda pages: 1 << max(0, pages - 1).bit_length())),
    ),
    fault(
        "dram-reads-misaligned",
        "The circular buffers are only 32-byte aligned, so DRAM reads are not congruent mod 64",
        tensix("allocate", then(lambda areas: tuple(replace(area, base=area.base + 32) for area in areas))),
    ),
)
