/* A packed, blocked GEMM in the style of BLIS: D = A x B, with C or a bias added. */
#include <stddef.h>
#include <stdint.h>

enum { MOST_MR = 16, MOST_NR = 32, SCALE_GROUP = 32 };

typedef struct {
    size_t mr, nr;     /* the micro-kernel's tile */
    size_t mc, nc, kc; /* the blocks that stay in cache; mc and nc are multiples of mr and nr */
    size_t split;      /* a longer K is summed in parts of this length, as several cores would do it */
} blocking;

/* A lane is a row of A or a column of B. */
typedef struct {
    const uint8_t *codes;  /* E4M3 */
    const uint8_t *scales; /* E8M0, one for each group along K */
    size_t lane_stride, k_stride, scale_lane_stride, scale_group_stride;
} operand;

typedef struct {
    size_t m, n, k;
    operand a, b;
    const float *c, *bias; /* each may be null */
    const uint8_t *c_scale;
    float *d;
} problem;

extern float E4M3[256], E8M0[256];

/* Gives memory full of NaN, since a real library's buffers hold what the last call left in them. */
float *scratch(size_t count);

void gemm(const blocking *size, const problem *x);
