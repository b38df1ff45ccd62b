"""A TensixGemm on the wire: its payload, and the reading of its reply."""

from ...suite.method import WireForm
from ...suite.payload import Fields, Malformed, Message, counted, words
from ..spec.messages import TileFormat
from .messages import GemmTraffic, Spills, TensixGemm, TensixGemmResult

_RUN_GEMM, _RUN_GEMM_FEATURES = 9, 11
_WARNING_BYTES = 2**20


def parameters(gemm: TensixGemm) -> tuple[int, ...]:
    """All of a question but its tiles and features."""
    choices = gemm.a_format, gemm.b_format, gemm.c_format, gemm.fidelity
    return gemm.mt, gemm.kt, gemm.nt, *map(int, choices), gemm.dst_bits, *gemm.grid


def feature_parameters(gemm: TensixGemm) -> tuple[int, ...]:
    packer_l1_acc = {None: 0, False: 1, True: 2}[gemm.packer_l1_acc]
    return gemm.batch, int(gemm.shared_b), *gemm.sizes, int(gemm.relu), packer_l1_acc


def numbered_spills(block: int, kind: TileFormat, direct: bool, in_l1: int) -> Spills | None:
    """`in_l1` is 1 if the packer adds up all blocks but the last, and 2 if it adds that one too."""
    return Spills(block, kind, direct, in_l1 > 0, in_l1 > 1) if block else None


def _write(gemm: TensixGemm) -> Message:
    payload = b"".join([words(*parameters(gemm)), *map(counted, (gemm.a, gemm.b, gemm.c))])
    if gemm.features:
        payload += words(*feature_parameters(gemm)) + counted(gemm.bias or b"")
    return Message(_RUN_GEMM_FEATURES if gemm.features else _RUN_GEMM, payload, len(gemm.c) + _WARNING_BYTES)


def _read(gemm: TensixGemm, fields: Fields) -> TensixGemmResult:
    declined, violation = fields.text(), fields.text()
    warnings = [fields.text() for _ in range(fields.word())]
    c = fields.sized(len(gemm.c), "C")
    block, kind, direct, in_l1 = fields.word(), fields.member(TileFormat), fields.flag(), fields.word()
    if in_l1 > 2:
        raise Malformed(f"{in_l1} for L1 accumulate, which is 0, 1 or 2")
    known, traffic = fields.flag(), GemmTraffic(fields.long(), fields.long(), fields.long())
    return TensixGemmResult(
        declined=declined or None,
        c=c,
        spills=numbered_spills(block, kind, direct, in_l1),
        violation=violation or None,
        warnings=warnings,
        traffic=traffic if known else None,
    )


RUN_GEMM = WireForm(6, _write, _read)
