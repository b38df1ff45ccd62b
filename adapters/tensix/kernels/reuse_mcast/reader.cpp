// All four readers in one. The first core of a row reads A for the row, and the first of a column reads B for the
// column.
#include "../blocks.hpp"

// The cores that share an operand. Nine runtime arguments describe them, from `first` on.
struct Group {
    explicit Group(int first) :
        last_x(ARG(first)),
        last_y(ARG(first + 1)),
        second_x(ARG(first + 2)),
        second_y(ARG(first + 3)),
        receivers(ARG(first + 4)),
        sender_x(ARG(first + 5)),
        sender_y(ARG(first + 6)),
        ready(get_semaphore(ARG(first + 7))),
        flag(get_semaphore(ARG(first + 8))) {}

    // NoC 0 starts at the low corner, and NoC 1 at the high one.
    uint64_t on_receivers(uint32_t address) const {
        return noc_index == 0 ? get_noc_multicast_addr(second_x, second_y, last_x, last_y, address)
                              : get_noc_multicast_addr(last_x, last_y, second_x, second_y, address);
    }

    uint32_t last_x, last_y, second_x, second_y, receivers, sender_x, sender_y, ready, flag;
};

static volatile tt_l1_ptr uint32_t* word(uintptr_t address) {
    return reinterpret_cast<volatile tt_l1_ptr uint32_t*>(address);
}

template <typename Words>
static void send(const Operand<Words>& operand, const Group& group, uint32_t block) {
    cb_reserve_back(operand.cb, operand.tiles);
    operand.fetch(block);
    noc_async_read_barrier();
    if (operand.cb == tt::CBIndex::c_0) {
        operand.clear_padding(block);
    }

    noc_semaphore_wait(word(group.ready), group.receivers);
    noc_semaphore_set(word(group.ready), 0);

    // The flag follows the data on one channel, so no write barrier is needed between them.
    const uint32_t pages = get_write_ptr(operand.cb), bytes = operand.tiles * get_tile_size(operand.cb);
    noc_async_write_multicast(pages, group.on_receivers(pages), bytes, group.receivers);
    noc_async_writes_flushed();
    noc_semaphore_set(word(group.flag), VALID);
    noc_semaphore_set_multicast(group.flag, group.on_receivers(group.flag), group.receivers);
    cb_push_back(operand.cb, operand.tiles);
}

static void receive(uint32_t cb, uint32_t tiles, const Group& group) {
    cb_reserve_back(cb, tiles);
    noc_semaphore_set(word(group.flag), INVALID);
    noc_semaphore_inc(get_noc_addr(group.sender_x, group.sender_y, group.ready), 1);
    noc_semaphore_wait(word(group.flag), VALID);
    cb_push_back(cb, tiles);
}

template <typename Words>
static void supply(const Operand<Words>& operand, const Group& group, uint32_t block) {
    if (my_x[noc_index] == group.sender_x && my_y[noc_index] == group.sender_y) {
        send(operand, group, block);
    } else {
        receive(operand.cb, operand.tiles, group);
    }
}

void kernel_main() {
    Operand a(a_words, tt::CBIndex::c_0, 0);
    Operand b(b_words, tt::CBIndex::c_1, 8);
    const Group row(17), column(26);
    const bool one_b_for_all = ARG(38);
    for (uint32_t matrix = 0; matrix < ARG(37); matrix++) {
        for (uint32_t block = 0; block < ARG(16); block++) {
            supply(a, row, block);
            supply(b, column, block);
        }
        a.origin += ARG(35);
        b.origin += one_b_for_all ? 0 : ARG(36);
    }
    noc_async_full_barrier();
}
