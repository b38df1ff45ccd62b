#include <tilecert/compute.hpp>
