# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: anjali2020
citation: >-
  Anjali, Tyler Caraza-Harter and Michael M. Swift. Blending Containers and Virtual Machines: A Study of Firecracker and
  gVisor. VEE 2020. doi:10.1145/3381052.3381315

# The paper's "host" is native, and its "LXC" is Docker with runc.
platforms:
  native:
  docker:
  gvisor: {variant: gvisor_kvm_gofer, stand_in: gvisor_systrap_gofer}
  gvisor_host: {variant: gvisor_kvm_host, stand_in: gvisor_systrap_host}
  firecracker: {variant: firecracker_cached_unsafe_mmio, formerly: firecracker_unsafe}

setup:
  {cpu: E5-2640 v4, cores: 10, memory: 64GB, disk: Intel DC S3520, network: 10 Gbit/s, peer: a second node,
   system: Ubuntu 18.04, kernel: 5.4.13}
versions: {gvisor: "20200127.0", firecracker: 0.19.1}
tools: {lcov: "1.14"}
notes:
  - Every platform has one vCPU. The paper gave that limit to Firecracker alone.
  - gVisor runs with no engine. The paper ran it under Docker, on overlayfs.
  - The LLC probe reads in order, as the paper says, with no cache colouring. The authors' program chases pointers.
  - iperf3's server is in the sandbox, and sends. The paper ran the client there.
  - Allowed system calls are read from the running filters, not counted in each policy's text.
  - Coverage begins once the sandbox is up, and is that of Debian 13's kernel. The paper's had 806,318 lines.

experiments:
  syscalls: {platforms: [docker, gvisor, gvisor_host, firecracker]}
  coverage: {platforms: &four [native, docker, gvisor, firecracker], settings: {memory: 8GB, duration: 600}}
  cpu: {platforms: *four, settings: {memory: 8GB, runtime: 10, instances: [1, 10]}}
  llc: {platforms: *four, settings: {memory: 8GB, runtime: 10, instances: [1, 10]}}
  bandwidth: {settings: {memory: 8GB, runtime: 10, instances: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}}
  flames: {platforms: *four, smoke: false}
  ping: {platforms: *four, settings: {duration: 10}}
  mmap: {platforms: *four, settings: {memory: 8GB, size: 1GB, piece_size: &sizes [4k, 16k, 64k, 256k, 1m]}}
  write:
    platforms: *four
    smoke: false
    settings: &file {memory: 8GB, size: 1GB, block_size: *sizes}
    # That Firecracker ignores flushes is the paper's own finding.
    implies: {cached: [firecracker]}
  write_rebooted: {platforms: [firecracker], smoke: false, settings: *file, implies: cached}
  read: {platforms: *four, settings: *file}
  read_warm: {platforms: [firecracker], smoke: false, settings: *file}

published:
  - {source: Table 1, experiment: syscalls, metric: syscalls_allowed, unit: count,
     values: {firecracker: 36, gvisor: 53, gvisor_host: 68}}
  - {source: Table 1, experiment: syscalls, metric: syscalls_denied, unit: count, values: {docker: 44}}
  - {source: Table 2, experiment: coverage, metric: coverage_lines, over: union, unit: count,
     values: {native: 63163, firecracker: 77392, docker: 90595, gvisor: 91161}}
  - {source: Section 4.1, experiment: coverage, case: primes20000-t1+coverage, metric: coverage_lines, unit: count,
     values: {gvisor: 78000, firecracker: 49000}}
  - {source: Section 4.1, experiment: coverage, case: primes20000-t1+coverage, metric: coverage_in_virt, unit: count,
     values: {firecracker: 1190}}
  - {source: Section 6.2, experiment: coverage, case: 1m-munmap+coverage, metric: coverage_calls_do_mmap, unit: count,
     values: {gvisor: 5382, firecracker: 3741}}
  - {source: Section 5.3, experiment: bandwidth, case: tcp-out-s1-instances=1, metric: throughput, unit: Gbit/s,
     values: {gvisor: 0.805, gvisor_host: 3.03}}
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
      - {experiment: coverage, metric: coverage_lines, over: union, of: [firecracker, docker, gvisor], to: native, is: above 1}
  firecracker_runs_least_kernel_code:
    says: Over all four loads, Firecracker runs fewer of those lines than Docker and gVisor.
    source: Table 2
    checks:
      - {experiment: coverage, metric: coverage_lines, over: union, of: firecracker, to: [docker, gvisor], is: below 1}
  gvisor_runs_as_much_as_docker:
    says: Over all four loads, gVisor runs about as many of those lines as Docker.
    source: Table 2
    checks:
      - {experiment: coverage, metric: coverage_lines, over: union, of: gvisor, to: docker, is: within 10%}
  gvisor_runs_dockers_code:
    says: Under the CPU load, gVisor runs at least four fifths of the lines that Docker does.
    source: Section 4.1
    checks:
      - {experiment: coverage, case: primes*, metric: coverage_lines, over: overlap, of: gvisor, to: docker, is: at least 0.8}
  cpu_load_footprints:
    says: Under the CPU load, gVisor runs the most lines and Firecracker the fewest.
    source: Section 4.1
    experiment: coverage
    case: primes*
    metric: coverage_lines
    checks:
      - {of: gvisor, to: [firecracker, docker], is: above 1}
      - {of: firecracker, to: docker, is: below 1}
  firecracker_runs_most_of_kvm:
    says: Under the CPU load, gVisor runs fewer lines in virt/ than Firecracker.
    source: Section 4.1
    needs: {platforms.gvisor_kvm_*: gVisor uses KVM only on its KVM platform.}
    checks:
      - {experiment: coverage, case: primes*, metric: coverage_in_virt, of: gvisor, to: firecracker, is: below 1, published: 0.57}
  firecracker_runs_least_network_code:
    says: Under the network load, Firecracker runs the fewest lines in net/.
    source: Section 5.1
    checks:
      - {experiment: coverage, case: tcp-*, metric: coverage_in_net, of: firecracker, to: [docker, gvisor], is: below 1}
  only_docker_passes_mmap_on:
    says: Under the memory load, Docker calls the host's do_mmap over 100 times as often as gVisor or Firecracker.
    source: Section 6.2
    note: The paper has over a million calls for Docker.
    checks:
      - {experiment: coverage, case: 1m-munmap*, metric: coverage_calls_do_mmap, of: docker, to: [gvisor, firecracker],
         is: above 100}
  firecracker_runs_least_file_code:
    says: Under the write load, Firecracker runs the fewest lines in fs/.
    source: Section 7.1
    checks:
      - {experiment: coverage, case: write-*, metric: coverage_in_fs, of: firecracker, to: [docker, gvisor], is: below 1}
  primes_cost_nothing:
    says: Each platform finds primes as fast as native.
    source: Section 4.2
    checks:
      - {experiment: cpu, metric: throughput, of: &three [docker, gvisor, firecracker], to: native, is: within 5%}
  ten_instances_slow_primes:
    says: With ten instances at once, each finds primes at least a tenth slower.
    source: Section 4.2
    note: The paper's node had ten cores.
    checks:
      - {experiment: cpu, case: "*=10", metric: throughput, of: *four, to: {case: "*=1"}, is: at most 0.9, published: 0.77}
  the_cache_costs_nothing:
    says: Each platform probes the last-level cache as fast as native.
    source: Section 4.2
    note: The paper has about 33,000 probes in ten seconds on each.
    checks:
      - {experiment: llc, metric: probe_rate, of: *three, to: native, is: within 5%}
  ten_instances_slow_probes_slightly:
    says: With ten instances at once, each probes the cache slower, but by no more than a fifth.
    source: Section 4.2
    checks:
      - {experiment: llc, case: "*=10", metric: probe_rate, of: *four, to: {case: "*=1"}, is: between 0.8 and 1}
  gvisor_streams_slowest:
    says: One gVisor instance streams at under half the rate of any other platform.
    source: Section 5.3
    checks:
      - {experiment: bandwidth, case: "*1", metric: throughput, of: gvisor, to: [native, docker, firecracker], is: below 0.5}
  others_stream_like_native:
    says: To a second machine, Docker and Firecracker stream about as fast as native.
    source: Section 5.3
    needs: {peer.host: "The paper's link set this rate. Add a second machine to the group peers."}
    checks:
      - {experiment: bandwidth, case: "*1", metric: throughput, of: [docker, firecracker], to: native, is: within 10%}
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
    needs: {peer.host: "The paper's round trips were mostly the wire's. Add a second machine to the group peers."}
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

# The report's Observers section has the overlaps of Figures 4, 6, 13 and 18, the hits of Figure 7, and the flame graphs.
figures:
  Table 1: {title: host system calls allowed, experiment: syscalls, metric: syscalls_allowed}
  Figure 4: {title: lines run under the CPU load, experiment: coverage, case: primes*,
             metric: [coverage_lines, coverage_in_virt, coverage_in_arch]}
  Figure 5a: {title: primes by instances, experiment: cpu, metric: throughput}
  Figure 5b: {title: cache probes by instances, experiment: llc, metric: probe_rate}
  Figure 6: {title: lines run under the network load, experiment: coverage, case: tcp-*, metric: [coverage_lines, coverage_in_net]}
  Figure 8: {title: bandwidth, kind: sweep, experiment: bandwidth, metric: [throughput, total_throughput]}
  Figures 9 to 12: {title: the network's profile, kind: stack, experiment: flames,
                    metric: [profile_network, profile_scheduling, profile_mode_transition, profile_runtime, profile_guest,
                             profile_application, profile_filesystem, profile_memory, profile_ept_handling, profile_unmatched]}
  Table 3: {title: round trips, experiment: ping, metric: latency_mean}
  Figure 13: {title: lines run under the memory load, experiment: coverage, case: 1m-munmap*,
              metric: [coverage_lines, coverage_in_mm]}
  Figure 14: {title: mapping, kind: sweep, experiment: mmap, case: "*-kept", metric: allocation_time}
  Figure 15: {title: touching, kind: sweep, experiment: mmap, case: "*-kept", metric: touch_time}
  Figure 16: {title: mapping and unmapping, kind: sweep, experiment: mmap, case: "*-munmap", metric: allocation_time}
  Figure 17: {title: touching with munmap, kind: sweep, experiment: mmap, case: "*-munmap", metric: touch_time}
  Figure 18: {title: lines run under the write load, experiment: coverage, case: write-*, metric: [coverage_lines, coverage_in_fs]}
  Figure 19: {title: writes, kind: sweep, experiment: write, metric: write_bandwidth}
  Figure 19, rebooted: {title: writes in a new VM, kind: sweep, experiment: write_rebooted, case: "*-fresh-*",
                        metric: write_bandwidth}
  Figure 20: {title: cold reads, kind: sweep, experiment: read, metric: read_bandwidth}
  Figure 20, host warm: {title: reads, kind: sweep, experiment: read_warm, case: "*-drop_guest-*", metric: read_bandwidth}
  Figure 20, guest warm: {title: reads, kind: sweep, experiment: read_warm, case: "*-drop_host-*", metric: read_bandwidth}
