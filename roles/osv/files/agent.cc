// Does on OSv, which has no shell, what agent.sh does elsewhere. The second disk brings the job and takes the output.
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <memory>
#include <string>
#include <vector>

namespace osv {
struct application {
    static std::shared_ptr<application> run(const std::vector<std::string>& command);
    int join();
};
}
extern "C" char* osv_version();

namespace {

constexpr size_t block = 512;
const char* const outputs[] = {"stdout", "stderr", "evidence"};
int console, disk;
std::string marker;
timespec start;
constexpr int unfinished = -1;
std::atomic<int> setup_status{0};
std::atomic<bool> serving;

void say(const std::string& words) { dprintf(console, "\n%s %s\n", marker.c_str(), words.c_str()); }

void await_answer() {
    for (char byte = 0; byte != '\n' && read(console, &byte, 1) == 1;) {}
}

// OSv's own way out needs ACPI's sleep states, which Firecracker lacks. A triple fault ends every VMM.
[[noreturn]] void end_guest() {
    dprintf(console, "\n");
    usleep(1000);
    const char no_handlers[10] = {};
    asm volatile("lidt %0; int3" : : "m"(no_handlers));
    __builtin_unreachable();
}

void require(bool done, const char* failure) {
    if (done) return;
    dprintf(console, "%s: %s\n", failure, strerror(errno));
    end_guest();
}

int open_output(const char* name) {
    return open((std::string("/run/") + name).c_str(), O_RDWR | O_CREAT, 0600);
}

std::vector<std::string> read_job() {
    std::vector<std::string> words(1);
    char bytes[block];
    for (off_t place = 0;; place += block) {
        require(pread(disk, bytes, block, place) == block, "Cannot read the job");
        for (char byte : bytes) {
            if (byte) words.back() += byte;
            else if (words.size() > strtoul(words[0].c_str(), nullptr, 10)) return {words.begin() + 1, words.end()};
            else words.emplace_back();
        }
    }
}

void write_evidence() {
    int evidence = open_output("evidence");
    char* version = osv_version();
    dprintf(evidence, "[version]\nOSv version OSv-%s\n[witness]\nOSv %s\n", version, version);
    dprintf(evidence, "[cpus]\n%ld\n", sysconf(_SC_NPROCESSORS_ONLN));
    for (std::string name : {"meminfo", "mounts"}) {
        char text[4096] = {};
        require(read(open(("/proc/" + name).c_str(), O_RDONLY), text, sizeof text - 1) > 0, "Cannot read /proc");
        dprintf(evidence, "[%s]\n%s\n", name.c_str(), text);
    }
}

void call_peer(const std::string& address, const std::string& port) {
    sockaddr_in peer = {AF_INET, htons(atoi(port.c_str())), {inet_addr(address.c_str())}, {}};
    int call = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(call, reinterpret_cast<sockaddr*>(&peer), sizeof peer) == 0, "Cannot reach the peer");
    close(call);
}

// The disk takes only whole blocks.
void store_outputs() {
    off_t place = 0;
    auto put = [&](char (&bytes)[block]) {
        require(pwrite(disk, bytes, block, place) == block, "Cannot store the output");
        place += block;
        memset(bytes, 0, block);
    };
    for (const char* name : outputs) {
        char bytes[block] = {};
        int file = open_output(name);
        struct stat status;
        fstat(file, &status);
        snprintf(bytes, block, "%s %ld", name, status.st_size);
        put(bytes);
        for (off_t done = 0; done < status.st_size; done += block) {
            require(pread(file, bytes, block, done) > 0, "Cannot read the output");
            put(bytes);
        }
    }
}

[[noreturn]] void park() {
    for (;;) sleep(3600);
}

[[noreturn]] void end_on_answer() {
    await_answer();
    store_outputs();
    say("complete");
    end_guest();
}

[[noreturn]] void finish(int status) {
    if (setup_status == unfinished) {
        setup_status = status & 0xff;
        park();
    }
    static std::atomic<bool> finishing;
    if (finishing.exchange(true)) park();
    fflush(stdout);
    fflush(stderr);
    timespec end;
    clock_gettime(CLOCK_MONOTONIC, &end);
    char report[100];
    snprintf(report, sizeof report, "finished %d %ld.%09ld %ld.%09ld",
        status & 0xff, start.tv_sec, start.tv_nsec, end.tv_sec, end.tv_nsec);
    say(report);
    if (serving) park();
    end_on_answer();
}

void* run_to_end(void* command) {
    finish(osv::application::run(*static_cast<std::vector<std::string>*>(command))->join());
}

void run_aside(std::vector<std::string>& command) {
    pthread_t thread;
    pthread_create(&thread, nullptr, run_to_end, &command);
}

// Words that follow their count.
std::vector<std::string> take_counted(std::vector<std::string>& job) {
    auto end = job.begin() + 1 + atoi(job[0].c_str());
    std::vector<std::string> taken(job.begin() + 1, end);
    job.erase(job.begin(), end);
    return taken;
}

void set_up(std::vector<std::string>& command) {
    setup_status = unfinished;
    run_aside(command);
    while (setup_status == unfinished) usleep(1000);
    if (setup_status == 0) return;
    say("unprepared " + std::to_string(setup_status));
    park();
}

}

// OSv's own would end the guest before the output was stored.
extern "C" void exit(int status) noexcept { finish(status); }
extern "C" void _exit(int status) { finish(status); }
extern "C" void _Exit(int status) noexcept { finish(status); }

int main() {
    console = open("/dev/console", O_RDWR);
    disk = open("/dev/vblk1", O_RDWR);
    std::vector<std::string> job = read_job();
    marker = job[0];
    if (job.size() == 1) {  // a start that is timed
        say("ready");
        say("complete");
        end_guest();
    }
    write_evidence();
    if (!job[1].empty()) call_peer(job[1], job[2]);
    job.erase(job.begin(), job.begin() + 3);
    dup2(open("/dev/null", O_RDONLY), 0);
    std::vector<std::string> setup;
    if (job[0] == "+") {  // ahead of the command: whether it is a server, its environment and its set-up
        serving = !job[1].empty();
        job.erase(job.begin(), job.begin() + 2);
        for (const std::string& setting : take_counted(job)) putenv(strdup(setting.c_str()));
        setup = take_counted(job);
    }
    if (!setup.empty()) set_up(setup);
    dup2(open_output("stdout"), 1);
    dup2(open_output("stderr"), 2);
    say("ready");
    await_answer();
    if (serving) {
        run_aside(job);
        end_on_answer();
    }
    clock_gettime(CLOCK_MONOTONIC, &start);
    run_to_end(&job);
}
