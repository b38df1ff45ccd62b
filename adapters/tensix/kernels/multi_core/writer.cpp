// Runtime arguments: C's base, the core's number of outputs, its first output.
#include "../streaming.hpp"

void kernel_main() { write_outputs(get_arg_val<uint32_t>(2), get_arg_val<uint32_t>(1)); }
