# Felter, Ferreira, Rajamony and Rubio: An Updated Performance Comparison of Virtual Machines and Linux Containers.
- name: Reproduce Felter et al. (2014)
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    study_claims: felter2014
    study_repetitions: 8

    # QEMU served its disks from its main loop.
    platform_qemu_plain_vhost: {options: {iothread: false, vhost: true}}
    platform_qemu_plain_pinned: "{{ platform_qemu_pinned | combine(platform_qemu_plain, recursive=true) }}"
    platform_qemu_plain_qcow2: "{{ platform_qemu_qcow2 | combine(platform_qemu_plain, recursive=true) }}"
    platform_qemu_vhost_qcow2: "{{ platform_qemu_qcow2 | combine(platform_qemu_plain_vhost, recursive=true) }}"

    # The kernels and the tools kept their own defaults.
    sandbox_huge_pages: inherit
    fio_buffers: reused
    mysql_distribution: special
    # The paper had no warm-up. With one, each trial can start on a copy of its tables, and need not load them.
    mysql_warm_up: "{{ campaign_profile | isobench.testbed.choose(smoke=0, default=5, paper=0) }}"

    # Sections 3.2 and 3.3: both programs ask for huge pages, and RandomAccess's threads share one table.
    stream_madvise: true
    randomaccess_shared: true

    # Section 3: containers have no limits, and a VM has every CPU.
    sandbox_vcpus: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default='all') }}"
    sandbox_memory: "{{ campaign_profile | isobench.testbed.choose(smoke='512MiB', default='unlimited') }}"

  roles:
    - isobench.testbed.study

    # Section 3.1: on all cores, and in a VM both with the host's topology hidden and with it exposed.
    - role: isobench.testbed.linpack
      tags: [linpack]
      vars:
        linpack_n: "{{ campaign_profile | isobench.testbed.choose(smoke=1000, default=10000, paper=45000) }}"

    # Sections 3.2 and 3.3: within one NUMA node, and then interleaved over all.
    - role: isobench.testbed.stream
      tags: [stream_one_socket, stream]
      vars:
        sandbox_numa: local
        stream_size: &stream_size "{{ campaign_profile | isobench.testbed.choose(smoke='24MiB', default='auto', paper='36GiB') }}"
    - role: isobench.testbed.stream
      tags: [stream_two_sockets, stream]
      vars:
        sandbox_numa: interleave
        stream_size: *stream_size
    - role: isobench.testbed.randomaccess
      tags: [randomaccess_one_socket, randomaccess]
      vars:
        sandbox_numa: local
        randomaccess_size: &table_size "{{ campaign_profile | isobench.testbed.choose(smoke='8MiB', default='16GiB', paper='64GiB') }}"
    - role: isobench.testbed.randomaccess
      tags: [randomaccess_two_sockets, randomaccess]
      vars:
        sandbox_numa: interleave
        randomaccess_size: *table_size

    # Section 3.4: one TCP stream each way, at an MTU of 1500.
    - role: isobench.testbed.nuttcp
      tags: [nuttcp]
      vars:
        sandbox_vcpus: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=4) }}"
        # QEMU's and vhost's threads were not held to the vCPUs' cores.
        sandbox_spare_cpus: &for_the_vmm "{{ campaign_profile | isobench.testbed.choose(smoke=0, default=2) }}"

    # Section 3.5: a request of 100 bytes and a reply of 200, one at a time.
    - role: isobench.testbed.netperf
      tags: [netperf]
      vars:
        sandbox_vcpus: 1
        sandbox_spare_cpus: *for_the_vmm
        netperf_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=60) }}"

    # Section 3.6: direct I/O with libaio. The depths are those of the authors' job files.
    - role: isobench.testbed.fio
      tags: [sequential, fio]
      vars:
        fio_size: &file_size "{{ campaign_profile | isobench.testbed.choose(smoke='64MiB', default='4GiB+', paper='16GiB') }}"
        fio_patterns: read
        fio_block_sizes: 1m
        fio_depths: 2
    - role: isobench.testbed.fio
      tags: [sequential, fio]
      vars: {fio_size: *file_size, fio_patterns: write, fio_block_sizes: 1m, fio_depths: 16}
    - role: isobench.testbed.fio
      tags: [random, fio]
      vars:
        fio_size: *file_size
        fio_patterns: "{{ campaign_profile | isobench.testbed.choose(smoke='randread', default='randread,randwrite') }}"
        fio_block_sizes: 4k
        fio_depths: 16
        fio_jobs: 8
    - role: isobench.testbed.fio
      tags: [random, fio]
      vars: {fio_size: *file_size, fio_patterns: randrw, fio_read_share: 70, fio_block_sizes: 4k, fio_depths: 32, fio_jobs: 8}
      when: campaign_profile | isobench.testbed.choose(smoke=false, default=true)
    - role: isobench.testbed.fio
      tags: [read_latency, fio]
      vars: {fio_size: *file_size, fio_patterns: randread, fio_block_sizes: 4k, fio_depths: 16}

    # Section 3.7: on one pinned core. The paper's figures are of the authors' logs, which have GETs with no pipeline.
    - role: isobench.testbed.redis
      tags: [redis]
      vars:
        sandbox_vcpus: 1
        sandbox_spare_cpus: *for_the_vmm
        redis_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=5, paper=30) }}"
        redis_get_share: 100
        redis_pipeline: 1
        redis_keys: "{{ campaign_profile | isobench.testbed.choose(smoke=10000, default=100000) }}"
        redis_clients: &clients "{{ campaign_profile | isobench.testbed.choose(smoke=4, default='1,4,10,20,50,100,120') }}"
    # Its text has half reads and half writes, ten to a pipeline.
    - role: isobench.testbed.redis
      tags: [redis]
      vars:
        sandbox_vcpus: 1
        sandbox_spare_cpus: *for_the_vmm
        redis_get_share: 50
        redis_pipeline: 10
        redis_keys: 150000000
        redis_clients: *clients
      when: campaign_profile == 'paper'

    # Section 3.8: 2 million rows with a cache of 3 GB, and the CPU that they take. The paper's figures are of the
    # authors' logs, whose transactions only read. Its text has them write too.
    - role: isobench.testbed.mysql
      tags: [mysql]
      vars:
        mysql_tests: "{{ campaign_profile | isobench.testbed.choose(default='read_only', paper='read_only,read_write') }}"
        mysql_tables: 1
        mysql_rows: "{{ campaign_profile | isobench.testbed.choose(smoke=5000, default=2000000) }}"
        mysql_buffer_pool: "{{ campaign_profile | isobench.testbed.choose(smoke='16MiB', default='3GiB') }}"
        mysql_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=10, paper=60) }}"
        mysql_threads: "{{ campaign_profile | isobench.testbed.choose(smoke=10, default='10,50,110,170,290', paper=range(10, 291, 20) | list) }}"
        campaign_observers: [cpu]

    - {role: isobench.testbed.campaign, tags: always}
