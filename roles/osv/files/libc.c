// What Debian 13's programs expect of the C library, and OSv 0.57's lacks.
#include <errno.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <time.h>

#define SAME(name, as) asm(".globl " #name "; .type " #name ", @function; " #name ": jmp " #as "@PLT");

SAME(mbrtoc32, mbrtowc)

// Since glibc 2.38 these have second names, which differ only in reading 0b as a prefix.
#define SINCE_C23(name) SAME(__isoc23_##name, name)

SINCE_C23(fscanf)
SINCE_C23(scanf)
SINCE_C23(sscanf)
SINCE_C23(strtoimax)
SINCE_C23(strtol)
SINCE_C23(strtoll)
SINCE_C23(strtoul)
SINCE_C23(strtoull)
SINCE_C23(strtoumax)
SINCE_C23(vfscanf)
SINCE_C23(vsscanf)
SINCE_C23(wcstol)

void arc4random_buf(void* bytes, size_t count) {
    for (ssize_t got; count; bytes += got, count -= got)
        if ((got = getrandom(bytes, count, 0)) < 0) __builtin_trap();
}

int clock_nanosleep(clockid_t clock, int flags, const struct timespec* until, struct timespec* left) {
    struct timespec now = {0};
    if (flags & TIMER_ABSTIME) clock_gettime(clock, &now);
    long nanoseconds = (until->tv_sec - now.tv_sec) * 1000000000 + until->tv_nsec - now.tv_nsec;
    struct timespec span = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    return nanoseconds <= 0 || nanosleep(&span, left) == 0 ? 0 : errno;
}

// Allocators then copy instead.
void* mremap(void* address, size_t old_size, size_t new_size, int flags, ...) {
    errno = ENOMEM;
    return MAP_FAILED;
}

// OSv cancels no thread, so there is nothing to register.
void __pthread_register_cancel(void* cleanup) {}
void __pthread_unregister_cancel(void* cleanup) {}
