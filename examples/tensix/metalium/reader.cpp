// For each of this core's output tiles, reads the Kt pairs of tiles whose products add up to it.
#include "api/dataflow/dataflow_api.h"

template <typename Tensor>
void fetch(uint32_t cb, const Tensor& tensor, uint32_t page) {
    cb_reserve_back(cb, 1);
    noc_async_read_page(page, tensor, get_write_ptr(cb));
    noc_async_read_barrier();
    cb_push_back(cb, 1);
}

void kernel_main() {
    constexpr auto a_args = TensorAccessorArgs<0>();
    constexpr auto b_args = TensorAccessorArgs<a_args.next_compile_time_args_offset()>();
    const auto a = TensorAccessor(a_args, get_arg_val<uint32_t>(0));
    const auto b = TensorAccessor(b_args, get_arg_val<uint32_t>(1));
    const uint32_t kt = get_arg_val<uint32_t>(3), nt = get_arg_val<uint32_t>(4);
    const uint32_t first = get_arg_val<uint32_t>(5), end = first + get_arg_val<uint32_t>(6);

    for (uint32_t tile = first; tile < end; tile++) {
        for (uint32_t k = 0; k < kt; k++) {
            fetch(tt::CBIndex::c_0, a, tile / nt * kt + k);
            fetch(tt::CBIndex::c_1, b, k * nt + tile % nt);
        }
    }
}
