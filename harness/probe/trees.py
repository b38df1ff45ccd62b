"""An order of summation as a tree, and its name."""

from collections.abc import Sequence
from dataclasses import dataclass

Node = frozenset[int]


@dataclass(frozen=True)
class Tree:
    size: int
    nodes: frozenset[Node]
    """Each partial sum, as the positions that it covers. One step may add more than two things."""

    def meeting(self, first: int, second: int) -> Node:
        """The partial sum in which two positions first come together."""
        return min((node for node in self.nodes if first in node and second in node), key=len)

    def over(self, positions: Sequence[int]) -> "Tree":
        """The order among these positions alone, numbered from 0."""
        numbers = {position: number for number, position in enumerate(positions)}
        nodes = (frozenset(numbers[p] for p in node if p in numbers) for node in self.nodes)
        return Tree(len(positions), frozenset(node for node in nodes if len(node) > 1))

    def splits_into(self, parts: Sequence[range]) -> bool:
        """Tell whether each part is summed by itself, and all those of full length in the same order."""
        if any(len(part) > 1 and frozenset(part) not in self.nodes for part in parts):
            return False
        return len({self.over(part) for part in parts if len(part) == len(parts[0])}) == 1


def _chain(size: int, step: int) -> frozenset[Node]:
    """Each step adds `step` terms to the running sum."""
    return frozenset(frozenset(range(end)) for end in (*range(step, size, step), size) if end > 1)


def _plain(tree: Tree) -> tuple[str, str] | None:
    size = tree.size
    if tree.nodes == _chain(size, 1):
        return "sequential", "sequential"
    if tree.nodes == {frozenset(range(start, size)) for start in range(size - 1)}:
        return "reversed", "sequential from the last term to the first"
    swapped = sorted(range(size), key=lambda position: position ^ 1)
    if tree.nodes == {frozenset(swapped[:end]) for end in range(2, size + 1)}:
        return "swapped-pairs", "sequential, but the second of each pair comes first, as in x86's vdpbf16ps"
    if len(tree.nodes) == 1:
        return "one-step", f"all {size} in one step"
    widths = [2**power for power in range(1, size.bit_length() + 1)]
    halves = (frozenset(range(at, min(at + width, size))) for width in widths for at in range(0, size, width))
    if tree.nodes == {node for node in halves if len(node) > 1}:
        return "pairwise", "pairwise"
    step = min(map(len, tree.nodes))
    if tree.nodes == _chain(size, step):
        return f"blocks-of-{step}", f"blocks of {step}, each added to the running sum in one step"
    return None


def described(tree: Tree) -> tuple[str, str]:
    """Give the order's name and a description."""
    if plain := _plain(tree):
        return plain
    size = tree.size
    blocks = (
        (f"blocks-of-{n}", f"blocks of {n}", [range(at, min(at + n, size)) for at in range(0, size, n)])
        for n in range(2, size)
    )
    lanes = (
        (f"lanes-of-{n}", f"{n} interleaved lanes", [range(lane, size, n) for lane in range(n)])
        for n in range(2, size // 2 + 1)
    )
    splits = [
        (name, text, tree.over(parts[0]), tree.over([part[0] for part in parts]))
        for name, text, parts in (*blocks, *lanes)
        if tree.splits_into(parts)
    ]
    if not splits:
        return "tree", "a tree with no regular blocks or lanes"
    # Of several true descriptions, the best has plain parts that are joined plainly.
    name, text, inner, outer = min(splits, key=lambda each: (not _plain(each[2]), not _plain(each[3])))
    return name, f"{text} (within each: {described(inner)[1]}; between them: {described(outer)[1]})"
