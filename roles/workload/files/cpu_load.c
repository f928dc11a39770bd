// cpu_load PERCENT SECONDS: asks for that share of one CPU, as a fixed amount of work each second.
// stress-ng sleeps for as long after a slice whether or not it had to wait for the CPU, so it asks for less beside a
// neighbour, and two of them at 50% get 34% each of a CPU that has room for both.
#include <unistd.h>

#include "probe.h"

#define MOST_BACKLOG 0.2  // seconds of work

static void work(void) {
    static volatile uint64_t kept = 3;
    uint64_t value = kept;
    for (int turn = 0; turn < 100000; turn++) value = value * value + 1;
    kept = value;
}

// The fastest of many is one that nothing interrupted.
static double cost_of_work(void) {
    double least = 1;
    for (int attempt = 0; attempt < 200; attempt++) {
        double began = now();
        work();
        double took = now() - began;
        if (took < least) least = took;
    }
    return least;
}

int main(int count, char **words) {
    require(count == 3, "usage: cpu_load PERCENT SECONDS");
    double share = atof(words[1]) / 100, end = now() + atof(words[2]);
    double cost = cost_of_work(), owed = 0, before = now();
    require(cost > 0, "the clock is too coarse");
    while (before < end) {
        if (owed < cost) usleep(10000);
        for (int batch = 0; batch < 50 && owed >= cost; batch++, owed -= cost) work();
        double moment = now();
        owed += (moment - before) * share;
        if (owed > MOST_BACKLOG) owed = MOST_BACKLOG;
        before = moment;
    }
}
