"""The full contract, for a unit that multiplies Local S8 tiles and nothing else.

tilecert certify examples/adapters/s8_unit.py:S8Unit
"""

import numpy as np

from tilecert.adapters import DataType, Fault, Layout, PeResult, PtoAdapter, Support


def a_index(layout, row, column):
    height, width = (16, 8) if layout is Layout.CUBE_M16 else (32, 4)
    return column // width * height * width + row * width + column % width


def b_index(k, row, column):
    return (column // 8 * -(-k // 16) + row // 16) * 128 + column % 8 * 16 + row % 16


def d_index(layout, row, column):
    return column // 2 * 32 + row * 2 + column % 2 if layout is Layout.CUBE_M16 else column * 32 + row


def holds(tile, shape, layouts, last_index):
    described = (tile.dtype, (tile.rows, tile.columns)) == (DataType.S8, shape)
    return described and tile.layout in layouts and last_index < tile.capacity


class S8Unit(PtoAdapter):
    support = Support(functions=["TMATMUL"], types=["S8"], placements=["local"])

    def execute(self, request):
        op, (pe,) = request.instruction, request.pes
        m, n, k, d = op.m, op.n, op.k, pe.destination
        if len(pe.sources) != 2 or min(m, n, k) < 1 or op.trans_a or op.trans_b or op.cscale:
            return [PeResult(Fault.TileLegality, d.data)]
        a, b = pe.sources
        layouts = [layout for layout, rows in ((Layout.CUBE_M16, 16), (Layout.CUBE_M32, 32)) if m <= rows]
        a_fits = holds(a, (m, k), layouts, a_index(a.layout, m - 1, k - 1))
        if not (a_fits and holds(b, (k, n), [Layout.CUBE_N8], b_index(k, k - 1, n - 1))):
            return [PeResult(Fault.TileLegality, d.data)]
        if 4 * d_index(a.layout, m - 1, n - 1) >= d.capacity:
            return [PeResult(Fault.TileAllocation, d.data)]

        left = np.frombuffer(a.data, np.int8)[a_index(a.layout, *np.indices((m, k)))]
        right = np.frombuffer(b.data, np.int8)[b_index(k, *np.indices((k, n)))]
        result = np.frombuffer(d.data, "<i4").copy()
        result[d_index(a.layout, *np.indices((m, n)))] = left.astype(np.int32) @ right.astype(np.int32)
        return [PeResult(None, result.tobytes())]
