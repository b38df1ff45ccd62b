"""Case files: cases that people write, and that shrinking and fuzzing save."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import yaml
from msgspec import Struct

from ..errors import InputError
from ..registry import REVISIONS, SUITES, suite_of
from ..suite.edition import DEFAULT_REVISION, DEFAULT_SEED, Edition
from ..suite.record import Case, Entries
from ..userfile import reading as userfile
from ..userfile.schema import Between, Named, convert

FORMAT = 2
"""Version 2 adds keys, and changes the meaning of none."""
MAX_CASES = 2000
DEFAULT_SUITE = "matmul"
_MAX_NAME = 60


class FileKeys(Struct):
    cases: Any = None
    format: Annotated[int, Between(1, 2**31)] = FORMAT
    revision: Annotated[str, Named(names=REVISIONS)] | None = None


class CaseKeys(Struct):
    """The keys of every entry, beside those of its suite."""

    name: str | None = None
    suite: Annotated[str, Named(names=SUITES)] | None = None


class CaseFile(NamedTuple):
    edition: Edition
    cases: dict[str, Case]
    """Each keyed by the group that will hold it alone."""


def read_case_file(path: Path, seed: int = DEFAULT_SEED, revision: str | None = None) -> CaseFile:
    """Build the cases under the revision that the file or the caller names. The two must not differ."""
    content = userfile.read_yaml(path)
    try:
        entries, stated = _entries(content)
        if stated and revision and stated != revision:
            raise InputError(f"its cases are of revision {stated}, not {revision}")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    edition = Edition(seed, stated or revision or DEFAULT_REVISION)
    cases: dict[str, Case] = {}
    taken = set()
    for number, entry in enumerate(entries, 1):
        label, head = f"case {number}", CaseKeys()
        try:
            if not isinstance(entry, dict):
                raise InputError("a case is a mapping of keys, such as function and left")
            ours = {key: entry[key] for key in entry if key.strip().lower() in ("name", "suite")}
            head = convert(ours, CaseKeys)
            typed, suite = head.name or f"case{number}", head.suite or DEFAULT_SUITE
            label += f" ({typed})" if head.name else ""
            # The name becomes part of an ID and of a file's name.
            name = re.sub(r"[^\w.-]+", "-", unicodedata.normalize("NFC", typed)).strip("-.")
            if not 0 < len(name) <= _MAX_NAME:
                raise InputError(f"a name has 1 to {_MAX_NAME} letters, digits and signs")
            if (suite, name.casefold()) in taken:
                raise InputError(f"an earlier case is also named {name}")
            taken.add((suite, name.casefold()))
            rest = {key: value for key, value in entry.items() if key not in ours}
            cases[f"{suite}/custom/{name}"] = _form(suite).read(name, rest, path.parent, edition)
        except InputError as error:
            forgot = not head.suite and "unknown key" in str(error)
            hint = "; if this is no matmul case, give its suite" if forgot else ""
            raise InputError(f"{path}: {label}: {error}{hint}") from None
    return CaseFile(edition, cases)


def _form(name: str) -> Entries[Any]:
    suite = suite_of(name)
    return suite.require(suite.entries, "written in case files")


def _entries(content: object) -> tuple[list[object], str | None]:
    revision = None
    if isinstance(content, dict):
        given = convert(content, FileKeys)
        if given.format > FORMAT:
            raise InputError(f"this release reads case files up to format {FORMAT}; upgrade tilecert")
        content, revision = given.cases, given.revision
    if not content or not isinstance(content, list):
        raise InputError("expected `cases:` and under it a list, each case starting with a dash")
    if len(content) > MAX_CASES:
        raise InputError(f"{len(content)} cases are over the limit of {MAX_CASES}")
    return content, revision


def cases_text(cases: Mapping[str, Case], comment: str = "", revision: str = DEFAULT_REVISION) -> str:
    """Write cases, keyed by name, so that `read_case_file` gives the same stimuli."""
    entries = [
        {"name": name, "suite": suite_of(case.id).name, **_form(case.id).write(case)}
        for name, case in cases.items()
    ]
    head = "".join(f"# {''.join(filter(str.isprintable, line))}\n" for line in comment.splitlines())
    stated: dict[str, object] = (
        {} if revision == DEFAULT_REVISION else {"format": FORMAT, "revision": revision}
    )
    # As when reading, scalars have no type: a code is 0x7F, with no quotes.
    return head + yaml.dump(stated | {"cases": entries}, Dumper=_CaseDumper, sort_keys=False, width=100)


class _CaseDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _list(dumper: _CaseDumper, items: list[object]) -> yaml.Node:
    flat = not any(isinstance(item, list | dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


def _text(dumper: _CaseDumper, text: str) -> yaml.Node:
    is_code = re.fullmatch("0x[0-9A-F]+", text)
    return dumper.represent_scalar(f"tag:yaml.org,2002:{'int' if is_code else 'str'}", text)


_CaseDumper.add_representer(list, _list)
_CaseDumper.add_representer(str, _text)
