/* Dense arrays of codes. */
#include <stdio.h>
#include <stdlib.h>

#include "pto.h"

void *pto_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        perror("the PTO kernels");
        abort();
    }
    return memory;
}

void *pto_new_codes(uint32_t type, size_t count)
{
    return pto_allocate(count, (pto_bits(type) + 7) / 8);
}

uint32_t pto_get(const void *codes, uint32_t type, size_t index)
{
    switch (pto_bits(type)) {
    case 32:
        return ((const uint32_t *)codes)[index];
    case 16:
        return ((const uint16_t *)codes)[index];
    default:
        return ((const uint8_t *)codes)[index];
    }
}

void pto_put(void *codes, uint32_t type, size_t index, uint64_t code)
{
    switch (pto_bits(type)) {
    case 64:
        ((uint64_t *)codes)[index] = code;
        break;
    case 32:
        ((uint32_t *)codes)[index] = (uint32_t)code;
        break;
    case 16:
        ((uint16_t *)codes)[index] = (uint16_t)code;
        break;
    default:
        ((uint8_t *)codes)[index] = (uint8_t)code;
    }
}
