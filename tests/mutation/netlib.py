"""What netlib's tester catches of the blocked GEMM's mutants. It needs Debian's libblas-test."""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.mutation.bench import REFUSED
from tests.mutation.mutants import equivalents
from tests.mutation.subjects import BLOCKED, BLOCKED_FOLDER, BLOCKINGS

SETUP = "avx2"
CPU_SECONDS = 3
CC = ("cc", "-O1", "-fPIC", f"-I{BLOCKED_FOLDER}", *(f"-Werror={name}" for name in REFUSED))


def find_tester():
    return next(Path("/usr/lib").glob("*/blas/xscblat3"), None)


def fate(tester, text, folder):
    """Run the tester with its own sizes and scalars, on cblas_sgemm alone, which this text defines."""
    (source := folder / "gemm.c").write_text(text)
    if not (setup := folder / "setup.o").exists():
        subprocess.run([*CC, "-c", BLOCKED_FOLDER / "setup.c", "-o", setup], check=True)
    if subprocess.run(
        [*CC, "-shared", source, setup, "-o", folder / "gemm.so"], capture_output=True
    ).returncode:
        return "uncompilable"
    # The blocked GEMM does not check its arguments, so the tests of error exits are off.
    settings = re.sub(r"(?m)^T(?=.*ERROR EXITS)", "F", tester.with_name("sin3").read_text())
    settings = re.sub(r"(?m)^(cblas_(?!sgemm)\w+ +)T", r"\1F", settings)
    script = f'ulimit -t {CPU_SECONDS} -c 0; LD_PRELOAD=./gemm.so exec "$0"'
    environment = {**os.environ, "BLOCKING": BLOCKINGS[SETUP], "LD_LIBRARY_PATH": str(tester.parent)}
    done = subprocess.run(
        ["bash", "-c", script, tester],
        input=settings.encode(),
        capture_output=True,
        cwd=folder,
        env=environment,
    )
    return "survived" if not done.returncode and done.stdout.count(b"cblas_sgemm  PASSED") == 2 else "caught"


def main():
    tester, listed, counts = find_tester(), equivalents(), Counter()
    if tester is None:
        return "libblas-test is not installed"
    with tempfile.TemporaryDirectory() as folder:
        if fate(tester, (BLOCKED_FOLDER / "gemm.c").read_text(), Path(folder)) != "survived":
            return "the tester fails the unmutated GEMM"
        for mutant in BLOCKED.mutants():
            is_listed = mutant.name in listed or f"{mutant.name} @ {SETUP}" in listed
            found = "equivalent" if is_listed else fate(tester, mutant.text, Path(folder))
            counts[found] += 1
            if found == "survived":
                print(f"survived: {mutant.name}", flush=True)
    print(
        f"netlib's tester, {SETUP}:", ", ".join(f"{count} {found}" for found, count in counts.most_common())
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
