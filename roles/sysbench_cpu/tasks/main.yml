- name: Declare sysbench_cpu
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: sysbench_cpu
      description: CPU speed in a search for primes
      parser: sysbench
      packages: [sysbench]
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        threads:
          description: The number of threads, or auto for one on each vCPU.
          type: integer
          most: 4096
          auto: vcpus
        max_prime:
          description: The number up to which each event searches for primes.
          type: integer
          least: 3
      case: primes{max_prime}-t{threads}
      duration: "{runtime}"
      command: sysbench cpu --cpu-max-prime={max_prime} --threads={threads} --time={runtime} run
