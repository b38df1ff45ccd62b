"""Running kernels on the host, through the adapter contract."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tilecert.adapters.tensix.adapter import TensixHost
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria, Level
from tilecert.conformance.suite.record import Tier
from tilecert.conformance.tensix.reader.suite import SUITE

KERNELS = Path(__file__).with_name("kernels")
EXAMPLES = Path(__file__).parents[3] / "examples" / "tensix"


@cache
def core():
    return [
        case
        for group in SUITE.generator.groups(Tier.CORE)
        for case in SUITE.generator.build(group, Edition())
    ]


def custom(**keys):
    return SUITE.entries.read("test", {"mt": 2, "kt": 4, "nt": 3, "depth": 2, **keys}, Path(), Edition())


@contextmanager
def opened(reader=None, **options):
    host = TensixHost(reader and str(reader), **{key: str(value) for key, value in options.items()})
    host.open(0)
    try:
        yield host
    finally:
        host.close()


def outcome(host, case, level=Level.STRICT):
    return SUITE.outcome(case, [case.program], [host.run_program(case.program)], Criteria(level))


def edited(folder, source, *edits):
    """Copy a kernel into the folder, replacing each text, which must occur once, by the next."""
    source = BUNDLED_KERNELS / source
    text = source.read_text()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    (folder / source.name).write_text(text)
    return folder / source.name


def place(path, text):
    """Name the first line that holds the text, as the host does."""
    lines = path.read_text().splitlines()
    return f"{path.name}:{next(number for number, line in enumerate(lines, 1) if text in line)}"


def pattern(words, path):
    """In `words`, <text> stands for the file and line that hold the text, and ... for anything."""
    placed = re.sub("<(.+?)>", lambda found: place(path, found[1]), words)
    return ".*".join(map(re.escape, placed.split("...")))
