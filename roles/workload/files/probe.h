// What the probes share. Each prints `name value` lines, and `checksum ok` only if its data was right.
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static inline double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static inline void require(int holds, const char *failure) {
    if (holds) return;
    fprintf(stderr, errno ? "%s: %s\n" : "%s\n", failure, strerror(errno));
    exit(1);
}

static inline void check_sum(uint64_t found, uint64_t expected) {
    if (found == expected) return;
    fprintf(stderr, "wrong checksum: %lu, not %lu\n", found, expected);
    exit(1);
}

// Marsaglia's xorshift, from a fixed seed, so that every platform gets the same data.
static inline uint64_t next_random(void) {
    static uint64_t state = 1;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}
