import numpy as np
import pytest

from tests import needs
from tests.conformance.numerics.scalar_rounding import round_scalar
from tilecert.conformance.numerics import formats
from tilecert.conformance.numerics.rounding import Rounding, round_to

FLOATS = ["FP32", "TF32", "HF32", "FP16", "BF16", "HIF8", "E4M3", "E5M2", "E3M2", "E2M3", "E2M1", "E1M2"]
INTEGERS = ["S32", "S16", "S8", "S4", "U32", "U16", "U8", "U4"]


def hard_values(fmt, count):
    """Values of the format, and the ties and near-ties around them, out to beyond both ends of its range."""
    rng = np.random.default_rng(fmt.bits + fmt.precision)
    codes = rng.integers(0, 2**fmt.bits, count).astype(fmt.code_dtype) & ~fmt.code_dtype.type(fmt.zero_bits)
    values = fmt.decode(fmt.all_codes if fmt.taper else codes)
    values = np.abs([*values[np.isfinite(values)], fmt.largest, fmt.smallest, fmt.min_normal, 0])
    if fmt.is_integer:
        gaps = np.ones_like(values)
    else:
        binades = np.maximum(np.frexp(np.maximum(values, fmt.smallest))[1] - 1, fmt.min_exponent)
        gaps = np.ldexp(1.0, binades - fmt.precision + 1 + sum(abs(binades) >= start for start in fmt.taper))
    sizes = np.unique([values + gaps * part for part in (0, 2.0**-20, 0.5 - 2.0**-20, 0.5, 0.75, 1, -0.25)])
    sizes = np.append(sizes, [fmt.largest * 5.25, 2.0**200, 2.0**-300])
    return np.concatenate([sizes, -sizes])


@pytest.mark.parametrize("name", FLOATS + INTEGERS)
def test_every_rounding_agrees_with_the_scalar_version(name):
    fmt = getattr(formats, name)
    values = hard_values(fmt, 6)
    for rounding in Rounding:
        for saturate in (False, True):
            wanted, overflow = zip(*(round_scalar(fmt, v, rounding, saturate) for v in values), strict=True)
            got = round_to(fmt, values, rounding, saturate)
            np.testing.assert_array_equal(fmt.decode(got.codes), wanted, f"{rounding}, {saturate=}")
            np.testing.assert_array_equal(got.overflow, overflow)


@pytest.mark.parametrize(
    ("name", "saturate", "codes"),
    [
        ("FP32", False, [0x7FC00000, 0x7F800000, 0xFF800000, 0x80000000, 0x80000000]),
        ("FP16", True, [0x7E00, 0x7BFF, 0xFBFF, 0x8000, 0x8000]),
        ("BF16", False, [0x7FC0, 0x7F80, 0xFF80, 0x8000, 0x8000]),
        ("E4M3", False, [0x7F, 0x7F, 0x7F, 0x80, 0x80]),
        ("HIF8", False, [0x80, 0x6F, 0xEF, 0, 0]),
        ("E2M1", False, [0, 7, 15, 8, 8]),
        ("S8", False, [0, 0x7F, 0x80, 0, 0]),
        ("U4", True, [0, 15, 0, 0, 0]),
    ],
)
def test_nan_infinities_and_negative_zero(name, saturate, codes):
    values = [-np.nan, np.inf, -np.inf, -0.0, -1e-60]
    assert round_to(getattr(formats, name), values, saturate=saturate).codes.tolist() == codes


@pytest.mark.parametrize("name", ["FP64", "E8M0"])
def test_a_format_that_cannot_be_rounded_to_is_refused(name):
    with pytest.raises(ValueError, match="at most 32 bits that has a zero"):
        round_to(getattr(formats, name), [1.0])


@pytest.mark.parametrize("name", [name for name in FLOATS if "32" not in name] + ["E8M0"])
def test_a_record_describes_its_codes(name):
    fmt = getattr(formats, name)
    values = fmt.decode(fmt.all_codes)
    assert (np.isinf(values).any(), np.isnan(values).any()) == (fmt.has_infinity, fmt.has_nan)
    assert ((values < 0).any(), (values == 0).any()) == (fmt.signed, fmt.has_subnormals)
    assert np.count_nonzero((values >= 1) & (values < 2)) == 2 ** (fmt.precision - 1)
    assert fmt.smallest == 2.0 ** (fmt.min_exponent - fmt.precision + 1 + len(fmt.taper))
    assert fmt.lowest == values[np.isfinite(values)].min()


@pytest.mark.tools
@pytest.mark.parametrize(
    ("name", "theirs"),
    {
        "FP32": "binary32",
        "FP16": "binary16",
        "BF16": "bfloat16",
        "E4M3": "ocp_e4m3",
        "E5M2": "ocp_e5m2",
        "E3M2": "ocp_e3m2",
        "E2M3": "ocp_e2m3",
        "E2M1": "ocp_e2m1",
    }.items(),
)
def test_agrees_with_gfloat(name, theirs):
    gfloat = needs.module("gfloat")
    fmt, info = getattr(formats, name), getattr(needs.module("gfloat.formats"), f"format_info_{theirs}")
    assert (fmt.precision, fmt.bias, fmt.largest) == (info.precision, info.bias, info.max)
    modes = {
        Rounding.TIES_TO_EVEN: gfloat.RoundMode.TiesToEven,
        Rounding.TOWARD_ZERO: gfloat.RoundMode.TowardZero,
        Rounding.TOWARD_NEGATIVE: gfloat.RoundMode.TowardNegative,
        Rounding.TOWARD_POSITIVE: gfloat.RoundMode.TowardPositive,
        Rounding.TIES_AWAY: gfloat.RoundMode.TiesToAway,
    }
    values = hard_values(fmt, 2000)
    for rounding, mode in modes.items():
        for saturate in (True, False) if fmt.has_nan else (True,):
            wanted = gfloat.round_ndarray(info, values, mode, saturate)
            got = fmt.decode(round_to(fmt, values, rounding, saturate).codes)
            np.testing.assert_array_equal(got, wanted, f"{rounding}, {saturate=}")
            assert (np.signbit(got) == np.signbit(wanted))[~np.isnan(got)].all()
