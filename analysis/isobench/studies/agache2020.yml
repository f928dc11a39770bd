# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: agache2020
citation: >-
  Alexandru Agache, Marc Brooker, Andreea Florescu, Alexandra Iordache, Anthony Liguori, Rolf Neugebauer, Phil Piwonka and
  Diana-Maria Popa. Firecracker: Lightweight Virtualization for Serverless Applications. NSDI 2020. Its scripts and data
  are in the repository firecracker-microvm/nsdi2020-data, at cf1b30f.

platforms:
  native: {label: metal}
  firecracker: {variant: firecracker_cached_unsafe_mmio, label: FC}
  cloud_hypervisor: {variant: cloud_hypervisor_cached_single_queue, label: CloudHV}
  qemu: {variant: qemu_pc_qboot, label: QEMU}
  qemu_bios: {variant: qemu_pc, label: QEMU with SeaBIOS}
  qemu_microvm: {variant: qemu_plain_microvm, label: QEMU microVM}

setup: {cpu: Platinum 8175M, sockets: 2, cores: 48, memory: 384GiB, disk: NVMe, system: Ubuntu 18.04, kernel: 4.15.0}
versions: {firecracker: 0.20.0, cloud_hypervisor: 38c0d32, qemu: 4.2.0}
tools: {fio: "3.13", iperf3: 3.1.3}
notes:
  - The method comes from the authors' scripts, and each claim and value from their data, not from the paper's text. A claim
    holds on each of their three machines that has data for it. The published values are m5d.metal's.
  - Firecracker starts from a configuration file, as in the authors' series FC-file. Their plots have it configured through
    its API.
  - The authors patched Firecracker and Cloud Hypervisor to exit on a write to a port. Here the guest resets itself.
  - Parallel starts come in bursts. The authors began a new one whenever one ended.
  - QEMU has ACPI, which the authors turned off. Its network is measured with qboot too, where they had SeaBIOS.
  - fio works on a file of 32 GiB for 4 s, and never syncs. The authors' worked on a device for one pass or 30 s, and
    synced after every 32 writes.
  - iperf3's server is in the guest for both directions.

experiments:
  serial:
    platforms: [firecracker, cloud_hypervisor, qemu, qemu_bios, qemu_microvm]
    # 500 starts in all
    repetitions: 10
    settings: {vcpus: 1, memory: 256MiB, kernel: minimal, cold: false, concurrency: 1, starts: 50}
    may_differ: &enough_starts {starts: at least 10}
  networked:
    platforms: &vmms [firecracker, cloud_hypervisor, qemu]
    smoke: false
    repetitions: 10
    settings: {vcpus: 1, memory: 256MiB, kernel: minimal, cold: false, concurrency: 1, starts: 20}
    may_differ: *enough_starts
  parallel:
    platforms: *vmms
    settings: {vcpus: 1, memory: 256MiB, kernel: minimal, cold: false, concurrency: [10, 50, 100]}
    may_differ: {concurrency: any}
  memory:
    platforms: *vmms
    repetitions: 1
    settings: {vcpus: 1, memory: [128MiB, 256MiB, 512MiB, 1GiB, 1536MiB, 2GiB, 3GiB, 4GiB, 6GiB, 8GiB]}
    may_differ: {memory: any}
  disk:
    platforms: [native, firecracker, cloud_hypervisor, qemu]
    repetitions: 1
    settings:
      {vcpus: 2, memory: 512MiB, size: 10GiB, runtime: 30, direct: true, final_sync: false, pattern: [randread, randwrite],
       block_size: [4k, 128k], depth: [1, 32]}
    # A sandbox's memory also bounds what the host may cache for it, which nothing did for the authors' VMs.
    may_differ: {memory: at least 16GiB, size: at least 32GiB, runtime: between 4 and 5, pattern: any, block_size: any, depth: any}
    implies: {cached: *vmms}
  network:
    platforms: *vmms
    repetitions: 1
    settings: {vcpus: 2, memory: 512MiB, runtime: 30, streams: [1, 10], direction: [in, out]}
    may_differ: &streams {runtime: at least 10, streams: any}
  loopback: {platforms: [native], repetitions: 1, settings: {runtime: 30, streams: [1, 10]}, may_differ: *streams}

conditions:
  free_threads:
    says: The authors pinned nothing, so a VMM's threads did not take turns with its vCPUs.
    experiment: [serial, networked, parallel, disk, network, loopback]
    has: {host_cpus: at least 4}
  a_core_for_each:
    says: The authors' 50 VMs had 48 cores between them. On their machines with four, starts took several times as long.
    claims: fifty_start_nearly_as_fast_as_one
    has: {host_cpus: at least 48, node.cpu.cores: at least 48}

published:
  - {source: "Medians of raw/boot-serial-*.dat", experiment: serial, case: warm-c1, metric: time_to_exit, unit: ms,
     values: {firecracker: 195.8, cloud_hypervisor: 102.5, qemu: 213.9, qemu_bios: 243.5, qemu_microvm: 582.0}}
  - {source: "Median of raw/boot-serial-fc-file.dat, second column", experiment: serial, case: warm-c1,
     metric: &to_init vmm_time + kernel_time, unit: ms, values: {firecracker: 112}}
  - {source: "Medians of raw/boot-serial-*-net*.dat", experiment: networked, case: warm-c1-network=on, metric: time_to_exit,
     unit: ms, values: {firecracker: 210.9, cloud_hypervisor: 119.9, qemu: 232.3}}
  - source: Medians of raw/boot-parallel-*.dat
    experiment: parallel
    case: [warm-c10, warm-c50, warm-c100]
    metric: time_to_exit
    unit: ms
    values: {firecracker: [179.1, 237.2, 254.8], cloud_hypervisor: [79.9, 127.7, 133.9], qemu: [196.5, 231.0, 239.9]}
  - source: mem-*.dat
    experiment: memory
    case:
      [warm-c1-network=on-memory=128m, warm-c1-network=on-memory=256m, warm-c1-network=on-memory=1g,
       warm-c1-network=on-memory=2g, warm-c1-network=on-memory=4g, warm-c1-network=on-memory=8g]
    metric: vmm_mapped
    unit: MiB
    values:
      firecracker: [2.49, 2.49, 2.49, 2.49, 2.49, 2.49]
      cloud_hypervisor: [13.34, 13.34, 13.34, 13.34, 13.34, 13.34]
      qemu: [147.55, 131.30, 131.18, 131.18, 131.59, 132.35]
  - source: fio-*.dat
    experiment: disk
    case:
      [randread-4k-qd32-j1-direct-disk, randread-4k-qd1-j1-direct-disk, randread-128k-qd32-j1-direct-disk,
       randread-128k-qd1-j1-direct-disk]
    metric: read_bandwidth
    unit: KiB/s
    values:
      native: [1204728, 65891, 1687344, 606541]
      firecracker: [51519, 33775, 420207, 229713]
      cloud_hypervisor: [52094, 37538, 404972, 228583]
      qemu: [540435, 30053, 1728138, 310641]
  - source: fio-*.dat
    experiment: disk
    case: [randwrite-4k-qd32-j1-direct-disk, randwrite-128k-qd32-j1-direct-disk]
    metric: write_bandwidth
    unit: KiB/s
    values: {native: [712190, 800701], firecracker: [358347, 1738623], cloud_hypervisor: [469482, 1708248], qemu: [148978, 590934]}
  - source: fio-*.dat
    experiment: disk
    case: [randread-4k-qd1-j1-direct-disk, randread-128k-qd1-j1-direct-disk]
    metric: read_completion_p99
    unit: us
    values: {native: [98.816, 276.48], firecracker: [148.48, 700.416], cloud_hypervisor: [136.192, 790.528], qemu: [166.912, 552.96]}
  - source: fio-*.dat
    experiment: disk
    case: [randwrite-4k-qd1-j1-direct-disk, randwrite-128k-qd1-j1-direct-disk]
    metric: write_completion_p99
    unit: us
    values: {native: [26.752, 158.72], firecracker: [51.968, 399.36], cloud_hypervisor: [34.56, 179.2], qemu: [63.744, 244.736]}
  - source: net-*.txt
    experiment: network
    case: [tcp-in-s1, tcp-out-s1, tcp-in-s10, tcp-out-s10]
    metric: sent_throughput
    unit: Gbit/s
    values:
      firecracker: [15.61, 14.15, 15.13, 14.87]
      cloud_hypervisor: [23.12, 20.96, 22.53, none]
      qemu: [23.76, 20.43, 19.30, 30.43]
  - {source: net-localhost.txt, experiment: loopback, case: [loopback-s1, loopback-s10], metric: sent_throughput, unit: Gbit/s,
     values: {native: [44.14, 46.92]}}

claims:
  cloud_hypervisor_boots_fastest:
    says: From launch to exit, Cloud Hypervisor boots faster than Firecracker, and in under two thirds of QEMU's time.
    source: &serial boot-serial-*.dat
    experiment: serial
    metric: time_to_exit
    of: cloud_hypervisor
    checks:
      - {to: firecracker, is: below 1}
      - {to: qemu, is: below 0.67}
  firecracker_boots_faster_than_qemu:
    says: From launch to exit, Firecracker boots faster than QEMU.
    source: *serial
    checks:
      - {experiment: serial, metric: time_to_exit, of: firecracker, to: [qemu, qemu_bios], is: below 1}
  firecracker_boots_in_about_125_ms:
    says: Firecracker's guest reaches its init within 150 ms.
    source: boot-serial-fc-file.dat, and Firecracker's SPECIFICATION.md
    note: Its makers promise 125 ms on m5d.metal. The authors' three machines have 96 to 128 ms, from the moment at which it
      is configured. Here its launch and configuration count too.
    checks:
      - {experiment: serial, metric: *to_init, of: firecracker, is: at most 0.15}
  qboot_saves_time:
    says: QEMU boots faster with qboot than with SeaBIOS.
    source: *serial
    checks:
      - {experiment: serial, metric: time_to_exit, of: qemu, to: qemu_bios, is: below 1}
  microvm_boots_slowest:
    says: QEMU's microvm boots slower than its usual machine.
    source: *serial
    checks:
      - {experiment: serial, metric: time_to_exit, of: qemu_microvm, to: [qemu, qemu_bios], is: above 1}
  a_network_slows_a_boot:
    says: A network interface lengthens each VMM's boot.
    source: boot-serial-*-net*.dat
    checks:
      - {experiment: networked, metric: time_to_exit, of: *vmms, to: {experiment: serial}, is: above 1}
  cloud_hypervisor_boots_fastest_in_parallel:
    says: With 50 at once, Cloud Hypervisor still boots fastest.
    source: &parallel boot-parallel-50-*.dat
    checks:
      - {experiment: parallel, case: warm-c50, metric: time_to_exit, of: cloud_hypervisor, to: [firecracker, qemu], is: below 1}
  firecracker_keeps_up_with_qemu_in_parallel:
    says: With 50 at once, Firecracker takes at most a tenth longer than QEMU.
    source: *parallel
    checks:
      - {experiment: parallel, case: warm-c50, metric: time_to_exit, of: firecracker, to: qemu, is: at most 1.1}
  fifty_start_nearly_as_fast_as_one:
    says: With about a core for each, 50 VMs that start at once take at most half as long again as one alone.
    source: *parallel
    checks:
      - {experiment: parallel, case: warm-c50, metric: time_to_exit, of: *vmms, to: {experiment: serial, case: warm-c1},
         is: at most 1.5}
  firecracker_maps_least:
    says: For a guest of any size, Firecracker maps less memory of its own than Cloud Hypervisor.
    source: &memory mem-*.dat
    checks:
      - {experiment: memory, metric: vmm_mapped, of: firecracker, to: cloud_hypervisor, is: below 1}
  qemu_maps_most:
    says: QEMU maps at least five times as much as Cloud Hypervisor, and twenty times as much as Firecracker.
    source: *memory
    experiment: memory
    metric: vmm_mapped
    of: qemu
    checks:
      - {to: cloud_hypervisor, is: at least 5}
      - {to: firecracker, is: at least 20}
  the_overhead_is_constant:
    says: A VMM maps about as much of its own for a guest of 8 GiB as for one of 256 MiB.
    source: *memory
    checks:
      - {experiment: memory, case: "*=8g", metric: vmm_mapped, of: *vmms, to: {case: "*=256m"}, is: within 20%}
  firecracker_holds_under_5_mib:
    says: For a guest of 128 MiB, Firecracker holds at most 5 MiB of its own.
    source: Firecracker's SPECIFICATION.md
    note: This is memory in use, where the authors' data has memory that is mapped.
    checks:
      - {experiment: memory, case: "*=128m", metric: vmm_memory, of: firecracker, is: at most 5242880}
  the_new_vmms_read_one_block_at_a_time:
    says: A queue of 32 does not even double small reads on Firecracker and Cloud Hypervisor, though it does on the host.
    source: &disk fio-*.dat
    experiment: disk
    case: randread-4k-qd32-*
    metric: read_bandwidth
    to: {case: randread-4k-qd1-*}
    checks:
      - {of: [firecracker, cloud_hypervisor], is: below 2}
      - {of: native, is: above 2}
  qemu_reads_fastest:
    says: With a queue of 32, QEMU reads at least twice as fast as Firecracker and Cloud Hypervisor.
    source: *disk
    checks:
      - {experiment: disk, case: randread-*-qd32-*, metric: read_bandwidth, of: qemu, to: [firecracker, cloud_hypervisor],
         is: at least 2}
  qemu_reads_large_blocks_like_the_host:
    says: With a queue of 32 large blocks, QEMU reads at no less than 85% of the host's rate.
    source: *disk
    checks:
      - {experiment: disk, case: randread-128k-qd32-*, metric: read_bandwidth, of: qemu, to: native, is: at least 0.85}
  unflushed_writes_beat_the_host:
    says: Firecracker and Cloud Hypervisor, whose writes stop in the host's cache, write large blocks faster than the host.
    source: *disk
    checks:
      - {experiment: disk, case: randwrite-128k-qd32-*, metric: write_bandwidth, of: [firecracker, cloud_hypervisor], to: native,
         is: above 1}
  small_reads_wait_a_little_longer:
    says: Each VMM lengthens the 99th percentile of a single small read, but does not double it.
    source: *disk
    checks:
      - {experiment: disk, case: randread-4k-qd1-*, metric: read_completion_p99, of: *vmms, to: native, is: between 1 and 2}
  no_vmm_streams_like_loopback:
    says: One stream into a guest has under 90% of the rate of one over the host's loopback device.
    source: &network net-*.txt
    checks:
      - {experiment: network, case: tcp-in-s1, metric: sent_throughput, of: *vmms,
         to: {platform: native, experiment: loopback, case: loopback-s1}, is: below 0.9}
  firecracker_sends_slower_than_qemu:
    says: With one stream or ten, a guest sends slower on Firecracker than on QEMU.
    source: *network
    checks:
      - {experiment: network, case: tcp-out-*, metric: sent_throughput, of: firecracker, to: qemu, is: below 1}
  more_streams_do_not_help_firecracker:
    says: On Firecracker, ten streams carry at most a quarter more than one.
    source: *network
    experiment: network
    metric: sent_throughput
    of: firecracker
    is: at most 1.25
    checks:
      - {case: tcp-in-s10, to: {case: tcp-in-s1}}
      - {case: tcp-out-s10, to: {case: tcp-out-s1}}

# Each is named for the authors' plot or table.
figures:
  boot-serial:
    title: boots one at a time
    kind: readings
    experiment: serial
    metric: time_to_exit
    series: &boots {FC-pre: {platform: firecracker, metric: *to_init}, FC: firecracker, CloudHV: cloud_hypervisor, QEMU: qemu}
    x: &boot_time {label: Boot time, unit: ms, log: false}
    y: &cdf {label: CDF}
    note: &pre FC-pre ends at the guest's init. The published one leaves out the launch and the configuration of Firecracker.
  boot-parallel-10: {title: ten boots at once, kind: readings, experiment: parallel, case: warm-c10, metric: time_to_exit,
                     series: *boots, x: *boot_time, y: *cdf, note: *pre}
  boot-parallel-50: {title: fifty boots at once, kind: readings, experiment: parallel, case: warm-c50, metric: time_to_exit,
                     series: *boots, x: *boot_time, y: *cdf, note: *pre}
  mem-abs:
    {title: memory overhead, kind: sweep, experiment: memory, metric: vmm_mapped, x: {label: VM memory, after: memory=, log: false},
     y: {label: Overhead, unit: MiB, log: false}}
  fio-bw:
    title: I/O throughput at a depth of 32
    experiment: disk
    groups:
      4k read: {case: randread-4k-qd32-*, metric: read_bandwidth}
      4k write: {case: randwrite-4k-qd32-*, metric: write_bandwidth}
      128k read: {case: randread-128k-qd32-*, metric: read_bandwidth}
      128k write: {case: randwrite-128k-qd32-*, metric: write_bandwidth}
    y: {label: Bandwidth, unit: MiB/s, log: false}
  fio-lat:
    title: 99th percentile I/O latency at a depth of 1
    experiment: disk
    groups:
      4k read: {case: randread-4k-qd1-*, metric: read_completion_p99}
      4k write: {case: randwrite-4k-qd1-*, metric: write_completion_p99}
      128k read: {case: randread-128k-qd1-*, metric: read_completion_p99}
      128k write: {case: randwrite-128k-qd1-*, metric: write_completion_p99}
    y: {label: Latency, unit: us, log: false}
  net:
    title: network throughput
    experiment: [loopback, network]
    metric: sent_throughput
    groups:
      1 RX: {case: tcp-in-s1 | loopback-s1}
      1 TX: {case: tcp-out-s1 | loopback-s1}
      10 RX: {case: tcp-in-s10 | loopback-s10}
      10 TX: {case: tcp-out-s10 | loopback-s10}
    x: {label: "Streams, and their direction as the guest sees it"}
    y: {label: Throughput, unit: Gbit/s}
