"""A TensixGemm in an export: its record, what must come of it, and the reading of its results."""

from collections.abc import Hashable

from msgspec.structs import replace

from ...suite.offline.forms import ExportedCase, OfflineForm, Record, ResultFiles, digest_of
from ...suite.offline.smoke import Features, Kind
from ...suite.offline.text import MalformedFile, count, line, quoted, statements
from ..spec.messages import TileFormat
from .case import GemmSetup, TensixGemmCase
from .describe import traits
from .messages import GemmTraffic, Spills, TensixGemm, TensixGemmResult
from .wire import feature_parameters, numbered_spills, parameters

_KEY = """\
# tensix-gemm NAME mt kt nt a_format b_format c_format phases dst_bits columns rows bytes ID
#   a|b|c|bias size offset
#   features batch shared_b m k n relu packer_l1_acc"""
_KIND = Kind("tensix-gemm", 15)
_SMALL_PAIRS = 24


def _digest(gemm: TensixGemm) -> bytes:
    more = feature_parameters(gemm) if gemm.features else ()
    return digest_of((*parameters(gemm), *more), gemm.a, gemm.b, gemm.c, gemm.bias or b"")


def _record(gemm: TensixGemm) -> Record:
    record = Record(parameters(gemm))
    for operand, data in (("a", gemm.a), ("b", gemm.b), ("c", gemm.c), ("bias", gemm.bias)):
        if data is not None:
            record.lines.append(line(operand, len(data), record.append(data)))
    if gemm.features:
        record.lines.append(line("features", *feature_parameters(gemm)))
    return record


def exported(case: TensixGemmCase) -> ExportedCase:
    return ExportedCase(case.gemm, ["declined 0 # C is that of a program that does not spill"], {"c": case.c})


def features(setup: GemmSetup) -> Features:
    needed: list[Hashable] = [("B", setup.b_format), ("Dst", setup.dst_bits), ("Kt > 2", setup.kt > 2)]
    needed += sorted(setup.features)
    return Features(_KIND, needed, [*sorted(traits(setup))], setup.pairs, setup.pairs <= _SMALL_PAIRS)


def _flag(word: str, what: str) -> bool:
    if count(word) > 1:
        raise MalformedFile(f"{what} is 0 or 1, not {quoted(word)}")
    return count(word) == 1


def _spills(given: list[str]) -> Spills | None:
    if len(given) != 4:
        raise MalformedFile("`spills` takes four numbers: block, partial format, direct and l1_accumulate")
    block, kind = count(given[0]), count(given[1])
    if kind >= len(TileFormat):
        raise MalformedFile(
            f"the partial format is from 0 to {len(TileFormat) - 1}, as in the index, not {kind}"
        )
    if (in_l1 := count(given[3])) > 2:
        raise MalformedFile(f"l1_accumulate is 0, 1 or 2, not {quoted(given[3])}")
    return numbered_spills(block, TileFormat(kind), _flag(given[2], "direct"), in_l1)


def _status(text: str) -> TensixGemmResult:
    found = statements(text, "declined", "spills", "traffic", "violation", "warning")
    for keyword in ("declined", "violation", "warning"):
        if found.get(keyword) == []:
            raise MalformedFile(f"nothing follows `{keyword}`")
    declined, *reason = found["declined"]
    traffic = found.get("traffic")
    if traffic is not None and len(traffic) != 3:
        raise MalformedFile(
            "`traffic` takes three numbers: bytes read from DRAM, written to it and multicast"
        )
    return TensixGemmResult(
        declined=(" ".join(reason) or "no reason is given") if _flag(declined, "`declined`") else None,
        spills=_spills(found["spills"]) if "spills" in found else None,
        violation=" ".join(found.get("violation", ())) or None,
        warnings=[" ".join(found["warning"])] if "warning" in found else [],
        traffic=GemmTraffic(*map(count, traffic)) if traffic else None,
    )


def _replay(gemm: TensixGemm, files: ResultFiles) -> TensixGemmResult:
    status = files.status(_status)
    if status.declined or status.violation:
        return status
    c = files.image("c", len(gemm.c), needed=True)
    assert c is not None
    return replace(status, c=c.data, violation=c.unknown_bits("C"))


GEMM = OfflineForm("tensix-gemm", _KEY, _digest, _record, _replay, version=2)
