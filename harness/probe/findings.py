"""What a probe found: its JSON report, and the same in words."""

from collections.abc import Iterator

import msgspec
import yaml
from msgspec import Struct, structs

from ...conformance.suite.support import Support

FORMAT = 1


class Undetermined(Exception):
    """The outputs cannot settle the question. The message says why."""


class Finding(Struct, frozen=True):
    value: bool | int | str | None
    """None if it is undetermined."""
    text: str
    """The value in words, or why there is none."""


class Summing(Struct, frozen=True, kw_only=True):
    """How products of one pair of types are summed."""

    order: Finding
    """sequential, reversed, swapped-pairs, pairwise, one-step, blocks-of-N, lanes-of-N or tree."""
    accumulator_bits: Finding
    rounding: Finding
    fused: Finding
    c: Finding
    bias: Finding
    """Both are first, last, partway or together."""
    subnormal_inputs: Finding
    subnormal_results: Finding
    """Both are kept or flushed."""


class Probed(Struct, frozen=True, kw_only=True):
    left: str
    right: str
    function: str
    shape: tuple[int, int, int]
    """M, N and K."""
    findings: Summing
    notes: list[str]

    @property
    def name(self) -> str:
        return self.left if self.left == self.right else f"{self.left}×{self.right}"


class Advice(Struct, frozen=True, kw_only=True):
    options: list[str]
    command: str
    confirmed: bool
    """Every trial product passed under these options."""
    reasons: list[str]
    support: Support
    """The backend's declaration, with all that it should declare besides."""
    needs_support_file: bool
    """The command names a file that must hold `support`."""


class ProbeReport(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    backend: str
    types: list[Probed]
    advice: Advice


_LABELS = (
    "order",
    "accumulator",
    "rounding",
    "fused",
    "C",
    "bias",
    "subnormal inputs",
    "subnormal results",
)


def support_text(support: Support) -> str:
    fields = msgspec.json.decode(msgspec.json.encode(support))
    return yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, width=100)


def lines(report: ProbeReport, written: bool = False) -> Iterator[str]:
    yield f"Backend: {report.backend}"
    alike: dict[tuple[object, ...], list[Probed]] = {}
    for probed in report.types:
        alike.setdefault((probed.function, probed.shape, probed.findings, *probed.notes), []).append(probed)
    for group in alike.values():
        first = group[0]
        names = ", ".join(each.name for each in group)
        yield ""
        yield f"{names} ({first.function}, M×N×K = {'×'.join(map(str, first.shape))})"
        for label, finding in zip(_LABELS, structs.astuple(first.findings), strict=True):
            yield f"  {label:<19}{'undetermined: ' if finding.value is None else ''}{finding.text}"
        yield from (f"  Note: {note}." for note in first.notes)
    yield ""
    yield from report.advice.reasons
    if report.advice.needs_support_file and not written:
        yield "Declare this in support.yaml, which --write-support FILE writes for you:"
        yield from (f"  {line}" for line in support_text(report.advice.support).splitlines())
    yield "Certify with:"
    yield f"  {report.advice.command}"
