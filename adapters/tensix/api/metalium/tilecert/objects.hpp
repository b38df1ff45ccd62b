// The data-movement API as objects: Noc, its endpoints, and Semaphore.
#pragma once

enum class NocOptions : uint32_t { DEFAULT, MCAST_INCL_SRC };
enum class ProgrammableCoreType { TENSIX };

struct UnicastEndpoint {};
struct MulticastEndpoint {};

template <typename T>
class CoreLocalMem {
public:
    CoreLocalMem(uintptr_t address) : address_(address) {}
    uint32_t get_address() const { return address_; }
    T* get_unsafe_ptr() const { return reinterpret_cast<T*>(uintptr_t{address_}); }
    T& operator[](uint32_t index) const { return get_unsafe_ptr()[index]; }
    T& operator*() const { return *get_unsafe_ptr(); }
    T* operator->() const { return get_unsafe_ptr(); }

private:
    uint32_t address_;
};

namespace tilecert {

// How one end of a transfer is addressed: in this core's L1, on the NoC, or as a rectangle. This is a tensor's.
template <typename Tensor>
struct Endpoint {
    struct Args {
        uint32_t page_id = 0, offset_bytes = 0;
    };
    static uint64_t remote(const Tensor& tensor, const Args& args, tilecert_side, TILECERT_NOC) {
        return tensor.get_noc_addr(args.page_id, args.offset_bytes, noc, site);
    }
};

// A buffer is read at its front and written at its back.
template <>
struct Endpoint<CircularBuffer> {
    struct Args {
        uint32_t offset_bytes = 0;
    };
    struct Rectangle {
        uint32_t noc_x_start = 0, noc_y_start = 0, noc_x_end = 0, noc_y_end = 0, offset_bytes = 0;
    };
    static uint32_t local(const CircularBuffer& cb, const Args& args, tilecert_side side, Site site) {
        return site.enter(), tilecert_cb_pointer(cb.get_id(), side) + args.offset_bytes;
    }
    static uint64_t remote(const CircularBuffer& cb, const Args& args, tilecert_side side, TILECERT_NOC) {
        return get_noc_addr(local(cb, args, side, site), noc, site);
    }
    static uint32_t start(const CircularBuffer& cb, const Rectangle& to, Site site) {
        return cb.get_write_ptr(site) + to.offset_bytes;
    }
};

template <>
struct Endpoint<DataflowBuffer> : Endpoint<CircularBuffer> {};

template <typename T>
struct Endpoint<CoreLocalMem<T>> {
    using Args = Endpoint<CircularBuffer>::Args;
    static uint32_t local(const CoreLocalMem<T>& memory, const Args& args, tilecert_side, Site) {
        return memory.get_address() + args.offset_bytes;
    }
    static uint64_t remote(const CoreLocalMem<T>& memory, const Args& args, tilecert_side side, TILECERT_NOC) {
        return get_noc_addr(local(memory, args, side, site), noc, site);
    }
};

template <>
struct Endpoint<UnicastEndpoint> {
    struct Args {
        uint32_t noc_x = 0, noc_y = 0, addr = 0;
    };
    static uint32_t local(const UnicastEndpoint&, const Args& args, tilecert_side, Site) { return args.addr; }
    static uint64_t remote(const UnicastEndpoint&, const Args& args, tilecert_side, TILECERT_NOC) {
        return get_noc_addr(args.noc_x, args.noc_y, args.addr, noc, site);
    }
};

template <>
struct Endpoint<MulticastEndpoint> {
    struct Rectangle {
        uint32_t noc_x_start = 0, noc_y_start = 0, noc_x_end = 0, noc_y_end = 0, addr = 0;
    };
    static uint32_t start(const MulticastEndpoint&, const Rectangle& to, Site) { return to.addr; }
};

}  // namespace tilecert

class Noc {
    template <typename T>
    using End = tilecert::Endpoint<T>;
    template <typename T>
    using Args = const typename End<T>::Args&;

public:
    explicit Noc(uint8_t noc) : noc_(noc) {}
    Noc() = default;
    uint8_t get_noc_id() const { return noc_; }

    template <NocOptions = NocOptions::DEFAULT, uint32_t most_bytes = 0, typename Src, typename Dst>
    void async_read(const Src& src, const Dst& dst, uint32_t bytes, Args<Src> from, Args<Dst> to, TILECERT_SITE) const {
        uint64_t source = End<Src>::remote(src, from, TILECERT_FRONT, noc_, site);
        noc_async_read(source, End<Dst>::local(dst, to, TILECERT_BACK, site), bytes, noc_, site);
    }

    template <NocOptions = NocOptions::DEFAULT, uint32_t most_bytes = 0, typename Src, typename Dst>
    void async_write(const Src& src, const Dst& dst, uint32_t bytes, Args<Src> from, Args<Dst> to, TILECERT_SITE) const {
        uint64_t destination = End<Dst>::remote(dst, to, TILECERT_BACK, noc_, site);
        noc_async_write(End<Src>::local(src, from, TILECERT_FRONT, site), destination, bytes, noc_, site);
    }

    template <NocOptions options = NocOptions::DEFAULT, uint32_t most_bytes = 0, typename Src, typename Dst>
    void async_write_multicast(
        const Src& src,
        const Dst& dst,
        uint32_t bytes,
        uint32_t count,
        Args<Src> from,
        const typename End<Dst>::Rectangle& to,
        bool linked = false,
        TILECERT_SITE) const {
        uint32_t source = End<Src>::local(src, from, TILECERT_FRONT, site), start = End<Dst>::start(dst, to, site);
        uint64_t rectangle =
            get_noc_multicast_addr(to.noc_x_start, to.noc_y_start, to.noc_x_end, to.noc_y_end, start, noc_, site);
        uint32_t how = tilecert::multicast_options(options == NocOptions::MCAST_INCL_SRC, linked);
        tilecert_multicast(source, rectangle, bytes, count, how, noc_);
    }

    // The zeros are read from the firmware's.
    template <typename Dst>
    void async_write_zeros(const Dst& dst, uint32_t bytes, Args<Dst> to = {}, TILECERT_SITE) const {
        uint32_t start = End<Dst>::local(dst, to, TILECERT_BACK, site);
        for (uint32_t done = 0; done < bytes; done += MEM_ZEROS_SIZE) {
            uint32_t step = bytes - done < MEM_ZEROS_SIZE ? bytes - done : MEM_ZEROS_SIZE;
            noc_async_read(get_noc_addr(MEM_ZEROS_BASE, noc_, site), start + done, step, noc_, site);
        }
    }
    void write_zeros_l1_barrier(TILECERT_SITE) const { async_read_barrier(site); }

    void async_read_barrier(TILECERT_SITE) const { noc_async_read_barrier(noc_, site); }
    void async_write_barrier(TILECERT_SITE) const { noc_async_write_barrier(noc_, site); }
    void async_atomic_barrier(TILECERT_SITE) const { noc_async_atomic_barrier(noc_, site); }
    void async_full_barrier(TILECERT_SITE) const { noc_async_full_barrier(noc_, site); }
    void async_writes_flushed(TILECERT_SITE) const { noc_async_writes_flushed(noc_, site); }

private:
    uint8_t noc_ = noc_index;
};

template <ProgrammableCoreType = ProgrammableCoreType::TENSIX>
class Semaphore {
public:
    explicit Semaphore(uint32_t id, TILECERT_SITE) : address_(get_semaphore(id, site)) {}

    uint32_t value(TILECERT_SITE) const { return invalidate_l1_cache(site), tilecert_semaphore_value(word()); }
    void set(uint32_t value, TILECERT_SITE) const { noc_semaphore_set(word(), value, site); }
    void wait(uint32_t value, TILECERT_SITE) const { noc_semaphore_wait(word(), value, site); }
    void wait_min(uint32_t value, TILECERT_SITE) const { noc_semaphore_wait_min(word(), value, site); }
    void up(uint32_t value, TILECERT_SITE) const { site.enter(), tilecert_semaphore_add(word(), value); }
    void down(uint32_t value, TILECERT_SITE) const { wait_min(value, site), up(-value, site); }
    void up(const Noc& noc, uint32_t x, uint32_t y, uint32_t value, TILECERT_SITE) const {
        noc_semaphore_inc(get_noc_addr(x, y, address_, noc.get_noc_id(), site), value, noc.get_noc_id(), site);
    }
    // Copies this semaphore's value to `target` on that core.
    void relay_unicast(const Noc& noc, const Semaphore& target, uint32_t x, uint32_t y, TILECERT_SITE) const {
        uint8_t id = noc.get_noc_id();
        noc_semaphore_set_remote(address_, get_noc_addr(x, y, target.address_, id, site), id, site);
    }

    template <NocOptions options = NocOptions::DEFAULT>
    void set_multicast(
        const Noc& noc,
        uint32_t x_start,
        uint32_t y_start,
        uint32_t x_end,
        uint32_t y_end,
        uint32_t count,
        bool linked = false,
        TILECERT_SITE) const {
        uint64_t rectangle = get_noc_multicast_addr(x_start, y_start, x_end, y_end, address_, noc.get_noc_id(), site);
        uint32_t how = tilecert::multicast_options(options == NocOptions::MCAST_INCL_SRC, linked);
        tilecert_semaphore_multicast(address_, rectangle, count, how, noc.get_noc_id());
    }

private:
    volatile uint32_t* word() const { return reinterpret_cast<volatile uint32_t*>(uintptr_t{address_}); }
    uint32_t address_;
};
