"""Finds launches in the writes that chip.c recorded.

ttnn writes each list of arguments, each semaphore and the table of CBs by itself, so a write tells its
length. Then it writes a launch message with their addresses, and a signal.
"""

import os
import struct
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..tensix.launch import GRID_COLUMNS, GRID_ROWS, noc_coordinates
from .capture import CapturedBuffer, CapturedCore, KernelArguments
from .installation import MessageLayout

_HEADER = struct.Struct("=4Q")
_LOGICAL = {noc_coordinates(x, y): (x, y) for x in range(GRID_COLUMNS) for y in range(GRID_ROWS)}
_BRISC_NCRISC_AND_UNPACK = range(3)
_SEMAPHORES, _SEMAPHORE_BYTES, _CBS = 16, 16, 64
_CB_ENTRY = struct.Struct("<4I")


@dataclass
class Journal:
    builds: list[Path] = field(default_factory=list)
    """The folder of each kernel's build, as the cores' kernels number them."""
    cores: list[CapturedCore] = field(default_factory=list)
    programs: set[int] = field(default_factory=set)
    """The numbers that ttnn gave to the programs that it launched."""
    uploads: list[int] = field(default_factory=list)
    """The addresses of writes to DRAM."""


def read_journal(data: bytes, layout: MessageLayout) -> Journal:
    journal = Journal()
    writes: dict[tuple[int, int], dict[int, bytes]] = defaultdict(dict)
    for place, address, payload in _records(data):
        if place not in _LOGICAL:
            journal.uploads.append(address)
        elif address == layout.signal_word and payload[3] == layout.signal_go:
            journal.cores.append(_core(_LOGICAL[place], writes.pop(place), layout, journal))
        else:
            writes[place][address] = payload
    return journal


def _records(data: bytes) -> Iterator[tuple[tuple[int, int], int, bytes]]:
    end = 0
    while end < len(data):
        x, y, address, size = _HEADER.unpack_from(data, end)
        end += _HEADER.size + size
        yield (x, y), address, data[end - size : end]


def _core(
    place: tuple[int, int], writes: Mapping[int, bytes], layout: MessageLayout, journal: Journal
) -> CapturedCore:
    parts = range(layout.message, layout.message + layout.message_bytes)
    message = b"".join(writes[address] for address in sorted(writes) if address in parts)
    if len(message) != layout.message_bytes:
        raise ValueError("a core is started without a whole launch message")

    def value(code: str, offset: int, index: int = 0) -> int:
        return int(struct.unpack_from(f"<{index + 1}{code}", message, offset)[index])

    def written(offset: int) -> bytes:
        return writes.get(value("I", layout.kernel_config_base) + offset, b"")

    journal.programs.add(value("I", layout.host_assigned_id))
    kernels, builds = [], journal.builds
    for processor in _BRISC_NCRISC_AND_UNPACK:
        if value("I", layout.enables) >> processor & 1:
            text = written(value("I", layout.kernel_text_offset, processor))
            if (build := Path(os.fsdecode(text.rstrip(b"\0")))) not in builds:
                builds.append(build)
            # An absent list has offset 0, so as on the device the kernel sees whichever list lies there.
            own, common = (written(value("H", layout.rta_offset, 2 * processor + kind)) for kind in (0, 1))
            kernels.append(KernelArguments(builds.index(build), _words(own), _words(common)))

    table, cbs = written(value("H", layout.local_cb_offset)), {}
    for index in range(_CBS):
        if value("Q", layout.local_cb_mask) >> index & 1:
            address, size, _, page_size = _CB_ENTRY.unpack_from(table, index * _CB_ENTRY.size)
            cbs[index] = CapturedBuffer(address, size, page_size)

    slots = (
        written(value("H", layout.sem_offset) + _SEMAPHORE_BYTES * number) for number in range(_SEMAPHORES)
    )
    semaphores = {number: _words(slot)[0] for number, slot in enumerate(slots) if len(slot) == 4}
    return CapturedCore(*place, kernels, cbs, semaphores)


def _words(data: bytes) -> list[int]:
    return list(struct.unpack(f"<{len(data) // 4}I", data))
