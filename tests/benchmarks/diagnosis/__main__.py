"""How well diagnosis does: python -m tests.benchmarks.diagnosis mixtures|absent|mutants [options]"""

import argparse

from tests.benchmarks.diagnosis.mutants import mutants
from tests.benchmarks.diagnosis.planted import absences, mixtures

BENCHMARKS = {"mixtures": mixtures, "absent": absences, "mutants": mutants}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=BENCHMARKS)
    parser.add_argument("bugs", nargs="*", help="for `absent` and `mutants`: only these")
    for name, default in (("count", 100), ("first", 0), ("stride", 23), ("largest", 2**20), ("jobs", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    BENCHMARKS[options.what](options)
