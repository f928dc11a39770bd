// What shows that a restored sandbox is the saved one: a secret and data that exist only in its memory.
#include "agent.h"

#include <stdint.h>
#include <sys/mman.h>
#include <sys/random.h>

static uint64_t secret, *data;
static size_t words;

static uint64_t checksum(void) {
    uint64_t sum = secret;
    for (size_t index = 0; index < words; index++) sum = sum * 31 + data[index];
    return sum;
}

// The data is pseudo-random, so that no runtime can compress it, or leave it out as zeros.
void hold_data(size_t bytes) {
    if (getrandom(&secret, sizeof secret, 0) != sizeof secret) fail("getrandom");
    words = bytes / sizeof *data;
    if (words && (data = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) == MAP_FAILED)
        fail("the data to hold");
    uint64_t next = secret | 1;
    for (size_t index = 0; index < words; index++) next ^= next << 13, next ^= next >> 7, data[index] = next ^= next << 17;
    say("holding %lu %lu", secret, checksum());
}

// Returns whether the runner's answer was such a question.
int tell_of_held_data(char question) {
    if (question == '?') say("awake %lu", secret);
    if (question == '!') say("intact %lu", checksum());
    return question == '?' || question == '!';
}
