// Circular buffers, for all three kernels.
#pragma once

namespace tt {
enum CBIndex : uint8_t {
    c_0, c_1, c_2, c_3, c_4, c_5, c_6, c_7, c_8, c_9, c_10, c_11, c_12, c_13, c_14, c_15, c_16, c_17, c_18, c_19,
    c_20, c_21, c_22, c_23, c_24, c_25, c_26, c_27, c_28, c_29, c_30, c_31, c_32, c_33, c_34, c_35, c_36, c_37,
    c_38, c_39, c_40, c_41, c_42, c_43, c_44, c_45, c_46, c_47, c_48, c_49, c_50, c_51, c_52, c_53, c_54, c_55,
    c_56, c_57, c_58, c_59, c_60, c_61, c_62, c_63,
};
enum CB : uint8_t {
    c_in0, c_in1, c_in2, c_in3, c_in4, c_in5, c_in6, c_in7, dataflow0, dataflow1, dataflow2, dataflow3, dataflow4,
    dataflow5, dataflow6, dataflow7, c_out0, c_out1, c_out2, c_out3, c_out4, c_out5, c_out6, c_out7, c_intermed0,
    c_intermed1, c_intermed2, c_intermed3, c_intermed4, c_intermed5, c_intermed6, c_intermed7,
};
}  // namespace tt

enum class DataFormat : uint8_t {
    Float32 = TILECERT_FLOAT32,
    Float16_b = TILECERT_FLOAT16_B,
    Bfp8_b = TILECERT_BFP8_B,
    Bfp4_b = TILECERT_BFP4_B,
    // No CB has one of these, but kernels may compare with them.
    Float16 = 1,
    Bfp8 = 2,
    Bfp4 = 3,
    Tf32 = 4,
    Int32 = 8,
    UInt16 = 9,
    Lf8 = 10,
    Bfp2 = 11,
    Int8 = 14,
    Bfp2_b = 15,
    UInt32 = 24,
    UInt8 = 30,
    Invalid = 0xFF,
};

namespace tilecert {
constexpr uint32_t tile_bytes(DataFormat format) {
    switch (format) {
        case DataFormat::Float32: return 4096;
        case DataFormat::Float16_b: return 2048;
        case DataFormat::Bfp8_b: return 1088;
        case DataFormat::Bfp4_b: return 576;
        default: return 0;
    }
}
}  // namespace tilecert

// On the device these are constants. A kernel is first built without, so that one build serves all formats,
// and only one that does not compile so is built for each.
#ifdef TILECERT_CB_FORMATS
namespace tilecert {
constexpr uint8_t cb_formats[64] = {TILECERT_CB_FORMATS};
}
#define TILECERT_CONSTANT constexpr
constexpr DataFormat get_dataformat(int32_t cb, TILECERT_SITE) {
    DataFormat known = uint32_t(cb) < 64 ? DataFormat(tilecert::cb_formats[cb]) : DataFormat::Invalid;
    return known != DataFormat::Invalid ? known : (site.enter(), DataFormat(tilecert_cb_format(cb)));
}
#else
#define TILECERT_CONSTANT inline
inline DataFormat get_dataformat(int32_t cb, TILECERT_SITE) { return site.enter(), DataFormat(tilecert_cb_format(cb)); }
#endif

TILECERT_CONSTANT uint32_t get_tile_size(int32_t cb, TILECERT_SITE) {
    return tilecert::tile_bytes(get_dataformat(cb, site));
}

inline void cb_reserve_back(int32_t cb, int32_t pages, TILECERT_SITE) {
    tilecert::require_threads(tilecert::PACK_THREAD, site), tilecert_cb_hold(cb, pages, TILECERT_BACK);
}
inline void cb_wait_front(int32_t cb, int32_t pages, TILECERT_SITE) {
    tilecert::require_threads(tilecert::UNPACK_THREAD, site), tilecert_cb_hold(cb, pages, TILECERT_FRONT);
}
inline void cb_push_back(int32_t cb, int32_t pages, TILECERT_SITE) {
    tilecert::require_threads(tilecert::PACK_THREAD, site), tilecert_cb_push(cb, pages);
}
inline void cb_pop_front(int32_t cb, int32_t pages, TILECERT_SITE) {
    tilecert::require_threads(tilecert::UNPACK_THREAD, site), tilecert_cb_pop(cb, pages);
}
inline bool cb_pages_reservable_at_back(int32_t cb, int32_t pages, TILECERT_SITE) {
    return site.enter(), tilecert_cb_try(cb, pages, TILECERT_BACK);
}
inline bool cb_pages_available_at_front(int32_t cb, int32_t pages, TILECERT_SITE) {
    return site.enter(), tilecert_cb_try(cb, pages, TILECERT_FRONT);
}
inline uint32_t get_write_ptr(uint32_t cb, TILECERT_SITE) { return site.enter(), tilecert_cb_pointer(cb, TILECERT_BACK); }
inline uint32_t get_read_ptr(uint32_t cb, TILECERT_SITE) { return site.enter(), tilecert_cb_pointer(cb, TILECERT_FRONT); }

struct LocalCBInterface {
    uint32_t fifo_size, fifo_limit, fifo_page_size, fifo_num_pages, fifo_rd_ptr, fifo_wr_ptr, fifo_wr_tile_ptr;
    uint16_t tiles_acked, tiles_received;
};
inline LocalCBInterface& get_local_cb_interface(uint32_t, TILECERT_SITE) {
    TILECERT_REFUSE(get_local_cb_interface, "the raw CB record");
}

class CircularBuffer {
public:
    explicit constexpr CircularBuffer(uint32_t cb) : cb_(cb) {}
    constexpr uint32_t get_id() const { return cb_; }
    constexpr uint32_t get_cb_id() const { return cb_; }
    void reserve_back(int32_t pages, TILECERT_SITE) const { cb_reserve_back(cb_, pages, site); }
    void push_back(int32_t pages, TILECERT_SITE) const { cb_push_back(cb_, pages, site); }
    void wait_front(int32_t pages, TILECERT_SITE) const { cb_wait_front(cb_, pages, site); }
    void pop_front(int32_t pages, TILECERT_SITE) const { cb_pop_front(cb_, pages, site); }
    bool pages_reservable_at_back(int32_t pages, TILECERT_SITE) const {
        return cb_pages_reservable_at_back(cb_, pages, site);
    }
    bool pages_available_at_front(int32_t pages, TILECERT_SITE) const {
        return cb_pages_available_at_front(cb_, pages, site);
    }
    uint32_t get_write_ptr(TILECERT_SITE) const { return ::get_write_ptr(cb_, site); }
    uint32_t get_read_ptr(TILECERT_SITE) const { return ::get_read_ptr(cb_, site); }
    TILECERT_CONSTANT uint32_t get_tile_size(TILECERT_SITE) const { return ::get_tile_size(cb_, site); }
    TILECERT_CONSTANT DataFormat get_dataformat(TILECERT_SITE) const { return ::get_dataformat(cb_, site); }

private:
    uint32_t cb_;
};

class DataflowBuffer : public CircularBuffer {
public:
    using CircularBuffer::CircularBuffer;
    uint32_t get_entry_size(TILECERT_SITE) const { return site.enter(), tilecert_cb_page_bytes(get_id()); }
    void evil_set_read_ptr(uint32_t pointer, TILECERT_SITE) const { site.enter(), tilecert_cb_view(get_id(), pointer); }
};
