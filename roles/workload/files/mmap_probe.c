// mmap_probe BYTES PIECE_BYTES MUNMAP. Maps anonymous memory piece by piece, and writes one byte in each page.
#include <sys/mman.h>

#include "probe.h"

enum { PAGE = 4096 };

int main(int argc, char **argv) {
    require(argc == 4, "usage: mmap_probe BYTES PIECE_BYTES 0|1");
    size_t total = strtoull(argv[1], NULL, 10), piece = strtoull(argv[2], NULL, 10);
    int unmap = atoi(argv[3]);
    require(piece > 0 && piece % PAGE == 0 && total % piece == 0, "the sizes must be whole pieces of whole pages");

    double touching = 0, start = now();
    uint64_t sum = 0;
    for (size_t done = 0; done < total; done += piece) {
        volatile char *memory = mmap(NULL, piece, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        require(memory != MAP_FAILED, "cannot map a piece");
        double mapped = now();
        for (size_t at = 0; at < piece; at += PAGE) {
            memory[at] = 1;
            sum += memory[at] + memory[at + 1]; // a new page is all zeros
        }
        touching += now() - mapped;
        require(!unmap || munmap((void *)memory, piece) == 0, "cannot unmap a piece");
    }
    double seconds = now() - start;
    check_sum(sum, total / PAGE);
    printf("allocation_time %.9g\ntouch_time %.9g\n", seconds - touching, touching);
    printf("total_time %.9g\nchecksum ok\n", seconds);
}
