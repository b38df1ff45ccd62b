"""Words as assembly, for `explain` and for the index of an export."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ...suite.offline.forms import ExportedCase, ExportedRow
from ...suite.record import AnySuite, Case
from ..spec import encoding as e
from ..spec.revisions import Revision
from ..spec.rules import function_name
from . import bundles
from .builder import build_program
from .case import obstacle, program_case, unencodable
from .machine import TargetMachine

_TILE_STARTS = (e.MATRIX, e.TLOAD, e.TSTORE)


def _register(number: int) -> str:
    return f"a{number - 2}" if 2 <= number <= 9 else f"r{number}" if number else "zero"


def _binding(fields: dict[str, int], sources: list[str], destination: str, revision: Revision) -> str:
    mask = "".join("01"[pe in e.PE_MODES[fields["pe_mode"]]] for pe in range(4))
    parts = [*(name + ".reuse" * revision.marks_reuse for name in sources), f"mask={mask}"]
    parts += ["last"] * fields.get("last", 0)
    if fields["size"]:
        size = 64 << fields["size"]
        parts.append(f"->{destination}<{size}B>" if size < 1024 else f"->{destination}<{size >> 10}KB>")
    return ", ".join(parts)


def _operands(form: e.Encoding, fields: dict[str, int], revision: Revision) -> str:
    if form in _TILE_STARTS:
        return revision.type_name(fields["type"])
    if form in (e.IOT_TWO, e.IOT_ONE, e.IOT_NONE):
        places = (divmod(fields[name], e.HAND_TILES) for name in ("first", "second") if name in fields)
        sources = [f"{e.HANDS[hand]}#{place + 1}" for hand, place in places]
        return _binding(fields, sources, e.HANDS[fields["hand"]], revision)
    if form is e.IOS:
        name = f"S{fields['shared']}"
        return _binding(fields, [] if fields["size"] else [name], name, revision)
    if form is e.DIM:
        return f"{_register(fields['a'])}, {fields['high'] << 12 | fields['low']}, ->LB{fields['bound']}"
    if form is e.DATR:
        return ", ".join(f"{name}={value}" for name, value in fields.items() if value or name == "type")
    if form is e.FPATR:
        return ", ".join(map(str, fields.values()))
    return ", ".join(
        f"->{_register(value)}" if name == "d" else _register(value) if len(name) == 1 else str(value)
        for name, value in fields.items()
    )


@lru_cache(maxsize=1024)
def assembly(word: int, revision: Revision) -> str | None:
    """None for a word that no program here uses."""
    for form in e.ENCODINGS:
        if (fields := form.fields_of(word)) is not None:
            mnemonic = form.mnemonic
            if form is e.MATRIX:
                mnemonic += "." + function_name(fields["function"]).replace("_MX", "MX").replace("_", ".")
            return f"{mnemonic} {_operands(form, fields, revision)}".strip()
    return None


def words_in(code: bytes) -> Iterator[tuple[int, int]]:
    """Give each word with its offset."""
    offset = 0
    while offset < len(code):
        size = e.word_bytes(code[offset])
        yield offset, int.from_bytes(code[offset : offset + size], "little")
        offset += size


def bundle_words(case: Case) -> list[int]:
    """Give the case's matrix bundle, if it has one, with its tiles named as in a program of its own."""
    subject = program_case(case)
    if unencodable(subject):
        return []
    hands = bundles.Hands(subject.revision)
    return bundles.matrix(subject.request, hands, hands.allocate(subject.request))


def listing(case: Case) -> str:
    subject = program_case(case)
    if why := obstacle(subject):
        lines = [f"No program can set it up: {why}."]
        return "\n".join(lines + [f"  {w:08X}  {assembly(w, subject.revision)}" for w in bundle_words(case)])
    code, inside = build_program([subject], TargetMachine()).code, False
    lines = ["The tile bundles of its program, with addresses and words:"]
    for offset, word in words_in(code.content):
        if inside := inside or any(form.fields_of(word) for form in _TILE_STARTS):
            lines.append(f"  {code.address + offset:6X}  {word:08X}  {assembly(word, subject.revision)}")
            inside = word != e.BSTOP.match
    return "\n".join(lines)


def with_words(suite: AnySuite) -> AnySuite:
    """Give the suite with each case's words added to its explanation and its export."""
    explain, exporter = suite.description.explain, suite.exporter

    def exported(case: Case, arithmetic: str) -> ExportedCase | ExportedRow:
        return replace(exporter.exported(case, arithmetic), words=bundle_words(case))

    description = replace(suite.description, explain=lambda case: f"{explain(case)}\n\n{listing(case)}")
    return replace(suite, description=description, export=replace(exporter, exported=exported))
