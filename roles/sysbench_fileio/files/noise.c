// Preloaded into `sysbench fileio`, which writes zeros: storage that compresses or deduplicates would skip them.
// sysbench's own --validate draws a random number for each byte, inside the timed event.
// Only for sysbench: the noise goes into the caller's buffer, which there is the thread's own and aligned for O_DIRECT.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum { SECTOR = 512 };
typedef uint64_t line __attribute__((vector_size(32), aligned(1), may_alias));

static line pattern[SECTOR / sizeof(line)];
static uint64_t seeds;
static ssize_t (*next_write)(int, const void *, size_t);
static ssize_t (*next_pwrite)(int, const void *, size_t, off_t);

// SplitMix64, which gives no number twice.
static inline uint64_t next_random(uint64_t *state) {
    uint64_t value = *state += 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

__attribute__((constructor)) static void start(void) {
    next_write = dlsym(RTLD_NEXT, "write");
    next_pwrite = dlsym(RTLD_NEXT, "pwrite");
    if (strcmp(program_invocation_short_name, "sysbench")) {
        fputs("noise.so would ruin what any program but sysbench writes\n", stderr);
        exit(1);
    }
    if (!next_write || !next_pwrite || getentropy(&seeds, sizeof seeds)) {
        fputs("noise.so cannot start\n", stderr);
        exit(1);
    }
    for (size_t word = 0; word < SECTOR / 8; word++) pattern[word / 4][word % 4] = next_random(&seeds);
    // A loader carries on without a library that it cannot preload, so a trial looks for this.
    fputs("writes are noise\n", stderr);
}

// The pattern under a new key for each sector: no compressor finds a repeat, and it costs little more than a memset.
__attribute__((target_clones("avx2", "default"))) static void fill(line *to, size_t bytes) {
    static __thread uint64_t state __attribute__((tls_model("initial-exec")));
    if (!state) {
        uint64_t seed = __atomic_add_fetch(&seeds, 1, __ATOMIC_RELAXED);
        state = next_random(&seed);
    }
    for (; bytes >= SECTOR; bytes -= SECTOR) {
        uint64_t key = next_random(&state);
#pragma GCC unroll 16
        for (size_t at = 0; at < SECTOR / sizeof(line); at++) *to++ = pattern[at] ^ key;
    }
}

// `prepare` calls this. What sysbench prints does not come through here.
ssize_t write(int file, const void *buffer, size_t bytes) {
    if (file > STDERR_FILENO) fill((line *)buffer, bytes);
    return next_write(file, buffer, bytes);
}

// `run` calls this, in its default mode of I/O.
ssize_t pwrite(int file, const void *buffer, size_t bytes, off_t offset) {
    fill((line *)buffer, bytes);
    return next_pwrite(file, buffer, bytes, offset);
}

ssize_t pwrite64(int, const void *, size_t, off64_t) __attribute__((alias("pwrite")));
