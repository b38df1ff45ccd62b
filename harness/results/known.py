"""Known failures: the IDs and patterns that a team has accepted, each with its reason."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import replace

from ...conformance.errors import InputError
from ...conformance.registry import SUITES
from ...conformance.suite.outcome import Outcome, fingerprint
from ...conformance.userfile import reading as userfile
from ...conformance.userfile.names import choose
from ...conformance.userfile.schema import convert, items
from ..masking import LABEL, scrubbed
from .report import Cluster, Conditions, Failure, KnownEntry, Report

_TOP = "known_failures"
_FINGERPRINTS = "fingerprints"
_DIGITS = 8
_INCIDENTAL = re.compile(
    r"""(?<=\w)\.[a-z]{1,3}(:\d+)+ | \bline\ \d+  # a place in a source
    | (?<![\w.])(\.{0,2}/[\w.+-]+)*/(?=[\w.+-])  # folders
    | 0x[0-9a-f]{6,} | \b[0-9a-f]{8,}\b | \b(pid|process|thread|worker|cuda)\W*\d+ | \d{5,}  # handles
    | [\d.]+\ ?(s|ms|us|ns|seconds)\b | \d[\d-]*[T:][\d:.]+  # times
    """,
    re.VERBOSE | re.IGNORECASE,
)


def is_pattern(entry: str) -> bool:
    return "*" in entry or "?" in entry


def _output_fingerprint(outcome: Outcome) -> str:
    return fingerprint(outcome.kind.encode(), outcome.output.encode())[:_DIGITS]


def failure_fingerprint(outcome: Outcome) -> str:
    """Digest a wrong answer or else the failure's words, less what changes in them while the bug stays."""
    if outcome.output and not outcome.finding:
        return _output_fingerprint(outcome)
    words = outcome.finding or outcome.message.strip().partition("\n")[0]
    steady = _INCIDENTAL.sub("", LABEL.sub("", scrubbed(words)))
    return fingerprint(b"words", outcome.kind.encode(), steady.encode(errors="replace"))[:_DIGITS]


def _may_match(entry: str, group: str) -> bool:
    start, fixed = f"{group.lower()}/", re.split(r"[*?]", entry.lower())[0]
    return fixed.startswith(start) or start.startswith(fixed)


def is_stale(entry: KnownEntry, conditions: Conditions, unjudged: Mapping[str, bool]) -> bool:
    """An ID is stale once it passes; a pattern, or an ID not met, only if all that it could match was judged.

    `unjudged` tells of each of the run's groups whether a filter, the scope or the level left out a case.
    """
    if entry.failing or (entry.passing and not is_pattern(entry.id)):
        return not entry.failing
    reach = [group for group in unjudged if _may_match(entry.id, group)]
    if is_pattern(entry.id.partition("/")[0]):
        implemented = {
            name for name in SUITES if SUITES[name].methods.intersection(conditions.backend.methods)
        }
        surely_ours = entry.passing > 0 and implemented <= set(conditions.suites)
    else:
        # An entry that was not met may be meant for another set.
        in_set = any(entry.id.lower().startswith(f"{group.lower()}/") for group in reach)
        surely_ours = entry.passing > 0 or (in_set and conditions.tier != "custom")
    return surely_ours and not any(unjudged[group] for group in reach)


class KnownFailures:
    def __init__(self, entries: Mapping[str, KnownEntry]) -> None:
        self._entries = entries
        self._exact = {entry.lower(): entry for entry in entries if not is_pattern(entry)}
        self._patterns = {
            entry: re.compile(re.escape(entry.lower()).replace(r"\*", ".*").replace(r"\?", "."))
            for entry in entries
            if is_pattern(entry)
        }

    def excuses(self, entries: Iterable[str], outcome: Outcome) -> bool:
        """Tell whether any of a case's entries accepts this failure, and not only some other."""
        # In files of the second release, every fingerprint is of the output, even where there is none.
        accepted = "", failure_fingerprint(outcome), _output_fingerprint(outcome)
        return any(self._entries[entry].fingerprint in accepted for entry in entries)

    def may_match(self, group: str) -> bool:
        return any(_may_match(entry, group) for entry in self._entries)

    def matching(self, case_id: str) -> list[str]:
        name = case_id.lower()
        found = [entry for entry, pattern in self._patterns.items() if pattern.fullmatch(name)]
        return [self._exact[name], *found] if name in self._exact else found


class KnownKeys(Struct, kw_only=True):
    """An entry of the file. Its four lists of names mean the same."""

    reason: str
    id: Sequence[str] = ()
    ids: Sequence[str] = ()
    pattern: Sequence[str] = ()
    patterns: Sequence[str] = ()
    fingerprints: dict[str, str] = {}


class KnownFile(Struct):
    known_failures: Any = None


def read_known(path: Path) -> dict[str, KnownEntry]:
    """Give the entry of each ID or pattern."""
    content = userfile.read_yaml(path)
    entries: dict[str, KnownEntry] = {}
    try:
        if isinstance(content, dict) and not any("/" in key or "*" in key for key in content):
            content = convert(content, KnownFile).known_failures
        if isinstance(content, dict):
            content = [{"id": key, "reason": value} for key, value in content.items()]
        for number, item in enumerate(items(content or []), 1):
            try:
                for entry in _entries(item):
                    entries.setdefault(entry.id.lower(), entry)
            except InputError as error:
                raise InputError(f"entry {number}: {error}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return {entry.id: entry for entry in entries.values()}


def _entries(item: object) -> list[KnownEntry]:
    if isinstance(item, str):
        raise InputError(f"{item!r} has no reason; write `- id: ...` and under it `reason: ...`")
    given = convert(item, KnownKeys)
    names = dict.fromkeys((*given.id, *given.ids, *given.pattern, *given.patterns), "")
    names |= _fingerprints(given.fingerprints or {})
    if not names:
        raise InputError("the key 'id' is missing")
    for name in names:
        if not is_pattern(suite := name.partition("/")[0]):
            choose(suite, SUITES, f"suite in {name!r}:")
    return [KnownEntry(id=name, reason=given.reason, fingerprint=mark) for name, mark in names.items()]


def _fingerprints(given: object) -> dict[str, str]:
    if not isinstance(given, dict):
        raise InputError(f"{_FINGERPRINTS} takes lines of `ID: fingerprint`; IDs without one go under `ids`")
    found = {name.strip(): str(value or "").strip().lower() for name, value in given.items()}
    for name, value in found.items():
        if not re.fullmatch(f"[0-9a-f]{{{_DIGITS}}}", value):
            raise InputError(
                f"{name} has {value!r}, not a fingerprint of {_DIGITS} hex digits; "
                "to accept any failure of it, list it under `ids`"
            )
    return found


def _reason(cluster: Cluster) -> str:
    shared = f" ({cluster.clue})" if cluster.shared else ""
    return f"{cluster.headline}{shared}"


def updated_entries(
    report: Report, failures: Iterable[Failure], written: Iterable[KnownEntry] = ()
) -> list[KnownEntry]:
    """Give the entries that still hold, and one for each failure, with its cluster as the reason.

    `written` has those of the file that is to be updated, which need not be the one that the run read.
    """
    stale = {entry.id.lower() for entry in report.known_failures if entry.stale}
    entries = {entry.id.lower(): entry for entry in report.known_failures}
    for entry in written:
        entries[entry.id.lower()] = replace(entries.get(entry.id.lower(), entry), reason=entry.reason)
    entries = {name: entry for name, entry in entries.items() if name not in stale}
    for failure in failures:
        cluster = report.clusters[failure.cluster - 1]
        reason, old = _reason(cluster), entries.get(failure.id.lower())
        if old and old.fingerprint in ("", failure.fingerprint):
            continue
        if old:
            reason = old.reason if old.reason.startswith(reason) else f"{reason}; before, {old.reason}"
        mark = failure.fingerprint if cluster.steady else ""
        entries[failure.id.lower()] = KnownEntry(id=failure.id, reason=reason, fingerprint=mark)
    return list(entries.values())


def known_text(entries: Collection[KnownEntry], old: Path | None) -> str | None:
    """The file for these entries, under the comments of the old one; None if that already has them."""
    content = attrgetter("id", "reason", "fingerprint")
    if old and set(map(content, read_known(old).values())) == set(map(content, entries)):
        return None
    by_reason: dict[str, dict[str, Any]] = {}
    for entry in entries:
        item = by_reason.setdefault(entry.reason, {"reason": entry.reason})
        if entry.fingerprint:
            item.setdefault(_FINGERPRINTS, {})[entry.id] = entry.fingerprint
        else:
            item.setdefault("ids", []).append(entry.id)
    head = "".join(f"{line}\n" for line in userfile.comments(old)) if old else ""
    return head + yaml.safe_dump(
        {_TOP: [*by_reason.values()]}, sort_keys=False, width=2**20, allow_unicode=True
    )
