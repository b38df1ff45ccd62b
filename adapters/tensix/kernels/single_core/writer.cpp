// Runtime arguments: C's base, Mt, Nt.
#include "../streaming.hpp"

void kernel_main() { write_outputs(0, get_arg_val<uint32_t>(1) * get_arg_val<uint32_t>(2)); }
