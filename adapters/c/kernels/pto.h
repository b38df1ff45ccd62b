/* What the files of the bundled PTO kernels share. None of it is part of the ABI.
 *
 * An instruction is checked, its tiles are unpacked into dense arrays, and those go through the very functions
 * that answer `matmul` and `epilogue`. `execute` is `postprocess` with all its fields at zero.
 */
#ifndef PTO_H
#define PTO_H

#include <stdbool.h>

#include "tilecert.h"

/* revisions.c */

typedef struct {
    const char *name;
    bool any_cooperative_size; /* else N and K are powers of two */
    bool shared_b_turned;      /* a Shared B is N x K without TransB */
    bool shared_scales_fixed;  /* Shared scales are M x G and N x G, whatever the transposes */
    bool strict_shared_tiles;  /* no extra rows, and the rules on pitches */
    bool short_m32;            /* CUBE_M32 has 32 rows at most, for scales too */
    uint32_t column_layout;    /* of the tiles with an entry for each column: bias and parameter words */
    bool maxima_follow_d;      /* maxima come from D and have its type and layout; else from P, row-major */
} pto_revision;

/* NULL if there is none of that name. */
const pto_revision *pto_revision_named(const char *name);

/* arrays.c: dense arrays of codes in the host's byte order. A 4-bit code takes a byte. */

/* Zeroed memory. Ends the program if there is none. */
void *pto_allocate(size_t count, size_t size);
void *pto_new_codes(uint32_t type, size_t count);
uint32_t pto_get(const void *codes, uint32_t type, size_t index); /* of 32 bits at most */
void pto_put(void *codes, uint32_t type, size_t index, uint64_t code);

/* formats.c */

/* The width of an element, or 0 if the code names no type. */
uint32_t pto_bits(uint32_t type);
/* The exact value of a code. */
double pto_value(uint32_t type, uint32_t code);
/* The factor that a scale's code gives to the element at position k. */
double pto_scale(uint32_t carrier, uint32_t code, uint32_t k);

/* layouts.c */

/* How a tile holds a matrix. */
typedef struct {
    uint32_t type, rows, columns, layout;
    bool turned; /* the tile's rows are the matrix's columns */
} pto_shape;

/* The bytes that a tile needs, or UINT64_MAX if it cannot have this pitch. */
uint64_t pto_stored_bytes(const tilecert_tile *tile, uint32_t pitch);
/* Gives a new dense array with the matrix's rows from `first_row` on. */
void *pto_unpack(const tilecert_tile *tile, uint32_t pitch, pto_shape matrix, uint32_t first_row);
void pto_pack(const tilecert_tile *tile, const void *codes);

/* decode.c */

typedef struct {
    uint32_t type;
    tilecert_scale scale;
    bool shared;
} pto_side;

typedef struct {
    bool gemv, accumulates, allows_cscale;
    uint32_t result_type;
    pto_side a, b;
    tilecert_order shared, local;
} pto_form;

/* Decodes a combination into *form, or returns its fault. */
uint32_t pto_decode(uint32_t function, uint32_t left, uint32_t right, uint32_t shared_count, uint32_t k,
                    pto_form *form);

/* modes.c */

typedef enum { PTO_NO_WORD, PTO_SCALE, PTO_SHIFT } pto_parameter;
enum { PTO_NO_RELU, PTO_RELU, PTO_SLOPE, PTO_COLUMN_SLOPES };

typedef struct {
    uint32_t accumulator, d_type;
    pto_parameter parameter;
    bool per_column;
    int offset_bits;
    uint32_t rounding; /* TILECERT_ROUND_DEFAULT where RMode chooses */
} pto_mode;

/* Finds a quantisation mode, or returns false if it is reserved. Mode 0 has the type of `accumulator`. */
bool pto_find_mode(uint32_t code, uint32_t accumulator, pto_mode *mode);
/* The fault that the fields of B.FPATR and B.DATR raise by themselves. */
uint32_t pto_check_fields(const tilecert_post_fields *fields, uint32_t cctrl);
uint32_t pto_group_width(uint32_t group_code);
bool pto_quant_word_valid(const pto_mode *mode, uint64_t word);
bool pto_slope_word_valid(uint64_t word);

/* operands.c */

/* The roles that post-processing adds to those of the ABI. */
enum { PTO_ROW_MAX_IN = TILECERT_ROLES, PTO_QUANT, PTO_SLOPES, PTO_D, PTO_ROW_MAX, PTO_GROUP_MAX, PTO_ROLES };

/* One PE's share of an instruction. */
typedef struct {
    const tilecert_post_request *request;
    const pto_revision *revision;
    pto_form form;
    pto_mode mode;
    uint32_t first_row, rows;
    const tilecert_tile *tiles[PTO_ROLES]; /* by role; NULL where absent */
    const uint64_t *quant, *slope;         /* the scalar words; likewise */
} pto_work;

/* Finds the PE's rows and gives its operands their roles. Returns false if it has too many or too few. */
bool pto_bind(pto_work *work, uint32_t pe);
bool pto_is_shared(const pto_work *work, uint32_t role);
/* What the tile of this role must be. */
pto_shape pto_shape_of(const pto_work *work, uint32_t role);
/* A destination as the instruction describes it. A program gives it only a register and a capacity. */
tilecert_tile pto_destination(const pto_work *work, uint32_t role);
/* Gives a new dense array with the part of a source that this PE uses, or NULL if there is no such source. */
void *pto_source(const pto_work *work, uint32_t role);

/* legality.c */

/* Finds the work of PE number `pe`, or returns its fault. */
uint32_t pto_check(const tilecert_post_request *request, const pto_revision *revision, uint32_t pe,
                   pto_work *work);

/* product.c */

/* Writes D from the raw codes, and returns the flags raised. */
uint32_t pto_multiply(const tilecert_operation *op, const pto_form *form, bool fused);

/* convert.c. These add to *flags. */

typedef struct {
    uint32_t type, rounding;
    bool saturate;
    int offset_bits, offset; /* for an integer type */
} pto_conversion;

/* The code for a finite value. */
uint32_t pto_convert(const pto_conversion *to, double value, uint32_t *flags);
uint32_t pto_convert_nan(const pto_conversion *to, bool signalling, uint32_t *flags);
uint32_t pto_convert_infinity(const pto_conversion *to, bool negative, uint32_t *flags);
/* Of FP32, FP16 and BF16. */
uint32_t pto_canonical_nan(uint32_t type);
bool pto_signalling(uint32_t type, uint32_t nan);

/* epilogue.c */

/* Writes D and the maxima from the raw parameter words, and adds to the flags. */
void pto_epilogue(tilecert_epilogue *epilogue, const pto_revision *revision);

/* maxima.c */

/* Writes the maxima of `values`, which are M x N codes of `type`, and adds to the flags. */
void pto_maxima(tilecert_epilogue *epilogue, const void *values, uint32_t type);

/* instruction.c */

/* Writes the PE's destinations, and returns the flags raised. */
uint32_t pto_run(const pto_work *work, bool fused);

#endif
