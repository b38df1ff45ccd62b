/* page_end LIBRARY B|C: one legal call of cblas_sgemm, in which that matrix ends where readable memory does. */
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { COLUMN_MAJOR = 102, PLAIN = 111, TRANSPOSED = 112, BYTES = 1 << 20 };
typedef void gemm(int, int, int, int, int, int, float, float *, int, float *, int, float, float *, int);

static float roomy[3][BYTES / sizeof(float)];

int main(int argc, char **argv)
{
    void *library = argc == 3 ? dlopen(argv[1], RTLD_NOW) : NULL;
    char *memory = mmap(NULL, 2 * BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!library || memory == MAP_FAILED || mprotect(memory + BYTES, BYTES, PROT_NONE))
        return 1;
    gemm *sgemm = (gemm *)dlsym(library, "cblas_sgemm");
    float *end = (float *)(memory + BYTES);
    if (argv[2][0] == 'C')
        sgemm(COLUMN_MAJOR, PLAIN, PLAIN, 2, 2, 2, 1, roomy[0], 2, roomy[1], 2, 1, end - 2 * 2, 2);
    else
        sgemm(COLUMN_MAJOR, TRANSPOSED, PLAIN, 283, 91, 37, 1, roomy[0], 37, end - 91 * 37, 37, 1, roomy[2], 283);
    return 0;
}
