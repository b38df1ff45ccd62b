import csv
import gzip

import pytest


@pytest.fixture
def table(external):
    def rows(name):
        with gzip.open(external / "data" / f"post_{name}.csv.gz", "rt") as file:
            found = list(csv.DictReader(file))
        assert found
        return found

    return rows
