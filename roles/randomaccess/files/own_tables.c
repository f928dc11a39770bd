// own_tables WORDS THREADS. HPC Challenge's RandomAccess in its "star" form: each thread updates a table of its own.
#include "team.h"

// The rules ask for four updates a word, and allow a look-ahead of up to 1,024.
enum { UPDATES_PER_WORD = 4, STREAMS = 128 };

// The sequence is the powers of x, modulo x^64 + x^2 + x + 1 over GF(2).
// The top bit cannot be predicted. Told so, the compiler chooses without a branch.
static inline uint64_t following(uint64_t value) {
    return __builtin_expect_with_probability((int64_t)value < 0, 1, 0.5) ? value << 1 ^ 7 : value << 1;
}

static uint64_t product(uint64_t left, uint64_t right) {
    uint64_t sum = 0;
    for (; right; right >>= 1, left = following(left))
        if (right & 1) sum ^= left;
    return sum;
}

static uint64_t value_at(uint64_t position) {
    uint64_t value = 1;
    for (uint64_t power = 2; position; position >>= 1, power = product(power, power))
        if (position & 1) value = product(value, power);
    return value;
}

// Each stream makes one stretch of the sequence, so that the CPU has many independent updates to overlap.
static void update(uint64_t *table, uint64_t words) {
    uint64_t rounds = UPDATES_PER_WORD * words / STREAMS, values[STREAMS];
    for (int stream = 0; stream < STREAMS; stream++) values[stream] = value_at(stream * rounds);
    while (rounds--)
        // How many overlap depends on the instructions that each takes. These are the ones in Debian's hpcc.
#pragma GCC unroll 8
        for (int stream = 0; stream < STREAMS; stream++) {
            uint64_t value = values[stream] = following(values[stream]);
            table[value & (words - 1)] ^= value;
        }
}

// The plain sequence, in one stream, undoes the updates. The rules allow 1% of errors, but no other thread is here.
static void verify(uint64_t *table, uint64_t words) {
    uint64_t value = 1;
    for (uint64_t left = UPDATES_PER_WORD * words; left; left--) {
        value = following(value);
        table[value & (words - 1)] ^= value;
    }
    for (uint64_t at = 0; at < words; at++) require(table[at] == at, "the table does not hold the sequence's updates");
}

static uint64_t words;
static double seconds[MOST_THREADS];

static void work(int thread) {
    uint64_t *table = untouched_memory(words * sizeof *table, 0);
    for (uint64_t at = 0; at < words; at++) table[at] = at;
    meet();
    double start = now();
    update(table, words);
    seconds[thread] = now() - start;
    verify(table, words); // at once, so that the slower threads keep their competition for the memory
}

int main(int argc, char **argv) {
    require(argc == 3, "usage: own_tables WORDS THREADS");
    words = whole_number(argv[1], PAGE / sizeof(uint64_t), 1ul << 56, "WORDS must fill at least a page");
    require(!(words & (words - 1)), "WORDS must be a power of two");
    int threads = whole_number(argv[2], 1, MOST_THREADS, "THREADS must be from 1 to 1024");
    run_team(threads, work);
    double rate = 0;
    for (int thread = 0; thread < threads; thread++) {
        require(seconds[thread] > 0, "the table is too small for this clock to time");
        rate += UPDATES_PER_WORD * words / seconds[thread];
    }
    printf("threads %d\nwords_per_thread %lu\nupdate_rate %.9g\nchecksum ok\n", threads, words, rate);
    return 0;
}
