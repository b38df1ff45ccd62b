/* What gemm.c needs around it. The variable BLOCKING may hold MR,NR,MC,NC,KC,SPLIT,SMALL. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gemm.h"

blocking sizes = {6, 16, 168, 4080, 256, 2048, 8};

void set_blocking(const char *text)
{
    blocking *s = &sizes;
    if (text && sscanf(text, "%zu,%zu,%zu,%zu,%zu,%zu,%zu", &s->mr, &s->nr, &s->mc, &s->nc, &s->kc, &s->split, &s->small) != 7) {
        fprintf(stderr, "expected MR,NR,MC,NC,KC,SPLIT,SMALL, not %s\n", text);
        exit(1);
    }
}

__attribute__((constructor)) static void read_environment(void) { set_blocking(getenv("BLOCKING")); }

float *scratch(size_t count)
{
    float *memory = malloc(count * sizeof *memory);
    if (!memory)
        abort();
    return memset(memory, 0xFF, (count < 16384 ? count : 16384) * sizeof *memory);
}
