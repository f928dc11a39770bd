- name: Measure how fast primes are found
  hosts: all:!peers
  roles: [sysbench_cpu, campaign]
