"""The files under /sys and /proc of a two-socket server, for what only bare metal has."""

CPUS = "sys/devices/system/cpu"
CORES = 16  # eight a socket; CPUs 16 to 31 are the second threads
_SERVERS = {
    "epyc": {"model": "AMD EPYC 7252", "cores_per_cache": 4, "cstates": ["POLL", "C1", "C2"]},
    "xeon": {"model": "Intel Xeon Silver 4110", "cores_per_cache": 8, "cstates": ["POLL", "C1_ACPI", "C1E", "C6"]},
}


def server(root, kind, driver="acpi-cpufreq"):
    files = {
        "proc/cpuinfo": f"processor\t: 0\nmodel name\t: {_SERVERS[kind]['model']}\nmicrocode\t: 0x830107a",
        "proc/modules": "br_netfilter 32768 0 - Live 0x0\nnf_nat 57344 1 - Live 0x0\nnfs 1 0 - Live 0x0",
        "proc/sys/kernel/random/boot_id": "first",
        "proc/sys/kernel/numa_balancing": 2,
        "proc/irq/default_smp_affinity": "ffffffff",
        "proc/irq/40/smp_affinity": "00000006",
        "sys/kernel/mm/transparent_hugepage/enabled": "always [madvise] never",
        "sys/kernel/mm/ksm/run": 1,
        "sys/class/dmi/id/bios_version": "2.14.1",
        "sys/class/net/enp65s0f0/speed": 25000,
        "sys/class/net/enp65s0f0/device/vendor": "0x15b3",
        "sys/class/net/docker0/speed": 10000,
        "sys/block/loop0/size": 8,
        f"{CPUS}/online": "0-31",
        f"{CPUS}/smt/control": "on",
        f"{CPUS}/vulnerabilities/retbleed": "Mitigation: untrained return thunk",
    }
    for disk in ("sda", "sdb"):
        described = {"device/model": "MZ7KH480", "size": 937703088, "queue/scheduler": "none [mq-deadline]"}
        files |= {f"sys/block/{disk}/{name}": text for name, text in described.items()}
    files |= {f"{CPUS}/intel_pstate/no_turbo": 0} if driver == "intel_pstate" else {}
    files |= {f"{CPUS}/cpufreq/boost": 1} if driver != "intel_pstate" else {}
    for node in (0, 1):
        files[f"sys/devices/system/node/node{node}/hugepages/hugepages-2048kB/nr_hugepages"] = 3 * node
    for cpu in range(2 * CORES):
        files |= {f"{CPUS}/cpu{cpu}/{name}": text for name, text in _cpu(cpu, _SERVERS[kind]).items()}
        files |= {f"{CPUS}/cpufreq/policy{cpu}/{name}": text for name, text in _policy(cpu, driver).items()}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{text}\n")
    return root


def contents(root):
    """A file that lists modes reads as the chosen one, which is what is written to it."""
    texts = {str(path.relative_to(root)): path.read_text().strip() for path in root.rglob("*") if path.is_file()}
    return {name: text.partition("[")[2].partition("]")[0] or text for name, text in texts.items()}


def _cpu(cpu, server):
    core, width = cpu % CORES, server["cores_per_cache"]
    first, threads = core // width * width, f"{core},{core + CORES}"
    files = {
        "topology/thread_siblings_list": threads,
        "topology/physical_package_id": core // 8,
        f"node{core // 8}/cpulist": "",
        "cache/index2/level": 2,
        "cache/index2/size": "512K",
        "cache/index2/shared_cpu_list": threads,
        "cache/index3/level": 3,
        "cache/index3/size": "16384K",
        "cache/index3/shared_cpu_list": f"{first}-{first + width - 1},{first + CORES}-{first + CORES + width - 1}",
    }
    for depth, name in enumerate(server["cstates"]):
        files |= {f"cpuidle/state{depth}/name": name, f"cpuidle/state{depth}/disable": 0}
    return files


def _policy(cpu, driver):
    if driver == "acpi-cpufreq":
        governors = "conservative ondemand userspace powersave performance schedutil"
        return {"scaling_available_governors": governors, "scaling_governor": "ondemand" if cpu == 5 else "schedutil"}
    files = {"scaling_available_governors": "performance powersave", "scaling_governor": "powersave"}
    files["energy_performance_preference"] = "balance_power"
    return files | ({"boost": int(cpu != 7)} if driver == "amd-pstate" else {})
