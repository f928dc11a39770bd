- name: Declare stream
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration: "{{ workload_hpcc | combine(__workload_own, recursive=true) }}"
    __workload_own:
      name: stream
      description: Sustained memory bandwidth
      parser: hpcc-stream
      settings:
        size:
          description: >-
            The size of the three arrays together. With auto, each is at least four times the last-level cache.
          type: size
          auto: "[12 * llc, 240000000] | max"
        processes:
          description: The number of processes, or auto for one on each vCPU.
          type: integer
          most: 1024
          auto: vcpus
        madvise:
          description: Whether the arrays ask for transparent huge pages, which `sandbox_huge_pages` must then allow.
          type: switch
          former: false
      env: {GLIBC_TUNABLES: "glibc.malloc.hugetlb={madvise:d}"}
      derived:
        n: ((size / 8) ** 0.5) | round(0, 'ceil') | int
        block: 128
        array: size // 3
        needed: "{{ workload_hpcc_costs.needed }}"
        seconds: "{{ workload_hpcc_costs.seconds }}"
      case: size={size}
      working_set: "{array}"
      record:
        elements_per_process: ^STREAM_VectorSize=(\d+)
