"""Builds a subject's mutants, and finds out what becomes of each."""

import subprocess
import tempfile
from functools import cache
from itertools import takewhile
from pathlib import Path

from tests.mutation.recording import record
from tests.mutation.trial import Trial, runner
from tilecert.adapters.c.files import AGENT, INCLUDE

# What newer compilers refuse, so that the same mutants compile everywhere.
REFUSED = ("int-conversion", "incompatible-pointer-types", "implicit-function-declaration")
# What a mutant reads out of bounds is chance, so a survivor runs again where that always fails.
ASAN = ("-O1", "-fsanitize=address")
ASAN_SLOWNESS = 10
ASAN_PRODUCTS = 2**22  # of the batches that run there


class Bench:
    def __init__(self, subject, folder):
        self.subject, self.folder = subject, folder
        folders = {INCLUDE, *(path.parent for path in subject.mutated)}
        self.cc = ["cc", *(f"-I{path}" for path in folders), *(f"-Werror={name}" for name in REFUSED)]
        self.objects = {flags: self._objects(flags) for flags in (subject.flags, ASAN)}
        reference, sanitised = (
            self._linked(flags, folder / f"reference{flags[-1]}") for flags in self.objects
        )
        with runner(reference, next(iter(subject.setups.values()))[0]) as its:
            methods, support = its.methods, its.support

        @cache
        def recorded(*chosen):
            path = folder / f"questions{recorded.cache_info().currsize}"
            return path, record(path, *chosen, methods, support)

        self.setups = {
            name: [
                Trial(run, *recorded(run.suites, run.revision, run.most_products), reference) for run in runs
            ]
            for name, runs in subject.setups.items()
        }
        for trials in self.setups.values():
            if case := self._killer_under_asan(sanitised, trials):
                raise SystemExit(f"under ASan, the unmutated program fails {case}")

    def fates(self, mutant):
        """Give each setup's "killed", "killed under ASan" or "survived" and its case; None if no build."""
        with tempfile.TemporaryDirectory(dir=self.folder) as own:
            source = Path(own, mutant.file)
            source.write_text(mutant.text)
            try:
                program = self._linked(self.subject.flags, Path(own, "mutant"), source)
            except subprocess.CalledProcessError:
                return None
            fates = {name: ("killed", self._killer(program, trials)) for name, trials in self.setups.items()}
            if survived := [name for name, (_, case) in fates.items() if not case]:
                program = self._linked(ASAN, Path(own, "sanitised"), source)
            for name in survived:
                case = self._killer_under_asan(program, self.setups[name])
                fates[name] = ("killed under ASan" if case else "survived"), case
        return fates

    def _objects(self, flags):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        sources = AGENT, *self.subject.mutated, *self.subject.unmutated
        subprocess.run([*self.cc, *flags, "-c", *sources], cwd=folder, check=True)
        return sorted(folder.glob("*.o"))

    def _linked(self, flags, program, *mutated):
        others = [
            path for path in self.objects[flags] if path.stem not in {source.stem for source in mutated}
        ]
        subprocess.run(
            [*self.cc, *flags, *mutated, *others, "-lm", "-o", program], capture_output=True, check=True
        )
        return program

    def _killer(self, program, trials):
        likely = (trial.likely_killer(program) for trial in trials)
        others = (trial.killer(program, trial.batches) for trial in trials)
        return next(filter(None, likely), None) or next(filter(None, others), None)

    def _killer_under_asan(self, program, trials):
        for trial in trials:
            small = list(takewhile(lambda batch: batch.products <= ASAN_PRODUCTS, trial.batches))
            if case := trial.killer(program, small, ASAN_SLOWNESS):
                return case
        return None
