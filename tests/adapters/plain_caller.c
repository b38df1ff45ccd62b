/* plain_caller LIBRARY B|C|far: one legal call of cblas_sgemm, which a faulty library does not survive.
   With B or C, that matrix ends where readable memory does. With far, C's columns lie 2^29 elements apart. */
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { COLUMN_MAJOR = 102, PLAIN = 111, TRANSPOSED = 112, BYTES = 1 << 20, FAR = 1 << 29, COLUMNS = 9 };
typedef void gemm(int, int, int, int, int, int, float, float *, int, float *, int, float, float *, int);

static float roomy[3][BYTES / sizeof(float)];

/* Lets the first `bytes` of each column be used, and nothing else within 2^31 elements. */
static float *columns(int count, size_t bytes)
{
    size_t apart = sizeof(float) * FAR, before = 4 * apart;
    char *memory = mmap(NULL, before + count * apart, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (int column = 0; column < count; column++)
        if (memory == MAP_FAILED || mprotect(memory + before + column * apart, bytes, PROT_READ | PROT_WRITE))
            exit(1);
    return (float *)(memory + before);
}

int main(int argc, char **argv)
{
    void *library = argc == 3 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!library)
        return 1;
    gemm *sgemm = (gemm *)dlsym(library, "cblas_sgemm");
    float *start = columns(COLUMNS, BYTES), *end = start + BYTES / sizeof(float);
    if (argv[2][0] == 'B')
        sgemm(COLUMN_MAJOR, TRANSPOSED, PLAIN, 283, 91, 37, 1, roomy[0], 37, end - 91 * 37, 37, 1, roomy[2], 283);
    else if (argv[2][0] == 'C')
        sgemm(COLUMN_MAJOR, PLAIN, PLAIN, 2, 2, 2, 1, roomy[0], 2, roomy[1], 2, 1, end - 2 * 2, 2);
    else
        sgemm(COLUMN_MAJOR, PLAIN, TRANSPOSED, 7, COLUMNS, 11, 1, roomy[0], 7, roomy[1], COLUMNS, 1, start, FAR);
    return 0;
}
