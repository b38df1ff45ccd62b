#include <tilecert/kernel.hpp>
