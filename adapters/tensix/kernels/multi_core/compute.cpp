// Runtime arguments: the core's number of outputs, Kt.
#include "../streaming.hpp"

void kernel_main() { compute_outputs(get_arg_val<uint32_t>(0), get_arg_val<uint32_t>(1)); }
