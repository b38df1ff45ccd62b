// reuse-mcast's readers in the object spelling. Each sender also takes a copy of the flag by loopback.
#include "api/core_local_mem.h"
#include "api/dataflow/dataflow_buffer.h"
#include "api/dataflow/endpoints.h"
#include "api/dataflow/noc.h"
#include "api/dataflow/noc_semaphore.h"
#include "api/debug/dprint.h"
#include "api/tensor/noc_traits.h"

static uint32_t arg(int index) { return get_arg_val<uint32_t>(index); }

template <uint32_t index, typename Tensor>
void supply(const Noc& noc, const Tensor& tensor, int operand, int group, uint32_t block) {
    constexpr uint32_t bytes = get_tile_size(index);
    static_assert(get_dataformat(index) != DataFormat::Int32 && std::min(bytes, 576u) == 576);
    DataflowBuffer cb(index);
    Semaphore<> ready(arg(group + 7)), flag(arg(group + 8));
    const uint32_t tiles = arg(operand + 7), width = arg(operand + 5), receivers = arg(group + 4);
    const uint32_t sender_x = arg(group + 5), sender_y = arg(group + 6);
    while (!cb_pages_reservable_at_back(index, tiles)) {
    }
    if (my_x[0] != sender_x || my_y[0] != sender_y) {
        ready.up(noc, sender_x, sender_y, 1);
        flag.wait_min(block + 1);
        cb.push_back(tiles);
        return;
    }
    for (uint32_t i = 0; i < tiles; i++) {
        const uint32_t page = arg(operand + 1) + block * arg(operand + 4) + i / width * arg(operand + 3) + i % width;
        noc.async_read(tensor, cb, bytes, {.page_id = page}, {.offset_bytes = i * bytes});
    }
    noc.async_read_barrier();
    ready.down(receivers);
    const bool low_first = noc.get_noc_id() == 0;
    const uint32_t xs = low_first ? sender_x : arg(group), ys = low_first ? sender_y : arg(group + 1);
    const uint32_t xe = low_first ? arg(group) : sender_x, ye = low_first ? arg(group + 1) : sender_y;
    noc.async_write_multicast(
        CoreLocalMem<uint32_t>(cb.get_write_ptr()),
        MulticastEndpoint{},
        tiles * bytes,
        receivers,
        {},
        {.noc_x_start = xs, .noc_y_start = ys, .noc_x_end = xe, .noc_y_end = ye, .addr = cb.get_write_ptr()},
        true);
    noc.async_writes_flushed();
    flag.up(1);
    flag.set_multicast<NocOptions::MCAST_INCL_SRC>(noc, xs, ys, xe, ye, receivers + 1);
    DPRINT << "sent " << block << ENDL();
    cb.push_back(tiles);
}

void kernel_main() {
    const InterleavedAddrGenFast<true> a = {
        .bank_base_address = arg(0), .page_size = get_tile_size(0), .data_format = get_dataformat(0)};
    const auto b = TensorAccessor(TensorAccessorArgs<2>(), arg(8), get_tile_size(1));
    Noc noc;
    for (uint32_t block = 0; block < arg(16); block++) {
        supply<get_named_compile_time_arg_val("cb_in0")>(noc, a, 0, 17, block);
        supply<get_named_compile_time_arg_val("cb_in1")>(noc, b, 8, 26, block);
    }
    noc.async_full_barrier();
}
