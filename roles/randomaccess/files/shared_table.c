// shared_table BYTES THREADS SECONDS. RandomAccess on one table of 2^n words, which all threads update without locks.
#include "probe.h"

#include <omp.h>
#include <sys/mman.h>

enum { STREAMS = 128, ROUNDS_PER_LOOK = 256, HUGE_PAGE = 2 << 20 };

// HPC Challenge's generator: multiplication by x, modulo x^64 + x^2 + x + 1.
static inline uint64_t times_x(uint64_t value) { return value << 1 ^ (value >> 63) * 7; }

int main(int argc, char **argv) {
    require(argc == 4, "usage: shared_table BYTES THREADS SECONDS");
    uint64_t words = strtoull(argv[1], NULL, 10) / sizeof(uint64_t), last = words - 1;
    require(words && !(words & last), "the table must be a power of two in size");
    omp_set_num_threads(atoi(argv[2]));
    uint64_t *table;
    require(!(errno = posix_memalign((void **)&table, HUGE_PAGE, words * sizeof *table)), "cannot allocate the table");
    madvise(table, words * sizeof *table, MADV_HUGEPAGE); // only a wish, which sandbox_huge_pages may turn down
    errno = 0;

    int threads = 0;
#pragma omp parallel for reduction(max : threads)
    for (uint64_t at = 0; at < words; at++) {
        table[at] = at;
        threads = omp_get_num_threads();
    }
    uint64_t first[STREAMS], current[STREAMS], rounds = 0;
    for (int stream = 0; stream < STREAMS; stream++) first[stream] = current[stream] = next_random();

    double limit = atof(argv[3]), start = now(), seconds;
    do {
        for (int round = 0; round < ROUNDS_PER_LOOK; round++, rounds++) {
#pragma omp parallel for
            for (int stream = 0; stream < STREAMS; stream++) {
                uint64_t value = current[stream] = times_x(current[stream]);
                table[value & last] ^= value;
            }
        }
    } while ((seconds = now() - start) < limit);

    // The same updates once more undo them, except where two threads met in one word. The rules allow 1% of those.
#pragma omp parallel for
    for (int stream = 0; stream < STREAMS; stream++)
        for (uint64_t round = 0, value = first[stream]; round < rounds; round++) {
            value = times_x(value);
            __atomic_fetch_xor(&table[value & last], value, __ATOMIC_RELAXED);
        }
    uint64_t wrong = 0, updates = rounds * STREAMS;
#pragma omp parallel for reduction(+ : wrong)
    for (uint64_t at = 0; at < words; at++) wrong += table[at] != at;
    require(wrong <= (updates < words ? updates : words) / 100, "over 1% of the updated words are wrong");
    printf("threads %d\nupdate_rate %.9g\nchecksum ok\n", threads, updates / seconds);
}
