"""Any tree at all is recovered, whatever its name."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecert.harness.probe import order
from tilecert.harness.probe.trees import Tree, described


@st.composite
def trees(draw):
    size = draw(st.integers(4, 20))
    parts, nodes = [frozenset([position]) for position in range(size)], set()
    while len(parts) > 1:
        parts = draw(st.permutations(parts))
        count = draw(st.integers(2, min(5, len(parts))))
        parts = [frozenset().union(*parts[:count]), *parts[count:]]
        nodes.add(parts[0])
    return Tree(size, frozenset(nodes))


@given(trees())
def test_recovers_any_tree(tree):
    def survive(_probe, triples):
        return [
            any({plus, minus} <= node and small not in node for node in tree.nodes)
            for plus, minus, small in triples
        ]

    probe = SimpleNamespace(form=SimpleNamespace(k=tree.size), high=60, low=-60)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(order, "survive", survive)
        assert order.find_order(probe) == tree


def tree_of(size, *nodes):
    return Tree(size, frozenset(map(frozenset, (*nodes, range(size)))))


def test_nested_descriptions():
    lanes = [(0, 2), (1, 3), (0, 1, 2, 3), (4, 6), (5, 7), (4, 5, 6, 7)]
    name, text = described(tree_of(8, *lanes))
    assert name == "blocks-of-4"
    assert "within each: 2 interleaved lanes" in text


def test_an_irregular_tree_gets_no_size():
    assert described(tree_of(5, (0, 3), (1, 4), (0, 2, 3)))[0] == "tree"
