// Starting the workload's programs, as the image's user.
#include "agent.h"

#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

enum { CANNOT_RUN = 126, NOT_FOUND = 127, MOST_GROUPS = 1024 };
enum { CAPABILITIES_VERSION = 0x20080522, CAP_NET_BIND_SERVICE = 10 };

static uid_t user;
static gid_t group, groups[MOST_GROUPS];
static int group_count, nothing = -1;

static void read_user(void) {
    if (nothing >= 0) return;
    if ((nothing = open("/dev/null", O_RDWR | O_CLOEXEC)) < 0) fail("/dev/null");
    user = strtoul(value("user"), NULL, 10), group = strtoul(value("group"), NULL, 10);
    for (char **each = values("groups"); *each && group_count < MOST_GROUPS; each++)
        groups[group_count++] = strtoul(*each, NULL, 10);
}

// A program may open its output again as /dev/stdout. Not every sandbox can change a pipe's owner.
void give_to_the_user(int descriptor) {
    read_user();
    if (user) (void)!fchown(descriptor, user, group);
}

int users_pipe(int ends[2]) {
    read_user();
    if (user && seteuid(user)) return -1;
    int failed = pipe2(ends, O_CLOEXEC);
    return (user && seteuid(0)) || failed;
}

static char *on_the_path(char *name, char **environment) {
    if (strchr(name, '/')) return name;
    char *folders = "", *path;
    for (char **each = environment; *each; each++)
        if (!strncmp(*each, "PATH=", 5)) folders = *each + 5;
    for (size_t length; *folders; folders += length + !!folders[length]) {
        struct stat file;
        length = strcspn(folders, ":");
        if (asprintf(&path, "%.*s%s%s", (int)length, folders, length ? "/" : "", name) < 0) fail(name);
        if (!stat(path, &file) && S_ISREG(file.st_mode) && file.st_mode & 0111) return path;
        free(path);
    }
    return NULL;
}

struct program program(char **words, char **environment) {
    read_user();
    return (struct program){on_the_path(*words, environment), words, environment};
}

// The C library's own functions would change memory that a child of vfork shares.
static int become_the_user(void) {
    if (!user && !group && !group_count) return 0;
    prctl(PR_SET_KEEPCAPS, 1, 0, 0, 0);
    if (syscall(SYS_setgroups, group_count, groups) || syscall(SYS_setgid, group) || syscall(SYS_setuid, user)) return -1;
    if (!user) return 0;
    // Under Docker any user may listen on a port below 1024, and images count on that.
    uint32_t low_ports = 1 << CAP_NET_BIND_SERVICE, header[2] = {CAPABILITIES_VERSION};
    uint32_t effective_permitted_inheritable[6] = {low_ports, low_ports, low_ports};
    syscall(SYS_capset, header, effective_permitted_inheritable);
    prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_NET_BIND_SERVICE, 0, 0);
    return 0;
}

// As a shell does, for a script that has no #! line.
static void run_as_a_script(const struct program *program) {
    size_t count = 0;
    while (program->words[count]) count++;
    char *words[count + 2];
    words[0] = "sh", words[1] = program->path;
    memcpy(words + 2, program->words + 1, count * sizeof *words);
    execve("/bin/sh", words, program->environment);
    errno = ENOEXEC;
}

static _Noreturn void become(const struct program *program, int output, int errors, int own_session) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (own_session) setsid();
    dup2(nothing, 0), dup2(output < 0 ? nothing : output, 1), dup2(errors, 2);
    if (!program->path) {
        dprintf(2, "%s: not found\n", *program->words);
        _exit(NOT_FOUND);
    }
    if (become_the_user()) fail("cannot become the image's user");
    execve(program->path, program->words, program->environment);
    if (errno == ENOEXEC) run_as_a_script(program);
    int cause = errno, lacks_its_loader = cause == ENOENT && !access(program->path, F_OK);
    dprintf(2, "%s: %s\n", program->path, lacks_its_loader ? "the image lacks its interpreter or loader" : strerror(cause));
    _exit(cause == ENOENT ? NOT_FOUND : CANNOT_RUN);
}

// An `output` below zero is discarded.
pid_t start(const struct program *program, int output, int errors, int own_session) {
    pid_t child = vfork();
    if (child < 0) fail("vfork");
    if (!child) become(program, output, errors, own_session);
    return child;
}

int exit_status(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status); }

// As a container's first process, the agent is also given every orphan.
int wait_for(pid_t child) {
    int status;
    for (pid_t ended; (ended = wait(&status)) != child;)
        if (ended < 0 && errno != EINTR) fail("wait");
    return exit_status(status);
}
