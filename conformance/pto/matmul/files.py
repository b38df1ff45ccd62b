"""A matmul group's files: a YAML line for each vector, and their contents in an npz file unless deferred."""

import dataclasses
from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import astuple

from ...suite.deferred import Arrays, Deferred
from ...suite.edition import Edition
from ..spec.loading import why_undescribable
from ..spec.messages import DataType, Fault, Function, Layout
from ..spec.revisions import V0_58_4, Revision, revision_named
from ..spec.rules import Placement
from .case import MatmulCase, executed
from .content import Packed, PackedContent, to_arrays
from .form import Form, slots
from .generators.real_tiles import deferred_content
from .legality import NO_SUCH_TILE_POINT, open_point

_NO_FAULT = "none"
_WIDEST_PADDED = 2**15


class MatmulLineV1(Struct, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    """What follows the group's name."""
    left: str
    right: str
    shape: tuple[int, int, int]
    """M, N and K."""
    tag: str
    """A key of the file's notes."""
    function: str | None = None
    """Where it is not the file's."""
    placement: Placement = Placement.LOCAL
    layout: str | None = None
    trans_a: bool = False
    trans_b: bool = False
    cscale: bool = False
    omit_right: bool = False
    extra_rows: int = 0
    spare: int = 0
    faults: tuple[str, ...] = ()
    open_point: str | None = None


class MatmulLine(MatmulLineV1):
    extra_columns: int = 0
    cctrl: int = 0
    nan_prior: bool = False
    any_fault: bool = False
    """Only release 2 wrote it. The fault is settled."""
    digest: str | None = None
    """Of a deferred vector's arrays."""


class MatmulDocumentV1(Struct, forbid_unknown_fields=True):
    function: str
    notes: dict[str, str]
    cases: list[MatmulLineV1]


class MatmulDocument(Struct, forbid_unknown_fields=True):
    function: str
    notes: dict[str, str]
    cases: list[MatmulLine]


_SWITCHES = Form.__struct_fields__[Form.__struct_fields__.index("trans_a") : -1]
_switches = attrgetter(*_SWITCHES)


def _line(group: str, function: Function, case: MatmulCase) -> MatmulLine:
    form = case.form
    return MatmulLine(
        id=case.id.removeprefix(f"{group}/"),
        left=form.left.name,
        right=form.right.name,
        shape=(form.m, form.n, form.k),
        tag=case.tag,
        function=None if form.function is function else form.function.name,
        placement=form.placement,
        layout=form.layout.name if form.layout else None,
        faults=tuple(fault.name if fault else _NO_FAULT for fault in case.faults),
        open_point=case.open_point,
        digest=case.stored.digest if isinstance(case.stored, Deferred) else None,
        **{name: getattr(form, name) for name in _SWITCHES},
    )


def encode(group: str, cases: Sequence[MatmulCase]) -> tuple[MatmulDocument | MatmulDocumentV1, Arrays]:
    """Write the first version wherever it holds the group, so that a released group keeps its digest."""
    function, notes = cases[0].form.function, {case.tag: case.note for case in cases}
    lines = [_line(group, function, case) for case in cases]
    contents = [case.content for case in cases if not isinstance(case.stored, Deferred)]
    later = MatmulLine.__struct_fields__[len(MatmulLineV1.__struct_fields__) :]
    if cases[0].form.revision is V0_58_4 and not any(getattr(line, name) for line in lines for name in later):
        first = [
            MatmulLineV1(*(getattr(line, name) for name in MatmulLineV1.__struct_fields__)) for line in lines
        ]
        return MatmulDocumentV1(function.name, notes, first), to_arrays(contents, 1)
    return MatmulDocument(function.name, notes, lines), to_arrays(contents, 2) if contents else {}


def decode(
    group: str, document: MatmulDocument | MatmulDocumentV1, arrays: Arrays, edition: Edition
) -> list[MatmulCase]:
    revision = revision_named(edition.revision)
    lines = [line if isinstance(line, MatmulLine) else MatmulLine(*astuple(line)) for line in document.cases]
    packed = Packed(arrays, revision.name) if arrays else None
    contents = [PackedContent(packed, at) for at in reversed(range(len(packed)))] if packed else []
    cases, is_custom = [], group.startswith("matmul/custom/")
    for line in lines:
        name, form = f"{group}/{line.id}", _form(document.function, line, revision)
        stored = (
            deferred_content(name, line.tag, form, edition.seed, line.digest)
            if line.digest
            else contents.pop()
        )
        faults = tuple(None if fault == _NO_FAULT else Fault[fault] for fault in line.faults)
        note = document.notes[line.tag]
        case = MatmulCase(name, line.tag, note, form, stored, faults, line.open_point)
        # The store holds other cases against the generator's.
        cases.append(_corrected(case) if is_custom or form.k > _WIDEST_PADDED else case)
    if contents:
        raise ValueError("the arrays hold more vectors than the lines")
    return cases


def _corrected(case: MatmulCase) -> MatmulCase:
    """Give the case the open point that it has today, whichever release wrote it."""
    form = case.form
    shared = slots(form).shared if case.faults or isinstance(case.stored, Deferred) else case.request.shared
    if any(why_undescribable(tile, form.revision) for tile in shared):
        return dataclasses.replace(case, open_point=NO_SUCH_TILE_POINT)
    if case.faults or case.open_point == open_point(form)[0]:
        return case
    return executed(case.id, case.tag, case.note, form, case.operands)


def _form(function: str, line: MatmulLine, revision: Revision) -> Form:
    return Form(
        Function[line.function or function],
        DataType[line.left],
        DataType[line.right],
        *line.shape,
        line.placement,
        Layout[line.layout] if line.layout else None,
        revision=revision,
        **dict(zip(_SWITCHES, _switches(line), strict=True)),
    )
