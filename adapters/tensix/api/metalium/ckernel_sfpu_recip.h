#include <tilecert/sfpi.hpp>
