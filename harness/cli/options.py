"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...conformance.suite.edition import DEFAULT_REVISION

BackendName = Annotated[
    str, Argument(metavar="BACKEND", help="What to test; `tilecert backends` lists the forms.")
]
BackendOptions = Annotated[
    list[str] | None, Option("-O", "--option", metavar="KEY=VALUE", help="An option of the backend.")
]
Vectors = Annotated[
    Path | None, Option("--vectors", metavar="DIR", help="A generated set, in place of the bundled one.")
]
TierName = Annotated[str | None, Option("--tier", metavar="core|full", help="The tier; core by default.")]
Revision = Annotated[
    str | None,
    Option(
        "--revision",
        metavar="REVISION",
        help=f"The PTO revision; {DEFAULT_REVISION}, unless a backend declares only another.",
    ),
]
Suites = Annotated[
    list[str] | None,
    Option("--suite", metavar="NAME", help="Only this suite, such as matmul; may be repeated."),
]
LevelName = Annotated[
    str | None,
    Option("--level", metavar="strict|portable", help="Equal bits (the default), or a proven bound."),
]
ArithmeticName = Annotated[
    str | None, Option("--arithmetic", metavar="NAME", help="pto (the default) or pto-unfused.")
]
Keywords = Annotated[
    str | None, Option("-k", metavar="EXPR", help="Select by parts of IDs, with and, or, not and brackets.")
]
Jobs = Annotated[
    int | None, Option("-j", "--jobs", metavar="N", help="Processes; by default one for each core.")
]
Timeout = Annotated[
    float | None,
    Option(
        "--timeout",
        metavar="SECONDS",
        help="The most that one case may take; by default 30, and 2 more for each million multiply-adds.",
    ),
]
SupportFile = Annotated[
    Path | None, Option("--support", metavar="FILE", help="A YAML file of what the backend supports.")
]
AccumulatorBits = Annotated[
    int | None,
    Option(
        "--accumulator-bits", metavar="N", help="Declare fraction bits kept while summing (portable only)."
    ),
]
FlushSubnormals = Annotated[
    bool, Option("--flush-subnormals", help="Declare that subnormals may become zero (portable only).")
]
AnyNan = Annotated[bool, Option("--any-nan", help="Declare that a NaN may have any sign and payload.")]
RequireComplete = Annotated[bool, Option("--require-complete", help="Exit with 1 on a partial verdict too.")]
JsonFile = Annotated[Path | None, Option("--json", metavar="FILE", help="Write the JSON report.")]
JunitFile = Annotated[Path | None, Option("--junit", metavar="FILE", help="Write JUnit XML.")]
HtmlFile = Annotated[Path | None, Option("--html", metavar="FILE", help="Write a self-contained HTML page.")]
Verbose = Annotated[
    bool, Option("-v", "--verbose", help="Show every failure, and the tables of traffic and open points.")
]
