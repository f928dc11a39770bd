// Does on OSv, which has no shell, what agent.sh does elsewhere. The second disk brings the job and takes the output.
#include <arpa/inet.h>
#include <fcntl.h>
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

[[noreturn]] void finish(int status) {
    static std::atomic<bool> finishing;
    while (finishing.exchange(true)) sleep(1);
    fflush(stdout);
    fflush(stderr);
    timespec end;
    clock_gettime(CLOCK_MONOTONIC, &end);
    char report[100];
    snprintf(report, sizeof report, "finished %d %ld.%09ld %ld.%09ld",
        status & 0xff, start.tv_sec, start.tv_nsec, end.tv_sec, end.tv_nsec);
    say(report);
    await_answer();
    store_outputs();
    say("complete");
    end_guest();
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
    write_evidence();
    if (!job[1].empty()) call_peer(job[1], job[2]);
    dup2(open("/dev/null", O_RDONLY), 0);
    dup2(open_output("stdout"), 1);
    dup2(open_output("stderr"), 2);
    job.erase(job.begin(), job.begin() + 3);
    say("ready");
    await_answer();
    clock_gettime(CLOCK_MONOTONIC, &start);
    finish(osv::application::run(job)->join());
}
