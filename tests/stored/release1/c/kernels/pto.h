/* What the files of the bundled PTO kernels share. None of it is part of the ABI. */
#ifndef PTO_H
#define PTO_H

#include <stdbool.h>

#include "tilecert.h"

/* formats.c */

/* The width of an element, or 0 if the code names no type. */
uint32_t pto_bits(uint32_t type);
/* The exact value of an input's code. */
double pto_value(uint32_t type, uint32_t code);
/* The factor that a scale's code gives to the element at position k. */
double pto_scale(uint32_t carrier, uint32_t code, uint32_t k);

/* layouts.c */

uint64_t pto_stored_bytes(const tilecert_tile *tile);
uint32_t pto_load(const tilecert_tile *tile, uint32_t row, uint32_t column);
void pto_store32(const tilecert_tile *tile, uint32_t row, uint32_t column, uint32_t code);

/* decode.c */

typedef struct {
    uint32_t type;
    tilecert_scale scale;
    bool shared;
} pto_side;

typedef struct {
    bool gemv, allows_cscale;
    uint32_t result_type;
    pto_side a, b;
    tilecert_order shared, local;
} pto_form;

/* Decodes a combination into *form, or returns its fault. */
uint32_t pto_decode(uint32_t function, uint32_t left, uint32_t right, uint32_t shared_count, uint32_t k,
                    pto_form *form);

/* legality.c */

/* One PE's share of a legal instruction. */
typedef struct {
    uint32_t first_row, rows;
    const tilecert_tile *operands[TILECERT_ROLES]; /* by role; NULL where absent */
    tilecert_tile d;
} pto_work;

/* Finds the work of PE number `pe`, or returns its fault. */
uint32_t pto_check(const tilecert_request *request, const pto_form *form, uint32_t pe, pto_work *work);

/* product.c */

/* Writes D. Returns false if memory runs out. */
bool pto_multiply(const tilecert_request *request, const pto_form *form, const pto_work *work, bool fused);

#endif
