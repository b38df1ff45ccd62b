"""What a backend declares about itself."""

from collections.abc import Sequence

from msgspec import Struct

FULL_ACCUMULATOR_BITS = 23


class Support(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A backend's declared scope and arithmetic. A field left at None sets no limit.

    Cases outside the scope are `unsupported` and are never sent. Once a backend limits its scope,
    refusing a case inside it is a failure. Names are the specification's, in any letter case.
    """

    functions: Sequence[str] | None = None
    """PTO mnemonics, such as TMATMUL_ACC."""
    types: Sequence[str] | None = None
    """PTO types allowed for A and for B."""
    pairs: Sequence[tuple[str, str]] | None = None
    """Pairs of A's type and B's type, for a backend that cannot mix all of its types."""
    placements: Sequence[str] | None = None
    """Where the matrices may lie: local, shared-b, shared-ab."""
    max_m: int | None = None
    max_n: int | None = None
    max_k: int | None = None
    """Largest dimensions in elements. A Tensix tile counts 32."""
    formats: Sequence[str] | None = None
    """Tensix formats allowed for B."""
    accumulator_bits: int = FULL_ACCUMULATOR_BITS
    """Fraction bits kept while summing. Fewer than FP32's 23 widens the portable bound."""
    flush_subnormals: bool = False
    """Subnormal inputs, products and sums may become zero."""

    @property
    def limits_scope(self) -> bool:
        scope = (self.functions, self.types, self.pairs, self.placements, self.formats)
        return any(limit is not None for limit in (*scope, self.max_m, self.max_n, self.max_k))

    @property
    def relaxes_arithmetic(self) -> bool:
        return self.accumulator_bits < FULL_ACCUMULATOR_BITS or self.flush_subnormals

    def fits(self, m: int, n: int, k: int) -> bool:
        limits = ((m, self.max_m), (n, self.max_n), (k, self.max_k))
        return all(limit is None or size <= limit for size, limit in limits)


UNLIMITED = Support()
