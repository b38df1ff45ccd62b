"""Calls each function of the oracle, and prints what it gives."""

import hashlib

import ml_dtypes
import numpy as np

from tilecert.adapters import DataType, Function, Layout, TileFormat
from tilecert.conformance import classify, golden, layout_index, pack_tiles, unpack_tiles


def show(array):
    print(array.dtype, array.shape, hashlib.sha256(array.tobytes()).hexdigest()[:16])


for combination in (("TMATMUL", "S8", "U8", 0), (3, 4, 4, 0), (Function.TGEMV, DataType.FP16, "fp16", 1)):
    form = classify(*combination)
    print(form.legal, form.reason, form.fault.name)
form = classify("TMATMUL_MX_ACC", "E4M3", "HiF4X2", 2)
print(form.legal, form.fault, form.source_count, form.local_source_count, form.cscale_allowed)
print([role.name for role in (*form.shared_order, *form.local_order)], form.result_type.name)
print([(rule.carrier.name, rule.group_size) for rule in (form.left_scale, form.right_scale)])

codes = (np.arange(2 * 33).reshape(2, 33) * 37 % 0x77).astype(np.uint8)
scales = np.array([[0x7F, 0x80], [0x70, 0x85]], np.uint8)
show(golden("TMATMUL_MX", "E4M3", "E4M3", a=codes, b=codes.T, a_scale=scales, b_scale=scales.T))
show(golden(1, 27, 27, a=codes, b=codes.T, bias=np.array([1, 2**32 - 1], np.uint32)))
show(golden("TMATMUL", "S8", "S8", a=-codes.view(np.int8), b=codes.T))
thirds = codes.astype(np.float32) / np.float32(3)
show(golden("TMATMUL", "BF16", "FP32", a=thirds.astype(ml_dtypes.bfloat16), b=thirds.T))
for arithmetic in ("pto", "pto-unfused"):
    addend = {"c": thirds[:, 1:3], "c_scale": np.array([0, 3], np.uint8)}
    show(golden("TMATMUL_ACC", "FP32", "FP32", a=thirds, b=-thirds.T, arithmetic=arithmetic, **addend))
try:
    golden("TMATMUL", "S8", "U8", a=codes, b=codes.T)
except ValueError:
    print("refused")

for layout in ("ROW_MAJOR", "CUBE_M16", Layout.CUBE_M32, "CUBE_N8"):
    show(layout_index(layout, element_bits=4, rows=13, columns=35).astype(np.int64))

matrix = (np.arange(64 * 64).reshape(64, 64) % 251 - 125).astype(np.float32) / np.float32(7)
for name in ("Float32", "Float16_b", TileFormat.Bfp8_b, "Bfp4_b"):
    data = pack_tiles(matrix, name, n_major=True)
    show(np.frombuffer(data, np.uint8))
    show(unpack_tiles(data, name, matrix.shape, n_major=True))
