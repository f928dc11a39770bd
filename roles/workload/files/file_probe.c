// file_probe read|write|lay FILE BYTES BLOCK_BYTES. Buffered and in sequence; `lay` writes the file and then reads it.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "probe.h"

// Each block starts with its number, and the rest is noise. A filesystem compresses a whole record at once, so the
// blocks come in turn from a ring as long as one of btrfs or ZFS. A longer ring would slow the copy out of it.
enum { RECORD = 128 << 10 };
static uint64_t *ring;
static size_t ring_words, block_bytes, blocks;

static double time_reading(const char *name) {
    double start = now();
    int file = open(name, O_RDONLY);
    require(file >= 0, "cannot open the file");
    for (size_t number = 0; number < blocks; number++) {
        require(read(file, ring, block_bytes) == (ssize_t)block_bytes, "cannot read a whole block");
        check_sum(ring[0], number);
    }
    double seconds = now() - start;
    close(file);
    return seconds;
}

static double time_writing(const char *name) {
    if (unlink(name) == 0) { // freeing the old file is not part of writing the new one
        int folder = open(".", O_RDONLY);
        fsync(folder);
        close(folder);
    }
    errno = 0;
    double start = now();
    int file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0644);
    require(file >= 0, "cannot make the file");
    uint64_t *block = ring;
    for (size_t number = 0; number < blocks; number++) {
        block[0] = number;
        require(write(file, block, block_bytes) == (ssize_t)block_bytes, "cannot write a whole block; is the disk full?");
        if ((block += block_bytes / sizeof *ring) == ring + ring_words) block = ring;
    }
    require(fsync(file) == 0, "cannot sync the file");
    double seconds = now() - start;
    close(file);
    return seconds;
}

int main(int argc, char **argv) {
    require(argc == 5, "usage: file_probe read|write|lay FILE BYTES BLOCK_BYTES");
    size_t bytes = strtoull(argv[3], NULL, 10);
    block_bytes = strtoull(argv[4], NULL, 10);
    require(block_bytes > 0 && block_bytes % sizeof *ring == 0, "a block must be a multiple of 8 bytes");
    require(bytes % block_bytes == 0, "the size must be whole blocks");
    blocks = bytes / block_bytes;
    ring_words = (RECORD + block_bytes - 1) / block_bytes * block_bytes / sizeof *ring;
    require(!(errno = posix_memalign((void **)&ring, 4096, ring_words * sizeof *ring)), "cannot allocate a block");
    for (size_t word = 0; word < ring_words; word++) ring[word] = next_random();

    int writes = strcmp(argv[1], "read");
    double seconds = writes ? time_writing(argv[2]) : time_reading(argv[2]);
    if (!strcmp(argv[1], "lay")) time_reading(argv[2]);
    struct stat status;
    require(stat(argv[2], &status) == 0, "cannot find the file");
    check_sum(status.st_size, bytes);
    printf("bandwidth %.9g\ntotal_time %.9g\nchecksum ok\n", bytes / seconds, seconds);
}
