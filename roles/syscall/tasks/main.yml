- name: Declare syscall
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: syscall
      description: The time of single system calls, of a context switch and of a process's start
      packages: [gcc, libc6-dev]
      build:
        files:
          probe.h: "{{ lookup('isobench.testbed.role_file', 'workload/probe.h') }}"
          syscall_probe.c: "{{ lookup('isobench.testbed.role_file', 'syscall/syscall_probe.c') }}"
        script: gcc -O2 -Wall -Werror -o /usr/local/bin/syscall_probe syscall_probe.c
      uses: [fork]
      settings:
        seconds:
          description: The time for which each of the eight operations is repeated.
          type: seconds
      derived:
        total: 8 * seconds
      case: calls
      duration: "{total}"
      command: syscall_probe {seconds}
      metrics:
        getppid_time: {pattern: '^getppid_time (\S+)', unit: s}
        read_time: {pattern: '^read_time (\S+)', unit: s, headline: false}
        write_time: {pattern: '^write_time (\S+)', unit: s, headline: false}
        stat_time: {pattern: '^stat_time (\S+)', unit: s, headline: false}
        open_close_time: {pattern: '^open_close_time (\S+)', unit: s}
        switch_time: {pattern: '^switch_time (\S+)', unit: s}
        fork_time: {pattern: '^fork_time (\S+)', unit: s, headline: false}
        exec_time: {pattern: '^exec_time (\S+)', unit: s}
