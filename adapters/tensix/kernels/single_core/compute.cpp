// Compile-time arguments: Mt, Kt, Nt.
#include "../streaming.hpp"

void kernel_main() { compute_outputs(get_compile_time_arg_val(0) * get_compile_time_arg_val(2), get_compile_time_arg_val(1)); }
