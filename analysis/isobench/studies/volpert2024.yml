# yaml-language-server: $schema=../../../schemas/claims.schema.json
name: volpert2024
citation: >-
  Simon Volpert, Sascha Winkelhofer, Stefan Wesner and Jörg Domaschka. An Empirical Analysis of Common OCI Runtimes'
  Performance Isolation Capabilities. ICPE 2024. doi:10.1145/3629526.3645044

platforms:
  podman:
  gvisor: {variant: gvisor_cached, formerly: gvisor}
  kata:

setup: {cpu: E5-2630 v3, sockets: 2, memory: 256GiB, disk: SM843TN, system: Fedora CoreOS 39, kernel: 6.5.6}
versions: {podman: 4.7.0, gvisor: "20231023", kata: 3.2.0}
tools: {stress-ng: 0.13.05, fio: "3.28", iperf3: 3.10.1, bpftrace: 0.19.0}
notes:
  - The paper states neither its steps nor the threshold of its change point. These are isobench's own.
  - The CPU's load is isobench's probe, not stress-ng, which asks for less when it is delayed.
  - The disk's load writes to a file on the test disk, not to a raw device.
  - The network is a shaped link on the node, not a card of 1 Gbit/s.
  - I_plr is the share that is kept, as in Table 4. The denominator of equation 6 is corrected, so that perfect isolation gives 1.

experiments:
  cpu: {repetitions: 10, settings: {reset: reboot, scenario: [harmony, escape, overcommit, steal]}}
  disk:
    platforms: [podman, kata]
    repetitions: 10
    settings: {reset: reboot, capacity: 15000, scenario: [harmony, escape, overcommit, steal]}
  memory: {repetitions: 10, settings: {reset: reboot, scenario: [harmony, escape, steal]}}
  network: {repetitions: 10, settings: {reset: reboot, capacity: 1000000000, scenario: [harmony, overcommit, steal]}}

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

claims:
  podman_isolates_the_cpu:
    says: Podman scores at least 0.8 for the CPU in every scenario.
    source: &cpu Section 6.1
    checks: [&cpu_scores {experiment: cpu, metric: &scores [I_intFree, I_plr], is: at least 0.8}]
    of: podman
  gvisor_isolates_the_cpu:
    says: gVisor scores at least 0.8 for the CPU in every scenario.
    source: *cpu
    checks: [*cpu_scores]
    of: gvisor
  kata_isolates_the_cpu:
    says: Kata scores at least 0.8 for the CPU in every scenario.
    source: *cpu
    checks: [*cpu_scores]
    of: kata
  kata_withstands_a_cpu_escape:
    says: Beside a tenant that tries to pass its CPU limit, the steady one keeps more on Kata than on gVisor.
    source: *cpu
    checks:
      - {experiment: cpu, case: cpu-escape, metric: I_plr, of: kata, to: gvisor, is: above 1}
  podman_isolates_the_disk_poorly:
    says: Podman's I_intFree for the disk is under 0.5 in every scenario.
    source: Section 6.2
    checks:
      - {experiment: disk, metric: I_intFree, of: podman, is: below 0.5}
  podmans_steady_writer_starves:
    says: At the disruptive tenant's full load, Podman's steady tenant keeps under half of its writes, steal aside.
    source: Section 6.2
    checks:
      - {experiment: disk, case: [disk-harmony, disk-escape, disk-overcommit], metric: I_plr, of: podman, is: below 0.5}
  kata_isolates_the_disk_poorly:
    says: Kata's I_intFree for the disk is under 0.7 in harmony and overcommit.
    source: Section 6.2
    checks:
      - {experiment: disk, case: [disk-harmony, disk-overcommit], metric: I_intFree, of: kata, is: below 0.7}
  kata_keeps_more_writes_than_podman:
    says: At the disruptive tenant's full load, the steady one keeps more of its writes on Kata than on Podman.
    source: Table 4
    checks:
      - {experiment: disk, metric: I_plr, of: kata, to: podman, is: above 1}
  the_scores_disagree_on_the_disk:
    says: On Podman, the two scores agree less for the disk than for the CPU.
    source: Section 7
    checks:
      - {experiment: disk, metric: S_I, over: mean, of: podman, to: {experiment: cpu}, is: below 1}
  podman_isolates_memory:
    says: Podman scores at least 0.9 for memory in every scenario.
    source: &memory Section 6.3
    checks: [&memory_scores {experiment: memory, metric: *scores, is: at least 0.9}]
    of: podman
  gvisor_isolates_memory:
    says: gVisor scores at least 0.9 for memory in every scenario.
    source: *memory
    checks: [*memory_scores]
    of: gvisor
  kata_isolates_memory:
    says: Kata scores at least 0.9 for memory in every scenario.
    source: *memory
    checks: [*memory_scores]
    of: kata
  the_network_is_shared_in_harmony:
    says: While their loads fit the link, every runtime scores at least 0.99.
    source: Section 6.4
    checks:
      - {experiment: network, case: network-harmony, metric: *scores, of: &all [podman, gvisor, kata], is: at least 0.99}
  an_overcommitted_network_degrades:
    says: Every runtime scores lower on an overcommitted link than in harmony.
    source: Section 6.4
    checks:
      - {experiment: network, case: network-overcommit, metric: *scores, of: *all, to: {case: network-harmony}, is: below 1}
  unused_shares_can_be_taken:
    says: A tenant that leaves half of its share unused keeps at least 95% of its use while the other takes the rest.
    source: Section 6
    case: "*-steal"
    metric: I_plr
    is: at least 0.95
    checks:
      - {experiment: [cpu, memory, network], of: *all}
      - {experiment: disk, of: [podman, kata]}

figures:
  Table 4, CPU: {title: I_intFree, experiment: cpu, metric: I_intFree}
  Table 4, disk: {title: I_intFree, experiment: disk, metric: I_intFree}
  Table 4, memory: {title: I_intFree, experiment: memory, metric: I_intFree}
  Table 4, network: {title: I_intFree, experiment: network, metric: I_intFree}
  Figure 8: {title: gVisor's CPU in escape, kind: ramp, experiment: cpu, case: cpu-escape, platform: gvisor,
             metric: &uses [steady_use_at_*, disruptive_use_at_*]}
  Figure 9: {title: Kata's CPU in escape, kind: ramp, experiment: cpu, case: cpu-escape, platform: kata, metric: *uses}
  Figure 10: {title: Podman's disk in overcommit, kind: ramp, experiment: disk, case: disk-overcommit, platform: podman,
              metric: *uses}
  Figure 11: {title: Kata's disk in harmony, kind: ramp, experiment: disk, case: disk-harmony, platform: kata, metric: *uses}
  Figure 12: {title: Podman's memory in escape, kind: ramp, experiment: memory, case: memory-escape, platform: podman,
              metric: *uses}
  Figure 13: {title: Podman's network in overcommit, kind: ramp, experiment: network, case: network-overcommit,
              platform: podman, metric: *uses}
