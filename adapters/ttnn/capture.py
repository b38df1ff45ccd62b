"""A call, and what ttnn launched for it. Plain data, which is also the format of a saved launch."""

from typing import Literal

from msgspec import Struct

from ...conformance.tensix.gemm.messages import TensixGemm

FormatName = Literal["Float32", "Float16_b", "Bfp8_b", "Bfp4_b"]
FidelityName = Literal["LoFi", "HiFi2", "HiFi3", "HiFi4"]


class TensorSpec(Struct, frozen=True):
    shape: tuple[int, ...]
    tile_format: str

    def __str__(self) -> str:
        return f"{'x'.join(map(str, self.shape))}.{self.tile_format}"


class Call(Struct, frozen=True, kw_only=True):
    """All that ttnn is told of a case. It never sees the data."""

    a: TensorSpec
    b: TensorSpec
    c: TensorSpec
    bias: TensorSpec | None = None
    relu: bool = False
    fidelity: str
    dst_bits: int
    packer_l1_acc: bool
    grid: tuple[int, int]

    @property
    def file_name(self) -> str:
        settings = [self.fidelity, f"dst{self.dst_bits}", "grid{}x{}".format(*self.grid)]
        extras = [self.bias and f"bias.{self.bias}", self.relu and "relu", self.packer_l1_acc and "l1acc"]
        return (
            "-".join(map(str, [self.a, self.b, self.c.tile_format, *settings, *filter(None, extras)]))
            + ".json"
        )


def call_of(gemm: TensixGemm) -> Call:
    (m, k, n), batch = gemm.sizes, (gemm.batch,) if gemm.batch > 1 else ()
    return Call(
        a=TensorSpec((*batch, m, k), gemm.a_format.name),
        b=TensorSpec((k, n) if gemm.shared_b else (*batch, k, n), gemm.b_format.name),
        c=TensorSpec((*batch, m, n), gemm.c_format.name),
        bias=None if gemm.bias is None else TensorSpec((1, n), "Float16_b"),
        relu=gemm.relu,
        fidelity=gemm.fidelity.name,
        dst_bits=gemm.dst_bits,
        packer_l1_acc=gemm.packer_l1_acc is not False,  # on is what ttnn does when it is not told
        grid=gemm.grid,
    )


class ComputeSetup(Struct, frozen=True):
    fidelity: FidelityName
    fp32: bool
    full_sync: bool
    direct: list[int]
    """The CBs that are unpacked straight into Dst."""


class CapturedKernel(Struct, frozen=True, kw_only=True, omit_defaults=True):
    source: str
    """A relative path starts at ttnn's package, and so do those of `include`."""
    code: str | None = None
    """The text of a kernel that was given as such."""
    include: list[str]
    processor: Literal["BRISC", "NCRISC", "TRISC"]
    noc: int = 0
    compute: ComputeSetup | None = None
    formats: dict[int, FormatName]
    """Of the CBs on its cores."""
    defines: dict[str, str] = {}
    compile_time_args: list[int] = []
    named_compile_time_args: dict[str, int] = {}
    runtime_arg_names: list[str] = []
    common_runtime_arg_names: list[str] = []
    dfb_bindings: dict[str, int] = {}
    semaphore_bindings: dict[str, int] = {}
    tensor_bindings: dict[str, tuple[int, int]] = {}
    """The index of each tensor's first compile-time argument, and of the common argument with its address."""
    tensor_tuples: dict[str, list[str]] = {}

    @property
    def is_shipped(self) -> bool:
        return self.code is None and not self.source.startswith("/")


class KernelArguments(Struct, frozen=True):
    kernel: int
    """An index into the capture's kernels."""
    runtime_args: list[int]
    common_runtime_args: list[int]


class CapturedBuffer(Struct, frozen=True):
    address: int
    size: int
    page_size: int


class CapturedCore(Struct, frozen=True):
    x: int
    y: int
    """Logical coordinates."""
    kernels: list[KernelArguments]
    cbs: dict[int, CapturedBuffer]
    semaphores: dict[int, int]


class DeclaredSpills(Struct, frozen=True, forbid_unknown_fields=True):
    """`Spills`, as a user's function gives it."""

    block: int
    partial_format: FormatName
    direct: bool = False
    l1_accumulate: bool = False
    last_in_l1: bool = False


class Capture(Struct, frozen=True, kw_only=True, omit_defaults=True):
    declined: str | None = None
    addresses: dict[str, int] = {}
    """Of a, b, c and the bias, which are interleaved in DRAM."""
    kernels: list[CapturedKernel] = []
    cores: list[CapturedCore] = []
    spills: DeclaredSpills | None = None
