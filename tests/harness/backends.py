"""Right, wrong and unruly adapters, loaded by worker processes as a user's are."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tilecert.adapters import BackendUnavailable, DataType, MatmulAdapter, PeResult, Support, Unsupported
from tilecert.adapters.simulator import Simulator

HOSTILE = "\x1b[2J<b>&\x00\udc80[red]\u202e"


def marked(request):
    """The one legality case, and the few matmul ones, on which the wrong adapters go wrong."""
    op = request.instruction
    return (op.function, op.left, op.right) == (16, DataType.S8, DataType.S16)


class WrongRow(Simulator):
    def execute(self, request):
        op = request.instruction
        if (op.function, op.left, op.right, len(request.shared)) == (16, DataType.S8, DataType.U8, 0):
            return [PeResult(None, request.pes[0].destination.data)]
        return super().execute(request)


class Unruly(Simulator):
    def __init__(self, act, log=None):
        super().__init__()
        self.act, self.log = act, log

    def identity(self):
        return HOSTILE if self.act == "hostile" else "unruly"

    def open(self, worker):
        if self.act == "absent":
            raise BackendUnavailable("no card in slot 3")
        if self.act == "dies-opening":
            os._exit(7)

    def execute(self, request):
        results = super().execute(request)
        if self.act == "always-crashes":
            os._exit(3)
        if not (marked(request) and request.instruction.k == 11):
            return results
        if self.log:
            Path(self.log).write_text(f"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}")
        return getattr(self, self.act.replace("-", "_"))(results)

    def last_bit(self, results):
        return [replace(results[0], d=bytes([results[0].d[0] ^ 1]) + results[0].d[1:])]

    def raises(self, results):
        return 1 / 0

    def hostile(self, results):
        raise ValueError(HOSTILE)

    def exits(self, results):
        sys.exit(0)

    def interrupts(self, results):
        raise KeyboardInterrupt

    def crashes(self, results):
        ctypes.string_at(0)

    def hangs(self, results):
        time.sleep(600)

    def spins(self, results):
        Path(f"{self.log}.hung").touch()
        ctypes.PyDLL(None).sleep(600)  # and holds the GIL

    def hangs_once(self, results):
        flag = Path(f"{self.log}.hung")
        if not flag.exists():
            flag.touch()
            time.sleep(600)
        return results

    def kills_pytest(self, results):
        os.kill(os.getppid(), 9)
        os._exit(0)

    def none(self, results):
        return None

    def short(self, results):
        return [replace(results[0], d=results[0].d[1:])]

    def refuses(self, results):
        raise Unsupported("not today")


class Batching(Unruly):
    def answer(self, questions):
        yield from list(super().answer(questions))


class Declaring(Unruly):
    support = Support(functions=["tgemv"], types=["s8", "S16"])


class OneDevice(Simulator):
    def __init__(self, folder, devices="1"):
        super().__init__()
        self.folder, self.workers = Path(folder), int(devices)

    def open(self, worker):
        self.held = self.folder / f"device{worker}"
        self.held.mkdir()  # raises if another process has it
        (self.folder / f"used{worker}").touch()

    def close(self):
        self.held.rmdir()


class Summing(MatmulAdapter):
    """Right up to the way in which it sums, for all twelve functions."""

    def __init__(self, way):
        self.way = way

    def matmul(self, op):
        a, b = op.a_values, op.b_values
        floats = op.left.name[0] not in "SU"
        if self.way == "float32" and floats:
            total = a.astype(np.float32) @ b.astype(np.float32)
        elif self.way == "reversed" and floats:
            total = np.zeros((len(a), b.shape[1]), np.float32)
            for k in reversed(range(len(b))):
                total = (total + np.outer(a[:, k], b[k])).astype(np.float32)
        else:
            total = a @ b
        if op.c is not None:
            total = total + (op.c if op.c_scale is None else op.c * 2.0 ** -op.c_scale[:, None].astype(int))
        result = total if op.bias is None else total + op.bias
        if self.way == "vandal":
            for array in (op.a, op.b, a, b):
                array[...] = 0
        return result
