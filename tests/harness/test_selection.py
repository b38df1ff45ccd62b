import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecert.conformance.errors import InputError
from tilecert.harness.results.selection import Keywords, Shard

GROUP = "matmul/pairs/TMATMUL_MX"
CASE = f"{GROUP}/E4M3-HiF4X2/exact/s2.tb/m2n2k12"


@pytest.mark.parametrize(
    ("expression", "selected"),
    [
        ("", True),
        (CASE, True),
        (CASE[:-1], False),
        ("hif4x2 AND exact", True),
        ("e4m3 and not (exact or ties)", False),
        ("not not E4M3", True),
        ("ties and e5m2 or exact", True),
        ("matmul/*/exact/", True),
        ("matmul/TMATMUL", False),
    ],
)
def test_expressions(expression, selected):
    assert Keywords(expression).selects(CASE) is selected


WORDS = st.sampled_from(
    [CASE, GROUP, f"{GROUP}_ACC", "legality/", "matmul/pa", "matmul/*/E4M3", "exact", "ties", "s2", "MX/"]
)
EXPRESSIONS = st.recursive(
    WORDS,
    lambda inner: (
        st.builds("not {}".format, inner)
        | st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
)


@given(EXPRESSIONS)
def test_a_group_is_skipped_only_if_none_of_its_cases_is_selected(expression):
    assert Keywords(expression).may_select(GROUP) or not Keywords(expression).selects(CASE)


def test_an_id_skips_all_other_groups():
    assert not Keywords(CASE).may_select(f"{GROUP}_ACC")


@pytest.mark.parametrize("expression", ["a b", "a and", "(a", "a)", "or a", "()"])
def test_a_broken_expression_is_refused(expression):
    with pytest.raises(InputError, match="-k"):
        Keywords(expression)


@pytest.mark.parametrize("text", ["0/3", "4/3", "1", "a/b", "1/0"])
def test_shards_count_from_one(text):
    with pytest.raises(InputError, match="I/N"):
        Shard.parse(text)
