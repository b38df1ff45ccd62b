// One row of tiles of C, by Metal 2.0's names and with no include. A test puts its own statement in FIRST.
void kernel_main() {
    constexpr uint32_t kt = get_arg(args::kt);
    const uint32_t nt = get_arg(args::nt);
    ASSERT(get_vararg(0) == 77 && get_arg(args::shared) == 88 && get_common_vararg(0) == 99);
    const Noc noc;
    const auto a = TensorAccessor(tensor::a);
    const auto b = TensorAccessor(tensor::b);
    DataflowBuffer left(dfb::left), right(dfb::right);
    Semaphore(sem::start).wait(5);
    FIRST;
    for (uint32_t n = 0; n < nt; n++) {
        for (uint32_t k = 0; k < kt + PADDING; k++) {
            left.reserve_back(1);
            right.reserve_back(1);
            if (k < kt || !ZERO_PADDING) {
                noc.async_read(a, left, left.get_entry_size(), {.page_id = k}, {});
            } else {
                noc.async_write_zeros(left, left.get_entry_size());
            }
            noc.async_read(b, right, right.get_entry_size(), {.page_id = k * nt + n}, {});
            noc.async_read_barrier();
            left.push_back(1);
            right.push_back(1);
        }
    }
}
