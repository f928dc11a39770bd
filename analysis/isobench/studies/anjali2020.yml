# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: anjali2020
citation: >-
  Anjali, Tyler Caraza-Harter and Michael M. Swift. Blending Containers and Virtual Machines: A Study of Firecracker and
  gVisor. VEE 2020. doi:10.1145/3381052.3381315

# The paper's "host" is native, and its "LXC" is Docker with runc.
platforms:
  native: {label: Host}
  docker: {label: LXC}
  gvisor: {variant: gvisor_kvm_gofer, stand_in: gvisor_systrap_gofer, label: gVisor}
  gvisor_host: {variant: gvisor_kvm_host, stand_in: gvisor_systrap_host, label: gVisor (host network)}
  gvisor_docker: {variant: gvisor_kvm_docker, stand_in: gvisor_systrap_docker, label: gVisor}
  firecracker: {variant: firecracker_cached_unsafe_mmio, formerly: firecracker_unsafe, label: Firecracker}

setup:
  {cpu: E5-2640 v4, cores: 10, memory: 64GB, disk: Intel DC S3520, network: 10 Gbit/s, peer: a second node,
   system: Ubuntu 18.04, kernel: 5.4.13}
versions: {gvisor: "20200127.0", firecracker: 0.19.1}
tools: {lcov: "1.14"}
notes:
  - gVisor runs under Docker, as in the paper, only for coverage. Docker's daemons last for one trial each.
  - The LLC probe chases pointers through 1 MiB, as the authors' script does. The paper's text has the whole cache read in
    order, which only the paper profile adds.
  - iperf3's server is in the sandbox, and sends. The paper ran the client there.
  - Allowed system calls are read from the running filters, not counted in each policy's text.
  - Coverage is that of Debian 13's kernel, where the paper's had 806,318 lines. A load's lines are united with those of a
    start, and with those of every repetition.

experiments:
  syscalls: {platforms: [docker, gvisor, gvisor_host, firecracker], may_differ: {}}
  coverage:
    platforms: [native, docker, gvisor_docker, firecracker]
    settings: {memory: 8GB, duration: 600}
    may_differ: {memory: &roomy at least 2GiB, duration: any}
  cpu:
    platforms: &four [native, docker, gvisor, firecracker]
    settings: {memory: 8GB, runtime: 10, instances: [1, 10]}
    may_differ: &any_instances {memory: *roomy, instances: any}
  llc: {platforms: *four, settings: {memory: 8GB, runtime: 10, instances: [1, 10]}, may_differ: *any_instances}
  bandwidth:
    platforms: [native, docker, gvisor, gvisor_host, firecracker]
    settings: {memory: 8GB, runtime: 10, streams: 1, instances: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    may_differ: *any_instances
  flames: {platforms: *four, smoke: false, may_differ: {}}
  ping: {platforms: *four, settings: {duration: 10}, may_differ: {duration: at least 10}}
  mmap:
    platforms: *four
    settings: {memory: 8GB, size: 1GB, piece_size: &sizes [4k, 16k, 64k, 256k, 1m]}
    may_differ: &cacheable {memory: at least 4GiB}
  write:
    platforms: *four
    smoke: false
    settings: &file {memory: 8GB, size: 1GB, block_size: *sizes}
    may_differ: *cacheable
    # That Firecracker ignores flushes is the paper's own finding.
    implies: {cached: [firecracker]}
  write_rebooted: {platforms: [firecracker], smoke: false, settings: *file, may_differ: *cacheable, implies: cached}
  read: {platforms: *four, settings: *file, may_differ: *cacheable}
  read_warm: {platforms: [firecracker], smoke: false, settings: *file, may_differ: *cacheable}

conditions:
  kvm_platform:
    says: The paper's gVisor ran on its KVM platform, whose costs and host calls are its own.
    platform: [gvisor, gvisor_host, gvisor_docker]
    has: {stand_in: false}
  gcov:
    says: Coverage needs the node to boot a gcov kernel.
    experiment: coverage
    setting: coverage_reboot=true
  wire:
    says: The paper's traffic went to a second machine, over a link of 10 Gbit/s.
    experiment: [bandwidth, ping]
    has: {link: at least 10e9}
  unpinned:
    says: The paper's sandboxes shared a node's ten cores, and the threads of none were held to one CPU.
    experiment: [bandwidth, ping]
    has: {host_cpus: at least 8}
  ten_cores:
    says: The paper's ten instances contended for a node's ten cores.
    claims: [ten_instances_slow_primes, ten_instances_slow_probes_slightly]
    has: {host_cpus: between 10 and 20}

published:
  - {source: Table 1, experiment: syscalls, metric: syscalls_allowed, unit: count,
     values: {firecracker: 36, gvisor: 53, gvisor_host: 68}}
  - {source: Table 1, experiment: syscalls, metric: syscalls_denied, unit: count, values: {docker: 44}}
  - {source: Table 2, experiment: coverage, metric: coverage_lines, over: union, unit: count,
     values: {native: 63163, firecracker: 77392, docker: 90595, gvisor_docker: 91161}}
  - {source: "Section 4.1, roughly", experiment: coverage, case: &cpu_load primes* | warm-*, metric: coverage_lines, over: union,
     unit: count, values: {gvisor_docker: 78000, firecracker: 49000}}
  - {source: Section 4.1, experiment: coverage, case: *cpu_load, metric: coverage_in_virt, over: union, unit: count,
     values: {firecracker: 1190}}
  - {source: "Section 4.2, roughly", experiment: llc, case: chase-1m-instances=1, metric: probe_rate, unit: op/s,
     values: {native: 3300, docker: 3300, gvisor: 3300, firecracker: 3300}}
  - {source: Figure 7b, experiment: coverage, case: tcp-out-s1+coverage, metric: coverage_calls_is_skb_forwardable, unit: count,
     values: {docker: 101200000, gvisor_docker: 1805020, firecracker: 0}}
  - {source: Section 6.2, experiment: coverage, case: 1m-munmap+coverage, metric: coverage_calls_do_mmap, unit: count,
     values: {gvisor_docker: 5382, firecracker: 3741}}
  - {source: Section 5.3, experiment: bandwidth, case: tcp-out-s1-instances=1, metric: [throughput, total_throughput],
     unit: Gbit/s, values: {gvisor: [0.805, 0.805], gvisor_host: [3.03, 3.03]}}
  - {source: Section 5.3, experiment: bandwidth, case: tcp-out-s1-instances=10, metric: total_throughput, unit: Gbit/s,
     values: {gvisor: 3.294}}
  - {source: Table 3, experiment: ping, metric: latency_mean, unit: us,
     values: {native: 146, firecracker: 371, docker: 149, gvisor: 319}}

claims:
  docker_allows_most_system_calls:
    says: Docker's filter denies under 100 system calls.
    source: Table 1
    checks:
      - {experiment: syscalls, metric: syscalls_denied, of: docker, is: below 100}
  gvisor_and_firecracker_allow_few:
    says: gVisor and Firecracker each allow under 100 host system calls.
    source: Table 1
    checks:
      - {experiment: syscalls, metric: syscalls_allowed, of: [gvisor, firecracker], is: below 100}
  firecracker_allows_fewest:
    says: Firecracker allows fewer host system calls than gVisor.
    source: Table 1
    checks:
      - {experiment: syscalls, metric: syscalls_allowed, of: firecracker, to: gvisor, is: below 1}
  the_host_network_widens_gvisors_filter:
    says: gVisor allows more host system calls with the host's network than with its own.
    source: Table 1
    checks:
      - {experiment: syscalls, metric: syscalls_allowed, of: gvisor_host, to: gvisor, is: above 1}
  isolation_runs_more_kernel_code:
    says: Over all four loads, each platform runs more of the host kernel's lines than native.
    source: Table 2
    checks:
      - {experiment: coverage, metric: coverage_lines, over: union, of: [firecracker, docker, gvisor_docker], to: native, is: above 1}
  firecracker_runs_least_kernel_code:
    says: Over all four loads, Firecracker runs fewer of those lines than Docker and gVisor.
    source: Table 2
    checks:
      - {experiment: coverage, metric: coverage_lines, over: union, of: firecracker, to: [docker, gvisor_docker], is: below 1}
  gvisor_runs_as_much_as_docker:
    says: Over all four loads, gVisor runs about as many of those lines as Docker.
    source: Table 2
    checks:
      - {experiment: coverage, metric: coverage_lines, over: union, of: gvisor_docker, to: docker, is: within 10%}
  gvisor_runs_dockers_code:
    says: Under the CPU load, gVisor runs at least four fifths of the lines that Docker does.
    source: Section 4.1
    checks:
      - {experiment: coverage, case: *cpu_load, metric: coverage_lines, over: overlap, of: gvisor_docker, to: docker, is: at least 0.8}
  cpu_load_footprints:
    says: Under the CPU load, gVisor runs the most lines and Firecracker the fewest.
    source: Section 4.1
    experiment: coverage
    case: *cpu_load
    over: union
    metric: coverage_lines
    checks:
      - {of: gvisor_docker, to: [firecracker, docker], is: above 1}
      - {of: firecracker, to: docker, is: below 1}
  firecracker_runs_most_of_kvm:
    says: Under the CPU load, gVisor runs fewer lines in virt/ than Firecracker.
    source: Section 4.1
    checks:
      - {experiment: coverage, case: *cpu_load, metric: coverage_in_virt, over: union,
         of: gvisor_docker, to: firecracker, is: below 1, published: 0.57}
  firecracker_runs_least_network_code:
    says: Under the network load, Firecracker runs the fewest lines in net/.
    source: Section 5.1
    checks:
      - {experiment: coverage, case: &network_load tcp-* | warm-*, metric: coverage_in_net, over: union,
         of: firecracker, to: [docker, gvisor_docker], is: below 1}
  only_docker_passes_mmap_on:
    says: Under the memory load, Docker calls the host's do_mmap over 100 times as often as gVisor or Firecracker.
    source: Section 6.2
    note: The paper has over a million calls for Docker.
    checks:
      - {experiment: coverage, case: 1m-munmap*, metric: coverage_calls_do_mmap, of: docker, to: [gvisor_docker, firecracker],
         is: above 100}
  firecracker_runs_least_file_code:
    says: Under the write load, Firecracker runs the fewest lines in fs/.
    source: Section 7.1
    checks:
      - {experiment: coverage, case: &write_load write-* | warm-*, metric: coverage_in_fs, over: union,
         of: firecracker, to: [docker, gvisor_docker], is: below 1}
  primes_cost_nothing:
    says: Each platform finds primes as fast as native.
    source: Section 4.2
    checks:
      - {experiment: cpu, metric: throughput, of: &three [docker, gvisor, firecracker], to: native, is: within 5%}
  ten_instances_slow_primes:
    says: With ten instances at once, each finds primes at least a tenth slower.
    source: Section 4.2
    note: The rest of a larger node stays idle, so its clock may fall less than that of the paper's full one.
    checks:
      - {experiment: cpu, case: "*=10", metric: throughput, of: *four, to: {case: "*=1"}, is: at most 0.9, published: 0.77}
  the_cache_costs_nothing:
    says: Each platform probes the last-level cache as fast as native.
    source: Section 4.2
    note: The paper has about 33,000 probes in ten seconds on each.
    checks:
      - {experiment: llc, case: chase-1m*, metric: probe_rate, of: *three, to: native, is: within 5%}
  ten_instances_slow_probes_slightly:
    says: With ten instances at once, each probes the cache slower, but by no more than a fifth.
    source: Section 4.2
    checks:
      - {experiment: llc, case: chase-1m-*=10, metric: probe_rate, of: *four, to: {case: chase-1m-*=1}, is: between 0.8 and 1}
  gvisor_streams_slowest:
    says: One gVisor instance streams at under half the rate of any other platform.
    source: Section 5.3
    checks:
      - {experiment: bandwidth, case: "*1", metric: throughput, of: gvisor, to: [native, docker, firecracker], is: below 0.5}
  others_stream_like_native:
    says: Like native, Docker and Firecracker fill most of a link of 10 Gbit/s.
    source: Section 5.3
    note: The paper's link capped all three, so their ratio on a faster one would be another question.
    checks:
      - {experiment: bandwidth, case: "*1", metric: throughput, of: [native, docker, firecracker], is: at least 8.5e9}
  the_host_network_helps_gvisor:
    says: gVisor streams faster on the host's network stack than on its own.
    source: Section 5.3
    checks:
      - {experiment: bandwidth, case: "*1", metric: throughput, of: gvisor_host, to: gvisor, is: above 1}
  gvisor_trails_even_on_the_host_network:
    says: Even on the host's network stack, gVisor streams slower than the others.
    source: Section 5.3
    checks:
      - {experiment: bandwidth, case: "*1", metric: throughput, of: gvisor_host, to: [native, docker, firecracker], is: below 1}
  more_gvisors_stream_more:
    says: Ten gVisor instances together stream at least twice as much as one.
    source: Section 5.3
    checks:
      - {experiment: bandwidth, case: "*=10", metric: total_throughput, of: gvisor, to: {case: "*1", metric: throughput},
         is: at least 2}
  docker_pings_like_native:
    says: To a second machine, Docker's round trip is about native's.
    source: Table 3
    checks:
      - {experiment: ping, metric: latency_mean, of: docker, to: native, is: within 10%}
  gvisor_pings_slower_than_docker:
    says: gVisor's round trip is at least half as long again as Docker's.
    source: Table 3
    checks:
      - {experiment: ping, metric: latency_mean, of: gvisor, to: docker, is: at least 1.5}
  firecracker_pings_slowest:
    says: Firecracker has the longest round trip.
    source: Table 3
    checks:
      - {experiment: ping, metric: latency_mean, of: firecracker, to: [native, docker, gvisor], is: above 1}
  gvisor_maps_slowest:
    says: In pieces of 4 KiB, gVisor takes longest to map and to touch memory.
    source: Section 6.3
    checks:
      - {experiment: mmap, case: 4k-*, metric: [allocation_time, touch_time], of: gvisor, to: [native, docker, firecracker],
         is: above 1}
  large_pieces_help_gvisor:
    says: gVisor maps and touches memory in under half the time in pieces of 1 MiB as in pieces of 4 KiB.
    source: Section 6.3
    experiment: mmap
    metric: total_time
    is: below 0.5
    checks:
      - {of: {platform: gvisor, case: 1m-kept}, to: {case: 4k-kept}}
      - {of: {platform: gvisor, case: 1m-munmap}, to: {case: 4k-munmap}}
  docker_maps_like_native:
    says: Averaged over the sizes, Docker maps and touches memory about as fast as native.
    source: Section 6.3
    checks:
      - {experiment: mmap, metric: total_time, over: mean, of: docker, to: native, is: within 15%}
  munmap_costs_firecracker:
    says: With munmap, Firecracker takes longer than native to map and unmap.
    source: Section 6.3
    checks:
      - {experiment: mmap, case: "*-munmap", metric: allocation_time, over: mean, of: firecracker, to: native, is: above 1}
  firecracker_writes_fastest:
    says: Firecracker, which ignores flushes, writes at least half as fast again as any other platform.
    source: Section 7.2
    checks:
      - {experiment: write, metric: write_bandwidth, over: mean, of: firecracker, to: [native, docker, gvisor], is: at least 1.5}
  a_reboot_slows_firecrackers_writes:
    says: Firecracker writes slower in a new VM than in one that has written the file before.
    source: Section 7.2
    checks:
      - {experiment: write_rebooted, case: "*-fresh-*", metric: write_bandwidth, over: mean, of: firecracker,
         to: {case: "*-reused-*"}, is: below 1}
  containers_write_like_native:
    says: In blocks of 1 MiB, Docker and gVisor write about as fast as native.
    source: Section 7.2
    checks:
      - {experiment: write, case: write-1m-*, metric: write_bandwidth, of: [docker, gvisor], to: native, is: within 15%}
  cold_reads_are_alike:
    says: With every cache emptied, each platform reads about as fast as native.
    source: Section 7.2
    checks:
      - {experiment: read, metric: read_bandwidth, over: mean, of: *three, to: native, is: within 15%}
  the_guests_cache_beats_the_hosts:
    says: Firecracker reads about twice as fast from its guest's page cache as from the host's.
    source: Section 7.2
    checks:
      - {experiment: read_warm, case: "*-drop_host-*", metric: read_bandwidth, over: mean, of: firecracker,
         to: {case: "*-drop_guest-*"}, is: between 1.5 and 2.5}

figures:
  Table 1: {title: host system calls allowed, experiment: syscalls, metric: syscalls_allowed, y: {label: System calls, log: false}}
  Table 2: {title: lines run over all loads, experiment: coverage, platform: [native, firecracker, docker, gvisor_docker],
            metric: coverage_lines, over: union, y: {label: Lines}}
  Figure 4a:
    {title: "CPU load, whole kernel", kind: venn, experiment: coverage, case: *cpu_load, metric: coverage_lines, over: union,
     platform: &sets [firecracker, docker, gvisor_docker],
     note: "Published: 35,692 lines in all three, 33,557 in LXC and gVisor alone, and 7,403 in Firecracker alone."}
  Figure 4b:
    {title: "CPU load, virt/", kind: venn, experiment: coverage, case: *cpu_load, metric: coverage_lines, over: union,
     platform: *sets, within: virt,
     note: "Published: Firecracker has 1,190 lines, and gVisor 43% fewer."}
  Figure 4c:
    {title: "CPU load, arch/", kind: venn, experiment: coverage, case: *cpu_load, metric: coverage_lines, over: union,
     platform: *sets, within: arch}
  Figure 4d:
    {title: "CPU load, arch/x86/kvm/", kind: venn, experiment: coverage, case: *cpu_load, metric: coverage_lines, over: union,
     platform: *sets, within: arch/x86/kvm,
     note: "Published: gVisor has 42% fewer lines than Firecracker, which is 2,550 fewer."}
  Figure 5a: {title: sysbench's primes, experiment: cpu, metric: throughput, x: &instances {label: Instances},
              groups: {1: {case: "*=1 | *-t1"}, 10: {case: "*=10"}}, y: {label: Events for each instance}}
  Figure 5b: {title: LLC probes, experiment: llc, metric: probe_rate, x: *instances,
              groups: {1: {case: chase-1m | chase-1m-*=1}, 10: {case: chase-1m-*=10}}, y: {label: Probes for each instance}}
  Figure 6a:
    {title: "network load, whole kernel", kind: venn, experiment: coverage, case: *network_load, metric: coverage_lines, over: union,
     platform: *sets}
  Figure 6b:
    {title: "network load, net/", kind: venn, experiment: coverage, case: *network_load, metric: coverage_lines, over: union,
     platform: *sets, within: net}
  Figure 6c:
    {title: "network load, net/bridge/", kind: venn, experiment: coverage, case: *network_load, metric: coverage_lines, over: union,
     platform: *sets, within: net/bridge,
     note: "Published: LXC and gVisor share 1,426 lines."}
  Figure 6d:
    {title: "network load, net/core/", kind: venn, experiment: coverage, case: *network_load, metric: coverage_lines, over: union,
     platform: *sets, within: net/core,
     note: "Published: LXC and gVisor share 2,231 lines."}
  Figure 7b:
    {title: hits in is_skb_forwardable, experiment: coverage, case: tcp-*, platform: [docker, gvisor_docker, firecracker],
     metric: coverage_calls_is_skb_forwardable, y: {label: Calls, log: true}, note: The published values are of ten minutes.}
  Figure 8:
    {title: aggregate network bandwidth, kind: sweep, experiment: bandwidth, metric: total_throughput,
     x: {label: Instances, after: instances=, log: false}, y: {label: Bandwidth, unit: Gbit/s, log: false}}
  Figure 9: {title: the host's network profile, kind: flames, experiment: flames, platform: native, metric: profile_samples, within: &write "*_sys_write*"}
  Figure 10: {title: Firecracker's network profile, kind: flames, experiment: flames, platform: firecracker, metric: profile_samples, within: *write}
  Figure 11: {title: LXC's network profile, kind: flames, experiment: flames, platform: docker, metric: profile_samples, within: *write}
  Figure 12: {title: gVisor's network profile, kind: flames, experiment: flames, platform: gvisor, metric: profile_samples, within: *write}
  Table 3: {title: round-trip time, experiment: ping, platform: [native, firecracker, docker, gvisor], metric: latency_mean,
            y: {label: RTT, unit: us}}
  Figure 13a:
    {title: "memory load, whole kernel", kind: venn, experiment: coverage, case: &memory_load 1m-munmap* | warm-*, metric: coverage_lines, over: union,
     platform: *sets}
  Figure 13b:
    {title: "memory load, mm/", kind: venn, experiment: coverage, case: *memory_load, metric: coverage_lines, over: union,
     platform: *sets, within: mm,
     note: "Published: LXC and gVisor share 1,743 lines, and Firecracker has 54 of its own."}
  Figure 13c:
    {title: "memory load, arch/x86/mm/", kind: venn, experiment: coverage, case: *memory_load, metric: coverage_lines, over: union,
     platform: *sets, within: arch/x86/mm,
     note: "Published: Firecracker has 211 lines of its own."}
  Figure 14: {title: allocation time without munmap, kind: sweep, experiment: mmap, case: "*-kept", metric: allocation_time,
              x: &pieces {label: Size of each mmap}, y: &time {label: Total time for 1 GB}}
  Figure 15: {title: touch time without munmap, kind: sweep, experiment: mmap, case: "*-kept", metric: touch_time, x: *pieces, y: *time}
  Figure 16: {title: allocation and unmap time, kind: sweep, experiment: mmap, case: "*-munmap", metric: allocation_time, x: *pieces, y: *time}
  Figure 17: {title: touch time with munmap, kind: sweep, experiment: mmap, case: "*-munmap", metric: touch_time, x: *pieces, y: *time}
  Figure 18a:
    {title: "write load, whole kernel", kind: venn, experiment: coverage, case: *write_load, metric: coverage_lines, over: union,
     platform: *sets}
  Figure 18b:
    {title: "write load, fs/", kind: venn, experiment: coverage, case: *write_load, metric: coverage_lines, over: union,
     platform: *sets, within: fs}
  Figure 18c:
    {title: "write load, fs/ext4/", kind: venn, experiment: coverage, case: *write_load, metric: coverage_lines, over: union,
     platform: *sets, within: fs/ext4}
  Figure 18d:
    {title: "write load, fs/overlayfs/", kind: venn, experiment: coverage, case: *write_load, metric: coverage_lines, over: union,
     platform: *sets, within: fs/overlayfs,
     note: "Published: Firecracker runs none."}
  Figure 19:
    title: write throughput
    kind: sweep
    experiment: write
    metric: write_bandwidth
    series:
      Host: native
      LXC: docker
      gVisor: gvisor
      Firecracker: firecracker
      Firecracker, rebooted: {platform: firecracker, experiment: write_rebooted, case: "*-fresh-*"}
    x: {label: Size of each write, after: write-}
    y: &throughput {label: Throughput, unit: GiB/s, log: false}
  Figure 20:
    title: read throughput
    kind: sweep
    experiment: read
    metric: read_bandwidth
    series:
      Host: native
      LXC: docker
      gVisor: gvisor
      Firecracker: {platform: firecracker, experiment: read_warm, case: "*-drop_guest-*"}
      Firecracker+host: {platform: firecracker, experiment: read_warm, case: "*-drop_host-*"}
      Firecracker (fc+host): firecracker
    x: {label: Size of each read, after: read-}
    y: *throughput
    note: Each Firecracker series is named for whose cache was emptied. The plain one had its guest's emptied.
