"""What a program is told about the product that it is to compute."""

from collections.abc import Collection
from dataclasses import dataclass

from ....conformance.tensix.gemm.messages import Feature, Fidelity, TensixGemm
from ....conformance.tensix.spec.messages import TileFormat
from ..launch import TILE_BYTES
from .descriptors import CBDescriptor, CBFormatDescriptor, ComputeConfigDescriptor, CoreCoord, Cores

# They are aligned no further than DRAM needs, and C's is negative as a signed number.
ADDRESSES = (0x0010_0040, 0x4000_0080, 0x8000_00C0)
CONTIGUOUS_BANKS = (CoreCoord(17, 12), CoreCoord(17, 15), CoreCoord(18, 18))
_BIAS = TileFormat.Float16_b, 0x2000_0040, CoreCoord(18, 21)
_IN_DRAM = 2


class Decline(Exception):
    """The program does not take this case. Give the rule ("Kt is odd"), since reports count cases by it."""


@dataclass(frozen=True)
class Tensor:
    """A, B, C or the bias in DRAM: its tiles in row-major order, one to a page."""

    data_format: TileFormat
    address: int
    noc_xy: CoreCoord
    """Its bank, if the program is not interleaved."""

    @property
    def page_size(self) -> int:
        return TILE_BYTES[self.data_format]

    @property
    def accessor_args(self) -> list[int]:
        """The compile-time arguments that `TensorAccessorArgs` reads."""
        return [_IN_DRAM, self.page_size]

    def cb(self, cores: Cores, pages: int, *indices: int) -> CBDescriptor:
        """A CB for so many of the tensor's tiles, or several CBs that share them."""
        formats = [CBFormatDescriptor(index, self.data_format, self.page_size) for index in indices]
        return CBDescriptor(total_size=pages * self.page_size, core_ranges=cores, format_descriptors=formats)


@dataclass(frozen=True)
class Case:
    """C = A·B, where A is mt×kt tiles and B is kt×nt."""

    mt: int
    kt: int
    nt: int
    a: Tensor
    b: Tensor
    c: Tensor
    grid: CoreCoord
    """How many columns and rows of cores are on offer."""
    compute_config: ComputeConfigDescriptor
    """The fidelity and the width of Dst that the case asks for."""
    features: frozenset[Feature] = frozenset()
    """Those that the case uses. The other fields are as in TensixGemm."""
    batch: int = 1
    shared_b: bool = False
    padding: tuple[int, int, int] = (0, 0, 0)
    bias: Tensor | None = None
    relu: bool = False
    packer_l1_acc: bool | None = None

    def decline_features(self, *, but: Collection[Feature] = ()) -> None:
        for feature in sorted(self.features.difference(but)):
            raise Decline(f"the program lacks the feature {feature}")


def case_of(gemm: TensixGemm) -> Case:
    a, b, c = map(Tensor, (gemm.a_format, gemm.b_format, gemm.c_format), ADDRESSES, CONTIGUOUS_BANKS)
    config = ComputeConfigDescriptor(Fidelity(gemm.fidelity), gemm.dst_bits == 32)
    bias = None if gemm.bias is None else Tensor(*_BIAS)
    optional = gemm.features, gemm.batch, gemm.shared_b, gemm.padding, bias, gemm.relu, gemm.packer_l1_acc
    return Case(gemm.mt, gemm.kt, gemm.nt, a, b, c, CoreCoord(*gemm.grid), config, *optional)
