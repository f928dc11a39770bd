// The job is a series of KEY=VALUE, each ended by a zero byte. A list repeats its key.
#include "agent.h"

#include <stdarg.h>

static char *job;
static size_t job_size;

char *read_file(const char *path, size_t *size) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return NULL;
    size_t room = 16384, used = 0;
    char *text = malloc(room);
    for (ssize_t got; text && (got = read(file, text + used, room - used - 1)) > 0;)
        if ((used += got) == room - 1) text = realloc(text, room *= 2);
    if (!text) fail(path);
    close(file);
    text[used] = 0;
    if (size) *size = used;
    return text;
}

void read_job(void) {
    if (!(job = read_file(FOLDER "job", &job_size))) fail(FOLDER "job");
}

static char *next_value(const char *key, char *entry) {
    size_t length = strlen(key);
    for (; entry < job + job_size; entry += strlen(entry) + 1)
        if (!strncmp(entry, key, length) && entry[length] == '=') return entry + length + 1;
    return NULL;
}

char *value(const char *key) { return next_value(key, job); }

char **values(const char *key) {
    size_t count = 0;
    for (char *each = value(key); each; each = next_value(key, each + strlen(each) + 1)) count++;
    char **found = calloc(count + 1, sizeof *found), **next = found;
    if (!found) fail(key);
    for (char *each = value(key); each; each = next_value(key, each + strlen(each) + 1)) *next++ = each;
    return found;
}

// In one write, so that no other output can split the line.
void say(const char *format, ...) {
    char words[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    char line[256];
    if (write(1, line, snprintf(line, sizeof line, "\n%s %s\n", value("marker"), words)) < 0) _exit(1);
}

void fail(const char *what) {
    dprintf(2, "agent: %s: %s\n", what, strerror(errno));
    _exit(1);
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}
