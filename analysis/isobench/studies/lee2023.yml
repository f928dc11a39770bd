# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: lee2023
citation: >-
  Kyungwoon Lee, Jeongsu Kim, Ik-Hyeon Kwon, Hyunchan Park and Cheol-Ho Hong. Impact of Secure Container Runtimes on File
  I/O Performance in Edge Computing. Applied Sciences 13, 13329, 2023. doi:10.3390/app132413329

# The paper's "runc" is Docker.
platforms:
  docker: {stand_in: runc, label: runc}
  kata: {variant: kata_dax, stand_in: kata, label: Kata}
  gvisor: {variant: gvisor_kvm_gofer, stand_in: gvisor_systrap_gofer, label: gVisor}
  firecracker: {variant: firecracker_cached_unsafe_mmio, formerly: firecracker_unsafe, label: Firecracker}

setup: {cpu: E5-2650 v3, cores: 10, memory: 256GB, disk: Intel NVMe SSD of 400 GB, system: Ubuntu 18.04, kernel: 5.4.0}
versions: {docker: 19.03.6, kata: 1.12.0-alpha0, gvisor: "20201208.0", firecracker: 0.21.0}
notes:
  - Every platform runs one Debian 13 userland, where the paper's was Ubuntu 18.04.
  - The paper names no engine, so fio uses its own default, psync.
  - The CPU split comes from the counters that mpstat reads, before and after each trial.
  - The paper lists only some symbols of each category, so the rules that sort samples are isobench's own.
  - runc and gVisor are pinned to one CPU. The paper does not say how it limited them to one.

experiments:
  throughput:
    repetitions: 3
    settings:
      {vcpus: 1, memory: unlimited, size: 1GB, runtime: 10, direct: false, target: root, engine: psync, invalidate: false,
       final_sync: false, pattern: [read, write, randread, randwrite], block_size: [4k, 16k, 64k, 256k, 1m]}
    may_differ: &any_pattern {pattern: any}
  profile:
    settings:
      {vcpus: 1, memory: unlimited, size: 1GB, runtime: 10, direct: false, target: root, engine: psync, invalidate: false,
       final_sync: false, huge_pages: never, pattern: [read, write], block_size: [4k, 1m]}
    may_differ: *any_pattern

conditions:
  dax:
    says: The paper's Kata mapped the host's files into its guest with DAX, which decides its speed and its profile.
    platform: kata
    has: {stand_in: false}
    old: a Kata before 2.5, with DAX
  kvm_platform:
    says: The paper's gVisor ran on its KVM platform, whose system calls cost differently.
    platform: gvisor
    has: {stand_in: false}
  free_threads:
    says: In the paper, a VMM and virtiofsd did not take turns with the vCPU.
    platform: [kata, firecracker]
    has: {spare_cpus: at least 1}

# MB is read as 10^6 bytes.
published:
  - {source: Section 5.2, experiment: throughput, case: read-1m-qd1-j1-buffered-root, metric: read_bandwidth, unit: MB/s,
     values: {gvisor: 4058}}
  - {source: Section 5.2, experiment: throughput, case: write-1m-qd1-j1-buffered-root, metric: write_bandwidth, unit: MB/s,
     values: {gvisor: 2578}}
  - {source: Section 5.2, experiment: throughput, case: [read-*, write-*], metric: host_cpu_guest, over: mean, unit: "%",
     values: {gvisor: [27.2, 21.5], firecracker: [87.6, 92.2]}}
  - {source: Section 5.3, experiment: throughput, case: randread-*, metric: read_bandwidth, over: mean, unit: MB/s,
     values: {docker: 2458, kata: 422}}
  - {source: Section 5.3, experiment: throughput, case: randread-1m-qd1-j1-buffered-root, metric: read_bandwidth, unit: MB/s,
     values: {kata: 1113, gvisor: 3766, firecracker: 4749}}
  - {source: Section 5.3, experiment: throughput, case: randwrite-*, metric: write_bandwidth, over: mean, unit: MB/s,
     values: {kata: 302, firecracker: 3842}}
  - {source: Section 5.3, experiment: throughput, case: randwrite-1m-qd1-j1-buffered-root, metric: write_bandwidth,
     unit: MB/s, values: {kata: 815, firecracker: 4671}}
  - source: Section 5.3
    experiment: throughput
    case: [read-*, randread-*, randwrite-*]
    metric: host_cpu_iowait
    over: mean
    unit: "%"
    values: {docker: [7.4, 54.0, 3.0], kata: [4.6, 18.0, 14.6], gvisor: [7.1, 32.6, 15.5], firecracker: [2.0, 19.9, 1.4]}
  - source: Section 6.2
    experiment: profile
    case:
      - read-4k-qd1-j1-buffered-root+profile
      - write-4k-qd1-j1-buffered-root+profile
      - read-1m-qd1-j1-buffered-root+profile
      - write-1m-qd1-j1-buffered-root+profile
    metric: profile_application
    unit: "%"
    values: {gvisor: [8.6, 7.7, 1.2, 1.5]}

claims:
  firecracker_reads_faster_than_runc:
    says: Averaged over the block sizes, Firecracker reads sequentially faster than runc.
    source: Section 5.2
    checks:
      - {experiment: throughput, case: read-*, metric: read_bandwidth, over: mean, of: firecracker, to: docker, is: above 1,
         published: 1.036}
  firecracker_writes_faster_than_runc:
    says: Averaged over the block sizes, Firecracker writes sequentially faster than runc.
    source: Section 5.2
    checks:
      - {experiment: throughput, case: write-*, metric: write_bandwidth, over: mean, of: firecracker, to: docker, is: above 1,
         published: 1.21}
  gvisor_trails_firecracker:
    says: In sequential I/O, gVisor reaches under half of Firecracker's rate.
    source: Section 5.2
    experiment: throughput
    over: mean
    of: gvisor
    to: firecracker
    is: below 0.5
    checks:
      - {case: read-*, metric: read_bandwidth, published: 0.303}
      - {case: write-*, metric: write_bandwidth, published: 0.272}
  kata_trails_firecracker:
    says: In sequential I/O, Kata reaches under a quarter of Firecracker's rate.
    source: Section 5.2
    note: The paper's 13.7% is for reads and writes together.
    experiment: throughput
    over: mean
    of: kata
    to: firecracker
    is: below 0.25
    checks:
      - {case: read-*, metric: read_bandwidth}
      - {case: write-*, metric: write_bandwidth}
  kata_is_slowest:
    says: In sequential I/O, Kata is the slowest at every block size.
    source: Section 5.2
    experiment: throughput
    of: kata
    to: [docker, gvisor, firecracker]
    is: below 1
    checks:
      - {case: read-*, metric: read_bandwidth}
      - {case: write-*, metric: write_bandwidth}
  gvisor_gains_from_large_blocks:
    says: gVisor's sequential rate is at least half as high again with blocks of 1 MB as with 4 KB.
    source: Section 5.2
    experiment: throughput
    is: at least 1.5
    checks:
      - {metric: read_bandwidth, of: {platform: gvisor, case: read-1m-*}, to: {case: read-4k-*}}
      - {metric: write_bandwidth, of: {platform: gvisor, case: write-1m-*}, to: {case: write-4k-*}}
  kata_takes_the_most_cpu:
    says: In sequential I/O, Kata takes at least a tenth more of the host's CPU than any other.
    source: Section 5.2
    note: The paper has 143.7% of a CPU against 112.4% to 112.8%, for reads and writes together.
    experiment: throughput
    case: [read-*, write-*]
    metric: &all_cpu host_cpu_user + host_cpu_system + host_cpu_iowait + host_cpu_softirq + host_cpu_guest
    over: mean
    of: kata
    to: [docker, gvisor, firecracker]
    is: at least 1.1
  others_take_as_much_cpu_as_runc:
    says: In sequential I/O, gVisor and Firecracker take about as much of the host's CPU as runc.
    source: Section 5.2
    experiment: throughput
    case: [read-*, write-*]
    metric: *all_cpu
    over: mean
    of: [gvisor, firecracker]
    to: docker
    is: within 10%
  firecracker_runs_in_the_guest:
    says: In sequential I/O, Firecracker spends over half of a CPU in its guest.
    source: Section 5.2
    checks:
      - {experiment: throughput, case: [read-*, write-*], metric: host_cpu_guest, over: mean, of: firecracker, is: above 50}
  gvisor_has_less_guest_time:
    says: gVisor spends less than half as long in guest mode as Firecracker.
    source: Section 5.2
    checks:
      - {experiment: throughput, case: [read-*, write-*], metric: host_cpu_guest, over: mean, of: gvisor, to: firecracker,
         is: below 0.5}
  gvisor_system_time_grows:
    says: gVisor's system time grows with the block size.
    source: Section 5.2
    experiment: throughput
    metric: host_cpu_system
    is: above 1
    checks:
      - {of: {platform: gvisor, case: read-1m-*}, to: {case: read-4k-*}}
      - {of: {platform: gvisor, case: write-1m-*}, to: {case: write-4k-*}}
  runc_wins_random_reads:
    says: Averaged over the block sizes, runc is the fastest in random reads.
    source: Section 5.3
    checks:
      - {experiment: throughput, case: randread-*, metric: read_bandwidth, over: mean, of: docker,
         to: [kata, gvisor, firecracker], is: above 1}
  firecracker_wins_large_random_reads:
    says: With blocks of 1 MB, Firecracker is the fastest in random reads.
    source: Section 5.3
    checks:
      - {experiment: throughput, case: randread-1m-*, metric: read_bandwidth, of: firecracker, to: [kata, gvisor, docker],
         is: above 1}
  firecracker_wins_random_writes:
    says: Averaged over the block sizes, Firecracker is the fastest in random writes.
    source: Section 5.3
    checks:
      - {experiment: throughput, case: randwrite-*, metric: write_bandwidth, over: mean, of: firecracker,
         to: [kata, gvisor, docker], is: above 1}
  kata_is_far_behind_in_random_io:
    says: With random blocks of 1 MB, Firecracker is at least three times as fast as Kata.
    source: Section 5.3
    experiment: throughput
    of: firecracker
    to: kata
    is: at least 3
    checks:
      - {case: randread-1m-*, metric: read_bandwidth}
      - {case: randwrite-1m-*, metric: write_bandwidth}
  kata_is_slowest_in_random_io:
    says: Averaged over the block sizes, Kata is the slowest in random reads and writes.
    source: Section 5.3
    experiment: throughput
    over: mean
    of: kata
    to: [docker, gvisor, firecracker]
    is: below 1
    checks:
      - {case: randread-*, metric: read_bandwidth}
      - {case: randwrite-*, metric: write_bandwidth}
  random_reads_gain_from_large_blocks:
    says: Every runtime reads randomly faster with blocks of 1 MB than with 4 KB.
    source: Section 5.3
    experiment: throughput
    case: randread-1m-*
    metric: read_bandwidth
    of: [docker, kata, gvisor, firecracker]
    to: {case: randread-4k-*}
    is: above 1
  random_reads_wait_longest:
    says: Every runtime waits for I/O more in random reads than in sequential reads or random writes.
    source: Section 5.3
    experiment: throughput
    case: randread-*
    metric: host_cpu_iowait
    over: mean
    of: [docker, kata, gvisor, firecracker]
    to: [{case: read-*}, {case: randwrite-*}]
    is: above 1
  ept_handling_leads_kata:
    says: EPT handling is the largest part of Kata's profile, and over a quarter of it.
    source: Section 6.1
    note: The paper has over 26.8% in every case.
    experiment: profile
    metric: profile_ept_handling
    of: kata
    checks:
      - is: above 25
      - to: [&mode {metric: profile_mode_transition}, &memory {metric: profile_memory}, &files {metric: profile_filesystem},
             &scheduling {metric: profile_scheduling}, &application {metric: profile_application}]
        is: above 1
  transitions_and_files_lead_gvisor:
    says: Mode transitions and the filesystem together outweigh every other category in gVisor's profile.
    source: Section 6.2
    experiment: profile
    metric: profile_mode_transition + profile_filesystem
    of: gvisor
    to: [&ept {metric: profile_ept_handling}, *memory, *scheduling, *application]
    is: above 1
  gvisor_handles_no_ept_faults:
    says: EPT handling is under 1% of gVisor's profile.
    source: Section 6.2
    checks:
      - {experiment: profile, metric: profile_ept_handling, of: gvisor, is: below 1}
  large_blocks_shift_gvisors_profile:
    says: From 4 KB to 1 MB, gVisor's profile moves from mode transitions to the filesystem.
    source: Section 6.2
    experiment: profile
    checks:
      - {metric: profile_filesystem, of: &reads {platform: gvisor, case: read-1m-*}, to: {case: read-4k-*}, is: above 1}
      - {metric: profile_filesystem, of: &writes {platform: gvisor, case: write-1m-*}, to: {case: write-4k-*}, is: above 1}
      - {metric: profile_mode_transition, of: *reads, to: {case: read-4k-*}, is: below 1}
      - {metric: profile_mode_transition, of: *writes, to: {case: write-4k-*}, is: below 1}
  the_application_fades_from_gvisors_profile:
    says: The application's share of gVisor's profile is under half as large with 1 MB as with 4 KB.
    source: Section 6.2
    experiment: profile
    metric: profile_application
    is: below 0.5
    checks:
      - {of: *reads, to: {case: read-4k-*}}
      - {of: *writes, to: {case: write-4k-*}}
  files_lead_firecrackers_reads:
    says: Of the paper's categories, the filesystem leads Firecracker's host profile in reads.
    source: Section 6.3
    note: The paper has over 41.3%, of the host's samples alone.
    checks:
      - {experiment: profile, case: read-*, metric: profile_filesystem, of: firecracker,
         to: [*ept, *mode, *memory, *scheduling], is: above 1}
  ept_handling_leads_firecrackers_writes:
    says: Of the paper's categories, EPT handling leads Firecracker's host profile in writes.
    source: Section 6.3
    note: The paper has over 38.5%, of the host's samples alone.
    checks:
      - {experiment: profile, case: write-*, metric: profile_ept_handling, of: firecracker,
         to: [*files, *mode, *memory, *scheduling], is: above 1}

figures:
  Figure 5a: {title: sequential read, experiment: throughput, metric: read_bandwidth, case: read-*,
              x: &blocks {label: Block size}, y: &bandwidth {label: Bandwidth, unit: MB/s, log: false}}
  Figure 5b: {title: sequential write, experiment: throughput, metric: write_bandwidth, case: write-*, x: *blocks, y: *bandwidth}
  Figure 6a:
    title: CPU usage in sequential read
    kind: stack
    experiment: throughput
    case: read-*
    series: &cpu
      User: {metric: host_cpu_user}
      System: {metric: host_cpu_system}
      Iowait: {metric: host_cpu_iowait}
      Softirq: {metric: host_cpu_softirq}
      Guest: {metric: host_cpu_guest}
    x: *blocks
    y: &usage {label: CPU usage}
    note: "Published totals, over sequential reads and writes: runc 112.4%, Kata 143.7%, gVisor and Firecracker 112.8%."
  Figure 6b: {title: CPU usage in sequential write, kind: stack, experiment: throughput, case: write-*, series: *cpu, x: *blocks, y: *usage}
  Figure 7a: {title: random read, experiment: throughput, case: randread-*, metric: read_bandwidth, x: *blocks, y: *bandwidth}
  Figure 7b: {title: random write, experiment: throughput, case: randwrite-*, metric: write_bandwidth, x: *blocks, y: *bandwidth}
  Figure 8a: {title: CPU usage in random read, kind: stack, experiment: throughput, case: randread-*, series: *cpu, x: *blocks, y: *usage}
  Figure 8b: {title: CPU usage in random write, kind: stack, experiment: throughput, case: randwrite-*, series: *cpu, x: *blocks, y: *usage}
  Figure 9:
    title: Kata's profile
    kind: stack
    experiment: profile
    platform: kata
    series: &categories
      Mode transition: {metric: profile_mode_transition}
      Handling EPT: {metric: profile_ept_handling}
      Memory processing: {metric: profile_memory}
      Filesystem processing: {metric: profile_filesystem}
      Scheduling: {metric: profile_scheduling}
      Application: {metric: profile_application}
      Others: {metric: profile_runtime + profile_network + profile_unmatched}
      Guest: {metric: profile_guest}
    groups: &operations
      Read 4 KB: {case: read-4k-*}
      Read 1 MB: {case: read-1m-*}
      Write 4 KB: {case: write-4k-*}
      Write 1 MB: {case: write-1m-*}
    y: &cycles {label: Normalized CPU cycles}
    note: "Published: handling EPT is over 26.8% in every case."
  Figure 10: {title: gVisor's profile, kind: stack, experiment: profile, platform: gvisor, series: *categories, groups: *operations, y: *cycles}
  Figure 11:
    {title: Firecracker's profile, kind: stack, experiment: profile, platform: firecracker, series: *categories, groups: *operations, y: *cycles,
     note: "Published: filesystem processing is over 41.3% in reads, and handling EPT over 38.5% in writes."}
