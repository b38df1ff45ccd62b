"""What a backend declares about itself."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from ..userfile.schema import Between, Named
from .contract import Contract

FULL_ACCUMULATOR_BITS = 23
_Size = Annotated[int, Between(1, 2**63)]
_Multiple = Annotated[int, Between(1, 4096)]
"""Products are padded to a multiple, so this bounds their memory."""


class Support(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A backend's declared scope and arithmetic. A field left at None sets no limit.

    Cases outside the scope are `unsupported` and are never sent. Once a backend limits its scope,
    refusing a case inside it is a failure. Names are the specification's, in any letter case.
    """

    functions: Sequence[str] | None = None
    """PTO mnemonics, such as TMATMUL_ACC."""
    types: Sequence[str] | None = None
    """PTO types allowed for A and for B."""
    pairs: Sequence[Annotated[tuple[str, str], Named("pairs, as in [[E4M3, E5M2], [S8, S8]]")]] | None = None
    """Pairs of A's type and B's type, for a backend that cannot mix all of its types."""
    placements: Sequence[str] | None = None
    """Where the matrices may lie: local, shared-b, shared-ab."""
    max_m: _Size | None = None
    max_n: _Size | None = None
    max_k: _Size | None = None
    """Largest dimensions in elements. A Tensix tile counts 32."""
    max_tile_elements: _Size | None = None
    """The most elements that one PTO tile may store, with the padding of its cells and rows."""
    formats: Sequence[str] | None = None
    """Tensix formats allowed for B."""
    a_formats: Sequence[str] | None = None
    c_formats: Sequence[str] | None = None
    """Tensix formats allowed for A and for C. Left out: Float16_b and those of `formats`."""
    fidelities: Sequence[str] | None = None
    """Tensix math fidelities: LoFi, HiFi2, HiFi3, HiFi4."""
    dst_bits: Sequence[int] | None = None
    """Tensix accumulator widths: 16, 32."""
    modes: Sequence[str] | None = None
    """Quantisation modes of PTO's post-processing, such as REQ8."""
    roundings: Sequence[str] | None = None
    """Roundings of the modes that let the instruction choose one, such as RNE."""
    multiple_m: _Multiple | None = None
    multiple_n: _Multiple | None = None
    multiple_k: _Multiple | None = None
    """Sizes must be multiples of these. A logical product is padded to them."""
    cscale: bool = True
    """False if CScale is not implemented."""
    any_of: "Sequence[Support] | None" = None
    """Scopes, each with the fields above and the next two. A case must also lie inside one of them."""
    accumulator_bits: Annotated[int, Between(1, 112)] = FULL_ACCUMULATOR_BITS
    """Fraction bits kept while summing. Fewer than FP32's 23 widens the portable bound."""
    flush_subnormals: bool = False
    """Subnormal inputs, products and sums may become zero."""
    result_type: Annotated[str, Named("result type", ("FP16", "BF16", "FP32"))] | None = None
    """FP16 or BF16, if a logical product's float result is rounded to that."""
    any_nan: bool = False
    """A NaN result may have any sign and payload."""
    loads_tiles: bool = False
    """Tiles are made by load instructions, so others cannot be shown, nor tile faults told apart."""
    refuses_tiles: bool = False
    """A method that takes tiles may refuse a case inside the scope, which is then asked in logical form."""
    revisions: Sequence[str] | None = None
    """The PTO revisions that it implements. Left out: 0.58.4."""
    contracts: Sequence[Contract] | None = None
    """The GEMM kernels that its `gemm` method offers. The gemm-call suite builds its cases for them."""
    features: Sequence[str] | None = None
    """What a Tensix program takes beyond a plain product. Each adds cases:
    batch, ragged, bias, relu, packer-l1-acc, output-blocks."""

    @property
    def limits_scope(self) -> bool:
        return self.any_of is not None or any(
            getattr(self, name) != getattr(UNLIMITED, name) for name in SCOPE_FIELDS
        )

    @property
    def relaxes_arithmetic(self) -> bool:
        return self.accumulator_bits < FULL_ACCUMULATOR_BITS or self.flush_subnormals

    @property
    def multiples(self) -> tuple[int, int, int]:
        return self.multiple_m or 1, self.multiple_n or 1, self.multiple_k or 1

    @property
    def largest(self) -> tuple[int | None, ...]:
        """The most that M, N and K can be, given the multiples that they are padded to."""
        limits = zip((self.max_m, self.max_n, self.max_k), self.multiples, strict=True)
        return tuple(limit and limit - limit % step for limit, step in limits)

    @property
    def scopes(self) -> "list[Support]":
        """One declaration for each scope of `any_of`, or just this one."""
        return [self.within(scope) for scope in self.any_of] if self.any_of else [self]

    def padded(self, m: int, n: int, k: int) -> tuple[int, int, int]:
        step_m, step_n, step_k = self.multiples
        return m + -m % step_m, n + -n % step_n, k + -k % step_k

    def fits(self, m: int, n: int, k: int) -> bool:
        """Tell whether the sizes, once padded, are within the largest."""
        limits = zip(self.padded(m, n, k), (self.max_m, self.max_n, self.max_k), strict=True)
        return all(limit is None or size <= limit for size, limit in limits)

    def within(self, scope: "Support") -> "Support":
        """The declaration for a case that lies inside this one of `any_of`."""
        both = {name: _both(name, getattr(self, name), getattr(scope, name)) for name in SCOPE_FIELDS}
        return replace(
            self,
            **both,
            any_of=None,
            accumulator_bits=min(self.accumulator_bits, scope.accumulator_bits),
            flush_subnormals=self.flush_subnormals or scope.flush_subnormals,
        )

    def departures(self) -> list[str]:
        """Say what in the declaration keeps a backend from `certified`, though it pass every case."""
        declared = {
            "a narrower accumulator or flushed subnormals": any(
                scope.relaxes_arithmetic for scope in self.scopes
            ),
            f"results rounded to {self.result_type}": self.result_type is not None,
            "NaNs of any sign and payload": self.any_nan,
            "that sizes must be multiples": any(scope.multiples != (1, 1, 1) for scope in self.scopes),
        }
        return [f"the backend declares {what}" for what, holds in declared.items() if holds]


def _both(name: str, outer: Any, inner: Any) -> Any:
    """The value of a field that admits just what both of these do."""
    if outer is None or inner is None:
        return inner if outer is None else outer
    if isinstance(outer, Sequence):
        return [item for item in outer if item in inner]
    return math.lcm(outer, inner) if name.startswith("multiple") else min(outer, inner)


UNLIMITED = Support()
SCOPE_FIELDS = Support.__struct_fields__[: Support.__struct_fields__.index("any_of")]
"""The fields that limit cases."""
