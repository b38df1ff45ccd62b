// Runtime arguments: A's base, B's base, Mt, Kt, Nt, the core's first output, its number of outputs.
#include "../streaming.hpp"

void kernel_main() { read_for_outputs(get_arg_val<uint32_t>(5), get_arg_val<uint32_t>(6)); }
