two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, userland_fio: /var/lib/isobench/store/userland_fio, userland_mariadb-server_sysbench: /var/lib/isobench/store/userland_mariadb-server_sysbench, userland_netperf: /var/lib/isobench/store/userland_netperf, userland_nuttcp: /var/lib/isobench/store/userland_nuttcp, userland_with_hpl: /var/lib/isobench/store/userland_with_hpl, userland_with_memory_kernels: /var/lib/isobench/store/userland_with_memory_kernels, userland_with_redis: /var/lib/isobench/store/userland_with_redis, userland_with_shared_table: /var/lib/isobench/store/userland_with_shared_table}
  left_out: ''
  method: 2
  node: node
  prefix: /var/lib/isobench
  profile: default
  releases: ''
  repetitions: 8
  reset: caches
  sandbox:
    cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
    guest_memory: 51539607552
    memory: null
    vcpus: 32
  seed: 0
  study:
    left_out: {}
    name: felter2014
  platforms: docker docker_host docker_layered native qemu_plain_pinned qemu_plain_vhost qemu_vhost_qcow2
  unlike platforms.yml: ['qemu_plain_pinned -> {driver: qemu, emulated: False, options: {accelerator: kvm, aio: native, cache: none, firmware: , format: raw, huge_pages: False, iothread: False, machine: q35, pinned: True, vhost: False}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}', 'qemu_plain_vhost -> {driver: qemu, emulated: False, options: {accelerator: kvm, aio: native, cache: none, firmware: , format: raw, huge_pages: False, iothread: False, machine: q35, pinned: False, vhost: True}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}', 'qemu_vhost_qcow2 -> {driver: qemu, emulated: False, options: {accelerator: kvm, aio: native, cache: none, firmware: , format: qcow2, huge_pages: False, iothread: False, machine:
      q35, pinned: False, vhost: True}, programs: {qemu-img: /var/lib/isobench/store/runtimes/tree/bin/qemu-img, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions", qemu_img: "distributions"}}']
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, runtimes: 369202d30c0e, userland_fio: 0a5238c65abe, userland_mariadb-server_sysbench: 7ec7b0b7cd4b, userland_netperf: d43159f2559b, userland_nuttcp: d3a18838b216, userland_with_hpl: c1711d6ed062, userland_with_memory_kernels: 1aec6cc56385, userland_with_redis: b9a83b44eef2, userland_with_shared_table: f074b3aa9f01}
  cases not run: ['docker_host -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]', 'docker_layered qemu_vhost_qcow2 -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22]', 'qemu_plain_pinned -> [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27]', 'qemu_plain_vhost -> [23, 24, 25, 26, 27]']
  cases:
    linpack linpack n=10000:
      command: [run-hpcc, '10000', '192', '32']
      duration: 3.0
      env: {LD_PRELOAD: /usr/local/lib/hpl_alone.so}
      expect: ['HPL_N=10000

          ', 'CommWorldProcs=32

          ', 'MPIRandomAccess_N=-1

          ']
      files: {}
      image: userland_with_hpl
      network: true
      packages: [gcc, hpcc, libc6-dev, libopenblas0-serial]
      parser: hpcc-linpack
      prepare: []
      record: {blas: '^BLAS: (.*)', blas_kernels: '^Core: (.*)'}
      revised: [program]
      settings: {block: 192, n: 10000, processes: 32, program: hpl}
      target: root
      time_limit: 609.0
      uses: [fork]
    stream stream_one_socket size=auto:
      command: [stream, '402653184', '16', '1']
      duration: 1.0
      expect: ['threads 16

          ', checksum ok]
      image: userland_with_memory_kernels
      llc: 33554432
      metrics:
        add_bandwidth: {headline: false, pattern: ^add_bandwidth (\S+), unit: B/s}
        copy_bandwidth: {headline: true, pattern: ^copy_bandwidth (\S+), unit: B/s}
        scale_bandwidth: {headline: false, pattern: ^scale_bandwidth (\S+), unit: B/s}
        triad_bandwidth: {headline: true, pattern: ^triad_bandwidth (\S+), unit: B/s}
      network: false
      packages: [gcc, libc6-dev]
      parser: null
      record: {elements_per_process: ^elements_per_thread (\d+), widest_vectors: ^widest_vectors (\S+), blas: (absent), blas_kernels: (absent)}
      revised: [madvise, program]
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23]
        guest_memory: 25769803776
        memory: null
        memory_nodes: [0]
        numa: local
        vcpus: 16
      settings: {madvise: true, processes: 16, program: isobench, size: 402653184, block: (absent), n: (absent)}
      time_limit: 603.0
      uses: []
      working_set: 134217728
      env: (absent)
    stream stream_two_sockets size=auto:
      command: [stream, '805306368', '32', '1']
      expect: ['threads 32

          ', checksum ok]
      llc: 67108864
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        guest_memory: 51539607552
        memory_nodes: [0, 1]
        numa: interleave
        vcpus: 32
      settings: {processes: 32, size: 805306368}
      working_set: 268435456
    randomaccess randomaccess_one_socket shared-size=16g:
      command: [shared_table, '17179869184', '16', '10.0']
      duration: 13.0
      expect: ['threads 16

          ', checksum ok]
      image: userland_with_shared_table
      llc: 33554432
      metrics:
        update_rate: {headline: true, pattern: ^update_rate (\S+), unit: op/s}
        add_bandwidth: (absent)
        copy_bandwidth: (absent)
        scale_bandwidth: (absent)
        triad_bandwidth: (absent)
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23]
        guest_memory: 25769803776
        memory_nodes: [0]
        numa: local
        vcpus: 16
      settings: {processes: 16, runtime: 10.0, shared: true, size: 17179869184, madvise: (absent), program: (absent)}
      time_limit: 639.0
      working_set: 17179869184
      record: (absent)
      revised: (absent)
    randomaccess randomaccess_two_sockets shared-size=16g:
      command: [shared_table, '17179869184', '32', '10.0']
      duration: 12.0
      expect: ['threads 32

          ', checksum ok]
      llc: 67108864
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        guest_memory: 51539607552
        memory_nodes: [0, 1]
        numa: interleave
        vcpus: 32
      settings: {processes: 32}
      time_limit: 636.0
    nuttcp nuttcp tcp-in-s1:
      addressed: true
      client:
        command: [nuttcp, '-4', -fparse, -T10, -N1, <server>]
        cpus: [2]
        load: []
        ports: [5000, 5101]
        threads: 1
      command: [nuttcp, '-4', -S, --nofork]
      duration: 10.0
      fails_on: window_size_\d+_<_requested
      image: userland_nuttcp
      network: true
      packages: [nuttcp]
      parser: nuttcp
      per_byte: true
      sandbox:
        cpus: [4, 5, 6, 7]
        spare_cpus: [0, 1]
        vcpus: 4
        memory_nodes: (absent)
        numa: (absent)
      settings: {direction: in, mtu: 1500, socket_buffer: 0, streams: 1, processes: (absent), shared: (absent), size: (absent)}
      time_limit: 630.0
      uses: [fork]
      expect: (absent)
      llc: (absent)
      metrics: (absent)
      working_set: (absent)
    nuttcp nuttcp tcp-out-s1:
      client:
        command: [nuttcp, '-4', -fparse, -T10, -N1, -r, -F, <server>]
      settings: {direction: out}
    netperf netperf TCP_RR-100-200:
      client:
        command: [netperf, '-4', -H, <server>, -t, TCP_RR, -l, '10', -j, --, -r, '100,200', -P, ',12866', -R, '1', -k, 'THROUGHPUT,THROUGHPUT_UNITS,MIN_LATENCY,MEAN_LATENCY,P50_LATENCY,P90_LATENCY,P99_LATENCY,STDDEV_LATENCY']
        cpus: [4]
        ports: [12865, 12866]
      command: [netserver, '-4', -D, -f]
      image: userland_netperf
      in_flight: 1
      least_in_flight: 0.5
      packages: [netperf]
      parser: netperf
      sandbox:
        cpus: [1]
        spare_cpus: [0, 2]
        vcpus: 1
      settings: {request_size: 100, response_size: 200, test: TCP_RR, direction: (absent), mtu: (absent), socket_buffer: (absent), streams: (absent)}
      uses: []
      fails_on: (absent)
      per_byte: (absent)
    netperf netperf UDP_RR-100-200:
      client:
        command: [netperf, '-4', -H, <server>, -t, UDP_RR, -l, '10', -j, --, -r, '100,200', -P, ',12866', -R, '1', -k, 'THROUGHPUT,THROUGHPUT_UNITS,MIN_LATENCY,MEAN_LATENCY,P50_LATENCY,P90_LATENCY,P99_LATENCY,STDDEV_LATENCY']
      least_in_flight: 0.95
      settings: {test: UDP_RR}
    fio sequential read-1m-qd2-j1-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=4294967296, --rw=read, --rwmixread=50, --bs=1048576, --ioengine=libaio, --iodepth=2, --numjobs=1, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      direct_files: [fio.data]
      files: {fio.data: 4294967296}
      image: userland_fio
      in_flight: 2
      least_in_flight: 0.5
      network: false
      packages: [fio]
      parser: fio
      prepare: [fio, --name=prepare, --filename=fio.data, --size=4294967296, --rw=write, --bs=1M, --end_fsync=1]
      settings: {block_size: 1048576, buffers: reused, depth: 2, direct: true, engine: libaio, final_sync: true, invalidate: false, jobs: 1, pattern: read, read_share: 50, regions: split, size: 4294967296, sync_call: fdatasync, sync_every: 0, target: disk, request_size: (absent), response_size: (absent), test: (absent)}
      target: disk
      uncached: true
      uses: [fork, disk]
      addressed: (absent)
      client: (absent)
      sandbox: (absent)
    fio sequential write-1m-qd16-j1-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=4294967296, --rw=write, --rwmixread=50, --bs=1048576, --ioengine=libaio, --iodepth=16, --numjobs=1, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      in_flight: 16
      settings: {depth: 16, pattern: write}
    fio random randread-4k-qd16-j8-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=4294967296, --rw=randread, --rwmixread=50, --bs=4096, --ioengine=libaio, --iodepth=16, --numjobs=8, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      in_flight: 128
      random_reads: true
      settings: {block_size: 4096, jobs: 8, pattern: randread}
    fio random randwrite-4k-qd16-j8-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=4294967296, --rw=randwrite, --rwmixread=50, --bs=4096, --ioengine=libaio, --iodepth=16, --numjobs=8, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      settings: {pattern: randwrite}
    fio random randrw-4k-qd32-j8-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=4294967296, --rw=randrw, --rwmixread=70, --bs=4096, --ioengine=libaio, --iodepth=32, --numjobs=8, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      in_flight: 256
      settings: {depth: 32, pattern: randrw, read_share: 70}
    fio read_latency randread-4k-qd16-j1-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=4294967296, --rw=randread, --rwmixread=50, --bs=4096, --ioengine=libaio, --iodepth=16, --numjobs=1, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      in_flight: 16
      settings: {depth: 16, jobs: 1, pattern: randread, read_share: 50}
    redis redis get100-p1-c1:
      addressed: true
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=1, --time=5, --percentile=99, run]
        cpus: [4]
        load: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, prepare]
        ports: [6379]
        threads: 1
      command: [redis-server, --bind, 0.0.0.0, --protected-mode, 'no', --save, '', --appendonly, 'no']
      duration: 5.0
      fails_on: ^FATAL
      files: {fio.data: (absent)}
      image: userland_with_redis
      in_flight: 1
      metrics:
        get_share: {headline: false, pattern: ^get_share (\S+), unit: '%'}
        latency_mean: {headline: false, pattern: ^latency_mean (\S+), unit: s}
        latency_p99: {headline: true, pattern: ^latency_p99 (\S+), unit: s}
        throughput: {headline: true, pattern: ^throughput (\S+), unit: op/s}
      network: true
      packages: [libhiredis1.1.0, redis-server, sysbench]
      parser: null
      prepare: []
      record: {server: '(\w+ version=[\d.]+)'}
      sandbox:
        cpus: [1]
        guest_memory: 51539607552
        memory: null
        spare_cpus: [0, 2]
        vcpus: 1
      settings: {clients: 1, get_share: 100, keys: 100000, pipeline: 1, rate: 0, runtime: 5, value_size: 50, block_size: (absent), buffers: (absent), depth: (absent), direct: (absent), engine: (absent), final_sync: (absent), invalidate: (absent), jobs: (absent), pattern: (absent), read_share: (absent), regions: (absent), size: (absent), sync_call: (absent), sync_every: (absent), target: (absent)}
      target: root
      time_limit: 615.0
      uses: []
      direct_files: (absent)
      least_in_flight: (absent)
      random_reads: (absent)
      uncached: (absent)
    redis redis get100-p1-c4:
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=4, --time=5, --percentile=99, run]
        cpus: [4, 5, 6, 7]
        threads: 4
      in_flight: 4
      settings: {clients: 4}
    redis redis get100-p1-c10:
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=10, --time=5, --percentile=99, run]
        cpus: [3, 4, 5, 6, 7, 8, 9, 10, 12, 13]
        threads: 10
      in_flight: 10
      settings: {clients: 10}
    redis redis get100-p1-c20:
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=20, --time=5, --percentile=99, run]
        cpus: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 19, 20, 21, 22, 23, 24, 25]
        threads: 20
      in_flight: 20
      settings: {clients: 20}
    redis redis get100-p1-c50:
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=50, --time=5, --percentile=99, run]
        cpus: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        threads: 50
      in_flight: 50
      settings: {clients: 50}
    redis redis get100-p1-c100:
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=100, --time=5, --percentile=99, run]
        threads: 100
      in_flight: 100
      settings: {clients: 100}
    redis redis get100-p1-c120:
      client:
        command: [sysbench, /usr/local/share/isobench/redis.lua, --host=<server>, --keys=100000, --value-size=50, --get-share=100, --pipeline=1, --threads=120, --time=5, --percentile=99, run]
        threads: 120
      in_flight: 120
      settings: {clients: 120}
    mysql mysql read_only-t10-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special, --threads=10, --time=10, --percentile=99, run]
        cpus: [0, 1, 2, 3, 16, 17, 18, 19]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=10 --time=5 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special]
        load_warmup: 5.0
        ports: [3306]
        threads: 10
      command: [mariadbd, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=3221225472, --innodb-log-file-buffering=ON, --innodb-flush-log-at-trx-commit=0, --init-file=/tmp/init.sql, --socket=/tmp/mysql.sock, --bind-address=0.0.0.0, --skip-name-resolve, --skip-ssl, --max-connections=1000, --max-prepared-stmt-count=1000000]
      dataset: [sh, -ec, 'mariadb-install-db "$@" --skip-test-db --force; mariadbd "$@" --skip-networking --socket=/tmp/mysql.sock --innodb-flush-log-at-trx-commit=0 --innodb-buffer-pool-dump-pct=100 & until [ -S /tmp/mysql.sock ]; do jobs > /dev/null; kill -0 $!; sleep 0.05; done; mariadb --socket=/tmp/mysql.sock --execute="CREATE DATABASE sbtest"; sysbench oltp_read_write --mysql-socket=/tmp/mysql.sock --mysql-user=root --tables=1 --threads=1 --table-size=2000000 --rand-type=special prepare; kill $!; wait $!', sh, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=3221225472, --innodb-log-file-buffering=ON]
      direct_files: [mysql/sbtest/*.ibd, mysql/ibdata*, mysql/undo*]
      duration: 18.0
      image: userland_mariadb-server_sysbench
      in_flight: 10
      observers: [cpu]
      packages: [mariadb-server, sysbench]
      parser: sysbench
      record: {server: '^Version: ''(.*?)'''}
      revised: [warm_up, log_buffering, restore]
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
        vcpus: 12
        spare_cpus: (absent)
      settings: {buffer_pool: 3221225472, distribution: special, flush_log: 0, log_buffering: true, restore: true, rows: 2000000, runtime: 10, tables: 1, target: disk, test: read_only, threads: 10, warm_up: 5, clients: (absent), get_share: (absent), keys: (absent), pipeline: (absent), value_size: (absent)}
      setup: [sh, -ec, cat /data/mysql/ib_logfile0 > /dev/null; printf '%s\n' "GRANT ALL ON sbtest.* TO sbtest IDENTIFIED BY 'sbtest';" > /tmp/init.sql, sh, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=3221225472, --innodb-log-file-buffering=ON]
      space: 2100000000
      target: disk
      time_limit: 654.0
      uses: [fork, disk]
      fails_on: (absent)
      metrics: (absent)
    mysql mysql read_only-t50-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special, --threads=50, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=50 --time=5 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special]
        threads: 50
      in_flight: 50
      settings: {threads: 50}
    mysql mysql read_only-t110-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special, --threads=110, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=110 --time=5 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special]
        threads: 110
      in_flight: 110
      settings: {threads: 110}
    mysql mysql read_only-t170-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special, --threads=170, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=170 --time=5 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special]
        threads: 170
      in_flight: 170
      settings: {threads: 170}
    mysql mysql read_only-t290-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special, --threads=290, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=290 --time=5 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=1, --table-size=2000000, --rand-type=special]
        threads: 290
      in_flight: 290
      settings: {threads: 290}
small node without KVM:
  images: {userland_with_shared_table: (absent)}
  sandbox:
    cpus: [0, 1, 2, 3]
    guest_memory: 12884901888
    vcpus: 4
  study:
    left_out: {randomaccess_one_socket shared-size=16g: left out, randomaccess_two_sockets shared-size=16g: left out, stream_two_sockets size=auto: left out}
  unlike platforms.yml: ['qemu_plain_pinned -> {driver: qemu, emulated: True, options: {accelerator: tcg, aio: native, cache: none, firmware: , format: raw, huge_pages: False, iothread: False, machine: q35, pinned: True, vhost: False}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}', 'qemu_plain_vhost -> {driver: qemu, emulated: True, options: {accelerator: tcg, aio: native, cache: none, firmware: , format: raw, huge_pages: False, iothread: False, machine: q35, pinned: False, vhost: True}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}', 'qemu_vhost_qcow2 -> {driver: qemu, emulated: True, options: {accelerator: tcg, aio: native, cache: none, firmware: , format: qcow2, huge_pages: False, iothread: False, machine: q35,
      pinned: False, vhost: True}, programs: {qemu-img: /var/lib/isobench/store/runtimes/tree/bin/qemu-img, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions", qemu_img: "distributions"}}']
  recipes: {userland_with_shared_table: (absent)}
  cases not run: ['docker_host -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]', 'docker_layered qemu_vhost_qcow2 -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]', 'qemu_plain_pinned -> [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]', 'qemu_plain_vhost -> [20, 21, 22, 23, 24]']
  cases:
    linpack linpack n=10000:
      command: [run-hpcc, '10000', '192', '4']
      duration: 7.0
      expect: ['HPL_N=10000

          ', 'CommWorldProcs=4

          ', 'MPIRandomAccess_N=-1

          ']
      settings: {processes: 4}
      time_limit: 621.0
    stream stream_one_socket size=auto:
      command: [stream, '402653184', '4', '1']
      expect: ['threads 4

          ', checksum ok]
      sandbox:
        cpus: [0, 1, 2, 3]
        guest_memory: 12884901888
        vcpus: 4
      duration: (absent)
      time_limit: (absent)
    nuttcp nuttcp tcp-in-s1:
      client:
        cpus: [0]
      sandbox:
        cpus: [1, 2, 3]
        vcpus: 3
      command: (absent)
      expect: (absent)
      settings: (absent)
    nuttcp nuttcp tcp-out-s1: {}
    netperf netperf TCP_RR-100-200:
      client:
        cpus: [3]
      sandbox: {cpus: (absent), vcpus: (absent)}
    netperf netperf UDP_RR-100-200: {}
    redis redis get100-p1-c1: {}
    redis redis get100-p1-c4: {}
    redis redis get100-p1-c10: {}
    redis redis get100-p1-c20: {}
    redis redis get100-p1-c50: {}
    redis redis get100-p1-c100: {}
    redis redis get100-p1-c120: {}
    mysql mysql read_only-t10-disk:
      client:
        cpus: [0]
      sandbox:
        cpus: [1, 2, 3]
        vcpus: 3
    mysql mysql read_only-t50-disk: {}
    mysql mysql read_only-t110-disk: {}
    mysql mysql read_only-t170-disk: {}
    mysql mysql read_only-t290-disk: {}
    stream stream_two_sockets size=auto: (absent)
    randomaccess randomaccess_one_socket shared-size=16g: (absent)
    randomaccess randomaccess_two_sockets shared-size=16g: (absent)
