# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: felter2014
citation: >-
  Wes Felter, Alexandre Ferreira, Ram Rajamony and Juan Rubio. An Updated Performance Comparison of Virtual Machines and
  Linux Containers. IBM Research Report, 2014. Its logs are in the repository thewmf/kvm-docker-comparison, at 6820500.

platforms:
  native:
  docker: # NAT and a volume
  docker_host:
  docker_layered:
  qemu: {variant: qemu_plain_vhost, stand_in: qemu_plain, formerly: qemu_vhost}
  qemu_pinned: {variant: qemu_plain_pinned, formerly: qemu_pinned} # with the host's topology
  qemu_qcow2: {variant: qemu_vhost_qcow2, stand_in: qemu_plain_qcow2}

setup:
  {cpu: E5-2665, sockets: 2, cores: 16, memory: 256GB, disk: FlashSystem 840, network: 10 Gbit/s, peer: a second server,
   system: Ubuntu 13.10, kernel: 3.11.0, governor: performance, huge_pages: always}
versions: {docker: "1.0", qemu: 1.5.0}
tools: {fio: 2.0.8, redis-server: 2.8.13, sysbench: 0.4.12, mariadb-server: MySQL 5.5.37}
notes:
  - Linpack is HPL on OpenBLAS, unless linpack_binary gives Intel's, which the paper used.
  - STREAM and RandomAccess are hpcc's, with a process for each CPU. The paper's used OpenMP and asked for huge pages.
  - nuttcp's server is in the sandbox, and socket buffers are left to the kernel. The paper ran the client there, and raised them.
  - A VM's disk is an image in the test disk's filesystem. The paper gave it the device, except under MySQL.
  - Mixed I/O runs at the paper's concurrency of 128. Its job file has 256.
  - Redis is loaded first, and driven by sysbench, whose latency is that of a pipeline. The authors' logs are of GET alone,
    with no pipeline.
  - MySQL's transactions read and write, as the paper says. The authors' logs are of read-only ones.
  - Docker's layered filesystem is overlay2, not AUFS.

experiments:
  linpack: {platforms: [native, docker, qemu, qemu_pinned], repetitions: 10, settings: {vcpus: 32, n: 45000}}
  stream_one_socket: {platforms: &three [native, docker, qemu], repetitions: 10, settings: {vcpus: 16, size: 36GB}}
  stream_two_sockets: {platforms: *three, smoke: false, repetitions: 10, settings: {vcpus: 32, size: 36GB}}
  randomaccess_one_socket: {platforms: *three, repetitions: 10, settings: {vcpus: 16, size: 64GiB}}
  randomaccess_two_sockets: {platforms: *three, smoke: false, repetitions: 10, settings: {vcpus: 32, size: 64GiB}}
  nuttcp: {platforms: *three, settings: {vcpus: 4, direction: [in, out], mtu: 1500}}
  netperf: {platforms: *three, settings: {vcpus: 1, runtime: 60, test: [TCP_RR, UDP_RR], request_size: 100, response_size: 200}}
  sequential: {platforms: *three, smoke: false, repetitions: 1, settings: {vcpus: 32, size: 16GB, runtime: 60, block_size: 1m}}
  random:
    platforms: *three
    repetitions: 1
    settings: {vcpus: 32, size: 16GB, runtime: 60, pattern: [randread, randwrite, randrw], depth: 16, jobs: 8}
  read_latency: {platforms: *three, smoke: false, repetitions: 1, settings: {vcpus: 32, size: 16GB, runtime: 60, depth: 16}}
  redis:
    platforms: [native, docker_host, docker, qemu]
    repetitions: 10
    settings: {vcpus: 1, keys: 150000000, value_size: 50, pipeline: 10, get_share: 50}
  mysql:
    platforms: [native, docker_host, docker, docker_layered, qemu_qcow2]
    repetitions: 10
    settings:
      {vcpus: 32, rows: 2000000, buffer_pool: 3GB, runtime: 60,
       threads: [10, 30, 50, 70, 90, 110, 130, 150, 170, 190, 210, 230, 250, 270, 290]}

# The paper gives these as plots. The numbers are the means of the authors' logs and spreadsheets.
published:
  - {source: Logs of Figure 1, experiment: linpack, metric: performance, unit: GFLOP/s,
     values: {native: 290.8, docker: 290.9, qemu: 130.3, qemu_pinned: 284.2}}
  - {source: Logs of Figure 2, experiment: stream_one_socket, metric: [copy_bandwidth, triad_bandwidth], unit: GB/s,
     values: {native: [22.53, 25.15], docker: [22.52, 25.14], qemu: [22.28, 24.87]}}
  - source: Logs of Figure 3
    experiment: stream_two_sockets
    metric: &kernels [copy_bandwidth, scale_bandwidth, add_bandwidth, triad_bandwidth]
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
  - {source: Logs of Figure 11, experiment: random, case: randrw-*, metric: read_iops + write_iops, unit: op/s,
     values: {native: 104553, docker: 104518, qemu: 49218}}
  - source: Logs of Figure 13
    experiment: redis
    case: [get100-p1-c1, get100-p1-c10, get100-p1-c50]
    metric: throughput
    unit: op/s
    values:
      native: [16592, 106221, 107570]
      docker_host: [16003, 112924, 108548]
      docker: [12767, 82103, 83804]
      qemu: [9390, 56887, 93426]
  - source: Logs of Figure 16
    experiment: mysql
    case: [read_only-t10-disk, read_only-t50-disk, read_only-t110-disk, read_only-t170-disk, read_only-t290-disk]
    metric: throughput
    unit: op/s
    values:
      native: [3394, 9134, 13045, 13373, 13008]
      docker_host: [3370, 7977, 12230, 13057, 12877]
      docker: [3384, 8140, 12344, 12916, 12757]
      docker_layered: [3178, 6969, 10588, 11291, 11304]
      qemu_qcow2: [2033, 4190, 4834, 5189, 5643]

claims:
  linpack_docker:
    says: Docker runs Linpack as fast as native.
    source: Section 3.1
    checks:
      - {experiment: linpack, metric: performance, of: docker, to: native, is: within 2%}
  linpack_untuned_kvm:
    says: A VM that is not shown the host's topology loses over a quarter of Linpack's rate.
    source: Section 3.1
    needs: &mkl {cases.linpack.linpack mkl-*: "This comes from how Intel's MKL tunes itself. Give its program as linpack_binary."}
    checks:
      - {experiment: linpack, metric: performance, of: qemu, to: native, is: below 0.75}
  linpack_tuned_kvm:
    says: A VM that is shown the host's topology runs Linpack nearly as fast as native.
    source: Logs of Figure 1
    needs: *mkl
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
    note: The paper's threads shared one table, where hpcc's processes each have their own.
    checks:
      - {experiment: randomaccess_two_sockets, metric: update_rate, of: native, to: {experiment: randomaccess_one_socket},
         is: below 1}
  line_rate:
    says: To a second machine, Docker behind NAT and KVM with vhost stream as fast as native, both ways.
    source: Section 3.4
    needs: {peer.host: "Line rate needs a wire. Add a second machine to the group peers."}
    checks:
      - {experiment: nuttcp, metric: throughput, of: [docker, qemu], to: native, is: within 2%}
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
      - {experiment: read_latency, metric: read_latency_p50, of: qemu, to: native, is: between 2 and 3}
  redis_host_network:
    says: On the host's network, Docker serves Redis about as fast as native for any number of clients.
    source: Section 3.7
    note: The authors' own logs differ by up to 6.3%, hence the wide threshold.
    checks:
      - {experiment: redis, metric: throughput, of: docker_host, to: native, is: within 10%}
  redis_nat_peak:
    says: Behind NAT, Redis stays over 5% under native's peak.
    source: Section 3.7
    checks:
      - {experiment: redis, metric: throughput, over: peak, of: docker, to: native, is: below 0.95}
  redis_nat_latency:
    says: With 100 clients, NAT adds over 5% to Redis's latency.
    source: Section 3.7
    checks:
      - {experiment: redis, case: "*-c100", metric: latency_mean, of: docker, to: native, is: above 1.05, published: 1.11}
  redis_kvm_few_clients:
    says: With few clients, KVM serves Redis at under four fifths of native's rate.
    source: Section 3.7
    note: The paper puts this down to about 83 µs more for each request.
    checks:
      - {experiment: redis, case: ["*-c1", "*-c10"], metric: throughput, of: qemu, to: native, is: below 0.8}
  redis_kvm_many_clients:
    says: Past 100 clients, KVM serves Redis about as fast as native.
    source: Section 3.7
    checks:
      - {experiment: redis, case: "*-c150", metric: throughput, of: qemu, to: native, is: within 5%}
  mysql_docker:
    says: At high concurrency, Docker with a volume is within about 2% of native's transactions.
    source: Section 3.8
    checks:
      - {experiment: mysql, case: "*-t290-*", metric: throughput, of: [docker_host, docker], to: native, is: within 3%}
  mysql_layered:
    says: The layered filesystem costs transactions at every concurrency, against a volume.
    source: Section 3.8
    checks:
      - {experiment: mysql, metric: throughput, of: docker_layered, to: docker, is: below 0.95}
  mysql_kvm:
    says: KVM loses over 40% of native's transactions at every concurrency.
    source: Section 3.8
    checks:
      - {experiment: mysql, metric: throughput, of: qemu_qcow2, to: native, is: below 0.6}

figures:
  Figure 1: {title: Linpack, experiment: linpack, metric: performance}
  Figure 2: {title: STREAM on one socket, experiment: stream_one_socket, metric: *kernels}
  Figure 3: {title: STREAM on two sockets, experiment: stream_two_sockets, metric: *kernels}
  Figure 4: {title: RandomAccess on one socket, experiment: randomaccess_one_socket, metric: update_rate}
  Figure 5: {title: RandomAccess on two sockets, experiment: randomaccess_two_sockets, metric: update_rate}
  Figure 7: {title: TCP throughput, experiment: nuttcp, metric: throughput}
  Figure 8: {title: round trips, experiment: netperf, metric: latency_mean}
  Figure 10: {title: sequential I/O, experiment: sequential, metric: [read_bandwidth, write_bandwidth]}
  Figure 11: {title: random I/O, experiment: random, metric: [read_iops, write_iops]}
  Figure 12: {title: random reads' latency, kind: percentiles, experiment: read_latency, metric: read_latency_p*}
  Figure 13: {title: Redis's throughput by clients, kind: sweep, experiment: redis, metric: throughput}
  Figure 14: {title: Redis's latency by clients, kind: sweep, experiment: redis, metric: latency_mean}
  Figure 16: {title: MySQL's throughput by threads, kind: sweep, experiment: mysql, metric: throughput}
  Figure 17: {title: MySQL's throughput and CPU use, kind: scatter, experiment: mysql, metric: [sandbox_cpu, throughput]}
  Figure 18: {title: MySQL's latency by threads, kind: sweep, experiment: mysql, metric: latency_mean}
  Figure 19: {title: MySQL's throughput and latency, kind: scatter, experiment: mysql, metric: [latency_mean, throughput]}
