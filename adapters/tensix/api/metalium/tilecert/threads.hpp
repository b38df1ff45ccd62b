// UNPACK, MATH and PACK. The device builds a compute kernel once for each thread, and each call keeps itself to
// its own threads. So a call inside another thread's macro runs nowhere.
#pragma once

namespace tilecert {

enum Threads : unsigned { UNPACK_THREAD = 1, MATH_THREAD = 2, PACK_THREAD = 4, ALL_THREADS = 7 };

// Those on which the running statement exists.
static unsigned threads = ALL_THREADS;

struct OnlyOn {
    explicit OnlyOn(Threads thread) : outer(threads) { threads &= thread; }
    ~OnlyOn() { threads = outer; }
    unsigned outer;
};

constexpr const char* lost_on[] = {
    "makes a call that runs on the unpack thread, inside MATH() or PACK(), so the device never makes it",
    "makes a call that runs on the math thread, inside UNPACK() or PACK(), so the device never makes it",
    "makes a call that runs on the pack thread, inside UNPACK() or MATH(), so the device never makes it",
};

inline void require_threads(unsigned needed, Site site) {
    site.enter();
    if (unsigned lost = needed & ~threads) {
        tilecert_misuse("wrong thread", lost_on[__builtin_ctz(lost)]);
    }
}

}  // namespace tilecert

#ifdef COMPILE_FOR_TRISC
// What starts with a parenthesis is an expression. Anything else may be a block, or a declaration that an `if`
// would hide: the last attempt at a build leaves those as they are.
#define TILECERT_ON_EXPRESSION(thread) static_cast<void>(tilecert::OnlyOn(tilecert::thread)),
#ifdef TILECERT_STANDARD_HEADERS
#define TILECERT_ON_STATEMENT(thread)
#else
#define TILECERT_ON_STATEMENT(thread) if (tilecert::OnlyOn only_on(tilecert::thread); false) {} else
#endif
#define TILECERT_IF_PARENTHESISED(...) , TILECERT_ON_EXPRESSION,
#define TILECERT_SECOND_OF(first, second, ...) second
#define TILECERT_SECOND(...) TILECERT_SECOND_OF(__VA_ARGS__)
#define TILECERT_FIRST(first, ...) first
#define TILECERT_FORM(first) TILECERT_SECOND(TILECERT_IF_PARENTHESISED first, TILECERT_ON_STATEMENT, )
#define TILECERT_ON(thread, ...) TILECERT_FORM(TILECERT_FIRST(__VA_ARGS__, ))(thread) __VA_ARGS__

#define UNPACK(...) TILECERT_ON(UNPACK_THREAD, __VA_ARGS__)
#define MATH(...) TILECERT_ON(MATH_THREAD, __VA_ARGS__)
#define PACK(...) TILECERT_ON(PACK_THREAD, __VA_ARGS__)
#endif
