"""Mutate the C kernels, and run `core` against each mutant until its first failure.

Exits 1 if a mutant survives that equivalent.txt does not list, or if a listed one does not survive.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.mutation.mutants import equivalents, mutants
from tests.mutation.trial import RUNS, Recording, shuffled_batches
from tilecert.adapters.c.files import AGENT, INCLUDE, KERNELS

# What newer compilers refuse, so that the same mutants compile everywhere.
REFUSED = ("int-conversion", "incompatible-pointer-types", "implicit-function-declaration")
CC = ["cc", "-O2", f"-I{INCLUDE}", f"-I{KERNELS}", *(f"-Werror={name}" for name in REFUSED)]
# What a mutant reads out of bounds is chance, so a survivor runs again where that always fails.
BUILDS = {"killed": [], "killed under ASan": ["-O1", "-fsanitize=address"]}


class Bench:
    def __init__(self, folder):
        self.folder = folder
        for name, flags in BUILDS.items():
            (folder / name).mkdir()
            subprocess.run([*CC, *flags, "-c", AGENT, *KERNELS.glob("*.c")], cwd=folder / name, check=True)
            subprocess.run(
                [*CC, *flags, *self._objects(name), "-lm", "-o", folder / name / "unmutated"], check=True
            )
        batches, references = shuffled_batches(), [folder / name / "unmutated" for name in BUILDS]
        self.recordings = [Recording(folder / name, references[0], name, batches) for name in RUNS]
        if case := self._killer(references[1]):
            raise SystemExit(f"under ASan, the unmutated kernels fail {case}")

    def fate(self, mutant):
        """Return "uncompilable", "survived" or a name in BUILDS, and the case that killed it."""
        with tempfile.TemporaryDirectory(dir=self.folder) as own:
            source, program = Path(own, mutant.file), Path(own, "mutant")
            source.write_text(mutant.text)
            for name, flags in BUILDS.items():
                others = [path for path in self._objects(name) if path.stem != source.stem]
                command = [*CC, *flags, source, *others, "-lm", "-o", program]
                if subprocess.run(command, capture_output=True).returncode:
                    return "uncompilable", ""
                if case := self._killer(program):
                    return name, case
        return "survived", ""

    def _objects(self, build):
        return sorted((self.folder / build).glob("*.o"))

    def _killer(self, program):
        for recording in self.recordings:
            if case := recording.killer(program):
                return f"{case} ({recording.arithmetic})"
        return None


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the mutants whose names hold one of these")
    parser.add_argument("-j", type=int, default=2, help="mutants at a time")
    parser.add_argument("-v", action="store_true", help="show every mutant's fate")
    options = parser.parse_args()
    everything, listed = mutants(), equivalents()
    chosen = [each for each in everything if any(word in each.name for word in options.words or [""])]
    if not chosen:
        parser.error("no mutant has such a name")
    counts = Counter()
    for name in sorted(listed.keys() - {each.name for each in everything}):
        counts["WRONGLY LISTED"] += 1
        print(f"WRONGLY LISTED, as there is no such mutant: {name}")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.j) as pool:
        for mutant, (fate, case) in zip(chosen, pool.map(Bench(Path(folder)).fate, chosen), strict=True):
            if fate == "survived":
                fate = "equivalent" if mutant.name in listed else "SURVIVED"
            elif mutant.name in listed:
                fate = "WRONGLY LISTED"
            counts[fate] += 1
            if options.v or fate.isupper():
                print(f"{fate}: {mutant.name}" + (f"\n    by {case}" if case else ""), flush=True)
    print(f"{len(chosen)} mutants:", ", ".join(f"{n} {fate}" for fate, n in counts.most_common()))
    return any(fate.isupper() for fate in counts)


if __name__ == "__main__":
    sys.exit(main())
