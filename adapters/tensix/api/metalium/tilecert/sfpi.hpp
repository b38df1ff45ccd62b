// As much of the vector unit's language as lets a header of such routines compile. None of them can run.
#pragma once

#include "compute.hpp"

#define sfpi_inline inline
#define SFPU_BINARY_CALL(...) a_vector_routine()
enum class SfpuType { unused };

namespace sfpi {

using vFloat = tilecert::Anything;
using vFloat16b = vFloat;
using vInt = vFloat;
enum class RoundMode { Nearest };
TILECERT_SFPU(approx_recip) TILECERT_SFPU(clamp)

template <typename>
vFloat as(vFloat, TILECERT_SITE) {
    TILECERT_REFUSE(as, "the vector unit (SFPU)");
}
template <typename>
vFloat convert(vFloat, RoundMode, TILECERT_SITE) {
    TILECERT_REFUSE(convert, "the vector unit (SFPU)");
}

}  // namespace sfpi

namespace ckernel {
TILECERT_SFPU(a_vector_routine) TILECERT_SFPU(llk_math_eltwise_binary_sfpu_init) TILECERT_SFPU(sigmoid_init)
TILECERT_SFPU(_sfpu_sigmoid_) TILECERT_SFPU(_float_to_int32_for_exp_21f_)
}  // namespace ckernel

namespace tilecert {
inline Anything operator+(Anything, Anything) { return a_vector_routine(); }
inline Anything operator-(Anything, Anything) { return a_vector_routine(); }
inline Anything operator*(Anything, Anything) { return a_vector_routine(); }

struct DstRegisters {
    Anything operator[](uint32_t) const { return a_vector_routine(); }
    void operator++(int) const { a_vector_routine(); }
};
}  // namespace tilecert

namespace sfpi {
constexpr tilecert::DstRegisters dst_reg;
}
