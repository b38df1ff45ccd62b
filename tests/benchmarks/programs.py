"""What programs cost beside direct calls: `python -m tests.benchmarks.programs [REVISION]`.

It compares processor time, and exits with 1 if the target is missed.
"""

import resource
import subprocess
import sys

from .runs import TILECERT

MOST_TIMES = 5


def processor_seconds(backend, revision):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    command = [*TILECERT, "certify", backend, "--suite", "matmul", "--revision", revision, "-j", "1"]
    subprocess.run([*command, "--require-complete"], check=True, stdout=subprocess.DEVNULL)
    return used() - before


def main(revision="0.58.4"):
    direct, programs = (processor_seconds(backend, revision) for backend in ("simulator", "elf"))
    print(
        f"simulator {direct:.1f} s, elf {programs:.1f} s: {programs / direct:.1f} times, at most {MOST_TIMES}"
    )
    return int(programs > MOST_TIMES * direct)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
