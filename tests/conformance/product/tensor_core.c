/* How a tensor core sums: a block of products and the running sum are aligned on their largest nominal
 * exponent, cut to `aligned` fraction bits, added exactly, and cut to `kept` fraction bits. */

#include <math.h>
#include <stdint.h>
#include <string.h>

static int exponent_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int exponent = (int)(bits >> 52 & 0x7FF) - 1023;
    return exponent < -126 ? -126 : exponent;
}

static double power_of_two(int exponent)
{
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* `b` is transposed. The exponents of zeros are far below any other. `d` starts as C. All is finite. */
void mma(int m, int n, int k, const double *a, const double *b, const int *a_exponents, const int *b_exponents,
         double *d, int block, int aligned, int kept)
{
    for (long row = 0; row < m; row++)
        for (long column = 0; column < n; column++) {
            const double *x = a + row * k, *y = b + column * k;
            const int *ex = a_exponents + row * k, *ey = b_exponents + column * k;
            double sum = d[row * n + column];
            for (int first = 0; first < k && isfinite(sum); first += block) {
                int end = first + block < k ? first + block : k, top = sum != 0 ? exponent_of(sum) : -133;
                for (int at = first; at < end; at++)
                    top = ex[at] + ey[at] > top ? ex[at] + ey[at] : top;
                double up = power_of_two(aligned - top);
                int64_t units = (int64_t)(sum * up);
                for (int at = first; at < end; at++)
                    units += (int32_t)(x[at] * y[at] * up);
                sum = (double)units * power_of_two(top - aligned);
                int last = exponent_of(sum) - kept;
                sum = (double)(int64_t)(sum * power_of_two(-last)) * power_of_two(last);
                sum = fabs(sum) < 0x1p128 ? sum : copysign(INFINITY, sum);
            }
            d[row * n + column] = sum;
        }
}
