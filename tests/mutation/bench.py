"""Builds a subject's mutants, and finds out what becomes of each."""

import subprocess
import tempfile
from functools import cache
from itertools import groupby
from pathlib import Path

from tests.mutation.recording import record
from tests.mutation.trial import Trial, runner
from tilecert.adapters.c.files import AGENT, INCLUDE

# What newer compilers refuse, so that the same mutants compile everywhere.
REFUSED = ("int-conversion", "incompatible-pointer-types", "implicit-function-declaration")
# What a mutant reads out of bounds is chance, so a survivor runs again where that always fails. That is
# slow, so it takes only the thin batches.
ASAN = ("-O1", "-fsanitize=address")
ASAN_SLOWNESS = 10


class Bench:
    def __init__(self, subject, folder):
        self.subject, self.folder = subject, folder
        folders = {INCLUDE, *(path.parent for path in subject.mutated)}
        self.cc = ["cc", *(f"-I{path}" for path in folders), *(f"-Werror={name}" for name in REFUSED)]
        self.objects = {flags: self._objects(flags) for flags in (subject.flags, ASAN)}
        reference, sanitised = (
            self._linked(flags, folder / f"reference{flags[-1]}") for flags in self.objects
        )
        self.reference_bytes = reference.read_bytes()
        with runner(reference, next(iter(subject.setups.values()))[0]) as its:
            methods, support = its.methods, its.support

        @cache
        def recorded(*chosen):
            path = folder / f"questions{recorded.cache_info().currsize}"
            return path, record(path, *chosen, methods, support)

        self.setups = {
            name: [
                Trial(
                    run, *recorded(run.suites, run.revision, run.most_products), reference, methods, support
                )
                for run in runs
            ]
            for name, runs in subject.setups.items()
        }
        for trials in self.setups.values():
            if case := _killer_under_asan(sanitised, trials, lambda _: True):
                raise SystemExit(f"under ASan, the unmutated program fails {case}")

    def fates(self, mutant, is_equivalent):
        """Give each setup's "killed", "killed under ASan" or "survived" and its case; None if no build."""
        suite = self.subject.only_suite.get(mutant.file)

        def is_wanted(batch):
            return suite in (None, batch.suite) and (batch.small or not is_equivalent)

        with tempfile.TemporaryDirectory(dir=self.folder) as own:
            source = Path(own, mutant.file)
            source.write_text(mutant.text)
            try:
                program = self._linked(self.subject.flags, Path(own, "mutant"), source)
            except subprocess.CalledProcessError:
                return None
            if program.read_bytes() == self.reference_bytes:
                return dict.fromkeys(self.setups, ("survived", None))
            cases = {name: _killer(program, trials, is_wanted) for name, trials in self.setups.items()}
            fates = {name: ("killed" if case else "survived", case) for name, case in cases.items()}
            if survived := [name for name, case in cases.items() if not (case or is_equivalent)]:
                program = self._linked(ASAN, Path(own, "sanitised"), source)
            for name in survived:
                if case := _killer_under_asan(program, self.setups[name], is_wanted):
                    fates[name] = "killed under ASan", case
        return fates

    def _objects(self, flags):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        sources = AGENT, *self.subject.mutated, *self.subject.unmutated
        subprocess.run([*self.cc, *flags, "-c", *sources], cwd=folder, check=True)
        return sorted(folder.glob("*.o"))

    def _linked(self, flags, program, *mutated):
        objects = {path.stem: path for path in self.objects[flags]} | {path.stem: path for path in mutated}
        command = [*self.cc, *flags, *objects.values(), "-lm", "-o", program]
        subprocess.run(command, capture_output=True, check=True)
        return program


def _killer(program, trials, is_wanted):
    likely = next(filter(None, (trial.likely_killer(program, is_wanted) for trial in trials)), None)
    return likely or _first_killer(program, trials, is_wanted)


def _killer_under_asan(program, trials, is_wanted):
    return _first_killer(program, trials, lambda batch: batch.thin and is_wanted(batch), ASAN_SLOWNESS)


def _first_killer(program, trials, is_wanted, slowness=1):
    for trial in trials:
        for wanted, batches in groupby(trial.batches, is_wanted):
            if wanted and (case := trial.killer(program, list(batches), slowness)):
                return case
    return None
