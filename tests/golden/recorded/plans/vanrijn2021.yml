two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, guest_kernel: /var/lib/isobench/store/guest_kernel, minimal_kernel: /var/lib/isobench/store/minimal_kernel, node_tools: /var/lib/isobench/store/node_tools, observers: /var/lib/isobench/store/observers, osv_agent: /var/lib/isobench/store/osv_agent, userland: /var/lib/isobench/store/userland_systemd, userland_fio: /var/lib/isobench/store/userland_fio_systemd, userland_iperf3: /var/lib/isobench/store/userland_iperf3_systemd, userland_mariadb-server_sysbench: /var/lib/isobench/store/userland_mariadb-server_sysbench_systemd, userland_netperf: /var/lib/isobench/store/userland_netperf_systemd, userland_sysbench: /var/lib/isobench/store/userland_sysbench_systemd, userland_with_clip-720p-150: /var/lib/isobench/store/userland_with_clip-720p-150_systemd, userland_with_memcached: /var/lib/isobench/store/userland_with_memcached_systemd, userland_with_memory_kernels: /var/lib/isobench/store/userland_with_memory_kernels_systemd}
  left_out: kata_9p
  method: 2
  node: node
  observing:
    cpus: [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
    subsystems:
      block: ['module:nvme*', 'module:virtio_blk*', blk*, bio_*, submit_bio*, bdev_*, elv_*, rq_qos_*, wbt_*, nvme_*, scsi_*, virtblk_*]
      core: [futex_*, hrtimer_*, ktime_*, tick_*, timekeeping_*, posix_*, rcu_*, irq_*, handle_irq*, mutex_*, rwsem_*, raw_spin_*, cgroup_*, css_*, cpuset_*, copy_process, kernel_clone, do_exit, do_wait, get_signal, send_sig*, do_sigaction, sigprocmask, ptrace_*, pid_*, perf_*, queue_work*, task_work_*]
      filesystem: ['module:ext4*', 'module:jbd2*', 'module:xfs*', 'module:btrfs*', 'module:overlay*', 'module:fuse*', vfs_*, ext4_*, jbd2_*, xfs_*, btrfs_*, ovl_*, fuse_*, iomap_*, d_*, dentry_*, inode_*, path_*, lookup_*, mnt_*, fput*, fget*, fdget*, filp_*, fsnotify*, proc_*, kernfs_*, sysfs_*, seq_*, pipe_*, ep_*, eventfd_*, aio_*, locks_*, ksys_read, ksys_write, do_sys_open*, load_elf_*, block_*]
      kvm: ['module:kvm*', 'module:vhost*', kvm_*, vmx_*, svm_*, vcpu_*, x86_emulate_*, vhost_*]
      memory: [mm_*, vm_*, vma_*, mmap_*, do_mmap, handle_mm_fault, page_*, folio_*, filemap_*, alloc_pages*, free_pages*, kmem_cache_*, kmalloc*, kfree, mem_cgroup_*, memcg_*, lru_*, pte_*, pmd_*, tlb_*, anon_vma_*, shmem_*, unmap_*, zap_*, vmalloc*, pcpu_*, gup_*, swap_*]
      network: ['module:nf*', 'module:bridge*', 'module:veth*', 'module:tun*', sock_*, sk_*, skb_*, tcp_*, udp_*, inet*, ip_*, ip6_*, ipv4_*, ipv6_*, net_*, netif_*, netdev_*, netlink_*, rtnl_*, neigh_*, arp_*, fib_*, nf_*, unix_*, br_*, eth_*, napi_*, qdisc_*, tun_*, veth_*]
      scheduler: [sched*, enqueue_task*, dequeue_task*, enqueue_entity, dequeue_entit*, pick_*, update_curr*, update_load_avg, update_rq_clock*, select_task_rq*, try_to_wake_up, ttwu_*, wake_up*, psi_*, cpuacct_*, finish_task_switch]
      security: [security_*, apparmor_*, aa_*, selinux_*, avc_*, cap_*, bpf_lsm_*, tomoyo_*, ima_*, evm_*, seccomp_*, audit_*]
  prefix: /var/lib/isobench
  profile: default
  releases: firecracker
  repetitions: 6
  reset: caches
  sandbox:
    cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    guest_memory: 4294967296
    memory: 4294967296
    vcpus: 16
  seed: 0
  study:
    left_out: {}
    name: vanrijn2021
  platforms: cloud_hypervisor_single_queue docker firecracker_cached_unsafe_mmio gvisor_ptrace_docker gvisor_ptrace_gofer kata lxc_systemd native osv_firecracker osv_plain osv_plain_microvm qemu_plain qemu_plain_microvm qemu_plain_qboot runc
  unlike platforms.yml: ['cloud_hypervisor_single_queue qemu_plain -> {minimal_kernel: minimal_kernel}', 'firecracker_cached_unsafe_mmio -> {minimal_kernel: minimal_kernel, programs: {jailer: (absent)}}', 'gvisor_ptrace_docker -> {driver: gvisor_under_docker, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: ptrace}, programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {containerd: "distributions", docker: "distributions", docker_cli: "distributions", runc: "distributions"}}', 'gvisor_ptrace_gofer ->
      {driver: gvisor, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: ptrace}, programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, unsupported: {}, versions: {}}', 'osv_firecracker -> {programs: {jailer: (absent)}}', 'osv_plain_microvm -> {driver: osv_on_qemu, emulated: False, options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: , huge_pages: False, io_engine: Sync, iothread: False, jailer: False, machine: microvm,acpi=off, pci: False, pinned: False, vhost: False}, programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {osv: 0.57.0, qemu: "distributions"}}', 'qemu_plain_microvm -> {driver: qemu, emulated: False, kernel: minimal_kernel, minimal_kernel: minimal_kernel, options: {accelerator: kvm,
      aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: False, iothread: False, machine: microvm, pinned: False, vhost: False}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}', 'qemu_plain_qboot -> {driver: qemu, emulated: False, kernel: minimal_kernel, minimal_kernel: minimal_kernel, options: {accelerator: kvm, aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: False, iothread: False, machine: q35, pinned: False, vhost: False}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}']
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, guest_kernel: 9cd1fbe0db51, minimal_kernel: 1942617a55b1, node_tools: eaf8ca670925, observers: faa90879bbd1, osv_agent: 1c76866446f2, runtimes: 369202d30c0e, userland_fio_systemd: f9b30ed92a0a, userland_iperf3_systemd: 343f5f32aa71, userland_mariadb-server_sysbench_systemd: afd8b97324c7, userland_netperf_systemd: 8a37295ccc6f, userland_sysbench_systemd: dbc6ced3285b, userland_systemd: 81e8c409d168, userland_with_clip-720p-150_systemd: c3eb2c4c2ffa, userland_with_memcached_systemd: 3734eeb0609b, userland_with_memory_kernels_systemd: 14f4a7669b87}
  cases not run: ['cloud_hypervisor_single_queue docker kata lxc_systemd qemu_plain -> [9, 17, 18, 19, 20]', 'firecracker_cached_unsafe_mmio -> [5, 6, 7, 9, 17, 18, 19, 20]', 'gvisor_ptrace_docker -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20]', 'gvisor_ptrace_gofer -> [7, 9, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]', 'native -> [8, 11, 13, 14, 15, 16, 21, 22, 23, 24, 25, 26]', 'osv_firecracker -> [1, 5, 6, 7, 9, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]', 'osv_plain -> [1, 5, 6, 7, 9, 13, 14, 15, 16, 17, 18, 19, 20, 23]', 'osv_plain_microvm qemu_plain_microvm qemu_plain_qboot runc -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]']
  cases:
    ffmpeg ffmpeg 720p-150f-slower:
      command: [ffmpeg, -nostdin, -hide_banner, -nostats, -xerror, -benchmark, -threads, '16', -i, /dev/shm/clip, -map, '0:v:0', -fps_mode, passthrough, '-c:v', libx265, -preset, slower, -x265-params, pools=16, -f, 'null', '-']
      duration: 14.0
      expect: [h264 (native) -> hevc, encoded 150 frames]
      files: {}
      image: userland_with_clip-720p-150
      metrics:
        frame_rate: {headline: false, pattern: ^encoded \d+ frames in \S+ \((\S+) fps, unit: op/s}
        transcode_time: {headline: true, pattern: '^bench: .* rtime=(\S+)s', unit: s}
      network: false
      packages: [ffmpeg]
      parser: null
      prepare: []
      record: {encoder: ^x265 .info.. (HEVC encoder version .*), instructions: '^x265 .info.. using cpu capabilities: (.*)'}
      settings: {frames: 150, height: 720, preset: slower, threads: 16}
      setup: [cp, /usr/local/share/isobench/clip, /dev/shm/clip]
      target: root
      time_limit: 642.0
      uses: [glibc]
    sysbench_cpu primes primes20000-t1:
      command: [sysbench, cpu, --cpu-max-prime=20000, --threads=1, --time=10, run]
      duration: 10.0
      image: userland_sysbench
      packages: [sysbench]
      parser: sysbench
      settings: {max_prime: 20000, runtime: 10, threads: 1, frames: (absent), height: (absent), preset: (absent)}
      time_limit: 630.0
      uses: []
      expect: (absent)
      metrics: (absent)
      record: (absent)
      setup: (absent)
    tinymembench tinymembench all:
      command: [memory_probe, both]
      duration: 30.0
      expect: [checksum ok]
      image: userland_with_memory_kernels
      packages: [gcc, libc6-dev]
      parser: tinymembench
      revised: [program]
      settings: {program: isobench, max_prime: (absent), runtime: (absent), threads: (absent)}
      time_limit: 690.0
    stream stream size=auto:
      command: [stream, '240000000', '1', '0']
      duration: 1.0
      expect: ['threads 1

          ', checksum ok]
      llc: 16777216
      metrics:
        add_bandwidth: {headline: false, pattern: ^add_bandwidth (\S+), unit: B/s}
        copy_bandwidth: {headline: true, pattern: ^copy_bandwidth (\S+), unit: B/s}
        scale_bandwidth: {headline: false, pattern: ^scale_bandwidth (\S+), unit: B/s}
        triad_bandwidth: {headline: true, pattern: ^triad_bandwidth (\S+), unit: B/s}
      parser: null
      record: {elements_per_process: ^elements_per_thread (\d+), widest_vectors: ^widest_vectors (\S+)}
      sandbox:
        cpus: [1]
        guest_memory: 4294967296
        memory: 4294967296
        vcpus: 1
      settings: {madvise: false, processes: 1, size: 240000000}
      time_limit: 603.0
      working_set: 80000000
    fio disk_throughput read-128k-qd128-j1-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=8589934592, --rw=read, --rwmixread=50, --bs=131072, --ioengine=libaio, --iodepth=128, --numjobs=1, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      direct_files: [fio.data]
      duration: 10.0
      files: {fio.data: 8589934592}
      image: userland_fio
      in_flight: 128
      least_in_flight: 0.5
      packages: [fio]
      parser: fio
      prepare: [fio, --name=prepare, --filename=fio.data, --size=8589934592, --rw=write, --bs=1M, --end_fsync=1]
      settings: {block_size: 131072, buffers: reused, depth: 128, direct: true, engine: libaio, final_sync: true, invalidate: false, jobs: 1, pattern: read, read_share: 50, regions: split, runtime: 10.0, size: 8589934592, sync_call: fdatasync, sync_every: 0, target: disk, madvise: (absent), processes: (absent), program: (absent)}
      target: disk
      time_limit: 630.0
      uncached: true
      uses: [fork, disk]
      expect: (absent)
      llc: (absent)
      metrics: (absent)
      record: (absent)
      revised: (absent)
      sandbox: (absent)
      working_set: (absent)
    fio disk_throughput write-128k-qd128-j1-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=8589934592, --rw=write, --rwmixread=50, --bs=131072, --ioengine=libaio, --iodepth=128, --numjobs=1, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      settings: {pattern: write}
    fio disk_latency randread-4k-qd1-j1-direct-disk:
      command: [fio, --output-format=json, --group_reporting, --name=isobench, --filename=fio.data, --size=8589934592, --rw=randread, --rwmixread=50, --bs=4096, --ioengine=libaio, --iodepth=1, --numjobs=1, --direct=1, --lat_percentiles=1, --clat_percentiles=1, --time_based, --runtime=10000ms, --end_fsync=1, --randrepeat=0]
      in_flight: 1
      random_reads: true
      settings: {block_size: 4096, depth: 1, pattern: randread}
    iperf3 iperf3 tcp-in-s1:
      addressed: true
      client:
        command: [iperf3, --client, <server>, --json, --interval, '0', --time, '10', --parallel, '1']
        cpus: [1]
        load: []
        ports: [5201]
        threads: 1
      command: [iperf3, --server, --version4, --interval, '0']
      files: {fio.data: (absent)}
      image: userland_iperf3
      network: true
      packages: [iperf3]
      parser: iperf3
      per_byte: true
      prepare: []
      record: {congestion_control: '"sender_tcp_congestion":\s*"(\w+)"'}
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
        guest_memory: 4294967296
        memory: 4294967296
        vcpus: 12
      settings: {direction: in, mtu: 1500, socket_buffer: 0, streams: 1, block_size: (absent), buffers: (absent), depth: (absent), direct: (absent), engine: (absent), final_sync: (absent), invalidate: (absent), jobs: (absent), pattern: (absent), read_share: (absent), regions: (absent), size: (absent), sync_call: (absent), sync_every: (absent), target: (absent)}
      target: root
      uses: []
      direct_files: (absent)
      in_flight: (absent)
      least_in_flight: (absent)
      random_reads: (absent)
      uncached: (absent)
    iperf3 loopback loopback-s1:
      command: [bash, -ec, 'exec 3< <(iperf3 --server --one-off --bind 127.0.0.1 --interval 0 --forceflush); while read -r line && [[ $line != *listening* ]]; do :; done <&3; iperf3 --client 127.0.0.1 --json --interval 0 --time 10 --parallel 1; wait $!']
      settings: {loopback: true, direction: (absent), mtu: (absent), socket_buffer: (absent)}
      uses: [fork]
      addressed: (absent)
      client: (absent)
      per_byte: (absent)
      record: (absent)
      sandbox: (absent)
    netperf netperf TCP_RR-100-200:
      addressed: true
      client:
        command: [netperf, '-4', -H, <server>, -t, TCP_RR, -l, '10', -j, --, -r, '100,200', -P, ',12866', -R, '1', -k, 'THROUGHPUT,THROUGHPUT_UNITS,MIN_LATENCY,MEAN_LATENCY,P50_LATENCY,P90_LATENCY,P99_LATENCY,STDDEV_LATENCY']
        cpus: [1]
        load: []
        ports: [12865, 12866]
        threads: 1
      command: [netserver, '-4', -D, -f]
      image: userland_netperf
      in_flight: 1
      least_in_flight: 0.5
      packages: [netperf]
      parser: netperf
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
        guest_memory: 4294967296
        memory: 4294967296
        vcpus: 12
      settings: {request_size: 100, response_size: 200, test: TCP_RR, loopback: (absent), streams: (absent)}
      uses: []
    startup startup warm-c1:
      command: ['true']
      duration: 0.0
      guest_kernel: minimal
      image: userland
      network: false
      packages: []
      parser: null
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        guest_memory: 268435456
        memory: 268435456
        vcpus: 1
      settings: {cold: false, concurrency: 1, kernel: minimal, network: false, starts: 10, request_size: (absent), response_size: (absent), runtime: (absent), test: (absent)}
      starts: 10
      time_limit: 600.0
      addressed: (absent)
      client: (absent)
      in_flight: (absent)
      least_in_flight: (absent)
    memcached memcached a-c16:
      addressed: true
      client:
        command: [java, '-XX:+UseParallelGC', -Xmx1g, -classpath, '/usr/local/share/isobench:/usr/local/share/isobench/*', site.ycsb.Client, -db, Memcached, -p, workload=site.ycsb.workloads.CoreWorkload, -p, dataintegrity=true, -p, writeallfields=true, -p, host=<server>, -p, recordcount=100000, -t, -threads, '16', -p, requestdistribution=zipfian, -p, readproportion=0.5, -p, updateproportion=0.5, -p, readmodifywriteproportion=0, -p, operationcount=2000000000, -p, maxexecutiontime=10, -p, 'hdrhistogram.percentiles=50,95,99']
        cpus: [0, 1, 2, 3, 16, 17, 18, 19]
        load: [java, '-XX:+UseParallelGC', -Xmx1g, -classpath, '/usr/local/share/isobench:/usr/local/share/isobench/*', site.ycsb.Client, -db, Memcached, -p, workload=site.ycsb.workloads.CoreWorkload, -p, dataintegrity=true, -p, writeallfields=true, -p, host=<server>, -p, recordcount=100000, -load, -threads, '4']
        ports: [11211]
        threads: 16
      command: [memcached, --user=root, --threads=12, --memory-limit=182, --disable-evictions]
      duration: 17.0
      image: userland_with_memcached
      in_flight: 16
      network: true
      packages: [default-jdk-headless, memcached]
      parser: ycsb
      record: {server: '^(memcached [\d.]+)'}
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
        guest_memory: 4294967296
        memory: 4294967296
        vcpus: 12
      settings: {clients: 16, rate: 0, records: 100000, runtime: 10, threads: 12, warm_up: 0, workload: a, cold: (absent), concurrency: (absent), kernel: (absent), network: (absent), starts: (absent)}
      time_limit: 651.0
      guest_kernel: (absent)
      starts: (absent)
    mysql mysql read_write-t10-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=10, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=10 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        load_warmup: 5.0
        ports: [3306]
        threads: 10
      command: [mariadbd, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=268435456, --innodb-log-file-buffering=ON, --innodb-flush-log-at-trx-commit=0, --init-file=/tmp/init.sql, --socket=/tmp/mysql.sock, --bind-address=0.0.0.0, --skip-name-resolve, --skip-ssl, --max-connections=1000, --max-prepared-stmt-count=1000000]
      dataset: [sh, -ec, 'mariadb-install-db "$@" --skip-test-db --force; mariadbd "$@" --skip-networking --socket=/tmp/mysql.sock --innodb-flush-log-at-trx-commit=0 --innodb-buffer-pool-dump-pct=100 & until [ -S /tmp/mysql.sock ]; do jobs > /dev/null; kill -0 $!; sleep 0.05; done; mariadb --socket=/tmp/mysql.sock --execute="CREATE DATABASE sbtest"; sysbench oltp_read_write --mysql-socket=/tmp/mysql.sock --mysql-user=root --tables=3 --threads=3 --table-size=1000000 --rand-type=special prepare; kill $!; wait $!', sh, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=268435456, --innodb-log-file-buffering=ON]
      direct_files: [mysql/sbtest/*.ibd, mysql/ibdata*, mysql/undo*]
      duration: 19.0
      image: userland_mariadb-server_sysbench
      in_flight: 10
      packages: [mariadb-server, sysbench]
      parser: sysbench
      record: {server: '^Version: ''(.*?)'''}
      revised: [warm_up, log_buffering, restore]
      settings: {buffer_pool: 268435456, distribution: special, flush_log: 0, log_buffering: true, restore: true, rows: 1000000, tables: 3, target: disk, test: read_write, threads: 10, warm_up: 5, clients: (absent), records: (absent), workload: (absent)}
      setup: [sh, -ec, cat /data/mysql/ib_logfile0 > /dev/null; printf '%s\n' "GRANT ALL ON sbtest.* TO sbtest IDENTIFIED BY 'sbtest';" > /tmp/init.sql, sh, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=268435456, --innodb-log-file-buffering=ON]
      space: 2900000000
      target: disk
      time_limit: 657.0
      uses: [fork, disk]
    mysql mysql read_write-t50-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=50, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=50 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 50
      in_flight: 50
      settings: {threads: 50}
    mysql mysql read_write-t110-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=110, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=110 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 110
      in_flight: 110
      settings: {threads: 110}
    mysql mysql read_write-t160-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=160, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=160 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 160
      in_flight: 160
      settings: {threads: 160}
    mysql mysql_native read_write-t10-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=10, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=10 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 10
      in_flight: 10
      settings: {threads: 10}
    mysql mysql_native read_write-t50-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=50, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=50 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 50
      in_flight: 50
      settings: {threads: 50}
    mysql mysql_native read_write-t110-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=110, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=110 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 110
      in_flight: 110
      settings: {threads: 110}
    mysql mysql_native read_write-t160-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special, --threads=160, --time=10, --percentile=99, run]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 5 = 0 ] || sysbench "$@" --threads=160 --time=5 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=1000000, --rand-type=special]
        threads: 160
      in_flight: 160
      settings: {threads: 160}
    sysbench_cpu hap primes20000-t1+hap:
      command: [sysbench, cpu, --cpu-max-prime=20000, --threads=1, --time=3, run]
      duration: 3.0
      image: userland_sysbench
      network: false
      observers: [hap]
      packages: [sysbench]
      settings: {max_prime: 20000, runtime: 3, threads: 1, buffer_pool: (absent), distribution: (absent), flush_log: (absent), log_buffering: (absent), rate: (absent), restore: (absent), rows: (absent), tables: (absent), target: (absent), test: (absent), warm_up: (absent)}
      target: root
      time_limit: 609.0
      uses: []
      addressed: (absent)
      client: (absent)
      dataset: (absent)
      direct_files: (absent)
      in_flight: (absent)
      record: (absent)
      revised: (absent)
      sandbox: (absent)
      setup: (absent)
      space: (absent)
    sysbench_memory hap rnd-write-512m-t1+hap:
      command: [sysbench, memory, --memory-block-size=536870912, --memory-total-size=0, --memory-oper=write, --memory-access-mode=rnd, --memory-scope=global, --threads=1, --time=3, run]
      headline: [bandwidth]
      llc: 67108864
      settings: {access: rnd, block_size: 536870912, operation: write, scope: global, max_prime: (absent)}
      working_set: 536870912
    sysbench_fileio hap rndrw-16k-t1-direct-disk+hap:
      command: [sysbench, fileio, --file-num=16, --file-total-size=536870912, --file-block-size=16384, --file-test-mode=rndrw, --file-fsync-freq=100, --file-extra-flags=direct, --threads=1, --time=3, run]
      direct_files: [test_file.*]
      drop: both
      duration: 8.0
      headline: [read_bandwidth, write_bandwidth]
      in_flight: 1
      settings: {block_size: 16384, data: zeros, direct: true, mode: rndrw, size: 536870912, sync_every: 100, target: disk, access: (absent), operation: (absent), scope: (absent)}
      setup: [sysbench, fileio, --file-num=16, --file-total-size=536870912, --file-block-size=16384, --verbosity=1, prepare]
      space: 536870912
      target: disk
      time_limit: 624.0
      uncached: true
      uses: [disk]
      llc: (absent)
      working_set: (absent)
    iperf3 hap tcp-in-s1+hap:
      addressed: true
      client:
        command: [iperf3, --client, <server>, --json, --interval, '0', --time, '3', --parallel, '1']
        cpus: [1]
        load: []
        ports: [5201]
        threads: 1
      command: [iperf3, --server, --version4, --interval, '0']
      duration: 3.0
      image: userland_iperf3
      network: true
      packages: [iperf3]
      parser: iperf3
      per_byte: true
      record: {congestion_control: '"sender_tcp_congestion":\s*"(\w+)"'}
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
        guest_memory: 4294967296
        memory: 4294967296
        vcpus: 12
      settings: {direction: in, mtu: 1500, socket_buffer: 0, streams: 1, block_size: (absent), data: (absent), direct: (absent), mode: (absent), size: (absent), sync_every: (absent), target: (absent), threads: (absent)}
      target: root
      time_limit: 609.0
      uses: []
      direct_files: (absent)
      drop: (absent)
      headline: (absent)
      in_flight: (absent)
      setup: (absent)
      space: (absent)
      uncached: (absent)
    command hap sleep 5+hap:
      command: [sleep, '5']
      duration: 0.0
      image: userland
      network: false
      packages: []
      parser: null
      settings:
        line: [sleep, '5']
        network: false
        packages: []
        runs: 1
        direction: (absent)
        mtu: (absent)
        runtime: (absent)
        socket_buffer: (absent)
        streams: (absent)
      time_limit: 600.0
      addressed: (absent)
      client: (absent)
      per_byte: (absent)
      record: (absent)
      sandbox: (absent)
    startup hap warm-c1-network=on+hap:
      command: ['true']
      network: true
      settings: {cold: false, concurrency: 1, kernel: general, network: true, starts: 1, line: (absent), packages: (absent), runs: (absent)}
      starts: 1
      starts_with_network: true
small node without KVM:
  left_out: cloud_hypervisor_single_queue firecracker_cached_unsafe_mmio kata kata_9p osv_firecracker osv_plain_microvm qemu_plain_microvm
  observing:
    cpus: [0, 1, 2, 3]
  releases: ''
  sandbox:
    cpus: [0, 1, 2, 3]
    vcpus: 4
  platforms: docker gvisor_ptrace_docker gvisor_ptrace_gofer lxc_systemd native osv_plain qemu_plain qemu_plain_qboot runc
  unlike platforms.yml: ['gvisor_ptrace_docker -> {driver: gvisor_under_docker, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: ptrace}, programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {containerd: "distributions", docker: "distributions", docker_cli: "distributions", runc: "distributions"}}', 'gvisor_ptrace_gofer -> {driver: gvisor, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: ptrace}, programs: {runsc:
      /var/lib/isobench/store/gvisor/tree/bin/runsc}, unsupported: {}, versions: {}}', 'osv_plain -> {emulated: True, options: {accelerator: tcg}}', 'qemu_plain -> {emulated: True, minimal_kernel: minimal_kernel, options: {accelerator: tcg}}', 'qemu_plain_qboot -> {driver: qemu, emulated: True, kernel: minimal_kernel, minimal_kernel: minimal_kernel, options: {accelerator: tcg, aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: False, iothread: False, machine: q35, pinned: False, vhost: False}, programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {qemu: "distributions"}}']
  cases not run: ['docker lxc_systemd qemu_plain -> [9, 17, 18, 19, 20]', 'gvisor_ptrace_docker -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20]', 'gvisor_ptrace_gofer -> [7, 9, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]', 'native -> [8, 11, 13, 14, 15, 16, 21, 22, 23, 24, 25, 26]', 'osv_plain -> [1, 5, 6, 7, 9, 13, 14, 15, 16, 17, 18, 19, 20, 23]', 'qemu_plain_qboot runc -> [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]']
  cases:
    ffmpeg ffmpeg 720p-150f-slower:
      command: [ffmpeg, -nostdin, -hide_banner, -nostats, -xerror, -benchmark, -threads, '4', -i, /dev/shm/clip, -map, '0:v:0', -fps_mode, passthrough, '-c:v', libx265, -preset, slower, -x265-params, pools=4, -f, 'null', '-']
      duration: 40.0
      settings: {threads: 4}
      time_limit: 720.0
    stream stream size=auto:
      command: [stream, '402653184', '1', '0']
      duration: 2.0
      llc: 33554432
      settings: {size: 402653184, threads: (absent)}
      time_limit: 606.0
      working_set: 134217728
    iperf3 iperf3 tcp-in-s1:
      client:
        cpus: [0]
      sandbox:
        cpus: [1, 2, 3]
        vcpus: 3
      command: (absent)
      duration: (absent)
      llc: (absent)
      settings: (absent)
      time_limit: (absent)
      working_set: (absent)
    netperf netperf TCP_RR-100-200: {}
    startup startup warm-c1:
      sandbox:
        cpus: [0, 1, 2, 3]
        vcpus: (absent)
      client: (absent)
    memcached memcached a-c16:
      client:
        cpus: [0]
      command: [memcached, --user=root, --threads=3, --memory-limit=182, --disable-evictions]
      sandbox:
        cpus: [1, 2, 3]
        vcpus: 3
      settings: {threads: 3}
    mysql mysql read_write-t10-disk: {command: (absent), settings: (absent)}
    mysql mysql read_write-t50-disk: {}
    mysql mysql read_write-t110-disk: {}
    mysql mysql read_write-t160-disk: {}
    mysql mysql_native read_write-t10-disk: {}
    mysql mysql_native read_write-t50-disk: {}
    mysql mysql_native read_write-t110-disk: {}
    mysql mysql_native read_write-t160-disk: {}
    sysbench_memory hap rnd-write-512m-t1+hap: {llc: 33554432, client: (absent), sandbox: (absent)}
    iperf3 hap tcp-in-s1+hap:
      client:
        cpus: [0]
      sandbox:
        cpus: [1, 2, 3]
        vcpus: 3
      llc: (absent)
