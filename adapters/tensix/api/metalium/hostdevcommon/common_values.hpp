#pragma once

#include <tilecert/kernel.hpp>

constexpr uint32_t INVALID = 0, VALID = 1;
