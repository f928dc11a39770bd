// syscall_probe SECONDS. Repeats each operation for that long, and prints the mean time of one.
#define _GNU_SOURCE
#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "probe.h"

static const char FILE_NAME[] = "syscall_probe.file";
static char *own_path = "/usr/local/bin/syscall_probe";
static int zeros, nothing, there[2], back[2];

static void call_getppid(void) { syscall(SYS_getppid); }

static void call_read(void) {
    char byte = 1;
    require(read(zeros, &byte, 1) == 1 && !byte, "cannot read");
}

static void call_write(void) { require(write(nothing, "", 1) == 1, "cannot write"); }

static void call_stat(void) {
    struct stat file;
    require(!stat(FILE_NAME, &file), "cannot stat");
}

static void open_and_close(void) { require(!close(open(FILE_NAME, O_RDONLY)), "cannot open"); }

static void round_trip(void) {
    char byte = 1;
    require(write(there[1], &byte, 1) == 1 && read(back[0], &byte, 1) == 1, "the other process is gone");
}

static void wait_for(pid_t child) {
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child && !status, "a child failed");
}

static void fork_and_exit(void) {
    pid_t child = fork();
    if (!child) _exit(0);
    wait_for(child);
}

static void fork_and_exec(void) {
    pid_t child = fork();
    if (!child) execl(own_path, own_path, NULL), _exit(1);
    wait_for(child);
}

// The clock may itself be a system call, so it is read only after batches that grow to a tenth of the time.
static double mean_time(void (*operation)(void), double seconds) {
    operation();
    double start = now(), elapsed = 0;
    uint64_t count = 0;
    for (uint64_t batch = 1; elapsed < seconds; batch *= elapsed < seconds / 10 ? 2 : 1) {
        for (uint64_t done = 0; done < batch; done++) operation();
        count += batch, elapsed = now() - start;
    }
    return elapsed / count;
}

// Both processes are held to one CPU. Across two, this would time how long an idle CPU takes to wake.
static double switch_time(double seconds) {
    cpu_set_t cpus[8];
    CPU_ZERO_S(sizeof cpus, cpus);
    CPU_SET_S(sched_getcpu(), sizeof cpus, cpus);
    require(!sched_setaffinity(0, sizeof cpus, cpus), "cannot stay on one CPU");
    require(!pipe(there) && !pipe(back), "cannot make pipes");
    pid_t other = fork();
    if (!other) {
        close(there[1]);
        for (char byte; read(there[0], &byte, 1) == 1 && write(back[1], &byte, 1) == 1;) continue;
        _exit(0);
    }
    double time = mean_time(round_trip, seconds) / 2;
    close(there[1]);
    wait_for(other);
    return time;
}

int main(int argc, char **argv) {
    if (argc == 1) return 0; // as the program that fork_and_exec starts
    double seconds = atof(argv[1]);
    zeros = open("/dev/zero", O_RDONLY), nothing = open("/dev/null", O_WRONLY);
    require(seconds > 0 && !close(creat(FILE_NAME, 0600)), "cannot make a file");
    printf("getppid_time %.9g\n", mean_time(call_getppid, seconds));
    printf("read_time %.9g\n", mean_time(call_read, seconds));
    printf("write_time %.9g\n", mean_time(call_write, seconds));
    printf("stat_time %.9g\n", mean_time(call_stat, seconds));
    printf("open_close_time %.9g\n", mean_time(open_and_close, seconds));
    printf("fork_time %.9g\n", mean_time(fork_and_exit, seconds));
    printf("exec_time %.9g\n", mean_time(fork_and_exec, seconds));
    printf("switch_time %.9g\n", switch_time(seconds));
}
