"""Backends whose way of summing is known, because it is given as options."""

import numpy as np

from tilecert.adapters import MatmulAdapter, Support, Unsupported
from tilecert.conformance.product.datatypes import FORMATS

WHOLE = {
    "nearest-even": np.rint,
    "nearest-away": lambda x: np.trunc(x + np.copysign(0.5, x)),
    "toward-zero": np.trunc,
    "down": np.floor,
    "up": np.ceil,
    "odd": lambda x: np.where(x == np.floor(x), x, 2 * np.floor(x / 2) + 1),
    "stochastic": lambda x, rng=np.random.default_rng(1): np.floor(x + rng.random(x.shape)),  # noqa: B008
}


def unit(x, bits):
    return np.ldexp(1.0, np.maximum(np.frexp(x)[1] - 1, -126) - bits)


def sticky_sum(x, y):
    """x + y in float64, rounded to odd, so that a second rounding is as good as a single one."""
    total = x + y
    taken = total - x
    lost = (x - (total - taken)) + (y - taken)
    even = total.view(np.int64) & 1 == 0
    return np.where(even & (np.abs(lost) > 0), np.nextafter(total, lost * np.inf), total)


class Model(MatmulAdapter):
    """`order`: sequential, reversed, swapped, pairwise, lanes, blocks, aligned (tensor core) or wide."""

    def __init__(
        self,
        order="sequential",
        size=1,
        bits=23,
        rounding="nearest-even",
        fused="yes",
        c="first",
        flush="",
        extra=0,
    ):
        self.order, self.size, self.bits, self.extra = order, int(size), int(bits), int(extra)
        self.whole, self.fused, self.c, self.flush = WHOLE[rounding], fused == "yes", c, flush

    def rounded(self, x):
        step = unit(x, self.bits)
        x = self.whole(x / step) * step
        if "results" in self.flush:
            x = np.where(np.abs(x) < 2.0**-126, 0 * x, x)
        return np.where(np.abs(x) >= 2.0**128, x * np.inf, x)

    def add(self, x, y):
        return self.rounded(sticky_sum(x, y))

    def chain(self, terms):
        total = self.rounded(terms[0])
        for term in terms[1:]:
            total = self.add(total, term)
        return total

    def pairwise(self, terms):
        half = 1 << (len(terms) - 1).bit_length() >> 1
        return self.add(self.pairwise(terms[:half]), self.pairwise(terms[half:])) if half else terms[0]

    def total(self, start, terms):
        blocks = [terms[at : at + self.size] for at in range(0, len(terms), self.size)]
        match self.order:
            case "sequential":
                return self.chain([start, *terms])
            case "reversed":
                return self.chain([start, *terms[::-1]])
            case "swapped":
                return self.chain([start, *terms[np.argsort(np.arange(len(terms)) ^ 1)]])
            case "pairwise":
                return self.add(start, self.pairwise(terms))
            case "blocks":
                return self.chain([start, *map(self.chain, blocks)])
            case "lanes":
                lanes = [list(terms[lane :: self.size]) for lane in range(min(self.size, len(terms)))]
                lanes[0].insert(0, start)
                return self.pairwise([self.chain(lane) for lane in lanes])
        for block in blocks:
            together = np.concatenate([start[None], block])
            if self.order == "aligned":
                largest = np.abs(np.where(np.isfinite(together), together, 0)).max(axis=0)
                step = unit(largest, self.bits + self.extra)
                together = np.trunc(together / step) * step
            start = self.rounded(together.sum(axis=0))
        return start

    def matmul(self, op):
        if FORMATS[op.left].is_integer:
            raise Unsupported("floats only")
        a, b = op.a_values, op.b_values
        if "inputs" in self.flush:
            a = np.where(np.abs(FORMATS[op.left].decode(op.a)) < FORMATS[op.left].min_normal, 0 * a, a)
            b = np.where(np.abs(FORMATS[op.right].decode(op.b)) < FORMATS[op.right].min_normal, 0 * b, b)
        terms = a.T[:, :, None] * b[:, None, :]
        terms = terms if self.fused else self.rounded(terms)
        c = zero = np.zeros(terms.shape[1:])
        if op.c is not None:
            shift = 0 if op.c_scale is None else op.c_scale.astype(np.int32)[:, None]
            c = np.ldexp(op.c.astype(np.float64), -shift).astype(np.float32).astype(np.float64)
        total = self.total(c, terms) if self.c == "first" else self.add(self.total(zero, terms), c)
        return total if op.bias is None else self.add(total, op.bias.astype(np.float64))


class Plain(Model):
    """Refuses, without declaring it, all but TMATMUL of FP16."""

    def matmul(self, op):
        if (op.function.name, op.left.name) != ("TMATMUL", "FP16"):
            raise Unsupported("plain FP16 only")
        return super().matmul(op)


class Small(Model):
    support = Support(functions=["TGEMV_ACC"], pairs=[("E5M2", "E4M3")], max_n=2, max_k=12)


class Integers(MatmulAdapter):
    support = Support(types=["S8"])

    def matmul(self, op):
        return op.a_values @ op.b_values


class Broken(MatmulAdapter):
    def matmul(self, op):
        raise RuntimeError("the board is on fire")


class LosesNan(Model):
    def matmul(self, op):
        return np.nan_to_num(super().matmul(op), posinf=np.inf, neginf=-np.inf)
