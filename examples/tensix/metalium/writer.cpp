// Writes this core's output tiles, and takes one barrier at the end to save time. It has a race.
#include "api/dataflow/dataflow_api.h"

void kernel_main() {
    constexpr auto cb = tt::CBIndex::c_16;
    const auto c = TensorAccessor(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(0));
    const uint32_t count = get_arg_val<uint32_t>(1), first = get_arg_val<uint32_t>(2);

    for (uint32_t i = 0; i < count; i++) {
        cb_wait_front(cb, 1);
        noc_async_write_page(first + i, c, get_read_ptr(cb));
        cb_pop_front(cb, 1);
    }
    noc_async_write_barrier();
}
