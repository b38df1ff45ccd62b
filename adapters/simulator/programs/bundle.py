"""A bundle from its BSTART to its end, and the rules on the words of its header."""

from dataclasses import dataclass, field

from .events import bundle_control, tile_legality
from .words import (
    BindLocal,
    BindScalars,
    BindShared,
    BundleKind,
    BundleStart,
    DataAttributes,
    Header,
    LocalSource,
    MatrixAttributes,
    Pes,
    SetDimension,
)

TILE_BUNDLES = (BundleKind.MATRIX, BundleKind.TLOAD, BundleKind.TSTORE)


@dataclass(slots=True)
class OpenBundle:
    start: BundleStart
    address: int
    taken: bool | None = None
    """What setc found."""
    data: DataAttributes | None = None
    matrix: MatrixAttributes | None = None
    dimensions: dict[int, int] = field(default_factory=dict)
    local: list[BindLocal] = field(default_factory=list)
    shared: list[BindShared] = field(default_factory=list)
    scalars: BindScalars | None = None

    def add(self, word: Header, gprs: list[int]) -> None:
        if type(word) is BindLocal:
            _require(not (self.local and self.local[-1].last), "a B.IOT follows the last")
            _require(len(self.local) < 16, "there are more than 16 B.IOT")
            self.local.append(word)
        elif type(word) is SetDimension:
            _require(word.index not in self.dimensions, "a dimension is set twice")
            self.dimensions[word.index] = (gprs[word.gpr] + word.constant) & 0xFFFF
        elif type(word) is DataAttributes:
            _require(self.data is None, "B.DATR is repeated")
            self.data = word
        elif type(word) is BindScalars:
            _require(self.scalars is None, "B.IOR is repeated")
            self.scalars = word
        elif type(word) is BindShared:
            _require(len(self.shared) < 4, "there are more than four B.IOS")
            _require(
                all(word.register != other.register for other in self.shared), "a Shared tile is repeated"
            )
            self.shared.append(word)
        else:
            _require(self.start.kind is BundleKind.MATRIX, "B.FPATR is outside a matrix bundle")
            _require(self.matrix is None, "B.FPATR is repeated")
            _require(not (self.local or self.shared or self.scalars), "B.FPATR follows an operand")
            self.matrix = word

    def pes(self) -> Pes:
        """Return the PEs that run a tile bundle, once its header is whole."""
        modes = {word.pes for word in self.local} | {word.pes for word in self.shared}
        if len(modes) != 1:
            raise tile_legality("its words disagree on the PE mode" if modes else "it names no tile")
        pes = modes.pop()
        _require(not pes or not self.local or self.local[-1].last, "no B.IOT is marked as the last")
        return pes

    def dimension(self, index: int) -> int:
        return self.dimensions.get(index, 1)

    @property
    def sources(self) -> list[LocalSource]:
        return [source for word in self.local for source in word.sources]

    @property
    def destinations(self) -> list[BindLocal]:
        return [word for word in self.local if word.capacity]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise bundle_control(otherwise)
