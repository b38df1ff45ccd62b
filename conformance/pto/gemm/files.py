"""A gemm group's file: a YAML line for each vector, with the digest of its arrays."""

from collections.abc import Sequence

from msgspec import Struct

from ...product.data.families import FAMILIES
from ...suite.deferred import stored_only
from ..matmul.form import Form
from ..spec.messages import DataType, Function
from .case import GemmCase, case_id, drawn


class GemmLine(Struct, forbid_unknown_fields=True, omit_defaults=True):
    function: str
    types: tuple[str, str]
    shape: tuple[int, int, int]
    """M, N and K."""
    tag: str
    digest: str
    cscale: bool = False


class GemmDocument(Struct, forbid_unknown_fields=True):
    seed: int
    cases: list[GemmLine]


def encode(cases: Sequence[GemmCase]) -> GemmDocument:
    return GemmDocument(cases[0].seed, [_line(case) for case in cases])


def _line(case: GemmCase) -> GemmLine:
    form = case.form
    return GemmLine(
        form.function.name,
        (form.left.name, form.right.name),
        form.sizes,
        case.tag,
        case.data.digest,
        form.cscale,
    )


def decode(group: str, document: GemmDocument) -> list[GemmCase]:
    cases = []
    for line in document.cases:
        left, right = (DataType[name] for name in line.types)
        form = Form(Function[line.function], left, right, *line.shape, cscale=line.cscale)
        if line.tag in FAMILIES:
            cases.append(drawn(group, line.tag, form, document.seed, line.digest))
        else:
            name = case_id(group, line.tag, form)
            data = stored_only(name, line.digest)
            cases.append(GemmCase(name, line.tag, form, document.seed, data))
    return cases
