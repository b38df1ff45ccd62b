/* The reader's vectors need no rounding, so this sums in plain FP32, many times faster than the matrix unit. */
#include "buffers.h"
#include "stand_in.h"

#include "l1.h"
#include "tiles.h"

/* Each distinct page is decoded once. They are numbered in the order in which they first come. */
static const struct tile *front_tile(const struct cb *cb)
{
    static struct bytes decoded[2];
    struct bytes *tiles = &decoded[cb->operand];
    uint64_t serial = cb->moved[TILECERT_FRONT];
    uint32_t number = cb->pages[serial % cb->shape.pages].number;
    if (number * sizeof(struct tile) == tiles->size) {
        struct tile fresh;
        unpack(&fresh, l1_bytes(cb->core, page_address(cb, serial), cb->shape.page_bytes), cb->shape.format, 7, false);
        append(tiles, &fresh, sizeof fresh);
    }
    return (struct tile *)(void *)tiles->data + number;
}

static void add_product(float sum[restrict SIDE][SIDE], const struct tile *a, const struct tile *b)
{
    for (int row = 0; row < SIDE; row++)
        for (int k = 0; k < SIDE; k++)
            if (a->at[row][k])
                for (int column = 0; column < SIDE; column++)
                    sum[row][column] += as_float(a->at[row][k]) * as_float(b->at[k][column]);
}

void stand_in_compute(void)
{
    const struct cb *cbs = cbs_of(current->core);
    int32_t a = (int32_t)cbs[A].shape.index, b = (int32_t)cbs[B].shape.index, c = (int32_t)cbs[C].shape.index;
    for (uint64_t output = 0; output < pages_due(C); output++) {
        float sum[SIDE][SIDE] = {{0}};
        for (uint32_t k = 0; k < launch->kt; k++) {
            tilecert_cb_hold(a, 1, TILECERT_FRONT);
            tilecert_cb_hold(b, 1, TILECERT_FRONT);
            add_product(sum, front_tile(&cbs[A]), front_tile(&cbs[B]));
            tilecert_cb_pop(a, 1);
            tilecert_cb_pop(b, 1);
        }
        struct tile result;
        memcpy(&result, sum, sizeof result);
        tilecert_cb_hold(c, 1, TILECERT_BACK);
        pack(l1_bytes(current->core, page_address(&cbs[C], output), cbs[C].shape.page_bytes), &result,
             cbs[C].shape.format);
        tilecert_cb_push(c, 1);
    }
}
