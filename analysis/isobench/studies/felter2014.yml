# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: felter2014
citation: >-
  Wes Felter, Alexandre Ferreira, Ram Rajamony and Juan Rubio. An Updated Performance Comparison of Virtual Machines and
  Linux Containers. IBM Research Report, 2014. Its logs are in the repository thewmf/kvm-docker-comparison, at 6820500.

platforms:
  native: {label: Native}
  docker: {label: Docker} # NAT and a volume
  docker_host: {label: Docker net=host}
  docker_layered: {label: Docker NAT layered}
  qemu: {variant: qemu_plain_vhost, stand_in: qemu_plain, formerly: qemu_vhost, label: KVM}
  qemu_pinned: {variant: qemu_plain_pinned, formerly: qemu_pinned, label: KVM tuned} # with the host's topology
  qemu_qcow2: {variant: qemu_vhost_qcow2, stand_in: qemu_plain_qcow2, label: KVM qcow}

setup:
  {cpu: E5-2665, sockets: 2, cores: 16, memory: 256GB, disk: FlashSystem 840, network: 10 Gbit/s, peer: a second server,
   system: Ubuntu 13.10, kernel: 3.11.0, governor: performance, huge_pages: always}
versions: {docker: "1.0", qemu: 1.5.0}
tools: {fio: 2.0.8, redis-server: 2.8.13, sysbench: 0.4.12, mariadb-server: MySQL 5.5.37}
notes:
  - Linpack is HPL on OpenBLAS, unless linpack_binary gives Intel's, which the paper used.
  - STREAM is isobench's own program, with a thread for each CPU. Its Copy bypasses the cache; the paper's ran at Scale's rate.
  - RandomAccess is isobench's own program. As in the authors', the threads meet after every 128 updates of one table.
  - nuttcp's server is in the sandbox, and socket buffers are left to the kernel. The paper ran the client there, and raised them.
  - A VM's disk is an image in the test disk's filesystem. The paper gave it the device, except under MySQL.
  - Mixed I/O has the concurrency of the authors' job file, 256. The paper says 128.
  - Redis's claims are judged on GETs with no pipeline, as in the logs behind the paper's figures. Its text has half writes
    and a pipeline of ten, which only the paper profile adds. The client is sysbench.
  - MySQL's claims are judged on transactions that only read, as in the logs behind the paper's figures. Its text has them
    write too, which only the paper profile adds.
  - In the default profile, MySQL starts on a copy of its tables and warms up for 5 s. The paper profile loads them each time.

experiments:
  linpack:
    platforms: [native, docker, qemu, qemu_pinned]
    repetitions: 10
    settings: {vcpus: 32, n: 45000}
    may_differ: {vcpus: &many at least 8, n: at least 10000}
  stream_one_socket:
    platforms: &three [native, docker, qemu]
    repetitions: 10
    settings: {vcpus: 16, size: 36GB, madvise: true}
    # The paper says that only a size well beyond the caches matters.
    may_differ: &beyond_the_caches {vcpus: at least 4, size: at least 200MiB}
  stream_two_sockets:
    {platforms: *three, smoke: false, repetitions: 10, settings: {vcpus: 32, size: 36GB, madvise: true}, may_differ: *beyond_the_caches}
  randomaccess_one_socket:
    platforms: *three
    repetitions: 10
    settings: {vcpus: 16, size: 64GiB}
    # Huge pages bring a smaller table within the reach of the TLB, whose misses are what a VM pays for.
    may_differ: &beyond_the_tlb {vcpus: at least 4, size: at least 16GiB}
  randomaccess_two_sockets:
    {platforms: *three, smoke: false, repetitions: 10, settings: {vcpus: 32, size: 64GiB}, may_differ: *beyond_the_tlb}
  nuttcp: {platforms: *three, settings: {vcpus: 4, direction: [in, out], mtu: 1500}, may_differ: {}}
  netperf:
    platforms: *three
    settings: {vcpus: 1, runtime: 60, test: [TCP_RR, UDP_RR], request_size: 100, response_size: 200}
    may_differ: {runtime: &steady at least 10}
  sequential:
    platforms: *three
    smoke: false
    repetitions: 1
    settings: {vcpus: 32, size: 16GB, runtime: 60, direct: true, block_size: 1m}
    # With direct I/O, the paper says, the file's size does not matter.
    may_differ: &direct {vcpus: *many, size: at least 4GiB, runtime: *steady}
  random:
    platforms: *three
    repetitions: 1
    settings: {vcpus: 32, size: 16GB, runtime: 60, direct: true, block_size: 4k, depth: [16, 32], jobs: 8}
    may_differ: *direct
  read_latency:
    {platforms: *three, smoke: false, repetitions: 1, settings: {vcpus: 32, size: 16GB, runtime: 60, direct: true, depth: 16},
     may_differ: *direct}
  redis:
    platforms: [native, docker, docker_host, qemu]
    repetitions: 10
    settings: {vcpus: 1, keys: 100000, value_size: 50, clients: [1, 4, 10, 20, 50, 100, 120]}
    may_differ: {}
  mysql:
    platforms: [native, docker_host, docker, docker_layered, qemu_qcow2]
    repetitions: 10
    settings:
      {vcpus: 32, rows: 2000000, buffer_pool: 3GB, distribution: special, runtime: 60,
       threads: [10, 30, 50, 70, 90, 110, 130, 150, 170, 190, 210, 230, 250, 270, 290]}
    may_differ: {vcpus: *many, runtime: *steady, threads: any}

conditions:
  mkl:
    says: This comes from how Intel's MKL tunes itself to the topology.
    claims: [linpack_untuned_kvm, linpack_tuned_kvm]
    has: {binary: "*"}
    setting: Intel's xlinpack_xeon64 as linpack_binary
  two_sockets:
    says: The paper's memory was interleaved over two sockets.
    experiment: [stream_two_sockets, randomaccess_two_sockets]
    has: {node.cpu.sockets: 2}
  whole_sockets:
    says: Each of the paper's two NUMA nodes was a whole socket.
    claims: [stream_second_socket, randomaccess_second_socket]
    has: {node.numa.node2.cores: "not *"}
  shared_table:
    says: The paper's threads shared one table.
    experiment: &randomaccess [randomaccess_one_socket, randomaccess_two_sockets]
    has: {shared: true}
  huge_pages:
    says: The paper's memory was on transparent huge pages.
    experiment: *randomaccess
    has: {huge_pages: not never, node.memory.transparent_huge_pages: "not *[never]*"}
  wire:
    says: The paper's clients ran on a second machine, behind a link of 10 Gbit/s.
    experiment: &networked [nuttcp, netperf, redis, mysql]
    has: {link: at least 10e9}
  vhost:
    says: The paper's VMs had vhost-net.
    platform: [qemu, qemu_qcow2]
    experiment: *networked
    has: {stand_in: false}
  free_threads:
    says: In the paper, vhost's threads did not take turns with a VM's one vCPU.
    platform: qemu
    experiment: [netperf, redis]
    has: {spare_cpus: at least 1}
  aufs:
    says: The paper's layers were AUFS's, which every read went through. These are overlay2's.
    platform: docker_layered
    old: AUFS
    out_of_reach: true

# The paper gives these as plots. The numbers are the means of the authors' logs and spreadsheets.
published:
  - {source: Logs of Figure 1, experiment: linpack, metric: performance, unit: GFLOP/s,
     values: {native: 290.8, docker: 290.9, qemu: 130.3, qemu_pinned: 284.2}}
  - source: Logs of Figure 2
    experiment: stream_one_socket
    metric: &kernels [copy_bandwidth, scale_bandwidth, add_bandwidth, triad_bandwidth]
    unit: GB/s
    values:
      native: [22.53, 22.53, 25.12, 25.15]
      docker: [22.52, 22.52, 25.12, 25.14]
      qemu: [22.28, 22.28, 24.85, 24.87]
  - source: Logs of Figure 3
    experiment: stream_two_sockets
    metric: *kernels
    unit: GB/s
    values:
      native: [41.27, 41.25, 45.79, 45.60]
      docker: [41.20, 41.24, 45.62, 45.63]
      qemu: [40.05, 40.01, 44.99, 45.02]
  - {source: Logs of Figure 4, experiment: randomaccess_one_socket, metric: update_rate, unit: Gop/s,
     values: {native: 0.04579, docker: 0.04574, qemu: 0.03936}}
  - {source: Logs of Figure 5, experiment: randomaccess_two_sockets, metric: update_rate, unit: Gop/s,
     values: {native: 0.01261, docker: 0.01240, qemu: 0.01248}}
  - {source: Spreadsheet of Figure 7, experiment: nuttcp, case: [tcp-out-s1, tcp-in-s1], metric: throughput, unit: Mbit/s,
     values: {native: [9348, 9340], docker: [9330, 9320], qemu: [9294, 9265]}}
  - {source: Spreadsheet of Figure 8, experiment: netperf, case: [TCP_RR-100-200, UDP_RR-100-200], metric: latency_mean,
     unit: us, values: {native: [37.6, 36.0], qemu: [67.9, 64.0]}}
  - {source: Logs of Figure 10, experiment: sequential, case: read-1m-qd2-j1-direct-disk, metric: read_bandwidth, unit: KiB/s,
     values: {native: 806597, docker: 806287, qemu: 785340}}
  - {source: Logs of Figure 10, experiment: sequential, case: write-1m-qd16-j1-direct-disk, metric: write_bandwidth,
     unit: KiB/s, values: {native: 750994, docker: 751600, qemu: 726381}}
  - {source: Logs of Figure 11, experiment: random, case: randread-4k-qd16-j8-direct-disk, metric: read_iops, unit: op/s,
     values: {native: 84044, docker: 84092, qemu: 42543}}
  - {source: Logs of Figure 11, experiment: random, case: randwrite-4k-qd16-j8-direct-disk, metric: write_iops, unit: op/s,
     values: {native: 112034, docker: 112048, qemu: 56160}}
  - {source: Logs of Figure 11, experiment: random, case: randrw-4k-qd32-j8-direct-disk, metric: read_iops + write_iops,
     unit: op/s,
     values: {native: 104553, docker: 104518, qemu: 49218}}
  - source: Logs of Figure 12
    experiment: read_latency
    metric:
      [read_completion_p1, read_completion_p5, read_completion_p10, read_completion_p30, read_completion_p50,
       read_completion_p70, read_completion_p90, read_completion_p95, read_completion_p99]
    unit: us
    values:
      native: [189, 205, 215, 241, 258, 278, 306, 322, 358]
      docker: [187, 205, 215, 241, 262, 282, 306, 318, 354]
      qemu: [358, 426, 458, 556, 620, 700, 804, 852, 1064]
  # Of the sessions 0717_1443, 0717_0811, 0717_1058, and for KVM 0716_1509 up to 50 clients and then 0716_1959.
  - source: Logs of Figure 13
    experiment: redis
    case: [get100-p1-c1, get100-p1-c4, get100-p1-c10, get100-p1-c20, get100-p1-c50, get100-p1-c100, get100-p1-c120]
    metric: throughput
    unit: op/s
    values:
      native: [16592, 78458, 106221, 107324, 107570, 114203, 110840]
      docker_host: [16003, 78689, 112924, 105076, 108548, 114682, 114317]
      docker: [12767, 58490, 82103, 77419, 83804, 87306, 87957]
      qemu: [9390, 27868, 56887, 73993, 93426, 98677, 98702]
  - source: Logs of Figure 16
    experiment: mysql
    case: &logged [read_only-t10-disk, read_only-t50-disk, read_only-t110-disk, read_only-t170-disk, read_only-t290-disk]
    metric: throughput
    unit: op/s
    values:
      native: [3394, 9134, 13045, 13373, 13008]
      docker_host: [3370, 7977, 12230, 13057, 12877]
      docker: [3384, 8140, 12344, 12916, 12757]
      docker_layered: [3178, 6969, 10588, 11291, 11304]
      qemu_qcow2: [2033, 4190, 4834, 5189, 5643]
  - source: Logs of Figure 17
    experiment: mysql
    case: *logged
    metric: host_utilization
    unit: "%"
    values:
      native: [14.5, 54.3, 90.6, 96.8, 97.9]
      docker_host: [14.4, 46.4, 83.2, 93.5, 96.0]
      docker: [14.6, 47.6, 85.0, 93.3, 95.9]
      docker_layered: [15.9, 47.8, 80.9, 90.3, 94.4]
  - source: Logs of Figure 18
    experiment: mysql
    case: *logged
    metric: latency_mean
    unit: ms
    values:
      native: [2.94, 5.47, 8.43, 12.70, 22.28]
      docker_host: [2.96, 6.26, 9.00, 13.01, 22.50]
      docker: [2.95, 6.14, 8.91, 13.15, 22.71]
      docker_layered: [3.14, 7.17, 10.38, 15.05, 25.64]
      qemu_qcow2: [4.91, 11.92, 22.75, 32.75, 51.38]

claims:
  linpack_docker:
    says: Docker runs Linpack as fast as native.
    source: Section 3.1
    checks:
      - {experiment: linpack, metric: performance, of: docker, to: native, is: within 2%}
  linpack_untuned_kvm:
    says: A VM that is not shown the host's topology loses over a quarter of Linpack's rate.
    source: Section 3.1
    checks:
      - {experiment: linpack, metric: performance, of: qemu, to: native, is: below 0.75}
  linpack_tuned_kvm:
    says: A VM that is shown the host's topology runs Linpack nearly as fast as native.
    source: Logs of Figure 1
    checks:
      - {experiment: linpack, metric: performance, of: qemu_pinned, to: native, is: within 5%}
  stream_docker:
    says: On one socket, Docker has native's memory bandwidth.
    source: Section 3.2
    checks:
      - {experiment: stream_one_socket, metric: &outer [copy_bandwidth, triad_bandwidth], of: docker, to: native, is: within 2%}
  stream_kvm:
    says: On one socket, KVM has native's memory bandwidth.
    source: Section 3.2
    note: The paper's medians differ by 1.4%.
    checks:
      - {experiment: stream_one_socket, metric: *outer, of: qemu, to: native, is: within 2%}
  stream_two_sockets:
    says: Interleaved over two sockets, Docker and KVM have about native's memory bandwidth.
    source: Section 3.2
    checks:
      - {experiment: stream_two_sockets, metric: *kernels, of: [docker, qemu], to: native, is: within 5%}
  stream_second_socket:
    says: A second socket adds memory bandwidth, but does not double it.
    source: Section 3.2
    checks:
      - {experiment: stream_two_sockets, metric: *outer, of: native, to: {experiment: stream_one_socket}, is: between 1 and 2}
  randomaccess_docker:
    says: On one socket, Docker updates random memory as fast as native.
    source: Section 3.3
    checks:
      - {experiment: randomaccess_one_socket, metric: update_rate, of: docker, to: native, is: within 3%}
  randomaccess_kvm:
    says: On one socket, KVM updates random memory over 5% slower than native.
    source: Section 3.3
    checks:
      - {experiment: randomaccess_one_socket, metric: update_rate, of: qemu, to: native, is: below 0.95}
  randomaccess_two_sockets:
    says: Interleaved over two sockets, Docker and KVM update random memory as fast as native.
    source: Section 3.3
    checks:
      - {experiment: randomaccess_two_sockets, metric: update_rate, of: [docker, qemu], to: native, is: within 5%}
  randomaccess_second_socket:
    says: Even natively, two sockets update random memory slower than one.
    source: Section 3.3
    checks:
      - {experiment: randomaccess_two_sockets, metric: update_rate, of: native, to: {experiment: randomaccess_one_socket},
         is: below 1}
  line_rate:
    says: Like native, Docker behind NAT and KVM with vhost fill a link of 10 Gbit/s, both ways.
    source: Section 3.4
    note: The paper's link capped all three at 9.3 Gbit/s, so their ratio on a faster one would be another question.
    checks:
      - {experiment: nuttcp, metric: throughput, of: *three, is: at least 9.1e9}
  kvm_round_trips:
    says: KVM makes a small request's round trip at least half as long again.
    source: Section 3.5
    checks:
      - {experiment: netperf, metric: latency_mean, of: qemu, to: native, is: at least 1.5, published: 1.8}
  sequential_io:
    says: Docker and KVM read and write large blocks about as fast as native.
    source: Section 3.6
    checks:
      - {experiment: sequential, metric: [read_bandwidth, write_bandwidth], of: [docker, qemu], to: native, is: within 5%}
  random_io_docker:
    says: Docker has native's random IOPS.
    source: Section 3.6
    experiment: random
    of: docker
    to: native
    is: within 3%
    checks: &random
      - {case: randread-*, metric: read_iops}
      - {case: randwrite-*, metric: write_iops}
      - {case: randrw-*, metric: read_iops + write_iops}
  random_io_kvm:
    says: KVM has about half of native's random IOPS.
    source: Section 3.6
    experiment: random
    of: qemu
    to: native
    is: between 0.35 and 0.65
    checks: *random
  read_latency_kvm:
    says: KVM makes a random read take two to three times as long.
    source: Section 3.6
    checks:
      - {experiment: read_latency, metric: read_completion_p50, of: qemu, to: native, is: between 2 and 3}
  redis_host_network:
    says: On the host's network, Docker serves Redis about as fast as native for any number of clients.
    source: Section 3.7
    note: The authors' own logs differ by up to 6.3%, hence the wide threshold.
    checks:
      - {experiment: redis, case: get100-*, metric: throughput, of: docker_host, to: native, is: within 10%}
  redis_nat_peak:
    says: Behind NAT, Redis stays over 5% under native's peak.
    source: Section 3.7
    checks:
      - {experiment: redis, case: get100-*, metric: throughput, over: peak, of: docker, to: native, is: below 0.95}
  redis_nat_latency:
    says: With 100 clients, NAT adds over 5% to Redis's latency.
    source: Section 3.7
    checks:
      - {experiment: redis, case: get100-p1-c100, metric: latency_mean, of: docker, to: native, is: above 1.05,
         published: 1.11}
  redis_kvm_few_clients:
    says: With few clients, KVM serves Redis at under four fifths of native's rate.
    source: Section 3.7
    note: The paper puts this down to about 83 µs more for each request.
    checks:
      - {experiment: redis, case: [get100-p1-c1, get100-p1-c10], metric: throughput, of: qemu, to: native, is: below 0.8}
  redis_kvm_many_clients:
    says: Past 100 clients, KVM serves Redis nearly as fast as native.
    source: Section 3.7
    note: The paper says "practically identical". Its logs have 89% of native's rate, hence the wide threshold.
    checks:
      - {experiment: redis, case: get100-p1-c120, metric: throughput, of: qemu, to: native, is: at least 0.85}
  mysql_docker:
    says: At high concurrency, Docker with a volume is within about 2% of native's transactions.
    source: Section 3.8
    checks:
      - {experiment: mysql, case: read_only-t290-*, metric: throughput, of: [docker_host, docker], to: native, is: within 3%}
  mysql_layered:
    says: The layered filesystem costs transactions at every concurrency, against a volume.
    source: Section 3.8
    checks:
      - {experiment: mysql, case: read_only-*, metric: throughput, of: docker_layered, to: docker, is: below 0.95}
  mysql_kvm:
    says: KVM loses about 40% or more of native's transactions at every concurrency.
    source: Section 3.8
    note: The paper says over 40%, and its logs have 40.1% with 10 threads.
    checks:
      - {experiment: mysql, case: read_only-*, metric: throughput, of: qemu_qcow2, to: native, is: below 0.65}

# Figures 6, 9 and 15 are diagrams.
figures:
  Figure 1: {title: Linpack on all cores, experiment: linpack, metric: performance, y: {label: Linpack, unit: GFLOP/s}}
  Figure 2:
    title: STREAM on one socket
    experiment: stream_one_socket
    groups: &by_kernel
      {Copy: {metric: copy_bandwidth}, Scale: {metric: scale_bandwidth}, Add: {metric: add_bandwidth}, Triad: {metric: triad_bandwidth}}
    y: &bandwidth {label: Bandwidth, unit: GB/s}
  Figure 3: {title: STREAM on both sockets, experiment: stream_two_sockets, groups: *by_kernel, y: *bandwidth}
  Figure 4: {title: RandomAccess on one socket, experiment: randomaccess_one_socket, metric: update_rate, y: &gups {label: Updates, unit: Gop/s}}
  Figure 5: {title: RandomAccess on both sockets, experiment: randomaccess_two_sockets, metric: update_rate, y: *gups}
  Figure 7:
    {title: TCP throughput, experiment: nuttcp, metric: throughput, groups: {Transmit: {case: tcp-out-*}, Receive: {case: tcp-in-*}},
     y: {label: Throughput, unit: Gbit/s}}
  Figure 8:
    {title: round-trip latency, experiment: netperf, metric: latency_mean, groups: {TCP_RR: {case: TCP_RR-*}, UDP_RR: {case: UDP_RR-*}},
     y: {label: Latency, unit: us}}
  Figure 10:
    title: sequential I/O throughput
    experiment: sequential
    groups: {Read: {case: read-*, metric: read_bandwidth}, Write: {case: write-*, metric: write_bandwidth}}
    y: {label: Throughput, unit: MB/s}
  Figure 11:
    title: random I/O throughput
    experiment: random
    groups:
      Read: {case: randread-*, metric: read_iops}
      Write: {case: randwrite-*, metric: write_iops}
      Mixed: {case: randrw-*, metric: read_iops + write_iops}
    y: {label: IOPS, unit: kop/s}
  Figure 12:
    {title: random read latency at a concurrency of 16, kind: percentiles, experiment: read_latency, metric: read_completion_p*,
     x: {label: Latency, unit: us, log: false}, y: {label: CDF}}
  Figure 13:
    title: Redis's throughput
    kind: sweep
    experiment: redis
    case: get100-*
    metric: throughput
    series: &redis {Native: native, Docker NAT: docker, Docker net=host: docker_host, KVM: qemu}
    x: &clients {label: Number of client threads, after: -c, log: false}
    y: {label: Throughput, unit: kop/s, log: false}
  Figure 14:
    {title: Redis's latency, kind: sweep, experiment: redis, case: get100-*, metric: latency_mean, series: *redis, x: *clients,
     y: &latency {label: Latency, unit: ms, log: false}, note: "Published: NAT has 1.05 times native's at 4 clients, and 1.11 times at 100."}
  Figure 16:
    title: MySQL's throughput by concurrency
    kind: sweep
    experiment: mysql
    case: read_only-*
    metric: throughput
    series: &mysql
      {Native: native, Docker net=host volume: docker_host, Docker NAT volume: docker, Docker NAT layered: docker_layered,
       KVM qcow: qemu_qcow2}
    against: native
    x: &threads {label: Number of sysbench threads, after: -t, log: false}
    y: &transactions {label: Transactions, unit: kop/s, log: false}
  Figure 17:
    {title: MySQL's throughput by CPU utilization, kind: scatter, experiment: mysql, case: read_only-*,
     metric: [host_utilization, throughput], series: *mysql, x: {label: CPU utilization, after: -t, log: false}, y: *transactions}
  Figure 18:
    {title: MySQL's latency by concurrency, kind: sweep, experiment: mysql, case: read_only-*, metric: latency_mean, series: *mysql,
     against: native, x: *threads, y: *latency}
  Figure 19:
    {title: MySQL's throughput and latency, kind: scatter, experiment: mysql, case: read_only-*, metric: [throughput, latency_mean],
     series: *mysql, x: {label: Transactions, unit: kop/s, after: -t, log: false}, y: *latency}
