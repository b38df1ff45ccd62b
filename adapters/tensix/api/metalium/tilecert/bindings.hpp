// Metal 2.0: arguments, buffers, semaphores and tensors by name. programs/bindings.py writes TILECERT_BINDINGS.
#pragma once

#include "kernel.hpp"
#ifndef NOC_INDEX
#include "compute.hpp"
#endif

namespace experimental {

template <typename T>
struct RtaArg {
    uint32_t index;
};
template <typename T>
struct CrtaArg {
    uint32_t index;
};
template <typename T>
struct CtaVal {
    T value;
};

template <typename T>
T get_arg(RtaArg<T> arg, TILECERT_SITE) {
    return get_arg_val<T>(arg.index, site);
}
template <typename T>
T get_arg(CrtaArg<T> arg, TILECERT_SITE) {
    return get_common_arg_val<T>(arg.index, site);
}
template <typename T>
constexpr T get_arg(CtaVal<T> arg) {
    return arg.value;
}

}  // namespace experimental

TILECERT_BINDINGS

// The words that follow the named ones.
inline uint32_t get_vararg(uint32_t index, TILECERT_SITE) {
    return get_arg_val<uint32_t>(tilecert::first_vararg + index, site);
}
inline uint32_t get_common_vararg(uint32_t index, TILECERT_SITE) {
    return get_common_arg_val<uint32_t>(tilecert::first_common_vararg + index, site);
}
