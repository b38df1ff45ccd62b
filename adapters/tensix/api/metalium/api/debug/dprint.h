#include <tilecert/print.hpp>
