#include <tilecert/dataflow.hpp>
