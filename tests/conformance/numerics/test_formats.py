import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest

from tilecert.conformance.numerics import formats


@pytest.mark.parametrize("name", ["BF16", "E5M2", "E4M3", "E3M2", "E2M3", "E2M1", "E8M0", "S4", "U4"])
def test_every_code_has_the_value_that_ml_dtypes_gives_it(name):
    number = getattr(formats, name)
    theirs = number.all_codes.view(getattr(ml_dtypes, number.dtype_name))
    with np.errstate(invalid="ignore"):
        assert number.decode(number.all_codes).tobytes() == theirs.astype(np.float64).tobytes()
    assert number.holds_values(theirs)
    assert not number.holds_values(number.all_codes)


def test_the_oracle_does_not_load_ml_dtypes():
    script = """
import sys, numpy as np
from tilecert.conformance import golden, postprocess
one = np.full((1, 1), 0x38, np.uint8)
assert postprocess(golden("TMATMUL", "E4M3", "E4M3", a=one, b=one), "F322BF16").d == 0x3F80
assert "ml_dtypes" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
