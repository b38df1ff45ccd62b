#include "launch.h"

static struct launch description;
const struct launch *const launch = &description;
static uint32_t *unread;

static void *next_bytes(size_t bytes)
{
    void *start = unread;
    unread += (bytes + 3) / 4;
    return start;
}

static uint32_t next_word(void)
{
    return *unread++;
}

static struct words next_words(void)
{
    uint32_t count = next_word();
    return (struct words){count, next_bytes(4 * (size_t)count)};
}

static void read_core(struct core_shape *core)
{
    core->x = next_word();
    core->y = next_word();
    core->noc_x = next_word();
    core->noc_y = next_word();
    core->cb_count = next_word();
    core->cbs = next_bytes(core->cb_count * sizeof *core->cbs);
    core->semaphore_count = next_word();
    core->semaphores = next_bytes(core->semaphore_count * sizeof *core->semaphores);
}

static void read_kernel(struct kernel_shape *kernel)
{
    kernel->name = next_bytes(next_word());
    kernel->library = next_bytes(next_word());
    kernel->core = next_word();
    kernel->is_compute = next_word();
    kernel->phases = next_word();
    kernel->fp32 = next_word();
    kernel->full_sync = next_word();
    kernel->dedicated_noc = next_word();
    kernel->args = next_words();
    kernel->common_args = next_words();
}

static void read_tensor(struct tensor *tensor)
{
    tensor->x = next_word();
    tensor->y = next_word();
    tensor->address = next_word();
    tensor->page_bytes = next_word();
    tensor->bytes = next_word();
    tensor->data = next_bytes(tensor->bytes);
}

void launch_read(uint32_t *request)
{
    unread = request;
    description.schedule = *(struct schedule *)next_bytes(sizeof(struct schedule));
    description.mt = next_word();
    description.kt = next_word();
    description.nt = next_word();
    description.may_read_past = next_word();
    description.firmware_bytes = next_word();
    description.semaphore_base = next_word();

    struct core_shape *cores = zeroed(description.core_count = next_word(), sizeof *cores);
    for (uint32_t i = 0; i < description.core_count; i++)
        read_core(&cores[i]);
    description.cores = cores;

    struct kernel_shape *kernels = zeroed(description.kernel_count = next_word(), sizeof *kernels);
    for (uint32_t i = 0; i < description.kernel_count; i++)
        read_kernel(&kernels[i]);
    description.kernels = kernels;

    description.tensor_count = next_word();
    for (uint32_t i = 0; i < description.tensor_count; i++)
        read_tensor(&description.tensors[i]);
}

int core_at(uint32_t noc_x, uint32_t noc_y)
{
    for (uint32_t core = 0; core < launch->core_count; core++)
        if (launch->cores[core].noc_x == noc_x && launch->cores[core].noc_y == noc_y)
            return (int)core;
    return NO_CORE;
}

const char *core_words(int core)
{
    return format("core (%u,%u)", launch->cores[core].x, launch->cores[core].y);
}
