two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, userland_mariadb-server_sysbench: /var/lib/isobench/store/userland_mariadb-server_sysbench_systemd}
  left_out: kata_9p kata_dax lxc_zfs osv osv_firecracker osv_microvm osv_plain
  method: 2
  node: node
  prefix: /var/lib/isobench
  profile: default
  releases: firecracker
  repetitions: 10
  reset: caches
  sandbox:
    cpus: [1, 2]
    guest_memory: 1073741824
    huge_pages: never
    memory: 1073741824
    vcpus: 2
  seed: 0
  platforms: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue crun docker docker_host docker_layered firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor gvisor_cached gvisor_docker gvisor_host gvisor_kvm gvisor_nooverlay gvisor_ptrace kata kata_cloud_hypervisor kata_firecracker lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_microvm qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: []
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, runtimes: 369202d30c0e, userland_mariadb-server_sysbench_systemd: afd8b97324c7}
  cases not run: []
  cases:
    mysql read_write-t1-disk:
      addressed: true
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform, --threads=1, --time=30, --percentile=99, run]
        cpus: [4]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 10 = 0 ] || sysbench "$@" --threads=1 --time=10 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform]
        load_warmup: 10.0
        ports: [3306]
        threads: 1
      command: [mariadbd, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=268435456, --innodb-log-file-buffering=ON, --innodb-flush-log-at-trx-commit=0, --init-file=/tmp/init.sql, --socket=/tmp/mysql.sock, --bind-address=0.0.0.0, --skip-name-resolve, --skip-ssl, --max-connections=1000, --max-prepared-stmt-count=1000000]
      dataset: [sh, -ec, 'mariadb-install-db "$@" --skip-test-db --force; mariadbd "$@" --skip-networking --socket=/tmp/mysql.sock --innodb-flush-log-at-trx-commit=0 --innodb-buffer-pool-dump-pct=100 & until [ -S /tmp/mysql.sock ]; do jobs > /dev/null; kill -0 $!; sleep 0.05; done; mariadb --socket=/tmp/mysql.sock --execute="CREATE DATABASE sbtest"; sysbench oltp_read_write --mysql-socket=/tmp/mysql.sock --mysql-user=root --tables=3 --threads=3 --table-size=100000 --rand-type=uniform prepare; kill $!; wait $!', sh, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=268435456, --innodb-log-file-buffering=ON]
      direct_files: [mysql/sbtest/*.ibd, mysql/ibdata*, mysql/undo*]
      duration: 41.0
      files: {}
      image: userland_mariadb-server_sysbench
      in_flight: 1
      network: true
      packages: [mariadb-server, sysbench]
      parser: sysbench
      prepare: []
      record: {server: '^Version: ''(.*?)'''}
      revised: [distribution, warm_up, log_buffering, restore]
      settings: {buffer_pool: 268435456, distribution: uniform, flush_log: 0, log_buffering: true, rate: 0, restore: true, rows: 100000, runtime: 30, tables: 3, target: disk, test: read_write, threads: 1, warm_up: 10}
      setup: [sh, -ec, cat /data/mysql/ib_logfile0 > /dev/null; printf '%s\n' "GRANT ALL ON sbtest.* TO sbtest IDENTIFIED BY 'sbtest';" > /tmp/init.sql, sh, --no-defaults, --user=root, --datadir=/data/mysql, --innodb-use-native-aio=0, --innodb-flush-method=O_DIRECT, --innodb-buffer-pool-size=268435456, --innodb-log-file-buffering=ON]
      space: 740000000
      target: disk
      time_limit: 723.0
      uses: [fork, disk]
    mysql read_write-t8-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform, --threads=8, --time=30, --percentile=99, run]
        cpus: [0, 3, 4, 5, 6, 7, 8, 9]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 10 = 0 ] || sysbench "$@" --threads=8 --time=10 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform]
        threads: 8
      in_flight: 8
      settings: {threads: 8}
    mysql read_write-t32-disk:
      client:
        command: [sysbench, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform, --threads=32, --time=30, --percentile=99, run]
        cpus: [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 10 = 0 ] || sysbench "$@" --threads=32 --time=10 run', sh, oltp_read_write, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform]
        threads: 32
      in_flight: 32
      settings: {threads: 32}
    mysql read_only-t1-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform, --threads=1, --time=30, --percentile=99, run]
        cpus: [4]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 10 = 0 ] || sysbench "$@" --threads=1 --time=10 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform]
        threads: 1
      in_flight: 1
      settings: {test: read_only, threads: 1}
    mysql read_only-t8-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform, --threads=8, --time=30, --percentile=99, run]
        cpus: [0, 3, 4, 5, 6, 7, 8, 9]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 10 = 0 ] || sysbench "$@" --threads=8 --time=10 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform]
        threads: 8
      in_flight: 8
      settings: {threads: 8}
    mysql read_only-t32-disk:
      client:
        command: [sysbench, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform, --threads=32, --time=30, --percentile=99, run]
        cpus: [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        load: [sh, -ec, 'while :; do state=$(mariadb --host=<server> --user=sbtest --password=sbtest --skip-ssl --skip-column-names --execute="SELECT variable_value FROM information_schema.global_status WHERE variable_name = ''innodb_buffer_pool_load_status''"); case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done; [ 10 = 0 ] || sysbench "$@" --threads=32 --time=10 run', sh, oltp_read_only, --mysql-host=<server>, --mysql-user=sbtest, --mysql-password=sbtest, --tables=3, --table-size=100000, --rand-type=uniform]
        threads: 32
      in_flight: 32
      settings: {threads: 32}
small node without KVM:
  left_out: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor_kvm kata kata_9p kata_cloud_hypervisor kata_dax kata_firecracker lxc_zfs osv osv_firecracker osv_microvm osv_plain qemu_microvm
  releases: ''
  platforms: crun docker docker_host docker_layered gvisor gvisor_cached gvisor_docker gvisor_host gvisor_nooverlay gvisor_ptrace lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: ['qemu qemu_directsync qemu_hugepages qemu_pinned qemu_qboot qemu_qcow2 qemu_unsafe qemu_writeback qemu_writethrough -> {emulated: True, options: {accelerator: tcg, vhost: False}}', 'qemu_plain qemu_vhost -> {emulated: True, options: {accelerator: tcg}}']
  cases:
    mysql read_write-t1-disk:
      client:
        cpus: [3]
    mysql read_write-t8-disk:
      client:
        cpus: [0, 3]
    mysql read_write-t32-disk: {}
    mysql read_only-t1-disk:
      client:
        cpus: [3]
    mysql read_only-t8-disk:
      client:
        cpus: [0, 3]
    mysql read_only-t32-disk: {}
