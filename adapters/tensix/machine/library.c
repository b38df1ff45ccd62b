#include "library.h"

#include <dlfcn.h>
#include <link.h>

#include "reply.h"

static struct library {
    const char *path;
    kernel_entry *entry;
    uint8_t *variables; /* What the library may write of its own image. */
    size_t bytes;
    struct instance *in_place;
} libraries[MOST_PROCESSORS];

static struct instance {
    struct library *library;
    uint8_t *saved;
} instances[MOST_PROCESSORS];

static int find_variables(struct dl_phdr_info *image, size_t size, void *data)
{
    (void)size;
    struct library *library = data;
    if (strcmp(image->dlpi_name, library->path))
        return 0;
    uintptr_t start = UINTPTR_MAX, end = 0, read_only_end = 0;
    for (int i = 0; i < image->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &image->dlpi_phdr[i];
        if (segment->p_type == PT_GNU_RELRO)
            read_only_end = segment->p_vaddr + segment->p_memsz;
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W) {
            start = segment->p_vaddr;
            end = start + segment->p_memsz;
        }
    }
    start = start < read_only_end ? read_only_end : start;
    library->variables = (uint8_t *)(image->dlpi_addr + start);
    library->bytes = start < end ? end - start : 0;
    return 1;
}

static void open_library(struct library *library, const struct kernel_shape *kernel)
{
    library->path = kernel->library;
    void *handle = dlopen(kernel->library, RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        end_run(UNLOADABLE, "", format("the %s cannot be loaded: %s", kernel->name, dlerror()));
    if (!(library->entry = (kernel_entry *)dlsym(handle, "kernel_main")))
        end_run(UNLOADABLE, "",
                format("the %s must include its API's header and define void kernel_main(void)", kernel->name));
    dl_iterate_phdr(find_variables, library);
}

static void save_variables(struct instance *instance)
{
    const struct library *library = instance->library;
    if (!instance->saved)
        instance->saved = zeroed(library->bytes, 1);
    memcpy(instance->saved, library->variables, library->bytes);
}

kernel_entry *library_load(const struct processor *processor)
{
    struct instance *instance = &instances[processor->number];
    struct library *library = libraries;
    while (library->path && strcmp(library->path, processor->kernel->library))
        library++;
    instance->library = library;
    if (!library->path) {
        open_library(library, processor->kernel);
        library->in_place = instance;
    } else {
        save_variables(instance);
    }
    return library->entry;
}

void library_switch_to(const struct processor *processor)
{
    struct instance *instance = &instances[processor->number];
    struct library *library = instance->library;
    if (!library || library->in_place == instance)
        return;
    save_variables(library->in_place);
    memcpy(library->variables, instance->saved, library->bytes);
    library->in_place = instance;
}
