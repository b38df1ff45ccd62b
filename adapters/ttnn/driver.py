"""Runs in ttnn's own Python, which need not have tilecert. It makes calls, and chip.c records them.

With no argument it says where ttnn is. With one, a Setup of process.py, it answers each Call with a
Reply. All are lines of JSON.
"""

import ctypes
import glob
import importlib.metadata
import importlib.util
import inspect
import json
import math
import os
import runpy
import sys
import traceback
from collections.abc import Callable
from typing import Any

DTYPES = {"Float32": "float32", "Float16_b": "bfloat16", "Bfp8_b": "bfloat8_b", "Bfp4_b": "bfloat4_b"}
DRAM_BANKS = 8
GAP_SHAPE = (8192, 8192)
"""Keeps the tensors 16 MiB apart in each bank, so that a read past one does not land in the next."""


def locate() -> None:
    spec = importlib.util.find_spec("ttnn")
    if spec and spec.origin:
        print(json.dumps([importlib.metadata.version("ttnn"), os.path.dirname(spec.origin)]))


def plain(a: Any, b: Any, **keywords: Any) -> Any:
    import ttnn

    return (ttnn.linear if "bias" in keywords else ttnn.matmul)(a, b, **keywords)


def lacked_keywords(function: Callable[..., Any]) -> list[str]:
    lacked = []
    for keyword in ("bias", "activation"):
        try:
            inspect.signature(function).bind_partial(**{keyword: None})
        except TypeError:
            lacked.append(keyword)
        except ValueError:  # it has no signature
            pass
    return lacked


class Driver:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.chip = ctypes.CDLL(setup["chip"])
        if error := self.chip.tilecert_confine():
            raise OSError(error, f"cannot keep ttnn from sockets and cards: {os.strerror(error)}")
        for name in list(os.environ):
            if name.startswith(("TT_", "TTNN_", "OMPI_", "PMIX_")) and name != "TT_METAL_KERNEL_PATH":
                del os.environ[name]
        os.environ.update(setup["environment"])
        import ttnn

        self.ttnn, self.journal, self.file = ttnn, os.fsencode(setup["journal"]), setup["file"]
        self.device = ttnn.open_device(device_id=0)
        # A cached program is not written again in full, and `generic_op` can crash on one.
        self.device.disable_and_clear_program_cache()
        # ttnn's driver numbers a simulated chip by the process, and leaves its lock behind.
        for lock in glob.glob(f"/dev/shm/TT_UMD_LOCK.*_{os.getpid() << 5}_*"):
            os.unlink(lock)
        self.functions: dict[str, Callable[..., Any]] = {}

    def load(self) -> dict[str, Any]:
        """Run the user's file, and name its functions and the files that it imported."""
        if not self.file:
            return {}
        before = set(sys.modules)
        sys.path[:0] = os.path.dirname(self.file), os.getcwd()
        try:
            names = runpy.run_path(self.file, run_name="_tilecert_call")
        except (Exception, SystemExit) as error:
            return {"error": self.words(error)}
        self.functions = {name: value for name, value in names.items() if callable(value)}
        modules = [getattr(sys.modules[name], "__file__", None) for name in set(sys.modules) - before]
        return {
            "functions": {name: lacked_keywords(value) for name, value in self.functions.items()},
            "modules": [self.file, *filter(None, modules)],
        }

    def words(self, error: BaseException) -> str:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == self.file
        ]
        place = f"{os.path.basename(self.file)}:{lines[-1]}: " if lines else ""
        return f"{place}{type(error).__name__}: {error}"

    def tensor(self, shape: Any, tile_format: str) -> Any:
        ttnn = self.ttnn
        dtype = getattr(ttnn, DTYPES[tile_format])
        return ttnn.allocate_tensor_on_device(
            ttnn.Shape(list(shape)), dtype, ttnn.TILE_LAYOUT, self.device, ttnn.DRAM_MEMORY_CONFIG
        )

    def answer(self, call: dict[str, Any], function: str | None) -> dict[str, Any]:
        ttnn, inputs, gaps = self.ttnn, {}, []
        for name in filter(call.get, ("a", "b", "bias")):
            inputs[name] = self.tensor(**call[name])
            gaps.append(self.tensor(GAP_SHAPE, "Float16_b"))
        addresses = {name: tensor.buffer_address() for name, tensor in inputs.items()}
        a, b = inputs.pop("a"), inputs.pop("b")
        keywords = {
            "dtype": getattr(ttnn, DTYPES[call["c"]["tile_format"]]),
            "compute_kernel_config": ttnn.WormholeComputeKernelConfig(
                math_fidelity=getattr(ttnn.MathFidelity, call["fidelity"]),
                math_approx_mode=False,
                fp32_dest_acc_en=call["dst_bits"] == 32,
                packer_l1_acc=call["packer_l1_acc"],
            ),
            "core_grid": ttnn.CoreGrid(x=call["grid"][0], y=call["grid"][1]),
            **inputs,
            **({"activation": "relu"} if call["relu"] else {}),
        }
        self.chip.tilecert_journal(self.journal)
        try:
            c = (self.functions[function] if function else plain)(a, b, **keywords)
        except NotImplementedError as error:
            return {"declined": str(error) or "the function gives no reason"}
        except (Exception, SystemExit) as error:
            if isinstance(error, RuntimeError) and str(error).startswith(("TT_FATAL", "TT_THROW")):
                return {"refusal": str(error)}
            return {"error": self.words(error)}
        finally:
            self.chip.tilecert_journal(None)
        c, spills = c if isinstance(c, tuple) and len(c) == 2 else (c, None)
        return self.unusable(c, call["c"]["shape"], keywords["dtype"]) or {
            "addresses": {**addresses, "c": c.buffer_address()},
            "c_bank_bytes": math.ceil(c.buffer_num_pages() / DRAM_BANKS) * c.buffer_aligned_page_size(),
            "spills": spills,
        }

    def unusable(self, c: Any, shape: list[int], dtype: Any) -> dict[str, Any] | None:
        ttnn = self.ttnn
        if not isinstance(c, ttnn.Tensor) or not ttnn.is_tensor_storage_on_device(c):
            return {"error": f"the function must return C, a tensor on the device, not {type(c).__name__}"}
        if c.is_sharded():
            return {"declined": "sharded tensors are outside the model"}
        if c.memory_config().buffer_type != ttnn.BufferType.DRAM or c.layout != ttnn.TILE_LAYOUT:
            return {"declined": "a C that is not tiles in DRAM is outside the model"}
        leading = [1] * (len(c.shape) - len(shape))
        if c.dtype != dtype or list(c.shape) != leading + shape:
            return {"error": f"the function returns {c.dtype} {list(c.shape)}, where C is {dtype} {shape}"}
        return None


def serve(setup: dict[str, Any]) -> None:
    # ttnn and the user's code print, and must not reach the protocol by it.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    driver = Driver(setup)
    print(json.dumps(driver.load()), file=replies, flush=True)
    for line in requests:
        print(json.dumps(driver.answer(*json.loads(line)), default=repr), file=replies, flush=True)


if __name__ == "__main__":
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))]
    if sys.argv[1:]:
        serve(json.loads(sys.argv[1]))
    else:
        locate()
