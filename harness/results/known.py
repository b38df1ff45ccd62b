"""Known failures: the IDs and patterns that a team has accepted, each with its reason."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from ...conformance.errors import InputError
from ...conformance.registry import SUITES
from ...conformance.suite.outcome import Outcome, fingerprint
from ...conformance.userfile import reading as userfile
from ...conformance.userfile.names import choose
from ...conformance.userfile.schema import convert, items
from .report import Cluster, Failure, KnownEntry, Report

_TOP = "known_failures"
_FINGERPRINTS = "fingerprints"
_DIGITS = 8


def is_pattern(entry: str) -> bool:
    return "*" in entry or "?" in entry


def failure_fingerprint(kind: str, output: str) -> str:
    """An error has no output, so any of its kind is the same failure."""
    return fingerprint(kind.encode(), output.encode())[:_DIGITS]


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
        accepted = "", failure_fingerprint(outcome.kind, outcome.output)
        return any(self._entries[entry].fingerprint in accepted for entry in entries)

    def may_match(self, group: str) -> bool:
        start = f"{group.lower()}/"
        fixed = (re.split(r"[*?]", entry.lower())[0] for entry in self._entries)
        return any(prefix.startswith(start) or start.startswith(prefix) for prefix in fixed)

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


def updated_entries(report: Report, failures: Iterable[Failure]) -> list[KnownEntry]:
    """Give the entries that still hold, and one for each failure, with its cluster as the reason."""
    entries = {entry.id.lower(): entry for entry in report.known_failures if not entry.stale}
    for failure in failures:
        cluster = report.clusters[failure.cluster - 1]
        reason, old = _reason(cluster), entries.get(failure.id.lower())
        if old:
            reason = old.reason if old.reason.startswith(reason) else f"{reason}; before, {old.reason}"
        mark = failure_fingerprint(failure.kind, failure.output) if cluster.steady else ""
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
