// single-core's reader, by the rarer calls: A and B each pass through scratch memory on their way to the CBs.
#include "dataflow_api.h"
#include "debug/dprint.h"

constexpr uint32_t stage = 0x100000, relay = 0x110000, flag = 0x120000, one = flag + 16;

void kernel_main() {
    const uint32_t kt = get_arg_val<uint32_t>(3), nt = get_arg_val<uint32_t>(4), x = my_x[0], y = my_y[0];
    const auto a = TensorAccessor(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(0));
    const auto b = TensorAccessor(TensorAccessorArgs<2>(), get_arg_val<uint32_t>(1));
    CoreLocalMem<volatile uint32_t> words(flag);
    CircularBuffer cb_a(tt::CB::c_in0), cb_b(tt::CB::c_in1);
    const Noc other(1 - noc_index);
    words[4] = VALID;
    for (uint32_t pair = 0; pair < get_arg_val<uint32_t>(2) * kt * nt; pair++) {
        const uint32_t output = pair / kt, k = pair % kt;
        noc_async_read_set_trid(3);
        noc_async_read(get_noc_addr(output / nt * kt + k, a), stage, a.get_aligned_page_size());
        noc_async_read_barrier_with_trid(3);
        cb_a.reserve_back(1);
        other.async_read(UnicastEndpoint{}, cb_a, cb_a.get_tile_size(), {.noc_x = x, .noc_y = y, .addr = stage}, {});
        other.async_read_barrier();
        cb_a.push_back(1);

        noc_async_read_tile(k * nt + output % nt, b, stage);
        noc_async_read_barrier();
        const uint64_t only_here = get_noc_multicast_addr(x, y, x, y, relay);
        noc_async_write_multicast_loopback_src(stage, only_here, get_tile_size(1), 1);
        noc_async_write_barrier();
        cb_b.reserve_back(1);
        words[0] = INVALID;
        noc_async_write(relay, get_noc_addr(cb_b.get_write_ptr()), get_tile_size(1));
        noc_semaphore_set_remote(one, get_noc_addr(flag));
        noc_semaphore_wait(words.get_unsafe_ptr(), VALID);
        cb_b.push_back(1);
    }
    noc_async_full_barrier();
}
