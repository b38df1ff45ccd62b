"""The choices that define a run, checked once, for the command line and for pytest alike."""

import math
import os
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...conformance.errors import InputError
from ...conformance.numerics.sums import Arithmetic
from ...conformance.registry import REVISIONS, suite_names
from ...conformance.suite.outcome import Level
from ...conformance.userfile.names import choose, member
from ..results.known import read_known
from ..results.report import KnownEntry
from ..results.selection import Keywords, Shard
from .declaration import read_support

_BASE_SECONDS, _SECONDS_PER_MILLION = 30.0, 2.0
_MAX_REPEATS = 10**6


@dataclass(frozen=True)
class Settings:
    backend: str
    options: dict[str, str] = field(default_factory=dict)
    vectors: str | None = None
    tier: str | None = None
    revision: str | None = None
    """None for either: that of the vectors named, else that which the backend needs, else the default."""
    suites: tuple[str, ...] = ()
    """Empty: those that the backend implements."""
    level: Level = Level.STRICT
    arithmetic: str = Arithmetic.PTO.value
    keywords: str = ""
    shard: Shard = field(default_factory=Shard)
    stop_at_first: bool = False
    timeout: float | None = None
    """None: it grows with a case's size."""
    repeat: int = 1
    shuffle: int | None = None
    """The seed of the order in which groups and their cases are asked."""
    declared: dict[str, Any] = field(default_factory=dict)
    """Fields of Support that replace the backend's own."""
    known: dict[str, KnownEntry] = field(default_factory=dict)
    flags: tuple[str, ...] = ()
    """The backend and every flag that bears on how a case is judged, as typed."""
    folder: Path | None = None
    """Where the backend runs, if not in the working folder."""

    def time_limit(self, multiply_adds: int) -> float:
        """The seconds that a case of this size may take."""
        return self.timeout or _BASE_SECONDS + _SECONDS_PER_MILLION * (multiply_adds // 10**6)

    @property
    def order_flags(self) -> list[str]:
        """The flags, apart from -k, that decide which cases the backend meets before another."""
        flags = []
        if self.shard.count > 1:
            flags += ["--shard", f"{self.shard.index}/{self.shard.count}"]
        if self.shuffle is not None:
            flags += ["--shuffle", str(self.shuffle)]
        if self.repeat > 1:
            flags += ["--repeat", str(self.repeat)]
        return flags

    @property
    def rerun(self) -> str:
        """The command that, with a case's ID after it, runs that case alone."""
        return shlex.join(["tilecert", "certify", *self.flags, "-k"])


def rerun_command(rerun: str, case_id: str, repeat: int = 1) -> str:
    command = f"{rerun} {shlex.quote(case_id)}"
    return command if repeat == 1 else f"{command} --repeat {repeat}"


def input_files(backend: str, options: Sequence[str], *others: Path | None) -> list[Path]:
    """Find the files that a run's arguments name, whether or not the arguments are right."""
    values = [*backend.split(":"), *(option.partition("=")[2] for option in options)]
    words = [word for value in values for word in (value, *re.split(r"[\s,]+", value))]
    return [path for path in (*others, *map(Path, words)) if path and os.path.isfile(path)]


def parse_options(typed: Iterable[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    for option in typed:
        key, equals, value = option.partition("=")
        if not (key.strip() and equals):
            raise InputError(f"-O takes KEY=VALUE, not {option!r}")
        if key.strip() in options:
            raise InputError(f"-O {key} is given twice; give all of its values in one")
        options[key.strip()] = value
    return options


def job_count(jobs: int | None) -> int:
    """The number of processes for `-j`: by default, one for each core."""
    if jobs is not None and jobs < 0:
        raise InputError(f"-j takes a number of processes, not {jobs}")
    return jobs or len(os.sched_getaffinity(0))


def make_settings(
    backend: str,
    *,
    options: Sequence[str] = (),
    vectors: Path | None = None,
    tier: str | None = None,
    revision: str | None = None,
    suites: Sequence[str] = (),
    level: str | None = None,
    arithmetic: str | None = None,
    keywords: str | None = None,
    shard: str | None = None,
    stop_at_first: bool = False,
    timeout: float | None = None,
    repeat: int | None = None,
    shuffle: int | None = None,
    support: Path | None = None,
    accumulator_bits: int | None = None,
    flush_subnormals: bool = False,
    any_nan: bool = False,
    known_failures: Path | None = None,
) -> Settings:
    chosen_level = member(Level, level or Level.STRICT, "level")
    if timeout is not None and not 0 < timeout < math.inf:
        raise InputError(f"--timeout takes a number of seconds above 0, not {timeout}")
    if repeat is not None and not 1 <= repeat <= _MAX_REPEATS:
        raise InputError(f"--repeat takes a number from 1 to {_MAX_REPEATS:,}, not {repeat}")
    if shuffle is not None and not 0 <= shuffle < 2**63:
        raise InputError(f"--shuffle takes a seed from 0 to 2^63 - 1, not {shuffle}")
    relaxed: dict[str, Any] = {"flush_subnormals": True} if flush_subnormals else {}
    relaxed |= {} if accumulator_bits is None else {"accumulator_bits": accumulator_bits}
    if relaxed and chosen_level is Level.STRICT:
        raise InputError(
            "--accumulator-bits and --flush-subnormals need --level portable; strict means equal bits"
        )
    if any_nan:
        relaxed["any_nan"] = True
    Keywords(keywords or "")
    named = {
        "vectors": vectors,
        "tier": tier,
        "revision": revision,
        "level": level,
        "arithmetic": arithmetic,
        "timeout": timeout,
        "support": support,
        "accumulator-bits": accumulator_bits,
    }
    flags = [backend, *(word for option in options for word in ("-O", option))]
    flags += [
        word for name, value in named.items() if value is not None for word in (f"--{name}", str(value))
    ]
    flags += [
        flag for flag, given in (("--flush-subnormals", flush_subnormals), ("--any-nan", any_nan)) if given
    ]
    return Settings(
        backend=backend,
        options=parse_options(options),
        vectors=None if vectors is None else str(vectors),
        tier=tier,
        revision=None if revision is None else choose(revision, REVISIONS, "revision"),
        suites=suite_names(suites),
        level=chosen_level,
        arithmetic=choose(
            arithmetic or Arithmetic.PTO.value, [its.value for its in Arithmetic], "arithmetic"
        ),
        keywords=(keywords or "").strip(),
        shard=Shard.parse(shard),
        stop_at_first=stop_at_first,
        timeout=timeout,
        repeat=repeat or 1,
        shuffle=shuffle,
        declared=(read_support(support) if support else {}) | relaxed,
        known=read_known(known_failures) if known_failures else {},
        flags=tuple(flags),
    )
