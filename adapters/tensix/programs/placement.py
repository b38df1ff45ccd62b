"""From a program's descriptor to a launch: checks it, and places its CBs in L1."""

import numbers
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from ....conformance.errors import InputError
from ....conformance.tensix.gemm.messages import Fidelity, TensixGemm
from ....conformance.tensix.spec.messages import TileFormat
from ....conformance.userfile.names import member
from ..kernel import SUFFIXES, Build, constants, source_file
from ..launch import (
    CB_CEILING,
    FIRST_CB,
    GRID_COLUMNS,
    GRID_ROWS,
    CircularBuffer,
    Core,
    DramTensor,
    Engine,
    Launch,
    Processor,
)
from .case import Decline, Tensor, case_of
from .descriptors import (
    ComputeConfigDescriptor,
    CoreCoord,
    Cores,
    DataMovementConfigDescriptor,
    KernelDescriptor,
    ProgramDescriptor,
    ReaderConfigDescriptor,
    UnpackToDestMode,
    WriterConfigDescriptor,
)

_CB_ALIGNMENT, _MOST_RUNTIME_ARGS = 64, 341
_NAMES = {ReaderConfigDescriptor: "reader", WriterConfigDescriptor: "writer"}
_PRODUCERS_FIRST = {"reader": 0, "NCRISC kernel": 0, "compute kernel": 1}


class Placement:
    """Raises InputError for what tt-metal would refuse, and Decline if L1 or the grid is too small."""

    def __init__(self, program: ProgramDescriptor, gemm: TensixGemm, folder: Path) -> None:
        """Relative paths of kernels start at `folder`."""
        self._gemm, self._folder, self._interleaved = gemm, folder, program.interleaved
        self._cbs: dict[CoreCoord, list[CircularBuffer]] = defaultdict(list)
        self._semaphores: dict[CoreCoord, dict[int, int]] = defaultdict(dict)
        self._kernels: dict[tuple[CoreCoord, str], tuple[Build, Processor]] = {}
        self._place_cbs(program)
        for semaphore in program.semaphores:
            number = _whole(semaphore.id, "a semaphore's id", 15)
            for core in self._cores(semaphore.core_ranges):
                if number in self._semaphores[core]:
                    raise InputError(f"semaphore {number} is described twice on core {_words(core)}")
                self._semaphores[core][number] = _whole(semaphore.initial_value, "initial_value")
        for kernel in program.kernels:
            self._place_kernel(kernel)
        if not self._kernels:
            raise InputError("the program has no kernel on any core")

    @property
    def builds(self) -> list[Build]:
        return list(dict.fromkeys(build for build, _ in self._kernels.values()))

    def launch(self, library: Callable[[Build], Path]) -> Launch:
        used = {*self._cbs, *self._semaphores, *(core for core, _ in self._kernels)}
        numbers = {
            core: number for number, core in enumerate(sorted(used, key=lambda core: (core.y, core.x)))
        }
        cores = [Core(*core, self._cbs[core], list(self._semaphores[core].items())) for core in numbers]
        libraries = {build: library(build) for build in self.builds}
        processors = [
            processor._replace(library=libraries[build], core=numbers[core])
            for (core, _), (build, processor) in self._kernels.items()
        ]
        processors.sort(key=lambda processor: (_PRODUCERS_FIRST.get(processor.name, 2), processor.core))
        case, gemm = case_of(self._gemm), self._gemm
        a, b, c = map(self._in_dram, (case.a, case.b, case.c), (gemm.a, gemm.b, gemm.c))
        return Launch(cores, processors, (a, b, c))

    def _in_dram(self, tensor: Tensor, data: bytes) -> DramTensor:
        return DramTensor(*tensor.noc_xy, tensor.address, data, tensor.page_size if self._interleaved else 0)

    def _cores(self, cores: Cores) -> list[CoreCoord]:
        columns, rows = self._gemm.grid
        listed = [cores] if isinstance(cores, CoreCoord) else [CoreCoord(*core) for core in cores]
        for core in listed:
            if core.x not in range(GRID_COLUMNS) or core.y not in range(GRID_ROWS):
                raise InputError(f"core {_words(core)} is outside the chip's {GRID_COLUMNS} by {GRID_ROWS}")
            if core.x >= columns or core.y >= rows:
                raise Decline("the program uses cores outside the grid on offer")
        return list(dict.fromkeys(listed))

    def _place_cbs(self, program: ProgramDescriptor) -> None:
        """As in tt-metal, a CB has one address on all its cores: the first that is free on them all."""
        free: dict[CoreCoord, int] = defaultdict(lambda: FIRST_CB)
        for cb in program.cbs:
            cores, size = self._cores(cb.core_ranges), _whole(cb.total_size, "total_size")
            base = max((free[core] for core in cores), default=FIRST_CB)
            if base + size > CB_CEILING:
                raise Decline("the CBs do not fit in L1")
            free.update(dict.fromkeys(cores, base + size + -size % _CB_ALIGNMENT))
            for page in cb.format_descriptors:
                number, page_size = (
                    _whole(page.buffer_index, "buffer_index", 63),
                    _whole(page.page_size, "page_size"),
                )
                if not 0 < page_size <= size or size % page_size:
                    raise InputError(
                        f"CB {number} has {size} bytes, which is no whole number of pages of {page_size}"
                    )
                tile_format = member(TileFormat, page.data_format, "data_format")
                for core in cores:
                    if any(other.number == number for other in self._cbs[core]):
                        raise InputError(f"CB {number} is described twice on core {_words(core)}")
                    self._cbs[core].append(
                        CircularBuffer(number, base, page_size, size // page_size, tile_format)
                    )

    def _place_kernel(self, kernel: KernelDescriptor) -> None:
        config, engine, noc = kernel.config, None, None
        if isinstance(config, ComputeConfigDescriptor):
            name, risc = "compute kernel", "TRISC"
            fidelity = member(Fidelity, config.math_fidelity, "math_fidelity")
            engine = Engine(fidelity, bool(config.fp32_dest_acc_en), bool(config.dst_full_sync_en))
        elif isinstance(config, DataMovementConfigDescriptor):
            risc, noc = (
                ("BRISC", "NCRISC")[_whole(config.processor, "processor", 1)],
                _whole(config.noc, "noc", 1),
            )
            name = _NAMES.get(type(config), f"{risc} kernel")
        else:
            raise InputError(f"a kernel's config must be one of the ConfigDescriptor types, not {config!r}")
        source = source_file(self._folder / Path(kernel.kernel_source).expanduser(), name, SUFFIXES)
        args = _arguments(kernel.compile_time_args, f"compile-time argument of the {name}")
        named = tuple(
            (_name(key), _whole(value, key)) for key, value in dict(kernel.named_compile_time_args).items()
        )
        defines = tuple((_name(key), str(value)) for key, value in dict(kernel.defines).items())
        common = _arguments(kernel.common_runtime_args, f"common runtime argument of the {name}")
        cores = self._cores(kernel.core_ranges)
        runtime_args: Mapping[CoreCoord, Sequence[int]] = dict(kernel.runtime_args)
        for core in runtime_args.keys() - cores:
            raise InputError(
                f"the {name} has runtime arguments for core {_words(core)}, where it does not run"
            )
        for core in cores:
            if (core, risc) in self._kernels:
                raise InputError(f"two kernels run on the {risc} of core {_words(core)}")
            own = _arguments(runtime_args.get(core, ()), f"runtime argument of the {name}")
            if len(own) + len(common) > _MOST_RUNTIME_ARGS:
                raise InputError(f"the {name} has more than {_MOST_RUNTIME_ARGS} runtime arguments")
            if isinstance(config, ComputeConfigDescriptor):
                self._mark_direct(core, config.unpack_to_dest_mode)
            build = Build(name, source, risc, noc, args, named, defines, constants(self._cbs[core], engine))
            self._kernels[core, risc] = build, Processor(name, None, 0, own, common, engine)

    def _mark_direct(self, core: CoreCoord, modes: Sequence[UnpackToDestMode]) -> None:
        direct = {number for number, mode in enumerate(modes) if mode == UnpackToDestMode.UnpackToDestFp32}
        self._cbs[core] = [cb._replace(direct=cb.number in direct) for cb in self._cbs[core]]


def _whole(value: object, what: str, highest: int = 2**32 - 1) -> int:
    if not isinstance(value, numbers.Integral) or not 0 <= int(value) <= highest:
        raise InputError(f"{what} must be a whole number from 0 to {highest}, not {value!r}")
    return int(value)


def _arguments(values: Iterable[int], what: str) -> tuple[int, ...]:
    return tuple(_whole(value, f"a {what}") for value in values)


def _name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", text, re.ASCII):
        raise InputError(f"{text!r} cannot name a define or a compile-time argument")
    return text


def _words(core: CoreCoord) -> str:
    return f"({core[0]},{core[1]})"
