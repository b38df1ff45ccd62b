#include <tilecert/bindings.hpp>
