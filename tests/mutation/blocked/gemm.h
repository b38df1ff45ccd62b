/* A packed, blocked GEMM in the style of BLIS, behind the BLAS interface. */
#include <stddef.h>

enum { MOST_MR = 16, MOST_NR = 32 };
enum { ROW_MAJOR = 101, COLUMN_MAJOR = 102, PLAIN = 111, TRANSPOSED = 112, CONJUGATED = 113 };

typedef struct {
    size_t mr, nr;     /* the micro-kernel's tile */
    size_t mc, nc, kc; /* the blocks that stay in cache; mc and nc are multiples of mr and nr */
    size_t split;      /* a longer K is summed in parts of this length, as several cores would do it */
    size_t small;      /* a product with no larger side is not worth packing */
} blocking;

/* A lane is a row of A or a column of B. */
typedef struct {
    const float *values;
    size_t lane_stride, k_stride;
} operand;

/* C is row-major. */
typedef struct {
    size_t m, n, k;
    float alpha, beta;
    operand a, b;
    float *c;
    size_t ldc;
} problem;

extern blocking sizes;
void set_blocking(const char *text);

/* Gives memory that starts with NaNs, since a real library's buffers hold what the last call left in them. */
float *scratch(size_t count);

void cblas_sgemm(int order, int trans_a, int trans_b, int m, int n, int k, float alpha, const float *a, int lda,
                 const float *b, int ldb, float beta, float *c, int ldc);
