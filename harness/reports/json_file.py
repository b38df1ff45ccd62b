"""The JSON report."""

import json
import shlex
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from ...conformance.errors import InputError
from ...conformance.suite.edition import DEFAULT_REVISION
from ..masking import hide, masked, scrubbed, shell_line, with_variables
from ..results import statuses
from ..results.report import FORMAT, Failure, Report

_FREE_TEXT = {"rerun", "identity", "message", "explanation", "errors", "stops", "reason"}


class _Head(msgspec.Struct):
    format: int


def _encoded(value: object) -> bytes:
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")


def write_json(file: BinaryIO, report: Report, failures: Iterable[Failure]) -> None:
    """Write a line for each field and each failure, never holding all the failures at once."""
    first = ("format", "verdict", "reasons", "counts")
    file.write(b"{\n")
    for name in dict.fromkeys([*first, *Report.__struct_fields__[:-1]]):
        file.write(b'"%s": %s,\n' % (name.encode(), _encoded(getattr(report, name))))
    file.write(b'"failures": [')
    for number, failure in enumerate(failures):
        file.write((b",\n" if number else b"\n") + _encoded(failure))
    file.write(b"\n]\n}\n")


def _migrated(fields: dict[str, Any], version: int) -> dict[str, Any]:
    """Bring a report's fields up to this release's format. `format` stays, to tell what the file lacked."""
    if version < 2:
        fields |= {"revision": DEFAULT_REVISION, "release": 1, "sizes": {}, "fallbacks": {}, "retries": []}
        fields["stops"] = [] if fields.get("finished") else fields.get("errors", [])
    return fields


def _without_secrets(report: Report) -> Report:
    """Reports before format 3 hold their secrets as typed, which must not pass into another."""
    backend = report.backend
    if not hide(backend.name, backend.options):
        return report
    typed = [backend.name, *map("=".join, backend.options.items())]
    spelt = zip(typed, with_variables(backend.name, typed[1:]), strict=True)
    words = {shlex.quote(old): shell_line([new]) for old, new in spelt}

    def hidden(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {
                scrubbed(name) if key == "unsupported" else name: hidden(value[name], name) for name in value
            }
        if isinstance(value, list | tuple):
            return [hidden(item, key) for item in value]
        for old in words if key == "rerun" else ():
            value = value.replace(old, words[old])
        return scrubbed(value) if key in _FREE_TEXT else value

    options = {key: masked(value, key) for key, value in backend.options.items()}
    report.backend = msgspec.structs.replace(backend, name=masked(backend.name), options=options)
    return msgspec.convert(hidden(msgspec.to_builtins(report)), Report)


def read_report(path: Path) -> Report:
    try:
        data = path.read_bytes()
        if (found := msgspec.json.decode(data, type=_Head).format) > FORMAT:
            raise InputError(
                f"{path} has format {found}, and this release reads up to {FORMAT}; upgrade tilecert"
            )
        report = msgspec.convert(_migrated(msgspec.json.decode(data), found), Report)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"{path} is no whole tilecert report: {error}") from None
    marks = "".join(map(statuses.expand, report.statuses.values()))
    counted = {name: marks.count(mark) for mark, name in statuses.NAMES.items()}
    kinds = Counter((failure.id.partition("/")[0], failure.kind) for failure in report.failures)
    listed = counted["failed"] + counted["error"] == len(report.failures)
    listed &= kinds == {(group.suite, group.kind): group.count for group in report.failure_groups}
    if counted != msgspec.structs.asdict(report.counts) or sum(counted.values()) != len(marks) or not listed:
        raise InputError(f"{path} is damaged or was edited: its counts, statuses and failures disagree")
    return _without_secrets(report) if found < 3 else report
