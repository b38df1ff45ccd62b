"""The order of summation, from which small terms survive beside two large ones that cancel."""

from dataclasses import dataclass

from ...conformance.numerics.rng import Stream
from .dots import ADDEND, DotProbe, Triple, survive
from .findings import Finding, Undetermined
from .trees import Node, Tree, described

_CHECKS = 192


def random_triples(size: int, purpose: str) -> list[Triple]:
    """Half are close together, to look inside blocks."""
    rng = Stream(purpose, 0)
    triples = []
    for count in range(_CHECKS):
        width = size if count % 2 else min(size, rng.choice((4, 8, 16)))
        plus, minus, small = (rng.permutation(width)[:3] + rng.integer(0, size - width)).tolist()
        triples.append((plus, minus, small))
    return triples


@dataclass(frozen=True)
class ExactBlocks:
    """Consecutive blocks inside which nothing is lost, added to a running sum in turn."""

    size: int


Order = Tree | ExactBlocks


def find_order(probe: DotProbe) -> Order:
    """Work out the order, and then hold it to predict sums that played no part in that."""
    size = probe.form.k
    checks = random_triples(size, "order")
    seen = survive(probe, checks)
    if all(seen):
        raise Undetermined(f"nothing is lost, though products differ by 2^{probe.high - probe.low}")
    order: Order
    # In a tree, at most one of three terms can come after the other two have met.
    if all(survive(probe, [(0, 1, 2), (0, 2, 1), (1, 2, 0)])):
        inside = survive(probe, [(0, minus, 1) for minus in range(2, size)])
        order = ExactBlocks(2 + [*inside, False].index(False))
    else:
        nodes: set[Node] = set()
        _find_sums(probe, Stream("pivots", 0), [frozenset([position]) for position in range(size)], nodes)
        order = Tree(size, frozenset(nodes))
    if any(_predicted(order, triple) not in (None, got) for triple, got in zip(checks, seen, strict=True)):
        raise Undetermined("no fixed order explains which terms are lost")
    return order


def _predicted(order: Order, triple: Triple) -> bool | None:
    if isinstance(order, Tree):
        return triple[2] not in order.meeting(*triple[:2])
    plus, minus, small = (position // order.size for position in triple)
    if plus == minus:
        return True
    # Whether the running sum joins a block before or after the block is rounded is left open.
    return None if small == max(plus, minus) else small > max(plus, minus)


def _find_sums(probe: DotProbe, rng: Stream, parts: list[Node], nodes: set[Node]) -> None:
    """Add to `nodes` every partial sum above these parts, each of which is a term or a known partial sum."""

    def ask(triples: list[tuple[Node, Node, Node]]) -> list[bool]:
        return survive(probe, [(min(plus), min(minus), min(small)) for plus, minus, small in triples])

    if len(parts) > 1:
        nodes.add(frozenset().union(*parts))
    while len(parts) > 2:
        first, second, *rest = (parts[place] for place in rng.permutation(len(parts)))
        later = ask([(first, second, part) for part in rest])
        if not any(later):
            break
        met = [first, second, *(part for part, late in zip(rest, later, strict=True) if not late)]
        _find_sums(probe, rng, met, nodes)
        parts = [frozenset().union(*met), *(part for part in rest if part not in met)]
    else:
        return
    # These two meet only in the last step, so each can show what meets the other sooner.
    pivot, marker = first, second
    while True:
        sooner = ask([(pivot, part, marker) for part in rest])
        branch = [part for part, soon in zip(rest, sooner, strict=True) if soon]
        _find_sums(probe, rng, [pivot, *branch], nodes)
        rest = [part for part in rest if part not in branch]
        if pivot is first:
            rest.append(second)
        if not rest:
            return
        pivot, marker = rest.pop(), first


def order_finding(order: Order) -> Finding:
    if isinstance(order, Tree):
        return Finding(*described(order))
    text = f"blocks of {order.size} with no loss seen inside them, added to the running sum in turn"
    return Finding(f"blocks-of-{order.size}", text)


def addend_place(probe: DotProbe, order: Order) -> Finding:
    """Find when C or the bias joins the sum. `probe` has the function that takes it."""
    last = probe.form.k - 1
    if isinstance(order, ExactBlocks):
        early, late = survive(probe, [(ADDEND, 0, 1), (0, last, ADDEND)])
        if early == late:
            raise Undetermined("it is neither in the first block nor added after the last")
    else:
        # The steps that add nothing but products, and a position that meets position 0 only at the end.
        lowest = [node for node in order.nodes if not any(other < node for other in order.nodes)]
        far = max(range(1, last + 1), key=lambda position: len(order.meeting(0, position)))
        late, *after = survive(probe, [(0, far, ADDEND), *((min(n), max(n), ADDEND) for n in lowest)])
        early = not all(after)
        if early and late:
            raise Undetermined("with it, the products are summed in another order")
        if early and len(order.nodes) == 1:
            return Finding("together", "in the same step as all the products")
    if late:
        return Finding("last", "last")
    return Finding("first", "first") if early else Finding("partway", "after some of the products are summed")
