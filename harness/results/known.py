"""Known failures: the IDs and patterns that a team has accepted, each with its reason."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml

from ...conformance import userfile
from ...conformance.errors import InputError
from ...conformance.names import choose
from ...conformance.registry import SUITES

_TOP = "known_failures"
_ID_KEYS = ("id", "ids", "pattern", "patterns")


def is_pattern(entry: str) -> bool:
    return "*" in entry or "?" in entry


class KnownFailures:
    def __init__(self, entries: Iterable[str]) -> None:
        self._exact = {entry.lower(): entry for entry in entries if not is_pattern(entry)}
        self._patterns = {
            entry: re.compile(re.escape(entry.lower()).replace(r"\*", ".*").replace(r"\?", "."))
            for entry in entries
            if is_pattern(entry)
        }

    def matching(self, case_id: str) -> list[str]:
        name = case_id.lower()
        found = [entry for entry, pattern in self._patterns.items() if pattern.fullmatch(name)]
        return [self._exact[name], *found] if name in self._exact else found


def read_known(path: Path) -> dict[str, str]:
    """Give each ID or pattern with its reason."""
    content = userfile.read_yaml(path)
    reasons: dict[str, str] = {}
    try:
        if isinstance(content, dict) and not any("/" in key or "*" in key for key in content):
            content = userfile.fields(content, [_TOP]).get(_TOP)
        if isinstance(content, dict):
            content = [{"id": key, "reason": value} for key, value in content.items()]
        spelled: dict[str, str] = {}
        for number, item in enumerate(userfile.items(content or []), 1):
            try:
                names, reason = _entry(item)
            except InputError as error:
                raise InputError(f"entry {number}: {error}") from None
            for name in names:
                reasons.setdefault(spelled.setdefault(name.lower(), name), reason)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return reasons


def _entry(item: object) -> tuple[list[str], str]:
    if isinstance(item, str):
        raise InputError(f"{item!r} has no reason; write `- id: ...` and under it `reason: ...`")
    given = userfile.fields(item, (*_ID_KEYS, "reason"), required=["reason"])
    names = [userfile.text(name, key) for key in _ID_KEYS for name in userfile.items(given.get(key, []))]
    if not names:
        raise InputError("the key 'id' is missing")
    for name in names:
        if not is_pattern(suite := name.partition("/")[0]):
            choose(suite, SUITES, f"suite in {name!r}:")
    return names, userfile.text(given["reason"], "reason")


def known_text(reasons: Mapping[str, str], old: Path | None) -> str | None:
    """The file for these entries, under the comments of the old one; None if that already has them."""
    if old and read_known(old) == reasons:
        return None
    by_reason: dict[str, list[str]] = {}
    for name, reason in reasons.items():
        by_reason.setdefault(reason, []).append(name)
    entries = [{"reason": reason, "ids": names} for reason, names in by_reason.items()]
    head = "".join(f"{line}\n" for line in userfile.comments(old)) if old else ""
    return head + yaml.safe_dump({_TOP: entries}, sort_keys=False, width=2**20)
