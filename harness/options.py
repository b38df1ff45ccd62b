"""The options that commands share, each declared once for the command line and for pytest.

The pytest plugin loads this in every pytest run, and `--help` waits for it, so it imports nothing heavy.
"""

import math
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from ..conformance.errors import InputError
from .masking import with_variables


def require_linux() -> None:
    if sys.platform != "linux":
        raise InputError(f"this program needs Linux, and the system here is {sys.platform}")


@dataclass(frozen=True)
class Flag:
    spellings: list[str]
    """As the commands take it. pytest has `--tilecert-NAME`, with the name of the last."""
    metavar: str
    help: str
    kind: type
    """bool for a switch, list for an option that may be repeated, or the type of its one value."""
    bounds: tuple[float, float, str] | None = None
    """The least and the greatest number, and their range in words."""
    judges: bool = False
    """A rerun line repeats it."""
    in_pytest: bool = True

    @property
    def name(self) -> str:
        return self.spellings[-1].lstrip("-")


def _option(usage: str, kind: type, text: str, default: object = None, **more: Any) -> Any:
    spellings, _, metavar = usage.partition(" ")
    flag = Flag(spellings.split("/"), metavar, text, kind, **more)
    return field(default={bool: False, list: ()}.get(kind, default), metadata={"flag": flag})


@dataclass(frozen=True)
class Options:
    """What was typed. `run.settings.make_settings` checks it, and reads the files that it names."""

    backend: str = _option("backend BACKEND", str, "What to test; `tilecert backends` lists the forms.", "")
    backend_options: Sequence[str] = _option(
        "-O/--option KEY=VALUE", list, "An option of the backend; may be repeated.", judges=True
    )
    vectors: Path | None = _option(
        "--vectors DIR", Path, "A generated set, in place of the bundled one.", judges=True
    )
    tier: str | None = _option("--tier core|full", str, "The tier; core by default.", judges=True)
    revision: str | None = _option(
        "--revision REVISION",
        str,
        "The PTO revision; the oldest, unless a backend declares only another.",
        judges=True,
    )
    suites: Sequence[str] = _option(
        "--suite NAME", list, "Only this suite, such as gemm; may be repeated.", judges=True
    )
    level: str = _option(
        "--level strict|portable", str, "Equal bits (the default), or a proven bound.", "strict", judges=True
    )
    arithmetic: str = _option(
        "--arithmetic NAME", str, "pto (the default) or pto-unfused.", "pto", judges=True
    )
    keywords: str = _option("-k EXPR", str, "Select by parts of IDs, with and, or, not and brackets.", "")
    stop_at_first: bool = _option("-x", bool, "Stop at the first failure.", in_pytest=False)
    jobs: int | None = _option(
        "-j/--jobs N",
        int,
        "Processes; by default one for each core.",
        bounds=(0, math.inf, "a number of processes"),
        in_pytest=False,
    )
    share: str | None = _option("--shard I/N", str, "Run the Ith of N even shares.")
    timeout: float | None = _option(
        "--timeout SECONDS",
        float,
        "The most that one case may take; by default 30, and 2 more for each million multiply-adds.",
        bounds=(math.ulp(0), 1e300, "a number of seconds above 0"),
        judges=True,
    )
    repeat: int = _option(
        "--repeat N",
        int,
        "Ask each case N times, to find races; all must pass.",
        1,
        bounds=(1, 10**6, "a number from 1 to 1,000,000"),
    )
    shuffle: int | None = _option(
        "--shuffle SEED",
        int,
        "Ask in a shuffled order, to find stale state.",
        bounds=(0, 2**63 - 1, "a seed from 0 to 2^63 - 1"),
    )
    support: Path | None = _option(
        "--support FILE", Path, "A YAML file of what the backend supports.", judges=True
    )
    accumulator_bits: int | None = _option(
        "--accumulator-bits N", int, "Declare fraction bits kept while summing (portable only).", judges=True
    )
    flush_subnormals: bool = _option(
        "--flush-subnormals", bool, "Declare that subnormals may become zero (portable only).", judges=True
    )
    any_nan: bool = _option(
        "--any-nan", bool, "Declare that a NaN may have any sign and payload.", judges=True
    )
    known_failures: Path | None = _option("--known-failures FILE", Path, "A YAML file of accepted failures.")
    write_known_failures: Path | None = _option(
        "--write-known-failures FILE", Path, "Write this run's failures as known."
    )
    require_complete: bool = _option("--require-complete", bool, "Fail on a partial verdict too.")
    resume: Path | None = _option("--resume FILE", Path, "Go on from an unfinished JSON report.")
    json: Path | None = _option("--json FILE", Path, "Write the JSON report.")
    junit: Path | None = _option("--junit FILE", Path, "Write JUnit XML.")
    html: Path | None = _option("--html FILE", Path, "Write a self-contained HTML page.")
    verbose: bool = _option(
        "-v/--verbose",
        bool,
        "Show every failure, and the tables of traffic and open points.",
        in_pytest=False,
    )

    def check_numbers(self) -> None:
        for name, flag in FLAGS.items():
            value = getattr(self, name)
            if flag.bounds and value is not None and not flag.bounds[0] <= value <= flag.bounds[1]:
                raise InputError(f"{flag.spellings[0]} takes {flag.bounds[2]}, not {value}")

    def words(self, *names: str) -> list[str]:
        """Spell the named options as a command takes them, leaving out those at their defaults."""
        words = []
        for name in names:
            flag, value = FLAGS[name], getattr(self, name)
            if flag.kind is list:
                words += [word for item in value for word in (flag.spellings[0], item)]
            elif value != getattr(Options, name):
                words += [flag.spellings[0]] if flag.kind is bool else [flag.spellings[0], str(value)]
        return words

    @property
    def flags(self) -> tuple[str, ...]:
        """For `shell_line`: the backend, and every option that bears on how a case is chosen and judged."""
        backend, *options = with_variables(self.backend, self.backend_options)
        judging = (name for name, flag in FLAGS.items() if flag.judges)
        return backend, *replace(self, backend_options=options).words(*judging)

    def input_files(self) -> list[Path]:
        """Find the backend's files and folders and the support file, whether or not the options are right."""
        head, _, argument = self.backend.partition(":")
        values = [head, argument, *(option.partition("=")[2] for option in self.backend_options)]
        words = [word for value in values for word in (value, *re.split(r"[\s,:=\"']+", value))]
        files = [path for path in (self.support, *map(Path, words)) if path and os.path.isfile(path)]
        return [path.absolute() for path in (*files, *([Path(argument)] if os.path.isdir(argument) else []))]


FLAGS: dict[str, Flag] = {each.name: each.metadata["flag"] for each in fields(Options)}
