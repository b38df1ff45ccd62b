"""The options of a run once they are checked, as the commands, pytest and the workers all hold them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...conformance.errors import InputError
from ...conformance.numerics.sums import Arithmetic
from ...conformance.registry import REVISIONS, suite_names
from ...conformance.suite.outcome import Level
from ...conformance.userfile.names import choose, member
from ..masking import hide, masked, shell_line
from ..options import Options
from ..results.known import read_known
from ..results.report import KnownEntry
from ..results.selection import Keywords, Shard
from ..text import encodable
from .declaration import read_support
from .machine import dispatch_variables

_BASE_SECONDS, _SECONDS_PER_MILLION = 30.0, 2.0


@dataclass(frozen=True, kw_only=True)
class Settings(Options):
    level: Level = Level.STRICT
    suites: tuple[str, ...] = ()
    """Empty: those that the backend implements."""
    jobs: int = 1
    options: dict[str, str]
    shard: Shard
    declared: dict[str, Any]
    """Fields of Support that replace the backend's own."""
    known: dict[str, KnownEntry]
    environment: dict[str, str]
    """The variables that a rerun line sets."""
    folder: Path | None = None
    """Where the backend runs, if not in the working folder."""

    def time_limit(self, multiply_adds: int) -> float:
        """The seconds that a case of this size may take."""
        return self.timeout or _BASE_SECONDS + _SECONDS_PER_MILLION * (multiply_adds // 10**6)

    @property
    def recorded(self) -> tuple[str, dict[str, str]]:
        """BACKEND and its options as a report holds them, with their secrets masked."""
        options = {encodable(key): encodable(masked(value, key)) for key, value in self.options.items()}
        return encodable(masked(self.backend)), options

    @property
    def rerun(self) -> str:
        """The command that, with a case's ID after it, runs that case alone."""
        variables = [f"{name}={value}" for name, value in self.environment.items()]
        command = shell_line(
            [*(["env", *variables] if variables else []), "tilecert", "certify", *self.flags, "-k"]
        )
        elsewhere = self.folder and self.folder.resolve() != Path.cwd()
        return f"{shell_line(['cd', str(self.folder)])} && {command}" if elsewhere else command


def _backend_options(typed: Iterable[str]) -> dict[str, str]:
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
    return jobs or len(os.sched_getaffinity(0))


def make_settings(typed: Options) -> Settings:
    typed.check_numbers()
    options = _backend_options(typed.backend_options)
    hide(typed.backend, options)
    level = member(Level, typed.level, "level")
    if level is Level.STRICT and typed.words("accumulator_bits", "flush_subnormals"):
        raise InputError(
            "--accumulator-bits and --flush-subnormals need --level portable; strict means equal bits"
        )
    Keywords(typed.keywords)
    declared = read_support(typed.support) if typed.support else {}
    for name in filter(typed.words, ("accumulator_bits", "flush_subnormals", "any_nan")):
        declared[name] = getattr(typed, name)
    # A known-failures file that exists holds people's reasons, so it is updated, not replaced.
    written = typed.write_known_failures
    known = read_known(written) if written and written.is_file() else {}
    checked: dict[str, Any] = {
        "revision": typed.revision and choose(typed.revision, REVISIONS, "revision"),
        "suites": suite_names(typed.suites),
        "level": level,
        "arithmetic": choose(typed.arithmetic, [sums.value for sums in Arithmetic], "arithmetic"),
        "keywords": typed.keywords.strip(),
        "jobs": job_count(typed.jobs),
    }
    return Settings(
        **vars(typed) | checked,
        options=options,
        environment=dispatch_variables(),
        shard=Shard.parse(typed.share),
        declared=declared,
        known=read_known(typed.known_failures) if typed.known_failures else known,
    )
