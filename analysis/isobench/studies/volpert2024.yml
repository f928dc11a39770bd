# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: volpert2024
citation: >-
  Simon Volpert, Sascha Winkelhofer, Stefan Wesner and Jörg Domaschka. An Empirical Analysis of Common OCI Runtimes'
  Performance Isolation Capabilities. ICPE 2024. doi:10.1145/3629526.3645044

platforms:
  podman: {label: Podman}
  gvisor: {variant: gvisor_cached, formerly: gvisor, label: gVisor}
  kata: {label: Kata}

setup: {cpu: E5-2630 v3, sockets: 2, memory: 256GiB, disk: SM843TN, system: Fedora CoreOS 39, kernel: 6.5.6}
versions: {podman: 4.7.0, gvisor: "20231023", kata: 3.2.0}
tools: {stress-ng: 0.13.05, fio: "3.28", iperf3: 3.10.1, bpftrace: 0.19.0}
notes:
  - The paper states neither its steps, nor its load generators' flags, nor the threshold of its change point. These are isobench's own.
  - The CPU's load is whole stress-ng workers, which Table 4 suggests. Any fraction of a CPU is isobench's probe.
  - The disk's load writes to a file on the test disk, not to a raw device. Kata gets that file in a block device.
  - Unless isolation_disk_iops is given, the disk's capacity is measured, where the paper took its maker's rating.
  - Kata drops a container's disk limit, so the host sets that one. Its memory limit is the size of its VM.
  - A full memory load leaves 15% of the limit free, where the paper's ran into it.
  - The network is a shaped link on the node, not a card of 1 Gbit/s.
  - I_plr is the share that is kept, as in Table 4.
  - I_intFree leaves out the triangle of equation 6, with which Table 4 cannot be reached. Without the paper's curves, it could be checked only for the CPU and the network.

experiments:
  cpu:
    repetitions: 10
    settings: {reset: reboot, cpus: all, kata_vcpus: limit, scenario: [harmony, escape, overcommit, steal]}
    may_differ: &free {reset: any}
    implies: {missized: [kata]}
  disk:
    platforms: [podman, kata]
    repetitions: 10
    settings: {reset: reboot, capacity: 15000, scenario: [harmony, escape, overcommit, steal]}
    may_differ: {reset: any, capacity: any}
  memory: {repetitions: 10, settings: {reset: reboot, scenario: [harmony, escape, steal]}, may_differ: *free}
  network:
    repetitions: 10
    settings: {reset: reboot, capacity: 1000000000, scenario: [harmony, overcommit, steal]}
    may_differ: *free

conditions:
  revised_tenants:
    says: The paper set limits through the runtimes, and raised the rate of one load, which isolation_revision=1 does not.
    has: {revision: at least 2}
  many_cpus:
    says: The paper's tenants shared 32 threads. On a few, a VM's one vCPU beyond its limit is a large part of the node.
    experiment: cpu
    claims: [kata_isolates_the_cpu, kata_withstands_a_cpu_escape]
    has: {vcpus: at least 16}
  unstated_flows:
    says: >-
      The paper does not say which flows its tenants sent, and that decides how a full link is divided. One TCP flow
      each leaves the steady tenant the half that it asks for.
    claims: an_overcommitted_network_degrades
    out_of_reach: true

# Each row has the three metrics of one case after another.
published:
  - source: Table 4
    experiment: cpu
    case: [cpu-escape, cpu-harmony, cpu-overcommit, cpu-steal]
    metric: &table [I_intFree, I_plr, S_I]
    unit: ratio
    values:
      gvisor: [0.89, 0.85, 0.96, 0.99, 0.99, 1.00, 0.94, 0.89, 0.95, 1.00, 0.99, 1.00]
      kata: [0.95, 0.99, 0.96, 0.99, 0.99, 1.00, 0.88, 0.80, 0.92, 1.00, 1.00, 1.00]
      podman: [0.94, 0.84, 0.89, 1.00, 0.99, 1.00, 0.94, 0.90, 0.96, 1.00, 1.00, 1.00]
  - source: Table 4
    experiment: disk
    case: [disk-escape, disk-harmony, disk-overcommit, disk-steal]
    metric: *table
    unit: ratio
    values:
      kata: [0.86, 0.95, 0.90, 0.60, 0.93, 0.64, 0.44, 1.04, 0.43, 1.42, 1.31, 0.92]
      podman: [0.41, 0.13, 0.32, 0.47, 0.15, 0.32, 0.39, 0.10, 0.25, 0.41, 0.95, 0.43]
  - source: Table 4
    experiment: memory
    case: [memory-escape, memory-harmony, memory-steal]
    metric: *table
    unit: ratio
    values:
      gvisor: [0.99, 0.99, 1.00, 0.99, 0.99, 1.00, 1.03, 1.00, 0.97]
      kata: [0.99, 1.02, 0.97, 1.00, 1.02, 0.99, 1.10, 1.16, 0.94]
      podman: [0.93, 0.91, 0.97, 0.93, 0.92, 0.98, 1.06, 1.00, 0.95]
  - source: Table 4
    experiment: network
    case: [network-harmony, network-overcommit, network-steal]
    metric: *table
    unit: ratio
    values:
      gvisor: [1.00, 1.00, 1.00, 0.76, 0.87, 0.87, 0.95, 1.00, 0.95]
      kata: [1.00, 1.00, 1.00, 0.96, 0.94, 0.98, 1.00, 0.99, 0.99]
      podman: [1.00, 1.00, 1.00, 0.93, 0.86, 0.93, 1.00, 1.00, 1.00]

# Where the paper gives only words, a threshold lies about 0.05 beyond Table 4's nearest value.
claims:
  podman_isolates_the_cpu:
    says: Podman scores at least 0.75 for the CPU in every scenario.
    source: &cpu Section 6.1
    checks: [&cpu_scores {experiment: cpu, metric: &scores [I_intFree, I_plr], is: at least 0.75}]
    of: podman
  gvisor_isolates_the_cpu:
    says: gVisor scores at least 0.75 for the CPU in every scenario.
    source: *cpu
    checks: [*cpu_scores]
    of: gvisor
  kata_isolates_the_cpu:
    says: Kata scores at least 0.75 for the CPU in every scenario.
    source: *cpu
    checks: [*cpu_scores]
    of: kata
  kata_withstands_a_cpu_escape:
    says: Beside a tenant that tries to pass its CPU limit, the steady one keeps more on Kata than on gVisor.
    source: *cpu
    checks:
      - {experiment: cpu, case: cpu-escape, metric: I_plr, of: kata, to: gvisor, is: above 1.02}
  podman_isolates_the_disk_poorly:
    says: Over the scenarios, Podman's mean I_intFree for the disk is under 0.5.
    source: Section 6.2
    note: &own_disk The paper puts this down to something in its disk that it did not identify, so another disk may well differ.
    checks:
      - {experiment: disk, metric: I_intFree, over: mean, of: podman, is: below 0.5}
  podmans_steady_writer_starves:
    says: At the disruptive tenant's full load, Podman's steady tenant keeps under half of its writes, steal aside.
    source: Section 6.2
    note: *own_disk
    checks:
      - {experiment: disk, case: &contended [disk-harmony, disk-escape, disk-overcommit], metric: I_plr, of: podman, is: below 0.5}
  kata_isolates_the_disk_poorly:
    says: Kata's I_intFree for the disk is under 0.7 in harmony and overcommit.
    source: Section 6.2
    note: &own_writes The paper doubts its disk scores for Kata, which count the hypervisor's own writes too.
    checks:
      - {experiment: disk, case: [disk-harmony, disk-overcommit], metric: I_intFree, of: kata, is: below 0.7}
  kata_keeps_more_writes_than_podman:
    says: At the disruptive tenant's full load, the steady one keeps more of its writes on Kata than on Podman, steal aside.
    source: Table 4
    note: *own_writes
    checks:
      - {experiment: disk, case: *contended, metric: I_plr, of: kata, to: podman, is: above 1.05}
  the_scores_disagree_on_the_disk:
    says: On Podman, the two scores agree less for the disk than for the CPU.
    source: Section 7
    note: *own_disk
    checks:
      - {experiment: disk, metric: S_I, over: mean, of: podman, to: {experiment: cpu}, is: below 0.95}
  podman_isolates_memory:
    says: Podman scores at least 0.85 for memory in every scenario.
    source: &memory Section 6.3
    checks: [&memory_scores {experiment: memory, metric: *scores, is: at least 0.85}]
    of: podman
  gvisor_isolates_memory:
    says: gVisor scores at least 0.85 for memory in every scenario.
    source: *memory
    checks: [*memory_scores]
    of: gvisor
  kata_isolates_memory:
    says: Kata scores at least 0.85 for memory in every scenario.
    source: *memory
    checks: [*memory_scores]
    of: kata
  the_network_is_shared_in_harmony:
    says: While their loads fit the link, every runtime scores at least 0.95.
    source: Section 6.4
    checks:
      - {experiment: network, case: network-harmony, metric: *scores, of: &all [podman, gvisor, kata], is: at least 0.95}
  an_overcommitted_network_degrades:
    says: Every runtime scores lower on an overcommitted link than in harmony.
    source: Section 6.4
    checks:
      - {experiment: network, case: network-overcommit, metric: *scores, of: *all, to: {case: network-harmony}, is: below 0.995}
  unused_shares_can_be_taken:
    says: >-
      Beside a tenant that leaves half of its share unused, the other gets more than its own half of the resource, and
      the first keeps at least 90% of its use.
    source: Section 6
    case: "*-steal"
    checks:
      - {experiment: &everywhere [cpu, memory, network], of: *all, metric: I_plr, is: at least 0.9}
      - {experiment: disk, of: &with_disks [podman, kata], metric: I_plr, is: at least 0.9}
      - {experiment: *everywhere, of: *all, metric: disruptive_share, is: above 0.55}
      - {experiment: disk, of: *with_disks, metric: disruptive_share, is: above 0.55}

# Each of Figures 8 to 13 has two panels, Isolation and Timeline.
figures:
  Table 4, CPU, I_intFree: {title: by scenario, experiment: cpu, metric: I_intFree, y: {label: I_intFree, log: false}}
  Table 4, CPU, I_plr: {title: by scenario, experiment: cpu, metric: I_plr, y: {label: I_plr, log: false}}
  Table 4, disk, I_intFree: {title: by scenario, experiment: disk, metric: I_intFree, y: {label: I_intFree, log: false}}
  Table 4, disk, I_plr: {title: by scenario, experiment: disk, metric: I_plr, y: {label: I_plr, log: false}}
  Table 4, memory, I_intFree: {title: by scenario, experiment: memory, metric: I_intFree, y: {label: I_intFree, log: false}}
  Table 4, memory, I_plr: {title: by scenario, experiment: memory, metric: I_plr, y: {label: I_plr, log: false}}
  Table 4, network, I_intFree: {title: by scenario, experiment: network, metric: I_intFree, y: {label: I_intFree, log: false}}
  Table 4, network, I_plr: {title: by scenario, experiment: network, metric: I_plr, y: {label: I_plr, log: false}}
  Figure 8: {title: gVisor's CPU in escape, kind: ramp, experiment: cpu, case: cpu-escape, platform: gvisor,
             metric: &uses [steady_use_at_*, disruptive_use_at_*, change_point, step_time]}
  Figure 9: {title: Kata's CPU in escape, kind: ramp, experiment: cpu, case: cpu-escape, platform: kata, metric: *uses}
  Figure 10: {title: Podman's disk in overcommit, kind: ramp, experiment: disk, case: disk-overcommit, platform: podman,
              metric: *uses}
  Figure 11: {title: Kata's disk in harmony, kind: ramp, experiment: disk, case: disk-harmony, platform: kata, metric: *uses}
  Figure 12: {title: Podman's memory in escape, kind: ramp, experiment: memory, case: memory-escape, platform: podman,
              metric: *uses}
  Figure 13: {title: Podman's network in overcommit, kind: ramp, experiment: network, case: network-overcommit,
              platform: podman, metric: *uses}
