"""The text files of a run: each case's status, and the table of legality results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...conformance.pto.messages import Fault
from ...conformance.tensix.messages import Traffic
from .index import EXPECTED_MARK
from .text import Malformed, count, quoted, rows

Faults = list[Fault | None]
_FAULTS: dict[str, Fault | None] = {"0": None, "none": None}
_FAULTS |= {key: fault for fault in Fault for key in (str(fault.value), fault.name.lower())}
_KEY_COLUMNS = 4


def _result_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, words in rows(text):
        if words[0].lower() == EXPECTED_MARK:
            raise Malformed("it is an exported expectation, not the result of a run")
        yield number, words


def _statements(text: str, required: str, *optional: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for number, (first, *values) in _result_rows(text):
        keyword = first.lower()
        if keyword not in (required, *optional):
            known = " or ".join(f"`{word}`" for word in (required, *optional))
            raise Malformed(f"line {number} starts with {quoted(first)}, not {known}")
        if keyword in found:
            raise Malformed(f"line {number} gives `{keyword}` again")
        found[keyword] = values
    if required not in found:
        raise Malformed(f"it has no `{required}` line")
    return found


def _fault(word: str) -> Fault | None:
    try:
        return _FAULTS[word.lower().lstrip("0") or "0"]
    except KeyError:
        raise Malformed(f"{quoted(word)} is no fault: give 0 for none, 1, 2 or 3") from None


def _faults(words: Sequence[str], pes: int) -> Faults:
    if len(words) not in (1, pes):
        raise Malformed(f"{len(words)} faults are given for {pes} PE{'s' * (pes > 1)}")
    return [_fault(word) for word in words] * (pes // len(words))


def read_faults(text: str, pes: int) -> Faults:
    return _faults(_statements(text, "fault")["fault"], pes)


@dataclass(frozen=True)
class TensixStatus:
    refused: bool
    traffic: Traffic | None
    violation: str | None


def read_tensix_status(text: str) -> TensixStatus:
    found = _statements(text, "refused", "traffic", "violation")
    refused = [word.lstrip("0") or "0" for word in found["refused"]]
    if refused not in (["0"], ["1"]):
        raise Malformed(f"`refused` takes 0 or 1, not {quoted(' '.join(found['refused']))}")
    traffic = found.get("traffic")
    if traffic is not None and len(traffic) != 3:
        raise Malformed("`traffic` takes three numbers: reads, barriers and bytes")
    if found.get("violation") == []:
        raise Malformed("`violation` takes the rule that was broken; leave the line out if none was")
    return TensixStatus(
        refused == ["1"],
        Traffic(*map(count, traffic)) if traffic else None,
        " ".join(found.get("violation", ())) or None,
    )


@dataclass
class LegalityResults:
    """A row that cannot be read costs only its own case."""

    by_combination: dict[tuple[int, ...], list[tuple[int, list[str]]]] = field(default_factory=dict)
    last_unread: str = ""
    """The last, because the first may be no more than a heading."""

    @classmethod
    def parse(cls, text: str) -> "LegalityResults":
        table = cls()
        for number, words in _result_rows(text):
            try:
                key = tuple(map(count, words[:_KEY_COLUMNS]))
                if len(key) < _KEY_COLUMNS:
                    raise Malformed("it has too few columns")
            except Malformed as error:
                table.last_unread = f"; line {number} could not be read: {error}"
            else:
                table.by_combination.setdefault(key, []).append((number, words[_KEY_COLUMNS:]))
        return table

    def faults(self, combination: tuple[int, ...], pes: int) -> Faults:
        answers: list[Faults] = []
        for number, words in self.by_combination.get(combination, ()):
            try:
                answers.append(_faults(words, pes))
            except Malformed as error:
                raise Malformed(f"line {number}: {error}") from None
            if answers[-1] != answers[0]:
                raise Malformed(f"line {number} contradicts an earlier row for the same combination")
        if not answers:
            raise Malformed(f"no row starts with `{' '.join(map(str, combination))}`{self.last_unread}")
        return answers[0]
