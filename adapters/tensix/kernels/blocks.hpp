// What the readers of reuse and reuse-mcast share: an operand that comes in blocks, one for each step of K.
#pragma once

#include "api/dataflow/dataflow_api.h"

#define ARG(index) get_arg_val<uint32_t>(index)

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

    decltype(TensorAccessor(Words(), 0)) tensor;
    uint32_t cb, origin, column_step, row_step, block_step, width, tiles;
};

constexpr TensorAccessorArgs<0> a_words;
constexpr TensorAccessorArgs<a_words.next_compile_time_args_offset()> b_words;
