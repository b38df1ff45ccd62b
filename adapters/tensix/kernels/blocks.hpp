// What the readers of reuse and reuse-mcast share: an operand that comes in blocks, one for each step of K.
#pragma once

#include "api/dataflow/dataflow_api.h"

#define ARG(index) get_arg_val<uint32_t>(index)

// A tile is four faces of 16x16 elements, after the 64 exponents of a block format.
inline void clear_columns(uintptr_t tile, uint32_t tile_bytes, uint32_t first) {
    const uint32_t exponents = tile_bytes % 512, bits = (tile_bytes - exponents) / 128;
    auto* data = reinterpret_cast<volatile tt_l1_ptr uint8_t*>(tile + exponents);
    for (uint32_t bit = 0; bit < 1024 * bits; bit += 4) {
        const uint32_t element = bit / bits;
        if (element / 256 % 2 * 16 + element % 16 >= first) {
            data[bit / 8] &= bit % 8 ? 0x0F : 0xF0;
        }
    }
}

template <typename Words>
struct Operand {
    // Eight runtime arguments describe it, from `first` on.
    Operand(Words words, uint32_t cb, int first) :
        tensor(words, ARG(first)),
        cb(cb),
        origin(ARG(first + 1)),
        column_step(ARG(first + 2)),
        row_step(ARG(first + 3)),
        block_step(ARG(first + 4)),
        width(ARG(first + 5)),
        tiles(ARG(first + 7)) {}

    // Start to read a block, row by row, into the pages at the write pointer.
    void fetch(uint32_t block) const {
        for (uint32_t i = 0; i < tiles; i++) {
            uint32_t page = origin + block * block_step + i / width * row_step + i % width * column_step;
            noc_async_read_page(page, tensor, get_write_ptr(cb) + i * get_tile_size(cb));
        }
    }

    // Once a block of A has landed. Zero times anything is zero, so B may keep its padding.
    void clear_padding([[maybe_unused]] uint32_t block) const {
#ifdef K_IN_LAST_TILE
        for (uint32_t i = width - 1; block + 1 == ARG(16) && i < tiles; i += width) {
            clear_columns(get_write_ptr(cb) + i * get_tile_size(cb), get_tile_size(cb), K_IN_LAST_TILE);
        }
#endif
    }

    decltype(TensorAccessor(Words(), 0)) tensor;
    uint32_t cb, origin, column_step, row_step, block_step, width, tiles;
};

constexpr TensorAccessorArgs<0> a_words;
constexpr TensorAccessorArgs<a_words.next_compile_time_args_offset()> b_words;
