// Runtime arguments: A's base, B's base, Mt, Kt, Nt.
#include "../streaming.hpp"

void kernel_main() { read_for_outputs(0, get_arg_val<uint32_t>(2) * get_arg_val<uint32_t>(4)); }
