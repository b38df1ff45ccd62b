"""Backends that keep state, race, break down or take only some cases, as real ones were reported to."""

import ctypes
import os
import random
import time
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tilecert.adapters import (
    BackendUnavailable,
    MatmulAdapter,
    PeResult,
    PtoAdapter,
    Support,
    Unsupported,
)
from tilecert.adapters.simulator import Simulator


class Integers(MatmulAdapter):
    support = Support(functions=["TMATMUL", "TGEMV"], types=["S8", "U8"])

    def matmul(self, op):
        return op.a_values @ op.b_values


class UnclearedWorkspace(Integers):
    """Splits a long K, and adds into a workspace that only `open` clears."""

    def open(self, worker):
        self.workspace = np.zeros((1024, 1024))

    def matmul(self, op):
        a, b = op.a_values, op.b_values
        if len(b) <= 64:
            return a @ b
        partial = self.workspace[: len(a), : b.shape[1]]
        partial += a[:, 64:] @ b[64:]
        return a[:, :64] @ b[:64] + partial


class StaleShape(Integers):
    """Keeps the first call's K, so no case fails alone however often it is asked."""

    k = None

    def matmul(self, op):
        self.k = self.k or len(op.b)
        return np.resize(op.a_values, (len(op.a), self.k)) @ np.resize(op.b_values, (self.k, op.b.shape[1]))


class Racing(MatmulAdapter):
    """Now and then, takes a neighbouring row's scales."""

    def __init__(self, rate, rows="2,1000"):
        self.rate, self.random = float(rate), random.Random(1)
        self.low, self.high = map(int, rows.split(","))
        self.right = Simulator()

    def matmul(self, op):
        if op.a_scale is not None and self.low <= len(op.a) <= self.high and self.random.random() < self.rate:
            op = replace(op, a_scale=np.roll(op.a_scale, 1, axis=0))
        return self.right.matmul(op)


class SmallOnly(Integers):
    def matmul(self, op):
        if max(op.a.shape + op.b.shape) > 64:
            raise Unsupported("too large")
        return super().matmul(op)


class Watching(Integers):
    """Logs each product's size and the time that it is given."""

    keeps_time = True

    def __init__(self, log):
        self.log = Path(log)

    def matmul(self, op):
        with self.log.open("a") as file:
            print(*op.a.shape, op.b.shape[1], self.timeout, file=file)
        return super().matmul(op)


class _LazyArray:
    def __init__(self, read):
        self.read = read

    def __array__(self, dtype=None, copy=None):
        return self.read()


class _LazyList(Sequence):
    def __init__(self, read):
        self.read = read

    def __len__(self):
        return len(self.read())

    def __getitem__(self, index):
        return self.read()[index]


class Lazy(Integers):
    """Does its work when the answer is read, and breaks on signed products of odd K."""

    def __init__(self, act, form="array"):
        self.act, self.form = act, {"array": _LazyArray, "list": _LazyList}[form]

    def matmul(self, op):
        def read():
            if (op.left.name, op.right.name) == ("S8", "S8") and len(op.b) % 2:
                time.sleep(600) if self.act == "hangs" else ctypes.string_at(0)
            return op.a_values @ op.b_values

        return self.form(read)


class FirstFunctionCrashes(Simulator):
    def execute(self, request):
        if request.instruction.function == 0:
            os._exit(9)
        return super().execute(request)


class BadClose(Simulator):
    def __init__(self, act):
        super().__init__()
        self.act = act

    def close(self):
        if self.act == "raises":
            raise OSError("the DMA engine is still busy")
        os._exit(5)


class TilesAndProducts(PtoAdapter, MatmulAdapter):
    """Its tiles are only Local ones. With `faults=wrong`, it accepts every Local instruction."""

    support = Support(refuses_tiles=True, functions=["TMATMUL"], types=["S8"])

    def __init__(self, faults="right"):
        self.right, self.faults = Simulator(), faults

    def execute(self, request):
        if request.shared:
            raise Unsupported("no Shared tiles")
        results = self.right.execute(request)
        return [PeResult(None, results[0].d)] if self.faults == "wrong" else results

    def matmul(self, op):
        return op.a_values @ op.b_values


class Newer(Simulator):
    """Says which revision it has only once it is open, as a device does."""

    def open(self, worker):
        self.support = Support(revisions=["0.59"])


class Erratic(Simulator):
    """Misbehaves on the requests that the seed picks, and logs each time to the folder in $ERRATIC."""

    def __init__(self, seed, acts=""):
        super().__init__()
        self.seed, self.acts, self.folder = seed, acts.split(), Path(os.environ["ERRATIC"])
        self.calls_left = int(os.environ.get("ERRATIC_UNPLUGGED_AFTER", -1))

    def _log(self, act, key=""):
        path = self.folder / f"{act}.{key}.log"
        first = not path.exists()
        path.touch()
        return first

    def close(self):
        if "close" in self.acts:
            self._log("close")
            raise OSError("could not reset the device")

    def execute(self, request):
        self.calls_left -= 1
        if self.calls_left == -1:
            raise BackendUnavailable("unplugged")
        results, key = super().execute(request), zlib.crc32(repr(request).encode())
        draw = random.Random(f"{self.seed} {key}")
        act = draw.choice(self.acts) if self.acts and draw.random() < 0.04 else "close"
        if act == "close" or (not self._log(act, key) and act.endswith("-once")):
            return results
        if act.startswith("wrong"):
            return [PeResult(None, result.d) for result in results]
        if act.startswith("crashes"):
            os._exit(1)
        if act == "malformed":
            return "done"
        raise Unsupported("not this one") if act == "refuses" else RuntimeError("bus error")
