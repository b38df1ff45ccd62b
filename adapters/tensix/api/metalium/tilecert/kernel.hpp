// What every TT-Metalium kernel sees without an include: its entry point, its arguments and its CBs.
#pragma once

#include <cstddef>
#include <cstdint>

// tt-metal's headers bring these in, and kernels lean on that. They cost more to compile than a kernel does, so
// they come only in the last attempt at a build.
#ifdef TILECERT_STANDARD_HEADERS
#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>
#endif

#include "../../tilecert_machine.h"

extern "C" __attribute__((visibility("default"))) void kernel_main();

#define tt_l1_ptr
#define tt_reg_ptr
#define FORCE_INLINE inline
#define ALWI inline
#define WAYPOINT(...)
#define DeviceZoneScopedN(...)
#define DeviceZoneScopedMainN(...)
#define DeviceZoneScopedMainChildN(...)
#define DeviceZoneScopedSumN1(...)
#define DeviceZoneScopedSumN2(...)
#define DeviceTimestampedData(...)
#define DeviceRecordEvent(...)
#define DRAM_ALIGNMENT 64
#define L1_ALIGNMENT 16
#define ASSERT(condition, ...) ((condition) ? (void)0 : tilecert::fail("failed assertion", "fails ASSERT(" #condition ")"))

using uint = unsigned;

namespace tilecert {

// As a last parameter with a default, this is the place of the call.
struct Site {
    explicit constexpr Site(const char* file = __builtin_FILE(), int line = __builtin_LINE()) : file(file), line(line) {}
    void enter() const { tilecert_here(file, line); }
    const char* file;
    int line;
};
#define TILECERT_SITE tilecert::Site site = tilecert::Site()

[[noreturn]] inline void fail(const char* kind, const char* words, TILECERT_SITE) {
    site.enter();
    tilecert_misuse(kind, words);
}

// Each list starts with an entry of its own, because it may be empty.
constexpr uint32_t compile_time_args[] = {0, KERNEL_COMPILE_TIME_ARGS};
constexpr uint32_t compile_time_arg_count = sizeof compile_time_args / sizeof(uint32_t) - 1;

template <uint32_t index>
constexpr uint32_t compile_time_arg() {
    static_assert(index < compile_time_arg_count, "this compile-time argument is past the end of the list");
    return compile_time_args[index < compile_time_arg_count ? index + 1 : 0];
}

struct NamedArg {
    const char* name;
    uint32_t value;
};
constexpr NamedArg named_args[] = {{"", 0}, KERNEL_COMPILE_TIME_ARG_MAP};

inline uint32_t the_program_gives_no_argument_of_this_name(Site site) {
    fail("bad argument", "asks for a named compile-time argument that the program does not give", site);
}

// What `tensor::name` is: where the tensor's accessor words start, and which common argument is its address.
template <uint32_t accessor_index, uint32_t address_index>
struct TensorBinding {};

template <typename T>
T word_as(uint32_t word) {
    static_assert(sizeof(T) == 4, "an argument has 4 bytes");
    T value;
    __builtin_memcpy(&value, &word, 4);
    return value;
}

}  // namespace tilecert

#define get_compile_time_arg_val(index) tilecert::compile_time_arg<(index)>()

constexpr uint32_t get_named_compile_time_arg_val(const char* name, TILECERT_SITE) {
    for (const tilecert::NamedArg& arg : tilecert::named_args) {
        for (int i = 0; arg.name[i] == name[i]; i++) {
            if (!name[i]) {
                return arg.value;
            }
        }
    }
    return tilecert::the_program_gives_no_argument_of_this_name(site);
}

template <typename T>
T get_arg_val(int index, TILECERT_SITE) {
    site.enter();
    return tilecert::word_as<T>(tilecert_runtime_arg(index));
}

template <typename T>
T get_common_arg_val(int index, TILECERT_SITE) {
    site.enter();
    return tilecert::word_as<T>(tilecert_common_arg(index));
}

inline uintptr_t get_arg_addr(int index) { return uintptr_t(tilecert_arg_address(index, false)); }
inline uintptr_t get_common_arg_addr(int index) { return uintptr_t(tilecert_arg_address(index, true)); }

inline void invalidate_l1_cache(TILECERT_SITE) { site.enter(), tilecert_poll(); }

namespace ckernel {
template <typename T>
T load_blocking(const volatile T* word) {
    return *word;
}
}  // namespace ckernel

#include "outside.hpp"
#include "threads.hpp"
#include "cb.hpp"
#ifdef NOC_INDEX
#include "dataflow.hpp"
#endif
