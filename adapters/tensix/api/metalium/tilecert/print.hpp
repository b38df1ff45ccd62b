// Device printing is off, as in a build without it. A kernel's printf is shown with a finding.
#pragma once

namespace tilecert {
struct NoPrint {
    template <typename T>
    constexpr NoPrint operator<<(const T&) const { return {}; }
    template <typename... T>
    constexpr void operator()(const T&...) const {}
};
}  // namespace tilecert

#define DPRINT tilecert::NoPrint{}
#define ENDL() 0
#define DEVICE_PRINT(...)
#define DPRINT_UNPACK(...)
#define DPRINT_MATH(...)
#define DPRINT_PACK(...)
#define DPRINT_DATA0(...)
#define DPRINT_DATA1(...)
