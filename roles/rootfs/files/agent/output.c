// The command writes to pipes, as under a container engine, and the agent copies them to files. Given the files
// themselves, a program that opened /dev/stdout would empty them.
#include "agent.h"

#include <poll.h>

enum { STREAMS = 2, CAPACITY = 1 << 20 };
// To wake for every line would slow the command down, so output is left to gather for this long.
static const struct timespec PAUSE = {.tv_nsec = 2000000};

static struct stream {
    int pipe, file, capacity;
    const char *path;
} streams[STREAMS];
static int stream_count, is_gathering, is_a_flood;

int new_output(const char *path) {
    int ends[2], file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    if (file < 0 || users_pipe(ends) || fcntl(ends[0], F_SETFL, O_NONBLOCK)) fail(path);
    fcntl(ends[0], F_SETPIPE_SZ, CAPACITY);
    streams[stream_count++] = (struct stream){ends[0], file, fcntl(ends[0], F_GETPIPE_SZ), path};
    return ends[1];
}

// Takes no more than a pipe holds, so that a writer which never stops cannot keep the agent here.
void store_output(void) {
    static char text[1 << 16];
    is_gathering = 0;
    for (struct stream *each = streams; each < streams + stream_count; each++) {
        long taken = 0;
        for (ssize_t size; taken <= CAPACITY && (size = read(each->pipe, text, sizeof text)) > 0; taken += size)
            for (ssize_t done = 0, more; done < size; done += more)
                if ((more = write(each->file, text + done, size - done)) < 0) fail(each->path);
        is_gathering |= taken > 0;
        is_a_flood |= taken > each->capacity / 4; // the next pause might fill the pipe, and hold the command up
    }
}

void expect_output(void) { is_gathering = 1; }

// Waits for output, for a signal, or until the descriptor can be read. Returns whether it can.
int store_output_or_wait(int descriptor, const sigset_t *signals) {
    int pauses = is_gathering && !is_a_flood;
    struct pollfd watched[1 + STREAMS] = {{descriptor, POLLIN}};
    for (int index = 0; index < stream_count; index++) watched[1 + index] = (struct pollfd){streams[index].pipe, POLLIN};
    if (ppoll(watched, pauses ? 1 : 1 + stream_count, pauses ? &PAUSE : NULL, signals) < 0) return 0;
    if (!watched->revents) store_output();
    return watched->revents;
}
