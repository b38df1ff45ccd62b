/* tilecert's C ABI. A backend defines tilecert_open, and fills in the functions that it has.
 *
 * Later versions only add constants, and fields at the ends of the structures that are passed one at a time.
 * A pointer in a question is valid until the function returns. Except in `gemm`, it is aligned for any type.
 * A function may write only what is marked "out", and the data of its destinations. The agent checks that.
 */
#ifndef TILECERT_H
#define TILECERT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TILECERT_ABI 1

/* Makes a string of JSON, which then needs no backslashes. */
#define TILECERT_JSON(...) #__VA_ARGS__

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

/* Post-processing's RMode, and its status flags. */
enum {
    TILECERT_ROUND_DEFAULT = 0, TILECERT_RNE = 1, TILECERT_RTZ = 2, TILECERT_RTM = 3, TILECERT_RTP = 4,
    TILECERT_RNA = 5, TILECERT_RTO = 6, TILECERT_RHB = 7
};
enum { TILECERT_NV = 1, TILECERT_DZ = 2, TILECERT_OF = 4, TILECERT_UF = 8, TILECERT_NX = 16 };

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
    const char *revision; /* "0.58.4", or one that `support` declares; the next two give 0 in 0.58.4 */
    uint32_t cctrl;       /* bit 0 asks for the raw accumulator, and bit 1 is a cache hint */
    /* The physical columns of one of this question's tiles; 0 means the least that hold its valid ones. */
    uint32_t (*pitch)(const tilecert_tile *);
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
    void *d;                           /* out: M x N of float, int32_t or uint32_t; it starts as NaN or garbage */
} tilecert_operation;

/* ---- gemm: a call of one of the kernels that `support` lists as contracts ---- */

typedef struct {
    void *data; /* NULL if the call lacks this operand. It is only as aligned as the contract says. */
    uint32_t type, rows, columns;
    /* In elements of 1, 2 or 4 bytes; a 4-bit or 6-bit one takes a byte. batch_stride is 0 for a shared operand. */
    size_t batch_stride, row_stride, column_stride;
    /* The same as BLAS has it, unless the contract takes "strides": the order, and the leading dimension. */
    uint32_t by_columns;
    size_t leading;
    size_t span; /* the bytes from `data` to the end of the last element */
} tilecert_matrix;

/* D = relu(alpha * sum((a - a_zero) * a_scale * (b - b_zero) * b_scale) + beta * D + bias) */
typedef struct {
    const char *message;
    const char *contract; /* its name */
    uint32_t m, n, k, batch;
    float alpha, beta;
    uint32_t relu;
    tilecert_matrix a, b, d;                          /* M x K, K x N and M x N; write only D's elements */
    tilecert_matrix a_scale, b_scale, a_zero, b_zero; /* one element for each block */
    tilecert_matrix bias;                             /* 1 x N */
} tilecert_gemm_call;

/* ---- postprocess: one PTO instruction with quantisation, ReLU or maxima, legal or not ---- */

typedef struct {
    uint32_t mode, relu, group_code; /* raw codes, which may be reserved */
    uint32_t row_max, group_max, row_max_init, max_abs;
    uint32_t rounding, saturate;
} tilecert_post_fields;

typedef struct {
    uint32_t source_count;
    const tilecert_tile *sources; /* the product's, then RowMaxIn, the quantisation words and the slopes */
    uint32_t scalar_count;
    const uint64_t *scalars; /* the quantisation word, then the slope */
    uint32_t destination_count;
    const tilecert_tile *destinations; /* D, RowMaxOut and GroupMaxOut; write over their prior bytes */
    uint32_t fault;                    /* out */
    uint32_t unreadable;               /* out: as d_unreadable, for all destinations */
} tilecert_post_pe;

typedef struct {
    const char *message;
    const char *revision;
    uint32_t function, left, right;
    uint32_t m, n, k;
    uint32_t trans_a, trans_b, cscale, cctrl;
    tilecert_post_fields fields;
    uint32_t shared_count;
    const tilecert_tile *shared;
    uint32_t pe_count;
    tilecert_post_pe *pes;
    uint32_t (*pitch)(const tilecert_tile *);
    uint32_t flags;     /* in and out: the sticky flags */
    uint32_t has_flags; /* out: set it if `flags` has been brought up to date */
} tilecert_post_request;

/* ---- epilogue: legal post-processing of a product P, as dense row-major arrays in the host's byte order ---- */

typedef struct {
    const char *message;
    const char *revision;
    uint32_t p_type, d_type;
    uint32_t m, n;
    uint32_t mode, relu, rounding, saturate, max_abs;
    uint32_t group_width; /* in columns; 0 if there are no group maxima */
    /* Absent operands are NULL. A mode with one parameter word has it N times. */
    const void *p;                 /* M x N of float, int32_t or uint32_t */
    const uint64_t *quant, *slope; /* N words each */
    const void *row_max_in;        /* M codes; maxima have P's type in PTO 0.58.4, and D's in 0.59 */
    const double *scales, *slopes; /* the words decoded, N of each */
    const int32_t *offsets, *shifts;
    /* out: codes of 1, 2 or 4 bytes. A 4-bit code takes the low half of a byte. */
    void *d;                   /* M x N */
    void *row_max, *group_max; /* M and M x ceil(N / group_width); NULL if not asked for */
    uint32_t flags;
    uint32_t has_row_max, has_group_max, has_flags; /* set each whose output you have written */
} tilecert_epilogue;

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

/* ---- run_gemm: C = A x B for tiled tensors, by any program on any number of Tensix cores ---- */

typedef struct {
    const char *message;
    uint32_t mt, kt, nt;
    uint32_t a_format, b_format, c_format;
    uint32_t fidelity; /* phases: 1 for LoFi, up to 4 for HiFi4 */
    uint32_t dst_bits;
    uint32_t grid_columns, grid_rows;
    uint32_t a_size, b_size, c_size; /* in bytes */
    const uint8_t *a, *b;            /* tiles in row-major order */
    uint8_t *c;                      /* write the result over its prior bytes */
    /* out. What they point to must stay valid until the next question. */
    const char *declined;  /* the rule by which the program cannot take this case */
    const char *violation; /* a rule of the machine that was seen broken */
    const char *const *warnings;
    uint32_t warning_count;
    uint32_t spill_block; /* tile pairs between spills of partial sums; 0 if they stay in Dst */
    uint32_t partial_format, direct, l1_accumulate;
    uint32_t counted; /* set it if the next three are known */
    uint64_t dram_read, dram_written, multicast;
    uint32_t last_in_l1; /* with l1_accumulate: the last block is added in L1 too */
    /* in. These are those of a plain product unless `support` declares "features". */
    uint32_t batch, shared_b; /* A, B and C hold `batch` matrices each, or B a single one */
    uint32_t m, k, n;         /* in elements; the rest of the last tiles is padding, and not zero */
    uint32_t relu;
    uint32_t packer_l1_acc; /* 0 leaves it to the program, 1 is off and 2 on */
    const uint8_t *bias;    /* nt tiles of Float16_b, whose first row is added to each row of C; or NULL */
} tilecert_tensix_gemm;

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
    int (*postprocess)(tilecert_post_request *);
    int (*epilogue)(tilecert_epilogue *);
    int (*run_gemm)(tilecert_tensix_gemm *);
    int (*gemm)(tilecert_gemm_call *);
} tilecert_backend;

/* Yours to define. Called once, with *backend zeroed and with the arguments of main.
 * To refuse to start, say why on standard error and return TILECERT_ERROR. */
int tilecert_open(tilecert_backend *backend, int argc, char **argv);

/* Defined by agent.c, for firmware with a main of its own. Answers the host until `receive` or `send` fails.
 * Each of them moves exactly `size` bytes and returns nonzero, or returns 0 when the line is gone.
 * `backend_size` is sizeof *backend. */
void tilecert_serve_sized(const tilecert_backend *backend, size_t backend_size,
                          int (*receive)(void *bytes, size_t size), int (*send)(const void *bytes, size_t size));

/* The same for a backend that was compiled with this header. */
void tilecert_serve(const tilecert_backend *backend, int (*receive)(void *bytes, size_t size),
                    int (*send)(const void *bytes, size_t size));

#ifdef __cplusplus
}
#endif

#endif
