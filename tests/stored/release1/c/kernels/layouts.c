/* Where a tile keeps its elements. */
#include "pto.h"

typedef struct {
    uint32_t rows, columns;
} extent;

/* A row-major tile is taken as cells of one element. */
static extent cell_of(const tilecert_tile *tile)
{
    uint32_t bits = pto_bits(tile->type);
    switch (tile->layout) {
    case TILECERT_CUBE_M16:
        return (extent){16, 64 / bits};
    case TILECERT_CUBE_M32:
        return (extent){32, 32 / bits};
    case TILECERT_CUBE_N8:
        return (extent){128 / bits, 8};
    default:
        return (extent){1, 1};
    }
}

static uint64_t cells(uint64_t elements, uint32_t in_a_cell)
{
    return (elements + in_a_cell - 1) / in_a_cell;
}

uint64_t pto_stored_bytes(const tilecert_tile *tile)
{
    extent cell = cell_of(tile);
    uint64_t count = cells(tile->rows, cell.rows) * cells(tile->columns, cell.columns);
    return cells(count * cell.rows * cell.columns * pto_bits(tile->type), 8);
}

static uint64_t element_index(const tilecert_tile *tile, uint32_t row, uint32_t column)
{
    extent cell = cell_of(tile);
    uint32_t down = row / cell.rows, across = column / cell.columns;
    uint32_t r = row % cell.rows, c = column % cell.columns, size = cell.rows * cell.columns;
    if (tile->layout == TILECERT_CUBE_N8)
        return (across * cells(tile->rows, cell.rows) + down) * size + c * cell.rows + r;
    /* Only the 4-bit cells of CUBE_M16 have 16 columns. Their two middle quarters trade places. */
    if (cell.columns == 16 && c >= 4 && c < 12)
        c ^= 12;
    return (down * cells(tile->columns, cell.columns) + across) * size + r * cell.columns + c;
}

uint32_t pto_load(const tilecert_tile *tile, uint32_t row, uint32_t column)
{
    uint32_t bits = pto_bits(tile->type), code = 0;
    uint64_t position = element_index(tile, row, column) * bits;
    const uint8_t *bytes = tile->data + position / 8;
    if (bits == 4)
        return (*bytes >> position % 8) & 0xF;
    for (uint32_t shift = 0; shift < bits; shift += 8)
        code |= (uint32_t)*bytes++ << shift;
    return code;
}

void pto_store32(const tilecert_tile *tile, uint32_t row, uint32_t column, uint32_t code)
{
    uint8_t *bytes = tile->data + element_index(tile, row, column) * 4;
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(code >> 8 * i);
}
