two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, observers: /var/lib/isobench/store/observers, userland_with_tenant: /var/lib/isobench/store/userland_with_tenant_systemd}
  left_out: kata_9p kata_dax lxc_zfs osv osv_firecracker osv_microvm osv_plain
  method: 2
  node: node
  observing:
    cpus: [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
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
  recipes: {agent: 4736af4a56c4, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, observers: faa90879bbd1, runtimes: 369202d30c0e, userland_with_tenant_systemd: d9c080d1cdd9}
  cases not run: ['cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue crun docker docker_host docker_layered firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor gvisor_cached gvisor_docker gvisor_host gvisor_kvm gvisor_nooverlay gvisor_ptrace kata kata_cloud_hypervisor kata_firecracker lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_microvm qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc -> [8, 9, 10, 11]']
  cases:
    isolation cpu-harmony:
      command: [tenant, --revised, cpu, '32', '5', '61']
      duration: 61.0
      files: {}
      headline: [I_intFree, I_plr]
      image: userland_with_tenant
      network: false
      observers: [tenants]
      packages: [fio, gcc, iperf3, libc6-dev, stress-ng]
      parser: null
      prepare: []
      revised: [revision]
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        guest_memory: 2281701376
        huge_pages: never
        memory: 2281701376
        more_instances:
        - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        vcpus: 32
      settings: {cpus: all, kata_vcpus: shared, revision: 2}
      target: root
      tenants:
        arguments:
        - ['50']
        - ['0', '0', '5', '5', '5', '5', '5', '5', '5', '5', '5', '5']
        capacity: 32.0
        limits: [16.0, 16.0]
        memory: [2281701376, 2281701376]
        ramp: [0.0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35000000000000003, 0.4, 0.45, 0.5]
        resource: cpu
        scenario: harmony
        steady: 0.5
        step: 5
        threshold: 0.05
      time_limit: 783.0
      uses: [fork]
    isolation cpu-escape:
      tenants:
        arguments:
        - ['50']
        - ['0', '0', '8', '7', '7', '8', '8', '7', '7', '8', '8', '7']
        ramp: [0.0, 0.08, 0.15, 0.22, 0.3, 0.38, 0.45, 0.52, 0.6, 0.68, 0.75]
        scenario: escape
    isolation cpu-overcommit:
      tenants:
        limits: [16.0, 24.0]
        scenario: overcommit
    isolation cpu-steal:
      tenants:
        arguments:
        - ['25']
        - ['0', '0', '8', '7', '7', '8', '8', '7', '7', '8', '8', '7']
        scenario: steal
        steady: 0.25
    isolation memory-harmony:
      command: [tenant, --revised, memory, '-', '5', '61']
      sandbox:
        cpus: [1, 2]
        guest_memory: 2147483648
        memory: 2147483648
        memory_nodes: [0]
        more_instances:
        - [4, 5]
        numa: local
        vcpus: 2
      settings: {cpus: (absent), kata_vcpus: (absent)}
      tenants:
        arguments:
        - ['1724697805']
        - ['0', '0', '172469780', '172469781', '172469780', '172469781', '172469780', '172469781', '172469780', '172469781', '172469780', '172469781']
        capacity: 4294967296.0
        limits: [2147483648.0, 2147483648.0]
        memory: [2147483648, 2147483648]
        ramp: [0.0, 0.04015624988824129, 0.08031250000931323, 0.12046874989755452, 0.16062500001862645, 0.20078124990686774, 0.24093750002793968, 0.28109374991618097, 0.3212500000372529, 0.3614062499254942, 0.40156250004656613]
        resource: memory
        scenario: harmony
        steady: 0.40156250004656613
    isolation memory-escape:
      tenants:
        arguments:
        - ['1724697805']
        - ['0', '0', '322122547', '322122547', '322122548', '322122547', '322122547', '322122547', '322122547', '322122548', '322122547', '322122547']
        ramp: [0.0, 0.07499999995343387, 0.14999999990686774, 0.22500000009313226, 0.30000000004656613, 0.375, 0.44999999995343387, 0.5249999999068677, 0.6000000000931323, 0.6750000000465661, 0.75]
        scenario: escape
    isolation memory-steal:
      tenants:
        arguments:
        - ['862348902']
        - ['0', '0', '263737836', '263737835', '263737836', '263737835', '263737836', '263737835', '263737836', '263737835', '263737836', '263737835']
        limits: [2147483648.0, 3221225472.0]
        memory: [2147483648, 3221225472]
        ramp: [0.0, 0.06140625011175871, 0.12281249999068677, 0.18421875010244548, 0.24562499998137355, 0.30703125009313226, 0.3684374999720603, 0.42984375008381903, 0.4912499999627471, 0.5526562500745058, 0.6140624999534339]
        scenario: steal
        steady: 0.20078124990686774
    isolation disk-harmony:
      command: [tenant, --revised, disk, load, '5', '61']
      direct_files: [load]
      files: {load: 268435456}
      sandbox:
        cpus: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        guest_memory: 2281701376
        memory: 2281701376
        more_instances:
        - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
        vcpus: 32
        memory_nodes: (absent)
        numa: (absent)
      target: disk
      tenants:
        arguments:
        - ['0']
        - ['0', '0', '0', '0', '0', '0', '0', '0', '0', '0', '0', '0']
        capacity: 1.0
        limits: [0.5, 0.5]
        memory: [2281701376, 2281701376]
        ramp: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
        resource: disk
        scenario: harmony
        steady: 0.0
      uses: [fork, direct_io, disk]
    isolation disk-escape:
      tenants:
        arguments:
        - ['0']
        - ['0', '0', '0', '0', '0', '0', '0', '0', '1', '0', '0', '0']
        ramp: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]
        scenario: escape
    isolation disk-overcommit:
      tenants:
        limits: [0.5, 0.75]
        scenario: overcommit
    isolation disk-steal:
      tenants: {scenario: steal}
    isolation network-harmony:
      addressed: true
      client:
        command: [tenant, --revised, network, <server>, '5', '61']
        cpus: [6, 7]
        load: []
        ports: [5212]
        threads: 1
      command: [bash, -c, for ((port = $0; port <= $1; port++)); do iperf3 --server --port=$port & done; wait -n, '5201', '5212']
      files: {load: (absent)}
      network: true
      sandbox:
        cpus: [1, 2]
        guest_memory: 1073741824
        memory: 1073741824
        more_instances:
        - [4, 5]
        vcpus: 2
      target: root
      tenants:
        arguments:
        - ['478203435']
        - ['0', '0', '47820343', '47820344', '47820343', '47820344', '47820343', '47820344', '47820343', '47820344', '47820343', '47820344']
        capacity: 1000000000.0
        limits: []
        memory: [1073741824, 1073741824]
        ramp: [0.0, 0.0499999995179558, 0.10000000008149171, 0.14999999959944751, 0.20000000016298342, 0.24999999968093922, 0.30000000024447515, 0.3499999997624309, 0.40000000032596683, 0.44999999984392264, 0.5000000004074585]
        resource: network
        scenario: harmony
        steady: 0.5000000004074585
      uses: [fork]
      direct_files: (absent)
    isolation network-overcommit:
      tenants:
        arguments:
        - ['478203435']
        - ['0', '0', '71730515', '71730515', '71730516', '71730515', '71730515', '71730515', '71730515', '71730516', '71730515', '71730515']
        ramp: [0.0, 0.07499999979972376, 0.14999999959944751, 0.22500000044475138, 0.30000000024447515, 0.37500000004419887, 0.44999999984392264, 0.5249999996436464, 0.6000000004889503, 0.675000000288674, 0.7500000000883977]
        scenario: overcommit
    isolation network-steal:
      tenants:
        arguments:
        - ['239101717']
        - ['0', '0', '71730515', '71730515', '71730516', '71730515', '71730515', '71730515', '71730515', '71730516', '71730515', '71730515']
        scenario: steal
        steady: 0.24999999968093922
small node without KVM:
  left_out: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor_kvm kata kata_9p kata_cloud_hypervisor kata_dax kata_firecracker lxc_zfs osv osv_firecracker osv_microvm osv_plain qemu_microvm
  observing:
    cpus: [0, 3]
  releases: ''
  platforms: crun docker docker_host docker_layered gvisor gvisor_cached gvisor_docker gvisor_host gvisor_nooverlay gvisor_ptrace lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: ['qemu qemu_directsync qemu_hugepages qemu_pinned qemu_qboot qemu_qcow2 qemu_unsafe qemu_writeback qemu_writethrough -> {emulated: True, options: {accelerator: tcg, vhost: False}}', 'qemu_plain qemu_vhost -> {emulated: True, options: {accelerator: tcg}}']
  cases not run: ['crun docker docker_host docker_layered gvisor gvisor_cached gvisor_docker gvisor_host gvisor_nooverlay gvisor_ptrace lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc -> [8, 9, 10, 11]']
  cases:
    isolation cpu-harmony:
      command: [tenant, --revised, cpu, '4', '5', '61']
      sandbox:
        cpus: [0, 1, 2, 3]
        guest_memory: 1073741824
        memory: 1073741824
        more_instances:
        - [0, 1, 2, 3]
        vcpus: 4
      tenants:
        capacity: 4.0
        limits: [2.0, 2.0]
        memory: [1073741824, 1073741824]
    isolation cpu-escape: {}
    isolation cpu-overcommit:
      tenants:
        limits: [2.0, 3.0]
    isolation cpu-steal: {}
    isolation memory-harmony:
      sandbox:
        more_instances:
        - [0, 3]
        cpus: (absent)
        guest_memory: (absent)
        memory: (absent)
        vcpus: (absent)
      command: (absent)
      tenants: (absent)
    isolation memory-escape: {}
    isolation memory-steal: {}
    isolation disk-harmony:
      sandbox:
        cpus: [0, 1, 2, 3]
        guest_memory: 1073741824
        memory: 1073741824
        more_instances:
        - [0, 1, 2, 3]
        vcpus: 4
      tenants:
        memory: [1073741824, 1073741824]
    isolation disk-escape: {}
    isolation disk-overcommit: {}
    isolation disk-steal: {}
    isolation network-harmony:
      client:
        cpus: [0, 1, 2, 3]
      sandbox:
        more_instances:
        - [0, 3]
        cpus: (absent)
        guest_memory: (absent)
        memory: (absent)
        vcpus: (absent)
      tenants: (absent)
    isolation network-overcommit: {}
    isolation network-steal: {}
