/* tilecert's C ABI. A backend defines tilecert_open, and fills in the functions that it has.
 *
 * Later versions only add constants, and fields at the ends of the structures that are passed one at a time.
 * Every pointer in a question is aligned for any type and is valid until the function returns.
 */
#ifndef TILECERT_H
#define TILECERT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TILECERT_ABI 1

/* What a function returns. An architectural fault is an answer, so it goes with TILECERT_OK. */
enum { TILECERT_OK = 0, TILECERT_UNSUPPORTED = 1, TILECERT_ERROR = 2 };

enum {
    TILECERT_TMATMUL = 0, TILECERT_TMATMUL_BIAS = 1, TILECERT_TMATMUL_ACC = 2,
    TILECERT_TMATMUL_MX = 4, TILECERT_TMATMUL_MX_BIAS = 5, TILECERT_TMATMUL_MX_ACC = 6,
    TILECERT_TGEMV = 16, TILECERT_TGEMV_BIAS = 17, TILECERT_TGEMV_ACC = 18,
    TILECERT_TGEMV_MX = 20, TILECERT_TGEMV_MX_BIAS = 21, TILECERT_TGEMV_MX_ACC = 22
};

enum {
    TILECERT_FP64 = 0, TILECERT_FP32 = 1, TILECERT_TF32 = 2, TILECERT_HF32 = 3, TILECERT_FP16 = 4,
    TILECERT_BF16 = 5, TILECERT_HIF8 = 6, TILECERT_E4M3 = 7, TILECERT_E5M2 = 8, TILECERT_E3M2 = 9,
    TILECERT_E2M3 = 10, TILECERT_E2M1X2 = 11, TILECERT_E1M2X2 = 12, TILECERT_E8M0 = 13, TILECERT_HIF4X2 = 14,
    TILECERT_S64 = 16, TILECERT_S32 = 17, TILECERT_S16 = 18, TILECERT_S8 = 19, TILECERT_S4X2 = 20,
    TILECERT_U64 = 24, TILECERT_U32 = 25, TILECERT_U16 = 26, TILECERT_U8 = 27, TILECERT_U4X2 = 28,
    TILECERT_OMITTED = 255 /* in place of B's type, where the instruction leaves it out */
};

enum { TILECERT_ROW_MAJOR = 0, TILECERT_CUBE_M16 = 1, TILECERT_CUBE_M32 = 2, TILECERT_CUBE_N8 = 3 };

enum {
    TILECERT_NO_FAULT = 0, TILECERT_ILLEGAL_INSTRUCTION = 1,
    TILECERT_TILE_LEGALITY = 2, TILECERT_TILE_ALLOCATION = 3
};

/* The roles of operands. */
enum {
    TILECERT_C = 0, TILECERT_A = 1, TILECERT_A_SCALE = 2, TILECERT_B = 3, TILECERT_B_SCALE = 4,
    TILECERT_BIAS = 5, TILECERT_C_SCALE = 6, TILECERT_ROLES = 7
};

enum { TILECERT_FLOAT32 = 0, TILECERT_FLOAT16_B = 1, TILECERT_BFP8_B = 2, TILECERT_BFP4_B = 3 };

/* ---- execute: one PTO instruction, legal or not ---- */

typedef struct {
    uint32_t reg; /* Local and Shared registers are numbered apart */
    uint32_t type, rows, columns, layout;
    uint32_t capacity;
    uint8_t *data; /* `capacity` bytes as the tile register holds them: little-endian on every host */
} tilecert_tile;

typedef struct {
    uint32_t source_count;
    const tilecert_tile *sources; /* the Local stream */
    tilecert_tile d;              /* holds its prior bytes; write the result over them */
    uint32_t fault;               /* out */
    uint32_t d_unreadable;        /* out: set it if D cannot be read after a fault, or on a PE with no rows */
} tilecert_pe;

typedef struct {
    const char *message;            /* out, in every question: why it is unsupported, or what went wrong */
    uint32_t function, left, right; /* raw codes, which may name nothing */
    uint32_t m, n, k;
    uint32_t trans_a, trans_b, cscale;
    uint32_t shared_count;
    const tilecert_tile *shared; /* the Shared stream */
    uint32_t pe_count;           /* 4 if there is a Shared source, else 1 */
    tilecert_pe *pes;
} tilecert_request;

/* ---- decode: how a legal combination decodes. Counts and orders leave out CScale. ---- */

typedef struct {
    uint32_t carrier, group_size, groups; /* all 0 for a side with no scale */
} tilecert_scale;

typedef struct {
    uint32_t count;
    uint32_t roles[TILECERT_ROLES];
} tilecert_order;

typedef struct {
    const char *message;
    uint32_t function, left, right, shared_count, k;
    /* out */
    uint32_t source_count, local_source_count, result_type, cscale_allowed;
    tilecert_scale left_scale, right_scale;
    tilecert_order shared_order, local_order;
} tilecert_query;

/* ---- matmul: one legal product, as dense row-major arrays in the host's byte order ---- */

typedef struct {
    const char *message;
    uint32_t function, left, right;
    uint32_t m, n, k;
    /* Raw codes, one element an entry of 1, 2 or 4 bytes. A 4-bit code takes a byte. Absent operands are NULL. */
    const void *a, *b;                 /* M x K and K x N */
    const void *a_scale, *b_scale;     /* M x G and G x N */
    const void *bias, *c;              /* N and M x N, of D's type */
    const uint8_t *c_scale;            /* M */
    const double *a_values, *b_values; /* A and B decoded and scaled, exactly */
    void *d;                           /* out: M x N of float, int32_t or uint32_t; it starts as garbage */
} tilecert_operation;

/* ---- run_program: one Tensix tiled matmul ---- */

typedef struct {
    uint32_t x, y, address, size;
    uint8_t *data;
} tilecert_buffer;

typedef struct {
    const char *message;
    uint32_t mt, kt, nt, depth;
    uint32_t shrink_depth; /* 0: hand `depth` to the reader as it is */
    uint32_t n_major, b_format;
    uint32_t a_cb, b_cb, c_cb;
    tilecert_buffer a, b, c; /* write the result over C's prior bytes */
    /* out. What they point to must stay valid until the next question. */
    uint32_t refused;
    const char *violation; /* a rule of data movement that was seen broken */
    const uint8_t *stream; /* the A page and B page of each pair that compute consumed; NULL if unseen */
    uint32_t pairs, a_page_bytes, b_page_bytes;
    uint32_t counted; /* set it if the next three are known */
    uint64_t reads, barriers, bytes_read;
} tilecert_program;

/* ---- the backend ---- */

typedef struct {
    uint32_t abi;         /* TILECERT_ABI */
    uint32_t window;      /* the most messages that may await a reply; 0 sets no limit */
    const char *identity; /* for the certificate */
    const char *support;  /* the declared scope as a JSON object; NULL sets no limit */
    /* Leave NULL what the backend lacks. Fields marked "out" start as 0. */
    int (*execute)(tilecert_request *);
    int (*decode)(tilecert_query *);
    int (*matmul)(tilecert_operation *);
    int (*run_program)(tilecert_program *);
    void (*close)(void);
} tilecert_backend;

/* Yours to define. Called once, with *backend zeroed and with the arguments of main.
 * To refuse to start, say why on standard error and return TILECERT_ERROR. */
int tilecert_open(tilecert_backend *backend, int argc, char **argv);

/* Defined by agent.c, for firmware with a main of its own. Answers the host until `receive` or `send` fails.
 * Each of them moves exactly `size` bytes and returns nonzero, or returns 0 when the line is gone. */
void tilecert_serve(const tilecert_backend *backend, int (*receive)(void *bytes, size_t size),
                    int (*send)(const void *bytes, size_t size));

#ifdef __cplusplus
}
#endif

#endif
