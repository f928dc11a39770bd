// llc_probe sequence|chase BYTES SECONDS. One probe reads 4 bytes of every 64 in the buffer.
#include "probe.h"

struct line {
    uint32_t next;
    char rest[60];
};

// Either way, a probe sees each line's number once.
static uint64_t probe(volatile struct line *lines, uint32_t count, int chase) {
    uint64_t sum = 0;
    if (chase)
        for (uint32_t step = 0, at = 0; step < count; step++) sum += at = lines[at].next;
    else
        for (uint32_t at = 0; at < count; at++) sum += lines[at].next;
    return sum;
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: llc_probe sequence|chase BYTES SECONDS");
    int chase = !strcmp(argv[1], "chase");
    uint64_t count = strtoull(argv[2], NULL, 10) / sizeof(struct line);
    require(count > 0 && count <= UINT32_MAX, "the buffer must have 64 bytes to 256 GiB");
    struct line *lines;
    require(!(errno = posix_memalign((void **)&lines, 4096, count * sizeof *lines)), "cannot allocate the buffer");

    // Sattolo's shuffle gives one cycle through all lines.
    for (uint32_t at = 0; at < count; at++) lines[at].next = at;
    for (uint32_t at = count - 1; at > 0; at--) {
        uint32_t other = next_random() % at, next = lines[at].next;
        lines[at].next = lines[other].next;
        lines[other].next = next;
    }
    uint64_t expected = count * (count - 1) / 2, probes = 0;
    check_sum(probe(lines, count, chase), expected);

    // Over a small buffer, reading the clock after each probe would be what is measured.
    uint64_t batch = 1 + 100000 / count;
    double limit = atof(argv[3]), start = now(), seconds;
    do {
        for (uint64_t done = 0; done < batch; done++) check_sum(probe(lines, count, chase), expected);
        probes += batch;
    } while ((seconds = now() - start) < limit);
    printf("probe_rate %.9g\nline_time %.9g\nchecksum ok\n", probes / seconds, seconds / probes / count);
}
