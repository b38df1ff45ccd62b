"""From a program's descriptor to a launch: checks it, and places its CBs in L1."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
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
    L1_BYTES,
    LOW_SEMAPHORE_BASE,
    LOWEST_CB,
    METALIUM_FIRMWARE_BYTES,
    SEMAPHORE_BASE,
    CircularBuffer,
    Core,
    DramTensor,
    Engine,
    Launch,
    Processor,
)
from .bindings import Bindings
from .case import Case, Decline, Tensor, case_of
from .checks import identifier, whole, words_of
from .descriptors import (
    CBDescriptor,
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

_CB_ALIGNMENT, _MOST_RUNTIME_ARGS = 64, 4094
_DYNAMIC_NOC = ("1", "DM_DYNAMIC_NOC")
_NAMES = {ReaderConfigDescriptor: "reader", WriterConfigDescriptor: "writer"}
_PRODUCERS_FIRST = {"reader": 0, "NCRISC kernel": 0, "compute kernel": 1}


def kernel_file(kernel: KernelDescriptor, role: str, folder: Path = Path()) -> Path:
    return source_file(folder / Path(kernel.kernel_source).expanduser(), role, SUFFIXES)


class PlacedProgram:
    """Raises InputError for what tt-metal would refuse, and Decline if L1 or the grid is too small."""

    def __init__(
        self,
        program: ProgramDescriptor,
        gemm: TensixGemm,
        locate: Callable[[KernelDescriptor, str], Path] = kernel_file,
        case: Case | None = None,
    ) -> None:
        """`locate` gives the file of a kernel in a role. `case` has the grid and the tensors' addresses."""
        self._gemm, self._case = gemm, case or case_of(gemm)
        self._locate, self._interleaved = locate, program.interleaved
        self._cbs: dict[CoreCoord, list[CircularBuffer]] = defaultdict(list)
        self._semaphores: dict[CoreCoord, dict[int, int]] = defaultdict(dict)
        self._kernels: dict[tuple[CoreCoord, str], tuple[Build, Processor]] = {}
        self._place_cbs(program)
        for semaphore in program.semaphores:
            number = whole(semaphore.id, "a semaphore's id", 15)
            for core in self._cores(semaphore.core_ranges):
                if number in self._semaphores[core]:
                    raise InputError(f"semaphore {number} is described twice on core {_words(core)}")
                self._semaphores[core][number] = whole(semaphore.initial_value, "initial_value")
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
        case, gemm = self._case, self._gemm
        tensors = list(map(self._in_dram, (case.a, case.b, case.c), (gemm.a, gemm.b, gemm.c)))
        if case.bias and gemm.bias:
            tensors.append(self._in_dram(case.bias, gemm.bias))
        is_low = any(cb.base < FIRST_CB for cbs in self._cbs.values() for cb in cbs)
        return Launch(
            cores,
            processors,
            tensors,
            firmware_bytes=METALIUM_FIRMWARE_BYTES,
            semaphore_base=LOW_SEMAPHORE_BASE if is_low else SEMAPHORE_BASE,
        )

    def _in_dram(self, tensor: Tensor, data: bytes) -> DramTensor:
        return DramTensor(*tensor.noc_xy, tensor.address, data, tensor.page_size if self._interleaved else 0)

    def _cores(self, cores: Cores) -> list[CoreCoord]:
        columns, rows = self._case.grid
        listed = [cores] if isinstance(cores, CoreCoord) else [CoreCoord(*core) for core in cores]
        for core in listed:
            if core.x not in range(GRID_COLUMNS) or core.y not in range(GRID_ROWS):
                raise InputError(f"core {_words(core)} is outside the chip's {GRID_COLUMNS} by {GRID_ROWS}")
            if core.x >= columns or core.y >= rows:
                raise Decline("the program uses cores outside the grid on offer")
        return list(dict.fromkeys(listed))

    def _place_cbs(self, program: ProgramDescriptor) -> None:
        cbs = [(cb, self._cores(cb.core_ranges)) for cb in program.cbs]
        bases = _cb_addresses(cbs, FIRST_CB, CB_CEILING) or _cb_addresses(cbs, LOWEST_CB, L1_BYTES)
        if bases is None:
            raise Decline("the CBs do not fit in L1")
        for (cb, cores), base in zip(cbs, bases, strict=True):
            size = cb.total_size
            for page in cb.format_descriptors:
                number, page_size = (
                    whole(page.buffer_index, "buffer_index", 63),
                    whole(page.page_size, "page_size"),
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
                ("BRISC", "NCRISC")[whole(config.processor, "processor", 1)],
                whole(config.noc, "noc", 1),
            )
            name = _NAMES.get(type(config), f"{risc} kernel")
        else:
            raise InputError(f"a kernel's config must be one of the ConfigDescriptor types, not {config!r}")
        source, bindings = self._locate(kernel, name), Bindings(kernel, name)
        defines = tuple((identifier(key), str(value)) for key, value in dict(kernel.defines).items())
        args, common = bindings.compile_time_args, bindings.common_args
        shared = Build(name, source, risc, noc, args, bindings.constants, defines)
        shared = replace(shared, bindings=bindings.declarations, needs_bindings=bindings.used)
        dedicated_noc = None if dict(defines).get("NOC_MODE") in _DYNAMIC_NOC else noc
        bound = set(kernel.dfb_bindings.values())
        cores = self._cores(kernel.core_ranges)
        runtime_args: Mapping[CoreCoord, Sequence[int]] = dict(kernel.runtime_args)
        for core in runtime_args.keys() - cores:
            raise InputError(
                f"the {name} has runtime arguments for core {_words(core)}, where it does not run"
            )
        for core in cores:
            if (core, risc) in self._kernels:
                raise InputError(f"two kernels run on the {risc} of core {_words(core)}")
            own = words_of(runtime_args.get(core, ()), f"runtime argument of the {name}")
            if len(own) + len(common) > _MOST_RUNTIME_ARGS:
                raise InputError(f"the {name} has more than {_MOST_RUNTIME_ARGS} runtime arguments")
            if isinstance(config, ComputeConfigDescriptor):
                self._mark_direct(core, config.unpack_to_dest_mode)
            # With only the formats of the buffers that it can name, a kernel is built less often.
            cbs = [cb for cb in self._cbs[core] if cb.number in bound or not bound]
            build = replace(shared, constants=constants(cbs, engine))
            self._kernels[core, risc] = build, Processor(name, None, 0, own, common, engine, dedicated_noc)

    def _mark_direct(self, core: CoreCoord, modes: Sequence[UnpackToDestMode]) -> None:
        direct = {number for number, mode in enumerate(modes) if mode == UnpackToDestMode.UnpackToDestFp32}
        self._cbs[core] = [cb._replace(direct=cb.number in direct) for cb in self._cbs[core]]


def _cb_addresses(
    cbs: Iterable[tuple[CBDescriptor, Sequence[CoreCoord]]], start: int, ceiling: int
) -> list[int] | None:
    """As in tt-metal, a CB has one address on all its cores: the first that is free on them all."""
    free: dict[CoreCoord, int] = defaultdict(lambda: start)
    bases = []
    for cb, cores in cbs:
        base = max((free[core] for core in cores), default=start)
        base = base if cb.address is None else whole(cb.address, "a CB's address")
        end = base + whole(cb.total_size, "total_size")
        if base < start or end > ceiling:
            return None
        free.update({core: max(free[core], end + -end % _CB_ALIGNMENT) for core in cores})
        bases.append(base)
    return bases


def _words(core: CoreCoord) -> str:
    return f"({core[0]},{core[1]})"
