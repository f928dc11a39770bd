# Reads in sequence, which any read-ahead in a cache would serve faster than the device may.
- name: Declare the reads of a throttled device # noqa: var-naming[no-role-prefix]
  ansible.builtin.import_role:
    name: isobench.testbed.fio
  vars:
    fio_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=5) }}"
    fio_size: 32MiB
    fio_patterns: read
    fio_block_sizes: 4k
    fio_depths: 1
    fio_jobs: 1
    fio_direct: true
    fio_targets: disk

- name: Declare the stream over a shaped link # noqa: var-naming[no-role-prefix]
  ansible.builtin.import_role:
    name: isobench.testbed.iperf3
  vars:
    iperf3_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=5) }}"
    iperf3_directions: in
    iperf3_streams: 1
    iperf3_socket_buffer: auto
    iperf3_mtu: 1500

- name: Declare the work for a whole CPU and for half of one # noqa: var-naming[no-role-prefix]
  ansible.builtin.import_role:
    name: isobench.testbed.sysbench_cpu
  vars:
    sysbench_cpu_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=3) }}"
    sysbench_cpu_threads: 1

- name: Declare a sleep beside an allocation
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: hold
      uses: [fork]
      settings:
        # Both are large, since a guest first reuses the memory that its boot has touched.
        bytes: {type: size, default: [64MiB, 192MiB]}
        seconds: {type: seconds, default: 1}
      weighed: true
      duration: "{seconds}"
      memory: "{bytes}"
      # dd holds its buffer while it waits to write, and the first byte shows that the buffer is full. tail keeps the pipe
      # open until the agent ends. `sleep 0` loads the program that is timed.
      setup:
        - bash
        - -ec
        - >-
          sleep 0; exec 3< <(exec dd if=/dev/zero bs={bytes} count=1 iflag=fullblock 2> /dev/null);
          head -c 1 <&3 > /dev/null; tail --pid=$PPID --sleep-interval=0.2 --follow /dev/null <&3 > /dev/null 2>&1 &
      command: sleep {seconds}

- name: Put each under its condition
  isobench.testbed.isobench_calibration:
  register: __calibration_declared
  any_errors_fatal: true

- name: Make these the plan's cases # noqa: var-naming[no-role-prefix]
  ansible.builtin.set_fact:
    workload_cases: "{{ __calibration_declared.cases }}"
