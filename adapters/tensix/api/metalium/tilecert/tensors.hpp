// Tensors whose pages are interleaved over the DRAM banks, in each generation of the API.
#pragma once

namespace tilecert {

inline uint64_t page_address(bool in_dram, uint32_t base, uint32_t stride, uint32_t page, uint32_t offset, TILECERT_NOC) {
    constexpr uint32_t banks = 8, alignment = 64;
    if (!in_dram) {
        fail("outside the model", "addresses a tensor in L1, which is outside the model: tensors lie in DRAM", site);
    }
    site.enter();
    stride = (stride + alignment - 1) / alignment * alignment;
    return tilecert_bank_address(page % banks, base + page / banks * stride + offset, noc);
}

}  // namespace tilecert

template <bool DRAM>
struct InterleavedAddrGen {
    uint32_t bank_base_address;
    uint32_t page_size;

    uint64_t get_noc_addr(uint32_t page, uint32_t offset = 0, TILECERT_NOC) const {
        return tilecert::page_address(DRAM, bank_base_address, page_size, page, offset, noc, site);
    }
};

// Its stride follows from the format, whatever the page size.
template <bool DRAM, uint32_t tile_hw = 1024>
struct InterleavedAddrGenFast {
    static_assert(tile_hw == 1024, "tiles that are not 32x32 are outside the model");
    uint32_t bank_base_address;
    uint32_t page_size;
    DataFormat data_format;

    uint64_t get_noc_addr(uint32_t page, uint32_t offset = 0, TILECERT_NOC) const {
        return tilecert::page_address(DRAM, bank_base_address, tilecert::tile_bytes(data_format), page, offset, noc, site);
    }
};

// A word of flags, and the page size unless that is given at run time.
template <uint32_t CTA_OFFSET, uint32_t CRTA_OFFSET = 0>
struct TensorAccessorArgs {
    static constexpr uint32_t flags = get_compile_time_arg_val(CTA_OFFSET);
    static constexpr bool is_sharded = flags & 1, is_dram = flags & 2, page_size_is_crta = flags & 128;
    static_assert(!is_sharded, "sharded tensors are outside the model");

    static constexpr uint32_t num_compile_time_args() { return page_size_is_crta ? 1 : 2; }
    static constexpr uint32_t next_compile_time_args_offset() { return CTA_OFFSET + num_compile_time_args(); }
    static constexpr uint32_t next_common_runtime_args_offset() { return CRTA_OFFSET + page_size_is_crta; }
    static constexpr uint32_t get_aligned_page_size() {
        if constexpr (page_size_is_crta) {
            return get_common_arg_val<uint32_t>(CRTA_OFFSET);
        } else {
            return get_compile_time_arg_val(CTA_OFFSET + 1);
        }
    }
};

template <typename Args>
struct TensorAccessor {
    TensorAccessor(const Args&, uint32_t base, uint32_t page_bytes = Args::get_aligned_page_size()) :
        bank_base_address(base), page_size(page_bytes) {}
    template <uint32_t accessor_index, uint32_t address_index>
    TensorAccessor(tilecert::TensorBinding<accessor_index, address_index>, TILECERT_SITE) :
        TensorAccessor(Args{}, get_common_arg_val<uint32_t>(address_index, site)) {}

    uint32_t get_aligned_page_size() const { return page_size; }
    uint32_t get_bank_base_address() const { return bank_base_address; }
    uint64_t get_noc_addr(uint32_t page, uint32_t offset = 0, TILECERT_NOC) const {
        return tilecert::page_address(Args::is_dram, bank_base_address, page_size, page, offset, noc, site);
    }

    uint32_t bank_base_address;
    uint32_t page_size;
};

template <uint32_t accessor_index, uint32_t address_index>
TensorAccessor(tilecert::TensorBinding<accessor_index, address_index>)
    -> TensorAccessor<TensorAccessorArgs<accessor_index, address_index + 1>>;

template <template <typename...> class Tuple, typename... Bindings>
auto make_tensor_accessors(const Tuple<Bindings...>&) {
    return Tuple<decltype(TensorAccessor(Bindings{}))...>(TensorAccessor(Bindings{})...);
}

template <typename Tensor, typename = decltype(Tensor::page_size)>
uint64_t get_noc_addr(uint32_t page, const Tensor& tensor, uint32_t offset = 0, TILECERT_NOC) {
    return tensor.get_noc_addr(page, offset, noc, site);
}

template <typename Tensor>
void noc_async_read_page(uint32_t page, const Tensor& tensor, uint32_t l1, uint32_t offset = 0, TILECERT_NOC) {
    noc_async_read(tensor.get_noc_addr(page, offset, noc, site), l1, tensor.page_size, noc, site);
}

template <typename Tensor>
void noc_async_read_tile(uint32_t page, const Tensor& tensor, uint32_t l1, uint32_t offset = 0, TILECERT_NOC) {
    noc_async_read_page(page, tensor, l1, offset, noc, site);
}

template <typename Tensor>
void noc_async_write_page(
    uint32_t page, const Tensor& tensor, uint32_t l1, uint32_t bytes = 0, uint32_t offset = 0, TILECERT_NOC) {
    noc_async_write(l1, tensor.get_noc_addr(page, offset, noc, site), bytes ? bytes : tensor.page_size, noc, site);
}

template <typename Tensor>
void noc_async_write_tile(uint32_t page, const Tensor& tensor, uint32_t l1, TILECERT_NOC) {
    noc_async_write_page(page, tensor, l1, 0, 0, noc, site);
}
