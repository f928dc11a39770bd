- name: Declare netperf
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: netperf
      description: The latency of requests and responses over TCP and UDP
      parser: netperf
      packages: [netperf]
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        tests:
          description: >-
            The test: TCP_RR or UDP_RR.
          each: test
          type: choice
          choices: [TCP_RR, UDP_RR]
        request_size:
          description: The bytes in each request.
          type: size
        response_size:
          description: The bytes in each response.
          type: size
      derived:
        busy: 0.95 if test == 'UDP_RR' else 0.5
      case: "{test}-{request_size}-{response_size}"
      duration: "{runtime}"
      in_flight: 1
      # After a lost datagram netperf waits out the run, and a loss late in it would pass the usual bound.
      least_in_flight: "{busy}"
      server: netserver -4 -D -f
      ports: [12865, 12866]
      command: >-
        netperf -4 -H {server} -t {test} -l {runtime} -j -- -r {request_size},{response_size} -P ,12866 -R 1
        -k THROUGHPUT,THROUGHPUT_UNITS,MIN_LATENCY,MEAN_LATENCY,P50_LATENCY,P90_LATENCY,P99_LATENCY,STDDEV_LATENCY
