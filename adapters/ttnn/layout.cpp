// Prints where ttnn puts a launch in a core's L1, as installation.py's Layout. It is built with ttnn's own headers.
#include <cstddef>
#include <cstdio>

#include "hostdev/dev_msgs.h"

#define SHOW(name, value) std::printf(name " %zu\n", std::size_t(value))
#define FIELD(name) ((kernel_config_msg_t*)nullptr)->name
// A field is read as so many bits, so a release that changes its size must not build.
#define PLACE(name, bits, element)                                 \
    static_assert(sizeof(FIELD(name) element) * 8 == bits, #name); \
    SHOW(#name, offsetof(kernel_config_msg_t, name))

static_assert(ProgrammableCoreType::TENSIX == 0 && int(TensixProcessorTypes::COUNT) == 5);
static_assert(offsetof(rta_offset_t, crta_offset) == 2 && offsetof(launch_msg_t, kernel_config) == 0);
static_assert(sizeof(go_msg_t) == 4 && offsetof(go_msg_t, signal) == 3);

int main() {
    SHOW("message", MEM_MAILBOX_BASE + offsetof(mailboxes_t, launch));
    SHOW("message_bytes", sizeof(launch_msg_t));
    SHOW("signal_word", MEM_MAILBOX_BASE + offsetof(mailboxes_t, go_messages));
    SHOW("signal_init", RUN_MSG_INIT);
    SHOW("signal_go", RUN_MSG_GO);
    SHOW("signal_done", RUN_MSG_DONE);
    PLACE(kernel_config_base, 32, [0]);
    PLACE(sem_offset, 16, [0]);
    PLACE(local_cb_offset, 16, );
    PLACE(rta_offset, 32, [0]);
    PLACE(kernel_text_offset, 32, [0]);
    PLACE(local_cb_mask, 64, );
    PLACE(enables, 32, );
    PLACE(host_assigned_id, 32, );
}
