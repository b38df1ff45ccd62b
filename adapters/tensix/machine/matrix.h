/* The matrix unit, bit for bit. */
#pragma once
#include "tiles.h"

enum { MOST_PHASES = 4 };

/* dst += a * b, in a Dst of 32 bits or of 16. */
void matrix_multiply(struct tile *dst, const struct tile *a, const struct tile *b, int phases, bool fp32);
/* dst = a + b, element by element. */
void matrix_add(struct tile *dst, const struct tile *a, const struct tile *b, bool fp32);
