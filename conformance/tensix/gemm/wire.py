"""A TensixGemm on the wire: its payload, and the reading of its reply."""

from ...suite.method import WireForm
from ...suite.payload import Fields, Message, counted, words
from ..spec.messages import TileFormat
from .messages import GemmTraffic, Spills, TensixGemm, TensixGemmResult

_RUN_GEMM = 9
_WARNING_BYTES = 2**20


def parameters(gemm: TensixGemm) -> tuple[int, ...]:
    """All of a question but its tiles."""
    choices = gemm.a_format, gemm.b_format, gemm.c_format, gemm.fidelity
    return gemm.mt, gemm.kt, gemm.nt, *map(int, choices), gemm.dst_bits, *gemm.grid


def _write(gemm: TensixGemm) -> Message:
    payload = b"".join([words(*parameters(gemm)), *map(counted, (gemm.a, gemm.b, gemm.c))])
    return Message(_RUN_GEMM, payload, len(gemm.c) + _WARNING_BYTES)


def _read(gemm: TensixGemm, fields: Fields) -> TensixGemmResult:
    declined, violation = fields.text(), fields.text()
    warnings = [fields.text() for _ in range(fields.word())]
    c = fields.sized(len(gemm.c), "C")
    spills = Spills(fields.word(), fields.member(TileFormat), fields.flag(), fields.flag())
    known, traffic = fields.flag(), GemmTraffic(fields.long(), fields.long(), fields.long())
    return TensixGemmResult(
        declined=declined or None,
        c=c,
        spills=spills if spills.block else None,
        violation=violation or None,
        warnings=warnings,
        traffic=traffic if known else None,
    )


RUN_GEMM = WireForm(6, _write, _read)
