/* Where a tile keeps its elements. */
#include <stdlib.h>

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

uint64_t pto_stored_bytes(const tilecert_tile *tile, uint32_t pitch)
{
    extent cell = cell_of(tile);
    if (pitch && (pitch < tile->columns || pitch % cell.columns))
        return UINT64_MAX;
    uint64_t count = cells(tile->rows, cell.rows) * cells(pitch ? pitch : tile->columns, cell.columns);
    return cells(count * cell.rows * cell.columns * pto_bits(tile->type), 8);
}

/* In every layout, an element's index is a part that its row gives plus a part that its column gives. */
static size_t row_part(const tilecert_tile *tile, uint32_t pitch, uint32_t row)
{
    extent cell = cell_of(tile);
    size_t down = row / cell.rows, r = row % cell.rows, size = cell.rows * cell.columns;
    if (tile->layout == TILECERT_CUBE_N8)
        return down * size + r;
    return down * cells(pitch ? pitch : tile->columns, cell.columns) * size + r * cell.columns;
}

static size_t column_part(const tilecert_tile *tile, uint32_t column)
{
    extent cell = cell_of(tile);
    size_t across = column / cell.columns, c = column % cell.columns, size = cell.rows * cell.columns;
    if (tile->layout == TILECERT_CUBE_N8)
        return across * cells(tile->rows, cell.rows) * size + c * cell.rows;
    /* Only the 4-bit cells of CUBE_M16 have 16 columns. Their two middle quarters trade places. */
    if (cell.columns == 16 && c >= 4 && c < 12)
        c ^= 12;
    return across * size + c;
}

static uint64_t load(const uint8_t *data, uint32_t bits, size_t index)
{
    const uint8_t *bytes = data + index * bits / 8;
    uint64_t code = 0;
    if (bits == 4)
        return (*bytes >> index % 2 * 4) & 0xF;
    for (uint32_t shift = 0; shift < bits; shift += 8)
        code |= (uint64_t)*bytes++ << shift;
    return code;
}

/* An even nibble clears the odd one beside it, which is stored next or is left over. */
static void store(uint8_t *data, uint32_t bits, size_t index, uint64_t code)
{
    uint8_t *bytes = data + index * bits / 8;
    if (bits == 4 && index % 2)
        code = code << 4 | *bytes;
    for (uint32_t shift = 0; shift < bits; shift += 8)
        *bytes++ = (uint8_t)(code >> shift);
}

void *pto_unpack(const tilecert_tile *tile, uint32_t pitch, pto_shape matrix, uint32_t first_row)
{
    void *codes = pto_new_codes(tile->type, (size_t)matrix.rows * matrix.columns);
    size_t *parts = pto_allocate(matrix.columns, sizeof *parts), next = 0;
    uint32_t bits = pto_bits(tile->type);
    for (uint32_t column = 0; column < matrix.columns; column++)
        parts[column] = matrix.turned ? row_part(tile, pitch, column) : column_part(tile, column);
    for (uint32_t row = first_row; row < first_row + matrix.rows; row++) {
        size_t part = matrix.turned ? column_part(tile, row) : row_part(tile, pitch, row);
        for (uint32_t column = 0; column < matrix.columns; column++)
            pto_put(codes, tile->type, next++, load(tile->data, bits, part + parts[column]));
    }
    free(parts);
    return codes;
}

void pto_pack(const tilecert_tile *tile, const void *codes)
{
    size_t next = 0;
    for (uint32_t row = 0; row < tile->rows; row++) {
        size_t part = row_part(tile, 0, row);
        for (uint32_t column = 0; column < tile->columns; column++)
            store(tile->data, pto_bits(tile->type), part + column_part(tile, column),
                  pto_get(codes, tile->type, next++));
    }
}
