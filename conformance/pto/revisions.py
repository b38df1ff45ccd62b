"""PTO's revisions. Each is a record that the rules read, so that another revision is another record."""

from dataclasses import dataclass

from ..names import choose
from .messages import DataType


@dataclass(frozen=True, eq=False, repr=False)
class Revision:
    name: str
    types: frozenset[DataType]
    """The codes that name a type. All others are reserved."""

    @property
    def title(self) -> str:
        return f"PTO ISA {self.name}"

    def type_name(self, code: int) -> str:
        return DataType(code).name if code in self.types else f"code{code}"

    def __repr__(self) -> str:
        return f"revision_named({self.name!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return revision_named, (self.name,)


V0_58_4 = Revision(
    name="0.58.4",
    types=frozenset(map(DataType, [*range(15), *range(16, 21), *range(24, 29)])),
)
REVISIONS = {revision.name: revision for revision in (V0_58_4,)}


def revision_named(name: str) -> Revision:
    return REVISIONS[choose(str(name), REVISIONS, "revision")]
