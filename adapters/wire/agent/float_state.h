/* ---- The rounding mode and flushing, as arithmetic shows them. <fenv.h> knows nothing of flushing. ---- */

enum { ROUNDING_BITS = 63, FLUSHING_BITS = 192 };

static uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Each of the three sums is inexact, and each rounding mode takes another set of them away from 1. */
#define ROUNDINGS(one, ulp) ((one + ulp / 4 > one) | (-one - ulp / 4 < -one) << 1 | (one + ulp * 3 / 4 > one) << 2)

static unsigned float_state(void)
{
    volatile float one = 1, ulp = FLT_EPSILON, least_normal = FLT_MIN, subnormal = FLT_MIN / 4;
    volatile long double long_one = 1, long_ulp = LDBL_EPSILON; /* x86 has a second mode for these */
    volatile float halved = least_normal / 2, raised = subnormal * 8;
    unsigned rounding = (unsigned)(ROUNDINGS(one, ulp) | ROUNDINGS(long_one, long_ulp) << 3);
    return rounding | (bits_of(halved) ? 0 : 64u) | (bits_of(raised) ? 0 : 128u);
}

#if TILECERT_FENV
static fenv_t saved_environment;
static void save_float_state(void) { fegetenv(&saved_environment); }
static void restore_float_state(void) { fesetenv(&saved_environment); }
#else
static void save_float_state(void) {}
static void restore_float_state(void) {}
#endif
